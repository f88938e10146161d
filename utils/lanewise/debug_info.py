"""Debug information crashes no pass, and changes no instruction.

Each program is compiled as it is, and again after `opt -passes=debugify` has given
every instruction a line and every value a variable.
"""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import campaign_real, maskcount
from .campaign_trial import TARGETS, Case, Mode, Trial, llc_failure, target_of
from .common import CACHE, ROOT, Failure, parallel
from .processes import output_of

MODES = "O2 O0 gisel kill kill+gisel pressure tokens tight".split()
DIFFERS = "the code differs"
TOOLS = ROOT / "build/bin"
FAILURES = CACHE / "debug-info"

Job = tuple[str, Trial, Path]


def instructions(assembly: str) -> list[str]:
    """Labels are numbered otherwise once there are some for lines."""
    return [
        re.sub(r"\.L\w+", ".L", inst.text)
        for function in maskcount.parse(assembly)
        for block in function.blocks
        for inst in block.insts
    ]


def complaint(job: Job) -> str | None:
    name, trial, program = job
    plain = trial.compile(program)
    if plain.status:
        return None  # That is for the campaigns to judge.
    annotated = FAILURES / f"{name}.ll"
    output_of(TOOLS / "opt", "-passes=debugify", program, "-S", "-o", annotated)
    done = trial.compile(annotated)
    if done.status:
        return f"{name}: {llc_failure(done).cause}"
    if instructions(done.stdout) != instructions(plain.stdout):
        return f"{name}: {DIFFERS} with {' '.join(trial.llc_flags)}"
    annotated.unlink()
    return None


def check(count: int, sample: int | None, sets: Sequence[str], seed: int = 0) -> None:
    """Try `count` programs of each mode, and `sample` files of each set and chip."""
    wavesim, llc = str(TOOLS / "llvm-wavesim"), str(TOOLS / "llc")
    flags = ["-verify-machineinstrs"]
    FAILURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as directory:
        jobs: list[Job] = [
            (file.name, file.trial(wavesim, llc, flags, seed), file.path)
            for file in campaign_real.choose_files(sets, [], sample, seed)
        ]
        for mode in map(Mode, MODES):
            for number in range(seed, seed + count):
                case = Case(mode, number, target_of(number, mode.usable([*TARGETS])))
                program = case.write_program(wavesim, Path(directory))
                jobs.append((case.name, case.trial(wavesim, llc, flags), program))
        title = "Compiling with and without debug information"
        complaints = [*filter(None, parallel(title, complaint, jobs))]
    for text in complaints:
        print(text)
    failed = sum(DIFFERS not in text for text in complaints)
    print(f"Of {len(jobs)}, {failed} fail and {len(complaints) - failed} differ")
    if complaints:
        raise Failure(f"debug information changes what llc does. See {FAILURES}")
