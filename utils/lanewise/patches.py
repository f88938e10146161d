"""The saved form of the series, and its conversion to and from commits.

patches/series orders the patches. NAME.patch holds a commit's message, the
files it adds, and its other changes; NAME.tests.patch holds its changes to
LLVM's own tests. Both lie in the folder that the message names as its topic.
The added files stand under llvm/ with their final text.

`from_commits(to_commits(saved)) == saved` for anything that from_commits wrote.
Neither function touches a working tree.
"""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lanewise import messages
from lanewise.common import BASE_TAG, Failure, git, git_paths, identity

ORDER = "patches/series"
HEADER = re.compile(
    rb"From: (.*) <(.*)>\nDate: (.*)\nSubject: ((?s:.*?))\n---\n((?:Adds: .*\n)*)"
)
DIFF = ["diff", "--binary", "--no-renames", "--full-index"]
# Blob names in text diffs would change whenever an earlier patch does.
INDEX_LINE = re.compile(rb"^index [0-9a-f]{40}\.\..*\n(?=--- )", re.MULTILINE)


class File(NamedTuple):
    data: bytes
    executable: bool = False


Saved = dict[str, File]  # By path from the repository's root.


@dataclass
class Patch:
    path: str
    who: dict[str, str]
    message: bytes
    adds: list[str]
    diff: bytes


def from_commits(tree: Path) -> Saved:
    """The files that record the commits from the base up to HEAD."""
    span = f"{BASE_TAG}..HEAD"
    if git(tree, "rev-list", "--merges", span) or git(
        tree, "rev-list", f"HEAD..{BASE_TAG}"
    ):
        raise Failure(f"the commits in {tree} must be a line on top of {BASE_TAG}")

    saved: Saved = {}
    names: list[str] = []
    added: set[Path] = set()
    for commit in git(tree, "rev-list", "--reverse", span).decode().split():
        form = "--format=From: %an <%ae>%nDate: %ai%nSubject: %B"
        header = git(tree, "show", "--no-patch", form, commit).rstrip(b"\n") + b"\n"
        message = header.split(b"\n", 2)[2].decode().removeprefix("Subject: ")
        subject = messages.subject(message)
        if re.search(rb"^(---$|diff -)", header, re.MULTILINE):
            raise Failure(f'indent the "---" or "diff" line in the message "{subject}"')
        slug = str(Path(messages.topic(message), messages.file_stem(message)))
        name, copies = slug, 1
        while name in names:
            copies += 1
            name = f"{slug}-{copies}"
        names.append(name)

        def paths(*options: str) -> list[Path]:
            return git_paths(tree, *DIFF, "-z", "--name-only", *options, f"{commit}^!")

        def diff(files: list[Path]) -> bytes:
            exact = [f":(literal){path}" for path in files]
            text = git(tree, *DIFF, f"{commit}^!", "--", *exact) if files else b""
            return INDEX_LINE.sub(b"", text)

        adds = [path for path in paths("--diff-filter=A") if path.parts[0] == "llvm"]
        added.update(adds)
        changes = [path for path in paths() if path not in adds]
        tests = [p for p in changes if p.parts[1:2] == ("test",) and p not in added]
        saved[f"patches/{name}.patch"] = File(
            header
            + b"---\n"
            + "".join(f"Adds: {path}\n" for path in adds).encode()
            + diff([path for path in changes if path not in tests])
        )
        if tests:
            saved[f"patches/{name}.tests.patch"] = File(diff(tests))

    saved[ORDER] = File("".join(f"{name}.patch\n" for name in names).encode())
    for path in sorted(added):
        if entry := git(tree, "ls-tree", "HEAD", "--", path).split():
            if entry[0] not in (b"100644", b"100755"):
                raise Failure(f"{path} cannot be saved: it is not a regular file")
            data = git(tree, "cat-file", "blob", entry[2].decode())
            saved[str(path)] = File(data, entry[0] == b"100755")
    return saved


def order(saved: Saved) -> list[str]:
    """The paths of the patches from patches/."""
    if ORDER not in saved:
        raise Failure(f"{ORDER} does not exist")
    return saved[ORDER].data.decode().split()


def read_patch(saved: Saved, name: str) -> Patch:
    def text(path: str) -> bytes:
        data = saved[path].data
        saved_as_crlf = data.partition(b"\n")[0].endswith(b"\r")
        return data.replace(b"\r\n", b"\n") if saved_as_crlf else data

    path = f"patches/{name}"
    if path not in saved:
        raise Failure(f"{ORDER} lists {name}, which does not exist")
    if not (match := HEADER.match(text(path))):
        raise Failure(f"{path} does not start with From, Date, Subject and ---")
    tests = path.removesuffix(".patch") + ".tests.patch"
    return Patch(
        path,
        identity(*(field.decode() for field in match.group(1, 2, 3))),
        match[4] + b"\n",
        re.findall("Adds: (.*)", match[5].decode()),
        text(path)[match.end() :] + (text(tests) if tests in saved else b""),
    )


class Index:
    """A git index of its own, in which trees are put together."""

    def __init__(self, tree: Path, file: Path) -> None:
        self.tree = tree
        self.env = {"GIT_INDEX_FILE": str(file)}

    def git(self, *args: str, stdin: bytes = b"") -> bytes:
        return git(self.tree, *args, env=self.env, stdin=stdin)

    def add(self, entries: bytes) -> None:
        self.git("update-index", "-z", "--index-info", stdin=entries)

    def apply(self, patch: Patch, *options: str) -> None:
        try:
            plain = ("--cached", "--allow-empty", "--whitespace=nowarn")
            self.git("apply", *plain, *options, stdin=patch.diff)
        except Failure as error:
            reason = str(error).partition("\n")[2]
            raise Failure(f"{patch.path} does not apply:\n{reason}") from error


def first_versions(index: Index, saved: Saved, patches: list[Patch]) -> list[bytes]:
    """For each patch, the index entries of its new files as it added them."""
    ours = {path for patch in patches for path in patch.adds}
    entries = b""
    for path, file in saved.items():
        if path.startswith("llvm/"):
            if path not in ours:
                raise Failure(
                    f"no patch adds {path}: commit new files in llvm-project/"
                )
            blob = index.git("hash-object", "-w", "--stdin", stdin=file.data).decode()
            mode = "100755" if file.executable else "100644"
            entries += f"{mode} {blob.strip()}\t{path}\0".encode()
    index.add(entries)

    result = []
    for patch in reversed(patches):
        if ours:
            index.apply(patch, "--reverse", *(f"--include={path}" for path in ours))
        entries = b""
        if patch.adds:
            entries = index.git("ls-files", "--stage", "-z", "--", *patch.adds)
            for path in patch.adds:
                if f"\t{path}\0".encode() not in entries:
                    raise Failure(f"{patch.path} adds {path}, which does not exist")
            index.git("update-index", "--force-remove", "--", *patch.adds)
        result.append(entries)
    return result[::-1]


def to_commits(tree: Path, saved: Saved) -> str:
    """Write the series as commits on the base, and return the last."""
    patches = [read_patch(saved, name) for name in order(saved)]
    head = git(tree, "rev-parse", BASE_TAG).decode().strip()
    with tempfile.TemporaryDirectory() as name:
        new_files = first_versions(Index(tree, Path(name, "new")), saved, patches)
        index = Index(tree, Path(name, "all"))
        index.git("read-tree", head)
        for patch, entries in zip(patches, new_files):
            index.add(entries)
            index.apply(patch)
            content = index.git("write-tree").decode().strip()
            make = ("commit-tree", content, "-p", head)
            head = git(tree, *make, env=patch.who, stdin=patch.message).decode().strip()
    return head
