"""The lit configuration of clang/test and mlir/test.

The parameter `tools` names the directory of llc, opt and llvm-wavesim, and
`output` the one for temporary files. Both default to places in build/.
"""

import importlib
import os
import shlex
import shutil
from pathlib import Path
from typing import Any

from lanewise.common import ROOT

PREBUILT = Path("/usr/lib/llvm-19/bin")
SIMULATE = (
    "llvm-wavesim -mtriple=amdgcn-amd-amdhsa -launches=1"
    " -llc-arg=-verify-machineinstrs -llc-arg=-amdgpu-require-initiators"
)


def configure(config: Any, lit: Any, name: str, front_end: list[str]) -> None:
    """Set up the suite in `name`/test, which needs the programs `front_end`."""
    tools = Path(lit.params.get("tools", ROOT / "build/bin")).resolve()
    output = Path(lit.params.get("output", ROOT / "build/front-ends")).resolve()
    for tool in ("llc", "opt", "llvm-wavesim"):
        if not (tools / tool).exists():
            lit.fatal(f"there is no {tool} in {tools}: build it, or give -Dtools=DIR")
    path = os.pathsep.join([str(tools), str(PREBUILT), os.environ["PATH"]])
    for tool in ("FileCheck", "not", *front_end):
        if not shutil.which(tool, path=path):
            lit.fatal(f"{tool} is missing: utils/run check front-ends installs it")

    config.name = name
    formats = importlib.import_module("lit.formats")
    config.test_format = formats.ShTest(execute_external=True)
    config.test_source_root = str(ROOT / name / "test")
    config.test_exec_root = str(output / name)
    config.excludes = ["Inputs"]
    config.environment["PATH"] = path
    config.recursiveExpansionLimit = 2
    config.substitutions += [
        ("%simulate", SIMULATE),
        ("%examples", shlex.quote(str(ROOT / "examples"))),
        ("%inputs", shlex.quote(str(ROOT / name / "test/Inputs"))),
    ]


def clang(config: Any, lit: Any) -> None:
    configure(config, lit, "clang", ["clang-19"])
    device = "-nogpulib -O2 -Wall -Werror -S -emit-llvm"
    config.suffixes = [".cl", ".hip", ".test"]
    config.substitutions += [
        ("%opencl", f"clang-19 -target amdgcn-amd-amdhsa {device}"),
        ("%hip", f"clang-19 --offload-device-only -nogpuinc {device}"),
        ("%host", "clang-19 -Wall -Werror -include %inputs/host.h -x c %inputs/host.c"),
    ]


def mlir(config: Any, lit: Any) -> None:
    configure(config, lit, "mlir", ["mlir-opt-19", "mlir-translate-19"])
    config.suffixes = [".mlir", ".test"]
    config.substitutions += [
        # A filter from MLIR to LLVM IR. grep drops the module around the gpu.module.
        (
            "%lower",
            "(mlir-opt-19 --convert-scf-to-cf"
            " --convert-gpu-to-rocdl=use-bare-ptr-memref-call-conv"
            " --reconcile-unrealized-casts | grep '^ '"
            " | mlir-translate-19 --no-implicit-module --mlir-to-llvmir)",
        ),
    ]
