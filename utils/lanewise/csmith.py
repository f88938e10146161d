"""Csmith's random C programs, as kernels in which each lane runs a copy of its own.

The globals become the members of a struct in the lane's scratch, so lanes do not race.
An input is mixed into their first values. Csmith's programs are defined for any such
values, though they need not end.
"""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import packages
from .common import capture

OPTIONS = "--max-funcs 3 --max-array-dim 2 --no-consts --no-unions --no-argc --concise"
GLOBAL = re.compile(r"^static ([^=(\n]*\b(g_\d+)[^=\n]*) = (.*);$", re.M)
NAME = re.compile(r"(?<![.\w])g_\d+")
PRELUDE = """
#include <limits.h>
#include <stdint.h>
#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define FUNC_NAME(name) (safe_##name)
#define assert(condition)
#define printf(...)
#define print_hash_value 0
// Its functions on floats are not used.
#define FLT_MAX __FLT_MAX__
#define DBL_MAX __DBL_MAX__
float fabsf(float), ldexpf(float, int);
double fabs(double), ldexp(double, int);
#include <csmith/safe_math.h>
"""
RUN = """
uint64_t run(uint64_t input) {{
  struct State state = {{{values}}};
  struct State *self = &state;
  int i, j;
#define transparent_crc(value, ...) value ^= (input = input >> 1 | input << 63) & 3
{each_value}
#undef transparent_crc
  uint64_t hash = 0;
  func_1(self);
#define transparent_crc(value, ...) hash = hash * 33 ^ value
{each_value}
  return hash;
}}
"""
# The lanes of one wave get an input each, or all get the first.
KERNEL = """
define amdgpu_kernel void @generated(ptr addrspace(1) noalias %in,
    ptr addrspace(1) noalias %out) #100 {{
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i64, ptr addrspace(1) %in, i32 {index}
  %input = load i64, ptr addrspace(1) %from
  %hash = call i64 @run(i64 %input)
  %to = getelementptr i64, ptr addrspace(1) %out, i32 %lane
  store i64 %hash, ptr addrspace(1) %to
  ret void
}}
attributes #100 = {{ "amdgpu-flat-work-group-size"="1,8" }}
"""


def with_own_state(program: str) -> str:
    """`program`, with `run(input)` in place of `main`."""
    program, _, main = program.partition("int main (void)")
    each_value = main.partition("func_1();")[2].partition("platform_main_end")[0]
    variables = GLOBAL.findall(program)
    members = "".join(f"{declaration};\n" for declaration, _, _ in variables)
    values = "".join(f".{name} = {value},\n" for _, name, value in variables)
    values = NAME.sub(r"state.\g<0>", values)
    program = GLOBAL.sub("", program).replace('#include "csmith.h"', PRELUDE)

    # The types come before the first function.
    start = re.search(r"^static .*\bfunc_1\(", program, re.M)
    assert start
    types, code = program[: start.start()], program[start.start() :]
    code = re.sub(r"\b(func_\d+)\((void\))?", r"\1(self, \2", code)
    code = re.sub(r"\(self, (void)?\)", "(self)", code)
    code = re.sub(r"^(static [^(]*\()self", r"\1struct State *self", code, flags=re.M)
    code += RUN.format(values=values, each_value=each_value)
    code = NAME.sub(r"self->\g<0>", code)
    return f"{types}struct State {{\n{members}}};\n{code}"


def kernel(seed: int, target: Sequence[str]) -> str:
    """Program `seed`, optimized with the flags `target`. One in four is uniform."""
    packages.install(packages.CSMITH)
    # Csmith leaves a file where it runs.
    with tempfile.TemporaryDirectory() as directory:
        command = "csmith", "--seed", str(seed), *OPTIONS.split()
        program = capture(*command, cwd=Path(directory)).decode()
    # Csmith takes the addresses of packed members, and uses them as plain pointers.
    alignment = ["-fmax-type-align=1"] if "#pragma pack" in program else []
    module = capture(
        *"clang-19 -x c -target amdgcn-amd-amdhsa -nogpulib -ffreestanding".split(),
        *"-idirafter /usr/include -w -O2 -Xclang -disable-llvm-passes".split(),
        *"-ftrivial-auto-var-init=zero -emit-llvm -S - -o -".split(),
        *alignment,
        stdin=with_own_state(program).encode(),
    ).decode()
    module += KERNEL.format(index="%lane" if seed % 4 else "0")
    return capture(
        *"opt-19 -S -passes=internalize,default<O2>".split(),
        "-internalize-public-api-list=generated",
        *target,
        stdin=module.encode(),
    ).decode()
