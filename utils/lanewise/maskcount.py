"""Count lane-mask bookkeeping in AMDGPU assembly written by llc.

As a command, it prints one tab-separated row per function.

A MASK INSTRUCTION is one of:
  exec  any scalar non-branch instruction that names exec, exec_lo or exec_hi,
        or whose opcode contains "saveexec" or "wrexec";
  lane  any other s_{and,or,xor,andn2,orn2,nand,nor,xnor,not,mov,cmov,cselect}_b{32,64}
        (gfx11 spellings included) whose result can reach a mask consumer through
        nothing but such instructions and SGPR spills (v_writelane/v_readlane).
Mask consumers: an `exec` instruction, s_cbranch_vcc[n]z, the condition of
v_cndmask, a carry-in, the vcc of v_div_fmas.  This is a backward dataflow over
the CFG, so integer s_and_b32 is not counted in wave32.  v_cmp/v_cmpx are not counted.

Guards against gaming: `bool_vgpr` counts v_cndmask 0,1 (a mask parked in a VGPR),
and `insts` counts everything, s_nop and s_delay_alu included.  `w_*` columns
weight by 8**loop depth, taken from llc's block comments.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

Regs = frozenset[str]
NONE: Regs = frozenset()
BITOP = re.compile(
    r"s_(and|or|xor|andn2|orn2|nand|nor|xnor|not|mov|cmov|cselect)_b(32|64)$"
)
NO_DEF = re.compile(
    r"s_(cmp|bitcmp|cbranch|branch|setpc|setreg|waitcnt|store|buffer_store|sendmsg$)"
    r"|v_cmpx"
)
CARRY_OUT = re.compile(r"v_(\w+_co_|div_scale|mad_[ui]64_)")
MASK_IN = re.compile(r"v_(cndmask|addc_|subb_|subbrev_|\w+_co_ci_)")
DEPTH = re.compile(r"(?:in Loop: Header=\S+|Loop Header:) Depth=(\d+)")
INFO = re.compile(
    r"; (?:Total)?(NumSgprs|NumVgprs|ScratchSize|Occupancy|codeLenInByte)"
    r"(?::| =) (\d+)$"
)
INFO_COLUMN = {
    "NumSgprs": "sgprs",
    "NumVgprs": "vgprs",
    "ScratchSize": "scratch",
    "Occupancy": "occupancy",
    "codeLenInByte": "bytes",
}
COLUMNS = (
    "insts mask exec lane w_insts w_mask bool_vgpr branches waitcnt alu_waits "
    "sgprs vgprs sgpr_spills vgpr_spills scratch occupancy bytes"
).split()


@cache
def sgprs(operand: str) -> Regs:
    """The 32-bit scalar registers that an operand names."""
    if operand in ("vcc", "exec"):
        return frozenset((operand + "_lo", operand + "_hi"))
    if re.fullmatch(r"s\d+|(vcc|exec)_(lo|hi)", operand):
        return frozenset((operand,))
    if m := re.fullmatch(r"s\[(\d+):(\d+)\]", operand):
        return frozenset(f"s{n}" for n in range(int(m[1]), int(m[2]) + 1))
    return NONE


@dataclass(eq=False)
class Inst:
    op: str
    args: list[str]
    text: str
    line: int
    kind: str = ""  # "exec", "lane" or ""
    defs: Regs = NONE
    uses: Regs = NONE
    mask_uses: Regs = NONE

    def __post_init__(self) -> None:
        op, args = self.op, self.args
        first_use = 0 if NO_DEF.match(op) else 2 if CARRY_OUT.match(op) else 1
        self.defs = NONE.union(*map(sgprs, args[:first_use]))
        self.uses = NONE.union(*map(sgprs, args[first_use:]))
        if op.startswith(("s_addk", "s_mulk", "s_bitset", "s_cmov")):
            self.uses |= self.defs
        if op == "v_writelane_b32":
            self.defs = frozenset((f"{args[0]}.{args[2]}",))
        elif op == "v_readlane_b32":
            self.uses = frozenset((f"{args[1]}.{args[2]}",))
        if op.startswith("s_") and (
            "saveexec" in op
            or "wrexec" in op
            or any(a.startswith("exec") for a in args)
        ):
            self.kind, self.mask_uses = "exec", self.uses
        elif (
            op.startswith(("s_cbranch_vcc", "v_div_fmas"))
            or "v_dual_cndmask" in self.text
        ):
            self.mask_uses = sgprs("vcc")
        elif MASK_IN.match(op):
            self.mask_uses = sgprs(args[-1])
        self.uses |= self.mask_uses

    @property
    def is_branch(self) -> bool:
        return self.op.startswith(("s_branch", "s_cbranch")) or self.op == "long_branch"


@dataclass(eq=False)
class Block:
    """Straight-line code; only the last instruction can branch."""

    label: str
    depth: int = 0
    insts: list[Inst] = field(default_factory=list)
    succs: list[Block] = field(default_factory=list)
    preds: list[Block] = field(default_factory=list)


@dataclass
class Function:
    name: str
    blocks: list[Block]
    info: dict[str, int] = field(default_factory=dict)


def parse(text: str) -> Iterator[Function]:
    functions: list[Function] = []
    blocks: list[Block] | None = None
    far_target = ""
    for number, line in enumerate(text.splitlines(), 1):
        if m := re.match(r"\s*\.type\s+(\S+),@function", line):
            blocks = [Block("")]
            functions.append(Function(m[1], blocks))
        elif line.startswith(".Lfunc_end"):
            blocks = None
        elif functions and (m := INFO.match(line)):
            functions[-1].info[INFO_COLUMN[m[1]]] = int(m[2])
        elif blocks is None:
            continue
        elif m := re.match(r"\t([a-z]\w+)([^;]*)", line):
            op = m[1].replace("_and_not1", "_andn2").replace("_or_not1", "_orn2")
            args = [a.split()[0] for a in m[2].split(",") if a.strip()]
            if far := re.search(r"\((\.LBB\w+)-\.Lpost_getpc", line):
                far_target = far[1]
            if op == "s_setpc_b64" and far_target:
                op, args, far_target = "long_branch", [far_target], ""
            if blocks[-1].insts and blocks[-1].insts[-1].is_branch:
                blocks.append(Block("", blocks[-1].depth))
            blocks[-1].insts.append(Inst(op, args, line.strip(), number))
        else:
            if m := re.match(r"(\.LBB\w+|; %bb\.\d+):", line):
                blocks.append(Block(m[1]))
            if m := DEPTH.search(line):
                blocks[-1].depth = int(m[1])
    for function in functions:
        link(function.blocks)
        mark_lane_masks(function.blocks)
        yield function


def link(blocks: list[Block]) -> None:
    by_label = {b.label: b for b in blocks}
    for index, block in enumerate(blocks):
        last = block.insts[-1] if block.insts else None
        if last and last.is_branch:
            block.succs.append(by_label[last.args[0]])
        if not (
            last and last.op in ("s_branch", "long_branch", "s_endpgm", "s_setpc_b64")
        ):
            block.succs += blocks[index + 1 : index + 2]
        for succ in block.succs:
            succ.preds.append(block)


def mark_lane_masks(blocks: list[Block]) -> None:
    wanted_in = dict.fromkeys(blocks, NONE)
    work = dict.fromkeys(blocks)
    while work:
        block, _ = work.popitem()
        wanted = NONE.union(*(wanted_in[s] for s in block.succs))
        for inst in reversed(block.insts):
            feeds_mask = not wanted.isdisjoint(inst.defs)
            if feeds_mask:
                wanted -= inst.defs
                if BITOP.match(inst.op):
                    inst.kind = inst.kind or "lane"
                    wanted |= inst.uses
                elif inst.op in ("v_readlane_b32", "v_writelane_b32"):
                    wanted |= inst.uses
            if inst.mask_uses:
                wanted |= inst.mask_uses
        if wanted != wanted_in[block]:
            wanted_in[block] = wanted
            work.update(dict.fromkeys(block.preds))


def count(function: Function) -> dict[str, int]:
    row = dict.fromkeys(COLUMNS, 0) | function.info
    for block in function.blocks:
        weight = 8**block.depth
        for inst in block.insts:
            row["insts"] += 1
            row["w_insts"] += weight
            if inst.kind:
                row[inst.kind] += 1
                row["mask"] += 1
                row["w_mask"] += weight
            row["bool_vgpr"] += inst.op.startswith("v_cndmask") and inst.args[1:3] == [
                "0",
                "1",
            ]
            row["branches"] += inst.is_branch
            row["waitcnt"] += (
                inst.op.startswith("s_waitcnt") and "depctr" not in inst.op
            )
            row["alu_waits"] += inst.op in ("s_waitcnt_depctr", "s_wait_alu")
            row["sgpr_spills"] += inst.op == "v_writelane_b32"
            row["vgpr_spills"] += "Folded Spill" in inst.text
    return row


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--total", action="store_true", help="print only the column sums"
    )
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    rows: list[tuple[str, str, dict[str, int]]] = []
    for path in options.files:
        try:
            found = [(path.stem, f.name, count(f)) for f in parse(path.read_text())]
        except (OSError, UnicodeDecodeError, KeyError) as error:
            sys.exit(f"{path}: unreadable or truncated: {error}")
        if not found:
            sys.exit(f"{path}: no functions found")
        rows += found
    if options.total:
        rows = [
            ("TOTAL", str(len(rows)), {c: sum(r[2][c] for r in rows) for c in COLUMNS})
        ]
    print("file", "function", *COLUMNS, sep="\t")
    for file, name, row in rows:
        print(file, name, *(row[c] for c in COLUMNS), sep="\t")
    return 0


if __name__ == "__main__":
    sys.exit(main())
