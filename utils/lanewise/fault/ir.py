"""Reads and edits IR as text. The text is what opt prints, unless a function says so.

An edit here only proposes a program. Whoever uses it judges the result again.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

NAME = r'(?:[-\w$.]+|"[^"]*")'
DEFINITION = re.compile(rf"^define [^@\n]*@({NAME})\((.*)\n(?s:.*?)^\}}\n", re.M)
METADATA = r"![-\w.]+ !\d+"


@dataclass(frozen=True)
class Function:
    spelling: str  # Its name, in quotes if it needs them.
    text: str

    @property
    def name(self) -> str:
        return self.spelling.strip('"')

    @property
    def header(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def is_local(self) -> bool:
        return bool(re.match(r"define (internal|private|available_ext)", self.text))

    @property
    def is_kernel(self) -> bool:
        return "_kernel " in self.header.partition("@")[0]

    @property
    def arguments(self) -> list[str]:
        return re.findall(rf" %({NAME})(?=[,)])", self.header)


def functions(text: str) -> list[Function]:
    return [Function(found[1], found[0]) for found in DEFINITION.finditer(text)]


def function(text: str, name: str) -> Function | None:
    return next((f for f in functions(text) if f.name == name), None)


def is_used(f: Function, text: str) -> bool:
    use = re.compile(rf"@{re.escape(f.spelling)}(?![-\w$.])")
    return len(use.findall(text)) > len(use.findall(f.text))


def entry_points(text: str) -> list[Function]:
    """The functions that are not just helpers of others."""
    code = "".join(f.text for f in functions(text))
    return [
        f
        for f in functions(text)
        if not f.is_local and (f.is_kernel or not is_used(f, code))
    ]


def isolate(text: str, name: str) -> str:
    """Drop the functions that `name` does not need."""
    while unused := [
        f for f in functions(text) if f.name != name and not is_used(f, text)
    ]:
        for f in unused:
            text = text.replace(f.text, "")
    return text


def triple(text: str) -> str | None:
    found = re.search(r'^target triple = "(.+)"', text, re.M)
    return found[1] if found else None


def processor(text: str) -> str | None:
    found = re.search(r'"target-cpu"="([^"]+)"', text)
    return found[1] if found else None


def count_instructions(text: str) -> int:
    return len(re.findall(r"^  [%a-z]", text, re.M))


def count_undefs(text: str) -> int:
    # Only instructions count: LDS cannot have any other initializer.
    code = "\n".join(re.findall(r"^ [^;\n]*", text, re.M))
    return len(re.findall(r"\b(?:undef|poison)\b", code))


def without_type_aliasing(text: str) -> str:
    return re.sub(r", !tbaa(\.struct)? !\d+", "", text)


def without_metadata(text: str) -> str:
    text = re.sub(r"^(!|    #dbg_).*\n", "", text, flags=re.M)
    return re.sub(rf",? {METADATA}", "", text)


def without_noise(text: str) -> str:
    """Drop what no compiler reads: comments, and what is known of each intrinsic."""
    text = re.sub(r"^\s*(;|source_filename|uselistorder).*\n", "", text, flags=re.M)
    text = re.sub(r"^(target datalayout|declare .*@llvm\.).*\n", "", text, flags=re.M)
    text = re.sub(r" +; (preds =|No predecessors).*", "", text)
    for line in re.finditer(r"^(?:attributes (#\d+)|(%\S+) = type) .*\n", text, re.M):
        if len(re.findall(rf"{re.escape(line[1] or line[2])}(?![\w.])", text)) == 1:
            text = text.replace(line[0], "")
    text = re.sub(r"\n+", "\n", text).replace("\ndefine ", "\n\ndefine ")
    return text.strip() + "\n"


def attributes(text: str) -> list[str]:
    """Those in the attribute groups, each once."""
    groups = re.findall(r"^attributes #\d+ = \{(.*)\}", text, re.M)
    word = r'"[^"]*"(?:="[^"]*")?|\w+(?:\([^)]*\)|=\d+)?'
    return list(dict.fromkeys(re.findall(word, " ".join(groups))))


def without_attributes(text: str, unwanted: list[str]) -> str:
    for group in re.finditer(r"^attributes (#\d+) = .*\n", text, re.M):
        kept = " ".join(word for word in attributes(group[0]) if word not in unwanted)
        if kept:
            text = text.replace(group[0], f"attributes {group[1]} = {{ {kept} }}\n")
        else:
            text = re.sub(rf" {group[1]}\b", "", text.replace(group[0], ""))
    return text


def source_files(text: str) -> list[Path]:
    """The files that the debug information names."""
    found = re.findall(r'!DIFile\(filename: "([^"]*)", directory: "([^"]*)"', text)
    paths = (
        str(Path(directory, name)).replace("%", "%25") for name, directory in found
    )
    return [
        Path(unquote(path.replace("\\\\", "%5C").replace("\\", "%"))) for path in paths
    ]
