"""Check that each topic can be sent by itself.

The exported mails are applied with git am, in a repository that holds only the
files that the series touches. Nothing is built.
"""

import tempfile
from pathlib import Path

from lanewise import patches, shared_tree, topics
from lanewise.common import BASE_TAG, ROOT, Failure, exclusive, git, identity, say
from lanewise.mails import Mails
from lanewise.series import Series, listing
from lanewise.topics import Topic

MAX_PATCHES = 25
WHO = identity("Lanewise", "", "2025-01-14T00:00:00+00:00")


def layout_problems(series: list[Topic]) -> list[str]:
    problems = []
    for topic in series:
        if not topic.name:
            problems += [f"{name} has no Topic: trailer" for name in topic.patches]
            continue
        if topic.letter is None:
            problems.append(f"{topic.letter_path} does not exist")
        if len(topic.patches) > MAX_PATCHES:
            problems.append(f"{topic.name} has more than {MAX_PATCHES} patches")
        try:
            topics.find(series, topic.name)
            topics.named_needs(series, topic)
        except Failure as error:
            problems.append(str(error))
    return list(dict.fromkeys(problems))


class Scratch:
    """A repository in which topics are applied, and each sequence only once."""

    def __init__(self, directory: Path, mails: Mails) -> None:
        self.mails = mails
        self.directory = directory
        self.tree = directory / "tree"
        shared_tree.make(mails.tree, self.tree)
        span = f"{BASE_TAG}..{mails.commits[-1]}"
        names = ("-z", "--format=", "--name-only", "--no-renames")
        self.touched = set(git(self.tree, "log", *names, span).split(b"\0"))
        start = git(
            self.tree, "commit-tree", "-m", "Base", self.part_of(BASE_TAG), env=WHO
        )
        self.applied: dict[tuple[str, ...], str] = {(): start.decode().strip()}

    def part_of(self, commit: str) -> str:
        """The git tree of the touched files as `commit` has them."""
        index = patches.Index(self.tree, self.directory / "index")
        index.git("read-tree", "--empty")
        entries = git(self.tree, "ls-tree", "-r", "-z", commit).split(b"\0")[:-1]
        ours = [e for e in entries if e.partition(b"\t")[2] in self.touched]
        index.add(b"".join(entry + b"\0" for entry in ours))
        return index.git("write-tree").decode().strip()

    def mailbox(self, topic: Topic) -> Path:
        path = self.directory / f"{self.mails.number(topic)}.mbox"
        if not path.exists():
            mails = self.mails.of(topic)
            path.write_bytes(b"".join(mails[n] for n in mails if n.endswith(".patch")))
        return path

    def apply(self, sequence: list[Topic]) -> str:
        """Apply the topics to the base, and return the commit."""
        key = tuple(topic.name for topic in sequence)
        if key not in self.applied:
            git(self.tree, "reset", "--hard", self.apply(sequence[:-1]))
            command = ("am", "--keep-non-patch", "--whitespace=nowarn")
            try:
                git(self.tree, *command, self.mailbox(sequence[-1]), env=WHO)
            except Failure as error:
                git(self.tree, "am", "--quit", env=WHO)
                reasons = [x for x in str(error).split("\n") if x.startswith("error:")]
                raise Failure(
                    f"{key[-1]} does not apply on the base"
                    + "".join(f" + {name}" for name in key[:-1])
                    + "".join(f"\n    {reason}" for reason in reasons)
                ) from error
            self.applied[key] = git(self.tree, "rev-parse", "HEAD").decode().strip()
        return self.applied[key]


def apply_problems(scratch: Scratch, series: list[Topic]) -> list[str]:
    problems = []
    for topic in series:
        try:
            scratch.apply([*topics.needs(series, topic), topic])
        except Failure as error:
            problems.append(str(error))
    if problems:
        return list(dict.fromkeys(problems))
    whole = git(scratch.tree, "rev-parse", f"{scratch.apply(series)}^{{tree}}")
    if whole.decode().strip() != scratch.part_of(scratch.mails.commits[-1]):
        return ["all topics together do not give the tree of the series"]
    return []


def check(root: Path = ROOT) -> None:
    with exclusive("llvm-project", root / ".cache"):
        mails = Series(root).mails()
    if not (problems := layout_problems(mails.series)):
        with tempfile.TemporaryDirectory() as name:
            problems = apply_problems(Scratch(Path(name), mails), mails.series)
    if problems:
        raise Failure(f"not every topic can be sent by itself:{listing(problems)}")
    say(f"Each of the {len(mails.series)} topics applies on those that it needs")
