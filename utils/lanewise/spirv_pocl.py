"""Runs a SPIR-V module on the CPU against the results that piglit states.

Debian's PoCL takes no SPIR-V, but it takes the SPIR bitcode that llvm-spirv makes
of it. piglit's own tester sets the arguments and compares the results.

PoCL gets some builtins on wide vectors wrong in any SPIR. So a test that fails is
run again on what clang-15 makes of the source, and counts only if it passes there.
"""

import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lanewise import piglit
from lanewise.spirv_sources import Source
from lanewise.spirv_tools import HEADER_SIZE, attempt, first_line

PACKAGES = ["clang-15", "llvm-spirv-15", "ocl-icd-libopencl1", "pocl-opencl-icd"]
# llvm-spirv-15 has no OpPtrEqual.
LLC_FLAGS = ["-translator-compatibility-mode"]
# What a module does not record, and OpenCL takes when it builds one.
DEVICE_OPTIONS = ["-cl-denorms-are-zero"]
CONTROL = (
    "clang-15 -x cl --target=spir64 -Xclang -no-opaque-pointers -O0 -w -emit-llvm -c"
).split()
TIMEOUT = 600
TYPE_BOOL, TYPE_INT, TYPE_FLOAT = 20, 21, 22
CONSTANT_FALSE, CONSTANT, CONSTANT_NULL = 42, 43, 46
FUNCTION, DONT_INLINE = 54, 2


class Verdict(NamedTuple):
    """`failed` has the names of tests, or else why none gave a result."""

    passed: int
    failed: list[str]
    undecided: int = 0


def instructions(binary: bytes) -> Iterator[tuple[int, list[int]]]:
    words = [word for (word,) in struct.iter_unpack("<I", binary[HEADER_SIZE:])]
    at = 0
    while at < len(words):
        length, opcode = divmod(words[at], 1 << 16)
        yield opcode, words[at + 1 : at + length]
        at += length


def adapt(binary: bytes) -> bytes:
    """A module of the same meaning, in the form that the two tools can take.

    llvm-spirv-15 reads OpConstantNull of a scalar only as the literal zero, and
    PoCL must inline a function that asks which work-item it is.
    """
    sizes: dict[int, int] = {}
    words = []
    for opcode, operands in instructions(binary):
        if opcode in (TYPE_BOOL, TYPE_INT, TYPE_FLOAT):
            sizes[operands[0]] = 0 if opcode == TYPE_BOOL else (operands[1] + 31) // 32
        elif opcode == CONSTANT_NULL and (size := sizes.get(operands[0])) is not None:
            opcode = CONSTANT if size else CONSTANT_FALSE
            operands += [0] * size
        elif opcode == FUNCTION:
            operands[2] &= ~DONT_INLINE
        words += [(len(operands) + 1) << 16 | opcode, *operands]
    return binary[:HEADER_SIZE] + struct.pack(f"<{len(words)}I", *words)


def run_tester(test: Path, cache: Path) -> Verdict:
    home = piglit.unpack()
    try:
        done = subprocess.run(
            [home / "bin/cl-program-tester", test],
            env={
                "LD_LIBRARY_PATH": str(home / "lib"),
                "OCL_ICD_VENDORS": "pocl.icd",
                "POCL_CACHE_DIR": str(cache),
                "PATH": "/usr/bin:/bin",
            },
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        return Verdict(0, [f"no result in {TIMEOUT} s"])
    results = re.findall(r'"subtest": \{"(.*)" : "(\w+)"', done.stdout)
    passed = sum(result == "pass" for _, result in results)
    if re.search(r'"result": "(pass|skip)"', done.stdout):
        return Verdict(passed, [])
    failed = [name for name, result in results if result not in ("pass", "skip")]
    return Verdict(passed, failed or [done.stderr.strip()[-300:] or "no result"])


def run_spir(source: Source, make: list[str]) -> Verdict:
    """Run the tests of `source` on the bitcode that the command `make` writes."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        if (done := attempt(*make, "-o", work / "a.bc", stdin=b"")).returncode:
            return Verdict(0, [first_line(done)])
        options = ["-x spir -spir-std=1.2"]
        options += [option for option in source.options if option in DEVICE_OPTIONS]
        settings = re.sub(
            r"(?m)^\s*(build_options|program_source_file)\s*:.*", "", source.settings
        ).replace(
            "[config]",
            f"[config]\nprogram_binary_file: a.bc\nbuild_options: {' '.join(options)}",
        )
        (work / "a.program_test").write_text(settings)
        return run_tester(work / "a.program_test", work)


def run_module(source: Source, binary: bytes) -> Verdict:
    with tempfile.NamedTemporaryFile(suffix=".spv") as module:
        module.write(adapt(binary))
        module.flush()
        ours = run_spir(source, ["llvm-spirv-15", "-r", module.name])
    if not ours.failed:
        return ours
    control = run_spir(source, [*CONTROL, *source.options, str(source.path)])
    # A control that passes nothing says nothing about single tests.
    excused = control.failed if control.passed else []
    failed = [name for name in ours.failed if name not in excused]
    return Verdict(ours.passed, failed, len(ours.failed) - len(failed))
