"""Finds the GLSL of real fragment and compute shaders in Debian's packages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lanewise import packages
from lanewise.piglit import PACKAGE as PIGLIT

PACKAGES = [
    "colobot-common=0.2.0-2",
    "kodi-screensaver-shadertoy=20.1.0+ds1-2",
    "kodi-visualization-shadertoy-data=20.3.0+ds1-1",
    "minetest-data=5.6.1+dfsg+~1.9.0mt8+dfsg-2",
    PIGLIT,
]

# What each program puts around its shaders when it runs.
MINETEST_HEAD = """#version 150
#define VARYING_ varying
#define FOG_START 0.4
#define ENABLE_TONE_MAPPING 1
#define SOFTSHADOWRADIUS 5.0
"""
KODI_HEAD = """#version 150
uniform vec3 iResolution, iChannelResolution[4];
uniform vec4 iMouse, iDate;
uniform float iTime, iChannelTime[4];
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
#define iGlobalTime iTime
"""
KODI_TAIL = """
void main() { vec4 c = vec4(0); mainImage(c, gl_FragCoord.xy); gl_FragColor = c; }
"""
PIGLIT_SECTION = re.compile(r"^\[(frag|comp)\w+ shader\]\n(.*?)(?=^\[|\Z)", re.M | re.S)


@dataclass(frozen=True)
class Source:
    name: str
    stage: str  # "frag" or "comp"
    glsl: str


def files(directory: Path, pattern: str) -> Iterator[tuple[Path, str]]:
    for path in sorted(directory.rglob(pattern)):
        yield path, path.read_text(errors="replace")


def minetest(root: Path) -> Iterator[Source]:
    """Its two main shaders are made with each of the game's settings for shadows."""
    settings = {"plain": "USE_DISCARD", "ref": "USE_DISCARD_REF"}
    filters = {"": "", "p": "POISSON_FILTER", "pc": "POISSON_FILTER COLORED_SHADOWS"}
    for level in range(3):
        for tag, words in filters.items():
            settings[
                f"shadow{level}{tag}"
            ] = f"USE_DISCARD ENABLE_DYNAMIC_SHADOWS SHADOW_FILTER={level} {words}"
    for path, text in files(root / "minetest-data", "*fragment.glsl"):
        group = path.parent.name.split("_")[0]
        single = {path.name.removesuffix("_fragment.glsl"): "COLORED_SHADOWS"}
        for tag, words in (
            settings if group in ("nodes", "object") else single
        ).items():
            defines = "".join(f"#define {w.replace('=', ' ')}\n" for w in words.split())
            glsl = MINETEST_HEAD + defines + text
            yield Source(f"minetest-{group}-{tag}", "frag", glsl)


def kodi(root: Path) -> Iterator[Source]:
    """Those that branch, and whose licence allows any use."""
    for package in "kodi-screensaver-shadertoy", "kodi-visualization-shadertoy-data":
        for path, text in files(root / package, "*.frag.glsl"):
            if (
                "mainImage" in text
                and re.search(r"\b(if|while|break)\b", text)
                and not re.search("NonCommercial|BY-NC", text, re.I)
            ):
                name = path.name.removesuffix(".frag.glsl")
                yield Source(f"kodi-{name}", "frag", KODI_HEAD + text + KODI_TAIL)


def colobot(root: Path) -> Iterator[Source]:
    for path, text in files(root / "colobot-common", "gl33/fs_*.glsl"):
        yield Source(f"colobot-{path.stem}", "frag", text)


def piglit(root: Path) -> Iterator[Source]:
    """Fragment shaders that discard, and compute shaders that loop."""
    wanted = {"frag": r"\b(discard|demote)\b", "comp": r"\b(for|while)\b"}
    [tests] = root.glob("piglit/usr/lib/*/piglit/tests")
    for directory in "shaders", "spec":
        for path, text in files(tests / directory, "*.shader_test"):
            sections = PIGLIT_SECTION.findall(text)
            for stage, glsl in sections if len(sections) == 1 else []:
                if re.search(wanted[stage], glsl):
                    yield Source(f"piglit-{stage}-{path.stem}", stage, glsl)


def find() -> list[Source]:
    """Of two sources with one name, the later counts."""
    root = packages.unpack(PACKAGES)
    groups = minetest, kodi, colobot, piglit
    return list({s.name: s for group in groups for s in group(root)}.values())
