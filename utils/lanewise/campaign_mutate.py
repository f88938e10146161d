"""Checks the simulator: breaks right code in one place, and sees if it notices."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .campaign_trial import FAULTS, Trial, wave_size
from .tables import table

MASK = r"(?:s\d+|s\[\d+:\d+\]|vcc|vcc_lo)"
EXEC = r"exec(?:_lo)?"
# What each mutation looks for, and what takes its place. @ is the size of the wave.
MUTATIONS = {
    "drop an exec restore": (rf"s_or_b@ ({EXEC}), \1, .*", ""),
    "drop a mask merge": (rf"s_or_b@ {MASK}, {MASK}, {MASK}", ""),
    "drop a wait": (r"(?:s_waitcnt|s_wait_(?:load|km|ds|loadcnt_ds)cnt) .*", ""),
    "drop a null export": (r"(?:exp|export) \w+,? off, off, off, off done.*", ""),
    # Assemblers for gfx11 and later accept the old name of s_and_not1.
    "andn2 for and": (
        rf"s_and_(b@ \S+ (?:{MASK}|{EXEC}), (?:{MASK}|{EXEC}))",
        r"s_andn2_\1",
    ),
    "drop whole-quad mode": (rf"s_wqm_b@ {EXEC}, .*", ""),
    "enter a region with all lanes": (
        rf"s_(?:and|andn2|and_not1)_saveexec_b@ ({MASK}), .*",
        r"s_mov_b@ \1, EXEC",
    ),
    "drop another write of exec": (
        rf"s_(?:and|andn2|and_not1|xor|mov)_b@ {EXEC}, .*|v_cmpx_.*",
        "",
    ),
}
OF_PROGRAMS = list(MUTATIONS)[:5]
OF_EXEC = [
    name for name in MUTATIONS if name not in ("drop a wait", "drop a null export")
]
COLOUR = "overwrite a colour"
OF_SHADERS = [COLOUR, *OF_EXEC]
COLOUR_EXPORT = re.compile(r"(?:exp|export) mrt\d")
MORE_LAUNCHES = ("-launches=240", "-guided-launches=240")
FATES = ("caught", "needs more launches", "never runs", "no visible effect")


@dataclass(frozen=True)
class Mutant:
    mutation: str
    line: int
    fate: str
    assembly: str


Edit = tuple[int, str]  # The index of a line, and the text that replaces it.


def find_edits(lines: Sequence[str], mutation: str, target: str) -> Iterator[Edit]:
    if mutation == COLOUR:
        for site, line in enumerate(lines):
            if COLOUR_EXPORT.match(line.strip()):
                for register in dict.fromkeys(re.findall(r"\bv\d+", line)):
                    yield site, f"v_mov_b32 {register}, 0x3a5c3b17\n{line}"
        return
    size = wave_size(target)
    pattern, new = (text.replace("@", str(size)) for text in MUTATIONS[mutation])
    new = new.replace("EXEC", "exec" if size == 64 else "exec_lo")
    for site, line in enumerate(lines):
        if match := re.fullmatch(pattern, line.partition(";")[0].strip()):
            yield site, match.expand(new)


def run_mutants(
    trial: Trial, program: Path, mutations: Sequence[str] = OF_PROGRAMS
) -> list[Mutant]:
    """One mutant of each kind that the code has a place for, if it is right."""
    compiled = trial.compile(program)
    if compiled.status or trial.judge(program, compiled.stdout).verdict != "right":
        return []
    lines = compiled.stdout.split("\n")
    chooser = random.Random(f"{program.name} {trial.seed}")

    def replace(site: int, text: str) -> str:
        return "\n".join([*lines[:site], text, *lines[site + 1 :]])

    def verdict(assembly: str, *flags: str) -> str:
        return trial.judge(program, assembly, *flags).verdict

    mutants = []
    for mutation in mutations:
        edits = list(find_edits(lines, mutation, trial.target))
        if not edits:
            continue
        site, text = chooser.choice(edits)
        assembly = replace(site, text)
        first = verdict(assembly)
        if first != "right":
            fate = "caught" if first in FAULTS else "unjudged"
        elif verdict(replace(site, "s_trap 2"), *MORE_LAUNCHES) == "right":
            fate = "never runs"
        elif verdict(assembly, *MORE_LAUNCHES) not in FAULTS:
            fate = "no visible effect"
        elif verdict(compiled.stdout, *MORE_LAUNCHES) == "right":
            fate = "needs more launches"
        else:
            return []
        mutants.append(Mutant(mutation, site + 1, fate, assembly))
    return mutants


def mutation_table(mutants: Iterable[Mutant], mutations: Sequence[str]) -> str:
    counts = Counter((mutant.mutation, mutant.fate) for mutant in mutants)
    fates = (*FATES, "unjudged")
    rows = []
    for mutation in mutations:
        row = [counts[mutation, fate] for fate in fates]
        rate = f"{row[0] / sum(row):.0%}" if any(row) else "-"
        rows.append([mutation, sum(row), rate, *row])
    return table(["mutation", "mutants", "rate", *fates], rows)
