"""Finds a pass with -opt-bisect-limit, which turns off the optional passes after it.

That alone shows a suspect: the pass may be right, and only bring out the fault of one
that cannot be turned off. A pass on IR is certain if its output, evaluated, means
something else than the program, while its input does not.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from lanewise.campaign_trial import Result
from lanewise.fault.pipeline import Pipeline, code_in
from lanewise.fault.search import Culprit, bisect
from lanewise.fault.subject import Fault, Subject, is_fault
from lanewise.fault.triage import UNDEFINED, Run
from lanewise.processes import Finished

STEP = re.compile(r"^BISECT: running pass \(\d+\) (.*?) on (.*)", re.M)
EVERY_PASS = f"-opt-bisect-limit={2**30}"
ONLY_A_TRIGGER = "It may only bring out the fault of a pass that cannot be turned off."


def limit(count: int) -> str:
    return f"-opt-bisect-limit={count}"


def first_wrong(
    listing: Finished, is_wrong: Callable[[int], bool | None]
) -> tuple[int, list[tuple[str, str]]] | None:
    """The fewest passes that fail, and the title and place of each that may be why."""
    steps = STEP.findall(listing.stderr)
    if not steps or is_wrong(0) is not False or not is_wrong(len(steps)):
        return None
    right, wrong = bisect(0, len(steps), is_wrong)
    return wrong, steps[right:wrong]


def accuse(tool: str, name: str, count: int, steps: list[tuple[str, str]]) -> Culprit:
    title, place = steps[-1]
    culprit = Culprit(tool, name, f"{title}, on {place}")
    culprit.evidence.append(
        f"The code is right with {limit(count - len(steps))}, and wrong with {count}."
    )
    if len(steps) > 1:
        names = ", ".join(dict.fromkeys(title for title, _ in steps))
        culprit.doubts.append(f"The limits between cannot be judged. They run {names}.")
    return culprit


def weigh_meaning(culprit: Culprit, judge: Subject, program: str, *states: str) -> None:
    """Evaluate the IR before and after the pass, each against code made from it."""
    codes = [judge.run_llc(state) for state in states]
    before, after = (judge.judge(*pair) for pair in zip(states, codes))
    original = Run(judge, judge.judge(program, codes[0]))
    undefined = UNDEFINED.search(after.cause)
    if before.verdict != "right" or original.result.verdict != "right":
        culprit.doubts.append(ONLY_A_TRIGGER)
    elif Run(judge, before).count("bits") < original.count("bits"):
        culprit.doubts.append("An earlier pass has already left some output undefined.")
    elif undefined and judge.launch:
        culprit.evidence.append(f"Only after the pass does the IR have {undefined[0]}")
    elif after.verdict == "right" and is_fault(judge.judge(program, codes[1])):
        culprit.evidence.append(
            "The IR itself gives another result after the pass than before it."
        )
    else:
        culprit.doubts.append(ONLY_A_TRIGGER)


def answer(fault: Fault, result: Result) -> bool | None:
    return False if result.verdict == "right" else fault.is_like(result) or None


def search_opt(fault: Fault, llc: str) -> Culprit | None:
    """`llc` makes code of the IR after each pass, to be held against the program."""
    judge = replace(fault.subject, llc=llc, opt=None)
    state = cache(lambda count: fault.subject.run_opt(fault.program, limit(count)))

    def is_wrong(count: int) -> bool | None:
        done = state(count)
        if done.status:
            return fault.result.verdict == "crash" or None
        code = judge.run_llc(done.stdout)
        result = judge.judge(fault.program, code)
        if result.verdict == "right" and judge.launch:
            return bool(UNDEFINED.search(judge.judge(done.stdout, code).cause))
        return answer(fault, result)

    found = first_wrong(fault.subject.run_opt(fault.program, EVERY_PASS), is_wrong)
    if not found:
        return None
    count, steps = found
    culprit = accuse("opt", steps[-1][0], count, steps)
    culprit.title = f"on {steps[-1][1]}"
    before, after = state(count - 1), state(count)
    if after.status:
        culprit.doubts.append("opt stops there, but an earlier pass may be why.")
    else:
        culprit.before, culprit.after = code_in(before.stdout), code_in(after.stdout)
        weigh_meaning(culprit, judge, fault.program, before.stdout, after.stdout)
    return culprit


def search_llc(fault: Fault) -> Culprit | None:
    subject, program = fault.subject, fault.program

    def is_wrong(count: int) -> bool | None:
        return answer(
            fault, subject.judge(program, subject.run_llc(program, limit(count)))
        )

    found = first_wrong(subject.run_llc(program, EVERY_PASS), is_wrong)
    if not found:
        return None
    count, steps = found
    pipeline = Pipeline(subject)
    culprit = accuse("llc", pipeline.name_of(steps[-1][0]), count, steps)
    for position, step in enumerate(pipeline.passes[:-1]):
        if step.name != culprit.name:
            continue
        off, on = (
            pipeline.stop_before(position + 1, program, limit(n)).stdout
            for n in (count - 1, count)
        )
        if code_in(on) and code_in(off) != code_in(on):
            culprit.before, culprit.after = code_in(off), code_in(on)
            if on.startswith("---"):
                break
            plain = replace(subject, llc_flags=(*subject.llc_flags, limit(0)))
            weigh_meaning(culprit, plain, program, off, on)
            return culprit
    culprit.doubts.append(ONLY_A_TRIGGER)
    return culprit
