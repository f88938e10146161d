"""Find FileCheck lines that can never fail.

FileCheck ignores whatever it does not recognize, so a mistyped directive, or
one whose prefix no RUN line enables, passes in silence.
"""

import re
from collections.abc import Iterator

SUFFIX = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?"
# What else may start a comment: lit's and llvm-wavesim's keywords, and notes.
KEYWORDS = """RUN REQUIRES UNSUPPORTED XFAIL DEFINE REDEFINE END COM LANE UNIFORM
    BUFFER LAUNCH NOTE TODO FIXME""".split()
COMMENT = re.compile(r"(?:;+|#+|//)\s*(.*)")


def enabled_prefixes(text: str) -> set[str]:
    commands = "\n".join(re.findall(r"\b(?:RUN|DEFINE|REDEFINE):(.*)", text))
    prefixes = set()
    for options in re.findall(
        r"\bFileCheck\b([^|\n]*)", re.sub(r"\\\s*\n", "", commands)
    ):
        if re.search(r"\s%S/\S+\s*$", options):
            continue  # The checks are in another file.
        named = re.findall(r"-check-prefix(?:es)?[= ]+['\"]?([\w,-]+)", options)
        prefixes.update(",".join(named or ["CHECK"]).split(","))
    return prefixes


def problems(text: str) -> Iterator[tuple[int, str]]:
    """Line numbers and complaints, for the text of one test."""
    prefixes = enabled_prefixes(text)
    known = "|".join(
        map(re.escape, sorted({"CHECK", *prefixes}, key=len, reverse=True))
    )
    used = set()
    for number, line in enumerate(text.splitlines(), 1):
        # A file that no tool reads needs no comment markers.
        if not (
            comment := re.match(rf"((?:{known})\b.*)", line) or COMMENT.search(line)
        ):
            continue
        words = comment[1]
        if directive := re.match(rf"([A-Z][A-Z0-9_-]+?|{known}){SUFFIX}:(.*)", words):
            prefix = directive[1]
            used.add(prefix)
            if prefix not in prefixes and prefix not in KEYWORDS:
                yield number, f"no RUN line enables the prefix {prefix}"
            # The uniformity printer always puts a colon or a heading word there.
            if "-NOT:" in words and re.search(r"DIVERGENT\s+%", directive[2]):
                yield number, "the colon after DIVERGENT is missing"
        elif re.match(rf"(?:{known})\b|(?i:{known})[-_=]?\w*\s*:", words):
            yield number, "not a directive: mistyped, or the colon is missing"
    for prefix in sorted(prefixes - used):
        yield 1, f"the prefix {prefix} is enabled but has no checks"
