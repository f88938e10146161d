"""Compare the code and compile time of our release llc with llc-19 and llc-22."""

import argparse
from collections.abc import Callable
from pathlib import Path

from lanewise import (
    bench_executed,
    bench_kernels,
    bench_passes,
    bench_plot,
    bench_programs,
    bench_shaders,
    bench_shapes,
    bench_tangles,
    corpus,
    packages,
)
from lanewise.bench_run import BASE, OURS, PEERS, Compilers
from lanewise.bench_shapes import FACTORS, HUGE, HUGE_LIMIT, TANGLES
from lanewise.build import build, build_base
from lanewise.campaign import at_least, find_program
from lanewise.campaign_trial import TARGETS
from lanewise.shaders import CHIPS
from lanewise.shapes import SIZES

DEFAULT_TARGETS = ["gfx900", "gfx1100"]


def kernels(options: argparse.Namespace, compilers: Compilers) -> str:
    """Real kernels: counts in the assembly, and compile time"""
    totals = bench_kernels.measure(compilers, options.kernels, options.targets)
    if options.plots:
        bench_plot.plot_masks(totals, options.plots)
    return bench_kernels.report(totals)


def shaders(options: argparse.Namespace, compilers: Compilers) -> str:
    """Real shaders: counts in the assembly, beside ACO's"""
    return bench_shaders.report(bench_shaders.measure(compilers, options.targets))


def executed(options: argparse.Namespace, compilers: Compilers) -> str:
    """Real shaders and kernels: instructions executed"""
    wavesim = find_program(options.wavesim, "llvm-wavesim")
    return bench_executed.report(
        bench_executed.measure(compilers, wavesim, options.targets)
    )


def programs(options: argparse.Namespace, compilers: Compilers) -> str:
    """Generated programs: instructions executed"""
    wavesim = find_program(options.wavesim, "llvm-wavesim")
    seeds = range(options.seed, options.seed + options.count)
    return bench_programs.report(
        bench_programs.measure(compilers, wavesim, options.targets, seeds)
    )


def shapes(options: argparse.Namespace, compilers: Compilers) -> str:
    """Shapes at N and 10N: CPU time and peak memory"""

    def sized(*factors: int) -> list[bench_shapes.Program]:
        return [(shape, k * SIZES[shape]) for shape in options.shapes for k in factors]

    wanted = sized(*FACTORS) if options.plots else sized(1, 10)
    runs = bench_shapes.measure(compilers, wanted, options.limit)
    if options.plots:
        bench_plot.plot_times(runs, options.plots)
    table = bench_shapes.report(runs, sized(1, 10))
    return f"{table}\n\n{bench_shapes.summary(runs, sized(10))}"


def tangles(options: argparse.Namespace, compilers: Compilers) -> str:
    """Tangled shapes at 10N and 20N: time, instructions and VGPRs"""
    chosen = [shape for shape in options.shapes if shape in TANGLES]
    wanted = [(shape, k * SIZES[shape]) for shape in chosen for k in (10, 20)]
    return bench_tangles.report(compilers, wanted, options.limit)


def huge(options: argparse.Namespace, compilers: Compilers) -> str:
    """Huge shapes, with 20 s for each"""
    wanted = [program for program in HUGE.items() if program[0] in options.shapes]
    runs = bench_shapes.measure(compilers, wanted, HUGE_LIMIT)
    return bench_shapes.report(runs, wanted)


def passes(options: argparse.Namespace, compilers: Compilers) -> str:
    """Passes: growth of their time with the size of their input"""
    growths = bench_passes.measure(
        compilers, options.shapes, options.factors, options.limit
    )
    return bench_passes.report(growths, bench_passes.stock_passes(compilers))


PARTS: dict[str, Callable[[argparse.Namespace, Compilers], str]] = {
    part.__name__: part
    for part in (kernels, shaders, executed, programs, shapes, tangles, huge, passes)
}


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="utils/run bench",
        description=__doc__,
        epilog="parts:\n"
        + "\n".join(f"  {name:10}{part.__doc__}" for name, part in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "--parts",
        nargs="+",
        choices=PARTS,
        metavar="PART",
        help="default: all, or only kernels if --kernels or --targets is given",
    )
    add("--kernels", nargs="+", choices=corpus.SETS)
    add(
        "--targets",
        nargs="+",
        metavar="GPU",
        help=f"for all but the shapes (default: {' '.join(DEFAULT_TARGETS)})",
    )
    add(
        "--shapes",
        nargs="+",
        choices=SIZES,
        default=list(SIZES),
        metavar="SHAPE",
        help=f"some of: {', '.join(SIZES)}",
    )
    add(
        "--factors",
        nargs=2,
        type=at_least(1),
        default=(1, 10),
        metavar=("SMALL", "LARGE"),
        help="the multiples of N at which passes are timed (1 10)",
    )
    add("--llc", help="measure this as ours (default: build-release's)")
    add(
        "--base",
        metavar="LLC",
        nargs="?",
        const="",
        help="also measure this stock build; without LLC, build one with our flags",
    )
    add("--wavesim", metavar="PROGRAM", help="default: the project's")
    add("--count", type=at_least(1), default=200, help="programs per target (200)")
    add("--seed", type=at_least(0), default=0, help="the first program's seed (0)")
    add("--limit", type=at_least(1), default=40, help="CPU seconds for a shape (40)")
    add("--plots", type=Path, metavar="DIR", help="write SVG plots there")
    options = parser.parse_args(argv)

    if not options.parts:
        only_kernels = options.kernels or options.targets
        options.parts = ["kernels"] if only_kernels else list(PARTS)
    for name, default in ("kernels", corpus.SETS), ("targets", DEFAULT_TARGETS):
        setattr(options, name, getattr(options, name) or default)
    for name in "parts", "kernels", "targets", "shapes":
        setattr(options, name, list(dict.fromkeys(getattr(options, name))))
    if options.factors[0] >= options.factors[1]:
        parser.error("the first of --factors must be the smaller")
    if "programs" in options.parts and not set(options.targets) <= set(TARGETS):
        parser.error(f"programs are simulated only for {', '.join(TARGETS)}")
    if {"shaders", "executed"} & {*options.parts} and not set(options.targets) <= set(
        CHIPS
    ):
        parser.error(f"shaders are made only for {', '.join(CHIPS)}")
    return options


def main(argv: list[str]) -> None:
    options = parse(argv)
    tools = ["time", "gnuplot-nox"] if options.plots else ["time"]
    packages.install(packages.BASE + packages.BUILD + packages.PEERS + tools)
    ours = options.llc or str(build("llc", release=True) / "llc")
    compilers = {OURS: find_program(ours)}
    compilers |= {peer: find_program(peer) for peer in PEERS}
    if options.base is not None:
        compilers[BASE] = find_program(options.base or str(build_base()))
    for part in (PARTS[name] for name in options.parts):
        print(f"## {part.__doc__}\n\n{part(options, compilers)}\n", flush=True)
