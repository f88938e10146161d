"""Build the saved series after each of its patches.

The builds are at -O0 with assertions, one on top of the other, in a tree and a
build directory of their own. A prefix that has built is not built again, and an
object that build/ has compiled from the same text is taken from there.
"""

import argparse
import time
from pathlib import Path

from lanewise import base, packages, patches, reuse, shared_tree
from lanewise.build import configure
from lanewise.common import BASE_TAG, CACHE, ROOT, Failure, exclusive, git, run, say
from lanewise.series import Series

# Everything that has a source file in the series.
TARGETS = ["lanewise-tools", "AMDGPUTests", "SPIRVTests"]
# Nothing that is built here is run, and most prefixes only link again.
OPTIONS = [
    "-DCMAKE_C_FLAGS_RELEASE=-O0",
    "-DCMAKE_CXX_FLAGS_RELEASE=-O0",
    "-DCMAKE_EXE_LINKER_FLAGS=-s",
    "-DCMAKE_STATIC_LINKER_FLAGS=--thin",
]


class Prefixes:
    def __init__(self, root: Path, directory: Path) -> None:
        self.root = root
        self.directory = directory.resolve()
        self.tree = self.directory / "llvm-project"
        self.output = self.directory / "build"
        self.index = self.directory / "reuse"
        # The git trees that have built, one to a line.
        self.record = self.directory / "built"

    def make_tree(self) -> None:
        if not self.record.exists() and any(self.directory.glob("*")):
            raise Failure(f"{self.directory} holds other files: name an empty one")
        with exclusive("llvm-project", self.root / ".cache"):
            origin = base.ensure(self.root)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.record.touch()
        shared_tree.make(origin, self.tree)

    def compile(self, commit: str, jobs: int | None) -> None:
        git(self.tree, "checkout", "--quiet", "--force", "--detach", commit)
        if not (self.output / "build.ninja").exists():
            launcher = ";".join(reuse.launcher(self.index))
            configure(
                self.root,
                *("build", f"-B{self.output}", f"-DLANEWISE_TREE={self.tree}"),
                *(f"-DCMAKE_CXX_COMPILER_LAUNCHER={launcher}", *OPTIONS),
            )
        run("ninja", "-C", self.output, *([f"-j{jobs}"] if jobs else []), *TARGETS)

    def build(self, first: int, last: int | None, jobs: int | None = None) -> None:
        """Build after the patches `first` to `last`, which count from 1."""
        saved = Series(self.root).read_saved()
        names = patches.order(saved)
        last = len(names) if last is None else last
        if not 1 <= first <= last <= len(names):
            raise Failure(
                f"there are no patches {first} to {last}: the series has {len(names)}"
            )
        self.make_tree()
        donor = self.root / "build"
        moves = {donor: self.output, self.root / "llvm-project": self.tree}
        reuse.write_index(self.index, donor, moves)
        span = f"{BASE_TAG}..{patches.to_commits(self.tree, saved)}"
        log = git(self.tree, "log", "--reverse", "--format=%H %T", span).decode()
        for number in range(first, last + 1):
            commit, content = log.splitlines()[number - 1].split()
            title = f"{number}/{len(names)} {names[number - 1]}"
            if content in self.record.read_text().split():
                say(f"{title} has built before")
                continue
            say(f"Building {title}")
            start = time.monotonic()
            try:
                self.compile(commit, jobs)
            except Failure as error:
                raise Failure(f"{title} does not build: {error}") from error
            with self.record.open("a") as record:
                print(content, file=record)
            say(f"{title} built in {time.monotonic() - start:.0f} s")
        say(f"The series builds after each of the patches {first} to {last}")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run prefixes", description=__doc__)
    parser.add_argument(
        "--first", type=int, default=1, metavar="N", help="a line of patches/series"
    )
    parser.add_argument("--last", type=int, metavar="N", help="default: the last line")
    parser.add_argument("--jobs", type=int, metavar="N", help="default: Ninja's")
    parser.add_argument(
        "--dir",
        type=Path,
        default=CACHE / "prefixes",
        help="where to work (default: .cache/prefixes)",
    )
    args = parser.parse_args(argv)
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs must be at least 1")
    packages.install(packages.BASE + packages.BUILD)
    with exclusive("prefixes"):
        Prefixes(ROOT, args.dir).build(args.first, args.last, args.jobs)
