"""Prints the files to give clang-tidy so that it sees each source once, each ended by a NUL.

Takes the build folder and the sources. Most of clang-tidy's time goes into the headers of MLIR and
of the standard library, so it gets the build's unity units in place of the sources in them.
"""

import json
import re
import sys
from pathlib import Path

# The examples are projects of their own. clang-tidy borrows a neighbour's flags for them.
OUTSIDE_THE_BUILD = "examples"


def members_of(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    included = re.findall(r'^#include "(.+)"', unit.read_text(), re.MULTILINE)
    return {(unit.parent / path).resolve() for path in included}


def units_for(build: Path, sources: list[Path]) -> list[Path]:
    """The largest come first, so that no core is left waiting for the last one."""
    left = {source.resolve() for source in sources}
    members = {
        source.resolve(): {source.resolve()}
        for source in sources
        if source.parts[0] == OUTSIDE_THE_BUILD
    }
    for command in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(command["directory"], command["file"]).resolve()
        if wanted := members_of(unit) & left:
            members[unit] = wanted
    if left := left.difference(*members.values()):
        sys.exit("no target builds " + ", ".join(sorted(map(str, left))))
    return sorted(members, key=lambda unit: -sum(each.stat().st_size for each in members[unit]))


if __name__ == "__main__":
    for found in units_for(Path(sys.argv[1]), [Path(word) for word in sys.argv[2:]]):
        print(found, end="\0")
