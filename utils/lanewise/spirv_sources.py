"""darktable's and piglit's OpenCL programs, and their IR for spirv64."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from lanewise import corpus, packages, piglit
from lanewise.common import CACHE, capture

DIRECTORY = CACHE / "spirv-kernels"
LEVELS = ["-O0", "-O2"]
PIGLIT_SETS = {"piglit": "tests/cl/program/execute", "generated": "generated_tests/cl"}
SETS = ["darktable", *PIGLIT_SETS]
# These hold assembly for AMD's GPUs, which clang refuses for any other target.
AMDGPU_ONLY = ["amdgcn-callee-saved-registers", "call-clobbers-amdgcn"]


class Source(NamedTuple):
    """One program. `settings` is the text that states its tests, if it has any."""

    name: str
    path: Path
    options: list[str]
    settings: str = ""

    @property
    def is_runnable(self) -> bool:
        # PoCL's vstorea_half3 writes a fourth half, past this program's array.
        overruns = self.name.endswith("vstorea_half-double-private")
        return "[test]" in self.settings and not overruns


def setting(settings: str, key: str) -> str:
    match = re.search(rf"^\s*{key}\s*:([^#\n]*)", settings, re.MULTILINE)
    return match[1].strip() if match else ""


def darktable() -> list[Source]:
    root = packages.unpack(corpus.PACKAGES[:1])
    kernels = root / "darktable/usr/share/darktable/kernels"
    listed = (kernels / "programs.conf").read_text()
    return [
        Source(f"darktable/{name}", kernels / f"{name}.cl", ["-cl-std=CL1.2"])
        for name in re.findall(r"^([a-z]\S*)\.cl\b", listed, re.MULTILINE)
    ]


def piglit_source(name: str, path: Path) -> Source:
    settings = path.read_text()
    if path.suffix == ".cl":
        settings = settings.partition("/*!")[2].partition("!*/")[0]
    else:
        path = path.parent / setting(settings, "program_source_file")
    version = "2.0" if setting(settings, "clc_version_min") == "20" else "1.2"
    options = [f"-cl-std=CL{version}", *shlex.split(setting(settings, "build_options"))]
    return Source(name, path, options, settings)


def sources(which: str) -> list[Source]:
    """The programs of one of SETS."""
    if which == "darktable":
        return darktable()
    root = piglit.unpack() / PIGLIT_SETS[which]
    return [
        piglit_source(f"{which}/{path.relative_to(root).with_suffix('')}", path)
        for path in sorted(root.rglob("*"))
        if path.suffix in (".cl", ".program_test") and path.stem not in AMDGPU_ONLY
    ]


def bitcode(source: Source, level: str) -> Path:
    """What clang-19 makes of the program at this level. It is kept."""
    path = DIRECTORY / f"{source.name}{level}.bc"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        capture(
            *"clang-19 -x cl --target=spirv64 -w -emit-llvm -c -I.".split(),
            *(level, *source.options, source.path.name, "-o", str(partial)),
            cwd=source.path.parent,
        )
        partial.rename(path)
    return path
