"""The topics of the saved series, and which of them need which.

A topic is a run of patches in one folder. Its cover letter, which is written by
hand, names the topics that it needs. Patches without a topic or without a letter
need all that comes before them.
"""

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lanewise.common import Failure

LETTER = "cover-letter.txt"
NEEDS = re.compile(r"^Needs:(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
NOTHING = "nothing"


@dataclass
class Topic:
    name: str  # "" for patches that have none.
    patches: list[str]  # Their lines of patches/series.
    first: int  # How many patches come before them.
    letter: str | None

    @property
    def letter_path(self) -> str:
        return f"patches/{self.name}/{LETTER}"

    @property
    def title(self) -> str:
        return (self.letter or "").partition("\n")[0].strip()

    @property
    def text(self) -> str:
        """The letter without its title and its needs."""
        return NEEDS.sub("", (self.letter or "").partition("\n")[2]).strip()


def read(root: Path, names: list[str]) -> list[Topic]:
    """Group the lines of patches/series. A topic that is split up comes twice."""
    topics = []
    first = 0
    for name, run in groupby(names, lambda line: line.rpartition("/")[0]):
        topic = Topic(name, list(run), first, None)
        if name and (path := root / topic.letter_path).exists():
            topic.letter = path.read_text("utf-8", errors="replace")
        topics.append(topic)
        first += len(topic.patches)
    return topics


def find(topics: list[Topic], name: str) -> Topic:
    runs = [topic for topic in topics if topic.name == name]
    if not runs:
        known = ", ".join(dict.fromkeys(topic.name for topic in topics if topic.name))
        raise Failure(f'there is no topic "{name}". The series has: {known or "none"}')
    if len(runs) > 1:
        raise Failure(
            f"{runs[1].patches[0]} stands apart from its topic: move it up behind "
            f"{runs[0].patches[-1]} with git rebase -i, and save"
        )
    return runs[0]


def named_needs(topics: list[Topic], topic: Topic) -> list[Topic]:
    earlier = topics[: topics.index(topic)]
    if topic.letter is None or any(other.name == topic.name for other in earlier):
        return earlier
    names = " ".join(NEEDS.findall(topic.letter)).replace(",", " ").split()
    if not names:
        raise Failure(
            f'{topic.letter_path} must have a line "Needs: TOPIC, ..." or '
            f'"Needs: {NOTHING}"'
        )
    for name in names:
        if name != NOTHING and all(other.name != name for other in earlier):
            raise Failure(
                f'{topic.letter_path} needs "{name}", which is no earlier topic'
            )
    return [other for other in earlier if other.name in names]


def needs(topics: list[Topic], topic: Topic) -> list[Topic]:
    """All that is applied before `topic`, in the order of the series."""
    wanted = named_needs(topics, topic)
    for other in reversed(topics):
        if other in wanted:
            wanted += named_needs(topics, other)
    return [other for other in topics if other in wanted]
