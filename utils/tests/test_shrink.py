"""utils/run shrink, and the miscompile that the README shows."""

import contextlib
import io
import subprocess
import tempfile
import unittest
from pathlib import Path

from lanewise import shrink
from lanewise.common import ROOT, Failure

BIN = ROOT / "build/bin"
EXAMPLE = ROOT / "examples/discard.ll"


def verdict(path, llc):
    command = [BIN / "llvm-wavesim", "-mcpu=gfx1030", f"-llc={llc}", path]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    return output.splitlines()[-1].split()[1]


class ShrinkTest(unittest.TestCase):
    def setUp(self):
        directory = self.enterContext(tempfile.TemporaryDirectory(" x"))
        self.path = Path(directory, "my shader.ll")
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def shrink(self, path, llc):
        tools = [f"--wavesim={BIN}/llvm-wavesim", f"--llvm-reduce={BIN}/llvm-reduce"]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            shrink.main([str(path), "--target=gfx1030", f"--llc={llc}", *tools])
        return output.getvalue()

    def test_only_the_stock_compilers_get_the_example_wrong(self):
        verdicts = [verdict(EXAMPLE, llc) for llc in ("llc-19", "llc-22", BIN / "llc")]
        self.assertEqual(verdicts, ["wrong", "wrong", "right"])

    def test_a_file_with_a_triple_and_poison_shrinks(self):
        text = EXAMPLE.read_text().replace("float 0.0", "float poison")
        text = text.replace("  ret void", "  %padding = mul i32 %x, 7\n  ret void")
        self.path.write_text(f'target triple = "amdgcn--amdpal"\n{text}')
        test = self.shrink(self.path, "llc-19")
        self.assertNotIn("%padding", test)
        self.path.write_text(test)
        self.assertIn(verdict(self.path, "llc-19"), ("wrong", "rule"))
        self.assertEqual(verdict(self.path, BIN / "llc"), "right")

    def test_what_cannot_be_shrunk(self):
        with self.assertRaisesRegex(Failure, "the verdict is 'right'"):
            self.shrink(EXAMPLE, BIN / "llc")
        for data, message in ((b"BC\xc0\xde", "not text"), (b"junk", "top-level")):
            self.path.write_bytes(data)
            self.assertRaisesRegex(Failure, message, self.shrink, self.path, "llc-19")
