"""Finds a pass of llc by letting a compiler that is right take over from the suspect.

If the code is right when the other takes over just ahead of a pass, and wrong just
after it, the two runs differ only in whose version of that pass ran. That is not yet
proof: the other's later passes may rely on something that only its own version does.
So a pass is certain only if the suspect, with no other pass exchanged, is right, and
if none of this comes from writing the state out and reading it back.
"""

from dataclasses import replace
from functools import cache

from lanewise.campaign_trial import Result
from lanewise.fault.pipeline import (
    LAST,
    Pipeline,
    code_in,
    in_dialect_of,
    with_undefs_set,
)
from lanewise.fault.search import Culprit, bisect
from lanewise.fault.subject import Fault, is_fault
from lanewise.processes import Finished

# From the first of these on, undefined values have no instruction of their own.
END_OF_SSA = ("detect-dead-lanes", "phi-node-elimination")


class Handover:
    """A position counts the suspect's passes, and a place the other's."""

    def __init__(self, fault: Fault, reference: str) -> None:
        self.fault = fault
        self.suspect = Pipeline(fault.subject)
        self.other = Pipeline(replace(fault.subject, llc=reference))
        self.end = len(self.suspect.passes)
        self.state = cache(lambda n: self.suspect.stop_before(n, fault.program))
        self.verdict = cache(self.hand_over)

    def finish(self, pipeline: Pipeline, first: int, state: Finished) -> Result:
        code = state if state.status else pipeline.advance(first, None, state.stdout)
        return pipeline.subject.judge(self.fault.program, code)

    def place_after(self, position: int) -> int:
        """The other goes on after the last pass that it has in common."""
        done = self.suspect.passes[:position]
        common = [step for step in done if step in self.other.passes]
        place = self.other.passes.index(common[-1]) + 1 if common else 0
        return min(place, len(self.other.passes) - 1)

    def place_before(self, position: int) -> int:
        """The same, but past the passes there that only the other has."""
        step, passes = self.suspect.passes[position], self.other.passes
        return passes.index(step) if step in passes else self.place_after(position)

    def hand_over(self, position: int) -> Result:
        if position == self.end:
            return self.fault.result
        place, state = self.place_after(position), self.state(position)
        result = self.finish(self.other, place, state)
        harder = replace(state, stdout=with_undefs_set(state.stdout))
        if result.verdict == "right" and harder != state:
            if self.fault.is_like(again := self.finish(self.other, place, harder)):
                return again
        return result

    def is_sound(self, position: int) -> bool:
        """Whether the other can take over from itself here."""
        place = self.place_after(position)
        own = self.other.stop_before(place, self.fault.program)
        return self.finish(self.other, place, own).verdict == "right"

    def is_wrong(self, position: int) -> bool | None:
        result = self.verdict(position)
        if result.verdict == "right":
            return False
        if self.fault.is_like(result):
            return bool(self.state(position).status) or self.is_sound(position) or None
        return None

    def borrow(self, first: int, end: int) -> Finished:
        """Run the other's passes in place of these of the suspect."""
        places = (self.place_after(first), self.place_before(end))
        return self.other.advance(*places, self.state(first).stdout)

    def is_mended_by(self, first: int, end: int) -> bool | None:
        """Whether the suspect is right with these passes exchanged for the other's."""
        if end == self.end:
            return self.verdict(first).verdict == "right"
        lent = self.borrow(first, end)
        if lent.status:
            return None
        code = self.suspect.advance(end, None, lent.stdout)
        if code.status:
            model = self.state(end).stdout or self.state(first).stdout
            code = self.suspect.advance(end, None, in_dialect_of(model, lent.stdout))
        result = self.fault.subject.judge(self.fault.program, code)
        return result.verdict == "right" or (
            False if self.fault.is_like(result) else None
        )

    def name(self, position: int) -> str:
        name = self.suspect.passes[position].name
        return "asm-printer" if name == LAST else name

    def accuse(self, position: int) -> Culprit:
        step = self.suspect.passes[position]
        if position + 1 == self.end:
            return Culprit("llc", self.name(position), "the assembly printer")
        culprit = Culprit("llc", step.name, self.suspect.titles[step.name])
        if replace(step, instance=1) in self.suspect.passes:
            culprit.title += f", run {step.instance + 1}"
        before, after = self.state(position), self.state(position + 1)
        if not after.status:
            culprit.before, culprit.after = code_in(before.stdout), code_in(
                after.stdout
            )
        return culprit

    def accuse_among(self, first: int, end: int) -> Culprit:
        """The first that changes the code, of passes that cannot be tried apart."""
        culprits = [self.accuse(position) for position in range(first, end)]
        changing = [c for c in culprits if c.change or not c.after] or culprits
        if len(culprits) > 1:
            names = ", ".join(dict.fromkeys(c.name for c in changing))
            changing[0].doubts.append(
                f"The passes from {self.name(first)} to {self.name(end - 1)} cannot be "
                f"tried apart. Those that change the code are {names}."
            )
        return changing[0]

    def lacking(self, position: int) -> Culprit | None:
        """The suspect may be wrong for want of a pass that only the other has."""
        place = self.place_before(position)
        extra = self.other.passes[self.place_after(position) : place]
        if not extra or not position:
            return None
        if self.finish(self.other, place, self.state(position)).verdict == "right":
            return None
        culprit = self.accuse(position - 1)
        culprit.evidence.append(
            f"After this pass the other llc runs {', '.join(s.name for s in extra)}, "
            "which the suspect lacks. It makes right code of the suspect's work so far "
            "with that, and wrong code without."
        )
        culprit.doubts.append("The work that is missing may belong to another pass.")
        return culprit

    def later(self, first: int, end: int) -> Culprit:
        """Exchanging these passes is not enough. Find how many more it takes."""
        short, enough = bisect(end, self.end, lambda n: self.is_mended_by(first, n))
        # A pass that only the other has is there to finish what its first one began.
        is_companion = enough == short + 1 < self.end and (
            self.place_before(enough) > self.place_after(enough)
        )
        span = (first, end) if is_companion else (short, enough)
        culprit = self.accuse_among(*span)
        culprit.evidence.append(
            f"The suspect is right with the other llc's passes from {self.name(first)} "
            f"to {self.name(enough - 1)}, and wrong with those only to "
            f"{self.name(short - 1)}."
        )
        culprit.doubts.append(
            f"No one pass mends it: it takes {self.name(first)} and a later one."
        )
        return culprit

    def explain(self, right: int, wrong: int) -> Culprit:
        is_mended = self.is_mended_by(right, wrong)
        if is_mended is False and wrong - right == 1:
            return self.later(right, wrong)
        culprit = self.accuse_among(right, wrong)
        last = self.name(wrong - 1) if wrong - right > 1 else "that"
        culprit.evidence.append(
            "The code is right if the other llc takes over ahead of "
            f"{self.name(right)}, and wrong if it does after {last}."
        )
        if wrong - right > 1:
            if is_fault(result := self.verdict(right + 1)):
                culprit.evidence.append(f"After {self.name(right)}: {result.cause}.")
        elif is_mended:
            if wrong < self.end:
                lent = self.borrow(right, wrong).stdout
                culprit.mended = code_in(in_dialect_of(self.state(wrong).stdout, lent))
            culprit.evidence.append(
                "The suspect is right with just this pass exchanged for the other's."
            )
        else:
            culprit.doubts.append("The suspect cannot go on from the other's output.")
        if not self.fault.is_like(self.finish(self.suspect, right, self.state(right))):
            culprit.doubts.append(
                "The suspect itself does not fail so if it is stopped there and "
                "started again. The fault may lie in what is not written out."
            )
        return culprit

    def search(self) -> Culprit | None:
        if not self.suspect.passes or not self.other.passes:
            return None
        # Code that reads an undefined value may be right by luck after this point.
        ends = [
            n for n, step in enumerate(self.suspect.passes) if step.name in END_OF_SSA
        ]
        end = ends[0] if ends and self.is_wrong(ends[0]) else self.end
        right, wrong = bisect(0, end, self.is_wrong)
        if not right and self.is_wrong(0) is not False:
            return None
        return (wrong - right == 1 and self.lacking(right)) or self.explain(
            right, wrong
        )
