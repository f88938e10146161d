"""One trial of a campaign: generate a program, compile it, and judge the code.

A mode and a seed name a program, and the seed also picks its target, so any row
of any table can be run again alone. Times are CPU times, and so are the limits:
a busy machine changes no verdict.
"""

import re
import signal
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import csmith
from .common import Arg, Failure
from .dead_edges import without_a_back_edge
from .processes import CPU_LIMIT, Finished, execute, output_of

VERDICTS = ("right", "wrong", "hang", "rule", "crash", "refused", "unjudged")
FAULTS = ("wrong", "hang", "rule", "crash")
# The last has the form of a diagnostic, but is never the program's fault.
INTERNAL_ERROR = (
    r"(Bad machine code|LLVM ERROR|Assertion|UNREACHABLE|illegal \w+ to \w+ copy).*"
)
NO_OUTPUT = "no bit of its output was compared"
LAST_LINE = re.compile(
    r"^verdict: (?P<verdict>\w+)(?P<counts>(?: \w+=[\d/]+)+) ?(?P<cause>.*)\n\Z", re.M
)

# These have no exports, and so run only kernels.
COMPUTE_TARGETS = ("gfx90a", "gfx942")
TARGETS: dict[str, tuple[str, ...]] = {
    "generic": (),
    **{cpu: (f"-mcpu={cpu}",) for cpu in ("gfx803", "gfx900", "gfx908")},
    **{cpu: (f"-mcpu={cpu}",) for cpu in COMPUTE_TARGETS},
    **{
        cpu + suffix: (f"-mcpu={cpu}", *features)
        for cpu in ("gfx1010", "gfx1030", "gfx1100", "gfx1200")
        for suffix, features in (("", ()), ("-w64", ("-mattr=+wavefrontsize64",)))
    },
}
LLC_WORDS = {
    "gisel": "-global-isel",
    **{f"O{n}": f"-O{n}" for n in range(4)},
    "tight": "-verify-machineinstrs",
}
OPT_WORD = "opt"
CSMITH_WORD = "csmith"
GENERATOR_WORDS = {
    **{word: f"-gen-{word}" for word in ("kill", "pressure", "memory", "cross-lane")},
    "kernel": "-gen-kind=kernel",
    "tight": "-gen-tight",
    "tokens": "-gen-tokens",
}


def chip_of(target: str) -> str:
    return "gfx600" if target == "generic" else target.removesuffix("-w64")


def wave_size(target: str) -> int:
    return 32 if re.fullmatch(r"gfx1\d{3}", target) else 64


def target_of(seed: int, targets: Sequence[str]) -> str:
    """The targets take turns, and each round starts one further on.

    So however many there are, each meets what every third or fifth seed has.
    """
    return targets[sum(divmod(seed, len(targets))) % len(targets)]


@dataclass(frozen=True)
class Mode:
    """Words joined by "+". Each sets a flag of llc or of the generator."""

    name: str

    def __post_init__(self) -> None:
        known = dict.fromkeys([*LLC_WORDS, OPT_WORD, *GENERATOR_WORDS, CSMITH_WORD])
        for word in self.words:
            if word not in known:
                raise Failure(f"unknown mode '{word}': use {', '.join(known)}")
        if sum(word.startswith("O") for word in self.words) > 1:
            raise Failure(f"the mode '{self.name}' has two optimization levels")
        if self.is_tight and len({*self.words} & {*GENERATOR_WORDS}) > 1:
            raise Failure(f"in '{self.name}', 'tight' chooses the features by itself")
        if self.is_csmith and {*self.words} & {*GENERATOR_WORDS}:
            raise Failure(f"in '{self.name}', '{CSMITH_WORD}' replaces the generator")
        if OPT_WORD in self.words and not self.is_tight:
            raise Failure(f"in '{self.name}', '{OPT_WORD}' needs 'tight'")

    @property
    def words(self) -> list[str]:
        return self.name.split("+")

    @property
    def is_tight(self) -> bool:
        return "tight" in self.words

    @property
    def is_csmith(self) -> bool:
        return CSMITH_WORD in self.words

    def for_seed(self, seed: int) -> "Mode":
        """With no other word, "tight" takes the ways of compiling in turn."""
        if self.name != "tight":
            return self
        chosen = {"gisel": seed % 3 == 2, OPT_WORD: seed % 5 > 2}
        return Mode("+".join(["tight", f"O{seed % 4}", *filter(chosen.get, chosen)]))

    def usable(self, targets: Sequence[str]) -> list[str]:
        """Those of `targets` that can run the mode's programs."""
        found = [
            t for t in targets if not (t in COMPUTE_TARGETS and "kill" in self.words)
        ]
        if self.is_csmith:
            found = [target for target in found if target != "generic"]
        if not found:
            needs = "generic pointers" if self.is_csmith else "pixel shaders"
            raise Failure(f"the mode '{self.name}' needs a target with {needs}")
        return found

    @property
    def llc_flags(self) -> tuple[str, ...]:
        return tuple(LLC_WORDS[word] for word in self.words if word in LLC_WORDS)

    def generator_flags(self, seed: int) -> list[str]:
        anyway = {"memory": seed % 3 == 0, "cross-lane": seed % 5 == 0}
        if self.is_tight:
            anyway = {}
        wanted = [w for w in GENERATOR_WORDS if w in self.words or anyway.get(w)]
        return [f"-seed={seed}", *(GENERATOR_WORDS[word] for word in wanted)]


def known_flags(llc: str, flags: Sequence[str]) -> list[str]:
    """Those of `flags` that `llc` accepts. Stock LLVM has none of our options."""
    empty = ("-mtriple=amdgcn", "-filetype=null")
    return [flag for flag in flags if not execute(llc, *empty, flag).status]


@dataclass
class Result:
    verdict: str
    cause: str = ""
    report: str = ""
    instructions: int = 0
    llc_seconds: float = 0.0
    simulation_seconds: float = 0.0
    spills_vgprs: bool = False
    spills_sgprs: bool = False
    # The function's machine instructions, and those of them that ran.
    size: int = 0
    reached: int = 0


def llc_failure(done: Finished) -> Result:
    """Tell an ordinary diagnostic from a crash, and find the line that says why."""
    fatal = re.search(INTERNAL_ERROR, done.stderr)
    diagnostic = re.search(r"error: .*", done.stderr)
    if done.status == 1 and diagnostic and not fatal:
        return Result("refused", diagnostic[0], done.stderr)
    if fatal:
        cause = fatal[0]
    elif done.status == -signal.SIGKILL:
        cause = f"llc was killed, or took more than {CPU_LIMIT} s"
    else:
        passes = re.findall(r"Running pass '(.*?)'", done.stderr)
        cause = f"llc exited with {done.status}" + "".join(
            f" in '{name}'" for name in passes[-1:]
        )
    return Result("crash", cause, done.stderr)


def simulate(wavesim: Arg, *args: Arg) -> Result:
    done = execute(wavesim, *args)
    last = LAST_LINE.search(done.stdout)
    if not last:
        cause = f"llvm-wavesim exited with {done.status} and no verdict"
        return Result("unjudged", cause, done.stderr)
    counts = dict(field.split("=") for field in last["counts"].split())
    reached, size = map(int, counts["ran"].split("/"))
    return Result(
        last["verdict"],
        last["cause"],
        done.stdout,
        int(counts["instructions"]),
        simulation_seconds=done.seconds,
        size=size,
        reached=reached,
    )


def triple_of(program: Path) -> str:
    stated = re.search(r'^target triple = "(.+)"', program.read_text(), re.M)
    return stated[1] if stated else "amdgcn--"


@dataclass(frozen=True)
class Trial:
    """How a program is compiled and run."""

    wavesim: str
    llc: str
    llc_flags: Sequence[str]
    target: str
    seed: int
    # If set, the program goes through this `opt -O2` first. It is still judged against
    # the IR as it was before.
    opt: str | None = None
    # The program leaves no output open. So if it kills and none is compared, no lane
    # lives to make any, and the fates of the lanes are its whole result.
    is_generated: bool = False
    # Its result may depend on which lanes run together.
    is_tight: bool = False

    @property
    def simulator_flags(self) -> list[str]:
        return [*TARGETS[self.target], f"-seed={self.seed}"]

    def compile(self, program: Path) -> Finished:
        target = [f"-mtriple={triple_of(program)}", *TARGETS[self.target]]
        llc = [self.llc, *target, *self.llc_flags, "-o", "-"]
        if not self.opt:
            return execute(*llc, program)
        with tempfile.TemporaryDirectory() as directory:
            optimized = Path(directory, "optimized.bc")
            done = execute(self.opt, *target, "-O2", program, "-o", optimized)
            return done if done.status else execute(*llc, optimized)

    def judge(self, program: Path, assembly: str, *flags: str) -> Result:
        with tempfile.NamedTemporaryFile("w", suffix=".s") as file:
            file.write(assembly)
            file.flush()
            # The simulator asks the compiler which SGPRs a function saves.
            code = (f"-asm={file.name}", f"-llc={self.llc}")
            flags = (*self.simulator_flags, *code, *flags)
            result = simulate(self.wavesim, *flags, program)
        if (
            self.is_generated
            and result.cause.startswith(NO_OUTPUT)
            and re.search(r"@llvm\.amdgcn\.(kill|wqm\.demote)", program.read_text())
        ):
            result.verdict, result.cause = "right", ""
        return result

    def judge_without_dead_edge(
        self, program: Path, assembly: str, *flags: str
    ) -> Result | None:
        """The result, if the code is right without a back edge that no launch takes."""
        for text in without_a_back_edge(program.read_text()):
            with tempfile.NamedTemporaryFile("w", suffix=".ll") as file:
                file.write(text)
                file.flush()
                result = self.judge(Path(file.name), assembly, *flags)
            if result.verdict == "right" and " skipped=0 " in result.report:
                return result
        return None

    def run(self, program: Path, *flags: str) -> Result:
        done = self.compile(program)
        if done.status:
            return llc_failure(done)
        result = self.judge(program, done.stdout, *flags)
        if self.is_tight and result.verdict == "wrong":
            other = self.judge_without_dead_edge(program, done.stdout, *flags)
            result = other or result
        result.llc_seconds = done.seconds
        result.spills_vgprs = "Folded Spill" in done.stdout
        result.spills_sgprs = "v_writelane_b32" in done.stdout
        return result


@dataclass(frozen=True)
class Case:
    """A generated program, and the target that it is compiled for."""

    mode: Mode
    seed: int
    target: str

    @property
    def name(self) -> str:
        return f"{self.mode.name}-{self.target}-{self.seed}"

    def write_program(self, wavesim: str, directory: Path, *flags: str) -> Path:
        path = directory / f"{self.name}.ll"
        if self.mode.is_csmith:
            path.write_text(csmith.kernel(self.seed, TARGETS[self.target]))
            return path
        chip = f"-gen-chip={chip_of(self.target)}"
        flags = (*self.mode.generator_flags(self.seed), chip, *flags)
        path.write_text(output_of(wavesim, "-generate", *flags))
        return path

    @property
    def needs_opt(self) -> bool:
        return OPT_WORD in self.mode.for_seed(self.seed).words

    def trial(
        self, wavesim: str, llc: str, llc_flags: Sequence[str], opt: str | None = None
    ) -> Trial:
        flags = dict.fromkeys([*self.mode.for_seed(self.seed).llc_flags, *llc_flags])
        opt = opt if self.needs_opt else None
        place = (self.target, self.seed)
        return Trial(wavesim, llc, list(flags), *place, opt, True, self.mode.is_tight)
