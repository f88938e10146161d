"""Writes a fault as a lit test, which fails until the compiler is mended."""

import os
import re
import shlex
import sys
import textwrap
import time
from pathlib import Path

from lanewise.common import say
from lanewise.fault import ir, launch
from lanewise.fault.reduce import Reduction
from lanewise.fault.subject import Fault, Subject

SECONDS_BETWEEN_NEWS = 10


def commands(subject: Subject, program: str, file: str, own_names: bool) -> list[str]:
    """The pipeline that shows the fault, with plain names or the suspect's own."""
    has_triple = ir.triple(program) == subject.triple or subject.triple == "amdgcn--"
    wavesim = ["llvm-wavesim", *(subject.target if has_triple else subject.machine)]
    wavesim += subject.simulator_flags
    if len(ir.entry_points(program)) > 1:
        wavesim.append(f"-function={subject.function}")
    if subject.is_users_launch:
        wavesim.append("-launches=0")
    wavesim += () if subject.launch else subject.selection
    llc = Path(subject.llc).name if own_names else "llc"
    if not subject.opt:
        wavesim += [f"-llc={llc}"] if own_names else []
        llc_args = [f"-llc-arg={flag}" for flag in subject.llc_flags]
        return [shlex.join([*wavesim, *llc_args, file])]
    opt = Path(subject.opt).name if own_names else "opt"
    pipeline = [
        [opt, *subject.machine, *subject.opt_flags, file],
        [llc, *subject.machine, *subject.llc_flags],
        [*wavesim, "-asm=-", file],
    ]
    return [shlex.join(command) for command in pipeline]


def with_results(fault: Fault) -> launch.Launch:
    """The launch, with what the IR says of each lane if the user has not stated it."""
    subject = fault.subject
    if subject.is_users_launch or not any(x.startswith("LANE") for x in subject.launch):
        return subject.launch
    report = subject.simulate(fault.program, "-reference-only").report
    lanes = re.findall(r"^; (LANE:.*)", report, re.M)
    others = tuple(line for line in subject.launch if not line.startswith("LANE"))
    return (*others, *lanes) if lanes else subject.launch


def text_of(fault: Fault) -> str:
    subject = fault.subject
    program = ir.without_noise(fault.program)
    command = " | ".join(commands(subject, program, "%s", own_names=False))
    command = re.sub(r"%(?!s(?: \||$))", "%%", command)  # lit would expand the user's.
    seen = f"The verdict on {Path(subject.llc).name} was {fault.result.verdict}: "
    comment = textwrap.wrap(seen + fault.result.cause, 78)
    header = [f"; RUN: {command}", ";", *(f"; {line}" for line in comment), ""]
    stated = "".join(f"{line}\n" for line in launch.as_comments(with_results(fault)))
    function = ir.function(program, subject.function)
    start = program.index(function.text) if function else 0
    return "\n".join([*header, program[:start] + stated + program[start:]])


def save(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    partial = path.with_name(f"{path.name}.partial")
    partial.write_text(text, "utf-8", errors="backslashreplace")
    os.replace(partial, path)


class Progress:
    """Says how a reduction is getting on, and keeps its best test in a file."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.start = self.last = time.monotonic()

    def __call__(self, reduction: Reduction, is_better: bool) -> None:
        if is_better and self.path:
            save(self.path, text_of(reduction.best))
        now = time.monotonic()
        news = (
            f"{ir.count_instructions(reduction.best.program)} instructions left, "
            f"after {reduction.trials} trials in {now - self.start:.0f} s"
        )
        if sys.stderr.isatty():
            print(f"\033[K    {news}", end="\r", file=sys.stderr, flush=True)
        elif now - self.last >= SECONDS_BETWEEN_NEWS:
            self.last = now
            print(f"    {news}", file=sys.stderr, flush=True)


def shrink(reduction: Reduction, path: Path | None, seconds: float | None) -> bool:
    """Run a reduction for a user. Returns whether the user has interrupted it."""
    reduction.on_trial = Progress(path)
    say(f"Shrinking {ir.count_instructions(reduction.best.program)} instructions")
    was_interrupted = False
    if path:
        save(path, text_of(reduction.best))
    try:
        ending = "Done" if reduction.run(seconds) else "Out of time"
    except KeyboardInterrupt:
        ending, was_interrupted = "Interrupted", True
    if sys.stderr.isatty():
        print("\r\033[K", end="", file=sys.stderr)
    left = ir.count_instructions(reduction.best.program)
    say(f"{ending}: {left} instructions left, after {reduction.trials} trials")
    if path:
        save(path, text_of(reduction.best))
    return was_interrupted
