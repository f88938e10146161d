"""Shrinks a campaign's failure to a lit test, as `shrink` does a user's."""

from dataclasses import replace
from pathlib import Path

from .campaign_trial import TARGETS, Trial, triple_of
from .common import Failure
from .fault import ir, lit_test
from .fault.reduce import Reduction
from .fault.subject import Fault, Subject, is_fault, kind_of

__all__ = ["fault_of", "kind_of", "shrink"]


def fault_of(trial: Trial, path: Path) -> Fault:
    subject = Subject(
        trial.wavesim,
        trial.llc,
        triple_of(path),
        TARGETS[trial.target],
        tuple(trial.llc_flags),
        trial.opt,
        simulator_flags=(f"-seed={trial.seed}",),
    )
    program = path.read_text()
    for function in ir.entry_points(program):
        subject = replace(subject, function=function.name)
        if is_fault(result := subject.run(program)):
            return Fault(subject, program, result).pinned()
    raise Failure(f"nothing to shrink: {path.name} does not fail")


def shrink(trial: Trial, program: Path, reducer: str) -> str:
    """The text of a lit test that fails as `program` does."""
    reduction = Reduction(fault_of(trial, program), reducer)
    reduction.run()
    return lit_test.text_of(reduction.best)
