"""Make a second repository that reads the objects of llvm-project/ in place."""

from pathlib import Path

from lanewise.common import BASE_TAG, git


def make(origin: Path, tree: Path) -> None:
    """It has the tag of the base, and nothing is checked out."""
    git(tree.parent, "init", "--quiet", tree)
    (tree / ".git/objects/info/alternates").write_text(f"{origin / '.git/objects'}\n")
    (tree / ".git/info/attributes").write_text("* -text\n")
    commit = git(origin, "rev-parse", BASE_TAG).decode().strip()
    git(tree, "tag", "--force", BASE_TAG, commit)
