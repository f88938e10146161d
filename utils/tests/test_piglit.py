import itertools
import unittest

from lanewise import piglit
from lanewise.common import ROOT, Failure

TOOL = ROOT / "build/bin/llvm-wavesim"


class PiglitTest(unittest.TestCase):
    def test_simulated_kernels_give_the_expected_outputs(self):
        """Each file runs on one target, and the files go round the targets."""
        directory = piglit.download()
        for name, target in zip(piglit.FILES, itertools.cycle(piglit.TARGETS)):
            with self.subTest(name=name, target=target):
                module, count = piglit.translate(directory / f"{name}.cl")
                self.assertGreater(count, 0)
                for flags in piglit.runs(name, [target]):
                    self.assertEqual(piglit.simulate(TOOL, module, count, flags), "")

    def test_a_changed_expectation_is_noticed(self):
        module, count = piglit.translate(piglit.download() / "switch-case.cl")
        changed = module.replace("-> 4 15 15 11", "-> 4 15 15 12")
        problem = piglit.simulate(TOOL, changed, count, ["-stated-only"])
        self.assertIn("%out + 12: wanted 12 (0xc), got 11 (0xb)", problem)

    def test_arguments(self):
        argument = piglit.parse_argument("1 buffer short3[2] repeat -1 0X10")
        self.assertEqual(argument.values, [65535, 16, 65535, None, 16, 65535, 16, None])
        self.assertEqual(piglit.parse_argument("0 float -2").values, [0xC0000000])
        with self.assertRaises(Failure):
            piglit.parse_argument("0 buffer int[2] 1")
