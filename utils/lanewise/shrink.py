"""Shrink a file that the compiler gets wrong, and print it as a lit test.

If it is interrupted, it prints the smallest test so far.
"""

import signal
import sys
from pathlib import Path

from lanewise.common import Failure
from lanewise.fault import lit_test, options, source, triage
from lanewise.fault.locate import find_reference
from lanewise.fault.reduce import Reduction


def main(argv: list[str]) -> None:
    parser = options.parser_for("shrink", __doc__)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="keep the best test so far in this file, and print none",
    )
    args = options.parse(parser, argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    tools = options.find_tools(args)
    found = triage.examine(source.load(args, tools), tools)
    if not found.fault:
        results = [run.result for run in found.runs]
        result = min(results, key=lambda result: result.verdict == "right")
        if result.verdict == "wrong":
            raise Failure("nothing to shrink: the IR does not give the stated result")
        cause = result.cause and f": {result.cause}"
        raise Failure(f"nothing to shrink: the verdict is '{result.verdict}'{cause}")
    reference = find_reference(found.fault, [tools.llc])
    reduction = Reduction(found.fault, tools.reducer, tools.opt, reference)
    was_interrupted = lit_test.shrink(reduction, args.output, args.time_limit)
    if not args.output:
        print(lit_test.text_of(reduction.best), end="", flush=True)
    if was_interrupted:
        sys.exit(130)
