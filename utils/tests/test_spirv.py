"""The SPIR-V matrix, and that its checker notices each way to go wrong."""

import contextlib
import io
import unittest

from lanewise.spirv_cases import Type, all_cases, instruction
from lanewise.spirv_matrix import KERNEL, SHADER, TOOLS, Checker, check_matrix, fold

I4 = Type("i4")


class Matrix(unittest.TestCase):
    def test_every_case_is_right_or_refused(self):
        with contextlib.redirect_stdout(io.StringIO()):
            failures = check_matrix(
                [TOOLS / "llc", "-O0"], TOOLS / "opt", list(all_cases())
            )
        self.assertEqual(failures, [])

    def test_lit_runs_the_validator(self):
        config = (TOOLS.parent / "llvm/test/lit.site.cfg.py").read_text()
        self.assertIn("config.spirv_tools_tests = 1", config)


class Outcomes(unittest.TestCase):
    def outcome(self, case, samples={}, refused=False, flags=KERNEL):
        checker = Checker([TOOLS / "llc", "-O0", *flags], samples)
        return checker.check_together([case], refused)[0]

    def test_unsigned_code_for_a_signed_operation(self):
        signed, unsigned = (instruction(name, I4, I4) for name in ("ashr", "lshr"))
        samples = {unsigned.body: fold([signed], TOOLS / "opt")[signed.body]}
        self.assertEqual(self.outcome(unsigned, samples), "wrong result")

    def test_refusal_must_be_expected(self):
        wide = instruction("add", Type("i128"), Type("i128"))
        self.assertEqual(self.outcome(wide), "wrongly refused")
        narrow = instruction("add", I4, I4)
        self.assertEqual(self.outcome(narrow, refused=True), "wrongly accepted")

    def test_other_errors_are_no_refusal(self):
        case = instruction("nonsense", I4, I4)
        self.assertEqual(self.outcome(case, refused=True), "crash")

    def test_invalid_module(self):
        switch = next(case for case in all_cases() if case.operation == "switch")
        self.assertEqual(self.outcome(switch, flags=SHADER), "invalid")
