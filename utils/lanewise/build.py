"""Bring a build directory up to date, starting from nothing if need be."""

import os
import shutil
from pathlib import Path

from lanewise import base, packages, shared_tree
from lanewise.common import BASE_TAG, ROOT, capture, exclusive, git, run, say
from lanewise.series import Series

LIBRARY = "lanewise-libLLVM"  # The target of the drop-in libLLVM, in build-release/.


def configure(root: Path, preset: str, *options: str) -> None:
    clang = {"CC": "clang-19", "CXX": "clang++-19"}
    chosen = "CXX" in os.environ or not shutil.which(clang["CXX"])
    command = ("cmake", "--preset", preset, "--log-level=WARNING", *options)
    run(*command, cwd=root, env={} if chosen else clang)


def build(*targets: str, release: bool = False) -> Path:
    """Build Ninja targets, and return the directory of the tools."""
    packages.install(packages.BASE + packages.BUILD)
    if release:
        packages.install(packages.RELEASE)
    with exclusive("llvm-project"):
        Series(ROOT).apply()
    return build_preset("build-release" if release else "build", *targets)


def build_base() -> Path:
    """Build unpatched LLVM as build-release/ builds ours, and return its `llc`."""
    packages.install(packages.BASE + packages.BUILD + packages.RELEASE)
    tree = ROOT / ".cache/base-tree"
    with exclusive("llvm-project"):
        shared_tree.make(base.ensure(ROOT), tree)
        git(tree, "checkout", "--quiet", "--force", "--detach", BASE_TAG)
    return build_preset("build-base", "llc") / "llc"


def build_preset(name: str, *targets: str) -> Path:
    """The same for the tree as it is, in the directory of a CMake preset."""
    with exclusive(name):
        if not (ROOT / name / "build.ninja").exists():
            say(f"Configuring {name}/")
            configure(ROOT, name)
        if b"no work to do" not in capture("ninja", "-C", name, "-n", *targets):
            say(f"Building {' '.join(targets)} in {name}/")
            run("ninja", "-C", name, *targets)
    return ROOT / name / "bin"
