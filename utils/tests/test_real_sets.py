"""The real shaders and kernels, and how a campaign judges and mutates them."""

import contextlib
import io
import re
import tempfile
import unittest
from pathlib import Path

from lanewise import campaign, campaign_mutate, campaign_real, corpus, shaders
from lanewise.campaign_real import Judged, RealFile
from lanewise.campaign_trial import Result, Trial
from lanewise.common import ROOT, Failure

WAVESIM = str(ROOT / "build/bin/llvm-wavesim")
DISCARD = "minetest-nodes-plain"

# The second kernel has an instruction that is not simulated.
KERNELS = """\
define amdgpu_kernel void @plain(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}
define amdgpu_kernel void @opaque(ptr addrspace(1) %out) {
  %time = call i64 asm "s_memtime $0", "=s"()
  store i64 %time, ptr addrspace(1) %out
  ret void
}
"""


def shader(chip, name):
    [path] = shaders.shaders(chip, lambda names: [n for n in names if n == name])
    return path


def verdicts(*results):
    file = RealFile("shaders", "gfx900", Path("a.ll"))
    return [Judged("ours", file, "main", result) for result in results]


class RealSetsTest(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory(" x")))
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def test_a_shader_is_made_for_each_chip(self):
        for chip, ir, code in (
            ("gfx900", "call.*amdgcn.kill", "v_interp_p1_f32"),
            ("gfx1100", '"32,32"', "exec_lo"),
            ("gfx1030-demote", "call.*amdgcn.wqm.demote", "s_wqm_b64"),
        ):
            path = shader(chip, DISCARD)
            self.assertRegex(path.read_text(), ir)
            self.assertIn(code, shaders.aco_code(path))
        self.assertEqual(len(shaders.NAMES.read_text().split()), 56)

    def test_darktable_is_linked_for_each_chip(self):
        for chip, has_lz in ("gfx900", True), ("gfx90a", False):
            [path] = corpus.darktable(chip, lambda names: ["bloom"])
            found = re.search(r"call .*amdgcn\.image\.sample\.lz", path.read_text())
            self.assertEqual(bool(found), has_lz, chip)
        with self.assertRaisesRegex(Failure, "not the name of a GPU"):
            corpus.darktable("tahiti")

    def test_each_kernel_has_its_own_verdict(self):
        path = self.directory / "a.ll"
        path.write_text(KERNELS)
        trial = Trial(WAVESIM, "llc-19", [], "gfx900", 0)
        plain, opaque = campaign_real.judge_file(trial, path).values()
        self.assertEqual((plain.verdict, opaque.verdict), ("right", "unjudged"))
        self.assertEqual((plain.reached, opaque.reached), (plain.size, 0))
        self.assertGreater(min(plain.size, opaque.size), 4)

    def test_objects_must_have_the_verdict_of_the_assembly(self):
        path = self.directory / "a.ll"
        path.write_text('target triple = "amdgcn-amd-amdhsa"\n' + KERNELS)
        file = RealFile("darktable", "gfx900", path)
        objects = campaign_real.judge_objects(
            file.trial(WAVESIM, "llc-19", [], 0), path
        )
        self.assertEqual(list(objects["plain"]), ["relocatable", "linked"])
        judged = [Judged("ours", file, f, Result("right"), objects[f]) for f in objects]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            differences = campaign_real.compare_objects(judged)
        self.assertEqual(len(differences), 2)
        self.assertRegex(differences[1], "opaque .* unjudged as a linked object")
        self.assertRegex(output.getvalue(), r"linked +\| +2 \| +1 \|")

    def test_seeing_too_little_is_a_failure(self):
        right, unjudged = Result("right", size=10, reached=9), Result("unjudged")
        for results, is_sample, complaint in (
            ([right] * 19 + [unjudged], False, None),
            ([right] * 18 + [unjudged], False, "only 94.7% judged"),
            ([right] * 18 + [unjudged], True, None),
            ([right, unjudged], True, "only 50.0% judged"),
            ([Result("right", size=10, reached=7)], False, "70.0% of instructions"),
        ):
            found = campaign_real.shortfalls(verdicts(*results), is_sample)
            self.assertEqual(len(found), bool(complaint), found)
            self.assertIn(complaint or "", "".join(found))

    def test_a_wrong_shader_fails_the_campaign(self):
        llc = self.directory / "llc"
        llc.write_text('#!/bin/sh\nllc-19 "$@" | sed "s/ done / /"\n')
        llc.chmod(0o755)
        options = [f"--wavesim={WAVESIM}", f"--llc={llc}", "--sets=shaders"]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            with self.assertRaisesRegex(Failure, "real ones are not right"):
                campaign.main([*options, "--chips=gfx900", "--sample=2"])
        self.assertRegex(output.getvalue(), r"shaders-gfx900-\S+:main with ")

    def test_an_overwritten_colour_is_caught(self):
        trial = Trial(WAVESIM, "llc-19", [], "gfx900", 0)
        path = shader("gfx900", DISCARD)
        [mutant] = campaign_mutate.run_mutants(trial, path, [campaign_mutate.COLOUR])
        self.assertEqual(mutant.fate, "caught")

    def test_options_choose_between_generated_and_real_code(self):
        for argv, has_modes, sets in (
            ([], True, "shaders,darktable"),
            (["--count=5"], True, ""),
            (["--sample=5"], False, "shaders,darktable"),
            (["--modes=O2", "--sets=darktable"], True, "darktable"),
            (["mutate"], True, ""),
            (["mutate", "--chips=gfx900"], False, "shaders"),
        ):
            args = campaign.parse(argv)
            self.assertEqual((bool(args.modes), args.sets), (has_modes, sets), argv)
        for names, chips, message in (
            (["shader"], [], "unknown set 'shader'"),
            (["shaders"], ["gfx90a"], "has no chip 'gfx90a'"),
        ):
            with self.assertRaisesRegex(Failure, message):
                campaign_real.choose_files(names, chips, None, 0)
