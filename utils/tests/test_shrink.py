"""utils/run shrink, and the miscompile that the README shows."""

import contextlib
import io
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lanewise import shrink
from lanewise.common import ROOT, Failure
from lanewise.fault.lit_test import Progress

BIN = ROOT / "build/bin"
EXAMPLE = ROOT / "examples/discard.ll"


# Rows of 256 bytes pass the end of a made-up buffer, so some launches are undefined.
# LLVM 19 does not keep the indexed move within the vector.
KERNEL = """\
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @set_if_in_range(ptr addrspace(1) %rows, i32 %j) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %padding = mul i32 %id, 7
  %p = getelementptr [64 x i32], ptr addrspace(1) %rows, i32 %id
  %row = load <16 x i32>, ptr addrspace(1) %p
  %changed = insertelement <16 x i32> %row, i32 77, i32 %j
  %fits = icmp ult i32 %j, 16
  %result = select i1 %fits, <16 x i32> %changed, <16 x i32> %row
  store <16 x i32> %result, ptr addrspace(1) %p
  ret void
}
"""


def verdict(path, llc, cpu="gfx1030"):
    command = [BIN / "llvm-wavesim", f"-mcpu={cpu}", f"-llc={llc}", path]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    return output.splitlines()[-1].split()[1]


class ShrinkTest(unittest.TestCase):
    def setUp(self):
        directory = self.enterContext(tempfile.TemporaryDirectory(" x"))
        self.path = Path(directory, "my shader.ll")
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def shrink(self, path, llc, cpu="gfx1030", *more):
        tools = [f"--wavesim={BIN}/llvm-wavesim", f"--llvm-reduce={BIN}/llvm-reduce"]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            shrink.main([str(path), f"--target={cpu}", f"--llc={llc}", *tools, *more])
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

    def test_a_kernel_that_is_undefined_on_some_launches_shrinks(self):
        self.path.write_text(KERNEL)
        test = self.shrink(self.path, "llc-19", "gfx900")
        self.assertNotIn("%padding", test)
        self.assertIn("insertelement", test)
        self.path.write_text(test)
        self.assertIn(verdict(self.path, "llc-19", "gfx900"), ("wrong", "rule"))

    def test_the_users_launch_is_kept_with_the_contents_of_its_files(self):
        self.path.write_text(KERNEL)
        self.path.with_name("my rows").write_bytes(bytes(range(256)) * 2)
        launch = self.path.with_name("my.launch")
        lines = ["LAUNCH: group 2", "UNIFORM: 16", 'BUFFER: %0 file "my rows"']
        launch.write_text("\n".join(lines), newline="\r\n")
        test = self.shrink(self.path, "llc-19", "gfx900", f"--launch-file={launch}")
        self.assertNotIn("%padding", test)
        self.assertIn("; LAUNCH: group 2\n; UNIFORM: 16\n", test)
        self.assertIn("; BUFFER: %rows i32 0x3020100 0x7060504 ", test)
        self.path.write_text(test)
        run = [
            BIN / "llvm-wavesim",
            *shlex.split(test.splitlines()[0])[3:-1],
            self.path,
        ]
        for llc, status in (("llc-19", 1), (BIN / "llc", 0)):
            done = subprocess.run([*run, f"-llc={llc}"], capture_output=True)
            self.assertEqual(done.returncode, status, done.stdout)

    def test_an_interrupted_run_keeps_its_best_test(self):
        def interrupt(progress, reduction, is_better):
            if is_better:
                raise KeyboardInterrupt

        self.path.write_text(KERNEL)
        output = self.path.with_name("best.ll")
        with mock.patch.object(Progress, "__call__", interrupt):
            with self.assertRaises(SystemExit) as stopped:
                self.shrink(self.path, "llc-19", "gfx900", f"--output={output}")
        self.assertEqual(stopped.exception.code, 130)
        self.assertNotIn("%padding", output.read_text())
        self.assertIn(verdict(output, "llc-19", "gfx900"), ("wrong", "rule"))

    def test_what_cannot_be_shrunk(self):
        with self.assertRaisesRegex(Failure, "the verdict is 'right'"):
            self.shrink(EXAMPLE, BIN / "llc")
        for data, message in ((b"BC\xc0\xde", "not valid IR"), (b"junk", "top-level")):
            self.path.write_bytes(data)
            self.assertRaisesRegex(Failure, message, self.shrink, self.path, "llc-19")
