"""Run a program under test. Times and limits are CPU time, which load leaves alone."""

import os
import resource
import subprocess
import tempfile
from dataclasses import dataclass

from lanewise.common import Arg, Failure

CPU_LIMIT = 60


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: str
    stderr: str
    seconds: float


def execute(*command: Arg, limit: int | None = CPU_LIMIT) -> Finished:
    """Run a command that may crash or never end, for `limit` CPU seconds."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
        )
        if limit:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (limit, limit))
        resource.prlimit(child.pid, resource.RLIMIT_CORE, (0, 0))
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        return Finished(
            child.returncode,
            out.read().decode(errors="replace"),
            err.read().decode(errors="replace"),
            usage.ru_utime + usage.ru_stime,
        )


def output_of(*command: Arg) -> str:
    """Run a command that must succeed."""
    done = execute(*command)
    if done.status:
        raise Failure(f"{command[0]} exited with {done.status}\n{done.stderr.rstrip()}")
    return done.stdout
