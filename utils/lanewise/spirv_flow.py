"""Holds the structured form of random control flow against the graph itself.

Each seed gives a shader function whose blocks branch anywhere, into loops too, and
fold their number and a value of a dominator into a hash. Its module must pass
spirv-val and return what a walk through the graph gives.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lanewise.common import Arg, Failure, capture, main_guard
from lanewise.spirv_eval import Module
from lanewise.spirv_tools import SHADER, TOOLS, compile_module

FACTOR = 0x9E3779B1
MAX_STEPS = 100
BATCH = 50


class Block(NamedTuple):
    """It returns if it has no targets. Else the top of the hash picks one."""

    targets: list[int]
    # The block whose hash is folded in. It dominates this one.
    uses: int


Graph = dict[int, Block]


def reachable(targets: list[list[int]], without: int = -1) -> set[int]:
    found, work = set(), [0]
    while work:
        if (block := work.pop()) not in found and block != without:
            found.add(block)
            work += targets[block]
    return found


def make_graph(seed: int) -> Graph:
    rng = random.Random(seed)
    size, backward = rng.randint(3, 16), rng.choice([0, 0.1, 0.3])

    def target(block: int) -> int:
        if rng.random() < backward:
            return rng.randint(1, max(block, 1))
        return min(block + rng.choice([1, 1, 2, 3, 6]), size - 1)

    targets = [
        [target(block) for _ in range(rng.choice([0, 1, 1, 2, 2, 2, 2, 2, 2, 3, 5]))]
        for block in range(size - 1)
    ] + [[]]
    targets[0] = targets[0] or [1]
    blocks = sorted(reachable(targets))
    avoiding = {block: reachable(targets, without=block) for block in blocks}
    return {
        block: Block(
            targets[block], rng.choice([b for b in blocks if block not in avoiding[b]])
        )
        for block in blocks
    }


def function(name: str, graph: Graph) -> str:
    lines = [f"define i32 @{name}(i32 %in0) {{"]
    for n, (targets, uses) in graph.items():
        lines.append(f"b{n}:")
        edges = [f"[%out{p}, %b{p}]" for p in graph for t in graph[p].targets if t == n]
        lines += [f"%in{n} = phi i32 {', '.join(edges)}"] * (n > 0)
        lines += [
            f"%own{n} = add i32 %in{n}, {n + 1}",
            f"%mul{n} = mul i32 %own{n}, {FACTOR}",
            f"%out{n} = xor i32 %mul{n}, %own{uses}",
            f"%top{n} = lshr i32 %out{n}, 20",
            f"%way{n} = urem i32 %top{n}, {len(targets) or 1}",
        ]
        labels = [f"label %b{target}" for target in targets]
        if len(labels) < 2:
            lines.append(f"br {labels[0]}" if labels else f"ret i32 %out{n}")
        elif len(labels) == 2:
            lines.append(f"%first{n} = icmp eq i32 %way{n}, 0")
            lines.append(f"br i1 %first{n}, {', '.join(labels)}")
        else:
            cases = " ".join(f"i32 {i}, {to}" for i, to in enumerate(labels) if i)
            lines.append(f"switch i32 %way{n}, {labels[0]} [{cases}]")
    return "\n".join([*lines, "}\n"])


def walk(graph: Graph, value: int) -> int | None:
    """What the function returns, or None if that takes too long."""
    own, n = {}, 0
    for _ in range(MAX_STEPS):
        own[n] = (value + n + 1) % 2**32
        value = (own[n] * FACTOR ^ own[graph[n].uses]) % 2**32
        if not (targets := graph[n].targets):
            return value
        n = targets[(value >> 20) % len(targets)]
    return None


def check_seeds(llc: Sequence[Arg], seeds: Sequence[int]) -> list[str]:
    """The failures. The functions share a module until one of them fails."""
    graphs = {seed: make_graph(seed) for seed in seeds}
    source = "".join(function(f"f{seed}", graph) for seed, graph in graphs.items())
    outcome, detail, binary = compile_module([*llc, *SHADER], source.encode())
    if outcome != "valid":
        alone = [f for s in seeds if len(seeds) > 1 for f in check_seeds(llc, [s])]
        return alone or [f"seed {seeds[0]}: {outcome}: {detail}"]
    module = Module(capture("spirv-dis", "--raw-id", "-", stdin=binary).decode())
    failures = []
    for seed, graph in graphs.items():
        for value in random.Random(seed).sample(range(2**32), 16):
            if (wanted := walk(graph, value)) is None:
                continue
            [got] = module.call(module.names[f"f{seed}"], [[value]])
            if got != wanted:
                failures.append(f"seed {seed}: {value} gives {got}, not {wanted}")
                break
    return failures


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llc", type=Path, default=TOOLS / "llc")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--show", type=int, metavar="SEED", help="print its IR")
    args = parser.parse_args(argv)
    if args.show is not None:
        print(function("f", make_graph(args.show)), end="")
        return
    failures = []
    for first in range(0, args.count, BATCH):
        seeds = range(first, min(first + BATCH, args.count))
        failures += check_seeds([args.llc], seeds)
    print(f"{args.count} graphs, {len(failures)} failures")
    if failures:
        raise Failure("\n".join(failures))


if __name__ == "__main__":
    main_guard(main)
