"""Each integer and float operation, by type, by what is known of its operands, and in
pairs, with uniform and with divergent operands.

An operation is IR that computes `%{r}` of type `{t}` from `{a}`, `{b}` and `{c}`. `{w}`
is the width of an element, `{bool}` the type of a compare, and `{one}`, `{top}` and the
like are constants.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

FLOAT_BITS = {"half": 16, "float": 32, "double": 64}


@dataclass(frozen=True)
class Type:
    element: str
    length: int = 1

    def __str__(self) -> str:
        return f"<{self.length} x {self.element}>" if self.length > 1 else self.element

    @property
    def name(self) -> str:
        return f"v{self.length}{self.element}" if self.length > 1 else self.element

    @property
    def bits(self) -> int:
        return FLOAT_BITS.get(self.element) or int(self.element[1:])

    @property
    def is_float(self) -> bool:
        return self.element in FLOAT_BITS

    def of(self, element: str) -> "Type":
        return Type(element, self.length)

    def constant(self, value: float) -> str:
        text = str(float(value)) if self.is_float else str(int(value) % 2**self.bits)
        return f"splat ({self.element} {text})" if self.length > 1 else text


def call(name: str, operands: str = "ab", extra: str = "") -> str:
    listed = ", ".join(f"{{t}} {{{operand}}}" for operand in operands)
    return f"%{{r}} = call {{t}} @llvm.{name}({listed}{extra})"


def binary(name: str) -> str:
    return f"%{{r}} = {name} {{t}} {{a}}, {{b}}"


def division(name: str) -> str:
    """One lane that divides by zero, or overflows, would void its whole launch."""
    overflows = """%{r}.n = icmp eq {t} {a}, {top}
        %{r}.m = icmp eq {t} {b}, {ones}
        %{r}.o = and {bool} %{r}.n, %{r}.m
        %{r}.bad = or {bool} %{r}.z, %{r}.o"""
    return f"""%{{r}}.z = icmp eq {{t}} {{b}}, zeroinitializer
        {overflows if name[0] == "s" else "%{r}.bad = freeze {bool} %{r}.z"}
        %{{r}}.d = select {{bool}} %{{r}}.bad, {{t}} {{one}}, {{t}} {{b}}
        %{{r}} = {name} {{t}} {{a}}, %{{r}}.d"""


def shift(name: str) -> str:
    return (
        f"%{{r}}.s = urem {{t}} {{b}}, {{width}}\n%{{r}} = {name} {{t}} {{a}}, %{{r}}.s"
    )


def choice(compare: str, taken: str = "{a}", other: str = "{c}") -> str:
    return f"""%{{r}}.c = {compare} {{t}} {{a}}, {{b}}
        %{{r}} = select {{bool}} %{{r}}.c, {{t}} {taken}, {{t}} {other}"""


def overflow(name: str) -> str:
    return f"""%{{r}}.p = call {{pair}} @llvm.{name}.with.overflow(
            {{t}} {{a}}, {{t}} {{b}})
        %{{r}}.v = extractvalue {{pair}} %{{r}}.p, 0
        %{{r}}.o = extractvalue {{pair}} %{{r}}.p, 1
        %{{r}} = select {{bool}} %{{r}}.o, {{t}} {{c}}, {{t}} %{{r}}.v"""


def high_product(extend: str) -> str:
    return f"""%{{r}}.a = {extend} {{t}} {{a}} to {{wide}}
        %{{r}}.b = {extend} {{t}} {{b}} to {{wide}}
        %{{r}}.p = mul {{wide}} %{{r}}.a, %{{r}}.b
        %{{r}}.h = lshr {{wide}} %{{r}}.p, {{wide_width}}
        %{{r}} = trunc {{wide}} %{{r}}.h to {{t}}"""


COMMON_INTEGER = {
    **{name: binary(name) for name in "add sub mul and or xor".split()},
    **{name: shift(name) for name in ("shl", "lshr", "ashr")},
    **{name: call(name) for name in "smin smax umin umax".split()},
    "ctlz": call("ctlz", "a", ", i1 false"),
    "ctpop": call("ctpop", "a"),
    "abs": call("abs", "a", ", i1 false"),
    "slt": choice("icmp slt"),
    "uaddo": overflow("uadd"),
}
INTEGER = {
    **COMMON_INTEGER,
    **{name: division(name) for name in "udiv sdiv urem srem".split()},
    **{f"{s}{op}.sat": call(f"{s}{op}.sat") for s in "su" for op in ("add", "sub")},
    **{f"{op}o": overflow(op) for op in "sadd ssub usub smul umul".split()},
    **{name: call(name, "abc") for name in ("fshl", "fshr")},
    **{name: choice(f"icmp {name}") for name in "eq ult ule sge".split()},
    "cttz": call("cttz", "a", ", i1 false"),
    "bitreverse": call("bitreverse", "a"),
    "mulhu": high_product("zext"),
    "mulhs": high_product("sext"),
}
COMMON_FLOAT = {
    **{name: binary(name) for name in ("fadd", "fsub", "fmul")},
    **{name: call(name) for name in ("minnum", "maxnum", "copysign")},
    **{name: call(name, "a") for name in ("fabs", "floor", "canonicalize")},
    "fneg": "%{r} = fneg {t} {a}",
    "fma": call("fma", "abc"),
    "olt": choice("fcmp olt", other="{b}"),
    "ugt": choice("fcmp ugt", other="{b}"),
}
FLOAT = {
    **COMMON_FLOAT,
    "fdiv": binary("fdiv"),
    **{name: call(name) for name in ("minimum", "maximum")},
    **{n: call(n, "a") for n in "ceil trunc rint round roundeven sqrt".split()},
    **{name: choice(f"fcmp {name}") for name in "oeq one ole uno ueq uge".split()},
    "fmuladd": call("fmuladd", "abc"),
    "ldexp": "%{r}.e = fptosi {t} {b} to {int}\n"
    + call("ldexp", "a", ", {int} %{r}.e"),
    **{
        f"class{mask}": f"""%{{r}}.c = call {{bool}} @llvm.is.fpclass(
            {{t}} {{a}}, i32 {mask})
        %{{r}} = select {{bool}} %{{r}}.c, {{t}} {{b}}, {{t}} {{c}}"""
        for mask in (3, 96, 144, 516)
    },
}
TARGET_INTRINSICS = {
    Type("i32"): {
        **{name: call(f"amdgcn.{name}") for name in ("mul.i24", "mul.u24")},
        **{n: call(f"amdgcn.{n}", "abc") for n in ("sbfe", "ubfe", "alignbyte")},
        "sffbh": call("amdgcn.sffbh", "a"),
    },
    Type("float"): {
        **{name: call(f"amdgcn.{name}", "a") for name in ("fract", "frexp.mant")},
        "fmed3": call("amdgcn.fmed3", "abc"),
        "fmul.legacy": call("amdgcn.fmul.legacy"),
    },
}

INTEGER_TYPES = [
    *(Type(f"i{bits}") for bits in (1, 7, 8, 16, 24, 32, 33, 48, 64, 65, 128)),
    *(Type("i8", 4), Type("i16", 2), Type("i16", 3), Type("i32", 2), Type("i64", 2)),
]
FLOAT_TYPES = [
    *(Type(name) for name in FLOAT_BITS),
    *(Type("half", 2), Type("half", 3), Type("float", 2), Type("double", 2)),
]
NATIVE_INTEGERS = [Type("i16"), Type("i32"), Type("i64")]


def argument(kind: Type, name: str, uniform: bool) -> tuple[str, str]:
    """The parameters that bring an operand in, and the code that makes it `%name`."""
    inreg = " inreg" if uniform else ""
    if kind.element == "half":
        # The oldest chips pass a half as a float, which would lose its NaNs.
        parameter, code = argument(kind.of("i16"), f"{name}.i", uniform)
        return (
            parameter,
            f"{code}\n%{name} = bitcast {kind.of('i16')} %{name}.i to {kind}",
        )
    if kind.is_float or kind.bits in (16, 32, 64):
        return f"{kind}{inreg} %{name}", ""
    if kind.bits < 64:
        whole = kind.of("i32" if kind.bits < 32 else "i64")
        return (
            f"{whole}{inreg} %{name}.w",
            f"%{name} = trunc {whole} %{name}.w to {kind}",
        )
    narrow = "trunc" if kind.bits < 128 else "bitcast"
    return (
        f"<2 x i64>{inreg} %{name}.v",
        f"""%{name}.w = bitcast <2 x i64> %{name}.v to i128
        %{name} = {narrow} i128 %{name}.w to {kind}""",
    )


def apply(text: str, kind: Type, r: str, a: str, b: str = "%b", c: str = "%c") -> str:
    wide = kind.of(f"i{2 * kind.bits}")
    constants = {"one": 1, "ones": -1, "top": 2 ** (kind.bits - 1)}
    return text.format(
        **{name: kind.constant(value) for name, value in constants.items()},
        **{"r": r, "a": a, "b": b, "c": c, "t": kind, "wide": wide},
        **{"bool": kind.of("i1"), "int": kind.of("i32")},
        width=kind.constant(kind.bits),
        wide_width=wide.constant(kind.bits),
        pair=f"{{{kind}, {kind.of('i1')}}}",
    )


Case = tuple[str, Type, str, Type]  # Its name, the operands, the code, and the result.


def single_operations() -> Iterator[Case]:
    for kinds, operations in (INTEGER_TYPES, INTEGER), (FLOAT_TYPES, FLOAT):
        for kind, (name, text) in product(kinds, operations.items()):
            yield f"{name}.{kind.name}", kind, apply(text, kind, "r", "%a"), kind
    for kind, operations in TARGET_INTRINSICS.items():
        for name, text in operations.items():
            yield f"{name}.{kind.name}", kind, apply(text, kind, "r", "%a"), kind


def conversions() -> Iterator[Case]:
    kinds = [kind for kind in INTEGER_TYPES + FLOAT_TYPES if kind.bits <= 64]
    kinds += [Type("float", 4), Type("half", 4), Type("i16", 4), Type("i8", 2)]
    for source, result in product(kinds, kinds):
        if source.length != result.length or source == result:
            continue
        grows = result.bits > source.bits
        if source.is_float and result.is_float:
            names = ["fpext" if grows else "fptrunc"]
        elif source.is_float:
            names = ["fptosi", "fptoui", "fptosi.sat", "fptoui.sat"]
        elif result.is_float:
            names = ["sitofp", "uitofp"]
        else:
            names = ["sext", "zext"] if grows else []
        for name in names:
            code = f"%r = {name} {source} %a to {result}"
            if name.endswith(".sat"):
                code = f"%r = call {result} @llvm.{name}({source} %a)"
            yield f"{name}.{source.name}.{result.name}", source, code, result


def known_operands() -> Iterator[Case]:
    """Both operands have a range that the compiler knows, or one is a constant."""
    for kind, (name, text) in product(NATIVE_INTEGERS, INTEGER.items()):
        for bits in (8, 16, 23, 24, 25, 31, 32, 33):
            spare = kind.bits - bits
            if spare <= 0:
                continue
            ranges = {
                "unsigned": f"%{{0}}.k = and {kind} %{{0}}, {2**bits - 1}",
                "signed": f"%{{0}}.k = ashr {kind} %{{0}}, {spare}",
            }
            for shape, narrow in ranges.items():
                code = [narrow.format("a"), narrow.format("b")]
                code.append(apply(text, kind, "r", "%a.k", "%b.k"))
                yield f"{name}.{kind.name}.{shape}{bits}", kind, "\n".join(code), kind
        for value in (3, 8, kind.bits - 1, 255, 2 ** (kind.bits - 1), -7):
            if "{b}" in text:
                code = [apply(text, kind, "r", "%a", kind.constant(value))]
                yield f"{name}.{kind.name}.by{value}", kind, code[0], kind
    for kind, (name, text) in product(FLOAT_TYPES[:3], FLOAT.items()):
        for number in (0.0, -0.0, 1.0, -0.5):
            if "{b}" in text:
                code = [apply(text, kind, "r", "%a", kind.constant(number))]
                yield f"{name}.{kind.name}.by{number}", kind, code[0], kind


def pairs() -> Iterator[Case]:
    for kinds, operations in (
        (NATIVE_INTEGERS, COMMON_INTEGER),
        (FLOAT_TYPES[:2], COMMON_FLOAT),
    ):
        for kind, inner, outer in product(kinds, operations, operations):
            code = (
                apply(operations[inner], kind, "i", "%a"),
                apply(operations[outer], kind, "r", "%i", "%c", "%a"),
            )
            yield f"{inner}.{outer}.{kind.name}", kind, "\n".join(code), kind


def function(name: str, kind: Type, code: str, result: Type, uniform: bool) -> str:
    parameters, setups = zip(*(argument(kind, operand, uniform) for operand in "abc"))
    stored = result
    store = "%r"
    if result.bits % 8:
        stored, store = result.of(f"i{result.bits // 32 * 32 + 32}"), "%whole"
        code += f"\n%whole = zext {result} %r to {stored}"
    lines = [*setups, code, f"store {stored} {store}, ptr addrspace(1) %p, align 4"]
    body = re.sub(r"^\s*", "  ", "\n".join(filter(None, lines)), flags=re.M)
    listed = ", ".join([*parameters, "ptr addrspace(1) %p"])
    return f"define amdgpu_cs void @{name}({listed}) {{\n{body}\n  ret void\n}}\n"


def functions() -> Iterator[tuple[str, str]]:
    """The name and the text of each function. All targets can run all."""
    for cases in single_operations, conversions, known_operands, pairs:
        for name, kind, code, result in cases():
            for uniform in False, True:
                whole = f"{name}.{'uniform' if uniform else 'divergent'}"
                yield whole, function(whole, kind, code, result, uniform)
