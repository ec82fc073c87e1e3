"""Checks which folder includes which, and that the core names no op of any dialect.

Run it from the project's root, with the C++ files to check. Tests are exempt.
"""

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

FRONT_END = ("support/", "ir/", "reference/", "frontends/*")

# What the files under each path may include; the longest path that fits decides. `x/` is all that
# is under x, `x/*` only the files directly in it, and "" anything.
MAY_INCLUDE: dict[str, tuple[str, ...]] = {
    "support/": ("support/",),
    "ir/": ("support/", "ir/"),
    "reference/": ("support/", "reference/"),
    "reference/tensor/": ("support/", "reference/tensor/", "reference/math/"),
    "reference/math/": ("support/", "reference/tensor/", "reference/math/"),
    "frontends/": ("support/", "ir/", "reference/", "frontends/"),
    "frontends/hlo/": (*FRONT_END, "frontends/hlo/"),
    "frontends/tensorflow/": (*FRONT_END, "frontends/tensorflow/"),
    "passes/": ("support/", "ir/", "passes/"),
    "conformance/": ("support/", "reference/", "frontends/*", "conformance/"),
    "fuzz/": ("",),
    "tools/": ("",),
    "bench/": ("",),
    "examples/": ("",),
}
# A file, and one header that only it may include.
EXCEPTIONS = {
    # Our passes are the compiler under test, unless the user names another.
    ("conformance/check/compiler.cc", "passes/passes.h"),
}
DIALECT_FREE = ("reference/", "conformance/")
OPCODE_TABLE = Path("ir/hlo/opcodes.cc")

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">]', re.MULTILINE)
OP_NAME = re.compile(r"\b(?:tf|tf_device|tf_executor|hlo)\.(?!h\b)\w*|\bTfOp\b")
# Comments and characters are matched too, so that a quote in one starts no string.
TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\])'|(?P<string>R"(\w*)\(.*?\)\2"|"(?:\\.|[^"\\\n])*")""",
    re.DOTALL,
)
HYPHENATED = re.compile(r"\w+(?:-\w+)+")


def unprefixed(path: str) -> str:
    """A public header counts as lying in the folder that its path repeats."""
    return path.removeprefix("include/").removeprefix("shardcheck/")


def is_under(path: str, pattern: str) -> bool:
    if pattern.endswith("/*"):
        return posixpath.dirname(path) == pattern.removesuffix("/*")
    return path.startswith(pattern)


def layer_of(path: str) -> str | None:
    return max((layer for layer in MAY_INCLUDE if path.startswith(layer)), key=len, default=None)


def may_include(path: str, layer: str, header: str) -> bool:
    # Through a front end's interface, the core would see whatever that includes.
    is_interface = is_under(path, "frontends/*") and path.endswith(".h")
    allowed = ("support/", "reference/", "frontends/*") if is_interface else MAY_INCLUDE[layer]
    return (path, header) in EXCEPTIONS or any(is_under(header, each) for each in allowed)


def strings_in(text: str) -> Iterator[re.Match[str]]:
    return (token for token in TOKEN.finditer(text) if token["string"])


def hyphenated_opcodes(table: str) -> set[str]:
    """Keys of attributes have underscores, so each hyphenated word in the table is an opcode."""
    return {word for string in strings_in(table) for word in HYPHENATED.findall(string[0])}


def faults_in(path: str, text: str, opcodes: set[str]) -> Iterator[tuple[int, str]]:
    """Each fault of a file, with its offset in the text."""
    path = unprefixed(path)
    if "/test/" in path:
        return
    layer = layer_of(path)
    if layer is None:
        yield 0, "its folder is not in the table of ci/layering.py"
        return
    for include in INCLUDE.finditer(text):
        header = unprefixed(include[1])
        if ".." in header.split("/"):
            yield include.start(), f"write {include[1]} from the project's root"
        elif layer_of(header) and not may_include(path, layer, header):
            yield include.start(), f"{layer} may not include {header} here"
    if not path.startswith(DIALECT_FREE):
        return
    for name in OP_NAME.finditer(text):
        yield name.start(), f"`{name[0]}` belongs to a dialect; ask the front end"
    for string in strings_in(text):
        for word in sorted(opcodes.intersection(HYPHENATED.findall(string[0]))):
            yield string.start(), f"`{word}` is an opcode of HLO; ask the front end"


def main(paths: list[str]) -> int:
    opcodes = hyphenated_opcodes(OPCODE_TABLE.read_text())
    if not opcodes:
        sys.exit(f"{OPCODE_TABLE} lists no opcodes")
    status = 0
    for path in paths:
        text = Path(path).read_text()
        for offset, fault in faults_in(path, text, opcodes):
            line = text.count("\n", 0, offset) + 1
            print(f"{path}:{line}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
