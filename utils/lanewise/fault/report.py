"""The words of `blame`. Each claim in them is one that a run has shown."""

import re
import textwrap
from pathlib import Path

from lanewise.campaign_trial import Result
from lanewise.fault import ir, lit_test
from lanewise.fault.search import Culprit
from lanewise.fault.source import Source
from lanewise.fault.subject import Fault
from lanewise.fault.triage import Run
from lanewise.processes import execute

MOST_LINES_OF_CHANGE = 60
MOST_LINES_OF_CRASH = 12
ALIASING = """\
The program is probably at fault: it seems to break the rules of strict aliasing.
Its code is wrong with every compiler that was tried, and right without type-based alias
analysis. Try -fno-strict-aliasing."""


def bullets(sentences: list[str]) -> list[str]:
    return [
        textwrap.fill(
            text,
            88,
            initial_indent="- ",
            subsequent_indent="  ",
            break_on_hyphens=False,
            break_long_words=False,
        )
        for text in sentences
    ]


def symptom(result: Result) -> str:
    """The simulator's report without the launch, or the start of a crash's."""
    lines = result.report.splitlines()
    if result.verdict == "crash":
        lines = [line for line in lines if re.search(r"Running pass|^- \w+:", line)]
        return "\n".join([f"crash: {result.cause}", *lines[:MOST_LINES_OF_CRASH]])
    return "\n".join(line for line in lines if not line.startswith((";", "verdict:")))


def places(source: Source, message: str) -> list[str]:
    """The lines of the user's file that a message of the reference is about."""
    found = re.search(
        r"\(lane \d+, at '(.*)' in @(.*?)\)(?: \[(.*?):(\d+)\S*\])?", message
    )
    if not found:
        return []
    if found[3]:
        files = [source.path, *ir.source_files(source.program)]
        path = next((path for path in files if path.name == found[3]), Path(found[3]))
        numbers = [int(found[4])]
    else:
        path = source.path
        numbers = lines_of(source, found[1], found[2]) if source.is_ir else []
    lines = path.read_text(errors="replace").split("\n") if path.is_file() else []
    return [f"  {path}:{n}: {''.join(lines[n - 1 : n]).strip()}" for n in numbers]


def lines_of(source: Source, instruction: str, function: str) -> list[int]:
    """Where the user has written an instruction, which may be without its alignment."""
    wanted = re.split(r", align |, !| #\d", instruction)[0].split()
    numbers, is_inside = [], False
    for number, line in enumerate(
        source.path.read_text(errors="replace").split("\n"), 1
    ):
        if defined := re.match(rf"\s*define [^@]*@({ir.NAME})", line):
            is_inside = defined[1].strip('"') == function
        if is_inside and re.split(r", align |, !| #\d|;", line)[0].split() == wanted:
            numbers.append(number)
    return numbers


def on_program(source: Source, run: Run) -> str:
    if not run.undefined:
        head = "The program is at fault: it does not compute the result that is stated."
        return f"{head}\n\n{symptom(run.result)}"
    what = "a data race" if "data race" in run.undefined else "undefined behavior"
    verb = "is" if run.subject.launch else "may be"
    lines = [f"The program {verb} at fault: @{run.subject.function} has {what}.", ""]
    lines += [*places(source, run.undefined), f"  {run.undefined}"]
    if not run.subject.launch:
        skipped = run.count("skipped")
        total = skipped + run.count("launches")
        lines += [
            "",
            f"That is on made-up inputs: {skipped} of {total} launches have no result.",
            "If the program never gets such inputs, state yours with --launch-file.",
        ]
    return "\n".join(lines)


def coverage(source: Source, runs: list[Run]) -> str:
    lines = []
    for run in runs:
        launches = "your launch" if run.subject.launch else "made-up launches"
        against = "opt's output" if run.against_optimized else "the program"
        lines += ["", f"On {launches}, against {against}:"]
        lines.append(symptom(run.result) or run.result.cause)
        lines += places(source, run.undefined)
    return "\n".join(lines)


def on_pass(culprit: Culprit | None) -> str:
    if not culprit:
        return (
            "No pass can be named. No other llc can take over on this program, and\n"
            "turning off the optional passes does not make it right."
        )
    degree = "certain" if culprit.is_certain else "only a suspect"
    lines = [f"Pass: {culprit.name} in {culprit.tool} ({culprit.title}): {degree}"]
    return "\n".join([*lines, *bullets(culprit.evidence + culprit.doubts)])


def excerpt(lines: list[str], *files: str) -> str:
    if (more := len(lines) - MOST_LINES_OF_CHANGE) > 0:
        rest = f"... and {more} more lines: compare {' and '.join(files)}"
        lines = [*lines[:-more], rest]
    return fenced("\n".join(lines), "diff")


def changes(culprit: Culprit) -> list[str]:
    if not culprit.after:
        return ["The pass has no output that can be shown."]
    parts = ["The pass changes no instruction, so look for what it leaves undone."]
    if culprit.change:
        parts = ["Its change:", excerpt(culprit.change, "before.txt", "after.txt")]
    if culprit.departure:
        parts.append("How that differs from the output that is right:")
        parts.append(excerpt(culprit.departure, "mended.txt", "after.txt"))
    return parts


def version(program: str) -> str:
    found = re.search(r".*LLVM version.*", execute(program, "--version").stdout)
    return found[0].strip() if found else "unknown version"


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def bug_report(fault: Fault, culprit: Culprit | None, reference: str | None) -> str:
    subject, verdict = fault.subject, fault.result.verdict
    what = {"crash": "Crash", "hang": "Hang", "rule": "Invalid code"}.get(
        verdict, "Wrong code"
    )
    cpu = "".join(f" for {flag[6:]}" for flag in subject.target if "-mcpu=" in flag)
    title = f"# [AMDGPU] {what}{cpu}"
    if culprit:
        title += f"{' from' if culprit.is_certain else ', perhaps from'} {culprit.name}"
    tools = [tool for tool in (subject.opt, subject.llc) if tool]
    used = " and ".join(f"{Path(tool).name} ({version(tool)})" for tool in tools)
    intro = f"Seen with {used}."
    if reference:
        intro += f" Another llc ({version(reference)}) is right."
    if verdict != "crash":
        intro += " The code was simulated with llvm-wavesim, and has not run on a GPU."
    command = lit_test.commands(subject, fault.program, "test.ll", own_names=True)
    session = "$ " + " |\n  ".join(command) + "\n" + symptom(fault.result)
    parts = [title, textwrap.fill(intro, 88), fenced(session, "console")]
    parts += ["## test.ll", fenced(lit_test.text_of(fault), "llvm")]
    parts += ["## The pass", on_pass(culprit)]
    if culprit:
        parts += changes(culprit)
    return "\n\n".join(parts) + "\n"
