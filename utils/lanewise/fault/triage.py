"""Decides who is at fault: the compiler, the program, or nobody that can be shown.

The compiler is at fault only on a launch on which the IR is defined. The program is at
fault if it is undefined on the user's launch. Made-up inputs may be ones that it never
gets, so they convict it only if nine in ten do, and not by leaving their buffers.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lanewise.campaign_trial import Result
from lanewise.common import Failure, say
from lanewise.fault import ir
from lanewise.fault.options import Tools
from lanewise.fault.source import Source
from lanewise.fault.subject import (
    STATED_RESULT_DIFFERS,
    Fault,
    Subject,
    failure_of,
    is_fault,
    run_on,
)
from lanewise.processes import Finished

UNDEFINED = re.compile(r"(?:undefined behavior: |no single right result: data race).*")
# Not all of them: a launch with one lane has no race.
ODDS = 9


@dataclass(frozen=True)
class Run:
    """The verdict on one function, on the user's launch or on made-up ones."""

    subject: Subject
    result: Result
    against_optimized: bool = False

    def count(self, name: str) -> int:
        found = re.search(rf"^verdict: .*? {name}=(\d+)", self.result.report, re.M)
        return int(found[1]) if found else 0

    @property
    def undefined(self) -> str:
        found = UNDEFINED.search(self.result.report)
        return found[0] if found and not self.against_optimized else ""

    @property
    def convicts_program(self) -> bool:
        if self.subject.launch:
            return bool(self.undefined) or STATED_RESULT_DIFFERS in self.result.report
        return (
            bool(self.undefined)
            and "outside every buffer" not in self.undefined
            and self.count("skipped") > ODDS * self.count("launches")
        )


@dataclass
class Triage:
    fault: Fault | None = None
    # The fault as the user's own program and launch show it.
    first_seen: Result | None = None
    runs: list[Run] = field(default_factory=list)


def is_judged(runs: list[Run], name: str) -> bool:
    """Made-up launches do not stand in for one that the user has stated."""
    own = [run for run in runs if run.subject.function == name]
    stated = [run for run in own if run.subject.launch]
    return any(run.result.verdict == "right" for run in stated or own)


def subjects(source: Source, name: str) -> Iterator[Subject]:
    subject = replace(source.subject, function=name)
    if stated := source.launches[name]:
        yield replace(subject, launch=stated, is_users_launch=True)
    if source.makes_up_launches:
        yield subject


def compile_in_stages(subject: Subject, program: str) -> tuple[str | None, Finished]:
    """What opt makes of the program, if it runs, and the code."""
    if not subject.opt:
        return None, subject.run_llc(program)
    done = subject.run_opt(program)
    return (None, done) if done.status else (done.stdout, subject.run_llc(done.stdout))


def focus(fault: Fault, tools: Tools) -> Fault:
    """Leave out what the fault does not need: launches, functions, lines and opt."""
    name, unpinned = fault.subject.function, fault.subject
    fault = fault.narrowed(fault.subject, ir.isolate(fault.program, name)).pinned()
    if "!dbg" in fault.program:
        stripped = run_on(fault.program, tools.opt, "-S", "-strip-debug").stdout
        fault = fault.narrowed(fault.subject, stripped)
    if fault.subject.opt and (optimized := fault.subject.run_opt(fault.program).stdout):
        subject = replace(fault.subject, opt=None)
        result = subject.run(optimized)
        if not is_fault(result) and not unpinned.launch:
            # The launch may name a variable that opt has removed.
            subject = replace(unpinned, opt=None)
            result = subject.run(optimized)
        # If only another opt helps, then no llc can be asked to compile this IR.
        needs_other_opt = (
            is_fault(subject.with_compiler(tools.llc).run(optimized))
            and fault.subject.with_compiler(tools.llc).run(fault.program).verdict
            == "right"
        )
        if is_fault(result) and not needs_other_opt:
            return Fault(subject, optimized, result).pinned()
    return fault


def seek_races(subject: Subject, program: str, code: Finished) -> Run:
    """As a rule, llvm-wavesim lets the bits of a race have any value, and goes on."""
    flags = (*subject.simulator_flags, "-refuse-races")
    strict = replace(subject, simulator_flags=flags, selection=("-launches=24",))
    return Run(subject, strict.judge(program, code))


def examine(source: Source, tools: Tools) -> Triage:
    """Judge one function after the other, up to the first fault of the compiler."""
    triage = Triage()
    compiled: dict[str, tuple[str | None, Finished]] = {}
    for name in source.launches:
        say(f"Judging @{name}")
        program = source.program
        if "amdpal" in source.subject.triple:  # Its metadata describes one shader.
            program = ir.isolate(program, name)
        if program not in compiled:
            compiled[program] = compile_in_stages(source.subject, program)
        optimized, code = compiled[program]
        if code.status and failure_of(code).verdict == "refused":
            raise Failure(f"the compiler refuses the program\n{code.stderr.rstrip()}")
        if code.status and "Unknown command line argument" in code.stderr:
            raise Failure(code.stderr.rstrip())

        for subject in subjects(source, name):
            attempts = [(subject, program)]
            if optimized:  # It is quicker to evaluate, so more of it may be reached.
                attempts.append((replace(subject, opt=None), optimized))
            for how, text in attempts:
                run = Run(how, how.judge(text, code), text is optimized)
                if is_fault(run.result):
                    triage.first_seen = run.result
                    triage.fault = focus(Fault(how, text, run.result), tools)
                    return triage
                triage.runs.append(run)
                if run.convicts_program:
                    break
            else:
                if (run := seek_races(subject, program, code)).convicts_program:
                    triage.runs.append(run)
    return triage
