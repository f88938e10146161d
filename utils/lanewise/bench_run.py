"""One measured run of a compiler."""

import signal
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lanewise.common import Arg, Failure
from lanewise.processes import execute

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
    with tempfile.NamedTemporaryFile("r") as peak:
        # A direct child's peak would start at the size of this process.
        command: list[Arg] = ["time", "--quiet", "--format=%M", f"--output={peak.name}"]
        if limit:
            command += ["prlimit", f"--cpu={limit}"]
        done = execute(*command, llc, *args, limit=None)
        killed = done.status == 128 + signal.SIGKILL
        timed_out = bool(limit and killed and done.seconds > limit / 2)
        if done.status and not timed_out:
            words = " ".join(map(str, args))
            raise Failure(f"`{llc} {words}` failed\n{done.stderr[-2000:].rstrip()}")
        kilobytes = int(Path(peak.name).read_text())
    return Run(done.seconds, kilobytes / 1024, timed_out, done.stderr)
