"""Our libLLVM keeps the ABI of Debian's, whose clients and other targets rely on it.

Debian's library has no debug information. So libabigail compares the types in the
public headers that the series changes, compiled both ways, and the two libraries are
compared by their symbols.
"""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lanewise import packages
from lanewise.build import LIBRARY, build
from lanewise.common import BASE_TAG, TREE, Failure, capture, git_paths, say
from lanewise.lit_suite import PREBUILT

STOCK = PREBUILT.parent
NAME = "lib/libLLVM.so.19.1"
CLIENTS = ["clang", "lld", "mlir-opt", "mlir-translate", "llc", "opt"]
DESCRIBE_ALL_TYPES = """clang++-19 -std=c++17 -DNDEBUG -shared -fPIC -gdwarf-4
    -fno-access-control -fstandalone-debug -fno-eliminate-unused-debug-types""".split()
# Each strong symbol that we lack, as a pattern, and why no client can miss it.
EXPLAINED = {
    r"^(LLVM_19\.1|__bss_start|_edata|_end)@": "only GNU's linkers define it",
    r"^_ZNK?4llvm29GenericUniformityAnalysisImpl": "private to GenericUniformityInfo",
}


def classes(probe: Path, headers: Sequence[str]) -> list[str]:
    """The classes that `headers` define, nested ones too, but for templates."""
    found = []
    scopes: dict[int, str] = {}  # By depth. Empty if its members have no plain name.
    for entry in capture("llvm-dwarfdump-19", probe).decode().split("\n\n"):
        if not (head := re.match(r"0x\w+: ( +)DW_TAG_(\w+)", entry)):
            continue
        depth, kind = len(head[1]) // 2, head[2].removesuffix("_type")
        name = re.search(r'DW_AT_name\t\("(\w+)"\)', entry)
        outer = scopes[depth - 1] if depth > 1 else "::"
        scopes[depth] = ""
        if name and outer and kind in ("namespace", "class", "structure", "union"):
            scopes[depth] = f"{outer}{name[1]}::"
            if kind != "namespace" and any(f'/{h}")' in entry for h in headers):
                found.append(outer + name[1])
    return found


def compare_types(
    headers: Sequence[str], stock: Sequence[Path], ours: Sequence[Path]
) -> None:
    """No type changes or goes between two lists of include directories."""
    with tempfile.TemporaryDirectory() as directory:

        def probe(name: str, paths: Sequence[Path], types: Sequence[str]) -> Path:
            lines = [f"#include <{header}>" for header in headers]
            # abidiff passes over a class that nothing refers to.
            lines += [f"using Probe{n} = {text};" for n, text in enumerate(types)]
            source, output = Path(directory, "probe.cpp"), Path(directory, name)
            source.write_text("\n".join([*lines, "void probe() {}"]))
            flags = [f"-I{path}" for path in paths]
            capture(*DESCRIBE_ALL_TYPES, *flags, source, "-o", output)
            return output

        types = classes(probe("plain", stock, []), headers)
        say(f"Comparing {len(types)} classes, and the types that they use")
        probes = probe("stock", stock, types), probe("ours", ours, types)
        done = subprocess.run(
            ["abidiff", "--non-reachable-types", *map(str, probes)],
            capture_output=True,
            text=True,
        )
    only_added = re.search(r"types summary: 0 removed, 0 changed\b", done.stdout)
    if done.returncode and not only_added:
        raise Failure(f"the ABI has changed\n{done.stdout[:8000]}{done.stderr}")


def symbols(library: Path) -> dict[str, str]:
    """The kind of each exported symbol, by its name and version."""
    table = capture("llvm-nm-19", "-D", "--defined-only", "-P", library).decode()
    return {line.split()[0]: line.split()[1] for line in table.splitlines()}


def compare_symbols(stock: Path, ours: Path) -> None:
    """A weak symbol may go: it is a copy of inline code, which a client has too."""
    theirs, kept = symbols(stock), symbols(ours)
    gone = [name for name in theirs if name not in kept]
    strong = [name for name in gone if theirs[name] not in "VW"]
    if lost := [n for n in strong if not any(re.search(p, n) for p in EXPLAINED)]:
        raise Failure("these symbols are missing:\n" + "\n".join(lost))
    say(
        f"Of Debian's {len(theirs)} symbols, {len(gone) - len(strong)} weak and "
        f"{len(strong)} explained ones are gone"
    )


def link_clients(tools: Path) -> None:
    """Each of Debian's tools loads our library, and finds all of its symbols."""
    ours = (tools.parent / NAME).resolve()
    for client in CLIENTS:
        report = capture(
            tools / "lanewise-exec", "ldd", "-r", PREBUILT / client
        ).decode()
        if f"=> {ours} " not in report or re.search("undefined|not found", report):
            raise Failure(f"{client} does not link against {ours}\n{report}")


def compare(tools: Path) -> None:
    include = TREE / "llvm/include"
    changed = ("diff", "-z", "--name-only", "--relative", "--diff-filter=M", BASE_TAG)
    headers = [str(path) for path in git_paths(include, *changed, "--", "*.h")]
    say(f"The series changes {', '.join(headers)}")
    generated = tools.parent / "llvm/include"
    compare_types(headers, [STOCK / "include"], [include, generated])
    compare_symbols(STOCK / NAME, tools.parent / NAME)
    link_clients(tools)


def check() -> None:
    packages.install(["abigail-tools", *packages.FRONT_ENDS])
    compare(build(LIBRARY, release=True))
