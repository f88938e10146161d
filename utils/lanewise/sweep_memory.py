"""Loads and stores, variable indices into vectors, and the stack.

Each function takes its operands from a buffer, so all have the same parameters. Lanes
have a buffer each, `%own`, and share `%all`, from which uniform operands come.
"""

import re
from collections.abc import Iterator
from itertools import product

from .sweep_arithmetic import Type

PRELUDE = """
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [64 x [64 x i8]] poison, align 16

; It uses the stack above its caller's, and would overwrite what lay there.
define internal i32 @clobber(i32 %x) noinline {
  %a = alloca [8 x i32], addrspace(5)
  %y = xor i32 %x, -1
  store volatile i32 %y, ptr addrspace(5) %a
  %k = and i32 %x, 7
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %k
  store volatile i32 %y, ptr addrspace(5) %p
  %v = load volatile i32, ptr addrspace(5) %a
  ret i32 %v
}
"""
GLOBAL, PRIVATE = "ptr addrspace(1)", "ptr addrspace(5)"
Case = tuple[str, str]  # Its name and its code.

ACCESSED = [
    *(Type(f"i{n}") for n in (1, 8, 16, 20, 24, 32, 33, 40, 48, 56, 64, 72, 88, 96)),
    *(Type(f"i{n}") for n in (104, 120, 128, 136, 160, 200)),
    *(Type("i8", length) for length in (2, 3, 4, 5, 7, 8, 16)),
    *(Type("i16", length) for length in (2, 3, 4, 5, 8)),
    *(Type("i32", length) for length in (2, 3, 4, 5, 7)),
    *(Type("i64", length) for length in (2, 3)),
]
# How each space gets a pointer `%base`, and the type of that.
SPACES = {
    "global": (f"%base = getelementptr i8, {GLOBAL} %own, i32 0", GLOBAL),
    "generic": (f"%base = addrspacecast {GLOBAL} %own to ptr", "ptr"),
    "private": ("%base = alloca [48 x i8], align 16, addrspace(5)", PRIVATE),
    "shared": (
        """%low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
        %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
        %base = getelementptr [64 x i8], ptr addrspace(3) @shared, i32 %lane""",
        "ptr addrspace(3)",
    ),
}


def whole(kind: Type) -> Type:
    """The next type of which a value is stored without any splitting by bytes."""
    if kind.length > 1:
        return kind.of("i32") if kind.bits < 32 else kind
    return Type(f"i{(kind.bits + 31) // 32 * 32}")


def copy(name: str, source: str, target: str, words: int) -> str:
    """Copy word by word, between two typed pointers."""
    return "\n".join(
        f"""%{name}.s{i} = getelementptr i32, {source}, i32 {i}
        %{name}.t{i} = getelementptr i32, {target}, i32 {i}
        %{name}.{i} = load volatile i32, {source.rpartition(" ")[0]} %{name}.s{i}
        store volatile i32 %{name}.{i}, {target.rpartition(" ")[0]} %{name}.t{i}"""
        for i in range(words)
    )


def result(kind: Type, value: str, extend: str = "zext") -> str:
    wide = whole(kind)
    if wide.length == 1 and kind.bits == 32:
        wide = Type("i64")
    cast = "bitcast" if wide == kind else extend
    return f"""%wide = {cast} {kind} {value} to {wide}
        %out = getelementptr i8, {GLOBAL} %own, i32 64
        store {wide} %wide, {GLOBAL} %out, align 4"""


def accesses(generation: int) -> Iterator[Case]:
    """An address that is said to be aligned to 2 is not aligned to 4, and so on."""
    for kind, align in product(ACCESSED, (1, 2, 4, 8, 16)):
        label = f"{kind.name}.align{align}"
        words = (align + (kind.bits * kind.length + 7) // 8 + 3) // 4
        in_bytes = kind.bits % 8 == 0
        if in_bytes:
            code = f"""%at = getelementptr i8, {GLOBAL} %all, i32 {align}
                %v = load {kind}, {GLOBAL} %at, align {align}"""
            yield f"load.uniform.{label}", f"{code}\n{result(kind, '%v', 'sext')}"
        for space, (setup, pointer) in SPACES.items():
            if space == "generic" and generation < 7:
                continue
            own, base = f"{GLOBAL} %own", f"{pointer} %base"
            is_copy = space in ("private", "shared")
            setup += f"\n%at = getelementptr i8, {base}, i32 {align}\n"
            setup += copy("in", own, base, words * is_copy)
            load = f"%v = load volatile {kind}, {pointer} %at, align {align}"
            for extend in ("zext", "sext") if in_bytes else ():
                if extend == "zext" or kind.length == 1:
                    code = f"{setup}\n{load}\n{result(kind, '%v', extend)}"
                    yield f"{extend}load.{space}.{label}", code
            cast = "bitcast" if whole(kind) == kind else "trunc"
            store = f"""{setup}
                %from = getelementptr i8, {own}, i32 64
                %w = load {whole(kind)}, {GLOBAL} %from, align 4
                %x = {cast} {whole(kind)} %w to {kind}
                store volatile {kind} %x, {pointer} %at, align {align}"""
            # Only a load of the same type says what the other bits of a byte are.
            after = copy("back", base, own, words * is_copy)
            if not in_bytes:
                after = f"{load}\n{result(kind, '%v')}"
            yield f"store.{space}.{label}", f"{store}\n{after}"


INDEXED = [
    *(Type("i8", length) for length in (2, 3, 4, 8, 16, 32)),
    *(Type("i16", length) for length in (2, 3, 4, 8, 16, 32)),
    *(Type("i32", length) for length in (2, 3, 5, 8, 9, 12, 13, 16, 17, 24, 32)),
    *(Type("i64", length) for length in (2, 3, 4, 7, 8, 16)),
]
SOURCES = {"uniform": "%all", "divergent": "%own"}


def indexing() -> Iterator[Case]:
    """An index out of range gives poison, which a select drops."""
    for kind, vector, index, offset in product(INDEXED, SOURCES, SOURCES, (0, 3, -2)):
        element = kind.element
        setup = f"""%vector = load {kind}, {GLOBAL} {SOURCES[vector]}, align 4
            %word = load i32, {GLOBAL} {SOURCES[index]}
            %near = urem i32 %word, {2 * kind.length}
            %index = add i32 %near, {offset}
            %fits = icmp ult i32 %index, {kind.length}"""
        label = f"{kind.name}.{vector}.at.{index}.{offset % 256}"
        yield f"extract.{label}", f"""{setup}
            %taken = extractelement {kind} %vector, i32 %index
            %r = select i1 %fits, {element} %taken, {element} 77
            store {element} %r, {GLOBAL} %own, align 4"""
        yield f"insert.{label}", f"""{setup}
            %changed = insertelement {kind} %vector, {element} 77, i32 %index
            %r = select i1 %fits, {kind} %changed, {kind} %vector
            store {kind} %r, {GLOBAL} %own, align 4"""


# Where the alloca `{allocate}` and its use `{use}` stand. `%c` differs between lanes.
PLACES = {
    "entry": "{allocate}\n{use}",
    "later": "br label %next\nnext:\n{allocate}\n{use}",
    "if": "br i1 %c, label %if, label %end\n"
    "if:\n{allocate}\n{use}\nbr label %end\nend:",
    "join": f"""br i1 %c, label %if, label %end
        if:
        {{allocate}}
        br label %end
        end:
        %kept = phi {PRIVATE} [%slot, %if], [%fixed, %entry]
        {{use_kept}}""",
    **{
        name: f"""br label %loop
        loop:
        %i = phi i32 [0, %entry], [%i.next, %loop]
        {f"%mark = call {PRIVATE} @llvm.stacksave.p5()" * restores}
        {{allocate}}
        {{use}}
        {f"call void @llvm.stackrestore.p5({PRIVATE} %mark)" * restores}
        %i.next = add i32 %i, 1
        %again = icmp ult i32 %i, %k.divergent
        br i1 %again, label %loop, label %end
        end:"""
        for name, restores in (("loop", False), ("scope", True))
    },
}


def stack() -> Iterator[Case]:
    """The last element of the alloca, and a fixed one, must survive a call."""
    sizes = {"constant": "3", "uniform": "%k.uniform", "divergent": "%k.divergent"}
    for place, size, align, calls in product(PLACES, sizes, (4, 16, 256), (0, 1)):
        allocate = f"""%n = add i32 {sizes[size]}, 1
            %a = alloca i32, i32 {4 if size == "constant" else "%n"}, align {align}, \
                addrspace(5)
            %slot = getelementptr i32, {PRIVATE} %a, i32 {sizes[size]}
            store volatile i32 %x, {PRIVATE} %slot"""
        use = f"""%y = {"call i32 @clobber(i32 %x)" if calls else "add i32 %x, 1"}
            %v = load volatile i32, {PRIVATE} SLOT
            %old = load volatile i32, {PRIVATE} %fixed
            %sum = add i32 %old, %v
            %new = xor i32 %sum, %y
            store volatile i32 %new, {PRIVATE} %fixed"""
        body = PLACES[place].format(
            allocate=allocate,
            use=use.replace("SLOT", "%slot"),
            use_kept=use.replace("SLOT", "%kept"),
        )
        yield f"alloca.{place}.{size}.align{align}.calls{calls}", f"""
            %fixed = alloca i32, addrspace(5)
            %x = load i32, {GLOBAL} %own
            %u = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
            %k.uniform = and i32 %u, 7
            %k.divergent = and i32 %x, 7
            %c = trunc i32 %x to i1
            store volatile i32 %u, {PRIVATE} %fixed
            {body}
            %r = load volatile i32, {PRIVATE} %fixed
            store i32 %r, {GLOBAL} %own"""


def function(name: str, code: str, kind: str, attributes: str = "") -> tuple[str, str]:
    """`kind` is "kernel" or "callee"."""
    head = f"void @{name}({GLOBAL} %own)"
    if kind == "kernel":
        head = f"amdgpu_kernel void @{name}({GLOBAL} noalias %all, {GLOBAL} %rows)"
        attributes += ' "amdgpu-flat-work-group-size"="1,64"'
        code = f"""%id = call i32 @llvm.amdgcn.workitem.id.x()
            %own = getelementptr [128 x i8], {GLOBAL} %rows, i32 %id
            {code}"""
    body = re.sub(r"^\s*", "  ", code.strip(), flags=re.M)
    return name, f"define {head}{attributes} {{\nentry:\n{body}\n  ret void\n}}\n"


def memory_functions(target: str, generation: int) -> Iterator[tuple[str, str]]:
    return (function(name, code, "kernel") for name, code in accesses(generation))


def index_functions(target: str, generation: int) -> Iterator[tuple[str, str]]:
    return (function(name, code, "kernel") for name, code in indexing())


def stack_functions(target: str, generation: int) -> Iterator[tuple[str, str]]:
    for (name, code), kind in product(stack(), ("kernel", "callee")):
        yield function(f"{name}.{kind}", code, kind)
