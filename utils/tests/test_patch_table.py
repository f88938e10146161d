"""docs/patches.md and the file names, as they follow from the messages."""

import unittest

import test_series
from lanewise import messages, patch_table, patches, topics
from lanewise.common import ROOT
from lanewise.series import Series

FIX = """[X][Y] Keep *_term

Reported in #123456 and a/b#7, as in https://github.com/llvm/llvm-project/pull/123456.

Fault: `a | b` became
  <nothing>
LLVM-22: fails at -O0
Topic: x"""


class PageTest(test_series.Miniature):
    def test_save_writes_the_rows_and_the_list(self):
        self.series.apply()
        test_series.write(self.root, {"patches/x/cover-letter.txt": "[X] Fixes\n"})
        for number, message in enumerate(
            (
                FIX,
                "Speed up\n\nGain: less time\nLLVM-22: passes\nTopic: x",
                "Plain\n\nIt broke\nllvm.round. More.",
            )
        ):
            self.commit(message, {"llvm/lib/Old.cpp": f"{number}\n"})
        self.series.save()
        page = (self.root / "docs/patches.md").read_text()
        rows, failing = page.split("## Faults that LLVM 22 still has")
        for line in (
            "Cover letter: [Fixes](../patches/x/cover-letter.txt)",
            r"| [Keep \*_term](../patches/x/keep-term.patch) "
            r"| `a \| b` became \<nothing> | fails at -O0 "
            "| [#123456](https://github.com/llvm/llvm-project/issues/123456), "
            "[a/b#7](https://github.com/a/b/issues/7) |",
            "| [Speed up](../patches/x/speed-up.patch) | Gain: less time | passes |  |",
            "## Without a topic",
            "| [Plain](../patches/plain.patch) | It broke llvm.round |  |  |",
        ):
            self.assertIn(line, rows.splitlines())
        self.assertIn("keep-term.patch", failing)
        self.assertEqual(failing.count(".patch"), 1)


class NamesTest(unittest.TestCase):
    def test_file_names(self):
        for subject, stem in (
            ("[A][B] Keep a phi's value (NFC)", "keep-a-phis-value-nfc"),
            ("Keep " + "x" * 58 + " out of the terminators", f"keep-{'x' * 58}-out"),
            ("[A] ???", "patch"),
        ):
            self.assertEqual(messages.file_stem(subject), stem)


class RepositoryTest(unittest.TestCase):
    def test_the_page_is_up_to_date(self):
        saved = Series(ROOT).read_saved()
        page = patch_table.page(saved, topics.read(ROOT, patches.order(saved)))
        self.assertTrue(
            (ROOT / patch_table.PAGE).read_bytes() == page,
            f"{patch_table.PAGE} is stale: run utils/series apply, then save",
        )
