import contextlib
import io
import unittest
from collections import Counter

from lanewise import (
    bench,
    bench_executed,
    bench_kernels,
    bench_passes,
    bench_programs,
    bench_shaders,
    bench_shapes,
    maskcount,
    shapes,
)
from lanewise.bench_kernels import Measurement
from lanewise.bench_run import Run
from lanewise.campaign_trial import Result

ASSEMBLY = """\
\t.type\tk,@function
k:
; %bb.0:
\tv_cmp_gt_u32_e32 vcc, 7, v0
\ts_and_b64 s[2:3], vcc, s[4:5]
\ts_and_b32 s6, s6, 15
\ts_and_saveexec_b64 s[0:1], s[2:3]
\ts_cbranch_execz .LBB0_2
; %bb.1:
\tbuffer_store_dword v0, off, s[8:11], 0 ; 4-byte Folded Spill
.LBB0_2:
\ts_or_b64 exec, exec, s[0:1]
\ts_endpgm
.Lfunc_end0:
; NumVgprs: 3
; Occupancy: 10
"""

ACO_LISTING = """\
BB0:
\tv_cmp_gt_f32_e32 vcc, 0x41700000, v2    ; 7c0804ff 41700000
\ts_and_b64 s[0:1], vcc, s[2:3]           ; 8780026a
\ts_andn2_b64 exec, exec, s[0:1]          ; 8afe007e
\ts_cbranch_scc0 BB12                     ; bf840004
\ts_nop 0                                 ; bf800000
\t(then repeated 2 times)
\timage_load v[4:7], v0, s[8:15]          ; f0000f00 00020400
BB12:
\ts_endpgm                                ; bf810000

/* constant data */
[000000] 3f800000
"""

TRACE = """\
[time] 0x1   Executing Pass 'Analysis' on Function 'main'...
[time] 0x1   Executing Pass 'Grow' on Function 'main'...
remark: <unknown>:0:0: Grow: IR instruction count changed from 10 to 30; Delta: 20
remark: <unknown>:0:0: Grow: Function: main: IR instruction count changed from 10 to 30
[time] 0x1   Executing Pass 'Analysis' on Function 'main'...
[time] 0x1   Executing Pass 'Select' on Function 'main'...
remark: <unknown>:0:0: Select: Function: main: MI Instruction count changed from 0 to 70
[time] 0x1   Executing Pass 'Late' on Function 'main'...
"""

TIMES = """\
   0.9000 (100.0%)   0.9000 (100.0%)   0.9000 (100.0%)  Another group
                      Pass execution timing report
   ---User Time---   --System Time--   --User+System--   ---Wall Time---  --- Name ---
   0.1000 ( 50.0%)   0.1500 (100.0%)   0.2500 ( 50.0%)   0.7000 ( 50.0%)  Analysis #2
   0.2500 ( 50.0%)   0.0000 (  0.0%)   0.2500 ( 50.0%)   0.7000 ( 50.0%)  Analysis
   0.3500 (100.0%)   0.1500 (100.0%)   0.5000 (100.0%)   1.4000 (100.0%)  Total

   0.9000 (100.0%)   0.9000 (100.0%)   0.9000 (100.0%)  A third group
"""


def rows(text):
    """The rows of the first table in a report, each by the column's title."""
    header, _, *rest = (
        [cell.strip() for cell in line.split("|")[1:-1]]
        for line in text.split("\n\n")[0].splitlines()
    )
    return [dict(zip(header, row)) for row in rest]


class BenchTest(unittest.TestCase):
    def test_counts_mask_work_but_not_integer_work(self):
        [row] = map(maskcount.count, maskcount.parse(ASSEMBLY))
        wanted = dict(insts=8, exec=2, lane=1, mask=3, vgpr_spills=1, vgprs=3)
        self.assertEqual({column: row[column] for column in wanted}, wanted)

    def assert_cells(self, row, wanted):
        self.assertEqual({column: row[column] for column in wanted}, wanted)

    def test_table_gives_mean_occupancy_and_relative_time(self):
        counts = Counter(insts=1234, occupancy=15, kernels=2)

        def measurement(seconds, a, b):
            kernels = {"a": {"occupancy": a}, "b": {"occupancy": b}}
            return Measurement(counts, seconds, kernels)

        totals = {
            ("k", "gfx900", "ours"): measurement(1, 5, 10),
            ("k", "gfx900", "llc-19"): measurement(4, 7, 8),
            ("k", "gfx900", "base"): measurement(2, 7, 8),
        }
        self.assert_cells(
            rows(bench_kernels.report(totals))[0],
            {
                "Compiler": "ours",
                "Instructions": "1,234",
                "Occupancy": "7.50",
                "Lower": "1",
                "Time": "0.25",
                "Time / base": "0.50",
            },
        )

    def test_aco_is_counted_as_llc_is(self):
        aco = bench_shaders.count(bench_shaders.as_from_llc(ACO_LISTING))
        totals = {"gfx900": {"ours": bench_shaders.count(ASSEMBLY), "ACO": aco}}
        found = [list(row.values())[1:] for row in rows(bench_shaders.report(totals))]
        wanted = [
            ["Instructions", "8", "9", "0.89"],
            ["Mask", "3", "2", "1.50"],
            ["Branches", "1", "1", "1.00"],
            ["VGPRs", "1", "8", "0.12"],
            ["Mask, with a kill", "0", "0", "0.00"],
        ]
        self.assertEqual(found, wanted)

    def test_only_programs_that_both_get_right_are_compared(self):
        pairs = [
            (Result("right", instructions=10), Result(verdict, instructions=count))
            for verdict, count in (("right", 10), ("right", 40), ("wrong", 1))
        ]
        [row] = rows(bench_programs.report({("kill", "gfx900"): pairs}))
        self.assert_cells(row, {"Ours right": "3", "Both": "2", "Executed": "0.500"})

    def test_real_code_counts_only_where_every_compiler_is_right(self):
        found = {"ours": {"f": (10, 2), "g": (500, 50)}, "llc-19": {"f": (14, 3)}}
        [row] = rows(bench_executed.report({("shaders", "gfx900", "mixed"): found}))
        self.assert_cells(
            row, {"Functions": "1", "ours instructions": "10", "llc-19 accesses": "3"}
        )

    def test_a_peer_that_times_out_gives_a_bound(self):
        late = Run(40, 90, timed_out=True)
        runs = {
            ("nest", 10): {"ours": Run(2, 99), "llc-19": late, "llc-22": Run(4, 50)},
            ("loops", 10): {"ours": Run(5, 10), "llc-19": late, "llc-22": late},
        }
        nest, loops = rows(bench_shapes.report(runs, runs))
        self.assert_cells(nest, {"llc-19 / ours": ">20.0", "Faster peer / ours": "2.0"})
        self.assert_cells(loops, {"Faster peer / ours": ">8.0"})
        summary = bench_shapes.summary(runs, runs)
        self.assertIn("4.0 times", summary)
        self.assertIn("Slower than llc-19: none", summary)
        self.assertIn("More memory than llc-19: nest.", summary)

    def test_no_speed_up_is_claimed_if_ours_times_out(self):
        runs = {("nest", 10): dict.fromkeys(bench_shapes.COLUMNS, Run(40, 90, True))}
        self.assertEqual(rows(bench_shapes.report(runs, runs))[0]["llc-19 / ours"], "-")
        self.assertEqual(bench_shapes.summary(runs, runs), "Ours timed out on nest.")

    def test_every_shape_has_a_size(self):
        self.assertEqual(list(shapes.SIZES), list(shapes.SHAPES))

    def test_a_pass_is_measured_against_its_own_input(self):
        sizes = bench_passes.input_sizes(TRACE)
        self.assertEqual(sizes, {"Analysis": 20, "Grow": 10, "Select": 30, "Late": 70})
        self.assertEqual(bench_passes.pass_times(TIMES), {"Analysis": 0.5})
        growth = bench_passes.growth("nest", (10, 0.01), (1000, 1.0))
        self.assertAlmostEqual(growth.exponent, 1)

    def test_passes_that_the_reference_lacks_are_watched(self):
        steep = [bench_passes.growth("nest", (10, 0.01), (100, 1.0))]
        report = bench_passes.report({"New": steep, "Old": steep}, stock={"Old"})
        [row] = rows(report)
        self.assert_cells(row, {"Pass": "New", "Exponent": "2.00"})
        self.assertIn("Above 1.3: New.", report)
        self.assertIn("Old", report)

    def test_options_choose_the_parts(self):
        self.assertEqual(bench.parse([]).parts, list(bench.PARTS))
        self.assertEqual(bench.parse(["--targets", "gfx906"]).parts, ["kernels"])
        with self.assertRaises(SystemExit), contextlib.redirect_stderr(io.StringIO()):
            bench.parse(["--parts", "programs", "--targets", "gfx906"])
