"""Debian packages: installing the tools, and unpacking others for their data."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from lanewise.common import CACHE, Failure, capture, exclusive, run, say

BASE = ["git", "xz-utils"]
# CMake looks for spirv-tools once, when it configures.
BUILD = (
    "clang-19 cmake lld-19 llvm-19-dev llvm-19-tools ninja-build spirv-tools".split()
)
# What else libLLVM is linked from, and what makes the .deb.
RELEASE = """dpkg-dev file libedit-dev libffi-dev libpolly-19-dev libxml2-dev libz3-dev
    libzstd-dev zlib1g-dev""".split()
PEERS = ["llvm-19", "llvm-22"]
FRONT_ENDS = ["clang-19", "mlir-19-tools"]
ROCM = ["clang-tools-19", "libamdhip64-dev", "rocm-device-libs"]
CSMITH = ["csmith", "libcsmith-dev"]
LINT = ["black", "clang-format-19", "clang-tidy-22", "flake8", "mypy"]

# What is unpacked of the packages that are large. piglit has 2 GB.
PARTS = {
    "piglit": ["*/piglit/tests/*.shader_test"],
    "kodi-screensaver-shadertoy": ["*.glsl"],
    "kodi-visualization-shadertoy-data": ["*.glsl"],
    "mesa-vulkan-drivers": ["*/libvulkan_radeon.so"],
}


def missing(names: Iterable[str]) -> list[str]:
    names = list(names)
    query = subprocess.run(
        ["dpkg-query", "-W", "-f=${Package} ${db:Status-Status}\n", *names],
        capture_output=True,
        text=True,
    )
    found = query.stdout.splitlines()
    return [name for name in names if f"{name} installed" not in found]


def install(names: Iterable[str]) -> None:
    """Install what is missing. On other systems that is left to the user."""
    if not shutil.which("dpkg-query") or not (wanted := missing(names)):
        return
    if os.geteuid() and not shutil.which("sudo"):
        raise Failure(f"as root, run: apt-get install {' '.join(wanted)}")
    root = ["sudo"] if os.geteuid() else []
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    with exclusive("apt"):
        if wanted := missing(wanted):
            say(f"Installing {' '.join(wanted)}")
            run(*apt, "update")
            run(*apt, "install", "-y", "--no-install-recommends", *wanted)


def private_apt(directory: Path, kind: str) -> list[str]:
    """An apt-get command with its own fresh lists of `kind` (deb or deb-src).

    They are made from the system's sources, and no system file changes.
    """
    if not shutil.which("apt-get"):
        raise Failure("this download needs Debian's apt-get")
    entries = capture(
        *("apt-get", "indextargets", "--no-release-info", "--format"),
        f"{kind} $(REPO_URI) $(RELEASE) $(COMPONENT)",
        "Identifier: Packages",
    ).splitlines(keepends=True)
    (directory / "sources.list").write_bytes(b"".join(sorted(set(entries))))
    for name in ("lists/partial", "parts", "cache"):
        (directory / name).mkdir(parents=True)
    apt = [
        *("apt-get", "-q", "-o", "APT::Sandbox::User=root"),
        *("-o", f"Dir::Etc::SourceList={directory}/sources.list"),
        *("-o", f"Dir::Etc::SourceParts={directory}/parts"),
        *("-o", f"Dir::State::Lists={directory}/lists"),
        *("-o", f"Dir::Cache={directory}/cache"),
    ]
    # A third party's repository may fail here. The download tells if it matters.
    subprocess.run([*apt, "update"], stdout=subprocess.DEVNULL)
    return apt


def extract(deb: Path, directory: Path, patterns: Sequence[str]) -> None:
    """Unpack the files of `deb` that match `patterns`, or all if there are none."""
    directory.mkdir()
    command = ["dpkg-deb", "--fsys-tarfile", str(deb)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as archive:
        tar = ["tar", "-x", "--no-same-owner", "--wildcards", *patterns]
        status = subprocess.call(tar, stdin=archive.stdout, cwd=directory)
    if status or archive.returncode:
        raise Failure(f"cannot unpack {deb.name}")


def unpack(specs: Iterable[str]) -> Path:
    """Unpack NAME=VERSION packages, uninstalled, to the returned DIR/NAME."""
    packages = CACHE / "packages"
    with exclusive("packages"):
        wanted = [s for s in specs if not (packages / s.split("=")[0]).is_dir()]
        if wanted:
            packages.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as directory:
                work = Path(directory)
                run(*private_apt(work, "deb"), "download", *wanted, cwd=work)
                for deb in list(work.glob("*.deb")):
                    name = deb.name.split("_")[0]
                    extract(deb, work / "root", PARTS.get(name, []))
                    (work / "root").rename(packages / name)
    return packages
