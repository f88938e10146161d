"""Compiles darktable's and piglit's OpenCL programs to SPIR-V, and runs piglit's.

Each is compiled by clang-19 and llc at -O0 and at -O2. It must be refused with an
error, or give a module that spirv-val accepts and whose text form assembles to the
same words. At least 95% of a set must compile, and none may give a wrong result.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lanewise import packages, spirv_pocl
from lanewise.common import Arg, Failure, main_guard, parallel
from lanewise.spirv_sources import LEVELS, SETS, Source, bitcode, sources
from lanewise.spirv_tools import TOOLS, compile_both_forms, compile_module

MIN_COMPILED = 0.95


class Result(NamedTuple):
    outcome: str
    detail: str = ""
    passed: int = 0
    undecided: int = 0


def check_program(llc: Path, source: Source, level: str, run: bool) -> Result:
    command: list[Arg] = [llc, level, "-mtriple=spirv64-unknown-unknown"]
    module = bitcode(source, level).read_bytes()
    compiled = compile_both_forms(command, module)
    if compiled.outcome != "valid" or not run or not source.is_runnable:
        return Result(compiled.outcome, compiled.detail)
    compiled = compile_module([*command, *spirv_pocl.LLC_FLAGS], module)
    if compiled.outcome != "valid":
        return Result(compiled.outcome, compiled.detail)
    passed, failed, undecided = spirv_pocl.run_module(source, compiled.binary)
    return Result("wrong" if failed else "valid", ", ".join(failed), passed, undecided)


def check_set(llc: Path, name: str, programs: list[Source], run: bool) -> list[str]:
    """Print the counts for each level, and return the failures."""
    failures = []
    for level in LEVELS:
        results = parallel(
            f"Compiling {name} at {level}",
            lambda source: check_program(llc, source, level, run),
            programs,
        )
        counts = Counter(result.outcome for result in results)
        passed = sum(result.passed for result in results)
        figures = [f"{count} {outcome}" for outcome, count in counts.items()]
        figures += [f"{passed} tests pass"] * (passed > 0)
        undecided = sum(result.undecided for result in results)
        figures += [f"{undecided} fail without llc too"] * (undecided > 0)
        print(f"{name} {level}: {', '.join(figures)}", flush=True)
        too_many = counts["refused"] > (1 - MIN_COMPILED) * len(programs)
        failures += [
            f"{source.name} {level}: {result.outcome}: {result.detail}"
            for source, result in zip(programs, results)
            if result.outcome != "valid" and (result.outcome != "refused" or too_many)
        ]
    return failures


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llc", type=Path, default=TOOLS / "llc")
    parser.add_argument("--no-run", action="store_true", help="only compile")
    parser.add_argument("--sample", type=int, metavar="N", help="N programs of a set")
    parser.add_argument("--seed", type=int, default=0, help="for --sample")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"a set ({', '.join(SETS)}) or the start of a program's name, such as"
        " piglit/calls (default: all)",
    )
    args = parser.parse_args(argv)
    names = args.names or SETS
    chosen = {
        which: [s for s in sources(which) if s.name.startswith(tuple(names))]
        for which in SETS
        if any(name.partition("/")[0] == which for name in names)
    }
    for name in names:
        if not any(s.name.startswith(name) for found in chosen.values() for s in found):
            raise Failure(f"no such set or program: {name}")
    if args.sample is not None and args.sample < 1:
        parser.error("--sample must be at least 1")

    if not args.no_run:
        packages.install(spirv_pocl.PACKAGES)
    failures = []
    for which, programs in chosen.items():
        if args.sample and args.sample < len(programs):
            programs = random.Random(args.seed).sample(programs, args.sample)
        failures += check_set(args.llc, which, programs, not args.no_run)
    if failures:
        raise Failure("\n".join([f"{len(failures)} failures", *failures]))


def check() -> None:
    """All sets, as a step of `utils/run check`."""
    main([])


if __name__ == "__main__":
    main_guard(main)
