"""Tell cmake/Borrow.cmake which files the series can affect.

A file is affected if it differs from the base, or includes an affected file.
Conditional includes count as taken, so the answer errs towards compiling.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from lanewise.common import BASE_TAG, Failure, git_paths, main_guard

INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
CODE = {".c", ".cpp", ".def", ".h", ".inc"}
# Every borrowed library, or the borrowed TableGen, was built from these.
UNBORROWABLE = re.compile(
    r"llvm/(include/llvm/(?!Target/).*\.td$|(utils|lib)/TableGen/.*\.(cpp|h)$)"
)
# This one may change all the same, as long as no intrinsic comes or goes, which
# cmake/Borrow.cmake checks. Only one source holds their types and attributes.
INTRINSICS = Path("llvm/include/llvm/IR/IntrinsicsAMDGPU.td")
INTRINSIC_TABLES = Path("llvm/lib/IR/Function.cpp")


def affected_files(tree: Path, files: list[Path], changed: set[Path]) -> set[Path]:
    """The changed files, and all of `files` that include one."""
    by_name: dict[str, list[Path]] = defaultdict(list)
    for path in files:
        by_name[path.name].append(path)

    includers: dict[Path, list[Path]] = defaultdict(list)
    for path in files:
        for match in INCLUDE.findall((tree / path).read_bytes()):
            name = match.decode().replace("../", "")
            for header in by_name[name.rpartition("/")[2]]:
                local = header.parts[:3] == path.parts[:3]
                public = header.parts[1] == "include" and "/" in name
                if (local or public) and str(header).endswith("/" + name):
                    includers[header].append(path)

    affected = set(changed)
    work = list(changed)
    while work:
        for includer in includers[work.pop()]:
            if includer not in affected:
                affected.add(includer)
                work.append(includer)
    return affected


def borrowable_changes(changed: set[Path]) -> set[Path]:
    """`changed` and the sources that TableGen changes with it, if it is allowed."""
    for path in changed - {INTRINSICS}:
        if UNBORROWABLE.match(str(path)):
            raise Failure(
                f"{path} is changed, and the prebuilt LLVM depends on it. "
                "Configure with -DLANEWISE_BORROW=OFF."
            )
    return changed | {INTRINSIC_TABLES} if INTRINSICS in changed else changed


def main() -> None:
    tree = Path(sys.argv[1])
    scope = ["--", "llvm/include", "llvm/lib", "llvm/utils/TableGen"]
    added = git_paths(tree, "ls-files", "-z", "--others", *scope)
    changed = {*git_paths(tree, "diff", "-z", "--name-only", BASE_TAG, *scope), *added}

    files = [*git_paths(tree, "ls-files", "-z", *scope), *added]
    files = [path for path in files if (tree / path).is_file()]
    code = [path for path in files if path.suffix in CODE]
    affected = affected_files(tree, code, borrowable_changes(changed))
    # Borrow.cmake adds the borrowed sources themselves. The back ends are
    # compiled whole, so Ninja already follows their headers.
    watched = [
        path
        for path in files
        if path not in affected
        and path.parts[1:3] != ("lib", "Target")
        and (path.suffix in CODE - {".c", ".cpp"} or UNBORROWABLE.match(str(path)))
    ]
    lists = {"affected": sorted(affected), "watched": watched}
    print(json.dumps({k: ";".join(str(tree / p) for p in v) for k, v in lists.items()}))


if __name__ == "__main__":
    main_guard(main)
