"""How the time of each pass grows with the size of its own input."""

import math
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from lanewise.bench_run import OURS, REFERENCE, Compilers
from lanewise.bench_shapes import Program, compile_shape
from lanewise.common import Failure, parallel
from lanewise.shapes import SIZES
from lanewise.tables import table

# These must stay near linear, and so must every pass that the reference lacks.
WATCHED = (
    "Uniformity Analysis",
    "Unify divergent function exit nodes",
    "Convert irreducible control-flow into natural loops",
    "Fixup each natural loop to have a single exit block",
    "Structurize control flow",
    "SI annotate control flow",
    "SI Lower i1 Copies",
    "SI Lower control flow pseudo instructions",
    "SI Optimize VGPR LiveRange",
    "SI Whole Quad Mode",
    "SI insert wait instructions",
    "SI Final Branch Preparation",
)
MAX_EXPONENT = 1.3
# At the larger size. One walk over a function that has outgrown the cache takes half
# of this, and shows an exponent of up to 2 for that reason alone.
MIN_SECONDS = 0.02
MIN_OTHER_SECONDS = 0.05
REPEATS = 2

TRACE = ("-debug-pass=Executions", "-pass-remarks-analysis=size-info")
EVENT = re.compile(
    r"Executing Pass '(.*)' on |Function: .* count changed from (\d+) to (\d+)"
)
TIMER = re.compile(r"^((?: +[\d.]+ \( *[\d.]+%\))+) +(.*?)(?: #\d+)?$", re.MULTILINE)


@dataclass(frozen=True)
class Growth:
    shape: str
    exponent: float
    sizes: tuple[float, float]
    seconds: float  # At the larger size.


def input_sizes(trace: str) -> dict[str, float]:
    """The instructions that each pass was given, as the mean over its runs."""
    events = EVENT.findall(trace)
    size = next((int(before) for _, before, _ in events if before), 0)
    seen: dict[str, list[int]] = {}
    for name, _, after in events:
        if name:
            seen.setdefault(name, []).append(size)
        else:
            size = int(after)
    return {name: statistics.mean(sizes) for name, sizes in seen.items()}


def pass_times(text: str, title: str = "Pass execution timing") -> dict[str, float]:
    """CPU seconds from -time-passes, summed over the instances of each pass."""
    times: dict[str, float] = {}
    for columns, name in TIMER.findall(text.partition(title)[2]):
        if name == "Total":
            break
        # A column of zeros is left out, but user + system is always last but one.
        seconds = float(re.findall(r"([\d.]+) \(", columns)[-2])
        times[name] = times.get(name, 0) + seconds
    return times


def profile(llc: str, program: Program, limit: int) -> dict[str, tuple[float, float]]:
    """The input size and the best time of each pass."""

    def output(*flags: str) -> str:
        run = compile_shape(llc, program, *flags, limit=limit)
        if run.timed_out:
            raise Failure(f"{program[0]} {program[1]} takes more than {limit} s")
        return run.stderr

    # The trace is written between the timers, so the first run serves for both.
    texts = [output("-time-passes", *TRACE)]
    texts += [output("-time-passes") for _ in range(REPEATS - 1)]
    times = list(map(pass_times, texts))
    return {
        name: (size, min(run.get(name, 0) for run in times))
        for name, size in input_sizes(texts[0]).items()
    }


def growth(
    shape: str, small: tuple[float, float], large: tuple[float, float]
) -> Growth:
    resolution = 0.0001
    ratio = max(large[1], resolution) / max(small[1], resolution)
    exponent = math.log(ratio) / math.log(large[0] / small[0])
    return Growth(shape, exponent, (small[0], large[0]), large[1])


def measure(
    compilers: Compilers, shapes: Sequence[str], factors: tuple[int, int], limit: int
) -> dict[str, list[Growth]]:
    programs = [(shape, k * SIZES[shape]) for shape in shapes for k in factors]
    profiles = parallel(
        "Timing passes", lambda each: profile(compilers[OURS], each, limit), programs
    )
    growths: dict[str, list[Growth]] = {}
    for shape, small, large in zip(shapes, profiles[::2], profiles[1::2]):
        for name in small:
            if name in large and large[name][0] > small[name][0] > 0:
                found = growth(shape, small[name], large[name])
                growths.setdefault(name, []).append(found)
    return growths


def stock_passes(compilers: Compilers) -> set[str]:
    """The names of the passes that the reference runs, on a program with a loop."""
    trace = compile_shape(compilers[REFERENCE], ("breaks", 2), *TRACE).stderr
    return set(input_sizes(trace))


def report(growths: dict[str, list[Growth]], stock: set[str]) -> str:
    def worst(name: str, floor: float) -> Growth | None:
        slow = [each for each in growths[name] if each.seconds >= floor]
        return max(slow, key=lambda each: each.exponent) if slow else None

    def row(name: str, found: Growth | None) -> list[str]:
        slowest = max(each.seconds for each in growths[name])
        if not found:
            return [name, *"----", f"{slowest:.3f}"]
        return [
            *(name, f"{found.exponent:.2f}", found.shape),
            "{:,.0f} to {:,.0f}".format(*found.sizes),
            *(f"{found.seconds:.3f}", f"{slowest:.3f}"),
        ]

    watched, others, steep = [], [], []
    for name in growths:
        is_watched = name in WATCHED or name not in stock
        found = worst(name, MIN_SECONDS if is_watched else MIN_OTHER_SECONDS)
        is_steep = round(found.exponent, 2) > MAX_EXPONENT if found else False
        if is_watched:
            watched.append(row(name, found))
            steep += [name] if is_steep else []
        elif is_steep:
            others.append(row(name, found))
    header = ["Pass", "Exponent", "Shape", "Instructions", "Seconds", "On any shape"]
    return (
        f"{table(header, watched)}\n\n"
        "Each row is the shape on which the pass grows fastest, of those where it "
        f"takes {MIN_SECONDS} s.\n"
        f"Above {MAX_EXPONENT}: {', '.join(steep) or 'none'}.\n\n"
        f"Other passes that are above it and take {MIN_OTHER_SECONDS} s:\n\n"
        + table(header, others)
    )
