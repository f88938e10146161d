"""Keep llvm-project/ and the saved series (patches/ and llvm/) in step.

Both sides can be edited, so each apply or save records the state they agreed
on. A side that has changed since then is never overwritten.
"""

import argparse
import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from lanewise import base, patch_table, patches, topics
from lanewise.common import BASE_TAG, ROOT, Failure, exclusive, git, git_paths, say
from lanewise.mails import Mails
from lanewise.patches import File, Saved

SAVED_TAG = "lanewise-saved"
COVER_LETTER = "docs/cover-letter.txt"
Digests = dict[str, str]


def digests(saved: Saved) -> Digests:
    return {
        path: f"{hashlib.sha256(file.data).hexdigest()} {file.executable}"
        for path, file in saved.items()
    }


def listing(paths: Iterable[object]) -> str:
    return "".join(f"\n  {path}" for path in paths)


class Series:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.tree = root / "llvm-project"
        self.record = self.tree / ".git/lanewise-saved.json"

    def read_saved(self) -> Saved:
        return {
            str(path.relative_to(self.root)): File(
                path.read_bytes(), top == "llvm" and bool(path.stat().st_mode & 0o100)
            )
            for top in ("patches", "llvm")
            for path in sorted((self.root / top).rglob("*"))
            if path.is_file()
            and "__pycache__" not in path.parts
            and (top, path.name) != ("patches", topics.LETTER)
        }

    def agreed(self) -> tuple[str, Digests]:
        """The commit and the saved files at the last apply or save."""
        if not self.record.exists():
            return self.resolve(BASE_TAG), {}
        record = json.loads(self.record.read_text())
        return record["commit"], record["files"]

    def agree(self, saved: Saved) -> None:
        git(self.tree, "tag", "--force", SAVED_TAG)
        partial = self.record.with_suffix(".partial")
        partial.write_text(
            json.dumps({"commit": self.resolve("HEAD"), "files": digests(saved)})
        )
        partial.rename(self.record)

    def resolve(self, name: str) -> str:
        return git(self.tree, "rev-parse", name).decode().strip()

    def uncommitted(self) -> list[str]:
        lines = git(self.tree, "status", "-z", "--no-renames", "--untracked-files=all")
        return [os.fsdecode(line[3:]) for line in lines.split(b"\0") if line]

    def apply(self) -> None:
        base.ensure(self.root)
        saved = self.read_saved()
        commit, files = self.agreed()
        if files and digests(saved) == files:
            return
        say("Applying the series to llvm-project/")
        new = patches.to_commits(self.tree, saved)
        if self.resolve("HEAD") not in (commit, new):
            raise Failure(
                "the saved series has changed, and llvm-project/ has commits that are "
                "not saved. Nothing was touched. To keep both:\n"
                "  git -C llvm-project branch mine\n"
                f"  git -C llvm-project reset --keep {commit[:12]}\n"
                "  utils/series apply\n"
                f"  git -C llvm-project cherry-pick {commit[:12]}..mine"
            )
        try:
            git(self.tree, "update-index", "-q", "--refresh")
            git(self.tree, "read-tree", "-m", "-u", "HEAD", new)
        except Failure as error:
            raise Failure(
                f"{error}\nThe series has changed files that you are editing in "
                "llvm-project/. Nothing was touched: stash your edits, and apply again."
            ) from error
        git(self.tree, "update-ref", "-m", "utils/series apply", "HEAD", new)
        self.agree(saved)

    def write(self, path: str, file: File) -> None:
        partial = self.root / ".cache/saving"
        partial.write_bytes(file.data)
        partial.chmod(0o755 if file.executable else 0o644)
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        partial.rename(self.root / path)

    def save(self) -> None:
        if not self.tree.exists():
            raise Failure("there is no llvm-project/ to save: run utils/series apply")
        if any((self.tree / ".git").glob("rebase-*")):
            raise Failure("finish or abort the rebase in llvm-project/ first")
        old, new = self.read_saved(), patches.from_commits(self.tree)
        now, agreed = digests(old), self.agreed()[1]
        stale = [
            path for path in sorted({*old, *new}) if old.get(path) != new.get(path)
        ]
        if edited := [path for path in stale if now.get(path) != agreed.get(path)]:
            raise Failure(
                "saving would overwrite changes that llvm-project/ does not have yet. "
                f"Run utils/series apply first:{listing(edited)}"
            )
        for path in stale:
            if path in new:
                self.write(path, new[path])
            else:
                (self.root / path).unlink()
        self.agree(new)
        series = topics.read(self.root, patches.order(new))
        self.write(patch_table.PAGE, File(patch_table.page(new, series)))
        say(f"Saved: {len(stale)} files changed")
        if left := self.uncommitted():
            say(
                f"Not saved, as they are not committed in llvm-project/:{listing(left)}"
            )

    def status(self) -> None:
        if not self.tree.exists():
            return
        unsaved = self.uncommitted()
        commit, files = self.agreed()
        if (
            self.resolve("HEAD") != commit
            and digests(patches.from_commits(self.tree)) != files
        ):
            changed = git_paths(self.tree, "diff", "-z", "--name-only", commit, "HEAD")
            unsaved += list(map(str, changed)) or ["(commit messages or their order)"]
        if unsaved:
            raise Failure(f"not saved in llvm-project/:{listing(sorted(set(unsaved)))}")

    def mails(self) -> Mails:
        saved = self.read_saved()
        if not (names := patches.order(saved)):
            raise Failure("the series is empty")
        base.ensure(self.root)
        tip, files = self.agreed()
        if digests(saved) != files:
            tip = patches.to_commits(self.tree, saved)
        return Mails(self.tree, tip, topics.read(self.root, names))

    def export(self, directory: Path, topic: str | None = None) -> None:
        # Patches left from an earlier export would be applied along with the new.
        if any(directory.glob("*.patch")):
            raise Failure(f"{directory} already holds patches: name an empty directory")
        mails = self.mails()
        if topic is None:
            chosen = mails.series
            files = mails.overview((self.root / COVER_LETTER).read_text("utf-8"))
        else:
            last = topics.find(mails.series, topic.rstrip("/"))
            chosen, files = [*topics.needs(mails.series, last), last], {}
        for each in chosen:
            files |= mails.of(each)
        directory.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (directory / name).write_bytes(data)
        say(f"Wrote these topics to {directory}:{mails.listing(chosen)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="utils/series", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("apply", help="make llvm-project/: the base, then the patches")
    commands.add_parser("save", help="write its commits to patches/ and llvm/")
    commands.add_parser("status", help="fail if it holds work that is not saved")
    export = commands.add_parser("export", help="write patches and cover letters")
    export.add_argument("directory", metavar="DIR", type=Path)
    export.add_argument(
        "--topic", help="only this folder of patches/, with the topics that it needs"
    )
    options = vars(parser.parse_args())
    with exclusive("llvm-project"):
        getattr(Series(ROOT), options.pop("command"))(**options)
