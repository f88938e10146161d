"""llvm-wavesim convicts the stock compilers of their known faults, and no more."""

import re
import subprocess
import unittest
from pathlib import Path

from lanewise.common import ROOT

TOOL = ROOT / "build/bin/llvm-wavesim"
FILES = sorted((Path(__file__).parent / "faults").glob("*.ll"))


def header(path, name):
    return re.search(f"^; {name}: (.*)", path.read_text(), re.M)[1].split()


class KnownFaultsTest(unittest.TestCase):
    def check(self, inputs):
        self.assertTrue(FILES)
        for path in FILES:
            for llc, wanted in (v.split("=") for v in header(path, "VERDICTS")):
                with self.subTest(file=path.name, llc=llc):
                    done = subprocess.run(
                        [TOOL, path, f"-llc={llc}", inputs, *header(path, "OPTIONS")],
                        capture_output=True,
                        text=True,
                    )
                    self.assertIn(f"\nverdict: {wanted} ", done.stdout)
                    self.assertEqual(done.returncode, int(wanted != "right"))

    def test_with_the_stated_inputs(self):
        self.check("-stated-only")

    def test_with_made_up_inputs(self):
        self.check("-ignore-stated")
