import tempfile
import unittest
from pathlib import Path

from lanewise.campaign_trial import Trial
from lanewise.common import ROOT

BIN = ROOT / "build/bin"

# With the edge from %after, lanes vote with those that left %loop in the same round.
PROGRAM = """\
define amdgpu_ps float @generated(i32 %x, i32 %y) {{
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ %next, %after ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %rounds
  br i1 %more, label %loop, label %after
after:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %late = icmp eq i32 %next, 2
  %even = shl i32 %y, 1
  %bit = and i32 %even, {mask}
  %set = icmp ne i32 %bit, 0
  %again = and i1 %late, %set
  br i1 %again, label %loop, label %end
end:
  %result = bitcast i32 %votes to float
  ret float %result
}}
"""


class DeadEdges(unittest.TestCase):
    def verdicts(self, mask):
        """The two verdicts on code that lacks the edge from %after."""
        tools = str(BIN / "llvm-wavesim"), str(BIN / "llc")
        trial = Trial(*tools, [], "gfx1030", 0)
        with tempfile.TemporaryDirectory() as directory:
            program, folded = Path(directory, "a.ll"), Path(directory, "b.ll")
            text = PROGRAM.format(mask=mask)
            program.write_text(text)
            text = text.replace(", [ %next, %after ]", "")
            folded.write_text(text.replace("i1 %again, label %loop, ", ""))
            code = trial.compile(folded).stdout
            second = trial.judge_without_dead_edge(program, code)
            return trial.judge(program, code).verdict, second and second.verdict

    def test_code_may_lack_an_edge_that_no_lane_takes(self):
        self.assertEqual(self.verdicts(mask=1), ("wrong", "right"))

    def test_code_may_not_lack_an_edge_that_lanes_take(self):
        self.assertEqual(self.verdicts(mask=2), ("wrong", None))
