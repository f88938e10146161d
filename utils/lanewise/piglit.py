"""Hold llvm-wavesim against the expected outputs of piglit's OpenCL tests.

Those outputs come from outside this project, so they share none of its mistakes.
Each test becomes a copy of its kernel under UNIFORM, LANE and BUFFER lines.
"""

import argparse
import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lanewise import packages
from lanewise.common import CACHE, ROOT, Failure, capture, main_guard, run

PACKAGE = "piglit=0~git20220119-124bca3c9-1"
PARTS = ["*tests/cl/*", "bin/cl-program-tester", "lib/libpiglitutil*"]
INTEGERS = "char uchar short ushort int uint long ulong".split()
FILES = [
    *(f"scalar-{kind}-{t}" for kind in ("arithmetic", "comparison") for t in INTEGERS),
    *"""for-loop switch-case scalar-bitwise-int scalar-logical-int
    scalar-comparison-float scalar-logical-float amdgcn.sign_extend_inreg
    amdgcn-f32-inline-immediates amdgcn-f64-inline-immediates
    amdgcn-i16-inline-immediates calls-struct i32-stack-array load-hi16 load-lo16
    multiple-stack-objects negative-private-base-pointer program-scope-arrays
    realign-stack sha256-Ch store-hi16 tail-calls v2i32-stack v3i32-stack
    v4i32-stack""".split(),
]
# These expect what the IR leaves open: a flushed denormal, the address of a local.
MACHINE_ONLY = ["amdgcn-f32-inline-immediates", "realign-stack"]
TARGETS = [
    ["-march=amdgcn"],
    ["-mcpu=gfx900"],
    *(
        [f"-mcpu={cpu}", f"-mattr=+wavefrontsize{size}"]
        for cpu in ("gfx1030", "gfx1100", "gfx1200")
        for size in (32, 64)
    ),
]

# Every test runs as one work-group of one dimension.
PRELUDE = """
#define get_global_id(d) ((size_t)((d) ? 0 : __builtin_amdgcn_workitem_id_x()))
#define get_local_id(d) get_global_id(d)
"""
FORMATS = dict(zip([*INTEGERS, "half", "float", "double"], "bBhHiIqQefd"))
ARGUMENT = re.compile(r"(\d+) (buffer )?([a-z]+)(\d*)(?:\[(\d+)\])? (repeat )?(.*)")
KERNEL = re.compile(r"^define [^\n]*amdgpu_kernel void @(\w+)\((.*?)^}\n", re.M | re.S)


@dataclass
class Argument:
    index: int
    is_buffer: bool
    bits: int
    # None stands for the padding of a vector of three.
    values: list[int | None]


def unpack() -> Path:
    """piglit's directory. Only what belongs to OpenCL is unpacked of the 2 GB."""
    home = CACHE / "packages/piglit-opencl"
    if not home.is_dir():
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            work = Path(name)
            run(*packages.private_apt(work, "deb"), "download", PACKAGE, cwd=work)
            (deb,) = work.glob("*.deb")
            command = ["dpkg-deb", "--fsys-tarfile", str(deb)]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as archive:
                tar = ["tar", "-x", "--wildcards", *(f"*/piglit/{p}" for p in PARTS)]
                status = subprocess.call(tar, stdin=archive.stdout, cwd=work)
            if status or archive.returncode:
                raise Failure(f"cannot unpack {deb.name}")
            next(work.glob("usr/lib/*/piglit")).rename(home)
    return home


def download() -> Path:
    """The directory of the hand-written tests that run a kernel."""
    return unpack() / "tests/cl/program/execute"


def bits_of(word: str, code: str) -> int:
    """The bit pattern of a number, for a type given as a struct format."""
    if code not in "efd":
        value = int(word, 16 if "x" in word.lower() else 10)
        return value & ((1 << 8 * struct.calcsize(code)) - 1)
    number = float.fromhex(word) if "x" in word.lower() else float(word)
    return int.from_bytes(struct.pack(f"<{code}", number), "little")


def parse_argument(text: str) -> Argument:
    if not (match := ARGUMENT.fullmatch(" ".join(text.split()))):
        raise Failure(f"cannot read the argument '{text}'")
    index, is_buffer, name, width, length, repeat, words = match.groups()
    lanes = int(width or 1)
    numbers = [bits_of(word, FORMATS[name]) for word in words.split()]
    count = lanes * int(length or 1)
    if len(numbers) != count and not repeat:
        raise Failure(f"'{text}' does not hold {count} numbers")
    values: list[int | None] = []
    for n in range(count):
        values.append(numbers[n % len(numbers)])
        if is_buffer and lanes == 3 and n % 3 == 2:
            values.append(None)
    bits = 8 * struct.calcsize(FORMATS[name])
    return Argument(int(index), bool(is_buffer), bits, values)


def parse_tests(source: str) -> Iterator[dict[str, list[str]]]:
    """The settings of each [test], on top of those of [config]."""
    header = source.split("/*!")[1].split("!*/")[0]
    header = re.sub(r"\\[ \t]*\n", " ", re.sub(r"#.*", "", header))
    sections: list[dict[str, list[str]]] = []
    for line in map(str.strip, header.splitlines()):
        if line in ("[config]", "[test]"):
            sections.append({})
        elif ":" in line and sections:
            key, value = line.split(":", 1)
            sections[-1].setdefault(key.strip(), []).append(value.strip())
    for section in sections[1:]:
        yield sections[0] | section


def stated_lines(test: dict[str, list[str]], names: Sequence[str]) -> str:
    inputs = {a.index: a for a in map(parse_argument, test.get("arg_in", []))}
    outputs = {a.index: a for a in map(parse_argument, test["arg_out"])}
    scalars = [a for _, a in sorted(inputs.items()) if not a.is_buffer]
    lines = ["UNIFORM: " + " ".join(str(v) for a in scalars for v in a.values)]
    lines += ["LANE:"] * int(test.get("global_size", ["1"])[0].split()[0])
    for index, argument in sorted((outputs | inputs).items()):
        if not argument.is_buffer:
            continue
        # An output starts as the complement of what it has to become.
        flip = 0 if index in inputs else (1 << argument.bits) - 1
        words = [str((value or 0) ^ flip) for value in argument.values]
        if index in outputs:
            words += ["->"]
            words += ["*" if v is None else str(v) for v in outputs[index].values]
        lines.append(f"BUFFER: {names[index]} i{argument.bits} {' '.join(words)}")
    return "".join(f"; {line}\n" for line in lines)


def translate(path: Path) -> tuple[str, int]:
    """IR with a kernel for each test of the file, and the number of tests."""
    source = path.read_text()
    module = capture(
        *("clang-19", "--target=amdgcn--", "-nogpulib", "-cl-std=CL1.2", "-O2", "-w"),
        # One test expects denormal floats to be flushed, as GPUs then did.
        *("-Xclang", "-fdenormal-fp-math-f32=preserve-sign"),
        "-fno-discard-value-names",
        *("-S", "-emit-llvm", "-o", "-", "-x", "cl", "-"),
        stdin=(PRELUDE + source).encode(),
    ).decode()
    kernels = {match[1]: match for match in KERNEL.finditer(module)}
    copies = []
    for number, test in enumerate(parse_tests(source)):
        kernel = kernels[test["kernel_name"][0]]
        names = re.findall(r"%[\w.]+(?=[,)])", kernel[2].partition("\n")[0])
        renamed = kernel[0].replace(f"@{kernel[1]}(", f"@{kernel[1]}.{number}(", 1)
        copies.append(stated_lines(test, names) + renamed)
    return KERNEL.sub("", module) + "".join(copies), len(copies)


def simulate(tool: Path, module: str, count: int, options: Sequence[str]) -> str:
    """What went wrong, or nothing if all `count` tests give their outputs."""
    done = subprocess.run(
        [tool, "-", *options], input=module, capture_output=True, text=True
    )
    if not done.returncode and f"verdict: right launches={count} " in done.stdout:
        return ""
    lines = (done.stdout + done.stderr).splitlines()
    return "\n".join(line for line in lines if not re.match("; |.*: right: ", line))


def runs(name: str, targets: Sequence[Sequence[str]]) -> list[list[str]]:
    """The options that check the machine code of a file, and then its IR."""
    machine = [["-stated-only", *target] for target in targets]
    return machine if name in MACHINE_ONLY else [*machine, ["-reference-only"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=ROOT / "build/bin/llvm-wavesim")
    parser.add_argument("--llc", help="the compiler (default: the one beside the tool)")
    parser.add_argument("files", nargs="*", default=FILES, metavar="NAME")
    options = parser.parse_args()

    llc = [f"-llc={options.llc}"] if options.llc else []
    directory = download()
    total = failures = 0
    for name in options.files:
        module, count = translate(directory / f"{name}.cl")
        total += count
        for flags in runs(name, [llc + target for target in TARGETS]):
            if problem := simulate(options.tool, module, count, flags):
                failures += 1
                print(f"{name} {' '.join(flags)}:\n{problem}")
    print(f"{len(options.files)} files, {total} tests, {len(TARGETS)} targets")
    if failures:
        raise Failure(f"{failures} runs do not give piglit's outputs")


if __name__ == "__main__":
    main_guard(main)
