import unittest

from lanewise import other_targets
from lanewise.common import ROOT, Failure

LLC = ROOT / "build/bin/llc"


class Arguments(unittest.TestCase):
    def test_a_run_that_prints_assembly_gives_its_flags(self):
        text = "; RUN: llc -mtriple=riscv64 \\\n; RUN: -O0 < %s | FileCheck %s\n"
        self.assertEqual(other_targets.llc_arguments(text), ["-mtriple=riscv64", "-O0"])

    def test_other_runs_are_not_compared(self):
        for run in ("opt -S %s", "not llc %s", "llc -filetype=obj %s", "llc %s -o %t"):
            self.assertIsNone(other_targets.llc_arguments(f"; RUN: {run}\n"), run)


class Comparison(unittest.TestCase):
    """An AMDGPU test stands in for one whose assembly the series changes."""

    NAME = "AMDGPU/uniform-loop-inside-nonuniform.ll"

    def test_a_difference_must_be_explained(self):
        tests = [other_targets.TESTS / self.NAME]
        other_targets.compare(LLC, tests, {self.NAME: "a patch"})
        with self.assertRaisesRegex(Failure, self.NAME):
            other_targets.compare(LLC, tests, {})

    def test_an_explanation_needs_a_difference(self):
        with self.assertRaisesRegex(Failure, "no longer explained"):
            other_targets.compare(LLC, [], {self.NAME: "a patch"})
