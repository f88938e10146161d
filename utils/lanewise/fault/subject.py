"""How a program is compiled, and on which launches its code is judged.

Code is always judged against IR that the caller names, whoever compiled it from
whatever. That is what lets two compilers share the work on one program.
"""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from lanewise.campaign_trial import FAULTS, Result, llc_failure, simulate
from lanewise.fault import ir, launch
from lanewise.fault.launch import Launch
from lanewise.fault.options import opt_beside
from lanewise.processes import Finished, execute

# Before it is optimized, a kernel with its libraries is far past the default.
SIZE_LIMIT = "-max-ir-instructions=1000000"
STATED_RESULT_DIFFERS = "the code agrees with the IR: check the stated result"


@contextmanager
def as_file(text: str, suffix: str = ".ll") -> Iterator[str]:
    with tempfile.NamedTemporaryFile("w", suffix=suffix, encoding="utf-8") as file:
        file.write(text)
        file.flush()
        yield file.name


def run_on(text: str, *command: str, suffix: str = ".ll") -> Finished:
    """Run one of LLVM's tools on a text."""
    with as_file(text, suffix) as path:
        done = execute(*command, path, "-o", "-")
    # The name of the file would make equal outputs differ.
    stdout, stderr = (
        text.replace(path, "program") for text in (done.stdout, done.stderr)
    )
    return replace(done, stdout=stdout, stderr=stderr)


def kind_of(result: Result) -> str:
    """What two failures share if they count as the same."""
    if result.verdict in ("crash", "rule"):
        return " ".join(
            [result.verdict, *re.findall(r"[A-Za-z]{4,}", result.cause)[:5]]
        )
    # Without these words, a wrong value could shrink to a program that exports badly.
    return " ".join([result.verdict, *re.findall(r"\b(?:fate|events)\b", result.cause)])


def failure_of(done: Finished) -> Result:
    """An illegal instruction has the form of a diagnostic, but is the compiler's."""
    result = llc_failure(done)
    if "Illegal instruction detected" in result.cause:
        result.verdict = "crash"
    result.cause = result.cause.removesuffix(" ***")
    return result


def is_fault(result: Result) -> bool:
    return result.verdict in FAULTS and STATED_RESULT_DIFFERS not in result.report


@dataclass(frozen=True)
class Subject:
    wavesim: str
    llc: str
    triple: str
    target: tuple[str, ...] = ()  # -mcpu and -mattr.
    llc_flags: tuple[str, ...] = ()
    # If set, the program goes through this first. It is still judged as it was before.
    opt: str | None = None
    opt_flags: tuple[str, ...] = ("-O2",)
    simulator_flags: tuple[str, ...] = ()
    function: str = ""
    # Without a launch, llvm-wavesim makes them up, as `selection` asks.
    launch: Launch = ()
    selection: tuple[str, ...] = ()
    is_users_launch: bool = False

    @property
    def machine(self) -> tuple[str, ...]:
        return (f"-mtriple={self.triple}", *self.target)

    def with_compiler(self, llc: str) -> "Subject":
        """The same with another llc, and with the opt that belongs to it."""
        return replace(self, llc=llc, opt=self.opt and (opt_beside(llc) or self.opt))

    def run_opt(self, program: str, *flags: str) -> Finished:
        assert self.opt
        return run_on(program, self.opt, *self.machine, *self.opt_flags, "-S", *flags)

    def run_llc(self, text: str, *flags: str) -> Finished:
        """Compile IR or MIR."""
        command = (self.llc, *self.machine, *self.llc_flags, *flags)
        return run_on(text, *command, suffix=".mir" if text[:3] == "---" else ".ll")

    def compile(self, program: str) -> Finished:
        if not self.opt:
            return self.run_llc(program)
        done = self.run_opt(program)
        return done if done.status else self.run_llc(done.stdout)

    def simulate(self, program: str, *flags: str) -> Result:
        flags = (*self.machine, SIZE_LIMIT, *self.simulator_flags, *flags)
        if self.function:
            flags += (f"-function={self.function}",)
        with as_file(program) as path, as_file("\n".join(self.launch)) as stated:
            which = (f"-launch-file={stated}",) if self.launch else self.selection
            result = simulate(self.wavesim, *flags, *which, path)

        def explain(text: str) -> str:
            """Speak of what the user has written, and not of our files."""
            line = rf"'{re.escape(stated)}': line (\d+)"
            text = re.sub(
                line, lambda m: f"in '{self.launch[int(m[1]) - 1][:60]}'", text
            )
            return text.replace(path, "the program").replace(stated, "the launch")

        return replace(
            result, cause=explain(result.cause), report=explain(result.report)
        )

    def judge(self, program: str, code: Finished) -> Result:
        if code.status:
            return failure_of(code)
        with as_file(code.stdout, ".s") as path:
            # The simulator asks the compiler which SGPRs a function saves.
            return self.simulate(program, f"-asm={path}", f"-llc={self.llc}")

    def run(self, program: str) -> Result:
        return self.judge(program, self.compile(program))


@dataclass(frozen=True)
class Fault:
    """A program, a way to compile and launch it, and how that fails."""

    subject: Subject
    program: str
    result: Result

    def is_like(self, result: Result) -> bool:
        return is_fault(result) and kind_of(result) == kind_of(self.result)

    def narrowed(self, subject: Subject, program: str | None = None) -> "Fault":
        """The same fault with another subject or program, if it shows there too."""
        program = program or self.program
        if (subject, program) == (self.subject, self.program):
            return self
        result = subject.run(program)
        return Fault(subject, program, result) if self.is_like(result) else self

    def pinned(self) -> "Fault":
        """The fault on the one launch, or the one work-group, that has shown it."""
        subject, report = self.subject, self.result.report
        if subject.launch:
            group = re.search(r"stated launch, work-group (\d+ \d+ \d+)", report)
            inputs = launch.without_results(subject.launch)
            fault = self.narrowed(replace(subject, launch=inputs))
            if not group:
                return fault
            only = launch.with_setting(inputs, f"only {group[1]}")
            return fault.narrowed(replace(subject, launch=only))
        function = ir.function(self.program, subject.function)
        if function and (lines := launch.from_report(report, function)):
            fault = self.narrowed(replace(subject, launch=lines))
            if fault is not self:
                return fault
        if number := re.search(r"^  in launch (\d+)", report, re.M):
            return self.narrowed(replace(subject, selection=(f"-launch={number[1]}",)))
        return self
