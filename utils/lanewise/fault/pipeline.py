"""The passes of an llc, and how to stop it or start it ahead of any one of them.

The list is asked of the program, with the user's flags, so it fits any build. A state
is IR up to instruction selection, and MIR from there on.
"""

import re
import textwrap
from dataclasses import dataclass
from functools import cached_property

from lanewise.fault import ir
from lanewise.fault.subject import Subject
from lanewise.processes import Finished

EMPTY = "define void @f() {\n  ret void\n}\n"
# These change no code, or run whenever another pass needs them.
UNNAMED = """verify machineverifier loop-simplify lcssa lcssa-verification
    DummyCGSCCPass slotindexes liveintervals livevars livestacks livedebugvars
    virtregmap liveregmatrix unreachable-mbb-elimination""".split()
# From this pass on, only the assembly printer has a say in the code.
LAST = "livedebugvalues"


@dataclass(frozen=True)
class Pass:
    name: str
    instance: int

    def __str__(self) -> str:
        return f"{self.name},{self.instance}" if self.instance else self.name


def arguments_in(done: Finished) -> list[str]:
    found = re.search(r"^Pass Arguments:(.*)", done.stderr, re.M)
    return [word[1:] for word in found[1].split()] if found else []


def as_state(mir: str) -> str:
    if re.search(r"^body: +\|\n +bb\.", mir, re.M):
        return mir
    return textwrap.dedent(mir.partition("\n")[2].partition("\n...\n")[0]) + "\n"


def code_in(state: str) -> str:
    """The functions of a state, without what describes them."""
    if not state.startswith("---"):
        return "".join(f.text for f in ir.functions(state))
    found = re.findall(
        r"^name: +(.*?)\n.*?^body: +\|\n(.*?)^\.\.\.", state, re.M | re.S
    )
    text = "".join(f"{name}:\n{body}" for name, body in found)
    return re.sub(r"^ +$", "", text, flags=re.M)


def in_dialect_of(model: str, state: str) -> str:
    """Spell our MIR for stock LLVM, which has opcodes in place of position flags."""
    if not state.startswith("---"):
        return state
    state = re.sub(r"\binitiator (?=[a-z -]*[A-Z])", "", state)
    state = re.sub(r"\bterminator ([a-z -]*)(S_\w+)", r"\1\2_term", state)
    state = re.sub(r"\bterminator (?=[a-z -]*[A-Z])", "", state)
    # The two need not agree on which intrinsics are convergent.
    call = re.compile(r"G_INTRINSIC\w* (intrinsic\(.*?\))")
    opcodes = {found[1]: found[0] for found in call.finditer(model)}
    state = call.sub(lambda found: opcodes.get(found[1], found[0]), state)
    known = set(re.findall(r"^  (\w+):", model, re.M))
    for info in re.findall(r"^machineFunctionInfo:\n(?:  .*\n)*", state, re.M):
        fields = re.finditer(r"^  (\w+):.*\n(?:   .*\n)*", info, re.M)
        kept = "".join(field[0] for field in fields if field[1] in known)
        state = state.replace(info, f"machineFunctionInfo:\n{kept}")
    return state


def with_undefs_set(state: str) -> str:
    """Give undefined scalars all ones. Right code is right whatever they hold."""
    undefined = r"(%\d+:sreg_(32|64)\w* = )IMPLICIT_DEF$"
    return re.sub(undefined, r"\1S_MOV_B\2 -1", state, flags=re.M)


class Pipeline:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.can_start: dict[int, bool] = {}

    @cached_property
    def listing(self) -> Finished:
        return self.subject.run_llc(EMPTY, "-debug-pass=Arguments", "-print-after-all")

    @cached_property
    def titles(self) -> dict[str, str]:
        banner = r"\*\*\* IR Dump After (.*) \(([-\w]+)\) \*\*\*"
        found = re.findall(banner, self.listing.stderr)
        return {name: title for title, name in found if name not in UNNAMED}

    @cached_property
    def passes(self) -> list[Pass]:
        names = [name for name in arguments_in(self.listing) if name in self.titles]
        names = names[: names.index(LAST) + 1] if LAST in names else names
        return [Pass(name, names[:n].count(name)) for n, name in enumerate(names)]

    def name_of(self, title: str) -> str:
        """The verifier has a title of its own for instruction selection."""
        names = (name for name, known in self.titles.items() if known == title)
        return next(names, "amdgpu-isel" if title == "Instruction Selection" else title)

    def stop_before(self, position: int, program: str, *flags: str) -> Finished:
        stop = f"-stop-before={self.passes[position]}"
        done = self.subject.run_llc(program, stop, *flags)
        return Finished(done.status, as_state(done.stdout), done.stderr, done.seconds)

    def starts_at(self, position: int) -> bool:
        """llc cannot start at a pass that the target has hung on another one."""
        if position not in self.can_start:
            first = self.passes[position]
            flags = (f"-start-before={first}", f"-stop-before={self.passes[-1]}")
            done = self.subject.run_llc(EMPTY, *flags, "-debug-pass=Arguments")
            names = [name for name in arguments_in(done) if name in self.titles]
            wanted = [later.name for later in self.passes[position:-1]]
            self.can_start[position] = names[: len(wanted)] == wanted
        return self.can_start[position]

    def advance(self, first: int, end: int | None, state: str) -> Finished:
        """Run the passes from `first` on: up to `end`, or else down to assembly."""
        last = len(self.passes) - 1 if end is None else end
        start = next((n for n in range(first, last) if self.starts_at(n)), last)
        done = Finished(0, state, "", 0)
        if start > first:
            names = ",".join(step.name for step in self.passes[first:start])
            done = self.subject.run_llc(state, f"-run-pass={names}")
        if done.status or start == end:
            return done
        begin = f"-start-before={self.passes[start]}"
        if end is None:
            return self.subject.run_llc(done.stdout, begin)
        return self.stop_before(end, done.stdout, begin)
