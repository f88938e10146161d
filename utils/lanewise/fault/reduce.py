"""Makes the program of a fault smaller, with llvm-reduce and a few edits of its own.

A smaller program is accepted only if it fails in the same way on the same launch, and
names undef or poison no more often. A compiler that was right on the program must be
right on it too. If the program has a defined result on many more launches than it
takes to fail, so must the smaller one. A real kernel seldom has.

`best` is such a program at every moment, so the work can be stopped at any time.
"""

import os
import select
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from lanewise.common import Failure
from lanewise.fault import cuts, ir, launch
from lanewise.fault.subject import Fault, Subject, run_on

# Those that leave the signature and the calling convention alone. The first ones take
# the largest steps.
PASSES = (
    "simplify-conditionals-true",
    "simplify-conditionals-false",
    "unreachable-basic-blocks",
    "basic-blocks",
    "simplify-cfg",
    "instructions",
    "operands-zero",
    "instructions",
    "simplify-instructions",
    "functions",
    "global-variables",
)
CLEANUPS = ("function(adce)", "cgscc(inline),globaldce", "function(simplifycfg)")
CHECKED_LAUNCHES = 96
# llvm-reduce runs this for each candidate. Starting Python would take longer than most
# trials do, so it only passes the file's name to us, and our answer back.
ASK = 'printf "%s\\n" "$2" > "$0" && read -r status < "$1" && exit "$status"'


class OutOfTime(Exception):
    pass


def is_defined(subject: Subject, program: str) -> bool:
    flags = ("-reference-only", "-require-defined", f"-launches={CHECKED_LAUNCHES}")
    made_up = replace(subject, launch=(), selection=())
    return made_up.simulate(program, *flags).verdict == "right"


class Reduction:
    def __init__(
        self,
        fault: Fault,
        reducer: str,
        opt: str | None = None,
        reference: str | None = None,
        on_trial: Callable[["Reduction", bool], None] = lambda *_: None,
    ) -> None:
        self.best = fault
        self.reducer, self.opt, self.reference = reducer, opt, reference
        self.on_trial = on_trial
        self.undefs = ir.count_undefs(fault.program)
        self.stays_defined = not fault.subject.is_users_launch and is_defined(
            fault.subject, fault.program
        )
        self.rejected: set[int] = set()
        self.trials = 0
        self.deadline = float("inf")

    def check(self, subject: Subject, program: str) -> Fault | None:
        if ir.count_undefs(program) > self.undefs:
            return None
        result = subject.run(program)
        if not self.best.is_like(result):
            return None
        if self.reference:
            if subject.with_compiler(self.reference).run(program).verdict != "right":
                return None
        if self.stays_defined and not is_defined(subject, program):
            return None
        return Fault(subject, program, result)

    def offer(self, program: str, subject: Subject | None = None) -> bool:
        """Take this as the best so far, if it is acceptable."""
        subject = subject or self.best.subject
        if (subject, program) == (self.best.subject, self.best.program):
            return True
        if time.monotonic() > self.deadline:
            raise OutOfTime
        key = hash((subject, ir.without_noise(program)))
        if key in self.rejected:
            return False
        self.trials += 1
        if accepted := self.check(subject, program):
            self.best = accepted
        else:
            self.rejected.add(key)
        self.on_trial(self, bool(accepted))
        return bool(accepted)

    def run_reducer(self, passes: Sequence[str]) -> None:
        with tempfile.TemporaryDirectory() as name:
            program, log, asks, answers = (
                Path(name, file) for file in ("a.ll", "log", "asks", "answers")
            )
            program.write_text(self.best.program, "utf-8")
            os.mkfifo(asks)
            os.mkfifo(answers)
            command = [
                self.reducer,
                "--test=/bin/sh",
                *(f"--test-arg={word}" for word in ("-c", ASK, asks, answers)),
                f"--delta-passes={','.join(passes)}",
                "--max-pass-iterations=1",
                "--in-place",
                str(program),
            ]
            with (
                open(asks, "r+b", buffering=0) as asked,
                open(answers, "r+b", buffering=0) as answer,
                log.open("w") as output,
            ):
                child = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    env={**os.environ, "TMPDIR": name},
                    start_new_session=True,
                )
                try:
                    while child.poll() is None:
                        if select.select([asked], [], [], 0.05)[0]:
                            path = Path(os.fsdecode(asked.readline()[:-1]))
                            accepted = self.offer(path.read_text("utf-8"))
                            answer.write(b"0\n" if accepted else b"1\n")
                finally:
                    if child.poll() is None:
                        os.killpg(child.pid, 9)
                        child.wait()
            # If it crashes, or the fault needs the very order of the text, what has
            # been found so far stands.
            text = log.read_text(errors="replace")
            if child.returncode > 0 and "isn't interesting" not in text:
                raise Failure(f"{self.reducer} has failed\n{text[-2000:].rstrip()}")

    def offer_cleaned(self, program: str, passes: str) -> bool:
        """Offer what opt makes of a program, if that is smaller."""
        if not self.opt:
            return False
        done = run_on(program, self.opt, "-S", f"-passes={passes}")
        is_smaller = self.size(done.stdout) < self.size(self.best.program)
        return not done.status and is_smaller and self.offer(done.stdout)

    def cut_values(self) -> None:
        """Go backwards, since the later a value is, the more goes with it."""
        name, done = self.best.subject.function, 0
        while self.opt and (function := ir.function(self.best.program, name)):
            values = cuts.values(function)
            if done >= len(values):
                return
            programs = cuts.without_value(self.best.program, function, values[~done])
            if not any(self.offer_cleaned(text, CLEANUPS[0]) for text in programs):
                done += 1

    def drop_attributes(self, words: list[str]) -> None:
        if words and not self.offer(ir.without_attributes(self.best.program, words)):
            if len(words) > 1:
                self.drop_attributes(words[: len(words) // 2])
                self.drop_attributes(words[len(words) // 2 :])

    def offer_launch(self, lines: launch.Launch) -> bool:
        """Only a made-up launch may be changed."""
        subject = self.best.subject
        if subject.is_users_launch or not lines:
            return False
        return self.offer(self.best.program, replace(subject, launch=lines))

    def narrow_group(self, *sizes: int) -> None:
        lines = self.best.subject.launch
        for size in sizes:
            if size < launch.group_size(lines):
                if self.offer_launch(launch.with_setting(lines, f"group {size}")):
                    return

    def drop_inputs(self) -> None:
        """Keep the fewest lanes and lines that show the fault."""
        self.narrow_group(1, 2, 4, 8, 16, 32)
        for index in reversed(range(len(self.best.subject.launch))):
            lines = self.best.subject.launch
            self.offer_launch(lines[:index] + lines[index + 1 :])

    @staticmethod
    def size(program: str) -> tuple[int, int]:
        text = ir.without_noise(program)
        return text.count("\n"), text.count("%")

    def run(self, seconds: float | None = None) -> bool:
        """Returns whether it came to the end in time."""
        if seconds is not None:
            self.deadline = time.monotonic() + seconds
        try:
            self.offer(ir.without_metadata(self.best.program))
            size = None
            while size is None or self.size(self.best.program) < size:
                size = self.size(self.best.program)
                # A global variable cannot go while the launch names it.
                lines = self.best.subject.launch
                self.offer_launch(tuple(x for x in lines if "BUFFER: @" not in x))
                for passes in CLEANUPS:
                    self.offer_cleaned(self.best.program, passes)
                self.narrow_group(8, 64)  # Each trial is quicker with fewer lanes.
                self.cut_values()
                self.narrow_group(8, 64)
                self.run_reducer(PASSES)
            self.offer(ir.without_noise(self.best.program))
            self.drop_attributes(ir.attributes(self.best.program))
            self.drop_inputs()
        except OutOfTime:
            return False
        return True
