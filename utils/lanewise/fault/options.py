"""The command line that `blame` and `shrink` share, and the programs that it names.

A flag that llvm-wavesim has too may be spelled as there, with one dash.
"""

import argparse
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from lanewise.campaign_trial import TARGETS
from lanewise.common import ROOT, Failure

OURS = ("llc", "opt", "llvm-wavesim", "llvm-reduce")
# An installation has no utils/, and has its tools in bin/ beside these modules.
IS_INSTALLED = not (ROOT / "utils/run").exists()


def command_name(task: str) -> str:
    return f"lanewise-{task}" if IS_INSTALLED else f"utils/run {task}"


def parser_for(task: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command_name(task),
        usage="%(prog)s [OPTION...] FILE [-- CLANG-FLAG...]",
        description=description,
    )

    def add(name: str, metavar: str, text: str, many: bool = False) -> None:
        action, default = ("append", list[str]()) if many else ("store", None)
        names = (f"--{name}", f"-{name}")
        parser.add_argument(
            *names, metavar=metavar, help=text, action=action, default=default
        )

    parser.add_argument(
        "file", type=Path, metavar="FILE", help="LLVM IR, OpenCL C (.cl) or HIP (.hip)"
    )
    parser.add_argument(
        "--target",
        choices=TARGETS,
        metavar="NAME",
        help=f"a processor and wave size: {', '.join(TARGETS)}",
    )
    add("mcpu", "NAME", "any processor (default: the one in the IR or the flags)")
    add("mattr", "+A,-B", "target features, as for llc")
    add("mtriple", "TRIPLE", "default: the file's, or amdgcn--")
    add("function", "NAME", "only this kernel or shader")
    add("launch-file", "FILE", "run this launch, and make none up")
    parser.add_argument(
        "--seed", "-seed", type=int, default=0, help="chooses the made-up launches"
    )
    add("llc", "PROGRAM", "the suspect (default: ours)")
    add("llc-arg", "ARG", "a flag for llc", many=True)
    add("opt", "PROGRAM", "run this before llc (default for a source file: llc's own)")
    add("opt-arg", "ARG", "a flag for opt, which gets -O2 without a pipeline", True)
    add("clang", "PROGRAM", "the front end (default: clang-19)")
    add("wavesim-arg", "ARG", "a flag for llvm-wavesim, such as -waive=all", True)
    add("tools", "DIR", "where our tools are (default: beside --wavesim, or ours)")
    add("wavesim", "PROGRAM", "default: ours")
    add("llvm-reduce", "PROGRAM", "default: ours")
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="SECONDS",
        help="stop shrinking after this long, with the best test so far",
    )
    return parser


def seconds(text: str) -> float:
    if not float(text) >= 0:
        raise ValueError(text)
    return float(text)


def parse(parser: argparse.ArgumentParser, argv: list[str]) -> argparse.Namespace:
    """All that follows "--" is for clang."""
    end = argv.index("--") if "--" in argv else len(argv)
    args = parser.parse_args(argv[:end])
    args.clang_flags = argv[end + 1 :]
    if any("\n" in word for word in argv):
        parser.error("an argument holds a line break, which a test's RUN line cannot")
    if args.target and args.mcpu:
        parser.error("give --target or --mcpu, not both")
    # Arguments may hold any bytes, and they are printed again.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    return args


def find(name: str | Path) -> str:
    path = shutil.which(name)
    if not path:
        raise Failure(f"cannot find the program '{name}'")
    return os.path.abspath(path)


@dataclass(frozen=True)
class Tools:
    """Our own, which are trusted to read and write IR."""

    llc: str
    opt: str
    wavesim: str
    reducer: str


def find_tools(args: argparse.Namespace) -> Tools:
    wavesim = args.wavesim and find(args.wavesim)
    beside = wavesim and Path(wavesim).resolve().parent
    if args.tools:
        directory = Path(args.tools).absolute()
    elif beside and all((beside / name).exists() for name in OURS):
        directory = beside
    elif IS_INSTALLED:
        directory = ROOT / "bin"
    else:
        from lanewise.build import build  # An installation has no such module.

        directory = build(*OURS)
    return Tools(
        find(directory / "llc"),
        find(directory / "opt"),
        wavesim or find(directory / "llvm-wavesim"),
        find(args.llvm_reduce or directory / "llvm-reduce"),
    )


def opt_beside(llc: str) -> str | None:
    """The opt of the same LLVM as `llc`: opt-19 for llc-19."""
    path = Path(llc)
    opt = path.with_name(path.name.replace("llc", "opt"))
    return shutil.which(str(opt)) if opt != path else None
