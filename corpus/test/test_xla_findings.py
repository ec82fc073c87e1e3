"""XLA's catalogue, its page and the names that the tool gives say the same, and it is true."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = sorted((ROOT / "corpus" / "findings" / "xla").iterdir())
NAMES = [folder.name for folder in FOLDERS]
PAGE = (ROOT / "docs" / "xla-findings.md").read_text()
SECTIONS = {"Silently wrong values": "wrong", "Aborts": "crashed", "Internal errors": "refused"}
INSTALLED = subprocess.check_output(
    [sys.executable, "-c", "from importlib.metadata import version; print(version('jax'))"],
    text=True,
).strip()


def rows(heading):
    """The releases that each row of a section names."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    found = re.findall(r"^\| `([a-z0-9-]+)` \| (.*?) \|", section, re.M)
    return {name: releases.split(", ") for name, releases in found}


def recorded(folder):
    return dict(map(str.split, (folder / "versions.txt").read_text().splitlines()))


def test_each_folder_has_one_row_with_the_releases_in_which_it_shows():
    assert sorted(name for heading in SECTIONS for name in rows(heading)) == NAMES
    for heading, outcome in SECTIONS.items():
        for name, releases in rows(heading).items():
            outcomes = recorded(FOLDERS[NAMES.index(name)])
            assert releases == [each for each in outcomes if outcomes[each] == outcome], name
    silent = len(rows("Silently wrong values"))
    assert f"{len(NAMES)} root causes, {silent} of them silently wrong" in " ".join(PAGE.split())


def test_scripts_stand_alone():
    allowed = {"os", "signal", "sys", "numpy", "jax", "jaxlib"}
    for folder in FOLDERS:
        script = (folder / "reproduce.py").read_text()
        assert set(re.findall(r"^(?:import|from) (\w+)", script, re.M)) <= allowed, folder.name


def test_every_script_ends_as_it_is_on_record():
    done = subprocess.run(
        [sys.executable, "-B", ROOT / "corpus/findings/rerun.py", "--xla"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout.splitlines() == [f"{f.name}: {recorded(f)[INSTALLED]}" for f in FOLDERS]


def partitioner_of(folder):
    script = (folder / "reproduce.py").read_text()
    return "gspmd" if re.search(r"use_shardy_partitioner\W+False", script) else "shardy"


@pytest.mark.parametrize("partitioner", ["shardy", "gspmd"])
def test_each_program_is_told_by_its_own_name(partitioner):
    folders = [folder for folder in FOLDERS if partitioner_of(folder) == partitioner]
    flags = ["--against", "xla", "--python", sys.executable, "--partitioner", partitioner]
    done = subprocess.run(
        ["shardcheck", "check", *(f / "program.hlo" for f in folders), *flags, "--json", "-"],
        capture_output=True,
        check=False,
    )
    told = [each.get("known_finding", each["verdict"]) for each in json.loads(done.stdout)["files"]]
    assert told == ["agree" if recorded(f)[INSTALLED] == "right" else f.name for f in folders]


def test_audit_names_a_known_finding_in_a_users_program():
    script = ROOT / "corpus/programs/two_scans.py"
    done = subprocess.run(
        ["shardcheck", "audit", "--", sys.executable, "-B", script],
        capture_output=True,
        text=True,
        check=False,
    )
    assert "this looks like the known finding shared-halo" in done.stdout
