"""Runs a SPIR-V module on the CPU against the results that piglit states.

Debian's PoCL takes no SPIR-V, but it takes the SPIR bitcode that llvm-spirv makes
of it. piglit's own tester sets the arguments and compares the results.
"""

import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from lanewise import piglit
from lanewise.spirv_sources import Source
from lanewise.spirv_tools import HEADER_SIZE, attempt, first_line

PACKAGES = ["llvm-spirv-15", "ocl-icd-libopencl1", "pocl-opencl-icd"]
# llvm-spirv-15 has no OpPtrEqual.
LLC_FLAGS = ["-translator-compatibility-mode"]
# What a module does not record, and OpenCL takes when it builds one.
DEVICE_OPTIONS = ["-cl-denorms-are-zero"]
TIMEOUT = 600
TYPE_BOOL, TYPE_INT, TYPE_FLOAT = 20, 21, 22
CONSTANT_FALSE, CONSTANT, CONSTANT_NULL = 42, 43, 46
FUNCTION, DONT_INLINE = 54, 2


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


def run_tester(test: Path, cache: Path) -> tuple[int, str]:
    """The number of tests that pass, and what went wrong, if anything did."""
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
        return 0, f"no result in {TIMEOUT} s"
    results = re.findall(r'"subtest": \{"(.*)" : "(\w+)"', done.stdout)
    passed = sum(result == "pass" for _, result in results)
    if re.search(r'"result": "(pass|skip)"', done.stdout):
        return passed, ""
    failed = [name for name, result in results if result not in ("pass", "skip")]
    return passed, ", ".join(failed) or done.stderr.strip()[-300:] or "no result"


def run_module(source: Source, binary: bytes) -> tuple[int, str]:
    """As run_tester, for the tests of `source` on the module `binary`."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "a.spv").write_bytes(adapt(binary))
        translate = ["llvm-spirv-15", "-r", f"{work}/a.spv", "-o", f"{work}/a.bc"]
        if (done := attempt(*translate, stdin=b"")).returncode:
            return 0, first_line(done)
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
