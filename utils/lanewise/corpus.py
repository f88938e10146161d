"""Real OpenCL kernels from Debian's packages, as IR.

The IR names no GPU, but the device libraries in it are those of one chip: gfx90a, for
one, lacks the instruction that the others read images with.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from lanewise import packages
from lanewise.common import CACHE, Failure, capture, exclusive, parallel

PACKAGES = [
    "darktable=4.2.1-4",
    "rocm-device-libs=5.2.3-2",
    "hashcat-data=6.2.6+ds1-1",
    "libclc-19=1:19.1.7-3~deb12u1",
]
ROCM_LIBRARIES = """opencl ocml ockl oclc_abi_version_500
    oclc_correctly_rounded_sqrt_off oclc_daz_opt_off oclc_finite_only_off
    oclc_unsafe_math_off""".split()
HASHCAT_DEFINES = """KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x)
    VENDOR_ID=16 DEVICE_TYPE=4 LOCAL_MEM_TYPE=1 VECT_SIZE=1 FIXED_LOCAL_SIZE=8
    KERN_TYPE=0 DGST_R0=0 DGST_R1=1 DGST_R2=2 DGST_R3=3 DGST_ELEM=4
    ATTACK_EXEC=11 ATTACK_KERN=0 ATTACK_MODE=0""".split()
DIRECTORY = CACHE / "corpus"

# Picks among the names of a set's files. The others are not made.
Choice = Callable[[list[str]], list[str]]


def compile_opencl(
    source: Path, chip: str, libraries: Sequence[Path], defines: Sequence[str] = ()
) -> str:
    link = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang"]
    # Naming a GPU lets the image builtins inline. It is removed again below.
    text = capture(
        *"clang-19 -x cl -cl-std=CL1.2 -target amdgcn-amd-amdhsa".split(),
        f"-mcpu={chip}",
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


def rocm_libraries(bitcode: Path, chip: str) -> list[Path]:
    """A chip that is newer than the libraries gets those of the last before it."""
    prefix = "oclc_isa_version_"
    known = [int(p.stem.removeprefix(prefix), 16) for p in bitcode.glob(f"{prefix}*")]
    named = re.fullmatch(r"gfx([0-9a-f]+)", chip)
    version = int(named[1], 16) if named else 0
    if version < min(known):
        raise Failure(f"'{chip}' is not the name of a GPU, such as gfx900")
    names = [
        *ROCM_LIBRARIES,
        f"{prefix}{max(v for v in known if v <= version):x}",
        f"oclc_wavefrontsize64_{'on' if version < 0x1000 else 'off'}",
    ]
    return [bitcode / f"{name}.bc" for name in names]


def store(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(text)
    partial.rename(path)


def darktable(chip: str, only: Choice = list) -> list[Path]:
    """The image filters of darktable, linked with ROCm's device libraries."""
    with exclusive("corpus"):
        root = packages.unpack(PACKAGES[:2])
        kernels = root / "darktable/usr/share/darktable/kernels"
        [bitcode] = root.glob("rocm-device-libs/usr/lib/*/amdgcn/bitcode")
        libraries = rocm_libraries(bitcode, chip)
        listed = (kernels / "programs.conf").read_text()
        sources = {
            DIRECTORY / f"darktable/{chip}/dt-{name}.ll": kernels / f"{name}.cl"
            for name in only(re.findall(r"^([a-z]\S*)\.cl\b", listed, re.MULTILINE))
        }
        parallel(
            f"Compiling darktable's kernels to IR for {chip}",
            lambda path: store(path, compile_opencl(sources[path], chip, libraries)),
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
                "gfx900",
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


# The files of each set, for a chip.
SETS: dict[str, Callable[[str], list[Path]]] = {
    "darktable": darktable,
    "inflate": lambda chip: inflate(),
}
