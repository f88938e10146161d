"""Each operation that depends on exec, in each place where a pass would move it.

An operation computes `%{r}` from the divergent `{x}` and the uniform `{u}`. A place
holds one or more lines `OP name x u`. Their product is the sweep.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .campaign_trial import wave_size

SIGNATURE = (
    "<8 x i32> inreg %image, <4 x i32> inreg %sampler, <4 x i32> inreg %buffer, "
    "i32 inreg %u, i32 inreg %v, i32 %x, i32 %y, ptr addrspace(1) %p"
)
PRELUDE = """
define hidden amdgpu_gfx i32 @scale(i32 inreg %k, i32 %x) noinline {
  %r = mul i32 %k, %x
  ret i32 %r
}
"""


@dataclass(frozen=True)
class Operation:
    text: str
    # The first generation that has it.
    since: int = 6
    # A shader may run it only once.
    once: bool = False


def on_mask(call: str) -> Operation:
    """The lanes that `call` returns as a mask, folded into 32 bits."""
    return Operation(
        f"""%{{r}}.c = icmp ult i32 {{x}}, {{u}}
        %{{r}}.m = {call} {{token}}
        %{{r}}.w = bitcast {{mask}} %{{r}}.m to <{{words}} x i32>
        %{{r}} = call i32 @llvm.vector.reduce.add(<{{words}} x i32> %{{r}}.w)"""
    )


def lanes(call: str, since: int = 6) -> Operation:
    """`call` of a value that is computed beside it, and so could move with it."""
    return Operation(
        f"%{{r}}.a = add i32 {{x}}, {{u}}\n%{{r}} = call i32 {call} {{token}}", since
    )


def flag(text: str) -> Operation:
    """`text` makes the boolean `%{r}.f`."""
    return Operation(text + "\n%{r} = select i1 %{r}.f, i32 {x}, i32 77")


def overflow(name: str, bits: int = 32) -> Operation:
    pair = f"{{{{i{bits}, i1}}}}"
    widen = "bitcast" if bits == 32 else "sext"
    return flag(
        f"""%{{r}}.a = {widen} i32 {{x}} to i{bits}
        %{{r}}.b = {widen} i32 {{u}} to i{bits}
        %{{r}}.o = call {pair} @llvm.{name}(i{bits} %{{r}}.a, i{bits} %{{r}}.b)
        %{{r}}.f = extractvalue {pair} %{{r}}.o, 1"""
    )


def for_wave(text: str, once: bool = False) -> Operation:
    return Operation(text + "\n%{r} = xor i32 {x}, {u}", once=once)


def in_mode(name: str, inner: str) -> Operation:
    return Operation(
        f"{inner}\n%{{r}} = call i32 @llvm.amdgcn.{name}(i32 %{{r}}.i)"
        + (" {token}" if name.startswith("strict") else "")
    )


SWIZZLE = "%{r}.i = call i32 @llvm.amdgcn.ds.swizzle(i32 %{r}.a, i32 32945) {token}"
OPERATIONS = {
    "ballot": on_mask("call {mask} @llvm.amdgcn.ballot.{mask}(i1 %{r}.c)"),
    "active": on_mask("call {mask} @llvm.amdgcn.ballot.{mask}(i1 true)"),
    "icmp": on_mask(
        "call {mask} @llvm.amdgcn.icmp.{mask}.i32(i32 {x}, i32 {u}, i32 36)"
    ),
    "readfirstlane": lanes("@llvm.amdgcn.readfirstlane(i32 %{r}.a)"),
    "readlane": lanes("@llvm.amdgcn.readlane(i32 %{r}.a, i32 1)"),
    "writelane": lanes("@llvm.amdgcn.writelane(i32 {u}, i32 1, i32 %{r}.a)"),
    "umax": lanes("@llvm.amdgcn.wave.reduce.umax(i32 %{r}.a, i32 1)"),
    "umin": lanes("@llvm.amdgcn.wave.reduce.umin(i32 %{r}.a, i32 1)"),
    "swizzle": lanes("@llvm.amdgcn.ds.swizzle(i32 %{r}.a, i32 32945)"),
    "bpermute": lanes("@llvm.amdgcn.ds.bpermute(i32 4, i32 %{r}.a)", 8),
    "dpp": lanes(
        "@llvm.amdgcn.update.dpp(i32 0, i32 %{r}.a, i32 177, i32 15, i32 15, i1 true)",
        8,
    ),
    "dpp_old": lanes(
        "@llvm.amdgcn.update.dpp(i32 {u}, i32 %{r}.a, i32 273, i32 15, i32 15, i1 0)", 8
    ),
    "dpp8": lanes("@llvm.amdgcn.mov.dpp8(i32 %{r}.a, i32 342391)", 10),
    "permlane": lanes(
        "@llvm.amdgcn.permlane16(i32 {u}, i32 %{r}.a, i32 1, i32 2, i1 0, i1 0)", 10
    ),
    "permlanex": lanes(
        "@llvm.amdgcn.permlanex16(i32 {u}, i32 %{r}.a, i32 1, i32 2, i1 0, i1 1)", 10
    ),
    "quadmask": lanes("@llvm.amdgcn.s.quadmask(i32 {u})"),
    "scalar_wqm": lanes("@llvm.amdgcn.s.wqm(i32 {u})"),
    "inverse_ballot": flag(
        """%{r}.w = insertelement <{words} x i32> splat (i32 5), i32 {u}, i32 0
        %{r}.m = bitcast <{words} x i32> %{r}.w to {mask}
        %{r}.f = call i1 @llvm.amdgcn.inverse.ballot({mask} %{r}.m) {token}"""
    ),
    "vote": flag(
        """%{r}.c = icmp ult i32 {x}, {u}
        %{r}.f = call i1 @llvm.amdgcn.wqm.vote(i1 %{r}.c) {token}"""
    ),
    "whole_quad": in_mode("wqm", "%{r}.a = add i32 {x}, {u}\n" + SWIZZLE),
    "whole_wave": in_mode(
        "strict.wwm",
        "%{r}.a = call i32 @llvm.amdgcn.set.inactive(i32 {x}, i32 {u}) {token}\n"
        + SWIZZLE,
    ),
    "sample": Operation(
        """%{r}.a = uitofp i32 {x} to float
        %{r}.t = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %{r}.a,
            <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0) {token}
        %{r} = bitcast float %{r}.t to i32"""
    ),
    "compare": flag("%{r}.f = icmp slt i32 {x}, {u}"),
    "class": flag(
        """%{r}.a = bitcast i32 {x} to float
        %{r}.f = call i1 @llvm.amdgcn.class(float %{r}.a, i32 {u})"""
    ),
    "carry": overflow("uadd.with.overflow"),
    "borrow": overflow("usub.with.overflow"),
    "carry64": overflow("uadd.with.overflow", 64),
    "product": overflow("umul.with.overflow"),
    "scalar_offset": Operation(
        """%{r}.a = and i32 {x}, 12
        %{r} = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %buffer, i32 0,
            i32 %{r}.a, i32 0)"""
    ),
    "inreg": Operation(
        "%{r} = call amdgpu_gfx i32 @scale(i32 inreg {x}, i32 {u}) convergent {token}"
    ),
    "scalar_asm": Operation('%{r} = call i32 asm "", "=s,0"(i32 {x})'),
    "message": for_wave("call void @llvm.amdgcn.s.sendmsg(i32 1, i32 {u}) {token}"),
    "mode": for_wave("call void @llvm.amdgcn.s.setreg(i32 513, i32 {u}) {token}"),
    "export": for_wave(
        """call void @llvm.amdgcn.exp.i32(i32 8, i32 1, i32 {x}, i32 poison,
            i32 poison, i32 poison, i1 false, i1 false) {token}""",
        once=True,
    ),
}

# Each place starts with %c and %n, which differ between lanes, and ends with %r.
# KEEP stores a value, so that its block stays.
PLACES = {
    "sunk_into_if": """
        OP a %x %u
        br i1 %c, label %then, label %end
        then: KEEP %a
        br label %end
        end: %r = add i32 %y, 1""",
    "sunk_into_side": """
        OP a %x %u
        br i1 %c, label %then, label %end
        then: %s = sub i32 %y, %a
        %k = and i32 %a, 7
        %t = shl i32 %s, %k
        KEEP %t
        br label %end
        end: %r = phi i32 [ %s, %then ], [ 3, %entry ]""",
    "sunk_out_of_loop": """
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        OP a %x %i
        NEXT %loop %end
        end: %r = add i32 %a, %y""",
    "reused_in_if": """
        OP a %x %u
        br i1 %c, label %then, label %end
        then: OP b %x %u
        KEEP %b
        br label %end
        end: %r = add i32 %a, 1""",
    "reused_after_if": """
        br i1 %c, label %then, label %end
        then: OP a %x %u
        KEEP %a
        br label %end
        end: OP r %x %u""",
    "reused_after_loop": """
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        OP a %x %u
        KEEP %a
        NEXT %loop %end
        end: OP r %x %u""",
    "reused_after_kill": """
        OP a %x %u
        call void @llvm.amdgcn.kill(i1 %c)
        OP b %x %u
        %d = mul i32 %a, 3
        %r = add i32 %d, %b""",
    "reused_after_demote": """
        OP a %x %u
        call void @llvm.amdgcn.wqm.demote(i1 %c)
        OP b %x %u
        %d = mul i32 %a, 3
        %r = add i32 %d, %b""",
    "hoisted_from_sides": """
        br i1 %c, label %then, label %else
        then: OP a %x %u
        KEEP %a
        br label %end
        else: OP b %x %u
        %d = mul i32 %b, %y
        br label %end
        end: %r = phi i32 [ 1, %then ], [ %d, %else ]""",
    "hoisted_from_loop": """
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
        OP a %x %u
        %d = mul i32 %sum, 3
        %more = add i32 %d, %a
        NEXT %loop %end
        end: %r = add i32 %more, 0""",
    "merged_at_join": """
        br i1 %c, label %then, label %else
        then: KEEP %y
        OP a %x %u
        br label %end
        else: OP b %x %v
        br label %end
        end: %r = phi i32 [ %a, %then ], [ %b, %else ]""",
    "speculated": """
        br i1 %c, label %then, label %end
        then: OP a %x %u
        br label %end
        end: %r = phi i32 [ %a, %then ], [ %y, %entry ]""",
    "folded": """
        OP a %x %u
        %s = sub i32 %y, %a
        %r = xor i32 %s, 5""",
    "folded_into_shift": """
        %k = and i32 %x, 7
        OP a %k 1
        %m = and i32 %a, 31
        %r = lshr i32 %y, %m""",
    "threaded_at_join": """
        br i1 %c, label %then, label %join
        then: KEEP %y
        br label %join
        join: %came = phi i1 [ true, %then ], [ false, %entry ]
        OP a %x %u
        br i1 %came, label %again, label %end
        again: KEEP %a
        br label %end
        end: %r = add i32 %a, 1""",
    "threaded_past_header": """
        store volatile i32 0, ptr addrspace(1) %p
        br label %head
        head: br i1 %c, label %mark, label %vote
        mark: MARK 1
        br label %vote
        vote: OP a %x %u
        MARK %a
        %old = load volatile i32, ptr addrspace(1) %p
        %new = add i32 %old, 1
        KEEP %new
        %go = icmp ult i32 %new, 3
        br i1 %go, label %tail, label %end
        tail: br i1 %c, label %note, label %head
        note: MARK 2
        br label %head
        end: %r = add i32 %y, 1""",
    "unswitched": """
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %latch ]
        br i1 %c, label %then, label %latch
        then: KEEP %i
        br label %latch
        latch: OP a %x %i
        MARK %a
        NEXT %loop %end
        end: %r = add i32 %y, 1""",
    "token_in_loop": """
        %outer = call token @llvm.experimental.convergence.entry()
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %t = call token @llvm.experimental.convergence.loop() TOKEN %outer
        OP a %x %i
        KEEP %a
        NEXT %loop %end
        end: %r = add i32 %y, 1""",
    "token_after_loop": """
        %outer = call token @llvm.experimental.convergence.entry()
        br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %t = call token @llvm.experimental.convergence.loop() TOKEN %outer
        NEXT %loop %end
        end: OP r %x %u""",
}
MACROS = {
    r"KEEP (\S+)": r"store volatile i32 \1, ptr addrspace(1) %p",
    r"MARK (\S+)": r"store volatile i32 \1, ptr addrspace(1) %q",
    r"NEXT (\S+) (\S+)": r"""%next = add i32 %i, 1
        %go = icmp ult i32 %i, %n
        br i1 %go, label \1, label \2""",
    r"TOKEN (\S+)": r'[ "convergencectrl"(token \1) ]',
}


def function(name: str, operation: Operation, place: str, width: int) -> str:
    token = "TOKEN %t" if "TOKEN" in place else ""
    sizes = {"mask": f"i{width}", "words": width // 32, "token": token}
    body = re.sub(
        r"OP (\S+) (\S+) (\S+)",
        lambda op: operation.text.format(r=op[1], x=op[2], u=op[3], **sizes),
        place,
    )
    for pattern, text in MACROS.items():
        body = re.sub(pattern, text, body)
    body = re.sub(r"^ *(\w+:) *", r"\1\n  ", body, flags=re.M)
    body = re.sub(r"^ +", "  ", body, flags=re.M)
    return f"""define amdgpu_ps float @{name}({SIGNATURE}) convergent {{
entry:
  %c = trunc i32 %y to i1
  %high = lshr i32 %y, 1
  %n = and i32 %high, 3
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1{body}
  %result = bitcast i32 %r to float
  ret float %result
}}
"""


def functions(target: str, generation: int) -> Iterator[tuple[str, str]]:
    """The name and the text of each function that the target can run."""
    for place_name, place in PLACES.items():
        repeats = place.count("OP ") > 1 or re.search("loop:|head:", place)
        for operation_name, operation in OPERATIONS.items():
            if operation.since <= generation and not (operation.once and repeats):
                name = f"{operation_name}.{place_name}"
                yield name, function(name, operation, place, wave_size(target))
