"""Real OpenCL kernels from Debian's packages, as IR that names no GPU."""

import re
from collections.abc import Sequence
from pathlib import Path

from lanewise import packages
from lanewise.common import CACHE, Failure, capture, exclusive, parallel

PACKAGES = [
    "darktable=4.2.1-4",
    "rocm-device-libs=5.2.3-2",
    "hashcat-data=6.2.6+ds1-1",
    "libclc-19=1:19.1.7-3~deb12u1",
]
ROCM_LIBRARIES = """opencl ocml ockl oclc_abi_version_500 oclc_isa_version_900
    oclc_wavefrontsize64_on oclc_correctly_rounded_sqrt_off oclc_daz_opt_off
    oclc_finite_only_off oclc_unsafe_math_off""".split()
HASHCAT_DEFINES = """KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x)
    VENDOR_ID=16 DEVICE_TYPE=4 LOCAL_MEM_TYPE=1 VECT_SIZE=1 FIXED_LOCAL_SIZE=8
    KERN_TYPE=0 DGST_R0=0 DGST_R1=1 DGST_R2=2 DGST_R3=3 DGST_ELEM=4
    ATTACK_EXEC=11 ATTACK_KERN=0 ATTACK_MODE=0""".split()
DIRECTORY = CACHE / "corpus"


def compile_opencl(
    source: Path, libraries: Sequence[Path], defines: Sequence[str] = ()
) -> str:
    link = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang"]
    # Naming a GPU lets the image builtins inline. It is removed again below.
    text = capture(
        *"clang-19 -x cl -cl-std=CL1.2 -target amdgcn-amd-amdhsa -mcpu=gfx900".split(),
        *"-nogpulib -O2 -w -emit-llvm -S -I. -o -".split(),
        *("-mllvm", "-amdgpu-internalize-symbols"),
        *(word for library in libraries for word in (*link, str(library))),
        *(f"-D{define}" for define in defines),
        source.name,
        cwd=source.parent,
    ).decode()
    if call := re.search(r"^declare (?!.*@llvm\.).*", text, re.MULTILINE):
        raise Failure(f"{source} still calls an external function: {call[0]}")
    text = re.sub(
        r' "(target-cpu|target-features|amdgpu-waves-per-eu)"="[^"]*"', "", text
    )
    return re.sub(
        r"^(attributes .*)\{ \}$", r"\1{ nounwind }", text, flags=re.MULTILINE
    )


def store(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    DIRECTORY.mkdir(exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(text)
    partial.rename(path)


def darktable() -> list[Path]:
    """The image filters of darktable, linked with ROCm's device libraries."""
    with exclusive("corpus"):
        root = packages.unpack(PACKAGES[:2])
        kernels = root / "darktable/usr/share/darktable/kernels"
        [bitcode] = root.glob("rocm-device-libs/usr/lib/*/amdgcn/bitcode")
        libraries = [bitcode / f"{name}.bc" for name in ROCM_LIBRARIES]
        listed = (kernels / "programs.conf").read_text()
        sources = {
            DIRECTORY / f"dt-{name}.ll": kernels / f"{name}.cl"
            for name in re.findall(r"^([a-z]\S*)\.cl\b", listed, re.MULTILINE)
        }
        parallel(
            "Compiling darktable's kernels to IR",
            lambda path: store(path, compile_opencl(sources[path], libraries)),
            [path for path in sources if not path.exists()],
        )
    return list(sources)


def inflate() -> list[Path]:
    """One very branchy kernel: hashcat's zlib inflate, linked with libclc."""
    path = DIRECTORY / "inflate.ll"
    with exclusive("corpus"):
        if not path.exists():
            root = packages.unpack(PACKAGES[2:])
            text = compile_opencl(
                root / "hashcat-data/usr/share/hashcat/OpenCL/m17200_a1-pure.cl",
                [root / "libclc-19/usr/lib/clc/amdgcn--amdhsa.bc"],
                HASHCAT_DEFINES,
            )
            kept = capture(
                *"opt-19 -S -passes=internalize,globaldce".split(),
                "-internalize-public-api-list=m17200_sxx",
                stdin=text.encode(),
            )
            store(path, kept.decode())
    return [path]


SETS = {"darktable": darktable, "inflate": inflate}
