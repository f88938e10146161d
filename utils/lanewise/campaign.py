"""Compiles generated programs, and compares every simulated lane with the IR."""

import argparse
import functools
import json
import os
import re
import shutil
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from .build import build
from .campaign_mutate import Mutant, mutation_table, run_mutants
from .campaign_shrink import kind_of, shrink
from .campaign_trial import (
    FAULTS,
    TARGETS,
    VERDICTS,
    Case,
    Mode,
    Result,
    in_parallel,
    known_flags,
    output_of,
    simulate,
    table,
    target_of,
)
from .common import Failure, say

DEFAULT_MODES = "O2,O0,gisel,gisel+O0,kill,pressure"
FAILURES_LISTED = 10


def find_program(name: str | None, own: str = "") -> str:
    """The program that the user names, or else the project's own, up to date."""
    if name is None:
        return str(build(own) / own)
    path = shutil.which(name)
    if not path:
        raise Failure(f"cannot find the program '{name}'")
    return os.path.abspath(path)


class Campaign:
    """The cases and tools that a command line names."""

    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args = args
        self.scratch = scratch
        targets = args.targets.split(",")
        for target in targets:
            if target not in TARGETS:
                raise Failure(f"unknown target '{target}': use {', '.join(TARGETS)}")
        self.cases = [
            Case(Mode(mode), seed, target_of(seed, targets))
            for mode in dict.fromkeys(args.modes.split(","))
            for seed in range(args.seed, args.seed + args.count)
        ]
        self.wavesim = find_program(args.wavesim, "llvm-wavesim")

    def compilers(self) -> dict[str, str]:
        """The path of each compiler, by the name that the tables give it."""
        return {
            name: find_program(None if name == "ours" else name, "llc")
            for name in self.args.llc or ["ours"]
        }

    def write_program(self, case: Case, *flags: str) -> Path:
        if self.args.blocks:
            flags = (f"-gen-blocks={self.args.blocks}", *flags)
        return case.write_program(self.wavesim, self.scratch, *flags)

    def keep(self, name: str, text: str) -> Path:
        self.args.out.mkdir(parents=True, exist_ok=True)
        path = Path(self.args.out, name)
        path.write_text(text)
        return path


@dataclass(frozen=True)
class Record:
    llc: str
    case: Case
    result: Result
    # For a failure, the verdict on stock LLVM's code for the same case.
    stock: str | None = None

    @property
    def is_acceptable(self) -> bool:
        # Only a register budget is a reason to refuse a generated program.
        if self.result.verdict == "refused":
            return "pressure" in self.case.mode.words
        return self.result.verdict == "right"


def group(records: list[Record]) -> dict[tuple[str, str], list[Result]]:
    groups: dict[tuple[str, str], list[Result]] = {}
    for record in records:
        groups.setdefault((record.case.mode.name, record.llc), []).append(record.result)
    return groups


def verdict_table(records: list[Record]) -> str:
    rows = []
    for key, results in group(records).items():
        counts = Counter(result.verdict for result in results)
        rows.append([*key, *(counts[verdict] for verdict in VERDICTS)])
    return table(["mode", "llc", *VERDICTS], rows)


def cost_table(records: list[Record]) -> str:
    """What the code costs, against the first compiler's, and what judging costs."""
    rows = []
    first: dict[str, list[Result]] = {}
    for (mode, llc), results in group(records).items():
        ratios = [
            ours.instructions / theirs.instructions
            for ours, theirs in zip(results, first.setdefault(mode, results))
            if ours.verdict == theirs.verdict == "right"
        ]
        compiled = [result for result in results if result.llc_seconds]
        if not compiled:
            continue
        simulating = sum(result.simulation_seconds for result in compiled)
        rows.append(
            [
                mode,
                llc,
                f"{statistics.mean(r.spills_vgprs for r in compiled):.0%}",
                f"{statistics.mean(r.spills_sgprs for r in compiled):.0%}",
                f"{statistics.geometric_mean(ratios):.3f}" if ratios else "-",
                f"{simulating / sum(result.llc_seconds for result in compiled):.2f}",
            ]
        )
    header = ["spill VGPRs", "spill SGPRs", "instructions run", "simulation / llc"]
    return table(["mode", "llc", *header], rows)


def to_json(record: Record) -> str:
    case, fields = record.case, asdict(record.result)
    del fields["report"]
    where = {"mode": case.mode.name, "target": case.target, "seed": case.seed}
    return json.dumps({"llc": record.llc, **where, **fields, "stock": record.stock})


def file_name(llc: str, case: Case) -> str:
    return re.sub(r"[^\w.+-]+", "_", llc).strip("_.") + f"-{case.name}"


def one_of_each_kind_first(failures: list[Record]) -> list[Record]:
    seen: Counter[tuple[str, str, str]] = Counter()

    def rank(record: Record) -> int:
        key = (record.llc, record.case.mode.name, kind_of(record.result))
        seen[key] += 1
        return seen[key]

    return sorted(failures, key=rank)


def list_failures(title: str, failures: list[Record]) -> None:
    if failures:
        print(f"\n{title}: {len(failures)}")
    for record in failures[:FAILURES_LISTED]:
        case, result = record.case, record.result
        print(
            f"--llc {record.llc} --modes {case.mode.name} --targets {case.target} "
            f"--seed {case.seed} --count 1\n  {result.verdict}: {result.cause[:200]}",
            flush=True,
        )


def run_campaign(campaign: Campaign) -> None:
    """Count the verdicts for each mode and compiler (the default command)."""
    args, compilers = campaign.args, campaign.compilers()
    reducer = find_program(args.llvm_reduce, "llvm-reduce") if args.shrink else ""
    stock = find_program(args.stock)
    stock_flags = known_flags(stock, args.llc_arg)

    def run_case(case: Case) -> list[Record]:
        program = campaign.write_program(case)

        @functools.cache
        def run(llc: str) -> Result:
            is_peer = llc in compilers.values()
            flags = args.llc_arg if is_peer else stock_flags
            return case.trial(campaign.wavesim, llc, flags).run(program)

        records = [Record(name, case, run(llc)) for name, llc in compilers.items()]
        records = [
            r if r.is_acceptable else replace(r, stock=run(stock).verdict)
            for r in records
        ]
        program.unlink()
        return records

    def shrink_failure(record: Record) -> Path:
        trial = record.case.trial(campaign.wavesim, compilers[record.llc], args.llc_arg)
        test = shrink(trial, programs[record.case], reducer)
        return campaign.keep(f"{file_name(record.llc, record.case)}.ll", test)

    records = [r for rs in in_parallel(run_case, campaign.cases, args.jobs) for r in rs]
    print(verdict_table(records))
    if args.costs:
        print("\n" + cost_table(records))
    if args.json:
        args.json.write_text("".join(to_json(record) + "\n" for record in records))

    failures = one_of_each_kind_first([r for r in records if not r.is_acceptable])
    if not failures:
        return
    regressions = [r for r in failures if r.stock == "right"]
    inherited = [r for r in failures if r.stock != "right"]
    list_failures(f"Right on stock ({args.stock})", regressions)
    list_failures(f"Not right on stock ({args.stock}) either", inherited)
    failures = regressions + inherited
    chosen = [r for r in failures if r.result.verdict in FAULTS][: args.shrink]
    programs = {r.case: campaign.write_program(r.case) for r in chosen}
    for path in in_parallel(shrink_failure, chosen, args.jobs):
        say(f"Wrote {path}")
    raise Failure(f"{len(failures)} of {len(records)} programs are not right")


def run_mutations(campaign: Campaign) -> None:
    """Break right code in one place, and count how often that is caught."""
    args, compilers = campaign.args, campaign.compilers()

    def run_case(case: Case) -> list[Mutant]:
        program = campaign.write_program(case)
        mutants = []
        for name, llc in compilers.items():
            trial = case.trial(campaign.wavesim, llc, args.llc_arg)
            for mutant in run_mutants(trial, program):
                mutants.append(mutant)
                if args.keep_survivors and mutant.fate != "caught":
                    stem = file_name(name, case)
                    campaign.keep(f"{stem}.ll", program.read_text())
                    note = f"; {mutant.mutation}: {mutant.fate}\n"
                    campaign.keep(f"{stem}-line{mutant.line}.s", mutant.assembly + note)
        return mutants

    batches = in_parallel(run_case, campaign.cases, args.jobs)
    print(mutation_table(mutant for batch in batches for mutant in batch))


def run_lli_check(campaign: Campaign) -> None:
    """Compare the reference with lli, on programs that both can run."""
    lli = find_program(campaign.args.lli)

    def run_case(case: Case) -> Result:
        portable = ["-gen-kind=portable", "-gen-kill=false", "-gen-cross-lane=false"]
        program = campaign.write_program(case, *portable)
        program.write_text(output_of(lli, program) + program.read_text())
        return simulate(
            campaign.wavesim, "-reference-only", "-function=generated", program
        )

    results = list(in_parallel(run_case, campaign.cases, campaign.args.jobs))
    for case, result in zip(campaign.cases, results):
        if result.verdict != "right":
            print(f"--modes {case.mode.name} --seed {case.seed}: {result.cause}")
    agreed = sum(result.verdict == "right" for result in results)
    print(f"The reference agrees with lli on {agreed} of {len(results)} programs.")
    if agreed != len(results):
        raise Failure("the reference and lli disagree")


def at_least(low: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        if int(text) < low:
            raise argparse.ArgumentTypeError(f"must be at least {low}")
        return int(text)

    return integer


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="utils/run campaign", description=__doc__, allow_abbrev=False
    )
    add = parser.add_argument
    add(
        "command",
        nargs="?",
        default="run",
        choices=COMMANDS,
        help=" ".join(f"{name}: {work.__doc__}" for name, work in COMMANDS.items()),
    )
    add("--llc", action="append", help="a compiler, or 'ours'; repeat to compare")
    add(
        "--llc-arg",
        action="append",
        default=[],
        metavar="ARG",
        help="one more flag for llc, as in --llc-arg=-verify-machineinstrs",
    )
    add("--modes", default=DEFAULT_MODES, help="default: %(default)s")
    add("--targets", default=",".join(TARGETS), help="default: %(default)s")
    add("--count", type=at_least(1), default=100, help="programs per mode (100)")
    add("--seed", type=at_least(0), default=0, help="the first program's seed (0)")
    add("--blocks", type=at_least(1), help="the most blocks in a program's graph")
    add("--jobs", type=at_least(1), default=len(os.sched_getaffinity(0)))
    add("--costs", action="store_true", help="also tabulate spills, work and time")
    add("--json", type=Path, metavar="FILE", help="write a line for each verdict")
    add(
        "--shrink",
        type=at_least(0),
        default=0,
        metavar="N",
        help="shrink up to N failures to lit tests",
    )
    add("--keep-survivors", action="store_true", help="save mutants that survive")
    add(
        "--out",
        type=Path,
        default=Path("campaign-results"),
        metavar="DIR",
        help="where tests and survivors go (%(default)s)",
    )
    add(
        "--stock",
        default="llc-19",
        metavar="PROGRAM",
        help="the compiler that each failing program is tried on (%(default)s)",
    )
    add("--wavesim", metavar="PROGRAM", help="default: the project's")
    add("--llvm-reduce", metavar="PROGRAM", help="default: the project's")
    add("--lli", default="lli-19", metavar="PROGRAM", help="default: %(default)s")
    return parser


COMMANDS = {"run": run_campaign, "mutate": run_mutations, "lli": run_lli_check}


def main(argv: list[str]) -> None:
    args = make_parser().parse_args(argv)
    with tempfile.TemporaryDirectory() as scratch:
        COMMANDS[args.command](Campaign(args, Path(scratch)))
