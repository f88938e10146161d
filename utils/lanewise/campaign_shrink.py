"""Shrinks a failure to a lit test, with llvm-reduce.

A smaller program is accepted only if it fails in the same way, and names undef or
poison no more often. If the program has a defined result on many more launches than it
takes to fail, so must the smaller one. A real kernel seldom has: it then fails on a
launch that is defined, since llvm-wavesim skips the others.
"""

import json
import re
import shlex
import sys
import tempfile
import textwrap
from dataclasses import asdict
from pathlib import Path

from .campaign_trial import FAULTS, TARGETS, Result, Trial, simulate, triple_of
from .common import Failure, capture

# Those that leave the signature, the attributes and the calling convention alone.
PASSES = (
    "simplify-conditionals-true",
    "simplify-conditionals-false",
    "unreachable-basic-blocks",
    "basic-blocks",
    "simplify-cfg",
    "operands-zero",
    "instructions",
    "simplify-instructions",
    "functions",
    "global-variables",
)
CHECKED_LAUNCHES = 96
STATED_LINE = re.compile(r"^; (?:LAUNCH|UNIFORM|LANE):.*", re.M)


def kind_of(result: Result) -> str:
    """What two failures share if they count as the same."""
    if result.verdict in ("crash", "rule"):
        return " ".join(
            [result.verdict, *re.findall(r"[A-Za-z]{4,}", result.cause)[:5]]
        )
    # Without these words, a wrong value could shrink to a program that exports badly.
    return " ".join([result.verdict, *re.findall(r"\b(?:fate|events)\b", result.cause)])


def count_undefs(program: Path) -> int:
    # Only instructions count: LDS cannot have any other initializer.
    code = "\n".join(re.findall(r"^ [^;\n]*", program.read_text(), re.M))
    return len(re.findall(r"\b(?:undef|poison)\b", code))


def is_defined(trial: Trial, program: Path) -> bool:
    flags = ["-reference-only", "-require-defined", f"-launches={CHECKED_LAUNCHES}"]
    result = simulate(trial.wavesim, *trial.simulator_flags, *flags, program)
    return result.verdict == "right"


def is_interesting(
    trial: Trial, kind: str, program: Path, undefs: int = 0, defined: bool = True
) -> bool:
    return (
        count_undefs(program) <= undefs
        and kind_of(trial.run(program)) == kind
        and (not defined or is_defined(trial, program))
    )


def state_fewest_lanes(trial: Trial, program: Path, failure: Result) -> list[str]:
    """UNIFORM and LANE lines that show the failure, or none if these cannot."""
    source = program.read_text()
    if failure.verdict == "crash" or "ptr addrspace" in source:
        return []
    assembly = trial.compile(program).stdout
    stated = program.with_name("stated.ll")

    def fails(lines: list[str]) -> bool:
        stated.write_text("\n".join([*lines, source]))
        return kind_of(trial.judge(stated, assembly, "-launches=0")) == kind_of(failure)

    lines = [line.split(" ->")[0] for line in STATED_LINE.findall(failure.report)]
    if not fails(lines):
        return []
    for index in reversed(range(len(lines))):
        fewer = lines[:index] + lines[index + 1 :]
        if fails(fewer):
            lines = fewer
    stated.write_text("\n".join([*lines, source]))
    results = simulate(trial.wavesim, *trial.simulator_flags, "-reference-only", stated)
    return STATED_LINE.findall(results.report)


def run_line(trial: Trial, triple: str) -> str:
    wavesim = ["llvm-wavesim", *trial.simulator_flags]
    if not trial.opt:
        llc_args = [f"-llc-arg={flag}" for flag in trial.llc_flags]
        return shlex.join([*wavesim, *llc_args, "%s"])
    target = [f"-mtriple={triple}", *TARGETS[trial.target]]
    pipeline = [
        ["opt", *target, "-O2", "%s"],
        ["llc", *target, *trial.llc_flags],
        [*wavesim, "-asm=-", "%s"],
    ]
    return " | ".join(map(shlex.join, pipeline))


def shrink(trial: Trial, program: Path, reducer: str) -> str:
    """The text of a lit test that fails as `program` does."""
    failure = trial.run(program)
    if failure.verdict not in FAULTS:
        cause = failure.cause and f": {failure.cause}"
        raise Failure(f"nothing to shrink: the verdict is '{failure.verdict}'{cause}")
    demands = {"undefs": count_undefs(program), "defined": is_defined(trial, program)}

    with tempfile.TemporaryDirectory() as directory:
        reduced = Path(directory, "reduced.ll")
        reduced.write_text(program.read_text())
        test = ["-S", "-m", __name__, json.dumps(asdict(trial)), kind_of(failure)]
        test.append(json.dumps(demands))
        capture(
            reducer,
            f"--test={sys.executable}",
            *(f"--test-arg={argument}" for argument in test),
            f"--delta-passes={','.join(PASSES)}",
            "--max-pass-iterations=2",
            "--in-place",
            reduced,
            cwd=Path.cwd(),
            env={"PYTHONPATH": str(Path(__file__).resolve().parents[1])},
        )
        failure = trial.run(reduced)
        command = run_line(trial, triple_of(reduced))
        stated = state_fewest_lanes(trial, reduced, failure)
        source = re.sub(
            r"^(;|source_filename|uselistorder).*\n",
            "",
            reduced.read_text(),
            flags=re.M,
        )

    seen = f"The verdict on {Path(trial.llc).name} was {failure.verdict}: "
    comment = textwrap.wrap(seen + failure.cause, 78)
    header = [f"; RUN: {command}", ";", *(f"; {line}" for line in comment)]
    return "\n".join([*header, "", *stated, source.strip(), ""])


if __name__ == "__main__":
    # llvm-reduce runs this on each candidate.
    settings, wanted, limits, candidate = sys.argv[1:]
    same_trial = Trial(**json.loads(settings))
    sys.exit(
        not is_interesting(same_trial, wanted, Path(candidate), **json.loads(limits))
    )
