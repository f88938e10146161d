"""utils/run blame. The slow step `blame` of check has many more faults."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from lanewise.common import ROOT
from lanewise.fault.search import bisect

BIN = ROOT / "build/bin"
TESTS = ROOT / "llvm/test/CodeGen/AMDGPU"
BLAME = "import sys; from lanewise.blame import main; main(sys.argv[1:])"

SWAP = """\
kernel void swap(global int *p) {
  local int t[1024];
  int i = __builtin_amdgcn_workitem_id_x();
  t[i] = p[i];
#ifdef BARRIER
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
#endif
  p[i] = 60 / t[i ^ 1];
}
"""
# opt takes the two stores for different objects, as the language allows.
PUN = """\
kernel void pun(global int *p, int i, int j) {
  p[i] = 1;
  ((global float *)p)[j] = 0;
  p[1] = p[i];
}
"""


class BlameTest(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory(" $x'")))

    def write(self, name, text):
        (self.directory / name).write_text(text, newline="\r\n")
        return name

    def blame(self, status, *args):
        done = subprocess.run(
            [sys.executable, "-c", BLAME, f"--tools={BIN}", *args],
            cwd=self.directory,
            env={**os.environ, "PYTHONPATH": str(ROOT / "utils")},
            capture_output=True,
            text=True,
        )
        self.assertNotIn("Traceback", done.stderr)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status == 2 and not done.stdout else done.stdout

    def swap(self, status, buffer, *flags):
        launch = self.write("a launch", f"LAUNCH: group 2\nBUFFER: %p i32 {buffer}\n")
        files = [self.write("my swap.cl", SWAP), f"-launch-file={launch}"]
        return self.blame(status, "-mcpu=gfx900", *files, "--", *flags)

    def test_the_example_of_the_manual(self):
        example = ROOT / "examples/grow"
        files = [f"{example}.hip", f"-launch-file={example}.launch"]
        text = self.blame(1, "-llc=llc-19", "-mcpu=gfx1030", "--no-shrink", *files)
        self.assertRegex(text, r"Pass: machine-cse in llc .*: certain")
        self.assertRegex(text, r"\n- .* V_ADD_CO_U32")
        report = (self.directory / "blame-results/report.md").read_text()
        self.assertTrue(text.endswith(report))
        self.assertIn("Nothing found", self.blame(0, "-mcpu=gfx1030", *files))

    def test_a_pass_of_opt_with_a_reduced_test(self):
        program = (TESTS / "arithmetic/nested-frexp.ll").read_text()
        program = program.replace("  ret ", "  %padding = mul i32 3, 7\n  ret ")
        name = self.write("a.ll", program)
        text = self.blame(1, "-mcpu=gfx900", "--opt=opt-19", name)
        self.assertRegex(text, r"Pass: EarlyCSEPass in opt .*: certain")
        test = (self.directory / "blame-results/test.ll").read_text()
        self.assertRegex(test, r"^; RUN: opt .* \| llc .* \| llvm-wavesim ")
        self.assertNotIn("%padding", test)

    def test_a_pass_that_only_hides_the_fault_is_not_blamed(self):
        path = TESTS / "exec-dependence/ballot-after-kill.ll"
        text = self.blame(1, "-llc=llc-19", "-mcpu=gfx1030", "--no-shrink", path)
        self.assertIn("it takes early-cse and a later one", text)
        self.assertRegex(text, r"Pass: si-annotate-control-flow in llc")

    def test_a_fault_that_takes_two_passes_to_mend_has_only_a_suspect(self):
        path = TESTS / "lane-masks/strict-value-from-divergent-phi.ll"
        text = self.blame(1, "-llc=llc-19", "-mcpu=gfx900", "--no-shrink", path)
        self.assertRegex(text, r"Pass: .* in llc .*: only a suspect")
        self.assertIn("it takes si-wqm and a later one", text)

    def test_without_a_right_compiler_a_machine_pass_is_only_a_suspect(self):
        path = TESTS / "lane-masks/dpp-operands-stay.ll"
        both = ["-llc=llc-19", "--reference=llc-19"]
        text = self.blame(1, *both, "-mcpu=gfx1200", "--no-shrink", path)
        self.assertRegex(text, r"Pass: .*: only a suspect\n.*-opt-bisect-limit")

    def test_broken_aliasing_rules_are_not_the_compilers_fault(self):
        launch = self.write("l", "LAUNCH: group 1\nUNIFORM: 0 0\nBUFFER: %p i32 5 5")
        files = [self.write("pun.cl", PUN), f"-launch-file={launch}"]
        self.assertIn("strict aliasing", self.blame(3, "-mcpu=gfx900", *files))
        self.blame(0, "-mcpu=gfx900", *files, "--", "-fno-strict-aliasing")

    def test_faults_of_the_program_have_their_line(self):
        line = "my swap.cl:10: p[i] = 60 / t[i ^ 1];"
        race = self.swap(3, "2 3")
        self.assertIn("has a data race", race)
        self.assertIn(line, race)
        division = self.swap(3, "2 0", "-DBARRIER")
        self.assertIn("division by zero", division)
        self.assertIn(line, division)
        self.assertIn("stated", self.swap(3, "2 3 -> 30 20", "-DBARRIER"))
        self.assertIn("instructions ran", self.swap(0, "2 3 -> 20 30", "-DBARRIER"))

    def test_undefined_ir_has_its_line(self):
        code = "define i32 @f(i32 %x) {\n  %q = udiv i32 1, %x\n  ret i32 %q\n}\n"
        name = self.write("a.ll", f"; LANE: 0\n{code}")
        self.assertIn("a.ll:3: %q = udiv", self.blame(3, "-mcpu=gfx900", name))

    def test_bad_input(self):
        good = self.write("good.ll", "define i32 @f(i32 %x) {\n  ret i32 %x\n}\n")
        x86 = self.write("x86.ll", 'target triple = "x86_64"\n')
        for message, *args in (
            ("is not a file", "missing.ll"),
            ("not valid IR", self.write("junk.ll", "junk")),
            ("defines no function", self.write("empty.ll", "")),
            ("not for amdgcn", x86),
            ("clang cannot compile", self.write("junk.cl", "junk")),
            ("does not define 'g'", good, "-function=g"),
            ("cannot find the program", good, "-llc=llc; true"),
            ("Unknown command line argument", good, "-llc-arg=-no-such-flag"),
            ("in 'LANE: x'", good, "-launch-file", self.write("l", "LANE: x")),
        ):
            with self.subTest(message):
                self.assertIn(message, self.blame(2, "-mcpu=gfx900", *args))
        self.assertIn("name the processor", self.blame(2, good))
        self.assertIn("gfx9999", self.blame(2, "-mcpu=gfx9999", good))


class BisectTest(unittest.TestCase):
    def test_points_without_an_answer_widen_the_result(self):
        for unknown, wanted in (((), (6, 7)), ((5, 6, 7), (4, 8)), ((3, 9), (6, 7))):
            found = bisect(0, 12, lambda n: None if n in unknown else n >= 7)
            self.assertEqual(found, wanted)
