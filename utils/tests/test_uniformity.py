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

    def test_time_is_user_plus_system(self):
        with_system = "0.1 ( 9.0%)  0.2 ( 9.0%)  0.3 ( 9.0%)  0.9 ( 9.0%)"
        without = "0.3 ( 9.0%)  0.3 ( 9.0%)  0.9 ( 9.0%)"
        for columns in with_system, without:
            report = f"{columns}  UniformityInfoAnalysis\n"
            self.assertEqual(uniformity.parse_seconds(report), 0.3)

    def test_missing_time_is_an_error(self):
        with self.assertRaises(Failure):
            uniformity.parse_seconds("")

    def test_every_shape_is_valid_and_divergent(self):
        self.assertEqual(uniformity.SIZES.keys(), SHAPES.keys())
        for name, shape in SHAPES.items():
            source = shape(3).text().encode()
            report = uniformity.run_passes(
                uniformity.STOCK, "print<uniformity>", source
            )
            self.assertIn(True, uniformity.parse_verdicts(report), name)
