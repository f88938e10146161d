"""Paths, subprocesses and error reporting, shared by all commands."""

import fcntl
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
TREE = ROOT / "llvm-project"
CACHE = ROOT / ".cache"
BASE_TAG = "lanewise-base"

Arg = str | Path
Item = TypeVar("Item")
Result = TypeVar("Result")


class Failure(Exception):
    """An expected way to fail. The message says what to do next."""


def say(message: str) -> None:
    """Report progress. Standard output belongs to the tool being run."""
    print(f"==> {message}", file=sys.stderr, flush=True)


def run(*command: Arg, cwd: Path = ROOT, env: Mapping[str, str] = {}) -> None:
    """Run a command, showing its output on standard error."""
    status = subprocess.call(
        command,
        cwd=cwd,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        stdout=sys.__stderr__,  # A caller may have redirected sys.stderr.
    )
    if status:
        raise Failure(f"`{shlex.join(map(str, command))}` exited with {status}")


def capture(
    *command: Arg, cwd: Path = ROOT, env: Mapping[str, str] = {}, stdin: bytes = b""
) -> bytes:
    """Run a command and return its output."""
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **env}, input=stdin, capture_output=True
    )
    if done.returncode:
        raise Failure(
            f"`{shlex.join(map(str, command))}` exited with {done.returncode}\n"
            + done.stderr.decode(errors="replace").rstrip()
        )
    return done.stdout


def git(
    tree: Path, *args: Arg, env: Mapping[str, str] = {}, stdin: bytes = b""
) -> bytes:
    """Run git without the user's settings, which would change its output."""
    plain = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return capture("git", *args, cwd=tree, env={**plain, **env}, stdin=stdin)


def identity(name: str, email: str, date: str) -> dict[str, str]:
    """The environment for a commit whose hash is the same for everyone."""
    fields = {"NAME": name, "EMAIL": email, "DATE": date}
    return {
        f"GIT_{role}_{field}": value
        for role in ("AUTHOR", "COMMITTER")
        for field, value in fields.items()
    }


def git_paths(tree: Path, *args: Arg) -> list[Path]:
    """The paths that a git command prints under -z."""
    return [Path(os.fsdecode(name)) for name in git(tree, *args).split(b"\0") if name]


def parallel(
    title: str,
    work: Callable[[Item], Result],
    items: Sequence[Item],
    jobs: int | None = None,
) -> list[Result]:
    """Map `work` over `items` on `jobs` or all cores, showing progress."""
    if not items:
        return []
    say(title)
    results = []
    pool = ThreadPoolExecutor(jobs or os.cpu_count())
    try:
        for result in pool.map(work, items):
            results.append(result)
            count = f"    {len(results)}/{len(items)}"
            if sys.stderr.isatty():
                print(count, end="\r", file=sys.stderr, flush=True)
            elif len(results) % max(1, len(items) // 4) == 0:
                print(count, file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return results


@contextmanager
def exclusive(name: str, cache: Path = CACHE) -> Iterator[None]:
    """Keep two commands from working on the same directory."""
    cache.mkdir(exist_ok=True)
    with open(cache / f"{name}.lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another command that is using {name}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def main_guard(main: Callable[[], None]) -> None:
    """Run a command's main function, turning failures into messages."""
    try:
        main()
    except (Failure, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        print("\ninterrupted: run the same command again to go on", file=sys.stderr)
        sys.exit(130)
