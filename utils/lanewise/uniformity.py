"""Measure the uniformity analysis beside opt-19's."""

import argparse
import math
import re
import subprocess

from lanewise import corpus, packages
from lanewise.bench_passes import pass_times
from lanewise.build import build
from lanewise.common import Arg, Failure, capture, parallel
from lanewise.shapes import SHAPES, SIZES
from lanewise.tables import table

STOCK = "opt-19"
ANALYSIS = "UniformityInfoAnalysis"
# One run of the analysis is often shorter than the timer can tell.
SECONDS_PER_TIMING = 0.2
MAX_REPEATS = 1000


def run_passes(opt: Arg, passes: str, source: bytes, *flags: str) -> str:
    """What `opt` prints about `source`, which it writes to standard error."""
    target = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx1030"]
    command = [opt, *target, "-disable-output", f"-passes={passes}", *flags]
    done = subprocess.run(command, input=source, capture_output=True)
    report = done.stderr.decode(errors="replace")
    if done.returncode:
        raise Failure(f"{opt} failed:\n{report[-2000:]}")
    return report


def parse_verdicts(report: str) -> list[bool]:
    """For each value that an instruction defines, whether it is divergent."""
    lines = re.findall(r"^( {13}|  DIVERGENT: )  %.* = ", report, re.MULTILINE)
    return ["DIVERGENT" in line for line in lines]


def time_analysis(opt: Arg, source: bytes) -> float:
    def total(repeats: int) -> float:
        passes = ",".join(["require<uniformity>,invalidate<uniformity>"] * repeats)
        report = run_passes(opt, passes, source, "-time-passes")
        times = pass_times(report, "Analysis execution timing")
        if ANALYSIS not in times:
            raise Failure(f"{opt} reported no time for the uniformity analysis")
        return times[ANALYSIS]

    once = max(total(1), SECONDS_PER_TIMING / MAX_REPEATS)
    repeats = math.ceil(SECONDS_PER_TIMING / once)
    return total(repeats) / repeats


def count_values(ours: Arg) -> None:
    rows = []
    for name, get_paths in corpus.SETS.items():
        # Values print much faster if they have names.
        sources = [
            capture(STOCK, "-passes=instnamer", "-o", "-", path)
            for path in get_paths("gfx900")
        ]
        before, after = (
            parse_verdicts(
                "".join(
                    parallel(
                        f"Analyzing {name} with {opt}",
                        lambda source: run_passes(opt, "print<uniformity>", source),
                        sources,
                    )
                )
            )
            for opt in (STOCK, ours)
        )
        pairs = list(zip(before, after, strict=True))
        changes = pairs.count((False, True)), pairs.count((True, False))
        counts = len(pairs), sum(before), sum(after), *changes
        rows.append([name, *(f"{count:,}" for count in counts)])
    header = ["Kernels", "Values", STOCK, "Ours", "Now divergent", "Now uniform"]
    print("\n" + table(header, rows))


def time_shapes(ours: Arg) -> None:
    columns = ["N", "10N", "Exponent"]
    times = [f"{who}: {column}" for who in (STOCK, "Ours") for column in columns]
    rows = []
    for name, size in SIZES.items():
        sources = [SHAPES[name](n).text().encode() for n in (size, 10 * size)]
        cells = [name, str(size)]
        for opt in STOCK, ours:
            small, large = (time_analysis(opt, source) for source in sources)
            cells += [f"{small * 1000:.2f}", f"{large * 1000:.2f}"]
            cells.append(f"{math.log10(large / small):.2f}")
        rows.append(cells)
    print("\n" + table(["Shape", "N", *times], rows))
    print("\nTimes are CPU milliseconds for one run of the analysis.")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run uniformity", description=__doc__)
    parser.add_argument("--opt", help="measure this opt, not that of build-release/")
    parser.add_argument("--only", choices=["values", "time"])
    options = parser.parse_args(argv)

    packages.install(packages.BASE + packages.BUILD + packages.PEERS)
    ours = options.opt or build("opt", release=True) / "opt"
    if options.only != "time":
        count_values(ours)
    if options.only != "values":
        time_shapes(ours)
