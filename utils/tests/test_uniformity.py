"""The measurements read what opt really prints."""

import unittest

from lanewise import uniformity
from lanewise.common import Failure
from lanewise.shapes import SHAPES

SOURCE = b"""
define amdgpu_ps void @f(i32 %lane, i32 inreg %k, ptr addrspace(1) %p) {
  %uniform = add i32 %k, 1
  %divergent = add i32 %lane, 1
  store i32 %divergent, ptr addrspace(1) %p
  ret void
}
"""


class Reports(unittest.TestCase):
    def test_only_defined_values_count(self):
        report = uniformity.run_passes(uniformity.STOCK, "print<uniformity>", SOURCE)
        self.assertEqual(uniformity.parse_verdicts(report), [False, True])

    def test_the_analysis_is_found_among_the_timers(self):
        source = SHAPES["diamonds"](500).text().encode()
        self.assertGreater(uniformity.time_analysis(uniformity.STOCK, source), 0)

    def test_missing_time_is_an_error(self):
        with self.assertRaisesRegex(Failure, "no time"):
            uniformity.time_analysis("true", SOURCE)

    def test_every_shape_is_valid_and_divergent(self):
        for name, shape in SHAPES.items():
            source = shape(3).text().encode()
            report = uniformity.run_passes(
                uniformity.STOCK, "print<uniformity>", source
            )
            self.assertIn(True, uniformity.parse_verdicts(report), name)
