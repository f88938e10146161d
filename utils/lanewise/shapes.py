"""Print amdgcn LLVM IR with a divergent control flow shape of size N.

The IR grows linearly with N, so anything faster in compile time or in output
size is the compiler's doing. Every conditional branch is divergent, and every
arm has a side effect so that it cannot be folded into a select.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence

FLAGS = 4  # How many i1 values the shapes carry across their joins.

Incoming = tuple[str, str]  # A phi operand: (value, predecessor block).

KERNEL_HEAD = """\
declare i32 @llvm.amdgcn.workitem.id.x()

define amdgpu_kernel void @main(ptr addrspace(1) %buf, i32 %limit) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %out = getelementptr i32, ptr addrspace(1) %buf, i32 %tid
  %x = load i32, ptr addrspace(1) %out"""

SHADER_HEAD = """\
declare void @llvm.amdgcn.kill(i1)
declare void @llvm.amdgcn.exp.f32(i32, i32, float, float, float, float, i1, i1)

define amdgpu_ps void @main(ptr addrspace(1) %out, i32 %x) {
entry:"""


class Builder:
    """Collects the text of one function."""

    def __init__(self, head: str = KERNEL_HEAD) -> None:
        self.block = "entry"
        self._lines = [head]
        self._values = 0

    def text(self) -> str:
        return "\n".join([*self._lines, "}"])

    def label(self, name: str) -> None:
        self.block = name
        self._lines.append(f"{name}:")

    def emit(self, instruction: str) -> None:
        self._lines.append(f"  {instruction}")

    def value(self, instruction: str, name: str | None = None) -> str:
        if name is None:
            self._values += 1
            name = f"%v{self._values}"
        self.emit(f"{name} = {instruction}")
        return name

    def phi(
        self, ty: str, incoming: Sequence[Incoming], name: str | None = None
    ) -> str:
        operands = ", ".join(f"[ {value}, %{block} ]" for value, block in incoming)
        return self.value(f"phi {ty} {operands}", name)

    def jump(self, target: str) -> None:
        self.emit(f"br label %{target}")

    def branch(self, cond: str, taken: str, other: str) -> None:
        self.emit(f"br i1 {cond}, label %{taken}, label %{other}")

    def store(self, x: str) -> None:
        self.emit(f"store volatile i32 {x}, ptr addrspace(1) %out")

    def load(self) -> str:
        return self.value("load volatile i32, ptr addrspace(1) %out")

    def first_lane(self, x: str) -> str:
        return self.value(f"call i32 @llvm.amdgcn.readfirstlane.i32(i32 {x})")

    def export(self) -> None:
        """End a pixel shader."""
        color = ", ".join(["float 1.0"] * 4)
        self.emit(f"call void @llvm.amdgcn.exp.f32(i32 0, i32 1, {color}, i1 1, i1 1)")
        self.emit("ret void")

    def work(self, x: str, salt: int, name: str | None = None) -> str:
        """Hash and store x: a stand-in for the body of a block."""
        shifted = self.value(f"lshr i32 {x}, {1 + salt % 13}")
        mixed = self.value(f"xor i32 {x}, {shifted}")
        result = self.value(f"add i32 {mixed}, {salt + 1}", name)
        self.store(result)
        return result

    def test(self, x: str, salt: int, name: str | None = None) -> str:
        """Return an i1 that known-bits reasoning cannot decide."""
        return self.value(f"icmp ult i32 {x}, {(salt + 1) * 2654435761 % 2**31}", name)

    def finish(self, x: str, flags: Sequence[str] = ()) -> None:
        """Make x and the flags observable, and return."""
        for bit, flag in enumerate(flags):
            term = self.value(f"select i1 {flag}, i32 {2 << bit}, i32 0")
            x = self.value(f"add i32 {x}, {term}")
        self.store(x)
        self.emit("ret void")


def diamonds(n: int) -> Builder:
    """A chain of N if/else diamonds that carries several i1 values."""
    b = Builder()
    x = "%x"
    flags = [b.test(x, k) for k in range(FLAGS)]
    for i in range(n):
        cond = b.value(f"xor i1 {b.test(x, i + FLAGS)}, {flags[i % FLAGS]}")
        b.branch(cond, f"then{i}", f"else{i}")
        xs: list[Incoming] = []
        merged: list[list[Incoming]] = [[] for _ in flags]
        for side, arm in enumerate((f"then{i}", f"else{i}")):
            b.label(arm)
            y = b.work(x, 2 * i + side)
            xs.append((y, arm))
            for k, flag in enumerate(flags):
                if k % 2 == side:
                    flag = b.value(f"xor i1 {flag}, {b.test(y, i + k)}")
                merged[k].append((flag, arm))
            b.jump(f"join{i}")
        b.label(f"join{i}")
        x = b.phi("i32", xs)
        flags = [b.phi("i1", incoming) for incoming in merged]
    b.finish(x, flags)
    return b


def breaks(n: int) -> Builder:
    """One loop with N breaks, each of which sets the i1 live-outs."""
    b = Builder()
    b.jump("loop")
    b.label("loop")
    x = b.phi("i32", [("%x", "entry"), ("%x.next", "latch")])
    b.phi("i32", [("0", "entry"), ("%i.next", "latch")], "%i")
    xs: list[Incoming] = []
    merged: list[list[Incoming]] = [[] for _ in range(FLAGS)]
    for i in range(n):
        x = b.work(x, i)
        xs.append((x, b.block))
        for k, incoming in enumerate(merged):
            constant = "true" if i >> k & 1 else "false"
            incoming.append((constant if k % 2 else b.test(x, n + i + k), b.block))
        following = f"body{i + 1}" if i + 1 < n else "latch"
        b.branch(b.test(x, i), "exit", following)
        b.label(following)
    b.work(x, n, "%x.next")
    b.value("add i32 %i, 1", "%i.next")
    b.branch(b.value("icmp ult i32 %i.next, %tid"), "loop", "exit")
    b.label("exit")
    x = b.phi("i32", [*xs, ("%x.next", "latch")])
    b.finish(x, [b.phi("i1", [*incoming, ("false", "latch")]) for incoming in merged])
    return b


def nest(n: int) -> Builder:
    """Ifs nested N deep, with work and an i1 phi at every join."""
    b = Builder()
    x = "%x"
    skipped: list[Incoming] = []
    for i in range(n):
        skipped.append((x, b.block))
        b.branch(b.test(x, i), f"if{i}", f"join{i}")
        b.label(f"if{i}")
        x = b.work(x, i)
    flag = b.test(x, n)
    for i in reversed(range(n)):
        inner = b.block
        b.jump(f"join{i}")
        b.label(f"join{i}")
        x = b.phi("i32", [skipped[i], (x, inner)])
        flag = b.phi("i1", [("false", skipped[i][1]), (flag, inner)])
        x = b.work(x, n + i)
    b.finish(x, [flag])
    return b


def loopnest(n: int) -> Builder:
    """Loops nested N deep, each with a divergent exit."""
    b = Builder()
    x = "%x"
    for i in range(n):
        outer = b.block
        b.jump(f"loop{i}")
        b.label(f"loop{i}")
        x = b.work(b.phi("i32", [(x, outer), (f"%x{i}", f"latch{i}")]), i)
    flag = b.test(x, n)
    b.jump(f"latch{n - 1}")
    for i in reversed(range(n)):
        b.label(f"latch{i}")
        x = b.work(x, n + i, f"%x{i}")
        b.branch(b.test(x, i), f"loop{i}", f"latch{i - 1}" if i else "exit")
    b.label("exit")
    b.finish(x, [flag])
    return b


def switch(n: int) -> Builder:
    """A state machine: a loop around a switch with N cases."""
    rng = random.Random(n)
    b = Builder()
    b.value(f"urem i32 %tid, {n}", "%start")
    b.jump("loop")
    b.label("loop")
    b.phi("i32", [("%start", "entry"), ("%state.next", "latch")], "%state")
    b.phi("i32", [("%x", "entry"), ("%x.next", "latch")], "%acc")
    b.phi("i1", [("false", "entry"), ("%flag.next", "latch")], "%flag")
    cases = "".join(f"    i32 {i}, label %case{i}\n" for i in range(n))
    b.emit(f"switch i32 %state, label %exit [\n{cases}  ]")
    states: list[Incoming] = []
    xs: list[Incoming] = []
    flags: list[Incoming] = []
    for i in range(n):
        b.label(f"case{i}")
        x = b.work("%acc", i)
        cond = b.test(x, i)
        state = b.value(f"select i1 {cond}, i32 {rng.randrange(n)}, i32 {i + 1}")
        states.append((state, b.block))
        xs.append((x, b.block))
        flags.append((cond if i % 2 else "%flag", b.block))
        b.jump("latch")
    b.label("latch")
    b.phi("i32", states, "%state.next")
    b.phi("i32", xs, "%x.next")
    b.phi("i1", flags, "%flag.next")
    b.jump("loop")
    b.label("exit")
    b.finish("%acc", ["%flag"])
    return b


def irreducible(n: int) -> Builder:
    """A goto tangle: each of N blocks goes to the next or to a random one."""
    rng = random.Random(n)
    b = Builder()
    names = [*(f"b{i}" for i in range(n)), "exit"]
    edges = {-1: (0, max(1, n // 2))}
    edges.update(
        {i: (i + 1, (i + 2 + rng.randrange(n - 1 or 1)) % n) for i in range(n)}
    )
    xs: list[list[Incoming]] = [[] for _ in names]
    for source, targets in edges.items():
        for target in targets:
            xs[target].append(
                ("%x", "entry") if source < 0 else (f"%x{source}", names[source])
            )
    b.branch(b.test("%x", n), *(names[target] for target in edges[-1]))
    for i in range(n):
        b.label(names[i])
        x = b.work(b.phi("i32", xs[i]), i, f"%x{i}")
        b.branch(b.test(x, i), *(names[target] for target in edges[i]))
    b.label("exit")
    b.finish(b.phi("i32", xs[n]))
    return b


def loops(n: int) -> Builder:
    """N loops in a row, each with a load, a divergent exit and an i1 live-out."""
    b = Builder()
    x = "%x"
    for i in range(n):
        before = b.block
        b.jump(f"loop{i}")
        b.label(f"loop{i}")
        x = b.phi("i32", [(x, before), (f"%x{i}", b.block)])
        address = b.value(f"getelementptr i32, ptr addrspace(1) %buf, i32 {x}")
        loaded = b.value(f"load i32, ptr addrspace(1) {address}")
        x = b.work(loaded, i, f"%x{i}")
        flag = b.test(loaded, n + i)
        b.branch(b.test(x, i), f"loop{i}", f"after{i}")
        b.label(f"after{i}")
        x = b.value(f"select i1 {flag}, i32 {x}, i32 %tid")
    b.finish(x)
    return b


def kills(n: int) -> Builder:
    """A pixel shader with N kills, each under its own if."""
    b = Builder(SHADER_HEAD)
    x = "%x"
    for i in range(n):
        skipped = (x, b.block)
        b.branch(b.test(x, i), f"kill{i}", f"join{i}")
        b.label(f"kill{i}")
        x = b.work(x, i)
        b.emit(f"call void @llvm.amdgcn.kill(i1 {b.test(x, n + i)})")
        b.jump(f"join{i}")
        b.label(f"join{i}")
        x = b.phi("i32", [skipped, (x, f"kill{i}")])
    colour = ", ".join([f"float {b.value(f'bitcast i32 {x} to float')}"] * 4)
    b.emit(f"call void @llvm.amdgcn.exp.f32(i32 0, i32 15, {colour}, i1 true, i1 true)")
    b.emit("ret void")
    return b


def returns(n: int) -> Builder:
    """N early returns, each of which stores a result of its own."""
    b = Builder()
    x = "%x"
    for i in range(n):
        b.branch(b.test(x, i), f"return{i}", f"next{i}")
        b.label(f"return{i}")
        b.work(x, n + i)
        b.emit("ret void")
        b.label(f"next{i}")
        x = b.work(x, i)
    b.finish(x)
    return b


def exits(n: int) -> Builder:
    """One loop with N exits, each of which reads a lane of a value of its own."""
    b = Builder(SHADER_HEAD)
    b.jump("body0")
    values = []
    for i in range(n):
        b.label(f"body{i}")
        values.append(b.load())
        leaves = b.value(f"icmp eq i32 {values[i]}, {i}")
        b.branch(leaves, f"exit{i}", f"body{(i + 1) % n}")
    for i, value in enumerate(values):
        b.label(f"exit{i}")
        b.store(b.first_lane(value))
        b.jump("end")
    b.label("end")
    b.export()
    return b


def twoway(n: int) -> Builder:
    """A chain of N blocks that go on or back, and that is entered at both ends."""
    b = Builder(SHADER_HEAD)
    b.branch(b.test(b.load(), n), "b0", f"b{n - 1}")
    for i in range(n):
        b.label(f"b{i}")
        b.branch(b.test(b.load(), i), f"b{i + 1}", f"b{max(i - 1, 0)}")
    b.label(f"b{n}")
    b.export()
    return b


def overlap(n: int) -> Builder:
    """N blocks, each of which may go two blocks back, with two variables."""
    b = Builder(SHADER_HEAD)
    b.jump("b0")

    def after(block: int, variable: int) -> str:
        """Block i writes variable i % 2. Block -1 is the entry."""
        if block < 0:
            return "0"
        return f"%sum{block}" if block % 2 == variable else f"%in{block}"

    for i in range(n):
        b.label(f"b{i}")
        sources = [i - 1, *(j for j in range(n) if max(j - 2, 0) == i)]
        b.phi(
            "i32",
            [(after(j, 1 - i % 2), f"b{j}" if j >= 0 else "entry") for j in sources],
            f"%in{i}",
        )
        b.value(f"add i32 %in{i}, {b.load()}", f"%sum{i}")
        b.branch(b.test(b.load(), i), f"b{i + 1}", f"b{max(i - 2, 0)}")
    b.label(f"b{n}")
    b.store(after(n - 1, 0))
    b.store(after(n - 1, 1))
    b.export()
    return b


def wqmloads(n: int) -> Builder:
    """N stored reads of one lane under an if, ahead of a whole-quad value."""
    b = Builder(f"declare amdgpu_gfx void @ext()\n{SHADER_HEAD}")
    b.emit("call amdgpu_gfx void @ext()")
    b.store("1")
    b.branch(b.test(b.load(), 0), "then", "end")
    b.label("then")
    b.store("1")
    value = "1"
    for _ in range(n):
        value = b.first_lane(b.value(f"xor i32 {value}, %x"))
        b.store(value)
    b.jump("end")
    b.label("end")
    square = b.value("mul i32 %x, %x")
    b.store(b.value(f"call i32 @llvm.amdgcn.wqm.i32(i32 {square})"))
    b.export()
    return b


SHAPES: dict[str, Callable[[int], Builder]] = {
    shape.__name__: shape
    for shape in (
        diamonds,
        breaks,
        nest,
        loopnest,
        switch,
        irreducible,
        loops,
        kills,
        returns,
        exits,
        twoway,
        overlap,
        wqmloads,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(
            f"{name:12} {shape.__doc__}" for name, shape in SHAPES.items()
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("shape", choices=SHAPES, metavar="SHAPE")
    parser.add_argument("n", type=int, metavar="N")
    args = parser.parse_args()
    if args.n < 1:
        parser.error("N must be at least 1")
    print(SHAPES[args.shape](args.n).text())


if __name__ == "__main__":
    main()
# N for each shape. It is measured at multiples of this.
SIZES = {
    "diamonds": 200,
    "breaks": 30,
    "nest": 100,
    "loopnest": 50,
    "switch": 100,
    "irreducible": 20,
    "loops": 200,
    "kills": 200,
    "returns": 50,
    "exits": 26,
    "twoway": 40,
    "overlap": 4,
    "wqmloads": 40,
}
