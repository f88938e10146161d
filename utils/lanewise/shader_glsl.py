"""Rewrites OpenGL's shaders in the GLSL that Vulkan accepts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# What OpenGL had built in. @ stands for the new name.
BUILT_IN = {
    "gl_FragColor": "layout(location=0) out vec4 @;",
    "gl_FragData": "layout(location=0) out vec4 @[4];",
    "gl_Color": "in vec4 @;",
    "gl_TexCoord": "in vec4 @[8];",
    "gl_FogFragCoord": "in float @;",
    "gl_NormalMatrix": "uniform mat3 @;",
    "gl_ModelViewMatrixInverse": "uniform mat4 @;",
    "gl_ModelViewMatrix": "uniform mat4 @;",
    "gl_ProjectionMatrix": "uniform mat4 @;",
    "gl_TextureMatrix": "uniform mat4 @[8];",
    "gl_Fog": "struct Fog_ { vec4 color; float density, start, end, scale; };"
    "uniform Fog_ @;",
    "gl_FrontMaterial": "struct Mat_ { vec4 emission, ambient, diffuse, specular;"
    "float shininess; }; uniform Mat_ @;",
    "gl_LightModel": "struct Model_ { vec4 ambient; }; uniform Model_ @;",
}
# Names of variables that have since become reserved.
RESERVED = "sample|sampler|buffer|filter|input|active|textureSize"
RENAMES = {
    r"\bvarying\b": "in",
    rf"\b({RESERVED})(?=\s*[^\w\s({{])": r"\1_",
    r"\btexture(?=\s*[^\w\s(])": "texture_",
    r"\btexture(?:[123]D|Cube)(?:Rect)?(Proj|Lod|Grad|Offset)?(?=\s*\()": r"texture\1",
    r"\bshadow2D(?:Rect)?(Proj)?(?=\s*\()": r"SHADOW\1",
    r"\bsampler2DRect(Shadow)?\b": r"sampler2D\1",
}
MACROS = [
    "#define SHADOW(s, p) vec4(texture(s, p))",
    "#define SHADOWProj(s, p) vec4(textureProj(s, p))",
]
VERSION = "#version 460"


@dataclass(frozen=True)
class Input:
    """An input of a fragment shader."""

    location: int
    kind: str
    length: int  # 0 unless it is an array.


def with_version(glsl: str, stage: str) -> str:
    """The source, with the version to preprocess it under on its first line."""
    stated = re.search(r"#\s*version.*", glsl)
    version = VERSION if stage == "comp" else stated[0] if stated else "#version 120"
    return version + "\n" + re.sub(r"#\s*version.*", "", glsl)


def modernize(preprocessed: str) -> str:
    kept = r"#extension \w+(?:demote|ballot|vote|int64|atomic)\w*.*"
    head = [VERSION, *re.findall(kept, preprocessed)]
    glsl = re.sub(r"^\s*#.*", "", preprocessed, flags=re.M)
    for name, declaration in BUILT_IN.items():
        new_name = "old" + name.removeprefix("gl")
        glsl, uses = re.subn(rf"\b{name}\b", new_name, glsl)
        if uses:
            head.append(declaration.replace("@", new_name))
    for old, new in RENAMES.items():
        glsl = re.sub(old, new, glsl)
    return "\n".join([*head, *MACROS, glsl])


def vertex_shader(inputs: Sequence[Input]) -> str:
    """Feeds each input an unknown value of its own, so that linking removes nothing."""
    head, body = [VERSION], ["gl_Position = vec4(gl_VertexIndex);"]
    for number, item in enumerate(sorted(inputs, key=lambda item: item.location)):
        size = f"[{item.length}]" if item.length else ""
        head.append(
            f"layout(location={item.location}) out {item.kind} o{number}{size};"
        )
        for index in range(item.length or 1):
            first = number * 256 + index * 16
            columns = ", ".join(
                f"sin(vec4(gl_VertexIndex) * (vec4(1, 2, 3, 4) + {offset})) * 99"
                for offset in range(first, first + 16, 4)
            )
            value = f"mat4({columns})" + ("" if "mat" in item.kind else "[0]")
            element = f"[{index}]" if item.length else ""
            body.append(f"o{number}{element} = {item.kind}({value});")
    return "\n".join([*head, "void main() {", *body, "}"])
