"""Expressions that look like what one instruction does: dot products, byte shuffles,
and arithmetic on parts of a register.

A combine that lacks a condition is right on its idiom and wrong beside it. So each
expression is drawn at random, and now and then strays from its idiom in one place.
"""

import random
from collections.abc import Callable, Iterator

from .sweep_arithmetic import Type, function

COUNT = 300  # Of each kind.
WORDS = ("%a", "%b", "%c")


class Expression:
    """Straight-line code on the three i32 operands."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.lines: list[str] = []

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def mostly(self, usual: str, *others: str) -> str:
        return usual if self.random.random() < 0.85 else self.pick(*others)

    def emit(self, text: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def field(self, word: str, byte: int, bits: str, extend: str, to: str) -> str:
        shift = self.pick("lshr", "ashr")
        moved = self.emit(f"{shift} i32 {word}, {8 * byte}")
        narrow = self.emit(f"trunc i32 {moved} to i{bits}")
        return self.emit(f"{extend} i{bits} {narrow} to {to}")

    def any_field(self, to: str) -> str:
        word, byte = self.pick(*WORDS), self.random.randrange(4)
        bits, extend = self.pick("8", "8", "16"), self.pick("zext", "sext")
        return self.field(word, byte, bits, extend, to)

    def widened(self, value: str, kind: str) -> str:
        return value if kind == "i64" else self.emit(f"zext {kind} {value} to i64")

    def dot(self) -> str:
        kind, extend = self.mostly("i32", "i16", "i64"), self.pick("zext", "sext")
        total = self.pick("0", self.field("%c", 0, "15", "sext", kind))

        def factor(word: str, step: int) -> str:
            return self.field(
                self.mostly(word, *WORDS),
                int(self.mostly(str(step), *"0123")),
                self.mostly("8", "7", "8", "8", "10"),
                self.mostly(extend, extend, extend, "zext", "sext"),
                kind,
            )

        for step in range(self.random.randint(2, 4)):
            product = self.emit(
                f"mul {kind} {factor('%a', step)}, {factor('%b', step)}"
            )
            join = self.mostly("add", "sub", "xor", "or")
            total = self.emit(f"{join} {kind} {total}, {product}")
        return self.widened(total, kind)

    def shuffle(self) -> str:
        kind = self.mostly("i32", "i64")
        result = "0"
        for byte in self.random.sample(range(4 if kind == "i32" else 8), 4):
            value = self.any_field(kind)
            if self.random.random() < 0.5:
                value = self.emit(f"shl {kind} {value}, {8 * byte}")
            elif kind == "i32":
                distance = 8 * self.random.randrange(4)
                shift = self.pick("lshr", "ashr", "shl")
                value = self.emit(f"{shift} i32 {self.pick(*WORDS)}, {distance}")
            value = self.emit(f"and {kind} {value}, {255 << 8 * byte}")
            result = self.emit(f"or {kind} {result}, {value}")
        return self.widened(result, kind)

    def crosswise(self) -> str:
        """Two operations on the same registers, with their parts exchanged."""
        bits, extend = self.pick("8", "16"), self.pick("zext", "sext")
        low, high = self.random.sample(range(0, 4, int(bits) // 8), 2)
        inner = self.pick("mul", "add", "and", "xor", "sub")
        terms = []
        for first, second in ("%a", "%b"), ("%b", "%a"):
            left = self.field(first, low, bits, extend, "i32")
            right = self.field(second, high, bits, extend, "i32")
            terms.append(self.emit(f"{inner} i32 {left}, {right}"))
        outer = self.pick("sub", "xor", "mul")
        return self.widened(self.emit(f"{outer} i32 {', '.join(terms)}"), "i32")

    def small_float(self) -> str:
        """A value of a few bits, so that zeros of both signs come up."""
        bits = self.field(
            self.pick(*WORDS), self.random.randrange(4), "2", "sext", "i8"
        )
        kind = self.pick("half", "float")
        value = self.emit(f"sitofp i8 {bits} to {kind}")
        if kind == "half":
            value = self.emit(f"fpext half {value} to float")
        change = self.pick("fneg float", "fsub float 0.0,", "fsub float -0.0,", "")
        return self.emit(f"{change} {value}") if change else value

    def mixed(self) -> str:
        value = self.small_float()
        for _ in range(self.random.randint(1, 2)):
            operation = self.pick("fmul", "fmul", "fadd", "fsub")
            other = self.mostly(self.small_float(), "0.5", "2.0", "4.0")
            value = self.emit(f"{operation} float {value}, {other}")
        if self.random.random() < 0.5:
            return self.widened(self.emit(f"bitcast float {value} to i32"), "i32")
        half = self.emit(f"fptrunc float {value} to half")
        return self.widened(self.emit(f"bitcast half {half} to i16"), "i16")


KINDS: tuple[Callable[[Expression], str], ...] = (
    Expression.dot,
    Expression.shuffle,
    Expression.crosswise,
    Expression.mixed,
)


def functions() -> Iterator[tuple[str, str]]:
    """The name and the text of each function. All targets can run all."""
    for kind in KINDS:
        for number in range(COUNT):
            name = f"{kind.__name__}.{number}"
            expression = Expression(name)
            result = kind(expression)
            code = "\n".join([*expression.lines, f"%r = or i64 {result}, 0"])
            uniform = number % 8 == 0
            yield name, function(name, Type("i32"), code, Type("i64"), uniform)
