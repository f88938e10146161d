"""Run the tests and the linters. A failing step does not stop the others."""

import argparse
import sys
import time
from collections.abc import Callable

from lanewise import campaign, corpus, lint, packages
from lanewise.build import build
from lanewise.common import ROOT, TREE, Failure, capture, parallel, run, say

TESTS = TREE / "llvm/test"
UPSTREAM_SUITES = """Analysis/UniformityAnalysis CodeGen/AMDGPU CodeGen/MIR/AMDGPU
    CodeGen/SPIRV MachineVerifier Transforms/FixIrreducible Transforms/StructurizeCFG
    Transforms/UnifyLoopExits tools/llvm-reduce/mir""".split()
UNIT_TESTED = ["AMDGPU", "SPIRV"]
VERIFY = ["-verify-machineinstrs", "-amdgpu-require-initiators"]
KERNEL_TARGETS = ["gfx900", "gfx1030", "gfx1100"]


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


def kernels() -> None:
    """darktable compiles under the verifier, with every exec restore flagged."""
    parallel(
        "Compiling darktable's kernels under the verifier",
        lambda job: capture(ROOT / "build/bin/llc", *VERIFY, "-filetype=null", *job),
        [
            (f"-mcpu={target}", level, str(path))
            for path in corpus.darktable()
            for target in KERNEL_TARGETS
            for level in ("-O0", "-O2")
        ],
    )


def programs() -> None:
    """Seeded programs are right in every lane, with both instruction selectors."""
    modes = "--modes=O2,O0,gisel,gisel+O0"
    campaign.main([modes, "--count=50", *(f"--llc-arg={flag}" for flag in VERIFY)])


STEPS: dict[str, Callable[[], None]] = {
    "python": lint.python,
    "format": lint.clang_format,
    "filecheck": lint.filecheck,
    "tooling": tooling,
    "unit": unit,
    "lit": lit,
    "programs": programs,
    "kernels": kernels,
    "tidy": lint.clang_tidy,
}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="utils/run check", description=__doc__)
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="STEP",
        help=f"any of: {', '.join(STEPS)} (default: all)",
    )
    names = parser.parse_args(argv).steps or list(STEPS)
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
