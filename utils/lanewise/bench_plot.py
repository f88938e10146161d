"""The benchmark's plots, drawn by gnuplot as SVG."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from lanewise.bench_kernels import Totals
from lanewise.bench_run import NEWEST, OURS, REFERENCE
from lanewise.bench_shapes import Runs
from lanewise.common import capture, say

# The colours stay distinct for readers who are colour-blind.
STYLES = {
    REFERENCE: "linecolor '#999999' pointtype 5",
    NEWEST: "linecolor '#e69f00' pointtype 9",
    OURS: "linecolor '#0072b2' pointtype 7",
}
PANEL_COLUMNS = 3

Series = dict[str, list[tuple[float, float]]]  # Points, by compiler.


def panel(title: str, series: Series, style: str) -> list[str]:
    names = [name for name in STYLES if series.get(name)]
    curves = (f"'-' with {style} {STYLES[name]} title '{name}'" for name in names)
    lines = [f"set title '{title}'", f"plot {', '.join(curves)}"]
    for name in names:
        lines += [*(f"{x} {y}" for x, y in series[name]), "e"]
    return lines if names else []


def draw(
    path: Path,
    size: tuple[int, int],
    settings: Iterable[str],
    panels: Sequence[list[str]],
) -> None:
    columns = min(len(panels), PANEL_COLUMNS)
    rows = math.ceil(len(panels) / columns)
    script = [
        f"set terminal svg size {size[0] * columns},{size[1] * rows} noenhanced "
        "font 'sans-serif,12' background 'white'",
        *("set key top left reverse Left", "set grid linecolor '#dddddd'", *settings),
        f"set multiplot layout {rows},{columns}",
        *(line for lines in panels for line in lines),
        "unset multiplot",
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(capture("gnuplot", stdin="\n".join(script).encode()))
    say(f"Wrote {path}")


def plot_masks(totals: Totals, directory: Path) -> None:
    """One point for each kernel and compiler, in the order of the reference's."""
    panels = []
    for (kernels, target, compiler), reference in totals.items():
        masks = {name: counts["mask"] for name, counts in reference.kernels.items()}
        order = sorted(filter(masks.get, masks), key=masks.__getitem__)
        if compiler != REFERENCE or len(order) < 2:
            continue
        series: Series = {
            # The scale has no zero.
            name: [
                (rank, max(0.7, totals[kernels, target, name].kernels[kernel]["mask"]))
                for rank, kernel in enumerate(order, 1)
            ]
            for name in STYLES
        }
        panels.append(panel(f"{kernels} on {target}", series, "points pointsize 0.35"))
    settings = [
        "set logscale y",
        "set yrange [0.6:*]",
        "set ytics add ('0' 0.7)",
        f"set xlabel 'Kernels, in the order of their count with {REFERENCE}'",
        "set ylabel 'Mask instructions'",
    ]
    if panels:
        draw(directory / "mask-instructions.svg", (480, 380), settings, panels)


def plot_times(runs: Runs, directory: Path) -> None:
    """Runs that timed out are left out."""
    shapes: dict[str, Series] = {}
    for (shape, size), found in runs.items():
        for name, run in found.items():
            if not run.timed_out:
                points = shapes.setdefault(shape, {}).setdefault(name, [])
                points.append((size, round(run.seconds, 3)))
    panels = []
    for shape, series in shapes.items():
        sizes = sorted({size for points in series.values() for size, _ in points})
        panels.append(
            [
                f"set xrange [{sizes[0] / 1.3}:{sizes[-1] * 1.3}]",
                f"set xtics ({', '.join(map(str, sizes))})",
                *panel(shape, series, "linespoints pointsize 0.5 linewidth 1.5"),
            ]
        )
    settings = [
        "set logscale xy",
        "set yrange [0.01:100]",
        "set xlabel 'N'",
        "set ylabel 'CPU seconds'",
    ]
    if panels:
        draw(directory / "compile-time.svg", (320, 260), settings, panels)
