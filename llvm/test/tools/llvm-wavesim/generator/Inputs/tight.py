"""Checks a series of tight programs. See ../tight.test."""

import re
import subprocess
import sys
from pathlib import Path

WAVESIM, PROGRAM = sys.argv[1:]
CHIPS = ["gfx600", "gfx900", "gfx1030", "gfx1100"]
INTRINSICS = """kill wqm.demote live.mask mov.dpp ds.swizzle image.sample.2d
    image.sample.lz.2d wqm.i32 softwqm strict.wqm strict.wwm update.dpp ballot
    readfirstlane wave.reduce raw.buffer s.sendmsg s.setreg""".split()
SHAPES = [
    *(rf"define amdgpu_{s} " for s in "ps vs ls hs es gs cs kernel".split()),
    *(rf"call .*@llvm.amdgcn.{name}" for name in INTRINSICS),
    *("call amdgpu_gfx", "atomicrmw nand", "cmpxchg", r"^rounds"),
    *(r"phi <\d x i1>", r"phi \{ i1", r"kill\(i1 false\)\n  unreachable"),
]


def run(*flags):
    done = subprocess.run([WAVESIM, *flags], capture_output=True, text=True)
    assert done.returncode == 0, (flags, done.stdout, done.stderr)
    return done.stdout


seen = ""
for seed in range(120):
    chip = CHIPS[seed % len(CHIPS)]
    text = run("-generate", "-gen-tight", f"-seed={seed}", f"-gen-chip={chip}")
    Path(PROGRAM).write_text(text)
    flags = ["-reference-only", "-require-defined", "-launches=8", f"-mcpu={chip}"]
    assert " skipped=0 " in run(*flags, f"-seed={seed}", PROGRAM), seed
    assert chip != "gfx600" or ".dpp" not in text, seed
    seen += text

missing = [shape for shape in SHAPES if not re.search(shape, seen, re.M)]
assert not missing, missing
