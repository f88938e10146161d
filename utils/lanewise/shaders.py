"""Real shaders as Mesa's RADV compiles them: its LLVM IR, and the code of ACO.

RADV needs no GPU for that. The set is the same on every chip: the sources whose IR for
gfx1030 is new, and branches or kills.
"""

import functools
import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lanewise import debian13, packages, shader_glsl, shader_sources
from lanewise.common import CACHE, Arg, Failure, capture, exclusive, parallel
from lanewise.corpus import Choice, store
from lanewise.shader_sources import Source

TOOLS = [
    "glslang-tools=12.0.0-2",
    "mesa-vulkan-drivers=22.3.6-1+deb12u2",
    "spirv-cross=2021.01.15+1.3.239.0-1",
]
# The loader, and what the unpacked driver links.
LIBRARIES = """libvulkan-dev libdrm-amdgpu1 libelf1 libexpat1 libllvm15
    libwayland-client0 libx11-xcb1 libxcb-dri3-0 libxcb-present0 libxcb-randr0
    libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxshmfence1""".split()
DIRECTORY = CACHE / "corpus/shaders"
SPIRV = DIRECTORY / "spirv"
NAMES = DIRECTORY / "names.txt"
# The VkDescriptorType of each kind of resource that spirv-cross reports.
DESCRIPTORS = {
    "separate_samplers": 0,
    "textures": 1,
    "separate_images": 2,
    "images": 3,
    "ubos": 6,
    "ssbos": 7,
    "subpass_inputs": 10,
}
UNSIZED_ARRAY = 64
CONTROL_FLOW = re.compile(r"br i1|switch i|amdgcn\.(kill|wqm\.demote)")


@dataclass(frozen=True)
class Chip:
    """How RADV is set up, and the campaign's target that has the same waves."""

    target: str
    family: str
    perftest: str = ""
    debug: str = ""
    newer: bool = False  # The Mesa 25.0 of Debian 13, and not 22.3.


CHIPS = {
    "gfx900": Chip("gfx900", "vega10"),
    "gfx1030": Chip("gfx1030-w64", "navi21"),
    "gfx1100": Chip("gfx1100", "gfx1100", perftest="pswave32,cswave32"),
    "gfx1030-demote": Chip("gfx1030-w64", "navi21", debug="discardtodemote"),
}
NEWER_CHIPS = {
    "gfx900-mesa25": replace(CHIPS["gfx900"], newer=True),
    "gfx1030-mesa25": replace(CHIPS["gfx1030"], newer=True),
    "gfx1100-mesa25": replace(CHIPS["gfx1100"], newer=True, family="navi31"),
}


class Driver:
    """The tools that take a shader from GLSL through RADV."""

    def __init__(self, scratch: Path, newer: bool = False) -> None:
        packages.install(packages.BUILD + LIBRARIES)
        root = packages.unpack(TOOLS + shader_sources.PACKAGES)
        self.glslang = root / "glslang-tools/usr/bin/glslangValidator"
        self.reflector = root / "spirv-cross/usr/bin/spirv-cross"
        [library] = root.glob("mesa-vulkan-drivers/usr/lib/*/libvulkan_radeon.so")
        self.launcher: list[Arg] = []
        if newer:
            library, self.launcher = debian13.radv(), debian13.launcher()
        self.manifest = scratch / "radv.json"
        entry = {"api_version": "1.3.230", "library_path": str(library)}
        self.manifest.write_text(
            json.dumps({"file_format_version": "1.0.0", "ICD": entry})
        )
        self.dumper = scratch / "radv-dump"
        source = Path(__file__).with_name("radv-dump.c")
        capture("clang-19", source, "-lvulkan", "-o", self.dumper)

    def translate(self, glsl: str, stage: str, *flags: Arg) -> str:
        command: list[Arg] = [self.glslang, "--stdin", "-S", stage, *flags]
        return capture(*command, stdin=glsl.encode()).decode()

    def write_spirv(self, glsl: str, stage: str, path: Path) -> None:
        flags = "-V -R --amb --aml --target-env vulkan1.1".split()
        self.translate(glsl, stage, *flags, "-o", path)

    def prepare(self, source: Source) -> bool:
        """Write the SPIR-V, and NAME.job with the arguments for radv-dump."""
        stem = SPIRV / source.name
        glsl = shader_glsl.with_version(source.glsl, source.stage)
        try:
            glsl = shader_glsl.modernize(self.translate(glsl, source.stage, "-E"))
            self.write_spirv(glsl, source.stage, Path(f"{stem}.spv"))
        except Failure:
            return False  # It uses something of OpenGL that Vulkan lacks.
        found = json.loads(capture(self.reflector, f"{stem}.spv", "--reflect"))

        vertex = "-"
        if source.stage == "frag":
            vertex = f"{source.name}.vert.spv"
            blocks = found.get("types", {})
            inputs = [
                shader_glsl.Input(
                    item.get("location", 0) + offset,
                    member["type"],
                    member.get("array", [0])[0],
                )
                for item in found.get("inputs", [])
                for offset, member in enumerate(
                    blocks.get(item["type"], {"members": [item]})["members"]
                )
            ]
            feeder = shader_glsl.vertex_shader(inputs)
            self.write_spirv(feeder, "vert", SPIRV / vertex)
        bindings = {
            f"{item['set']}:{item['binding']}": (kind, item.get("array", [1])[0])
            for key, kind in DESCRIPTORS.items()
            for item in found.get(key, [])
        }
        words = [f"{source.name}.spv", vertex]
        words += [
            f"{at}:{kind}:{n or UNSIZED_ARRAY}" for at, (kind, n) in bindings.items()
        ]
        Path(f"{stem}.job").write_text("\n".join(words))
        return True

    def form(
        self, form: str, name: str, chip: Chip, llvm: bool, wrapper: Sequence[Arg] = ()
    ) -> str:
        """A shader in one of RADV's forms, as LLVM or else ACO compiles it."""
        return capture(
            *(*wrapper, *self.launcher, self.dumper, form),
            *(SPIRV / f"{name}.job").read_text().splitlines(),
            cwd=SPIRV,
            env={
                "VK_ICD_FILENAMES": str(self.manifest),
                "VK_LOADER_LAYERS_DISABLE": "~all~",
                "RADV_FORCE_FAMILY": chip.family,
                "RADV_PERFTEST": chip.perftest,
                "RADV_DEBUG": f"nocache,{chip.debug},{'llvm' if llvm else ''}",
            },
        ).decode()

    def dump(self, name: str, chip: Chip, llvm: bool) -> str:
        """RADV's LLVM IR for a shader, or else ACO's code."""
        text = self.form("LLVM IR" if llvm else "Assembly", name, chip, llvm)
        if chip.newer:
            return text
        # This Mesa is written for LLVM 15, whose sqrt is the one instruction that ACO
        # uses too.
        return re.sub(r"call ([\w ]*float @llvm\.sqrt\.)", r"call afn \1", text)


def select(driver: Driver) -> list[str]:
    """Write the SPIR-V of every source, and return the names that are in the set."""
    sources = shader_sources.find()
    SPIRV.mkdir(parents=True, exist_ok=True)

    def first_look(source: Source) -> str:
        if not driver.prepare(source):
            return ""
        return driver.dump(source.name, CHIPS["gfx1030"], llvm=True)

    names: dict[str, str] = {}
    for source, ir in zip(sources, parallel("Choosing shaders", first_look, sources)):
        if CONTROL_FLOW.search(ir):
            names.setdefault(ir, source.name)
    return sorted(names.values())


def shaders(chip: str, only: Choice = list) -> list[Path]:
    """The IR of each shader for one of CHIPS or NEWER_CHIPS."""
    setup = (CHIPS | NEWER_CHIPS)[chip]
    with exclusive("shaders"), tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        get_driver = functools.cache(
            lambda newer: Driver(Path(tempfile.mkdtemp(dir=scratch)), newer)
        )
        if not NAMES.exists():
            store(NAMES, "\n".join(select(get_driver(False))))
        names = only(NAMES.read_text().splitlines())
        paths = [DIRECTORY / chip / f"{name}.ll" for name in names]
        if missing := [path for path in paths if not path.exists()]:
            driver = get_driver(setup.newer)

            def make(path: Path) -> None:
                aco = driver.dump(path.stem, setup, llvm=False)
                store(path.with_suffix(".aco.s"), aco)
                store(path, driver.dump(path.stem, setup, llvm=True))

            parallel(f"Compiling shaders with RADV for {chip}", make, missing)
    return paths


def aco_code(shader: Path) -> str:
    """What ACO makes of the shader whose IR is in the file `shader`."""
    return shader.with_suffix(".aco.s").read_text()
