"""Checks the simulator: breaks right code in one place, and sees if it notices."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .campaign_trial import FAULTS, TARGETS, Trial, table

MASK = r"(?:s\d+|s\[\d+:\d+\]|vcc|vcc_lo)"
# What each mutation looks for. All but the last drop the line.
MUTATIONS = {
    "drop an exec restore": r"s_or_b(?:32|64) (exec|exec_lo), \1, ",
    "drop a mask merge": rf"s_or_b@ {MASK}, {MASK}, {MASK}$",
    "drop a wait": r"s_waitcnt |s_wait_(?:load|km|ds|loadcnt_ds)cnt ",
    "drop a null export": r"(?:exp|export) \w+,? off, off, off, off done",
    "andn2 for and": rf"s_and_b@ \S+ (?:{MASK}|exec\w*), (?:{MASK}|exec\w*)$",
}
MORE_LAUNCHES = 240
FATES = ("caught", "needs more launches", "never runs", "no visible effect")


@dataclass(frozen=True)
class Mutant:
    mutation: str
    line: int
    fate: str
    assembly: str


def wave_size(target: str) -> int:
    return 32 if len(TARGETS[target]) == 1 and target != "gfx900" else 64


def find_sites(lines: list[str], mutation: str, target: str) -> list[int]:
    pattern = MUTATIONS[mutation].replace("@", str(wave_size(target)))
    return [n for n, line in enumerate(lines) if re.match(pattern, line.strip())]


def mutate_line(line: str, mutation: str) -> str:
    # Assemblers for gfx11 and later accept the old name of s_and_not1.
    return "" if mutation.startswith("drop") else line.replace("s_and_", "s_andn2_")


def run_mutants(trial: Trial, program: Path) -> list[Mutant]:
    """One mutant of each kind that the code has a place for, if it is right."""
    compiled = trial.compile(program)
    if compiled.status or trial.judge(program, compiled.stdout).verdict != "right":
        return []
    lines = compiled.stdout.split("\n")
    chooser = random.Random(trial.seed)

    def replace(site: int, text: str) -> str:
        return "\n".join([*lines[:site], text, *lines[site + 1 :]])

    def verdict(assembly: str, *flags: str) -> str:
        return trial.judge(program, assembly, *flags).verdict

    mutants = []
    more = f"-launches={MORE_LAUNCHES}"
    for mutation in MUTATIONS:
        sites = find_sites(lines, mutation, trial.target)
        if not sites:
            continue
        site = chooser.choice(sites)
        assembly = replace(site, mutate_line(lines[site], mutation))
        first = verdict(assembly)
        if first != "right":
            fate = "caught" if first in FAULTS else "unjudged"
        elif verdict(replace(site, "s_trap 2"), more) == "right":
            fate = "never runs"
        elif verdict(assembly, more) not in FAULTS:
            fate = "no visible effect"
        elif verdict(compiled.stdout, more) == "right":
            fate = "needs more launches"
        else:
            return []
        mutants.append(Mutant(mutation, site + 1, fate, assembly))
    return mutants


def mutation_table(mutants: Iterable[Mutant]) -> str:
    counts = Counter((mutant.mutation, mutant.fate) for mutant in mutants)
    fates = (*FATES, "unjudged")
    rows = []
    for mutation in MUTATIONS:
        row = [counts[mutation, fate] for fate in fates]
        rate = f"{row[0] / sum(row):.0%}" if any(row) else "-"
        rows.append([mutation, sum(row), rate, *row])
    return table(["mutation", "mutants", "rate", *fates], rows)
