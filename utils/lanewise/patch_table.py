"""Derive docs/patches.md from the messages of the saved series."""

import re

from lanewise import messages, patches
from lanewise.patches import Saved
from lanewise.topics import Topic

PAGE = "docs/patches.md"
INTRODUCTION = """\
# The patches

`utils/series save` writes this page from the [trailers](series.md#trailers) of the
patches. To change a row, change the message.

Wrong results and hangs are simulated ones: nothing has run on a GPU. "LLVM 22" says how
Debian's build of it does on the patch's test, or on the input that the test came from.
It can pass and still have the fault on another input. The cell is empty for a patch
that fixes no wrong result.
"""


def escape(text: str) -> str:
    """Plain text for a table cell, in which only `code` is markup."""
    parts = text.replace("|", r"\|").split("`")
    parts[::2] = [re.sub(r"([*<\[\]])", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def summary(message: str) -> str:
    """The fault and the gain. Failing those, the first sentence of the body."""
    stated = messages.trailers(message, "Fault")
    stated += [f"Gain: {gain}" for gain in messages.trailers(message, "Gain")]
    body = " ".join(message.partition("\n\n")[2].split())
    sentence = re.match(r".*?(?=\.( |$))", body)
    return ". ".join(stated) or (sentence[0] if sentence else "")


def link(name: str, message: str) -> str:
    title = messages.TAGS.sub("", messages.subject(message))
    return f"[{escape(title)}](../patches/{name})"


def thread_links(message: str) -> str:
    # GitHub forwards from issues/N to a pull request of that number.
    return ", ".join(
        f"[{'' if repository == messages.UPSTREAM else repository}#{number}]"
        f"(https://github.com/{repository}/issues/{number})"
        for repository, number in messages.threads(message)
    )


def verdict(message: str) -> str:
    return " ".join(messages.trailers(message, "LLVM-22"))


def still_failing(series: list[Topic], texts: dict[str, str]) -> list[str]:
    rows = [
        f"| {topic.name} | {link(name, texts[name])} |"
        for topic in series
        for name in topic.patches
        if verdict(texts[name]).startswith("fails")
    ]
    heading = ["## Faults that LLVM 22 still has", ""]
    count = [f"Upstream needs these first. There are {len(rows)}.", ""]
    return [*heading, *count, "| Topic | Patch |", "|---|---|", *rows] if rows else []


def section(topic: Topic, texts: dict[str, str]) -> list[str]:
    lines = [f"## {topic.name or 'Without a topic'}", ""]
    if topic.letter is not None:
        title = escape(messages.TAGS.sub("", topic.title))
        lines += [f"Cover letter: [{title}](../{topic.letter_path})", ""]
    lines += ["| Patch | Fault or gain | LLVM 22 | Upstream |", "|---|---|---|---|"]
    for name in topic.patches:
        text = texts[name]
        cells = [link(name, text), escape(summary(text)), escape(verdict(text))]
        lines.append(f"| {' | '.join(cells)} | {thread_links(text)} |")
    return lines


def page(saved: Saved, series: list[Topic]) -> bytes:
    texts = {
        name: patches.read_patch(saved, name).message.decode(errors="replace")
        for name in patches.order(saved)
    }
    parts = [section(topic, texts) for topic in series]
    if failing := still_failing(series, texts):
        pointer = "The page ends with the [faults that LLVM 22 still has]"
        parts = [[f"{pointer}(#faults-that-llvm-22-still-has)."], *parts, failing]
    return "\n".join([INTRODUCTION, *("\n".join(p) + "\n" for p in parts)]).encode()
