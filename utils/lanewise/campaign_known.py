"""The programs that our llc is known to get wrong, in utils/known-failures.txt.

A campaign passes only if, of the programs that it ran, exactly the listed ones fail. So
a new fault shows, and so does an entry that is out of date.
"""

from collections.abc import Mapping
from pathlib import Path

from .common import ROOT, Failure

FILE = ROOT / "utils/known-failures.txt"


def read(path: Path) -> dict[str, str]:
    """The fault of each listed program.

    A line at the margin describes a fault, and the indented lines below it name its
    programs. # starts a comment.
    """
    faults: dict[str, str] = {}
    fault = ""
    for number, text in enumerate(path.read_text().splitlines(), 1):
        line = text.partition("#")[0].rstrip()
        if line and not line[0].isspace():
            fault = line
            continue
        for name in line.split():
            if not fault or name in faults:
                problem = "is listed twice" if fault else "has no fault above it"
                raise Failure(f"{path}:{number}: {name} {problem}")
            faults[name] = fault
    return faults


def report(known: Mapping[str, str], failed: Mapping[str, bool]) -> list[str]:
    """Print the listed programs that ran, and return a complaint if any passed."""
    by_fault: dict[str, list[str]] = {}
    for name in known:
        if failed.get(name):
            by_fault.setdefault(known[name], []).append(name)
    if by_fault:
        print(f"\nKnown failures: {sum(map(len, by_fault.values()))}")
    for fault, names in by_fault.items():
        print(f"{fault}\n  {' '.join(names)}")
    passed = [name for name in known if name in failed and not failed[name]]
    if not passed:
        return []
    return [f"listed as known failures, but right: {' '.join(passed)}"]
