"""The benchmark on real kernels: counts in the assembly, and compile time."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lanewise import corpus, maskcount
from lanewise.bench_run import BASE, OURS, REFERENCE, Compilers, run_llc
from lanewise.common import parallel
from lanewise.tables import table

SUMS = {
    "Instructions": "insts",
    "Mask": "mask",
    "Branches": "branches",
    "Booleans in VGPRs": "bool_vgpr",
    "ALU waits": "alu_waits",
    "SGPRs": "sgprs",
    "VGPRs": "vgprs",
    "SGPR spills": "sgpr_spills",
    "VGPR spills": "vgpr_spills",
}


@dataclass
class Measurement:
    # These hold maskcount's columns: summed over all functions, and by kernel.
    counts: Counter[str] = field(default_factory=Counter)
    seconds: float = 0
    kernels: dict[str, dict[str, int]] = field(default_factory=dict)

    def add(self, other: "Measurement") -> None:
        self.counts.update(other.counts)
        self.seconds += other.seconds
        self.kernels.update(other.kernels)


Row = tuple[str, str, str]  # Kernels, target, compiler.
Totals = dict[Row, Measurement]


def measure_file(llc: str, target: str, source: Path) -> Measurement:
    with tempfile.NamedTemporaryFile("r") as output:
        run = run_llc(llc, "-O2", f"-mcpu={target}", source, "-o", output.name)
        assembly = output.read()
    result = Measurement(seconds=run.seconds)
    for function in maskcount.parse(assembly):
        counts = maskcount.count(function)
        result.counts.update(counts, kernels="occupancy" in function.info)
        if "occupancy" in function.info:
            result.kernels[f"{source.stem}/{function.name}"] = counts
    return result


def measure(
    compilers: Compilers, sets: Sequence[str], targets: Sequence[str]
) -> Totals:
    # The compilers take turns on each file, so that all see the same load.
    jobs = [
        ((kernels, target, compiler), source)
        for kernels in sets
        for target in targets
        for source in corpus.SETS[kernels](target)
        for compiler in compilers
    ]
    results = parallel(
        "Compiling kernels",
        lambda job: measure_file(compilers[job[0][2]], job[0][1], job[1]),
        jobs,
    )
    totals: Totals = {}
    for (row, _), result in zip(jobs, results):
        totals.setdefault(row, Measurement()).add(result)
    return totals


def report(totals: Totals) -> str:
    has_base = any(compiler == BASE for _, _, compiler in totals)
    rows, notes = [], ""
    for (kernels, target, compiler), total in totals.items():
        counts, reference = total.counts, totals[kernels, target, REFERENCE]
        lower = [
            name
            for name, theirs in reference.kernels.items()
            if total.kernels[name]["occupancy"] < theirs["occupancy"]
        ]
        if lower and compiler == OURS:
            notes += f"\nOurs is lower on {target} for {', '.join(lower)}."
        yardsticks = [reference] + ([totals[kernels, target, BASE]] if has_base else [])
        rows.append(
            [
                *(kernels, target, compiler),
                *(f"{counts[column]:,}" for column in SUMS.values()),
                f"{counts['occupancy'] / max(1, counts['kernels']):.2f}",
                str(len(lower)),
                f"{total.seconds:.1f}",
                *(f"{total.seconds / other.seconds:.2f}" for other in yardsticks),
            ]
        )
    header = ["Kernels", "Target", "Compiler", *SUMS, "Occupancy", "Lower", "Seconds"]
    return (
        table([*header, "Time", *(["Time / base"] if has_base else [])], rows)
        + "\n\nOccupancy is the mean over kernels. Lower counts the kernels that have "
        f"less than with\n{REFERENCE}. Time is CPU time over {REFERENCE}'s.{notes}"
    )
