import contextlib
import io
import json
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from lanewise import campaign, campaign_known, campaign_mutate, campaign_shrink
from lanewise.campaign_trial import TARGETS, Case, Mode, Trial, llc_failure, target_of
from lanewise.common import ROOT, Failure
from lanewise.fault.reduce import Reduction
from lanewise.processes import Finished
from lanewise.tables import table

BIN = ROOT / "build/bin"
WAVESIM = str(BIN / "llvm-wavesim")

# Stock LLVM 19 takes the lanes that skip %then for killed.
SHADER = """\
define amdgpu_ps void @generated(i32 %x, i32 %y) {
entry:
  %keep = trunc i32 %y to i1
  %enter = trunc i32 %x to i1
  %padding = mul i32 %x, 77
  br i1 %enter, label %then, label %end
then:
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %end
end:
  %r = select i1 %keep, i32 %padding, i32 2
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0,
                                 i1 true, i1 true)
  ret void
}
"""


class CampaignTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="with spaces ")
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)

    def main(self, *args):
        """The output, and the message of the failure if there is one."""
        output = io.StringIO()
        try:
            with contextlib.redirect_stdout(output):
                campaign.main([f"--wavesim={WAVESIM}", *map(str, args)])
        except Failure as failure:
            return output.getvalue(), str(failure)
        return output.getvalue(), None

    def write(self, name, text):
        path = self.directory / name
        path.write_text(text)
        return path

    def test_the_generator_reaches_the_faults_of_stock_llvm(self):
        log = self.directory / "log.json"
        output, failure = self.main(
            "--llc=llc-19", "--modes=gisel,kill", "--count=24", "--costs", "--json", log
        )
        records = [json.loads(line) for line in log.read_text().splitlines()]
        seen = {(record["mode"], record["verdict"]) for record in records}
        wanted = {"gisel": ["wrong", "crash"], "kill": ["wrong", "hang"]}
        for mode, verdicts in wanted.items():
            for verdict in ("right", *verdicts):
                self.assertIn((mode, verdict), seen)
            self.assertNotIn((mode, "unjudged"), seen)
        self.assertEqual(len({record["target"] for record in records}), len(TARGETS))
        bad = [record for record in records if record["verdict"] != "right"]
        self.assertEqual(failure, f"{len(bad)} of 48 programs are not right")
        right = 24 - sum(record["mode"] == "kill" for record in bad)
        self.assertRegex(output, rf"\| kill +\| llc-19 \| +{right} \|")

    def test_a_clean_campaign_succeeds(self):
        output, failure = self.main("--llc=llc-19", "--modes=O2", "--count=2")
        self.assertIsNone(failure)
        self.assertRegex(output, r"\| O2 +\| llc-19 \| +2( \| +0){6} \|")

    def test_only_a_budget_excuses_a_refusal(self):
        script = f"#!{sys.executable}\nraise SystemExit('error: no registers')\n"
        llc = self.write("llc", script)
        llc.chmod(0o755)
        for mode, fails in (("pressure", False), ("O2", True)):
            _, failure = self.main("--llc", llc, "--modes", mode, "--count=1")
            self.assertEqual(failure is not None, fails)

    def test_failures_that_stock_gets_right_are_listed_apart(self):
        broken = self.write("llc", "#!/bin/sh\nexit 2\n")
        broken.chmod(0o755)
        log = self.directory / "log.json"
        output, _ = self.main(
            *("--llc", broken, "--modes=kill", "--count=12", "--json", log),
            "--llc-arg=-an-option-that-stock-lacks",
        )
        records = [json.loads(line) for line in log.read_text().splitlines()]
        right = {str(r["seed"]) for r in records if r["stock"] == "right"}
        self.assertIn(len(right), range(2, 11))
        ours, inherited = output.split("Not right on stock (llc-19) either")
        self.assertIn(f"Right on stock (llc-19): {len(right)}\n", ours)
        self.assertEqual(set(re.findall(r"--seed (\d+)", ours)), right)
        self.assertEqual(inherited.count("--seed"), 12 - len(right))

    def test_exactly_the_listed_programs_may_fail(self):
        broken = self.write("llc", "#!/bin/sh\nexit 2\n")
        broken.chmod(0o755)
        for llc, names, wanted in (
            (broken, "O2-gfx900-0 O2-gfx900-1 O2-gfx900-2", None),
            (broken, "O2-gfx900-0", "1 of 2 programs are not right"),
            (
                "llc-19",
                "O2-gfx900-1",
                "listed as known failures, but right: O2-gfx900-1",
            ),
        ):
            known = self.write("known.txt", f"# A comment\nThe fault\n  {names}\n")
            output, failure = self.main(
                *("--llc", llc, "--known", known, "--count=2"),
                *("--modes=O2", "--targets=gfx900"),
            )
            self.assertEqual(failure, wanted)
            self.assertEqual("The fault\n  O2-gfx900-0" in output, llc == broken)

    def test_a_bad_list_of_known_failures_is_refused(self):
        for text, message in ("  a\n", "no fault above"), ("F\n a\nG\n a", "twice"):
            with self.assertRaisesRegex(Failure, message):
                campaign_known.read(self.write("known.txt", text))

    def test_the_tight_mode_takes_every_way_of_compiling(self):
        cases = [Case(Mode("tight"), seed, "gfx900") for seed in range(60)]
        trials = [case.trial(WAVESIM, "llc", [], "opt") for case in cases]
        self.assertEqual(len({(*t.llc_flags, t.opt) for t in trials}), 4 * 2 * 2)
        fixed = Case(Mode("tight+O1"), 8, "gfx900").trial(WAVESIM, "llc", [], "opt")
        self.assertEqual(fixed.llc_flags, ["-verify-machineinstrs", "-O1"])
        self.assertIsNone(fixed.opt)

    def test_a_fault_of_opt_shows(self):
        opt = self.write("opt", '#!/bin/sh\nsed s/77/78/ "$4" > "$6"\n')
        opt.chmod(0o755)
        program = self.write("a.ll", SHADER)
        for tool, verdict in ("opt-19", "right"), (str(opt), "wrong"):
            trial = Trial(WAVESIM, "llc-22", [], "gfx900", 0, tool)
            self.assertEqual(trial.run(program).verdict, verdict)

    def test_only_a_generated_program_is_right_without_output(self):
        case = Case(Mode("kill"), 10, "gfx900")
        killed = case.write_program(WAVESIM, self.directory).read_text()
        left_open = re.sub(r".*amdgcn.kill.*", "", SHADER).replace(
            "i32 %r,", "i32 poison,"
        )
        for text, is_generated, verdict in (
            (killed, True, "right"),
            (killed, False, "unjudged"),
            (left_open, True, "unjudged"),
        ):
            trial = Trial(WAVESIM, "llc-22", [], "gfx900", 0, None, is_generated)
            self.assertEqual(trial.run(self.write("a.ll", text)).verdict, verdict)

    def test_chips_without_exports_run_kernels(self):
        targets = "--targets=gfx90a,gfx942"
        output, failure = self.main(targets, "--modes=O2", "--count=4")
        self.assertIsNone(failure, output)
        self.assertIn("pixel shaders", self.main(targets, "--modes=kill")[1])

    def test_each_target_meets_each_period_of_the_seeds(self):
        for count in range(1, 13):
            names = [str(number) for number in range(count)]
            for period in 3, 5:
                met = {target_of(seed, names) for seed in range(0, 1000, period)}
                self.assertEqual(met, set(names), (count, period))

    def test_the_reference_agrees_with_lli(self):
        output, failure = self.main("lli", "--modes=O2,pressure+memory", "--count=20")
        self.assertIsNone(failure)
        self.assertIn("on 40 of 40 programs", output)

    def test_mutants_are_caught(self):
        trial = Trial(WAVESIM, "llc-22", [], "gfx900", 0)
        mutants = campaign_mutate.run_mutants(trial, self.write("a.ll", SHADER))
        fates = {mutant.mutation: mutant.fate for mutant in mutants}
        self.assertEqual(fates["drop an exec restore"], "caught")
        self.assertEqual(fates["drop a null export"], "caught")

    def test_a_failure_shrinks_to_a_lit_test(self):
        trial = Trial(WAVESIM, "llc-19", ["-O2"], "gfx900", 0)
        program = self.write("a.ll", SHADER)
        text = campaign_shrink.shrink(trial, program, str(BIN / "llvm-reduce"))
        self.assertNotIn("%padding", text)
        self.assertEqual(text.count("; LANE:"), 2)

        command = shlex.split(text.splitlines()[0])
        self.assertEqual(
            command[:3] + command[-1:], [";", "RUN:", "llvm-wavesim", "%s"]
        )
        test = [WAVESIM, *command[3:-1], self.write("test.ll", text)]
        for llc, status in (("llc-19", 1), ("llc-22", 0)):
            done = subprocess.run([*test, f"-llc={llc}"], capture_output=True)
            self.assertEqual(done.returncode, status, done.stdout)

    def test_shrinking_keeps_out_undefined_behavior(self):
        trial = Trial(WAVESIM, "llc-19", [], "gfx900", 0)
        fault = campaign_shrink.fault_of(trial, self.write("a.ll", SHADER))
        reduction = Reduction(fault, str(BIN / "llvm-reduce"))
        for padding, accepted in (
            ("mul i32 %x, 78", True),
            ("mul i32 %x, undef", False),
            ("udiv i32 77, %x", False),
        ):
            program = SHADER.replace("mul i32 %x, 77", padding)
            self.assertEqual(reduction.offer(program), accepted, padding)

    def test_bad_names_are_refused(self):
        for option, message in (
            ("--modes=O2+kil", "unknown mode 'kil'"),
            ("--modes=O2+O0", "two optimization levels"),
            ("--modes=tight+kill", "chooses the features by itself"),
            ("--targets=gfx1", "unknown target 'gfx1'"),
            ("--llc=no-such-llc", "cannot find the program 'no-such-llc'"),
        ):
            self.assertIn(message, self.main(option, "--count=1")[1])

    def test_modes_combine(self):
        mode = Mode("gisel+O0+kill")
        self.assertEqual(mode.llc_flags, ("-global-isel", "-O0"))
        self.assertEqual(mode.generator_flags(1), ["-seed=1", "-gen-kill"])
        self.assertIn("-gen-memory", mode.generator_flags(3))
        self.assertIn("-gen-kind=kernel", Mode("kernel").generator_flags(1))

    def test_diagnostics_are_told_from_crashes(self):
        for status, stderr, verdict in (
            (1, "error: ran out of registers", "refused"),
            (1, "error: in function f: illegal VGPR to SGPR copy", "crash"),
            (-6, "error: ran out of registers\nAssertion `x' failed", "crash"),
            (-11, "", "crash"),
        ):
            self.assertEqual(
                llc_failure(Finished(status, "", stderr, 0)).verdict, verdict
            )

    def test_table(self):
        self.assertEqual(
            table(["name", "count"], [["a", 7]]),
            "| name | count |\n| ---- | ----: |\n| a    |     7 |",
        )
