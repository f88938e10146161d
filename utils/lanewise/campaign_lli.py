"""Hold the simulator's reference to what lli computes for the same programs."""

from pathlib import Path

from .campaign_trial import Case, Result, simulate
from .common import Failure, parallel
from .processes import output_of

# With these the generator writes a program that prints its own LANE lines.
PORTABLE = (
    "-gen-kind=portable",
    "-gen-kill=false",
    "-gen-cross-lane=false",
    "-gen-tokens=false",
)


def compare(programs: dict[Case, Path], wavesim: str, lli: str, jobs: int) -> None:
    def run_one(program: Path) -> Result:
        program.write_text(output_of(lli, program) + program.read_text())
        return simulate(wavesim, "-reference-only", "-function=generated", program)

    results = parallel("Running lli", run_one, list(programs.values()), jobs)
    for case, result in zip(programs, results):
        if result.verdict != "right":
            print(f"--modes {case.mode.name} --seed {case.seed}: {result.cause}")
    agreed = sum(result.verdict == "right" for result in results)
    print(f"The reference agrees with lli on {agreed} of {len(results)} programs.")
    if agreed != len(results):
        raise Failure("the reference and lli disagree")
