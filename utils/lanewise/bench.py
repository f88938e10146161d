"""Compile real kernels with our release llc, llc-19 and llc-22, and compare."""

import argparse
import os
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from lanewise import corpus, maskcount, packages
from lanewise.build import build
from lanewise.common import Failure, parallel

REFERENCE = "llc-19"
SUMS = {
    "Instructions": "insts",
    "Mask": "mask",
    "Booleans in VGPRs": "bool_vgpr",
    "SGPRs": "sgprs",
    "VGPRs": "vgprs",
    "SGPR spills": "sgpr_spills",
    "VGPR spills": "vgpr_spills",
}


@dataclass
class Measurement:
    counts: Counter[str]  # maskcount's columns, summed over the functions.
    seconds: float


Row = tuple[str, str, str]  # Kernels, target, compiler.


def measure(llc: str, target: str, source: Path) -> Measurement:
    with tempfile.NamedTemporaryFile("r") as output:
        command = [llc, "-O2", f"-mcpu={target}", str(source), "-o", output.name]
        # Per-process CPU time, which other work on the machine disturbs least.
        process = subprocess.Popen(command)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if status:
            raise Failure(f"{llc} failed on {source} for {target}")
        assembly = output.read()
    counts: Counter[str] = Counter()
    for function in maskcount.parse(assembly):
        counts.update(maskcount.count(function), kernels="occupancy" in function.info)
    return Measurement(counts, usage.ru_utime + usage.ru_stime)


def table(totals: dict[Row, Measurement]) -> str:
    lines = [["Kernels", "Target", "Compiler", *SUMS, "Occupancy", "Time"]]
    for (kernels, target, compiler), total in totals.items():
        counts = total.counts
        lines.append(
            [
                *(kernels, target, compiler),
                *(f"{counts[column]:,}" for column in SUMS.values()),
                f"{counts['occupancy'] / max(1, counts['kernels']):.2f}",
                f"{total.seconds / totals[kernels, target, REFERENCE].seconds:.2f}",
            ]
        )
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join(map(str.rjust, line, widths)) + " |" for line in lines
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run bench", description=__doc__)
    parser.add_argument(
        "--kernels", nargs="+", choices=corpus.SETS, default=list(corpus.SETS)
    )
    parser.add_argument(
        "--targets", nargs="+", metavar="GPU", default=["gfx900", "gfx1100"]
    )
    parser.add_argument("--llc", help="measure this as ours (default: build-release's)")
    options = parser.parse_args(argv)

    packages.install(packages.BASE + packages.BUILD + packages.PEERS)
    ours = options.llc or build("llc", release=True) / "llc"
    compilers = {"ours": str(ours), "llc-19": "llc-19", "llc-22": "llc-22"}
    # The compilers take turns on each file, so that all see the same load.
    jobs = [
        ((kernels, target, compiler), source)
        for kernels in options.kernels
        for target in options.targets
        for source in corpus.SETS[kernels]()
        for compiler in compilers
    ]
    results = parallel(
        "Compiling", lambda job: measure(compilers[job[0][2]], job[0][1], job[1]), jobs
    )
    totals: dict[Row, Measurement] = {}
    for (row, _), result in zip(jobs, results):
        total = totals.setdefault(row, Measurement(Counter(), 0))
        total.counts.update(result.counts)
        total.seconds += result.seconds
    print(table(totals))
    print(f"\nOccupancy is the mean over kernels. Time is CPU time over {REFERENCE}'s.")
