"""What a campaign says of its generated programs: tables, JSON and failures."""

import json
import statistics
from collections import Counter
from dataclasses import asdict, dataclass

from .campaign_shrink import kind_of
from .campaign_trial import VERDICTS, Case, Result
from .tables import table

FAILURES_LISTED = 10


@dataclass(frozen=True)
class Record:
    llc: str
    case: Case
    result: Result
    # For a failure, the verdict on stock LLVM's code for the same case.
    stock: str | None = None

    @property
    def is_acceptable(self) -> bool:
        # Only a register budget is a reason to refuse a generated program.
        if self.result.verdict == "refused":
            return "pressure" in self.case.mode.words
        return self.result.verdict == "right"


def group(records: list[Record]) -> dict[tuple[str, str], list[Result]]:
    groups: dict[tuple[str, str], list[Result]] = {}
    for record in records:
        groups.setdefault((record.case.mode.name, record.llc), []).append(record.result)
    return groups


def verdict_table(records: list[Record]) -> str:
    rows = []
    for key, results in group(records).items():
        counts = Counter(result.verdict for result in results)
        rows.append([*key, *(counts[verdict] for verdict in VERDICTS)])
    return table(["mode", "llc", *VERDICTS], rows)


def cost_table(records: list[Record]) -> str:
    """What the code costs, against the first compiler's, and what judging costs."""
    rows = []
    first: dict[str, list[Result]] = {}
    for (mode, llc), results in group(records).items():
        ratios = [
            ours.instructions / theirs.instructions
            for ours, theirs in zip(results, first.setdefault(mode, results))
            if ours.verdict == theirs.verdict == "right"
        ]
        compiled = [result for result in results if result.llc_seconds]
        if not compiled:
            continue
        simulating = sum(result.simulation_seconds for result in compiled)
        rows.append(
            [
                mode,
                llc,
                f"{statistics.mean(r.spills_vgprs for r in compiled):.0%}",
                f"{statistics.mean(r.spills_sgprs for r in compiled):.0%}",
                f"{statistics.geometric_mean(ratios):.3f}" if ratios else "-",
                f"{simulating / sum(result.llc_seconds for result in compiled):.2f}",
            ]
        )
    header = ["spill VGPRs", "spill SGPRs", "instructions run", "simulation / llc"]
    return table(["mode", "llc", *header], rows)


def fields_of(result: Result) -> dict[str, object]:
    return {name: value for name, value in asdict(result).items() if name != "report"}


def to_json(record: Record) -> str:
    case, fields = record.case, fields_of(record.result)
    where = {"mode": case.mode.name, "target": case.target, "seed": case.seed}
    return json.dumps({"llc": record.llc, **where, **fields, "stock": record.stock})


def one_of_each_kind_first(failures: list[Record]) -> list[Record]:
    seen: Counter[tuple[str, str, str]] = Counter()

    def rank(record: Record) -> int:
        key = (record.llc, record.case.mode.name, kind_of(record.result))
        seen[key] += 1
        return seen[key]

    return sorted(failures, key=rank)


def list_failures(title: str, failures: list[Record]) -> None:
    if failures:
        print(f"\n{title}: {len(failures)}")
    for record in failures[:FAILURES_LISTED]:
        case, result = record.case, record.result
        print(
            f"--llc {record.llc} --modes {case.mode.name} --targets {case.target} "
            f"--seed {case.seed} --count 1\n  {result.verdict}: {result.cause[:200]}",
            flush=True,
        )
