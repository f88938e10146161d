"""The benchmark on tangled shapes: time, instructions and VGPRs."""

import tempfile
from collections.abc import Sequence

from lanewise import maskcount
from lanewise.bench_run import Compilers
from lanewise.bench_shapes import COLUMNS, Program, compile_shape
from lanewise.common import parallel
from lanewise.tables import table

FIGURES = ("s", "instructions", "VGPRs")


def figures(llc: str, program: Program, limit: int) -> list[str]:
    with tempfile.NamedTemporaryFile("r") as output:
        run = compile_shape(llc, program, limit=limit, output=output.name)
        if run.timed_out:
            return [f">{run.seconds:.2f}", "-", "-"]
        [function] = maskcount.parse(output.read())
    counts = maskcount.count(function)
    return [f"{run.seconds:.2f}", f"{counts['insts']:,}", str(counts["vgprs"])]


def report(compilers: Compilers, programs: Sequence[Program], limit: int) -> str:
    jobs = [(program, name) for program in programs for name in COLUMNS]
    results = parallel(
        "Compiling tangles", lambda job: figures(compilers[job[1]], job[0], limit), jobs
    )
    found = dict(zip(jobs, results))
    rows = [
        [
            *map(str, program),
            *(found[program, name][i] for i in range(len(FIGURES)) for name in COLUMNS),
        ]
        for program in programs
    ]
    header = [f"{name} {figure}" for figure in FIGURES for name in COLUMNS]
    return table(["Shape", "N", *header], rows)
