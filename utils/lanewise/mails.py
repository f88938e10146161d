"""Write topics as mails for git am and git send-email.

A file is TT-PP-NAME: the number of its topic, then its own, which is 0 for the
letter. So DIR/*.patch is in the order of the series, and DIR/TT-* is one topic.
Letters end in .txt, as git am would stop at a mail that has no diff.
"""

import tempfile
from pathlib import Path

from lanewise import topics
from lanewise.common import BASE_TAG, git, identity
from lanewise.topics import Topic


class Mails:
    def __init__(self, tree: Path, tip: str, series: list[Topic]) -> None:
        self.tree = tree
        self.series = series
        # The base, then the commit of each patch.
        span = git(tree, "rev-list", "--reverse", f"{BASE_TAG}..{tip}")
        self.commits = [BASE_TAG, *span.decode().split()]
        self.digits = len(str(max(10, len(series), *(len(t.patches) for t in series))))

    def number(self, topic: Topic) -> str:
        return f"{self.series.index(topic) + 1:0{self.digits}}"

    def listing(self, some: list[Topic]) -> str:
        return "".join(
            f"\n  {self.number(topic)} {topic.name or '(no topic)'} "
            f"({len(topic.patches)})"
            for topic in some
        )

    def overview(self, letter: str) -> dict[str, bytes]:
        """The letter for the whole series."""
        subject, _, text = letter.partition("\n")
        mail = (
            f"Subject: {subject.strip()}\n\n{text.strip()}\n\n"
            f"The topics, and how many patches each has:\n{self.listing(self.series)}\n"
        )
        return {f"{'00' * self.digits}-{topics.LETTER}": mail.encode()}

    def blurb(self, topic: Topic) -> str:
        if needs := topics.needs(self.series, topic):
            return (
                f"{topic.text}\n\nIt applies on the base after these topics:\n"
                + self.listing(needs)
            )
        return f"{topic.text}\n\nIt applies on the base, and needs no other topic."

    def of(self, topic: Topic) -> dict[str, bytes]:
        """The letter of `topic`, if it has one, and its patches, by file name."""
        start = self.commits[topic.first]
        end = self.commits[topic.first + len(topic.patches)]
        form = "--format=%an%n%ae%n%ai"
        author = git(self.tree, "show", "--no-patch", form, end).decode().split("\n")
        with tempfile.TemporaryDirectory() as name:
            git(
                self.tree,
                *("format-patch", "--no-signature", "--zero-commit", "--binary"),
                *("--cover-letter", "--numbered-files", "-o", name, f"{start}..{end}"),
                env=identity(*author[:3]),
            )
            files = sorted(Path(name).iterdir(), key=lambda path: int(path.name))
            letter, *diffs = [path.read_bytes() for path in files]

        mails = {}
        prefix = self.number(topic)
        if topic.letter is not None:
            name = f"{prefix}-{0:0{self.digits}}-{topic.name.replace('/', '-')}.txt"
            mails[name] = letter.replace(
                b"*** SUBJECT HERE ***", topic.title.encode()
            ).replace(b"*** BLURB HERE ***", self.blurb(topic).encode())
        for number, (line, diff) in enumerate(zip(topic.patches, diffs), 1):
            mails[f"{prefix}-{number:0{self.digits}}-{Path(line).name}"] = diff
        return mails
