"""The benchmark on generated programs: instructions executed, against llc-22."""

import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lanewise.bench_run import NEWEST, OURS, Compilers
from lanewise.campaign_trial import Case, Mode, Result
from lanewise.common import parallel
from lanewise.tables import table

Pair = tuple[Result, Result]  # Ours, and the peer's.
Results = dict[tuple[str, str], list[Pair]]  # By mode and target.
MODES = (Mode("O2"), Mode("kill"))


def measure(
    compilers: Compilers, wavesim: str, targets: Sequence[str], seeds: range
) -> Results:
    """Compile and simulate the same programs for each target."""
    cases = [
        Case(mode, seed, target)
        for mode in MODES
        for target in mode.usable(targets)
        for seed in seeds
    ]
    with tempfile.TemporaryDirectory() as scratch:

        def run_case(case: Case) -> Pair:
            program = case.write_program(wavesim, Path(scratch))
            # A hazard that a compiler misses does not change what it executes.
            ours, theirs = (
                case.trial(wavesim, compilers[name], []).run(program, "-waive=all")
                for name in (OURS, NEWEST)
            )
            return ours, theirs

        results = parallel("Simulating generated programs", run_case, cases)
    pairs: Results = {}
    for case, pair in zip(cases, results):
        pairs.setdefault((case.mode.name, case.target), []).append(pair)
    return pairs


def report(results: Results) -> str:
    rows = []
    for key, pairs in results.items():
        ratios = [
            ours.instructions / theirs.instructions
            for ours, theirs in pairs
            if ours.verdict == theirs.verdict == "right"
        ]
        right = (sum(r.verdict == "right" for r in side) for side in zip(*pairs))
        rows.append(
            [
                *key,
                *map(str, (len(pairs), *right, len(ratios))),
                f"{statistics.geometric_mean(ratios):.3f}" if ratios else "-",
            ]
        )
    header = [
        "Mode",
        "Target",
        "Programs",
        "Ours right",
        f"{NEWEST} right",
        "Both",
        "Executed",
    ]
    return (
        table(header, rows)
        + f"\n\nExecuted is instructions over {NEWEST}'s, as the geometric mean over "
        "the programs that\nboth get right."
    )
