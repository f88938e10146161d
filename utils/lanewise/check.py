"""Run the tests and the linters. A failing step does not stop the others."""

import argparse
import re
import sys
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path

from lanewise import (
    abi,
    blame_check,
    campaign,
    corpus,
    debug_info,
    drop_in,
    lint,
    other_targets,
    packages,
    spirv_kernels,
    sweep,
    topic_check,
)
from lanewise.build import build
from lanewise.common import ROOT, TREE, Failure, capture, parallel, run, say

TESTS = TREE / "llvm/test"
UPSTREAM_SUITES = """Analysis/UniformityAnalysis CodeGen/AMDGPU CodeGen/MIR/AMDGPU
    CodeGen/SPIRV MachineVerifier Transforms/FixIrreducible Transforms/StructurizeCFG
    Transforms/UnifyLoopExits tools/llvm-reduce/mir""".split()
UNIT_TESTED = ["AMDGPU", "SPIRV"]
VERIFY = ["-verify-machineinstrs", "-amdgpu-require-initiators"]
KERNEL_TARGETS = ["gfx900", "gfx1030", "gfx1100"]
TIGHT_PROGRAMS = 180

Variant = tuple[int | None, tuple[str, ...]]  # A VGPR budget, and flags for llc.
HARD_VARIANTS: list[Variant] = [
    (None, ("-mcpu=gfx900", "-global-isel", "-global-isel-abort=1")),
    (32, ("-mcpu=gfx900",)),
    (64, ("-mcpu=gfx900",)),
]


def tooling() -> None:
    run(
        sys.executable,
        "-m",
        "unittest",
        "discover",
        "-s",
        "tests",
        cwd=ROOT / "utils",
        env={"PYTHONPATH": "."},
    )


def unit() -> None:
    for target in UNIT_TESTED:
        tests = ROOT / f"build/llvm/unittests/Target/{target}/{target}Tests"
        run(tests, "--gtest_brief=1")


def lit() -> None:
    suites = [TESTS / name for name in UPSTREAM_SUITES]
    ours = [
        path
        for path in lint.series_files()
        if path.is_relative_to(TESTS)
        and path.suffix in lint.TEST_SUFFIXES
        and "Inputs" not in path.parts
        and not any(path.is_relative_to(suite) for suite in suites)
    ]
    run(sys.executable, ROOT / "build/bin/llvm-lit", "-sv", *suites, *ours)


def front_ends() -> None:
    packages.install(packages.FRONT_ENDS)
    run(sys.executable, ROOT / "build/bin/llvm-lit", "-sv", "clang/test", "mlir/test")


def compile_kernel(path: Path, budget: int | None, *flags: str) -> None:
    text = path.read_text()
    if budget:
        limit = f'\\1 "amdgpu-num-vgpr"="{budget}"'
        text = re.sub(r"^(attributes #\d+ = \{)", limit, text, flags=re.MULTILINE)
    try:
        llc = ROOT / "build/bin/llc"
        capture(llc, *VERIFY, "-filetype=null", *flags, stdin=text.encode())
    except Failure as error:
        raise Failure(f"{path.name}, VGPR budget {budget}: {error}") from error


def compile_kernels(jobs: Sequence[tuple[Path, Variant]]) -> None:
    parallel(
        "Compiling kernels under the verifier",
        lambda job: compile_kernel(job[0], job[1][0], *job[1][1]),
        jobs,
    )


def kernels() -> None:
    """darktable compiles under the verifier, with every exec restore flagged."""
    plain: list[tuple[Path, Variant]] = [
        (path, (None, (f"-mcpu={target}", level)))
        for target in KERNEL_TARGETS
        for path in corpus.darktable(target)
        for level in ("-O0", "-O2")
    ]
    compile_kernels([*plain, *product(corpus.darktable("gfx900"), HARD_VARIANTS)])


def inflate() -> None:
    compile_kernels(list(product(corpus.inflate(), HARD_VARIANTS)))


def programs() -> None:
    """Seeded programs are right in every lane, with both instruction selectors."""
    verify = [f"--llc-arg={flag}" for flag in VERIFY]
    for modes, count in (
        ("O2,O0,gisel,gisel+O0", 50),
        ("tokens,tokens+O0,tokens+gisel", 30),
        ("kill,kill+O0,kill+gisel", 67),
        ("pressure,pressure+kill,pressure+O0,pressure+gisel", 50),
    ):
        campaign.main([f"--modes={modes}", f"--count={count}", *verify])


def tight() -> None:
    """Of the first tight programs, exactly those that are listed as known fail."""
    campaign.main(["--modes=tight", f"--count={TIGHT_PROGRAMS}"])


def real() -> None:
    """A sample of the shaders and of darktable is right in every lane."""
    campaign.main(["--sets=shaders", "--sample=3"])
    campaign.main(["--sets=darktable", "--sample=1"])


STEPS: dict[str, Callable[[], None]] = {
    "python": lint.python,
    "format": lint.clang_format,
    "filecheck": lint.filecheck,
    "tooling": tooling,
    "unit": unit,
    "lit": lit,
    "front-ends": front_ends,
    "programs": programs,
    "tight": tight,
    "real": real,
    "sweep": lambda: sweep.main(["--sample=32"]),
    "csmith": lambda: campaign.main(["--modes=csmith,csmith+gisel", "--count=4"]),
    "debug-info": lambda: debug_info.check(3, 1, ["shaders"]),
    "kernels": kernels,
    "tidy": lint.clang_tidy,
    "includes": lint.includes,
    "inflate": inflate,
    "other-targets": other_targets.check,
    "spirv-kernels": spirv_kernels.check,
    "blame": blame_check.check,
    "abi": abi.check,
    "drop-in": drop_in.routes,
    "drop-in-real": drop_in.real,
    "sweeps": lambda: sweep.main([]),
    "all-debug-info": lambda: debug_info.check(50, None, ["shaders", "darktable"]),
    "topics": topic_check.check,
}
SLOW_STEPS = ["includes", "inflate", "other-targets", "spirv-kernels", "sweeps"]
SLOW_STEPS += ["all-debug-info", "blame", "topics"]
SLOW_STEPS += ["abi", "drop-in", "drop-in-real"]  # These need build-release/.


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run check", description=__doc__)
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="STEP",
        help=f"any of: {', '.join(STEPS)} (default: all but {', '.join(SLOW_STEPS)})",
    )
    names = parser.parse_args(argv).steps or [
        name for name in STEPS if name not in SLOW_STEPS
    ]
    if unknown := [name for name in names if name not in STEPS]:
        parser.error(f"unknown step {unknown[0]}")

    packages.install(packages.BASE + packages.BUILD + packages.PEERS + packages.LINT)
    build("lanewise-test-depends", *(f"{target}Tests" for target in UNIT_TESTED))
    failed = []
    for name in names:
        say(f"Checking: {name}")
        start = time.monotonic()
        try:
            STEPS[name]()
        except Failure as error:
            print(error, file=sys.stderr)
            failed.append(name)
        verdict = "FAILED" if name in failed else "passed"
        say(f"{name} {verdict} in {time.monotonic() - start:.0f} s")
    if failed:
        raise Failure(f"these steps failed: {', '.join(failed)}")
