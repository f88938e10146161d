"""A stated launch, held apart from the IR so that it outlives every tool's output.

A launch is its lines, without semicolons. Its paths are absolute. llvm-wavesim alone
decides whether the lines are valid, so all that looks like one is passed on.
"""

import math
import re
from pathlib import Path

from lanewise.common import Failure
from lanewise.fault import ir

Launch = tuple[str, ...]

KEYWORD = "(?:UNIFORM|LANE|BUFFER|LAUNCH)"
COMMENT = re.compile(rf"\s*;[;\s]*((?i:{KEYWORD}S?\s*:).*|{KEYWORD}\s+[-\d%@].*)")
FILE = re.compile(r'(?<![%@\w.])file\s+(?:"([^"]*)"|(\S+?)(?=\s|->|$))', re.I)
MOST_BYTES_IN_A_TEST = 16 << 10


def keyword(line: str) -> str:
    return re.split(r"\W", line)[0].upper()


def anchored(line: str, directory: Path) -> str:
    return FILE.sub(lambda m: f'file "{directory.resolve() / (m[1] or m[2])}"', line)


def read_file(path: Path) -> Launch:
    lines = []
    for line in path.read_text("utf-8-sig", errors="replace").splitlines():
        if comment := COMMENT.match(line):
            lines.append(comment[1].strip())
        elif line.strip() and not line.lstrip().startswith(";"):
            lines.append(line.strip())
    if not lines:
        raise Failure(f"{path} states no launch")
    return tuple(anchored(line, path.parent) for line in lines)


def read_comments(text: str, entries: list[str], directory: Path) -> dict[str, Launch]:
    """The launches in the user's own IR. Each is for the next of `entries`."""
    launches: dict[str, Launch] = {}
    pending: Launch = ()
    for line in text.splitlines():
        defined = re.match(rf"\s*define [^@]*@({ir.NAME})", line)
        if comment := COMMENT.match(line):
            pending += (anchored(comment[1].strip(), directory),)
        elif defined and defined[1].strip('"') in entries:
            launches[defined[1].strip('"')], pending = pending, ()
    if entries:
        launches[entries[-1]] = launches.get(entries[-1], ()) + pending
    return launches


def from_report(report: str, function: ir.Function) -> Launch:
    """The made-up launch that a report of llvm-wavesim ends with."""
    lines = without_results(tuple(re.findall(rf"^; ({KEYWORD}:.*)", report, re.M)))
    if not function.is_kernel or "LANE:" not in lines:
        return lines
    rest = tuple(line for line in lines if line != "LANE:")
    if any(line.startswith("LAUNCH: group") for line in rest):
        return rest
    return with_setting(rest, f"group {lines.count('LANE:')}")


def with_setting(launch: Launch, setting: str) -> Launch:
    """Add a setting to the LAUNCH line, in place of one with the same name."""
    old = " ".join(line.partition(":")[2] for line in launch if is_settings(line))
    old = re.sub(rf"\b{setting.split()[0]}(\s+\d\w*)+", "", old, flags=re.I)
    line = " ".join(["LAUNCH:", *old.split(), setting])
    return (line, *(line for line in launch if not is_settings(line)))


def group_size(launch: Launch) -> int:
    settings = " ".join(filter(is_settings, launch))
    found = re.search(r"group((?: \d+)+)", settings)
    return math.prod(map(int, found[1].split())) if found else 1


def is_settings(line: str) -> bool:
    return keyword(line) == "LAUNCH"


def without_results(launch: Launch) -> Launch:
    given = r'(?:"[^"]*"|(?!->).)*'
    return tuple(re.findall(given, line)[0].rstrip() for line in launch)


def with_names_of(launch: Launch, function: ir.Function) -> Launch:
    """Let a buffer go by its argument's number, or by its name in the source."""
    names = {str(number): name for number, name in enumerate(function.arguments)}
    names |= {name.removesuffix(".coerce"): name for name in function.arguments}
    names |= {name: name for name in function.arguments}
    buffer = re.compile(r"^(BUFFER\s*:\s*%)(\S+)", re.I)
    return tuple(
        buffer.sub(lambda m: m[1] + names.get(m[2], m[2]), line) for line in launch
    )


def as_comments(launch: Launch) -> list[str]:
    """The lines for a test, which has the contents of small files in it."""

    def contents(found: re.Match[str]) -> str:
        data = Path(found[1]).read_bytes()
        if not 0 < len(data) <= MOST_BYTES_IN_A_TEST:
            return found[0]
        step = 1 if len(data) % 4 else 4
        words = (data[at : at + step] for at in range(0, len(data), step))
        numbers = (int.from_bytes(word, "little") for word in words)
        return f"i{8 * step} " + " ".join(hex(n) if n > 9 else str(n) for n in numbers)

    return [
        f"; {line if '->' in line else FILE.sub(contents, line)}" for line in launch
    ]
