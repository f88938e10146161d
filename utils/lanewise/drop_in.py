"""Debian's clang, lld, MLIR and RADV, run on our libLLVM as their users would."""

import sys
import tempfile
from pathlib import Path

from lanewise import corpus, machine_code, packages, shaders
from lanewise.build import LIBRARY, build
from lanewise.common import CACHE, Arg, Failure, capture, parallel, run, say
from lanewise.drop_in_suite import DEVICE_LIBRARIES

SUITES = ["clang/test/DropIn", "mlir/test/DropIn"]
# What RADV sets for LLVM 19.
RADV_FLAGS = ["-O2", "-amdgpu-enable-image-intrinsic-optimizer=false"]


def release_tools() -> Path:
    packages.install(packages.FRONT_ENDS + packages.ROCM)
    return build(LIBRARY, "llc", "opt", "llvm-reduce", "llvm-wavesim", release=True)


def routes() -> None:
    run(sys.executable, release_tools() / "llvm-lit", "-sv", *SUITES)


def darktable(tools: Path, chip: str = "gfx1030") -> None:
    """clang makes a code object of each of darktable's files."""
    root = (
        packages.unpack(corpus.PACKAGES[:1]) / "darktable/usr/share/darktable/kernels"
    )
    names = [path.stem.removeprefix("dt-") for path in corpus.darktable(chip)]
    kernels = [root / f"{name}.cl" for name in names]

    def compile_one(source: Path) -> int:
        with tempfile.NamedTemporaryFile() as output:
            capture(
                *(tools / "clang", "-target", "amdgcn-amd-amdhsa", f"-mcpu={chip}"),
                *(f"--rocm-device-lib-path={DEVICE_LIBRARIES}", "-cl-std=CL1.2", "-O2"),
                *("-w", f"-I{source.parent}", source, "-o", output.name),
            )
            if not machine_code.is_marked(Path(output.name)):
                raise Failure(f"{source.name} was compiled by another back end")
            return capture("llvm-nm-19", "-D", output.name).count(b".kd\n")

    counts = parallel("Compiling darktable with clang", compile_one, kernels)
    say(f"{sum(counts)} kernels in {len(counts)} files for {chip}")


def listing(text: str) -> list[str]:
    """The instructions in what LLVM writes for RADV to show."""
    return [line for line in text.splitlines() if line.startswith("\t")]


def llc_listing(tools: Path, ir: str, chip: str) -> list[str]:
    flags = [*RADV_FLAGS, f"-mcpu={chip.partition('-')[0]}", "-filetype=obj"]
    with tempfile.NamedTemporaryFile() as section:
        code = capture(tools / "llc", *flags, stdin=ir.encode())
        dump = f"--dump-section=.AMDGPU.disasm={section.name}"
        capture("llvm-objcopy-19", dump, "-", stdin=code)
        return listing(Path(section.name).read_text())


def radv(tools: Path, chip: str) -> None:
    """RADV gives each shader the code of our llc, which in all is less than stock's."""
    names = [path.stem for path in shaders.shaders(chip)]
    setup = shaders.NEWER_CHIPS[chip]
    ours: list[Arg] = [tools / "lanewise-exec"]
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        driver = shaders.Driver(Path(scratch), newer=True)

        def compile_one(name: str) -> tuple[int, int]:
            ir = driver.form("LLVM IR", name, setup, True, ours)
            code = listing(driver.form("Assembly", name, setup, True, ours))
            machine_code.require_same(name, code, llc_listing(tools, ir, chip))
            return len(code), len(listing(driver.form("Assembly", name, setup, True)))

        counts = parallel(f"Compiling shaders in RADV for {chip}", compile_one, names)
    total, stock = map(sum, zip(*counts))
    summary = f"{len(names)} shaders have {total} instructions, and {stock} with stock"
    if total >= stock:
        raise Failure(summary)
    say(summary)


def real() -> None:
    tools = release_tools()
    darktable(tools)
    for chip in shaders.NEWER_CHIPS:
        radv(tools, chip)
