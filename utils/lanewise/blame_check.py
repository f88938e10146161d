"""Holds `blame` to faults of LLVM 19 whose causes are known from the series' patches.

It must name the pass for most of them, and must never be certain of a wrong one.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from lanewise.common import ROOT, Failure, main_guard, say
from lanewise.tables import table

CASES = ROOT / "utils/tests/blame-cases.txt"
TESTS = ROOT / "llvm/test/CodeGen/AMDGPU"
LEAST_NAMED = 0.8
FINDING = re.compile(r"^Pass: (\S+) in .*: (certain|only a suspect)$", re.M)
BLAME = "import sys; from lanewise.blame import main; main(sys.argv[1:])"


@dataclass(frozen=True)
class Outcome:
    file: str
    known: list[str]
    named: str
    degree: str
    seconds: float

    @property
    def is_right(self) -> bool:
        return self.named in self.known


def run_case(line: str, flags: list[str]) -> Outcome:
    file, known, *options = line.split()
    say(f"Blaming {file}")
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-c", BLAME, str(TESTS / file), "-llc=llc-19"]
        command += [f"--out={out}", *options, *flags]
        done = subprocess.run(
            command, cwd=ROOT / "utils", capture_output=True, text=True
        )
    if done.returncode != 1 or "## The pass" not in done.stdout:
        raise Failure(f"blame finds no fault in {file}\n{done.stdout}{done.stderr}")
    found = FINDING.findall(done.stdout) or [("", "")]
    # It speaks of the program, and then of the reduced test. Either may be certain.
    named, degree = [*(f for f in found if f[1] == "certain"), *found][0]
    return Outcome(file, known.split("|"), named, degree, time.monotonic() - start)


def check(only: str = "", flags: tuple[str, ...] = ()) -> None:
    lines = re.findall(r"^\w.*", CASES.read_text(), re.M)
    outcomes = [run_case(line, [*flags]) for line in lines if only in line]
    rows = [
        (o.file, o.named, o.degree, "yes" if o.is_right else "no", f"{o.seconds:.0f}")
        for o in outcomes
    ]
    print(table(["Test", "Named", "As", "Right", "Seconds"], rows))
    right = [outcome for outcome in outcomes if outcome.is_right]
    certain = [outcome for outcome in outcomes if outcome.degree == "certain"]
    print(
        f"\n{len(right)} of {len(outcomes)} are right, and {len(certain)} are certain"
    )
    if misled := [outcome.file for outcome in certain if not outcome.is_right]:
        raise Failure(f"blame is certain of a wrong pass in {', '.join(misled)}")
    if not outcomes or len(right) < LEAST_NAMED * len(outcomes):
        raise Failure(f"blame names the pass for less than {LEAST_NAMED:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options are passed on to blame."
    )
    parser.add_argument("--only", default="", help="the cases that hold this text")
    args, flags = parser.parse_known_args()
    check(args.only, tuple(flags))


if __name__ == "__main__":
    main_guard(main)
