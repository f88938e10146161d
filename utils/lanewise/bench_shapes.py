"""The benchmark on control flow shapes: time and memory as a program grows."""

import os
import statistics
import tempfile
from collections.abc import Iterable

from lanewise.bench_run import OURS, PEERS, REFERENCE, Compilers, Run, run_llc
from lanewise.common import parallel
from lanewise.shapes import SHAPES
from lanewise.tables import table

# The tables show N and 10N, and the plot also 3N.
FACTORS = (1, 3, 10)
HUGE = {"breaks": 700, "irreducible": 300, "returns": 1000}
HUGE_LIMIT = 20
# Their code is counted too, at 10N and 20N.
TANGLES = ("exits", "twoway", "overlap", "wqmloads")
COLUMNS = (OURS, *PEERS)

Program = tuple[str, int]  # A shape and its size.
Runs = dict[Program, dict[str, Run]]  # And then by compiler.


def compile_shape(
    llc: str,
    program: Program,
    *flags: str,
    limit: int | None = None,
    output: str = os.devnull,
) -> Run:
    shape, size = program
    with tempfile.NamedTemporaryFile("w", suffix=".ll") as source:
        print(SHAPES[shape](size).text(), file=source, flush=True)
        target = ["-mtriple=amdgcn", "-mcpu=gfx1030"]
        return run_llc(llc, *target, *flags, source.name, "-o", output, limit=limit)


def measure(compilers: Compilers, programs: Iterable[Program], limit: int) -> Runs:
    jobs = [(program, name) for program in programs for name in COLUMNS]
    results = parallel(
        "Compiling shapes",
        lambda job: compile_shape(compilers[job[1]], job[0], limit=limit),
        jobs,
    )
    runs: Runs = {}
    for (program, name), run in zip(jobs, results):
        runs.setdefault(program, {})[name] = run
    return runs


def speed_up(runs: dict[str, Run], peers: Iterable[str]) -> float:
    """Over the fastest of `peers`. One that timed out counts as taking the limit."""
    return min(runs[peer].seconds for peer in peers) / runs[OURS].seconds


def report(runs: Runs, programs: Iterable[Program]) -> str:
    def row(program: Program) -> list[str]:
        found = runs[program]
        marked = [(">" * found[name].timed_out, found[name]) for name in COLUMNS]

        def ratio(*peers: str) -> str:
            if found[OURS].timed_out:
                return "-"
            is_bound = all(found[peer].timed_out for peer in peers)
            return f"{'>' * is_bound}{speed_up(found, peers):.1f}"

        return [
            *map(str, program),
            *(f"{mark}{run.seconds:.2f}" for mark, run in marked),
            *(ratio(REFERENCE), ratio(*PEERS)),
            *(f"{mark}{run.megabytes:.0f}" for mark, run in marked),
        ]

    header = [
        *("Shape", "N"),
        *(f"{name} s" for name in COLUMNS),
        *(f"{REFERENCE} / ours", "Faster peer / ours"),
        *(f"{name} MB" for name in COLUMNS),
    ]
    return table(header, [row(program) for program in programs])


def summary(runs: Runs, programs: Iterable[Program]) -> str:
    chosen = {program[0]: runs[program] for program in programs}
    if late := [shape for shape, found in chosen.items() if found[OURS].timed_out]:
        return f"Ours timed out on {', '.join(late)}."
    mean = statistics.geometric_mean(speed_up(r, PEERS) for r in chosen.values())
    slower = [s for s, r in chosen.items() if r[OURS].seconds > r[REFERENCE].seconds]
    larger = [
        s for s, r in chosen.items() if r[OURS].megabytes > r[REFERENCE].megabytes
    ]
    return (
        f"At 10N ours is {mean:.1f} times as fast as the faster peer (geometric mean)."
        f"\nSlower than {REFERENCE}: {', '.join(slower) or 'none'}."
        f"\nMore memory than {REFERENCE}: {', '.join(larger) or 'none'}."
    )
