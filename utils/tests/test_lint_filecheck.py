import unittest

from lanewise.lint_filecheck import problems

RUN = "; RUN: llc %s | FileCheck %s\n; CHECK: a\n"


class FileCheckLintTest(unittest.TestCase):
    def test_accepts_every_kind_of_directive(self):
        text = (
            "# RUN: llc %s | FileCheck %s \\\r\n"
            "# RUN:   --check-prefixes=GCN,GFX9-O0\r\n"
            "# RUN: llc %s | FileCheck -check-prefix GCN-W32 %s\r\n"
            "# NOTE: Checks that GCN is fine.\r\n"
            "  ; GCN-LABEL: f\r\n"
            "  ; GFX9-O0-COUNT-3: a ; b\r\n"
            "  ; GCN-W32-NEXT{LITERAL}: [[\r\n"
            "GCN-NOT: no comment marker\r\n"
            "; LANE: 1 -> 2\r\n"
        )
        self.assertEqual(list(problems(text)), [])

    def test_rejects_lines_that_filecheck_ignores(self):
        for line in (
            "CHECK=LABEL: f",
            "CHECK-NEXT b",
            "CHECK b",
            "CHECK : b",
            "CHECK_NEXT: b",
            "CHECK-NXT: b",
            "CHECK-NEXT-NOT: b",
            "check-not: b",
            "GCN: b",
            "CHECK-NOT: DIVERGENT %bb",
        ):
            with self.subTest(line):
                self.assertEqual([n for n, _ in problems(f"{RUN}; {line}\n")], [3])

    def test_rejects_a_prefix_without_checks(self):
        text = "; RUN: FileCheck --check-prefixes=CHECK,W64 %s\n; CHECK: a\n"
        [(_, problem)] = problems(text)
        self.assertIn("W64", problem)

    def test_default_prefix_is_off_once_another_is_named(self):
        text = "; RUN: FileCheck --check-prefix=GCN %s\n; GCN: a\n; CHECK: b\n"
        self.assertEqual([n for n, _ in problems(text)], [3])
