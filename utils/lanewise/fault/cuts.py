"""Proposes programs in which one value no longer has to be computed.

llvm-reduce puts a constant in its place, and the code that uses it is then folded away,
often with the fault. A lane's number or an argument is as cheap, and cannot be folded.
"""

import re
from collections.abc import Iterator

from lanewise.fault import ir

SCALAR = r"(?:i\d+|half|float|double)"
# The type of a result, by the kind of its instruction. The first that matches counts.
RESULT_TYPES = [
    rf".* to ({SCALAR})(?:,|$)",
    rf"select [^,]*, ({SCALAR}) ",
    rf"extractelement <\d+ x ({SCALAR})>",
    rf"(?:\w+ )?call [^@<{{]*\b({SCALAR}) @",
    rf"(?!\w+ .* to |select|alloca|getelementptr|.*call )[a-z ]+ ({SCALAR})[ ,]",
]


def type_of(instruction: str) -> str | None:
    if re.match(r"[if]cmp [^<]*$", instruction):
        return "i1"
    matches = (re.match(pattern, instruction) for pattern in RESULT_TYPES)
    return next((found[1] for found in matches if found), None)


def values(function: ir.Function) -> list[str]:
    """The names of the instructions' results."""
    return re.findall(r"^  (%[-\w$.]+) = ", function.text, re.M)


def stand_ins(
    function: ir.Function, wanted: str, name: str
) -> Iterator[tuple[str, str]]:
    """Values of the type `wanted`, each with the lines that define it."""
    arguments = re.findall(rf"[( ]({SCALAR}) [^,%]*(%[-\w$.]+)", function.header)
    words = [(value, "") for type_, value in arguments if type_ == "i32"][-1:]
    if function.is_kernel:
        call = f"  {name}.id = call i32 @llvm.amdgcn.workitem.id.x()\n"
        words.insert(0, (f"{name}.id", call))
    for word, lines in words:
        if wanted == "i32":
            yield word, lines
        else:
            bits = int(wanted[1:]) if wanted[0] == "i" else 0
            cast = "uitofp" if not bits else "zext" if bits > 32 else "trunc"
            yield name, f"{lines}  {name} = {cast} i32 {word} to {wanted}\n"
    if wanted != "i32":
        yield from [(value, "") for type_, value in arguments if type_ == wanted][:1]


def without_value(program: str, function: ir.Function, value: str) -> Iterator[str]:
    """The programs in which a stand-in takes the place of `value`."""
    line = re.search(rf"^  {re.escape(value)} = (.*)\n", function.text, re.M)
    wanted = line and type_of(line[1])
    if not line or not wanted:
        return
    number = 0
    while f"%in{number}" in function.text:
        number += 1
    for stand_in, lines in stand_ins(function, wanted, f"%in{number}"):
        text = function.text.replace(line[0], "")
        text = re.sub(rf"{re.escape(value)}(?![-\w$.])", stand_in, text)
        start = text.index("\n  ") + 1
        yield program.replace(function.text, text[:start] + lines + text[start:])
