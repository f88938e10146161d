"""The operations and types of the SPIR-V matrix.

Each case says whether the back end refuses it, so a new refusal is a failure.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

FLOAT_WIDTHS = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "fp128": 128}


class Type(NamedTuple):
    """An LLVM scalar or vector type."""

    element: str
    length: int = 1

    def __str__(self) -> str:
        return f"<{self.length} x {self.element}>" if self.length > 1 else self.element

    @property
    def is_float(self) -> bool:
        return self.element in FLOAT_WIDTHS

    @property
    def width(self) -> int:
        return FLOAT_WIDTHS.get(self.element) or int(self.element[1:])

    @property
    def is_odd(self) -> bool:
        return self.width not in (1, 8, 16, 32, 64)

    def of(self, element: str) -> "Type":
        return self._replace(element=element)


class Case(NamedTuple):
    """A function body that computes %r from %a, %b and %c, or from pointer %p."""

    operation: str
    result: Type
    arguments: list[Type]
    body: str
    evaluate: bool = True
    refused: bool = False
    kernel_only: bool = False

    def is_refused(self, in_shader: bool) -> bool:
        types = [self.result, *self.arguments]
        if in_shader and (self.kernel_only or any(t.length > 4 for t in types)):
            return True
        return self.refused or any(t in FOREIGN for t in types)


FOREIGN = [Type("i128"), Type("i32", 5), Type("fp128"), Type("float", 5)]
BFLOAT = Type("bfloat")
INTS = [Type(f"i{width}") for width in (1, 2, 4, 8, 13, 16, 24, 32, 33, 48, 64)]
INTS += [
    Type("i1", 3),
    Type("i1", 4),
    Type("i1", 8),
    Type("i4", 2),
    Type("i4", 3),
    Type("i24", 4),
]
INTS += [Type("i8", 3), Type("i8", 2), Type("i32", 4), Type("i64", 2), *FOREIGN[:2]]
FLOATS = [Type("half"), Type("float"), Type("double"), Type("half", 2)]
FLOATS += [Type("float", 3), Type("float", 4), Type("double", 2), *FOREIGN[2:]]


def instruction(name: str, t: Type, result: Type, count: int = 2) -> Case:
    operands = ", ".join(["%a", "%b"][:count])
    return Case(name, result, [t] * count, f"%r = {name} {t} {operands}")


def intrinsic(name: str, result: Type, types: list[Type], extra: str = "") -> Case:
    operands = ", ".join(f"{t} %{letter}" for t, letter in zip(types, "abc"))
    return Case(
        name, result, types, f"%r = call {result} @llvm.{name}({operands}{extra})"
    )


def integer_cases(t: Type) -> Iterator[Case]:
    for name in "add sub mul udiv sdiv urem srem shl lshr ashr and or xor".split():
        yield instruction(name, t, t)
    for name in "eq ne ult ule ugt uge slt sle sgt sge".split():
        yield instruction(f"icmp {name}", t, t.of("i1"))
    for name in "smin smax umin umax".split():
        yield intrinsic(name, t, [t, t])
    for name in "sadd ssub uadd usub".split():
        yield intrinsic(f"{name}.sat", t, [t, t])._replace(kernel_only=True)
    for name in "ctlz", "cttz":
        yield intrinsic(name, t, [t], ", i1 false")._replace(kernel_only=True)
    yield intrinsic("abs", t, [t], ", i1 false")
    for name in "ctpop", "bitreverse":
        yield intrinsic(name, t, [t])
    for name in "fshl", "fshr":
        yield intrinsic(name, t, [t, t, t])
    if t.width % 16 == 0:
        yield intrinsic("bswap", t, [t])._replace(refused=t.is_odd)
    pair = f"{{{t}, {t.of('i1')}}}"
    for name in "umul", "sadd":
        body = f"%s = call {pair} @llvm.{name}.with.overflow({t} %a, {t} %b)\n"
        body += f"%r = extractvalue {pair} %s, 1"
        folds, refused = t.length == 1, name != "umul"
        yield Case(f"{name}.overflow", t.of("i1"), [t, t], body, folds, refused)
    if t.length > 1:
        for name in "add mul and or xor smin smax umin umax".split():
            yield intrinsic(f"vector.reduce.{name}", Type(t.element), [t])


def float_cases(t: Type) -> Iterator[Case]:
    for name in "fadd fsub fmul fdiv frem".split():
        yield instruction(name, t, t)._replace(evaluate=name not in ("fdiv", "frem"))
    yield instruction("fneg", t, t, 1)
    for name in "false oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno".split():
        yield instruction(f"fcmp {name}", t, t.of("i1"))
    yield instruction("fcmp true", t, t.of("i1"))
    for name in "fabs ceil floor trunc rint nearbyint round roundeven".split():
        yield intrinsic(name, t, [t])
    for name in "minnum maxnum minimum maximum".split():
        yield intrinsic(name, t, [t, t])
    yield intrinsic("copysign", t, [t, t])._replace(kernel_only=True)
    inexact = "sqrt exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh"
    for name, count in [(n, 1) for n in inexact.split()] + [("pow", 2), ("fma", 3)]:
        narrow_in_shaders = t.width == 64 and name not in ("sqrt", "fma")
        case = intrinsic(name, t, [t] * count)
        yield case._replace(evaluate=False, kernel_only=narrow_in_shaders)
    yield intrinsic("fmuladd", t, [t] * 3)._replace(evaluate=False)
    powi = intrinsic("powi", t, [t, Type("i32")])
    yield powi._replace(evaluate=False, kernel_only=True)
    yield intrinsic("canonicalize", t, [t])._replace(refused=True)
    if t.length > 1:
        for name in "fmin fmax fminimum fmaximum".split():
            reduction = intrinsic(f"vector.reduce.{name}", Type(t.element), [t])
            yield reduction._replace(evaluate=False)


def cast_cases(source: Type, dest: Type) -> Iterator[Case]:
    names = []
    bits = source.width * source.length
    if source != dest and bits == dest.width * dest.length:
        names = ["bitcast"]
    if source.length != dest.length:
        pass
    elif source.is_float != dest.is_float:
        names += ["fptosi", "fptoui"] if source.is_float else ["sitofp", "uitofp"]
    elif source.width < dest.width:
        names += ["fpext"] if source.is_float else ["sext", "zext"]
    elif source.width > dest.width:
        names += ["fptrunc"] if source.is_float else ["trunc"]
    for name in names:
        refused = name == "bitcast" and bits > 64 and (source.is_odd or dest.is_odd)
        body = f"%r = {name} {source} %a to {dest}"
        yield Case(name, dest, [source], body, refused=refused)


def movement_cases(t: Type) -> Iterator[Case]:
    for c in sorted({t.of("i1"), Type("i1")}):
        yield Case("select", t, [t, t, c], f"%r = select {c} %c, {t} %a, {t} %b")
    yield Case("freeze", t, [t], f"%r = freeze {t} %a")
    body = f"br label %next\nnext:\n%r = phi {t} [%a, %entry]"
    yield Case("phi", t, [t], body, evaluate=False)
    if t.length > 1:
        e = Type(t.element)
        for i in Type("i1"), Type("i2"), Type("i32"):
            body = f"%r = extractelement {t} %a, {i} %b"
            yield Case("extractelement", e, [t, i], body)
            body = f"%r = insertelement {t} %a, {e} %b, {i} %c"
            yield Case("insertelement", t, [t, e, i], body)
        body = f"%r = shufflevector {t} %a, {t} %b, <2 x i32> <i32 3, i32 0>"
        yield Case("shufflevector", Type(t.element, 2), [t, t], body)
    elif not t.is_float:
        body = f"switch {t} %a, label %x [{t} -1, label %y]\n"
        body += f"y:\nbr label %x\nx:\n%r = phi {t} [%a, %entry], [0, %y]"
        yield Case("switch", t, [t], body, evaluate=False)


def memory_cases(t: Type) -> Iterator[Case]:
    def case(name: str, body: str, refused: bool = False) -> Case:
        return Case(name, t, [t, t], body, evaluate=False, refused=refused)

    p = "ptr addrspace(1) %p"
    body = f"store {t} %a, {p}\n%r = load {t}, {p}"
    yield case("load and store", body, t.is_odd and t.length > 1)
    if t.length > 1 or t.width not in (8, 16, 32, 64, 128):
        return
    body = f"store atomic {t} %a, {p} release, align 16\n"
    yield case("atomic load", body + f"%r = load atomic {t}, {p} acquire, align 16")
    names = "xchg add sub and or xor min max umin umax nand uinc_wrap"
    for name in ("xchg fadd fsub fmin fmax" if t.is_float else names).split():
        body = f"%r = atomicrmw {name} {p}, {t} %a seq_cst"
        rmw = case(f"atomicrmw {name}", body, name in ("nand", "uinc_wrap"))
        yield rmw._replace(kernel_only=name.startswith("f"))
    if not t.is_float:
        body = f"%s = cmpxchg {p}, {t} %a, {t} %b release acquire\n"
        yield case("cmpxchg", body + f"%r = extractvalue {{{t}, i1}} %s, 0")


def all_cases() -> Iterator[Case]:
    for t in INTS + FLOATS:
        yield from float_cases(t) if t.is_float else integer_cases(t)
        yield from movement_cases(t)
        yield from memory_cases(t)
    yield from (case._replace(refused=True) for case in float_cases(BFLOAT))
    for source, dest in product(INTS + FLOATS, repeat=2):
        yield from cast_cases(source, dest)
