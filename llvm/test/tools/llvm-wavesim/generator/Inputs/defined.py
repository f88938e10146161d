"""Checks a series of generated programs. See ../defined.test."""

import re
import subprocess
import sys
from pathlib import Path

WAVESIM, OPT, PROGRAM = sys.argv[1:]
OPTIONS = ["-gen-kill", "-gen-memory", "-gen-cross-lane", "-gen-pressure"]
SHAPES = {
    "reducible cycle": r"entries\(\w+\)",
    "irreducible cycle": r"entries\(\w+ \w+",
    "nested cycle": r"depth=2",
    "duplicate edge": r"preds = .*(%\w+), \1\b",
    "switch": r"^  switch ",
    "unreachable": r"^  unreachable",
    "endless loop": r"^endless",
    "demote": r"call void @llvm.amdgcn.wqm.demote",
    "whole-quad mode": r"call i32 @llvm.amdgcn.wqm",
    "waterfall loop": r"^serve",
    "LDS": r"ptr addrspace\(3\)",
    "private memory": r"ptr addrspace\(5\)",
}


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, (command, done.stdout, done.stderr)
    return done.stdout + done.stderr


seen = ""
for seed in range(64):
    options = [option for bit, option in enumerate(OPTIONS) if seed >> bit & 1]
    text = run(WAVESIM, "-generate", f"-seed={seed}", *options)
    Path(PROGRAM).write_text(text)
    run(WAVESIM, "-reference-only", "-require-defined", "-launches=12", PROGRAM)
    seen += text
    if seed < 24:
        seen += run(OPT, "-passes=print<cycles>", "-disable-output", PROGRAM)

missing = [name for name, shape in SHAPES.items() if not re.search(shape, seen, re.M)]
assert not missing, missing
