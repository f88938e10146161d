"""One measured run of a compiler, and the tables that such runs end up in."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lanewise.common import Arg, Failure

OURS = "ours"
REFERENCE = "llc-19"
NEWEST = "llc-22"
BASE = "base"
PEERS = (REFERENCE, NEWEST)

Compilers = dict[str, str]  # The program, by the name that the tables give it.


@dataclass(frozen=True)
class Run:
    seconds: float  # CPU time, which other work on the machine disturbs least.
    megabytes: float  # The peak of resident memory.
    timed_out: bool = False
    stderr: str = ""


def run_llc(llc: str, *args: Arg, limit: int | None = None) -> Run:
    """Run a compiler, which has to succeed or use up `limit` CPU seconds."""
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as err:
        # A direct child's peak would start at the size of this process.
        command: list[Arg] = ["time", "--quiet", "--format=%M", f"--output={peak.name}"]
        if limit:
            command += ["prlimit", f"--cpu={limit}"]
        process = subprocess.Popen(
            [*command, llc, *args], stdin=subprocess.DEVNULL, stderr=err
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = usage.ru_utime + usage.ru_stime
        killed = process.returncode == 128 + signal.SIGKILL
        timed_out = bool(limit and killed and seconds > 0.9 * limit)
        err.seek(0)
        if status and not timed_out:
            words = " ".join(map(str, args))
            raise Failure(f"`{llc} {words}` failed\n{err.read()[-2000:].rstrip()}")
        kilobytes = int(Path(peak.name).read_text())
        return Run(seconds, kilobytes / 1024, timed_out, err.read())


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join(map(str.rjust, line, widths)) + " |" for line in lines
    )
