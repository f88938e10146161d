"""Bisection where some points cannot be tested, and the words for what it finds."""

import difflib
from collections.abc import Callable
from dataclasses import dataclass, field


def bisect(
    right: int, wrong: int, is_wrong: Callable[[int], bool | None]
) -> tuple[int, int]:
    """Narrow the two points until none between them gives an answer."""
    untested = list(range(right + 1, wrong))
    while untested:
        point = min(untested, key=lambda n: abs(2 * n - right - wrong))
        answer = is_wrong(point)
        if answer is not None:
            right, wrong = (right, point) if answer else (point, wrong)
        untested = [n for n in untested if right < n < wrong and n != point]
    return right, wrong


def difference(old: str, new: str, old_name: str, new_name: str) -> list[str]:
    texts = (old.splitlines(), new.splitlines())
    return list(difflib.unified_diff(*texts, old_name, new_name, n=2, lineterm=""))


@dataclass
class Culprit:
    """A pass. It is certain only if no doubt is left."""

    tool: str  # "opt" or "llc".
    name: str
    title: str = ""
    evidence: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    before: str = ""
    after: str = ""
    # What the same pass of a compiler that is right makes of `before`.
    mended: str = ""

    @property
    def is_certain(self) -> bool:
        return not self.doubts

    @property
    def change(self) -> list[str]:
        names = (f"before {self.name}", f"after {self.name}")
        return difference(self.before, self.after, *names)

    @property
    def departure(self) -> list[str]:
        names = (f"after the other llc's {self.name}", "after the suspect's")
        return difference(self.mended, self.after, *names) if self.mended else []
