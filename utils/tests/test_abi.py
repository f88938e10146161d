"""The ABI check lets additions pass, and notices each kind of break."""

import shutil
import tempfile
import unittest
from pathlib import Path

from lanewise import abi
from lanewise.common import Failure, capture

HEADER = """
struct Info {
  enum Flag { First = 1, Last = 2 };
  virtual int one() { return 1; }
  virtual int two() { return 2; }
  int Size;
  Flag Flags;
};
"""


class ScratchTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(" space")))


@unittest.skipUnless(shutil.which("abidiff"), "utils/run check abi installs abidiff")
class TypesTest(ScratchTest):
    def compare(self, old, new):
        for name, text in ("stock", HEADER), ("ours", HEADER.replace(old, new)):
            (self.root / name).mkdir(exist_ok=True)
            (self.root / name / "info.h").write_text(text)
        abi.compare_types(["info.h"], [self.root / "stock"], [self.root / "ours"])

    def test_only_breaks_are_refused(self):
        self.compare("Last = 2", "Last = 2, Added = 4")
        self.compare("int Size;", "int Size; int plain();")
        for old, new in (
            ("virtual int two", "virtual int added() { return 0; } virtual int two"),
            ("int Size;", "int Added, Size;"),
            ("Last = 2", "Added = 2, Last = 4"),
        ):
            with self.subTest(new), self.assertRaisesRegex(Failure, "ABI has changed"):
                self.compare(old, new)


class SymbolsTest(ScratchTest):
    def library(self, name, source):
        path = self.root / name
        capture("clang-19", "-shared", "-xc", "-", "-o", path, stdin=source.encode())
        return path

    def test_only_a_weak_symbol_may_go(self):
        stock = self.library("stock", "int kept; __attribute__((weak)) int copy;")
        abi.compare_symbols(stock, self.library("more", "int kept, added;"))
        with self.assertRaisesRegex(Failure, "missing:\nkept"):
            abi.compare_symbols(stock, self.library("less", "int copy;"))
