"""The lit configuration of clang/test/DropIn and mlir/test/DropIn.

Plain names such as `clang` are our tools, and `clang-19` is Debian's. The parameters
are those of lit_suite, and default to places in build-release/.
"""

import shlex
import sys
import sysconfig
from pathlib import Path
from typing import Any

from lanewise import lit_suite
from lanewise.common import ROOT

RELEASE = ROOT / "build-release"
DEVICE_LIBRARIES = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/amdgcn/bitcode"


def configure(config: Any, lit: Any, name: str, front_end: list[str]) -> None:
    tools = Path(lit.params.setdefault("tools", RELEASE / "bin"))
    lit.params.setdefault("output", RELEASE / "drop-in")
    if not (tools / "../lib/libLLVM.so.19.1").exists():
        lit.fatal(f"{tools} has no libLLVM: utils/run check drop-in builds it")
    lit_suite.configure(config, lit, name, front_end)
    config.name = f"{name}-drop-in"
    config.test_source_root = str(ROOT / name / "test/DropIn")
    config.suffixes = [".cl", ".hip", ".mlir", ".test"]
    config.environment["PYTHONPATH"] = str(ROOT / "utils")
    python = shlex.quote(sys.executable)
    config.substitutions += [
        ("%is-ours", f"{python} -m lanewise.machine_code"),
        ("%python", python),
        ("%build", shlex.quote(str(tools.parent))),
        ("%device-libs", f"--rocm-device-lib-path={DEVICE_LIBRARIES}"),
    ]
