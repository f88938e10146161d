"""Evaluates SPIR-V functions on scalars, vectors and pairs of them.

A value is a list of lanes, each the bits of one element, or None where SPIR-V
leaves it undefined. Where the specification allows several results, the one
that is given does not favour LLVM's meaning. An unknown opcode is an error.
"""

import math
import operator
import struct
from collections.abc import Callable
from typing import Any, NamedTuple

from lanewise.common import Failure

Lanes = list[Any]
MAX_STEPS = 100_000
FLOAT_FORMATS = {16: "<e", 32: "<f", 64: "<d"}


class Shape(NamedTuple):
    """A scalar or vector type."""

    is_float: bool
    width: int
    length: int = 1


def to_signed(bits: int, width: int) -> int:
    return bits - ((bits >> (width - 1)) << width)


def to_float(bits: int, width: int) -> float:
    data = bits.to_bytes(width // 8, "little")
    return float(struct.unpack(FLOAT_FORMATS[width], data)[0])


def from_float(number: float, width: int) -> int:
    try:
        data = struct.pack(FLOAT_FORMATS[width], float(number))
    except OverflowError:
        data = struct.pack(FLOAT_FORMATS[width], math.copysign(math.inf, number))
    return int.from_bytes(data, "little")


def _parse_float(text: str, width: int) -> int:
    """Infinity and NaN are written with an exponent one past the greatest."""
    digits, _, exponent = text.partition("p")
    if exponent == {16: "+16", 32: "+128", 64: "+1024"}[width]:
        number = float.fromhex(digits)
        special = math.inf if abs(number) == 1 else math.nan
        return from_float(math.copysign(special, number), width)
    return from_float(float.fromhex(text) if "x" in text else float(text), width)


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def _rounding(to_int: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(to_int(x), x) if math.isfinite(x) else x


def _ignoring_nan(pick: Callable[..., float]) -> Callable[[float, float], float]:
    return lambda a, b: b if a != a else a if b != b else pick(a, b)


def _round_away(x: float) -> int:
    return math.trunc(x) + math.trunc(2 * (x - math.trunc(x)))


# Operations by how they read their operands: as unsigned, signed or floats.
UNSIGNED: dict[str, Callable[..., Any]] = {
    "IAdd": operator.add,
    "ISub": operator.sub,
    "IMul": operator.mul,
    "UDiv": operator.floordiv,
    "UMod": operator.mod,
    "BitwiseAnd LogicalAnd": operator.and_,
    "BitwiseOr LogicalOr": operator.or_,
    "BitwiseXor": operator.xor,
    "LogicalNot": operator.not_,
    "IEqual LogicalEqual": operator.eq,
    "INotEqual LogicalNotEqual": operator.ne,
    "UConvert ConvertUToF": operator.pos,
    "BitCount": int.bit_count,
    "u_min UMin": min,
    "u_max UMax": max,
    "u_sub_sat": lambda a, b: max(a - b, 0),
}
SIGNED: dict[str, Callable[..., Any]] = {
    "SDiv": _quotient,
    "SRem": lambda a, b: a - b * _quotient(a, b),
    "SConvert ConvertSToF": operator.pos,
    "s_min SMin": min,
    "s_max SMax": max,
    "s_abs SAbs": abs,
}
FLOAT: dict[str, Callable[..., Any]] = {
    "FAdd": operator.add,
    "FSub": operator.sub,
    "FMul": operator.mul,
    "FNegate": operator.neg,
    "FConvert": operator.pos,
    "ConvertFToS ConvertFToU": lambda x: int(x) if math.isfinite(x) else None,
    "IsNan": math.isnan,
    "Ordered": lambda a, b: a == a and b == b,
    "Unordered": lambda a, b: a != a or b != b,
    "FOrdEqual": operator.eq,
    "FUnordEqual": lambda a, b: not (a < b or a > b),
    "FOrdNotEqual": lambda a, b: a < b or a > b,
    "FUnordNotEqual": operator.ne,
    "FUnordLessThan": lambda a, b: not a >= b,
    "FUnordLessThanEqual": lambda a, b: not a > b,
    "FUnordGreaterThan": lambda a, b: not a <= b,
    "FUnordGreaterThanEqual": lambda a, b: not a < b,
    "fabs FAbs": abs,
    "copysign": math.copysign,
    "fmin NMin": _ignoring_nan(min),
    "fmax NMax": _ignoring_nan(max),
    "ceil Ceil": _rounding(math.ceil),
    "floor Floor": _rounding(math.floor),
    "trunc Trunc": _rounding(math.trunc),
    "rint RoundEven Round": _rounding(round),
    "round": _rounding(_round_away),
}
for _name, _compare in {
    "LessThan": operator.lt,
    "LessThanEqual": operator.le,
    "GreaterThan": operator.gt,
    "GreaterThanEqual": operator.ge,
}.items():
    UNSIGNED["U" + _name] = SIGNED["S" + _name] = FLOAT["FOrd" + _name] = _compare


def _saturate(number: int, width: int) -> int:
    return max(-(1 << width - 1), min(number, (1 << width - 1) - 1))


def _reading(
    decode: Callable[[int, int], Any], table: dict[str, Callable[..., Any]]
) -> dict[str, Callable[..., Any]]:
    def bind(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda width, *args: function(*(decode(a, width) for a in args))

    return {name: bind(f) for names, f in table.items() for name in names.split()}


# Each takes the width of its first operand, then the bits of one lane of each.
LANEWISE: dict[str, Callable[..., Any]] = {
    **_reading(lambda bits, _: bits, UNSIGNED),
    **_reading(to_signed, SIGNED),
    **_reading(to_float, FLOAT),
    "ShiftLeftLogical": lambda w, a, n: a << n if n < w else None,
    "ShiftRightLogical": lambda w, a, n: a >> n if n < w else None,
    "ShiftRightArithmetic": lambda w, a, n: to_signed(a, w) >> n if n < w else None,
    "BitReverse": lambda w, a: int(f"{a:0{w}b}"[::-1], 2),
    "clz": lambda w, a: w - a.bit_length(),
    "ctz": lambda w, a: (a & -a).bit_length() - 1 if a else w,
    "u_add_sat": lambda w, a, b: min(a + b, (1 << w) - 1),
    "s_add_sat": lambda w, a, b: _saturate(to_signed(a, w) + to_signed(b, w), w),
    "s_sub_sat": lambda w, a, b: _saturate(to_signed(a, w) - to_signed(b, w), w),
}


def _choose(opcode: str, value: int, targets: list[str]) -> str:
    """The label that a branch or a switch goes to."""
    if opcode == "BranchConditional":
        return targets[0 if value else 1]
    return dict(zip(map(int, targets[1::2]), targets[2::2])).get(value, targets[0])


class Module:
    """The functions in the output of `spirv-dis --raw-id`."""

    def __init__(self, text: str) -> None:
        self.names: dict[str, str] = {}
        self.shapes: dict[str, Shape] = {}
        self.functions: dict[str, list[list[str]]] = {}
        self.constants: dict[str, list[str]] = {}
        self.is_shader = False
        body: list[list[str]] = []
        for words in map(str.split, text.splitlines()):
            if len(words) > 2 and words[1] == "=":
                words = [words[2][2:], words[0], *words[3:]]
            elif words:
                words = [words[0][2:], *words[1:]]
            match words:
                case ["Name", target, name]:
                    self.names[name.strip('"')] = target
                case ["MemoryModel", addressing, _]:
                    self.is_shader = addressing == "Logical"
                case ["TypeBool", result]:
                    self.shapes[result] = Shape(False, 1)
                case ["TypeInt" | "TypeFloat" as kind, result, width, *_]:
                    self.shapes[result] = Shape(kind == "TypeFloat", int(width))
                case ["TypeVector", result, element, length]:
                    shape = self.shapes[element]
                    self.shapes[result] = shape._replace(length=int(length))
                case ["Function", result, *_]:
                    body = self.functions[result] = []
                case [opcode, result, *_] if opcode.startswith(("Constant", "Undef")):
                    self.constants[result] = words
                case _:
                    body.append(words)
            if len(words) > 2 and words[2] in self.shapes and words[0][:4] != "Type":
                self.shapes.setdefault(words[1], self.shapes[words[2]])

    def _constant(self, name: str) -> Lanes:
        opcode, _, _, *operands = self.constants[name]
        shape = self.shapes.get(name, Shape(False, 0, 2))  # Or else a pair.
        if opcode == "ConstantComposite":
            return [self._constant(element)[0] for element in operands]
        if opcode == "Constant" and not shape.is_float:
            return [int(operands[0])]
        if opcode == "Constant":
            return [_parse_float(operands[0], shape.width)]
        return [None if opcode == "Undef" else opcode == "ConstantTrue"] * shape.length

    def call(self, function: str, arguments: list[Lanes]) -> Lanes:
        """Run the function that has this id."""
        values: dict[str, Lanes] = {}
        parameters = iter(arguments)

        def get(name: str) -> Lanes:
            return values[name] if name in values else self._constant(name)

        body = self.functions[function]
        labels = {words[1]: at for at, words in enumerate(body) if words[0] == "Label"}
        at, block, previous = 0, "", ""
        # The phis of a block all read the values from before it.
        before: dict[str, Lanes] = {}
        for _ in range(MAX_STEPS):
            opcode, *operands = body[at]
            at += 1
            match opcode, operands:
                case "ReturnValue", [result]:
                    return get(result)
                case "FunctionParameter", [result, _]:
                    values[result] = next(parameters)
                case "Label", [label]:
                    block, previous, before = label, block, dict(values)
                case "Phi", [result, _, *edges]:
                    name = edges[edges.index(previous) - 1]
                    values[result] = before[name] if name in before else get(name)
                case "Branch", [label]:
                    at = labels[label]
                case "BranchConditional" | "Switch", [selector, *targets]:
                    if (value := get(selector)[0]) is None:
                        return [None]
                    at = labels[_choose(opcode, value, targets)]
                case "LoopMerge" | "SelectionMerge", _:
                    pass
                case "ExtInst", [result, _, _, name, *ins]:
                    values[result] = self._step(name, result, ins, get)
                case _, [result, _, *ins]:
                    values[result] = self._step(opcode, result, ins, get)
                case _:
                    raise Failure(f"cannot evaluate {opcode}")
        raise Failure(f"the function does not return in {MAX_STEPS} steps")

    def _step(
        self, opcode: str, result: str, ins: list[str], get: Callable[[str], Lanes]
    ) -> Lanes:
        match opcode:
            case "FunctionCall":
                return self.call(ins[0], [get(name) for name in ins[1:]])
            case "CompositeExtract":
                part = get(ins[0])[int(ins[1])]
                return part if isinstance(part, list) else [part]
            case "CompositeInsert":
                whole, part = list(get(ins[1])), get(ins[0])
                whole[int(ins[2])] = part[0] if result in self.shapes else part
                return whole
            case "VectorExtractDynamic":
                return get(ins[0])[get(ins[1])[0] :][:1] or [None]
            case "VectorInsertDynamic":
                new, at = get(ins[1])[0], get(ins[2])[0]
                return [new if i == at else old for i, old in enumerate(get(ins[0]))]
            case "VectorShuffle":
                both = dict(enumerate(get(ins[0]) + get(ins[1])))
                return [both.get(int(index)) for index in ins[2:]]
            case "Select":
                conditions, true, false = map(get, ins)
                lanes = zip(conditions * len(true), true, false)
                return [None if c is None else t if c else f for c, t, f in lanes]

        shape, width = self.shapes[result], self.shapes[ins[0]].width
        mask = (1 << shape.width) - 1
        if opcode == "Bitcast":
            if None in get(ins[0]):
                return [None] * shape.length
            bits = sum(lane << i * width for i, lane in enumerate(get(ins[0])))
            return [bits >> i * shape.width & mask for i in range(shape.length)]
        if opcode not in LANEWISE:
            raise Failure(f"cannot evaluate {opcode}")

        def lane(*args: Any) -> int | None:
            number = None if None in args else LANEWISE[opcode](width, *args)
            if number is not None and self.is_shader and opcode == "SRem":
                number = None if max(args) >> (width - 1) else number
            if number is None:
                return None
            return from_float(number, shape.width) if shape.is_float else number & mask

        return list(map(lane, *map(get, ins)))
