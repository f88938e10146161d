"""The part of a campaign that judges real code: the shaders, and darktable's kernels.

Each file is compiled once, and each of its entry points gets a verdict of its own.
"""

import random
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import corpus, maskcount, shaders
from .campaign_trial import (
    TARGETS,
    VERDICTS,
    Result,
    Trial,
    llc_failure,
    simulate,
    triple_of,
)
from .common import Arg, Failure
from .processes import execute, output_of
from .tables import table

ENTRY_POINT = re.compile(
    r"^define [^@\n]*\bamdgpu_(?:kernel|ps|cs) [^@\n]*@(\w+)", re.M
)
# The largest of darktable's files is past llvm-wavesim's default.
SIZE_LIMIT = "-max-ir-instructions=200000"
LINKER = "ld.lld-19"


@dataclass(frozen=True)
class RealSet:
    files: Callable[[str, corpus.Choice], list[Path]]
    # The campaign's target for each chip that the set can be made for.
    targets: dict[str, str]
    default_chips: Sequence[str]
    # Of the whole set, on each chip.
    least_judged: float
    least_run: float = 0.8


SETS = {
    "shaders": RealSet(
        shaders.shaders,
        {name: chip.target for name, chip in shaders.CHIPS.items()},
        list(shaders.CHIPS),
        least_judged=0.95,
    ),
    "darktable": RealSet(
        corpus.darktable,
        {name: name for name in TARGETS if re.fullmatch(r"gfx\w+", name)},
        ["gfx900", "gfx90a", "gfx1100"],
        least_judged=0.9,
    ),
}
# A few files may happen to hold more than their share of what cannot be judged.
LEAST_JUDGED_OF_SAMPLE = 0.75


@dataclass(frozen=True)
class RealFile:
    set_name: str
    chip: str
    path: Path

    @property
    def name(self) -> str:
        return f"{self.set_name}-{self.chip}-{self.path.stem}"

    def trial(self, wavesim: str, llc: str, flags: Sequence[str], seed: int) -> Trial:
        return Trial(wavesim, llc, flags, SETS[self.set_name].targets[self.chip], seed)


@dataclass(frozen=True)
class Judged:
    """The verdict on one shader or kernel."""

    llc: str
    file: RealFile
    function: str
    result: Result
    # The verdicts on the same code as an object, by the kind of object.
    objects: dict[str, Result] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.file.name}:{self.function}"

    @property
    def failed(self) -> bool:
        return self.result.verdict not in ("right", "unjudged")


def choose_files(
    names: Sequence[str], chips: Sequence[str], sample: int | None, seed: int
) -> list[RealFile]:
    """Make the files of the sets: all, or a sample that differs from chip to chip."""
    wanted = []
    for name in names:
        if name not in SETS:
            raise Failure(f"unknown set '{name}': use {', '.join(SETS)}")
        for chip in chips or SETS[name].default_chips:
            if chip not in SETS[name].targets:
                known = ", ".join(SETS[name].targets)
                raise Failure(f"the set '{name}' has no chip '{chip}': use {known}")
            wanted.append((name, chip))

    def choice(chip: str) -> corpus.Choice:
        def choose(files: list[str]) -> list[str]:
            chooser = random.Random(f"{chip} {seed}")
            return sorted(sorted(files, key=lambda _: chooser.random())[:sample])

        return choose

    return [
        RealFile(name, chip, path)
        for name, chip in wanted
        for path in SETS[name].files(chip, choice(chip))
    ]


def judge_file(trial: Trial, path: Path) -> dict[str, Result]:
    functions = ENTRY_POINT.findall(path.read_text())
    compiled = trial.compile(path)
    if compiled.status:
        return dict.fromkeys(functions, llc_failure(compiled))
    results = {
        name: trial.judge(path, compiled.stdout, f"-function={name}", SIZE_LIMIT)
        for name in functions
    }
    # Nothing of an unjudged function counts as run.
    for function in maskcount.parse(compiled.stdout):
        result = results.get(function.name)
        if result and result.verdict == "unjudged":
            result.reached = 0
            result.size = sum(len(block.insts) for block in function.blocks)
    return results


def judge_objects(trial: Trial, path: Path) -> dict[str, dict[str, Result]]:
    """Judge each entry point in the object and, under amdhsa, in the linked one."""
    functions = ENTRY_POINT.findall(path.read_text())
    with tempfile.TemporaryDirectory() as directory:
        files = {"relocatable": Path(directory, "code.o")}
        flags: list[Arg] = [
            *trial.llc_flags,
            "-filetype=obj",
            "-o",
            files["relocatable"],
        ]
        compiled = execute(
            trial.llc,
            f"-mtriple={triple_of(path)}",
            *TARGETS[trial.target],
            *flags,
            path,
        )
        if compiled.status:
            return {name: {"relocatable": llc_failure(compiled)} for name in functions}
        if "amdhsa" in triple_of(path):
            files["linked"] = Path(directory, "code.hsaco")
            output_of(LINKER, "-shared", files["relocatable"], "-o", files["linked"])
        # The chip is the object's to tell. A shader's may not tell its wave size.
        features = [flag for flag in trial.simulator_flags if "-mcpu=" not in flag]
        command: list[Arg] = [
            trial.wavesim,
            *features,
            f"-llc={trial.llc}",
            SIZE_LIMIT,
            path,
        ]
        return {
            name: {
                kind: simulate(*command, f"-object={file}", f"-function={name}")
                for kind, file in files.items()
            }
            for name in functions
        }


def compare_objects(verdicts: Sequence[Judged]) -> list[str]:
    """Print how the objects fare beside the assembly, and return the differences."""
    counts: dict[tuple[str, ...], Counter[str]] = {}
    differences = []
    for judged in verdicts:
        text = judged.result
        for kind, result in judged.objects.items():
            key = judged.file.set_name, judged.file.chip, judged.llc, kind
            counts.setdefault(key, Counter()).update(
                {
                    "functions": 1,
                    "same verdict": result.verdict == text.verdict,
                    "same instructions executed": result.instructions
                    == text.instructions,
                }
            )
            if result.verdict != text.verdict:
                differences.append(
                    f"{judged.name} with {judged.llc} is {text.verdict} as assembly, "
                    f"and {result.verdict} as a {kind} object: {result.cause[:200]}"
                )
    header = ["set", "chip", "llc", "object", *next(iter(counts.values()))]
    rows = [[*key, *map(int, row.values())] for key, row in counts.items()]
    print("\n" + table(header, rows))
    return differences


def group(verdicts: Sequence[Judged]) -> dict[tuple[str, str, str], list[Result]]:
    groups: dict[tuple[str, str, str], list[Result]] = {}
    for judged in verdicts:
        key = judged.file.set_name, judged.file.chip, judged.llc
        groups.setdefault(key, []).append(judged.result)
    return groups


def share_judged(results: Sequence[Result]) -> float:
    return sum(result.verdict != "unjudged" for result in results) / len(results)


def share_run(results: Sequence[Result]) -> float:
    size = sum(result.size for result in results)
    return sum(result.reached for result in results) / max(1, size)


def real_table(verdicts: Sequence[Judged]) -> str:
    rows = []
    for key, results in group(verdicts).items():
        counts = Counter(result.verdict for result in results)
        shares = f"{share_judged(results):.1%}", f"{share_run(results):.1%}"
        rows.append([*key, *(counts[verdict] for verdict in VERDICTS), *shares])
    header = ["set", "chip", "llc", *VERDICTS, "judged", "instructions run"]
    return table(header, rows)


def shortfalls(verdicts: Sequence[Judged], is_sample: bool) -> list[str]:
    """Where the simulator has seen too little for its silence to mean much."""
    found = []

    def require(where: str, what: str, share: float, least: float) -> None:
        if share < least:
            found.append(f"{where}: only {share:.1%} {what}, of {least:.0%} needed")

    if is_sample:
        for name in dict.fromkeys(judged.file.set_name for judged in verdicts):
            results = [j.result for j in verdicts if j.file.set_name == name]
            require(name, "judged", share_judged(results), LEAST_JUDGED_OF_SAMPLE)
        return found
    for (name, chip, llc), results in group(verdicts).items():
        where = f"{name} on {chip} with {llc}"
        require(where, "judged", share_judged(results), SETS[name].least_judged)
        require(where, "of instructions run", share_run(results), SETS[name].least_run)
    return found
