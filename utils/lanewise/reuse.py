"""A compiler launcher that takes an object from another build directory.

An object is taken only if the same command, but for its paths and its -O level,
compiled it from files with the same bytes. Otherwise the compiler runs.

Ninja starts this file for each object, so it imports nothing of the package.
"""

import filecmp
import json
import os
import re
import shlex
import shutil
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

DEPS_HEADER = b"# ninjadeps\n" + struct.pack("=I", 4)


def read_deps(log: Path) -> Iterator[tuple[str, int, list[str]]]:
    """Each output in a .ninja_deps, with its time and its inputs, oldest first.

    `ninja -t deps` may rewrite the log, under a build that is running.
    """
    data = log.read_bytes()
    paths: list[str] = []
    end = len(DEPS_HEADER) if data.startswith(DEPS_HEADER) else len(data)
    while end + 4 <= len(data):
        [word] = struct.unpack_from("=I", data, end)
        is_deps, size = divmod(word, 1 << 31)
        start, end = end + 4, end + 4 + size
        if end > len(data):
            return
        if is_deps:
            output, low, high, *inputs = memoryview(data)[start:end].cast("I")
            yield paths[output], high << 32 | low, [paths[i] for i in inputs]
        else:
            paths.append(os.fsdecode(data[start:end][:-4].rstrip(b"\0")))


def essence(command: list[str]) -> list[str]:
    """The command without what does not decide whether it succeeds."""
    return [
        word
        for before, word in zip(["", *command], command)
        if before not in ("-MT", "-MF") and not re.fullmatch("-O.|-M[DTF]", word)
    ]


def write_index(index: Path, donor: Path, moves: dict[Path, Path]) -> None:
    """Note what the build directory `donor` has to offer.

    `moves` maps that directory and its sources to those of the other build.
    """
    shutil.rmtree(index, ignore_errors=True)
    log, database = donor / ".ninja_deps", donor / "compile_commands.json"
    if not (log.exists() and database.exists()):
        return
    moved = re.compile("|".join(f"{re.escape(str(old))}(?=/|$)" for old in moves))

    def move(text: str) -> str:
        return moved.sub(lambda match: str(moves[Path(match[0])]), text)

    commands = {}
    for entry in json.loads(database.read_text()):
        words = shlex.split(entry["command"])
        commands[words[words.index("-o") + 1]] = words
    for output, time, inputs in read_deps(log):
        if output not in commands or not output.endswith(".o"):
            continue
        # The headers in a precompiled one are inputs too, and stand for it.
        files = [os.path.join(donor, p) for p in inputs if not p.endswith(".pch")]
        offer = {
            "object": str(donor / output),
            "time": time,
            "command": essence([move(word) for word in commands[output]]),
            "inputs": {path: move(path) for path in files},
        }
        (index / output).parent.mkdir(parents=True, exist_ok=True)
        (index / f"{output}.json").write_text(json.dumps(offer))


def take(index: Path, command: list[str]) -> bool:
    """Write what `command` would, if the index has it."""
    try:
        output, depfile = (command[command.index(f) + 1] for f in ("-o", "-MF"))
        offer = json.loads((index / f"{output}.json").read_text())
        if essence(command) != offer["command"]:
            return False
        for theirs, ours in offer["inputs"].items():
            same = theirs == ours or filecmp.cmp(theirs, ours, shallow=False)
            if not same or os.stat(theirs).st_mtime_ns > offer["time"]:
                return False
        shutil.copyfile(offer["object"], output)
        if os.stat(offer["object"]).st_mtime_ns != offer["time"]:
            return False
    except (ValueError, FileNotFoundError):
        return False
    names = [f"{output}:", *offer["inputs"].values()]
    escaped = [re.sub("[ #]", r"\\\g<0>", name).replace("$", "$$") for name in names]
    Path(depfile).write_text(" ".join(escaped) + "\n")
    return True


def launcher(index: Path) -> list[str]:
    """The words to put before a compiler's command."""
    return [sys.executable, "-I", __file__, str(index)]


if __name__ == "__main__":
    if not take(Path(sys.argv[1]), sys.argv[2:]):
        os.execvp(sys.argv[2], sys.argv[2:])
