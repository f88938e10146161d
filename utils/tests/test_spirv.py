"""The SPIR-V checks, and that each notices the ways to go wrong."""

import contextlib
import io
import unittest
from unittest import mock

from lanewise import packages, spirv_flow, spirv_kernels, spirv_pocl, spirv_sources
from lanewise.common import TREE
from lanewise.spirv_cases import Type, all_cases, instruction
from lanewise.spirv_matrix import KERNEL, Checker, check_matrix, fold
from lanewise.spirv_tools import TOOLS, compile_both_forms

I4 = Type("i4")
LLC = TOOLS / "llc"


def llc_then(command):
    """llc, with its output led through a shell command."""
    return ["sh", "-c", f'"$0" "$@" | {command}', LLC]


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
    def outcome(self, case, samples={}, refused=False, llc=[LLC]):
        checker = Checker([*llc, "-O0", *KERNEL], samples)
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
        case = instruction("add", I4, I4)
        self.assertEqual(self.outcome(case, llc=llc_then("head -c -4")), "invalid")


class TextForm(unittest.TestCase):
    def outcome(self, llc):
        source = (TREE / "llvm/test/CodeGen/SPIRV/text-operands.ll").read_bytes()
        return compile_both_forms([*llc, *KERNEL], source).outcome

    def test_assembles_to_the_binary(self):
        self.assertEqual(self.outcome([LLC]), "valid")

    def test_another_operand_is_noticed(self):
        self.assertEqual(self.outcome(llc_then("sed s/RTZ/RTE/")), "misprinted")


class ControlFlow(unittest.TestCase):
    def test_structured_graphs_take_the_same_paths(self):
        self.assertEqual(spirv_flow.check_seeds([LLC], range(100)), [])

    def test_another_path_is_noticed(self):
        right = spirv_flow.function

        def swapped(name, graph):
            return right(name, graph).replace("icmp eq", "icmp ne")

        with mock.patch.object(spirv_flow, "function", swapped):
            failures = spirv_flow.check_seeds([LLC], range(10))
        self.assertRegex(failures[0], r"seed \d+: \d+ gives \d+, not \d+")


class RealKernels(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        packages.install(spirv_pocl.PACKAGES)

    def main(self, *argv):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            spirv_kernels.main(argv)
        return output.getvalue()

    def test_a_sample_compiles(self):
        self.assertEqual(self.main("--no-run", "--sample=2").count(": 2 valid"), 6)

    def test_stated_results(self):
        output = self.main("piglit/switch-case", "piglit/builtin/atomic/atomic_inc-g")
        self.assertRegex(output, r"piglit -O2: 3 valid, \d+ tests pass")

    def test_a_changed_expectation_is_noticed(self):
        path = spirv_sources.piglit.download() / "switch-case.cl"
        source = spirv_sources.piglit_source("piglit/switch-case", path)
        changed = source.settings.replace("4 15 15 11", "4 15 15 12")
        source = source._replace(settings=changed)
        result = spirv_kernels.check_program(LLC, source, "-O2", run=True)
        self.assertEqual(result.outcome, "wrong")
