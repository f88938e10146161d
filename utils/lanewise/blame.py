"""Say whether the program or the compiler is at fault, and if the compiler, which pass.

The exit code is 0 if nothing is found, 1 for a fault of the compiler, 2 if the input is
bad or cannot be judged, and 3 for a fault of the program.
"""

import argparse
import signal
import sys
from pathlib import Path

from lanewise.common import Failure, say
from lanewise.fault import lit_test, options, report, source, triage
from lanewise.fault.locate import find_reference, locate, needs_type_aliasing
from lanewise.fault.reduce import Reduction
from lanewise.fault.search import Culprit
from lanewise.fault.subject import Fault

NOTHING, COMPILER, UNJUDGED, PROGRAM, INTERRUPTED = 0, 1, 2, 3, 130
STOCK = "llc-19"


def parse(argv: list[str]) -> argparse.Namespace:
    parser = options.parser_for("blame", __doc__)
    parser.add_argument(
        "--reference",
        metavar="PROGRAM",
        help=f"an llc that is right, to take over from the suspect (default: ours, "
        f"or else {STOCK})",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("blame-results"),
        metavar="DIR",
        help="where the test and the report go (default: %(default)s)",
    )
    parser.add_argument("--no-shrink", action="store_true", help="only name the pass")
    return options.parse(parser, argv)


def without_fault(read: source.Source, runs: list[triage.Run]) -> int:
    if guilty := [run for run in runs if run.convicts_program]:
        first = {run.subject.function: run for run in reversed(guilty)}
        texts = (report.on_program(read, run) for run in reversed(first.values()))
        print("\n\n".join(texts))
        return PROGRAM
    missed = [name for name in read.launches if not triage.is_judged(runs, name)]
    plain = [run for run in runs if not run.against_optimized]
    if missed:
        print(f"Cannot judge {', '.join('@' + name for name in missed)}.")
    elif all(triage.is_judged(plain, name) for name in read.launches):
        print("Nothing found: the simulated code agrees with the program.")
    else:
        print("Nothing found in llc. Not all of opt's work could be judged.")
    print(report.coverage(read, runs))
    return UNJUDGED if missed else NOTHING


def on_test(
    culprit: Culprit | None, test: Fault, reference: str | None
) -> Culprit | None:
    """The pass again, with its change to the reduced test, which is easier to read."""
    again = locate(test, reference)
    if not culprit or (again and again.name == culprit.name):
        return again
    other = f"points to {again.name}" if again else "points to no pass"
    culprit.evidence.append(
        f"All this is of the program before it was reduced. The test {other}, and may "
        "show another fault."
    )
    return culprit


def save(
    out: Path, fault: Fault, culprit: Culprit | None, reference: str | None
) -> str:
    text = report.bug_report(fault, culprit, reference)
    lit_test.save(out / "test.ll", lit_test.text_of(fault))
    for name in ("before", "after", "mended"):
        lit_test.save(out / f"{name}.txt", getattr(culprit, name, ""))
    lit_test.save(out / "report.md", text)
    return text


def blame(args: argparse.Namespace) -> int:
    if args.file.resolve() == (args.out / "test.ll").resolve():
        raise Failure(f"the results would replace {args.file}: give another --out")
    tools = options.find_tools(args)
    others = [options.find(args.reference)] if args.reference else [tools.llc, STOCK]
    read = source.load(args, tools)
    found = triage.examine(read, tools)
    if not found.fault or not found.first_seen:
        return without_fault(read, found.runs)
    fault, symptom = found.fault, report.symptom(found.first_seen)
    reference = find_reference(fault, others)
    if not reference and needs_type_aliasing(fault):
        print(f"{report.ALIASING}\n\n{symptom}")
        return PROGRAM
    print(f"The compiler is at fault.\n\n{symptom}\n", flush=True)

    say("Looking for the pass")
    if args.reference and not reference:
        say(f"{args.reference} is not right on this program, so it cannot take over")
    culprit = locate(fault, reference)
    print(f"{report.on_pass(culprit)}\n", flush=True)
    args.out.mkdir(parents=True, exist_ok=True)
    text = save(args.out, fault, culprit, reference)

    was_interrupted = False
    if not args.no_shrink:
        reduction = Reduction(fault, tools.reducer, tools.opt, reference)
        was_interrupted = lit_test.shrink(
            reduction, args.out / "test.ll", args.time_limit
        )
        if not was_interrupted:
            culprit = on_test(culprit, reduction.best, reference)
        text = save(args.out, reduction.best, culprit, reference)
    print(text, end="", flush=True)
    say(f"The test is {args.out / 'test.ll'}, and the report {args.out / 'report.md'}")
    return INTERRUPTED if was_interrupted else COMPILER


def main(argv: list[str]) -> None:
    args = parse(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status = blame(args)
    except (Failure, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        status = UNJUDGED
    sys.exit(status)
