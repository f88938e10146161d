"""Compile and simulate small functions that cover a kind of code in full."""

import argparse
import random
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import sweep_arithmetic, sweep_exec, sweep_idioms, sweep_memory
from .campaign_trial import FAULTS, TARGETS, VERDICTS, Result, Trial, chip_of
from .common import CACHE, ROOT, Failure, parallel
from .tables import table

Function = tuple[str, str]  # Its name and its text.
# The flags of llc, and whether `opt -O2` runs first.
WAYS = {
    "O0": (("-O0",), False),
    "O2": (("-O2",), False),
    "O0+gisel": (("-O0", "-global-isel"), False),
    "O2+gisel": (("-O2", "-global-isel"), False),
    "opt": (("-O2",), True),
    "opt+gisel": (("-O2", "-global-isel"), True),
}


@dataclass(frozen=True)
class Sweep:
    prelude: str
    functions: Callable[[str, int], Iterable[Function]]  # Of a target and generation.
    targets: Sequence[str]
    ways: Sequence[str]
    # The targets share the functions out, in another way for each way and seed.
    is_shared_out: bool = False
    flags: Sequence[str] = ()


GENERATIONS = ("generic", "gfx803", "gfx900", "gfx1030", "gfx1100", "gfx1200")
SELECTORS = [way for way, (_, optimized) in WAYS.items() if not optimized]
SWEEPS = {
    "exec": Sweep(
        sweep_exec.PRELUDE,
        sweep_exec.functions,
        ("gfx900", "gfx1030", "gfx1200"),
        [*WAYS],
    ),
    "arithmetic": Sweep(
        "",
        lambda target, generation: sweep_arithmetic.functions(),
        GENERATIONS,
        SELECTORS,
        is_shared_out=True,
        # What GlobalISel has no rule for goes to SelectionDAG.
        flags=["-global-isel-abort=0"],
    ),
    "idioms": Sweep(
        "",
        lambda target, generation: sweep_idioms.functions(),
        ("generic", "gfx803", "gfx900", "gfx90a", "gfx1030", "gfx1100"),
        SELECTORS,
        is_shared_out=True,
    ),
    **{
        name: Sweep(
            sweep_memory.PRELUDE,
            functions,
            # gfx942 and gfx11 on have flat scratch.
            (*GENERATIONS[1:], "gfx942", "gfx1010-w64"),
            SELECTORS,
            is_shared_out=True,
        )
        for name, functions in (
            ("memory", sweep_memory.memory_functions),
            ("indexing", sweep_memory.index_functions),
            ("stack", sweep_memory.stack_functions),
        )
    },
}
BATCH = 32
FAILURES = CACHE / "sweep"


@dataclass(frozen=True)
class Batch:
    """Functions that share one run of each tool."""

    label: str
    trial: Trial
    prelude: str
    functions: Sequence[Function]

    def text(self, functions: Sequence[Function]) -> str:
        return self.prelude + "\n".join(text for _, text in functions)

    def run(self, functions: Sequence[Function] = ()) -> dict[str, Result]:
        functions = functions or self.functions
        with tempfile.NamedTemporaryFile("w", suffix=".ll") as file:
            file.write(self.text(functions))
            file.flush()
            only = [f"-function={name}" for name, _ in functions]
            whole = self.trial.run(Path(file.name), *only, "-launches=24")
        if len(functions) == 1:
            return {functions[0][0]: whole}
        verdicts = re.findall(r"^@(\S+): (\w+): (.*)", whole.report, re.M)
        results = {name: Result(verdict, cause) for name, verdict, cause in verdicts}
        if all(name in results for name, _ in functions):
            return results
        # One function has stopped a tool. Find it.
        half = len(functions) // 2
        return self.run(functions[:half]) | self.run(functions[half:])


def batches(options: argparse.Namespace, name: str) -> list[Batch]:
    sweep = SWEEPS[name]
    tools = ROOT / "build/bin"
    found = []
    for target in options.targets or sweep.targets:
        generation = int(chip_of(target)[3:-2])
        functions = [
            function
            for function in sweep.functions(target, generation)
            if re.search(options.only, function[0])
        ]
        for way in options.ways or sweep.ways:
            flags, optimized = WAYS[way]
            trial = Trial(
                str(tools / "llvm-wavesim"),
                options.llc or str(tools / "llc"),
                [*flags, *sweep.flags, "-verify-machineinstrs"],
                target,
                options.seed,
                (options.opt or str(tools / "opt")) if optimized else None,
            )
            label = f"{name}-{target}-{way}"
            chosen = functions
            if sweep.is_shared_out and not options.targets:
                deal = random.Random(f"{way}{options.seed}")
                chosen = [f for f in functions if deal.choice(sweep.targets) == target]
            if options.sample:
                draw = random.Random(f"{label}{options.seed}")
                chosen = draw.sample(chosen, min(options.sample, len(chosen)))
            for start in range(0, len(chosen), BATCH):
                part = chosen[start:][:BATCH]
                found.append(Batch(label, trial, sweep.prelude, part))
    return found


def listed(known: Sequence[str], text: str) -> list[str]:
    words = text.split(",")
    if unknown := [word for word in words if word not in known]:
        raise argparse.ArgumentTypeError(f"'{unknown[0]}': use {', '.join(known)}")
    return words


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run sweep", description=__doc__)
    add = parser.add_argument
    add("--sweeps", type=lambda text: listed([*SWEEPS], text), default=[*SWEEPS])
    add("--targets", type=lambda text: listed([*TARGETS], text))
    add("--ways", type=lambda text: listed([*WAYS], text))
    add("--only", default="", help="only the functions whose names match this pattern")
    add("--sample", type=int, help="only so many functions for each target and way")
    add("--seed", type=int, default=0, help="chooses the sample and the launches")
    add("--llc", help="another compiler, such as llc-22")
    add("--opt", help="another optimizer, such as opt-22")
    options = parser.parse_args(argv)

    work = [batch for name in options.sweeps for batch in batches(options, name)]
    if not work:
        raise Failure(f"no function matches '{options.only}'")
    shutil.rmtree(FAILURES, ignore_errors=True)
    FAILURES.mkdir(parents=True)
    counts: dict[str, Counter[str]] = {}
    for batch, results in zip(work, parallel("Sweeping", Batch.run, work)):
        for function in batch.functions:
            result = results[function[0]]
            counts.setdefault(batch.label, Counter())[result.verdict] += 1
            if result.verdict != "right":
                path = FAILURES / f"{batch.label}-{function[0]}.ll"
                path.write_text(batch.text([function]))
                print(f"{path.stem}: {result.verdict}: {result.cause}")

    total = counts["all"] = sum(counts.values(), Counter())
    rows = [[label, *(row[word] for word in VERDICTS)] for label, row in counts.items()]
    print(table(["Sweep", *VERDICTS], rows))
    if failed := sum(total[word] for word in (*FAULTS, "refused")):
        raise Failure(f"{failed} functions failed. They are in {FAILURES}")
    if total["unjudged"] > total["right"] // 10:
        raise Failure(f"{total['unjudged']} functions could not be judged")
