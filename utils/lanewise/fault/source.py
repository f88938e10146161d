"""Turns the user's file and flags into IR, and into the way to compile and launch it.

clang only translates: its optimizer and back end are replaced by the suspect's opt and
llc, at the same level, so that each pass can be reached.
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

from lanewise.campaign_trial import TARGETS
from lanewise.common import Failure, say
from lanewise.fault import ir, launch
from lanewise.fault.launch import Launch
from lanewise.fault.options import Tools, find, opt_beside
from lanewise.fault.subject import Subject, run_on
from lanewise.processes import Finished, execute

LANGUAGES = {".cl": "cl", ".clcpp": "clcpp", ".hip": "hip", ".cu": "hip"}
HIP_HEADERS = ("/usr/include/hip", "/opt/rocm/include/hip")
CODE_LEVELS = {"-O": "-O1", "-Og": "-O1", "-Ofast": "-O3", "-O4": "-O3"}


@dataclass(frozen=True)
class Source:
    path: Path
    is_ir: bool
    program: str
    subject: Subject
    # The functions to judge, each with the launch that the user states for it, if any.
    launches: dict[str, Launch]
    makes_up_launches: bool


def checked(done: Finished, problem: str) -> str:
    if done.status:
        raise Failure(f"{problem}\n{done.stderr.rstrip()}")
    return done.stdout


def flag_value(flags: list[str], *names: str) -> str | None:
    values = [f.partition("=")[2] for f in flags if f.partition("=")[0] in names]
    return values[-1] if values else None


def language_of(path: Path, flags: list[str]) -> str | None:
    named = re.findall(r"(?:^|\0)-x\0?(cl|clcpp|hip)(?=\0|$)", "\0".join(flags))
    return named[-1] if named else LANGUAGES.get(path.suffix)


def level_of(flags: list[str]) -> str:
    level = ["-O2", *(flag for flag in flags if re.fullmatch(r"-O(\w|fast)?", flag))][
        -1
    ]
    return "-O0" if "-cl-opt-disable" in flags else CODE_LEVELS.get(level, level)


def library_flags(flags: list[str], language: str) -> list[str]:
    """Take Debian's device libraries and HIP's headers if they are there."""
    if any(re.match(r"--(rocm|hip)-(path|device-lib)", flag) for flag in flags):
        chosen = []
    elif found := sorted(Path("/usr/lib").glob("*/amdgcn/bitcode")):
        chosen = [f"--rocm-device-lib-path={found[0]}"]
    else:
        chosen = ["-nogpulib"]
    has_headers = flag_value(flags, "--rocm-path", "--hip-path") or any(
        Path(directory).exists() for directory in HIP_HEADERS
    )
    return chosen + ["-nogpuinc"] * (language == "hip" and not has_headers)


def translate(args: argparse.Namespace, language: str, target: list[str]) -> str:
    flags, cpu = args.clang_flags, flag_value(target, "-mcpu")
    if not cpu:
        raise Failure("name the processor, with --target or --mcpu")
    if language == "hip":
        device = ["--offload-device-only"]
        device += (
            [] if flag_value(flags, "--offload-arch") else [f"--offload-arch={cpu}"]
        )
    else:
        device = ["-target", args.mtriple or "amdgcn-amd-amdhsa", f"-mcpu={cpu}"]
    if "+wavefrontsize64" in (flag_value(target, "-mattr") or ""):
        device.append("-mwavefrontsize64")
    say(f"Translating {args.file}")
    done = execute(
        find(args.clang or "clang-19"),
        *("-x", language, *device, "-O2", *library_flags(flags, language), *flags),
        *("-gline-tables-only", "-fno-discard-value-names", "-S", "-emit-llvm"),
        *("-Xclang", "-disable-llvm-passes", args.file.absolute(), "-o", "-"),
    )
    if "__CLANG_OFFLOAD_BUNDLE__" in done.stdout:
        raise Failure("give clang one --offload-arch")
    return checked(done, f"clang cannot compile {args.file}")


def target_of(args: argparse.Namespace) -> list[str]:
    target = list(TARGETS[args.target]) if args.target else []
    stated = flag_value(args.clang_flags, "-mcpu", "--offload-arch")
    cpu = args.mcpu or flag_value([*target, *args.llc_arg], "-mcpu")
    if stated and cpu and stated.partition(":")[0] != cpu:
        raise Failure(f"clang's flags are for {stated}, and the others for {cpu}")
    cpu = cpu or (stated and stated.partition(":")[0])
    features = [flag_value(flags, "-mattr") for flags in (target, args.llc_arg)]
    joined = ",".join(filter(None, [*features, args.mattr]))
    return [f"-mcpu={cpu}"] * bool(cpu) + [f"-mattr={joined}"] * bool(joined)


def choose_functions(program: str, wanted: str | None) -> list[ir.Function]:
    entries = ir.entry_points(program)
    if not wanted:
        if not entries:
            raise Failure("the file defines no function to run")
        return [f for f in entries if f.is_kernel and "!dbg" in f.header] or entries
    if exact := ir.function(program, wanted):
        return [exact]
    if mangled := [f for f in entries if f"{len(wanted)}{wanted}" in f.name]:
        return mangled
    names = ", ".join(f.name for f in entries)
    raise Failure(f"the file does not define '{wanted}': it has {names}")


def read_launches(
    args: argparse.Namespace, program: str, is_ir: bool
) -> dict[str, Launch]:
    chosen = choose_functions(program, args.function)
    if args.launch_file:
        if len(chosen) > 1:
            names = ", ".join(f.name for f in chosen)
            raise Failure(
                f"a launch is for one function: give --function one of {names}"
            )
        stated = {chosen[0].name: launch.read_file(Path(args.launch_file))}
    else:
        text = args.file.read_text(errors="replace") if is_ir else ""
        entries = [f.name for f in ir.entry_points(program)]
        stated = launch.read_comments(text, entries, args.file.parent)
    return {f.name: launch.with_names_of(stated.get(f.name, ()), f) for f in chosen}


def subject_of(
    args: argparse.Namespace, tools: Tools, triple: str, target: list[str], is_ir: bool
) -> Subject:
    llc = find(args.llc) if args.llc else tools.llc
    flags = args.clang_flags
    shared = [after for flag, after in zip(flags, flags[1:]) if flag == "-mllvm"]
    llc_flags = [f for f in args.llc_arg if not re.match(r"-m(cpu|attr|triple)=", f)]
    level = level_of(flags)
    if not is_ir and not any(re.fullmatch(r"-O=?\d", flag) for flag in llc_flags):
        llc_flags.insert(0, level if level[-1].isdigit() else "-O2")
    has_pipeline = any(re.match(r"--?(O\w$|passes=)", flag) for flag in args.opt_arg)
    opt = None
    if args.opt or args.opt_arg or not is_ir:
        opt = find(args.opt) if args.opt else opt_beside(llc) or tools.opt
    return Subject(
        tools.wavesim,
        llc,
        triple,
        tuple(target),
        (*llc_flags, *shared),
        opt,
        (*[level] * (not has_pipeline), *args.opt_arg, *shared),
        (f"-seed={args.seed}", *args.wavesim_arg),
    )


def load(args: argparse.Namespace, tools: Tools) -> Source:
    if not args.file.is_file():
        raise Failure(f"{args.file} is not a file")
    language, target = language_of(args.file, args.clang_flags), target_of(args)
    if language:
        # A launch gives memory only to globals with names. It makes up values to suit
        # their uses, which stack slots would hide.
        passes = "name-anon-globals" + ",function(mem2reg)" * (not args.launch_file)
        program = translate(args, language, target)
        done = run_on(program, tools.opt, "-S", f"-passes={passes}")
        program = checked(done, "opt cannot read what clang has made")
    elif args.clang_flags:
        raise Failure(f"{args.file} is taken for IR: for clang, add -x cl or -x hip")
    else:
        done = execute(tools.opt, "-S", args.file.absolute(), "-o", "-")
        program = checked(done, f"{args.file} is not valid IR, nor named .cl or .hip")

    stated = args.mtriple or flag_value(args.llc_arg, "-mtriple") or ir.triple(program)
    triple = stated or "amdgcn--"
    if not triple.startswith("amdgcn"):
        raise Failure(f"{args.file} is for {triple}, and not for amdgcn")
    if not flag_value(target, "-mcpu") and args.target != "generic":
        if not (cpu := ir.processor(program)):
            raise Failure("name the processor, with --target or --mcpu")
        target.insert(0, f"-mcpu={cpu}")
    return Source(
        args.file,
        not language,
        program,
        subject_of(args, tools, triple, target, not language),
        read_launches(args, program, not language),
        not args.launch_file,
    )
