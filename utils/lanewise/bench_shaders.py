"""The benchmark on real shaders: counts in the assembly, beside those of Mesa's ACO."""

import functools
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lanewise import maskcount, shaders
from lanewise.bench_run import OURS, Compilers, run_llc
from lanewise.common import parallel
from lanewise.shaders import NEWER_CHIPS
from lanewise.tables import table

ACO = "ACO"
REPEATED = re.compile(r"^(.*\n)\t\(then repeated (\d+) times\)\n", re.M)
KILL = re.compile(r"call .*@llvm\.amdgcn\.(kill|wqm\.demote)\b")
SUMS = {
    "Instructions": "insts",
    "Mask": "mask",
    "Branches": "branches",
    "VGPRs": "named_vgprs",
    "Mask, with a kill": "mask_with_kill",
}

Totals = dict[str, dict[str, Counter[str]]]  # By chip, then by compiler.


def as_from_llc(aco_code: str) -> str:
    """ACO's listing, with the frame and the labels that maskcount reads."""
    code = re.sub(r"\bBB(\d+)", r".LBB0_\1", aco_code)
    code = REPEATED.sub(lambda match: match[1] * (int(match[2]) + 1), code)
    return f"\t.type\tmain,@function\n{code}\n.Lfunc_end0:\n"


def count(assembly: str) -> Counter[str]:
    """ACO's listing states no number of VGPRs, so all are counted from the operands."""
    [function] = maskcount.parse(assembly)
    numbers = [
        int(number)
        for block in function.blocks
        for inst in block.insts
        for number in re.findall(r"\bv(?:\[\d+:)?(\d+)\b", inst.text)
    ]
    return Counter(
        maskcount.count(function) | {"named_vgprs": max(numbers, default=-1) + 1}
    )


def measure(compilers: Compilers, chips: Sequence[str]) -> Totals:
    def count_one(job: tuple[str, str, Path]) -> Counter[str]:
        chip, compiler, shader = job
        if compiler == ACO:
            return count(as_from_llc(shaders.aco_code(shader)))
        with tempfile.NamedTemporaryFile("r") as output:
            flags = "-O2", f"-mcpu={chip.partition('-')[0]}"
            run = run_llc(compilers[compiler], *flags, shader, "-o", output.name)
            return count(output.read()) + Counter(us=round(run.seconds * 1e6))

    newer = [name for chip in chips if (name := f"{chip}-mesa25") in NEWER_CHIPS]
    jobs = [
        (chip, compiler, shader)
        for chip in (*chips, *newer)
        for shader in shaders.shaders(chip)
        for compiler in (*compilers, ACO)
    ]
    totals: Totals = {}
    results = parallel("Compiling shaders", count_one, jobs)
    has_kill = functools.cache(lambda shader: KILL.search(shader.read_text()))
    for (chip, compiler, shader), counts in zip(jobs, results):
        if has_kill(shader):
            counts["mask_with_kill"] = counts["mask"]
        totals.setdefault(chip, {}).setdefault(compiler, Counter()).update(counts)
    return totals


def report(totals: Totals) -> str:
    compilers = list(next(iter(totals.values())))
    rows = [
        [
            *(chip, title),
            *(f"{counts[compiler][column]:,}" for compiler in compilers),
            f"{counts[OURS][column] / max(1, counts[ACO][column]):.2f}",
        ]
        for chip, counts in totals.items()
        for title, column in SUMS.items()
    ]
    times = [
        f"{sum(c[OURS]['us'] for c in totals.values()) / spent:.2f} of {name}'s"
        for name in compilers
        if name != OURS and (spent := sum(c[name]["us"] for c in totals.values()))
    ]
    return (
        table(["Target", "Count", *compilers, f"{OURS} / {ACO}"], rows)
        + f"\n\nOur CPU time is {', '.join(times)}."
    )
