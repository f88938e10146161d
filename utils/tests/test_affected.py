import tempfile
import unittest
from pathlib import Path

from lanewise.affected import (
    INTRINSIC_TABLES,
    INTRINSICS,
    affected_files,
    borrowable_changes,
)
from lanewise.common import Failure

FILES = {
    "llvm/include/llvm/ADT/Impl.h": "",
    "llvm/include/llvm/Analysis/Info.h": '#include "llvm/ADT/Impl.h"\n',
    "llvm/lib/Analysis/Info.cpp": '#if 0\n#  include "llvm/Analysis/Info.h"\n#endif\n',
    "llvm/lib/Transforms/Utils/Local.h": "",
    "llvm/lib/Transforms/Utils/User.cpp": '#include "Local.h"\n',
    "llvm/lib/Transforms/Scalar/Far.cpp": '#include "../Utils/Local.h"\n',
    "llvm/lib/IR/Local.h": "",
    "llvm/lib/IR/Namesake.cpp": '#include "Local.h"\n',
}


class AffectedTest(unittest.TestCase):
    def affected(self, changed):
        with tempfile.TemporaryDirectory() as name:
            for path, text in FILES.items():
                Path(name, path).parent.mkdir(parents=True, exist_ok=True)
                Path(name, path).write_text(text)
            found = affected_files(Path(name), list(map(Path, FILES)), {Path(changed)})
        return {path.name for path in found if path.suffix == ".cpp"}

    def test_header_reaches_indirect_includers(self):
        self.assertEqual(self.affected("llvm/include/llvm/ADT/Impl.h"), {"Info.cpp"})

    def test_private_header_stays_in_its_library(self):
        found = self.affected("llvm/lib/Transforms/Utils/Local.h")
        self.assertEqual(found, {"User.cpp", "Far.cpp"})

    def test_tablegen_inputs_of_borrowed_code_are_refused(self):
        for name in "include/llvm/IR/Intrinsics.td", "utils/TableGen/TableGen.cpp":
            with self.assertRaisesRegex(Failure, name):
                borrowable_changes({Path("llvm", name)})
        for name in "include/llvm/Target/Target.td", "lib/Target/AMDGPU/AMDGPU.td":
            changed = {Path("llvm", name)}
            self.assertEqual(borrowable_changes(changed), changed)

    def test_attributes_of_our_intrinsics_reach_their_table(self):
        self.assertIn(INTRINSIC_TABLES, borrowable_changes({INTRINSICS}))
