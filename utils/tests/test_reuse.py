"""Taking objects from another build, with Ninja and a stand-in for the compiler."""

import json
import os
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

from lanewise import reuse
from lanewise.common import Failure, capture

# Its object holds the level, the source, and the header next to the source.
COMPILER = r"""
import pathlib, sys
level, *_, depfile, _, output, _, source = sys.argv[1:]
files = [pathlib.Path(source), pathlib.Path(source).with_suffix(".h")]
pathlib.Path(output).write_text(" ".join([level, *(f.read_text() for f in files)]))
names = " ".join(str(f).replace(" ", "\\ ") for f in files)
pathlib.Path(depfile).write_text(f"{output}: {names}\n")
"""


class ReuseTest(unittest.TestCase):
    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory(" x")))
        self.compiler = self.top / "cc"
        self.compiler.write_text(f"#!{sys.executable}{COMPILER}")
        self.compiler.chmod(0o755)
        self.index = self.top / "index"
        for side in ("tip", "prefix"):
            (self.top / side / "build").mkdir(parents=True)
            self.write(f"{side}/a.c", "source")
            self.write(f"{side}/a.h", "header")
        self.build("tip", "-O1")
        self.offer()

    def write(self, name, text):
        """Write a file that is newer than both objects, whatever the clock's step."""
        path = self.top / name
        path.write_text(text)
        for old in self.top.glob("*/build/a.o"):
            time = max(path.stat().st_mtime_ns, old.stat().st_mtime_ns + 1)
            os.utime(path, ns=(time, time))

    def offer(self):
        moves = {self.top / "tip": self.top / "prefix"}
        reuse.write_index(self.index, self.top / "tip/build", moves)

    def build(self, side, *flags):
        build = self.top / side / "build"
        start = [str(self.compiler), *flags]
        end = ["-o", "a.o", "-c", str(self.top / side / "a.c")]
        entry = {"command": shlex.join(start + end)}
        (build / "compile_commands.json").write_text(json.dumps([entry]))
        launcher = reuse.launcher(self.index) if side == "prefix" else []
        command = [*launcher, *start, "-MD", "-MT", "a.o", "-MF", "a.d", *end]
        (build / "build.ninja").write_text(
            f"rule cc\n command = {shlex.join(command)}\n depfile = a.d\n deps = gcc\n"
            "build a.o: cc\n"
        )
        capture("ninja", "-C", build)
        return (build / "a.o").read_text()

    def test_same_inputs_and_then_a_change(self):
        self.assertEqual(self.build("prefix", "-O0"), "-O1 source header")
        plan = capture("ninja", "-C", self.top / "prefix/build", "-n")
        self.assertIn(b"no work to do", plan)
        self.write("prefix/a.h", "other")
        self.assertEqual(self.build("prefix", "-O0"), "-O0 source other")

    def test_other_flags(self):
        self.assertEqual(self.build("prefix", "-O0", "-DX"), "-O0 source header")

    def test_a_header_that_comes_later_is_missed(self):
        (self.top / "prefix/a.h").unlink()
        self.assertRaises(Failure, self.build, "prefix", "-O0")

    def test_a_stale_object(self):
        for side in ("tip", "prefix"):
            self.write(f"{side}/a.h", "edited")
        self.assertEqual(self.build("prefix", "-O0"), "-O0 source edited")

    def test_an_object_that_was_built_again(self):
        self.write("tip/build/a.o", "other")
        self.assertEqual(self.build("prefix", "-O0"), "-O0 source header")

    def test_a_log_that_is_cut_short_or_foreign_or_missing(self):
        log = self.top / "tip/build/.ninja_deps"
        for data in (log.read_bytes()[:-3], b"# ninjadeps\n\5\0\0\0rest"):
            log.write_bytes(data)
            self.offer()
            self.assertFalse(self.index.exists())
        log.unlink()
        self.offer()
        self.assertEqual(self.build("prefix", "-O0"), "-O0 source header")
