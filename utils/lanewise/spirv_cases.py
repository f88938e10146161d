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
    # A body with the same meaning, if LLVM's constant folder cannot take this one.
    model: str = ""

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
        yield intrinsic(f"{name}.sat", t, [t, t])
    for name in "ctlz", "cttz", "abs":
        yield intrinsic(name, t, [t], ", i1 false")
    for name in "scmp", "ucmp":
        yield intrinsic(name, t.of("i8"), [t, t])
    for name in "sshl.sat", "ushl.sat":
        yield intrinsic(name, t, [t, t])._replace(evaluate=False)
    for name in "ctpop", "bitreverse":
        yield intrinsic(name, t, [t])
    for name in "fshl", "fshr":
        yield intrinsic(name, t, [t, t, t])
    if t.width % 16 == 0:
        yield intrinsic("bswap", t, [t])._replace(refused=t.is_odd)
    pair = f"{{{t}, {t.of('i1')}}}"
    for name in "sadd ssub smul uadd usub umul".split():
        body = f"%s = call {pair} @llvm.{name}.with.overflow({t} %a, {t} %b)\n"
        for index, result in enumerate([t, t.of("i1")]):
            part = f"%r = extractvalue {pair} %s, {index}"
            yield Case(f"{name}.overflow", result, [t, t], body + part, t.length == 1)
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
    yield intrinsic("copysign", t, [t, t])
    for classes in 1, 2, 3, 4, 0x18, 0x60, 0x90, 0x1F8, 0x207, 0x240:
        test = intrinsic("is.fpclass", t.of("i1"), [t], f", i32 {classes}")
        yield test._replace(evaluate=t.length == 1)
    for name, element in product(["fptosi.sat", "fptoui.sat"], ["i4", "i32", "i64"]):
        yield intrinsic(name, t.of(element), [t])
    pair = f"{{{t}, {t.of('i32')}}}"
    for index, result in enumerate([t, t.of("i32")]):
        body = f"%s = call {pair} @llvm.frexp({t} %a)\n"
        yield Case("frexp", result, [t], body + f"%r = extractvalue {pair} %s, {index}")
    inexact = "sqrt exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh"
    for name, count in [(n, 1) for n in inexact.split()] + [("pow", 2), ("fma", 3)]:
        narrow_in_shaders = t.width == 64 and name not in ("sqrt", "fma")
        case = intrinsic(name, t, [t] * count)
        yield case._replace(evaluate=False, kernel_only=narrow_in_shaders)
    yield intrinsic("fmuladd", t, [t] * 3)._replace(evaluate=False)
    powi = intrinsic("powi", t, [t, Type("i32")])
    yield powi._replace(evaluate=False, kernel_only=True)
    for scale in intrinsic("exp10", t, [t]), intrinsic("ldexp", t, [t, t.of("i32")]):
        yield scale._replace(evaluate=False, kernel_only=True)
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


def aggregate_cases(t: Type) -> Iterator[Case]:
    """Each picks one of two pairs by %c, and returns its second member."""
    model = f"%r = select i1 %c, {t} %a, {t} %b"
    for pair in f"{{i32, {t}}}", f"[2 x {t}]":
        make = "".join(
            f"%{v}2 = insertvalue {pair} poison, {t} %{v}, 1\n" for v in "ab"
        )
        select = f"select i1 %c, {pair} %a2, {pair} %b2\n"
        branch = "br i1 %c, label %y, label %x\ny:\nbr label %x\nx:\n"
        for name, pick in {
            "select": f"%s = {select}",
            "freeze": f"%u = {select}%s = freeze {pair} %u\n",
            "phi": f"{branch}%s = phi {pair} [%a2, %y], [%b2, %entry]\n",
        }.items():
            body = f"{make}{pick}%r = extractvalue {pair} %s, 1"
            yield Case(name, t, [t, t, Type("i1")], body, model=model)


def movement_cases(t: Type) -> Iterator[Case]:
    for c in sorted({t.of("i1"), Type("i1")}):
        yield Case("select", t, [t, t, c], f"%r = select {c} %c, {t} %a, {t} %b")
    yield Case("freeze", t, [t], f"%r = freeze {t} %a")
    body = f"br label %next\nnext:\n%r = phi {t} [%a, %entry]"
    yield Case("phi", t, [t], body, model=f"%r = bitcast {t} %a to {t}")
    yield from aggregate_cases(t)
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
        model = f"%y = icmp eq {t} %a, -1\n%r = select i1 %y, {t} 0, {t} %a"
        yield Case("switch", t, [t], body, model=model)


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
    names = "xchg add sub and or xor min max umin umax nand uinc_wrap udec_wrap"
    for name in ("xchg fadd fsub fmin fmax" if t.is_float else names).split():
        body = f"%r = atomicrmw {name} {p}, {t} %a seq_cst"
        yield case(f"atomicrmw {name}", body)._replace(kernel_only=name[0] == "f")
    if not t.is_float:
        body = f"%s = cmpxchg {p}, {t} %a, {t} %b release acquire\n"
        yield case("cmpxchg", body + f"%r = extractvalue {{{t}, i1}} %s, 0")


def split_cases() -> Iterator[Case]:
    """Types that SPIR-V lacks, between arguments and a result that it has."""
    long, byte = Type("i64"), Type("i8")
    for t in map(Type, ["i65", "i96", "i128", "i200"]):
        make = f"%w = sext i64 %a to {t}\n%y = zext i64 %b to {t}\n"
        make += f"%z = shl {t} %y, {t.width - 64}\n%x = xor {t} %w, %z\n"
        steps = [f"{name} {t} %x, %y" for name in "add sub mul and or".split()]
        steps += [f"{name} {t} %x, 37" for name in ("shl", "lshr", "ashr")]
        for step, low in product(steps, [0, t.width - 60]):
            body = f"%s = {step}\n%h = ashr {t} %s, {low}\n%r = trunc {t} %h to i64"
            yield Case("split", long, [long, long], make + body)
        for name in "eq ne ult ule ugt uge slt sle sgt sge".split():
            body = f"%r = icmp {name} {t} %x, %w"
            yield Case("split", Type("i1"), [long, long], make + body)
    source = Type("i32", 3)
    for t in Type("i8", 12), Type("i16", 6), Type("i96"):
        body = f"%x = bitcast {source} %a to {t}\n%y = bitcast {source} %b to {t}\n"
        body += f"%l = icmp slt {t} %x, %y\n%s = sub {t} %x, %y\n"
        body += f"%m = select {t.of('i1')} %l, {t} %x, {t} %s\n"
        body += f"%r = bitcast {t} %m to {source}"
        yield Case("split", source, [source, source], body)
    body = f"%x = bitcast {source} %a to <12 x i8>\n"
    body += "%y = insertelement <12 x i8> %x, i8 %b, i4 %c\n"
    body += "%s = shufflevector <12 x i8> %y, <12 x i8> %x, <5 x i32> "
    body += "<i32 1, i32 13, i32 0, i32 7, i32 23>\n"
    body += "%r = extractelement <5 x i8> %s, i4 %c"
    yield Case("split", byte, [source, byte, Type("i4")], body)


def all_cases() -> Iterator[Case]:
    for t in INTS + FLOATS:
        yield from float_cases(t) if t.is_float else integer_cases(t)
        yield from movement_cases(t)
        yield from memory_cases(t)
    yield from (case._replace(refused=True) for case in float_cases(BFLOAT))
    yield from split_cases()
    for source, dest in product(INTS + FLOATS, repeat=2):
        yield from cast_cases(source, dest)
