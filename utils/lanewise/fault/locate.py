"""Names the pass behind a fault, by the strongest method that applies to it."""

import re
import shutil

from lanewise.fault import ir, limit
from lanewise.fault.handover import Handover
from lanewise.fault.pipeline import Pipeline
from lanewise.fault.search import Culprit
from lanewise.fault.subject import Fault


def find_reference(fault: Fault, candidates: list[str]) -> str | None:
    """The first llc that is right where the suspect is not, with its own opt."""
    for name in candidates:
        if llc := shutil.which(name):
            other = fault.subject.with_compiler(llc)
            if other != fault.subject and other.run(fault.program).verdict == "right":
                return llc
    return None


def ask_the_suspect(fault: Fault) -> Culprit | None:
    """The pass after which its own verifier complains, or in which it crashes."""
    done = fault.subject.run_llc(fault.program, "-verify-machineinstrs")
    broken = re.search(r"Bad machine code: (.*?) \*\*\*", done.stderr)
    after = re.search(r"^# After (.*)", done.stderr, re.M)
    running = re.findall(r"Running pass '(.*?)'", done.stderr)
    if broken and after:
        title, seen = (
            after[1],
            f"The machine verifier fails after {after[1]}: {broken[1]}.",
        )
        doubt = "What the verifier finds need not be what makes the code wrong."
    elif running and fault.result.verdict == "crash":
        title, seen = running[-1], f"llc stops in {running[-1]}."
        doubt = "An earlier pass may have given it what it cannot handle."
    else:
        return None
    return Culprit(
        "llc", Pipeline(fault.subject).name_of(title), title, [seen], [doubt]
    )


def search_llc(fault: Fault, reference: str | None) -> Culprit | None:
    handed = Handover(fault, reference).search() if reference else None
    if handed and handed.is_certain:
        return handed
    found = [c for c in (handed, limit.search_llc(fault), ask_the_suspect(fault)) if c]
    if not found:
        return None
    best = max(found, key=lambda culprit: culprit.is_certain)
    for other in found:
        if other is not best:
            agrees = other.name == best.name
            lead = "" if agrees else f"Another test points to {other.name}. "
            best.evidence.append(lead + other.evidence[0])
    return best


def needs_type_aliasing(fault: Fault) -> bool:
    """Whether the code is right once accesses of different types may alias."""
    lax = ir.without_type_aliasing(fault.program)
    return lax != fault.program and fault.subject.run(lax).verdict == "right"


def locate(fault: Fault, reference: str | None) -> Culprit | None:
    if fault.subject.opt:
        culprit = limit.search_opt(fault, fault.subject.llc)
        if not culprit and reference:
            culprit = limit.search_opt(fault, reference)
    else:
        culprit = search_llc(fault, reference)
    if culprit and needs_type_aliasing(fault):
        culprit.doubts.append(
            "The fault goes away without type-based alias analysis. The program may "
            "break the rules of strict aliasing, which the simulator does not check."
        )
    return culprit
