"""The forms of a program without one of its back edges.

Which lanes run together depends on the loops of a program. But a compiler may remove
a back edge that no lane takes, and a loop may go with it. Both results are then right.
"""

import re
from collections.abc import Iterator

LINE = re.compile(r"^(\S+):.*|^  br i1 (%\S+), label %(\S+), label %([^\s,]+)", re.M)


def without_a_back_edge(program: str) -> Iterator[str]:
    """Each form is undefined on a launch in which a lane would take its lost edge.

    The generator prints the header of a loop above its latches.
    """
    above: set[str] = set()
    for line in LINE.finditer(program):
        label, condition, *successors = line.groups()
        if label:
            above = {label} if label == "entry" else above | {label}
            continue
        for kept, lost in zip(("false", "true"), successors):
            if lost in above:
                start, end = line.span()
                branch = f"""  %goes.on = icmp eq i1 {condition}, {kept}
  call void @llvm.assume(i1 %goes.on)
  br i1 {kept}, label %{successors[0]}, label %{successors[1]}"""
                yield program[:start] + branch + program[end:]
