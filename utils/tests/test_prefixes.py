"""utils/run prefixes, with CMake and Ninja, on a miniature LLVM."""

import json
import shutil
from unittest import mock

import test_series
from lanewise.common import ROOT, Failure, capture, git
from lanewise.prefixes import TARGETS, Prefixes

PROJECT = f"""\
cmake_minimum_required(VERSION 3.25)
project(Miniature C)
add_executable(tool "${{LANEWISE_TREE}}/llvm/main.c" "${{LANEWISE_TREE}}/llvm/lib.c")
foreach(name {" ".join(TARGETS)})
  add_custom_target(${{name}} DEPENDS tool)
endforeach()
"""
CALLS_TWO = "int two(void);\nint main(void) { return two(); }\n"
ONE = "int one(void) { return 1; }\n"
TWO = "int two(void) { return 2; }\n"


class PrefixesTest(test_series.Miniature):
    files = {
        **test_series.BASE,
        "llvm/main.c": "int main(void) { return 0; }\n",
        "llvm/lib.c": ONE,
    }

    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch("lanewise.build.run", capture))
        self.ninja = self.enterContext(
            mock.patch("lanewise.prefixes.run", side_effect=capture)
        )
        (self.root / "CMakeLists.txt").write_text(PROJECT)
        shutil.copy(ROOT / "CMakePresets.json", self.root)
        self.series.apply()
        self.directory = self.top / "work here"
        self.prefixes = Prefixes(self.root, self.directory)

    def save(self, *changes):
        for name, text in changes:
            self.commit(f"Change {name}", {f"llvm/{name}": text})
        self.series.save()

    def test_each_prefix_builds_once_and_on_top_of_the_last(self):
        self.save(("lib.c", ONE + TWO), ("main.c", CALLS_TWO))
        self.prefixes.build(1, 1)
        [library] = self.directory.glob("build/**/lib.c.o")
        compiled = library.stat().st_mtime_ns
        self.prefixes.build(1, None)
        self.assertEqual(self.ninja.call_count, 2)
        self.assertEqual(library.stat().st_mtime_ns, compiled)
        with self.assertRaisesRegex(Failure, "exited with 2"):
            capture(self.directory / "build/tool")
        commands = (self.directory / "build/compile_commands.json").read_text()
        self.assertIn(" -O0 ", json.loads(commands)[0]["command"])
        self.assertFalse((self.root / "build").exists())
        self.series.status()

    def test_a_broken_prefix_is_named_although_the_tip_builds(self):
        self.save(("main.c", CALLS_TWO), ("lib.c", ONE + TWO))
        self.prefixes.build(2, 2)
        for _ in range(2):
            with self.assertRaisesRegex(Failure, "1/2 change-main-c.patch does not"):
                self.prefixes.build(1, None)

    def test_a_changed_patch_is_built_again(self):
        self.save(("lib.c", ONE + TWO))
        self.prefixes.build(1, None)
        git(self.tree, "reset", "--hard", "HEAD^")
        self.save(("lib.c", "not C\n"))
        self.assertRaisesRegex(Failure, "does not build", self.prefixes.build, 1, None)

    def test_bad_range_and_foreign_directory(self):
        self.save(("lib.c", ONE + TWO))
        for first, last in ((0, 1), (1, 2), (2, None)):
            with self.assertRaisesRegex(Failure, "the series has 1"):
                self.prefixes.build(first, last)
        with self.assertRaisesRegex(Failure, "holds other files"):
            Prefixes(self.root, self.checkout).build(1, None)
