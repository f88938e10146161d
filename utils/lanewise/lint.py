"""The linters. They judge the style of what the series adds, not of LLVM's files."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from lanewise import lint_filecheck
from lanewise.common import BASE_TAG, ROOT, TREE, Failure, git_paths, parallel, run

TEST_SUFFIXES = {".ll", ".mir", ".s", ".test"}
FLAGS = {"-D", "-I", "-U"}
LLVM_HEADERS = ["llvm/", "gtest/", "GCN", "MCTargetDesc/", "Utils/", "AMDGPUGen"]


def series_files(*options: str) -> list[Path]:
    """Files of the tree that differ from the base, saved or not."""
    changed = git_paths(
        TREE, "diff", "-z", "--name-only", "--no-renames", *options, BASE_TAG
    )
    untracked = git_paths(TREE, "ls-files", "-z", "--others", "--exclude-standard")
    return [TREE / path for path in changed + untracked if (TREE / path).exists()]


def added(*suffixes: str) -> list[Path]:
    return [path for path in series_files("--diff-filter=A") if path.suffix in suffixes]


def python() -> None:
    scripts = ["utils/run", "utils/series"]
    files = ["utils/lanewise", "utils/tests", "clang", "mlir", *scripts]
    files += map(str, added(".py"))
    run("black", "--check", "--diff", "--quiet", *files)
    run("flake8", *files)
    run("mypy", "--strict", "--scripts-are-modules", "utils/lanewise", *scripts)


def clang_format() -> None:
    run("clang-format-19", "--dry-run", "--Werror", *added(".cpp", ".h"))


def plain_arguments() -> dict[Path, list[str]]:
    """The flags of each source in build/, but for its precompiled header.

    clang-tidy skips system headers, which is most of its time, so LLVM's own are
    declared to be such.
    """
    include = TREE / "llvm/include"
    headers = [f"--system-header-prefix={prefix}" for prefix in LLVM_HEADERS] + [
        f"--no-system-header-prefix={path.relative_to(include)}"
        for path in added(".h")
        if path.is_relative_to(include)
    ]
    commands = json.loads((ROOT / "build/compile_commands.json").read_text())
    return {
        Path(entry["file"]): [
            *(word for word in shlex.split(entry["command"]) if word[:2] in FLAGS),
            *("-std=c++17", *headers),
        ]
        for entry in commands
    }


def all_pass(title: str, command: list[str], sources: list[Path], *then: str) -> bool:
    """Run `command SOURCE then FLAGS` on each source, with the headers of build/."""
    arguments = plain_arguments()

    def passes(source: Path) -> bool:
        done = subprocess.run(
            [*command, source, *then, *arguments[source]],
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            print(done.stdout + done.stderr, file=sys.stderr, flush=True)
        return not done.returncode

    return all(parallel(title, passes, sources))


def clang_tidy() -> None:
    headers = "|".join(str(path.relative_to(TREE)) for path in added(".h"))
    options = ["--quiet", "--config-file=.clang-tidy", f"--header-filter=/({headers})$"]
    command = ["clang-tidy-22", *options]
    if not all_pass("Running clang-tidy", command, added(".cpp"), "--"):
        raise Failure("clang-tidy has complaints")


def includes() -> None:
    """LLVM's stock build has no precompiled header to make up for an #include.

    clang-tidy finds the same fault in the files that the series adds.
    """
    changed = [p for p in series_files("--diff-filter=M") if p.suffix == ".cpp"]
    command = ["clang++-19", "-fsyntax-only"]
    if not all_pass("Parsing without the precompiled header", command, changed):
        raise Failure("a source does not compile without the precompiled header")


def filecheck() -> None:
    front_ends = [
        path
        for suite in ("clang/test", "mlir/test")
        for path in sorted((ROOT / suite).rglob("*"))
        if path.suffix in {".cl", ".hip", ".mlir", ".test"}
    ]
    complaints = [
        f"{path}:{line}: {problem}"
        for path in added(*TEST_SUFFIXES) + front_ends
        if "Inputs" not in path.parts
        for line, problem in lint_filecheck.problems(path.read_text(errors="replace"))
    ]
    if complaints:
        raise Failure("\n".join(complaints))
