"""Set up and build whatever is missing, then run a tool or a task."""

import argparse
import importlib
import os

from lanewise import packages
from lanewise.build import LIBRARY, build

# Each tool, and what has to be built for it.
TOOLS = {
    "llc": ["llc"],
    "opt": ["opt"],
    "llvm-reduce": ["llvm-reduce"],
    "llvm-wavesim": ["llvm-wavesim", "llc"],
}
# What runs on our libLLVM, which only build-release/ has, and the packages it needs.
DROP_IN: dict[str, list[str]] = {
    "clang": ["clang-tools-19"],
    "clang++": ["clang-tools-19"],
    "ld.lld": [],
    "mlir-opt": packages.FRONT_ENDS,
    "exec": [],
}
# Each is a module of this package with a main(argv).
TASKS = {
    "check": "run every test and the linters",
    "bench": "compare the code and compile time with llc-19 and llc-22",
    "campaign": "compile and simulate generated and real programs",
    "sweep": "compile and simulate each operation in each place",
    "blame": "say if the program or the compiler is at fault, and which pass",
    "shrink": "shrink a miscompiled file to a lit test",
    "prefixes": "build the series after each of its patches",
    "uniformity": "compare uniformity analysis with opt-19's",
}
SIMULATING = ("campaign", "sweep")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="utils/run",
        description=__doc__,
        epilog=f"tools: {', '.join(TOOLS)}\n\n"
        f"on our libLLVM: {', '.join(DROP_IN)} COMMAND...\n\ntasks:\n"
        + "\n".join(f"  {name:12}{text}" for name, text in TASKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--release", action="store_true", help="take the tool from build-release/"
    )
    commands = [*TOOLS, *DROP_IN, *TASKS]
    parser.add_argument("command", choices=commands, metavar="TOOL|TASK")
    parser.add_argument("args", nargs=argparse.REMAINDER, help="passed on unchanged")
    options = parser.parse_args()

    if options.command in TOOLS:
        tool = build(*TOOLS[options.command], release=options.release) / options.command
        os.execv(tool, [str(tool), *options.args])
    if options.command in DROP_IN:
        if options.command == "exec" and not options.args:
            parser.error("exec needs a command")
        packages.install(DROP_IN[options.command])
        name = "lanewise-exec" if options.command == "exec" else options.command
        tool = build(LIBRARY, release=True) / name
        os.execv(tool, [str(tool), *options.args])
    if options.release:
        parser.error("--release goes with a tool")
    if options.command in SIMULATING and not {"-h", "--help"} & {*options.args}:
        packages.install(packages.PEERS)
        build(*TOOLS["llvm-wavesim"], "llvm-reduce", "opt")
    importlib.import_module(f"lanewise.{options.command}").main(options.args)
