"""Shrink a file that llc gets wrong, and print it as a lit test."""

import argparse
import re
import tempfile
from pathlib import Path

from lanewise import campaign_shrink
from lanewise.campaign import find_program
from lanewise.campaign_trial import TARGETS, Trial
from lanewise.common import Failure, say

# llvm-reduce keeps no comments, so the fault has to show without these.
STATED_LINE = re.compile(r"^\s*;\s*(?:UNIFORM|LANE|BUFFER|LAUNCH)\s*:.*", re.M | re.I)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run shrink", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE", help="LLVM IR, as text")
    parser.add_argument("--target", choices=TARGETS, required=True)
    parser.add_argument("--seed", type=int, default=0, help="chooses the launches")
    parser.add_argument(
        "--llc-arg", action="append", default=[], metavar="ARG", help="a flag for llc"
    )
    for tool in ("llc", "wavesim", "llvm-reduce"):
        parser.add_argument(f"--{tool}", metavar="PROGRAM", help="default: ours")
    parser.add_argument("--opt", metavar="PROGRAM", help="run this with -O2 before llc")
    args = parser.parse_args(argv)

    try:
        text = STATED_LINE.sub("", args.file.read_text())
    except UnicodeDecodeError as error:
        raise Failure(f"{args.file} is not text: run llvm-dis on it") from error
    trial = Trial(
        find_program(args.wavesim, "llvm-wavesim"),
        find_program(args.llc, "llc"),
        args.llc_arg,
        args.target,
        args.seed,
        args.opt and find_program(args.opt),
    )
    reducer = find_program(args.llvm_reduce, "llvm-reduce")
    say(f"Shrinking {args.file}")
    with tempfile.TemporaryDirectory() as directory:
        program = Path(directory, args.file.name)
        program.write_text(text)
        print(campaign_shrink.shrink(trial, program, reducer), end="")
