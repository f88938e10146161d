"""What the tools read from a commit message: its subject, trailers and threads."""

import re

from lanewise.common import Failure

TAGS = re.compile(r"^(\[[^\]]*\] *)+")
TOPIC = re.compile(r"(?!series(/|$))[a-z0-9][a-z0-9-]*(/[a-z0-9][a-z0-9-]*)*")
THREAD = re.compile(
    r"https://github\.com/([\w.-]+/[\w.-]+)/(?:pull|issues)/(\d+)"
    r"|([\w.-]+/[\w.-]+)#(\d+)"
    r"|(?<!\w)#(\d{5,})"
)
UPSTREAM = "llvm/llvm-project"
NAME_LENGTH = 72
# A file name does not end in one of these.
SMALL_WORDS = """a an and as at by for from if in into is its of on or than that the
    to when where which whose with""".split()


def subject(message: str) -> str:
    return " ".join(message.partition("\n\n")[0].split())


def trailers(message: str, key: str) -> list[str]:
    """The values of `key`. An indented line continues the one above it."""
    found = re.findall(rf"\n{re.escape(key)}:(.*(?:\n[ \t]+\S.*)*)", message)
    return [" ".join(value.split()) for value in found]


def topic(message: str) -> str:
    """The folder of a patch under patches/, which is "" if it names none."""
    names = set(trailers(message, "Topic"))
    if len(names) > 1:
        raise Failure(f'the message "{subject(message)}" names more than one topic')
    if names and not TOPIC.fullmatch(min(names)):
        raise Failure(
            f'the message "{subject(message)}" has the topic "{min(names)}". A topic '
            'is a folder such as amdgpu/kills: lower-case letters, digits and "-", '
            'and not "series"'
        )
    return "".join(names)


def file_stem(message: str) -> str:
    text = TAGS.sub("", subject(message)).lower().replace("'", "")
    words = re.findall("[a-z0-9]+", text)
    while words and (len("-".join(words)) > NAME_LENGTH or words[-1] in SMALL_WORDS):
        words.pop()
    return "-".join(words) or "patch"


def threads(message: str) -> list[tuple[str, str]]:
    """The repository and number of each GitHub thread that is cited."""
    found = [
        (linked or named or UPSTREAM, in_link or in_name or bare)
        for linked, in_link, named, in_name, bare in THREAD.findall(message)
    ]
    return list(dict.fromkeys(found))
