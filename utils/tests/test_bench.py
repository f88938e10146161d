import unittest
from collections import Counter

from lanewise import bench, maskcount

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


class BenchTest(unittest.TestCase):
    def test_counts_mask_work_but_not_integer_work(self):
        [row] = map(maskcount.count, maskcount.parse(ASSEMBLY))
        wanted = dict(insts=8, exec=2, lane=1, mask=3, vgpr_spills=1, vgprs=3)
        self.assertEqual({column: row[column] for column in wanted}, wanted)

    def test_table_gives_mean_occupancy_and_relative_time(self):
        counts = Counter(insts=1234, occupancy=15, kernels=2)
        table = bench.table(
            {
                ("k", "gfx900", "ours"): bench.Measurement(counts, 1),
                ("k", "gfx900", "llc-19"): bench.Measurement(counts, 4),
            }
        )
        ours = [cell.strip() for cell in table.splitlines()[2].split("|")[1:-1]]
        self.assertEqual(ours[2:4] + ours[-2:], ["ours", "1,234", "7.50", "0.25"])
