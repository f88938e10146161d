"""Compiles each operation on each type to SPIR-V and checks the outcome.

A case ends in one of two ways, whichever spirv_cases says: an error that names
the cause, or a module that spirv-val accepts and that computes what LLVM's
constant folder computes. Anything else is reported.
"""

import argparse
import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from lanewise.common import Arg, Failure, capture, main_guard
from lanewise.spirv_cases import Case, Type, all_cases
from lanewise.spirv_eval import Lanes, Module, from_float, to_float
from lanewise.spirv_tools import SHADER, TOOLS, compile_module

EXTENSIONS = ",".join(
    f"+SPV_EXT_shader_atomic_float{name}" for name in ("_add", "16_add", "_min_max")
)
KERNEL = ["-mtriple=spirv64-unknown-unknown", f"--spirv-ext={EXTENSIONS}"]

# The arguments of one call, and its result.
Sample = tuple[list[Lanes], Lanes]


def edge_values(t: Type) -> list[int]:
    if t.is_float:
        numbers = [0.0, -0.0, math.nan, -math.inf, 0.5, -1.0, 2.5]
        return [from_float(number, t.width) for number in numbers]
    top = 1 << t.width - 1
    return sorted({0, 1, t.width - 1, top - 1, top, 2 * top - 1})


def choose_arguments(case: Case) -> list[list[Lanes]]:
    """Edge values in all pairs for scalars, then a random mix."""
    rng = random.Random(case.body)

    def lane(t: Type) -> int:
        if rng.random() < 0.5:
            return rng.choice(edge_values(t))
        if t.is_float:
            return from_float(rng.uniform(-9, 9), t.width)
        return rng.getrandbits(t.width)

    def mix(types: list[Type]) -> list[Lanes]:
        return [[lane(t) for _ in range(t.length)] for t in types]

    calls = [mix(case.arguments) for _ in range(10)]
    if all(t.length == 1 for t in case.arguments):
        for edges in product(*map(edge_values, case.arguments[:2])):
            calls.append([[edge] for edge in edges] + mix(case.arguments[2:]))
    return calls


def bits_type(t: Type) -> Type:
    return t.of(f"i{t.width}")


def constant_function(number: int, case: Case, arguments: list[Lanes]) -> str:
    result = bits_type(case.result)
    lines = [f"define {result} @f{number}() {{"]
    for name, t, lanes in zip("abc", case.arguments, arguments):
        value = ", ".join(f"i{t.width} {lane}" for lane in lanes)
        value = f"{bits_type(t)} <{value}>" if t.length > 1 else value
        lines.append(f"%{name} = bitcast {value} to {t}")
    lines += [case.model or case.body, f"%bits = bitcast {case.result} %r to {result}"]
    return "\n".join([*lines, f"ret {result} %bits", "}\n"])


def parse_lanes(text: str, t: Type) -> Lanes:
    """The lanes of a folded constant, with None for poison."""
    words = {"true": 1, "false": 0, "zeroinitializer": 0, "poison": None, "undef": None}
    items = [item.split()[-1] for item in text.strip("<>").split(",")]
    lanes = [words[i] if i in words else int(i) % (1 << t.width) for i in items]
    return lanes * (t.length // len(lanes))


def fold(cases: list[Case], opt: Path) -> dict[str, list[Sample]]:
    """What LLVM computes for each case, by its body."""
    calls = [(case, args) for case in cases for args in choose_arguments(case)]
    source = "".join(constant_function(i, *call) for i, call in enumerate(calls))
    folded = capture(opt, "-S", "-passes=instsimplify", stdin=source.encode())
    results = re.findall(r"ret (?:<.*?>|\w+) (.*)", folded.decode())
    samples = defaultdict(list)
    for (case, arguments), text in zip(calls, results, strict=True):
        lanes = parse_lanes(text, case.result)
        if any(lane is not None for lane in lanes):
            samples[case.body].append((arguments, lanes))
    return samples


def agrees(case: Case, wanted: int | None, got: int | None) -> bool:
    t = case.result
    if wanted is None or got is None:
        return wanted is None
    if t.is_float and math.isnan(to_float(wanted, t.width)):
        return math.isnan(to_float(got, t.width))
    if case.operation in ("minnum", "maxnum"):  # They may return either zero.
        return to_float(wanted, t.width) == to_float(got, t.width)
    return wanted == got % (1 << t.width)


def with_upper_bits(lanes: Lanes, t: Type, rng: random.Random) -> Lanes:
    """A caller may leave anything above an integer of odd width."""
    spare = max(8, 1 << (t.width - 1).bit_length()) - t.width if t.is_odd else 0
    return [lane | rng.getrandbits(spare) << t.width for lane in lanes]


def function(number: int, case: Case) -> str:
    parameters = [f"{t} %{name}" for t, name in zip(case.arguments, "abc")]
    parameters += ["ptr addrspace(1) %p"] * ("%p" in case.body)
    return (
        f"define spir_func {case.result} @f{number}({', '.join(parameters)}) {{\n"
        f"entry:\n{case.body}\nret {case.result} %r\n}}\n"
    )


class Checker:
    """Checks cases with one llc command line, and counts the outcomes."""

    def __init__(self, llc: list[Arg], samples: dict[str, list[Sample]]) -> None:
        self.llc = llc
        self.samples = samples
        self.counts: Counter[str] = Counter()

    def check_together(self, cases: list[Case], refused: bool) -> tuple[str, str]:
        """The outcome for one module that holds all the cases, and a detail."""
        source = "".join(function(i, case) for i, case in enumerate(cases))
        outcome, message, binary = compile_module(self.llc, source.encode())
        if outcome == "refused" and not refused:
            return "wrongly refused", message
        if outcome != "valid":
            return outcome, message
        if refused:
            return "wrongly accepted", ""

        text = capture("spirv-dis", "--raw-id", "-", stdin=binary)
        module, rng = Module(text.decode()), random.Random(0)
        for number, case in enumerate(cases):
            for arguments, wanted in self.samples.get(case.body, []):
                pairs = zip(arguments, case.arguments)
                passed = [with_upper_bits(lanes, t, rng) for lanes, t in pairs]
                try:
                    got = module.call(module.names[f"f{number}"], passed)
                except ZeroDivisionError:
                    return "wrong result", f"{passed} divides by zero"
                if not all(agrees(case, *lanes) for lanes in zip(wanted, got)):
                    return "wrong result", f"{passed} gives {got}, not {wanted}"
        return "valid", ""

    def check(self, cases: list[Case], refused: bool) -> Iterator[str]:
        """Yield a line for each failure, narrowed down to single cases."""
        outcome, detail = self.check_together(cases, refused)
        if outcome in ("valid", "refused"):
            self.counts[outcome] += len(cases)
            return
        failures = []
        if len(cases) > 1:
            before = self.counts.copy()
            failures = [line for case in cases for line in self.check([case], refused)]
            if not failures:  # They fail only when they share a module.
                self.counts = before
        if not failures:
            self.counts[outcome] += len(cases)
            failures = [f"{outcome}: {cases[0].body!r}: {detail}"]
        yield from failures


def check_matrix(llc: list[Arg], opt: Path, cases: list[Case]) -> list[str]:
    """Print the counts for kernels and for shaders, and return the failures."""
    samples = fold([c for c in cases if c.evaluate and not c.is_refused(False)], opt)
    failures = []
    for name, flags in ("kernel", KERNEL), ("shader", SHADER):
        checker = Checker([*llc, *flags], samples)
        batches = defaultdict(list)
        for case in cases:
            if case.is_refused(name == "shader"):
                failures += [f"{name}: {f}" for f in checker.check([case], True)]
            else:
                batches[case.operation].append(case)
        for batch in batches.values():
            failures += [f"{name}: {f}" for f in checker.check(batch, False)]
        print(f"{name}:", ", ".join(f"{n} {k}" for k, n in checker.counts.items()))
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llc", type=Path, default=TOOLS / "llc")
    parser.add_argument("--opt", type=Path, default=TOOLS / "opt")
    parser.add_argument("-O", dest="level", choices="0123", default="0")
    parser.add_argument("operations", nargs="*", help="for example sdiv (default: all)")
    args = parser.parse_args()
    cases = list(all_cases())
    if unknown := set(args.operations) - {case.operation for case in cases}:
        raise Failure(f"no such operation: {', '.join(sorted(unknown))}")
    if args.operations:
        cases = [case for case in cases if case.operation in args.operations]
    if failures := check_matrix([args.llc, f"-O{args.level}"], args.opt, cases):
        raise Failure("\n".join([f"{len(failures)} failures", *failures]))


if __name__ == "__main__":
    main_guard(main)
