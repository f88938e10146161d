"""Compiles one module to SPIR-V, and says how that ended."""

import re
import subprocess
from collections.abc import Sequence
from typing import NamedTuple

from lanewise.common import ROOT, Arg

TOOLS = ROOT / "build" / "bin"
SHADER = ["-mtriple=spirv-unknown-vulkan-compute"]
DIAGNOSTIC = re.compile(
    rb"LLVM ERROR: (cannot select: .*: |.*(requires the following|lacks the capab))"
)
HEADER_SIZE = 20


class Compiled(NamedTuple):
    """The outcome is "valid", "refused", "crash", "invalid" or "misprinted"."""

    outcome: str
    detail: str = ""
    binary: bytes = b""


def attempt(*command: Arg, stdin: bytes) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run(command, input=stdin, capture_output=True)


def first_line(done: "subprocess.CompletedProcess[bytes]") -> str:
    return done.stderr.decode(errors="replace").partition("\n")[0]


def compile_module(llc: Sequence[Arg], source: bytes) -> Compiled:
    done = attempt(*llc, "-filetype=obj", "-o", "-", stdin=source)
    if done.returncode == 1 and DIAGNOSTIC.match(done.stderr):
        return Compiled("refused", first_line(done))
    if done.returncode:
        return Compiled("crash", first_line(done))
    validated = attempt("spirv-val", "-", stdin=done.stdout)
    if validated.returncode:
        return Compiled("invalid", first_line(validated))
    return Compiled("valid", binary=done.stdout)


def compile_both_forms(llc: Sequence[Arg], source: bytes) -> Compiled:
    """As compile_module, but the text form must assemble to the binary too."""
    compiled = compile_module(llc, source)
    if compiled.outcome != "valid":
        return compiled
    text = attempt(*llc, "-o", "-", stdin=source).stdout
    done = attempt("spirv-as", "--preserve-numeric-ids", "-o", "-", "-", stdin=text)
    if done.stdout[HEADER_SIZE:] != compiled.binary[HEADER_SIZE:]:
        return Compiled("misprinted", first_line(done) or "it gives another module")
    return compiled
