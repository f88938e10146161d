"""Make llvm-project/: a git repository whose one commit is the pinned LLVM.

The directory is built under another name and renamed when complete, so if it
exists it is whole, and an interrupted set-up can simply be run again.
"""

import hashlib
import json
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lanewise import packages
from lanewise.common import BASE_TAG, Failure, git, identity, run, say


@dataclass
class Pin:
    version: str
    debian_source: str
    archive: str
    sha256: str
    parts: list[str]


def download(pin: Pin, archive: Path) -> None:
    say(f"Downloading LLVM {pin.version} (Debian's {pin.debian_source} source)")
    with tempfile.TemporaryDirectory(dir=archive.parent) as name:
        work = Path(name)
        try:
            apt = packages.private_apt(work, "deb-src")
            run(*apt, "source", "--download-only", pin.debian_source, cwd=work)
            (work / pin.archive).rename(archive)
        except (Failure, FileNotFoundError) as error:
            raise Failure(
                f"cannot download {pin.archive}: {error}\nSet LANEWISE_BASE to that "
                f"archive or to a checkout of llvmorg-{pin.version}."
            ) from error


def unpack(pin: Pin, archive: Path, directory: Path) -> None:
    with open(archive, "rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != pin.sha256:
        raise Failure(
            f"wrong checksum for {archive}\n  expected {pin.sha256}\n  found    {found}"
            "\nRemove or replace that file and run the command again."
        )
    say(f"Unpacking {archive.name}")
    run(
        *("tar", "-xf", archive, "-C", directory, "--no-same-owner"),
        *("--strip-components=1", "--wildcards", "--no-wildcards-match-slash"),
        *(f"*/{part}" for part in pin.parts),
    )


def copy_checkout(pin: Pin, checkout: Path, directory: Path) -> None:
    stamp = checkout / "cmake/Modules/LLVMVersion.cmake"
    text = stamp.read_text() if stamp.exists() else ""
    found = ".".join(re.findall(r"set\(LLVM_VERSION_[A-Z]{5} (\d+)\)", text))
    if found != pin.version:
        raise Failure(
            f"the series needs LLVM {pin.version}, but {checkout} holds "
            + (f"LLVM {found}" if found else "no LLVM of version 19 or later")
        )
    say(f"Copying {checkout}")
    run("cp", "-R", *(checkout / part for part in pin.parts), directory)


def ensure(root: Path) -> Path:
    """Return the tree of the repository at `root`, making it if need be."""
    tree = root / "llvm-project"
    if (tree / ".git").exists():
        return tree
    if tree.exists() and any(tree.iterdir()):
        raise Failure(f"{tree} was not made by utils/series: move it out of the way")

    packages.install(packages.BASE)
    pin = Pin(**json.loads((root / "cmake/base.json").read_text()))
    partial = root / ".cache/llvm-project.partial"
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)

    if given := os.environ.get("LANEWISE_BASE"):
        source = Path(given).resolve()
    else:
        source = root / ".cache" / pin.archive
        if not source.exists():
            download(pin, source)
    (copy_checkout if source.is_dir() else unpack)(pin, source, partial)

    say("Recording the base in git")
    git(partial, "init", "--quiet", "--initial-branch=lanewise")
    git(partial, "config", "core.looseCompression", "1")
    git(partial, "config", "gc.auto", "0")
    # Some of LLVM's tests depend on their line endings.
    (partial / ".git/info/attributes").write_text("* -text\n")
    (partial / ".git/info/exclude").write_text("__pycache__/\n")
    git(partial, "add", "--all", "--force")
    who = identity("Lanewise", "", "2025-01-14T00:00:00+00:00")
    git(partial, "commit", "--quiet", "-m", f"LLVM {pin.version}", env=who)
    git(partial, "tag", BASE_TAG)
    partial.rename(tree)
    return tree
