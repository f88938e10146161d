"""docs/patches.md has one row for each patch of the series, and no other."""

import re
import unittest
from collections import Counter

from lanewise.common import ROOT

ROW = re.compile(r"^\| \[.+\]\(\.\./patches/(.+?)\) \| \S.* \|$", re.M)


class PatchMapTest(unittest.TestCase):
    maxDiff = None

    def test_the_rows_are_the_series(self):
        rows = Counter(ROW.findall((ROOT / "docs/patches.md").read_text()))
        series = Counter((ROOT / "patches/series").read_text().split())
        self.assertEqual(
            {"without a row": list(series - rows), "surplus": list(rows - series)},
            {"without a row": [], "surplus": []},
        )
