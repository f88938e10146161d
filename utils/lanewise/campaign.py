"""Compiles generated and real code, and compares every simulated lane with the IR."""

import argparse
import functools
import itertools
import json
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from . import campaign_known, campaign_lli, campaign_real
from .build import build
from .campaign_mutate import (
    COLOUR,
    OF_PROGRAMS,
    OF_SHADERS,
    Mutant,
    mutation_table,
    run_mutants,
)
from .campaign_real import Judged, RealFile
from .campaign_report import (
    FAILURES_LISTED,
    Record,
    cost_table,
    fields_of,
    list_failures,
    one_of_each_kind_first,
    to_json,
    verdict_table,
)
from .campaign_shrink import shrink
from .campaign_trial import (
    FAULTS,
    TARGETS,
    Case,
    Mode,
    Result,
    Trial,
    known_flags,
    target_of,
)
from .common import Failure, parallel, say

DEFAULT_MODES = "O2,O0,gisel,gisel+O0,kill,pressure,tight"
DEFAULT_COUNT = 100


def find_program(name: str | None, own: str = "") -> str:
    """The program that the user names, or else the project's own, up to date."""
    if name is None:
        return str(build(own) / own)
    path = shutil.which(name)
    if not path:
        raise Failure(f"cannot find the program '{name}'")
    return os.path.abspath(path)


def words(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, text.split(","))))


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
            Case(mode, seed, target_of(seed, mode.usable(targets)))
            for mode in map(Mode, words(args.modes))
            for seed in range(args.seed, args.seed + args.count)
        ]
        self.wavesim = find_program(args.wavesim, "llvm-wavesim")
        needs_opt = any(case.needs_opt for case in self.cases)
        self.opt = find_program(args.opt, "opt") if needs_opt else None
        self.files = campaign_real.choose_files(
            words(args.sets), words(args.chips), args.sample, args.seed
        )
        self.known = campaign_known.read(args.known) if args.known else {}

    def trial(self, case: Case, llc: str, flags: Sequence[str]) -> Trial:
        return case.trial(self.wavesim, llc, flags, self.opt)

    def is_known(self, llc: str, name: str) -> bool:
        """The list is about the first compiler."""
        return llc == (self.args.llc or ["ours"])[0] and name in self.known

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


def file_name(llc: str, case: Case | RealFile) -> str:
    return re.sub(r"[^\w.+-]+", "_", llc).strip("_.") + f"-{case.name}"


def run_generated(campaign: Campaign, log: list[str]) -> list[str]:
    """Returns what is amiss, and appends the lines of --json to `log`."""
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
            return campaign.trial(case, llc, flags).run(program)

        records = [Record(name, case, run(llc)) for name, llc in compilers.items()]
        records = [
            r if r.is_acceptable else replace(r, stock=run(stock).verdict)
            for r in records
        ]
        program.unlink()
        return records

    def shrink_failure(record: Record) -> Path:
        trial = campaign.trial(record.case, compilers[record.llc], args.llc_arg)
        test = shrink(trial, programs[record.case], reducer)
        return campaign.keep(f"{file_name(record.llc, record.case)}.ll", test)

    records = list(
        itertools.chain(
            *parallel("Judging programs", run_case, campaign.cases, args.jobs)
        )
    )
    print(verdict_table(records))
    if args.costs:
        print("\n" + cost_table(records))
    log += map(to_json, records)

    listed = [r for r in records if campaign.is_known(r.llc, r.case.name)]
    failed = {record.case.name: not record.is_acceptable for record in listed}
    complaints = campaign_known.report(campaign.known, failed)
    failures = one_of_each_kind_first(
        [r for r in records if not r.is_acceptable and r not in listed]
    )
    if not failures:
        return complaints
    regressions = [r for r in failures if r.stock == "right"]
    inherited = [r for r in failures if r.stock != "right"]
    list_failures(f"Right on stock ({args.stock})", regressions)
    list_failures(f"Not right on stock ({args.stock}) either", inherited)
    failures = regressions + inherited
    chosen = [r for r in failures if r.result.verdict in FAULTS][: args.shrink]
    programs = {r.case: campaign.write_program(r.case) for r in chosen}
    for path in parallel("Shrinking", shrink_failure, chosen, args.jobs):
        say(f"Wrote {path}")
    return [f"{len(failures)} of {len(records)} programs are not right", *complaints]


def run_real(campaign: Campaign, log: list[str]) -> list[str]:
    """Returns what is amiss, and appends the lines of --json to `log`."""
    args, compilers = campaign.args, campaign.compilers()

    def run_file(job: tuple[RealFile, str]) -> list[Judged]:
        file, llc = job
        trial = file.trial(campaign.wavesim, compilers[llc], args.llc_arg, args.seed)
        results = campaign_real.judge_file(trial, file.path)
        objects = campaign_real.judge_objects(trial, file.path) if args.objects else {}
        return [Judged(llc, file, *r, objects.get(r[0], {})) for r in results.items()]

    jobs = [(file, llc) for file in campaign.files for llc in compilers]
    verdicts = list(
        itertools.chain(*parallel("Judging real code", run_file, jobs, args.jobs))
    )
    print(campaign_real.real_table(verdicts))
    for judged in verdicts:
        where = {"set": judged.file.set_name, "chip": judged.file.chip}
        where |= {"file": judged.file.path.stem, "function": judged.function}
        log.append(json.dumps({"llc": judged.llc, **where, **fields_of(judged.result)}))

    listed = [j for j in verdicts if campaign.is_known(j.llc, j.name)]
    failed = {judged.name: judged.failed for judged in listed}
    complaints = campaign_known.report(campaign.known, failed)
    failures = [j for j in verdicts if j.failed and j not in listed]
    unjudged = [j for j in verdicts if j.result.verdict == "unjudged"]
    for title, chosen in ("Not right", failures), ("Unjudged", unjudged):
        if chosen:
            print(f"\n{title}: {len(chosen)}")
        for j in chosen[:FAILURES_LISTED]:
            print(f"{j.name} with {j.llc}, in {os.path.relpath(j.file.path)}")
            print(f"  {j.result.verdict}: {j.result.cause[:200]}")
    if failures:
        complaints.append(f"{len(failures)} of {len(verdicts)} real ones are not right")
    if args.objects:
        complaints += campaign_real.compare_objects(verdicts)
    return complaints + campaign_real.shortfalls(verdicts, bool(args.sample))


def run_campaign(campaign: Campaign) -> None:
    """Count the verdicts for each mode or set, and compiler (the default command)."""
    log: list[str] = []
    complaints = run_generated(campaign, log) if campaign.cases else []
    if campaign.cases and campaign.files:
        print()
    complaints += run_real(campaign, log) if campaign.files else []
    if campaign.args.json:
        campaign.args.json.write_text("".join(line + "\n" for line in log))
    if complaints:
        raise Failure("\n".join(complaints))


def run_mutations(campaign: Campaign) -> None:
    """Break right code in one place, and count how often that is caught."""
    args, compilers = campaign.args, campaign.compilers()

    def run_case(case: Case | RealFile) -> list[Mutant]:
        is_real = isinstance(case, RealFile)
        program = (
            case.path if isinstance(case, RealFile) else campaign.write_program(case)
        )
        mutants = []
        for name, llc in compilers.items():
            if isinstance(case, RealFile):
                trial = case.trial(campaign.wavesim, llc, args.llc_arg, args.seed)
            else:
                trial = campaign.trial(case, llc, args.llc_arg)
            for mutant in run_mutants(
                trial, program, OF_SHADERS if is_real else OF_PROGRAMS
            ):
                mutants.append(mutant)
                if args.keep_survivors and mutant.fate != "caught":
                    stem = file_name(name, case)
                    campaign.keep(f"{stem}.ll", program.read_text())
                    note = f"; {mutant.mutation}: {mutant.fate}\n"
                    campaign.keep(f"{stem}-line{mutant.line}.s", mutant.assembly + note)
        return mutants

    if campaign.cases:
        batches = parallel("Mutating programs", run_case, campaign.cases, args.jobs)
        print(mutation_table(itertools.chain(*batches), OF_PROGRAMS))
    if campaign.files:
        batches = parallel("Mutating shaders", run_case, campaign.files, args.jobs)
        print(mutation_table(itertools.chain(*batches), OF_SHADERS))
        # A shader that kills every lane has an export that never runs.
        excused = "caught", "never runs"
        if blind := [
            file.name
            for file, mutants in zip(campaign.files, batches)
            if any(m.mutation == COLOUR and m.fate not in excused for m in mutants)
        ]:
            raise Failure(f"an overwritten colour went unseen in: {' '.join(blind)}")


def run_lli_check(campaign: Campaign) -> None:
    """Compare the reference with lli, on programs that both can run."""
    lli = find_program(campaign.args.lli)
    paths = parallel(
        "Generating programs",
        lambda case: campaign.write_program(case, *campaign_lli.PORTABLE),
        campaign.cases,
        campaign.args.jobs,
    )
    programs = dict(zip(campaign.cases, paths))
    campaign_lli.compare(programs, campaign.wavesim, lli, campaign.args.jobs)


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
    add("--modes", help=f"of generated programs (default: {DEFAULT_MODES})")
    add("--targets", help=f"default: {','.join(TARGETS)}")
    add("--count", type=at_least(1), help=f"programs per mode ({DEFAULT_COUNT})")
    add("--seed", type=at_least(0), default=0, help="the first program's seed (0)")
    add("--blocks", type=at_least(1), help="the most blocks in a program's graph")
    add(
        "--sets",
        help=f"of real code (default: {','.join(campaign_real.SETS)}, "
        "unless an option chooses generated programs)",
    )
    add("--chips", default="", help="for the sets (default: each set's own)")
    add("--sample", type=at_least(1), metavar="N", help="N files of each set and chip")
    add("--objects", action="store_true", help="also judge the sets' object files")
    add(
        "--known",
        type=Path,
        metavar="FILE",
        help="the first compiler's known failures (for ours: utils/known-failures.txt)",
    )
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
    add("--opt", metavar="PROGRAM", help="default: the project's")
    add("--llvm-reduce", metavar="PROGRAM", help="default: the project's")
    add("--lli", default="lli-19", metavar="PROGRAM", help="default: %(default)s")
    return parser


COMMANDS = {"run": run_campaign, "mutate": run_mutations, "lli": run_lli_check}


def parse(argv: list[str]) -> argparse.Namespace:
    """Options that choose generated programs leave out the sets, and the reverse."""
    parser = make_parser()
    args = parser.parse_args(argv)
    generated = args.modes or args.targets or args.count or args.blocks
    real = args.sets or args.chips or args.sample or args.objects
    if not generated and not real:
        generated, real = True, args.command == "run"
    sets = ",".join(campaign_real.SETS)
    modes = DEFAULT_MODES
    if args.command != "run":
        sets, modes = "shaders", modes.removesuffix(",tight")
    if real and (
        args.command == "lli"
        or args.command == "mutate"
        and args.sets not in (None, sets)
    ):
        parser.error(f"'{args.command}' does not take these sets")
    args.modes = (args.modes or modes) if generated else ""
    args.sets = (args.sets or sets) if real else ""
    args.targets = args.targets or ",".join(TARGETS)
    args.count = args.count or DEFAULT_COUNT
    # With --blocks, a name stands for another program.
    if not (args.known or args.blocks) and (args.llc or ["ours"])[0] == "ours":
        args.known = campaign_known.FILE
    return args


def main(argv: list[str]) -> None:
    args = parse(argv)
    with tempfile.TemporaryDirectory() as scratch:
        COMMANDS[args.command](Campaign(args, Path(scratch)))
