"""The Mesa of Debian 13, which is linked against LLVM 19.1.7, in a folder of its own.

debootstrap picks and verifies the packages. They are unpacked and not installed, and
programs are started by that system's loader, so this needs neither root nor chroot.
"""

import tempfile
from pathlib import Path

from lanewise import packages
from lanewise.common import CACHE, Arg, Failure, capture, exclusive, say

SUITE = "trixie"
DIRECTORY = CACHE / SUITE
RADV = "libvulkan_radeon.so"


def mirror() -> str:
    uris = capture(
        *("apt-get", "indextargets", "--format", "$(REPO_URI)"),
        *("Label: Debian", "Identifier: Packages"),
    ).split()
    if not uris:
        raise Failure("apt knows no mirror of Debian: run apt-get update")
    return uris[0].decode()


def bootstrap() -> None:
    packages.install(["debootstrap"])
    say("Fetching the Mesa of Debian 13")
    with tempfile.TemporaryDirectory(dir=CACHE) as directory:
        work = Path(directory)
        capture(
            *("/usr/sbin/debootstrap", "--download-only", "--variant=minbase"),
            *("--include=mesa-vulkan-drivers", SUITE, work / "download", mirror()),
        )
        for deb in work.glob("download/var/cache/apt/archives/*.deb"):
            if deb.name.startswith(("lib", "mesa", "zlib")):
                capture("dpkg-deb", "--extract", deb, work / "root")
        (work / "root").rename(DIRECTORY)


def radv() -> Path:
    """The driver. The libraries that it needs are beside it."""
    with exclusive(SUITE):
        if not DIRECTORY.exists():
            bootstrap()
    [library] = DIRECTORY.glob(f"usr/lib/*/{RADV}")
    return library


def launcher() -> list[Arg]:
    """The words ahead of a program that runs on these libraries.

    LD_LIBRARY_PATH comes first, as on Debian 13 itself.
    """
    libraries = radv().parent
    [loader] = libraries.glob("ld-linux*")
    path = "${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${0%/*}"
    return ["sh", "-c", f'exec "$0" --library-path "{path}" "$@"', loader]
