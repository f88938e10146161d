"""The benchmark on real code: instructions executed, on mixed and on uniform waves."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lanewise.bench_run import OURS, Compilers, run_llc
from lanewise.campaign_real import SETS, SIZE_LIMIT, RealFile, choose_files
from lanewise.campaign_trial import TARGETS
from lanewise.common import parallel
from lanewise.processes import execute
from lanewise.tables import table

# The made-up launches of a full wave: with values of all kinds, and with equal inputs.
LAUNCHES = {"mixed": 1, "uniform": 4}
FIGURES = ("instructions", "accesses")

# For each function that is right, its FIGURES.
Counts = dict[str, tuple[int, ...]]
# By set, chip and kind of wave, then by compiler.
Totals = dict[tuple[str, str, str], dict[str, Counts]]


def count_file(wavesim: str, llc: str, file: RealFile) -> dict[str, Counts]:
    target = TARGETS[SETS[file.set_name].targets[file.chip]]
    counts = {}
    with tempfile.TemporaryDirectory() as directory:
        code = Path(directory, "code.s")
        run_llc(llc, "-O2", *target, file.path, "-o", code)
        # A hazard that a compiler misses does not change what it executes.
        flags = *target, f"-asm={code}", f"-llc={llc}", SIZE_LIMIT, "-waive=all"
        for wave, launch in LAUNCHES.items():
            done = execute(wavesim, *flags, f"-launch={launch}", "-json", file.path)
            counts[wave] = {
                f"{file.name}:{function['name']}": tuple(function[f] for f in FIGURES)
                for function in json.loads(done.stdout)["functions"]
                if function["verdict"] == "right"
            }
    return counts


def measure(compilers: Compilers, wavesim: str, chips: Sequence[str]) -> Totals:
    jobs = [
        (file, compiler)
        for file in choose_files(list(SETS), chips, sample=None, seed=0)
        for compiler in compilers
    ]
    results = parallel(
        "Simulating real code",
        lambda job: count_file(wavesim, compilers[job[1]], job[0]),
        jobs,
    )
    totals: Totals = {}
    for (file, compiler), waves in zip(jobs, results):
        for wave, counts in waves.items():
            row = totals.setdefault((file.set_name, file.chip, wave), {})
            row.setdefault(compiler, {}).update(counts)
    return totals


def report(totals: Totals) -> str:
    compilers = list(next(iter(totals.values())))
    rows = []
    for key, found in totals.items():
        shared = set(found[OURS]).intersection(*found.values())
        sums = (
            sum(found[compiler][name][i] for name in shared)
            for i in range(len(FIGURES))
            for compiler in compilers
        )
        rows.append([*key, str(len(shared)), *(f"{total:,}" for total in sums)])
    header = [f"{name} {figure}" for figure in FIGURES for name in compilers]
    return (
        table(["Set", "Target", "Wave", "Functions", *header], rows)
        + "\n\nThe sums are over the functions that every compiler gets right."
    )
