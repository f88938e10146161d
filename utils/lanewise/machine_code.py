"""Check that a code object is Lanewise's: the code of our llc, and less than stock's.

The tests of the drop-in library run this on what each route has made.
"""

import argparse
import difflib
import re
from pathlib import Path

from lanewise.common import Failure, capture, main_guard

MARK = b"Lanewise AMDGPU back end"
PADDING = re.compile(r"(\t(s_code_end|s_nop 0)\n)+(?=<|\Z)")


def instructions(path: Path) -> list[str]:
    """The disassembly, with neither addresses nor the padding after functions."""
    text = capture(
        "llvm-objdump-19", "-d", "--no-leading-addr", path.resolve()
    ).decode()
    lines = re.findall(r"^(\t\w.*?|<.*>:) *(?://.*)?$", text, re.MULTILINE)
    code = PADDING.sub("", "".join(f"{line}\n" for line in lines))
    return [line for line in code.splitlines() if line.startswith("\t")]


def is_marked(path: Path) -> bool:
    return MARK in capture("llvm-readelf-19", "--string-dump=.comment", path.resolve())


def require_same(what: str, route: list[str], llc: list[str]) -> None:
    if not route:
        raise Failure(f"{what} has no code")
    if diff := [*difflib.unified_diff(llc, route, "llc", what, lineterm="")]:
        raise Failure("\n".join([f"{what} is not the code of our llc", *diff[:40]]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("route", type=Path, help="made on our library")
    parser.add_argument("llc", type=Path, help="made by our llc from the same IR")
    parser.add_argument("stock", type=Path, help="made on Debian's library")
    options = parser.parse_args()

    route, stock = instructions(options.route), instructions(options.stock)
    require_same(str(options.route), route, instructions(options.llc))
    if len(route) >= len(stock):
        raise Failure(f"{len(route)} instructions, and stock has {len(stock)}")
    if not is_marked(options.route) or is_marked(options.stock):
        raise Failure("the .comment sections do not tell the back ends apart")
    print(f"{len(route)} instructions, and stock has {len(stock)}")


if __name__ == "__main__":
    main_guard(main)
