"""The catalogue's folders, its page and the `regressions` suite say the same, and it is true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FINDINGS = ROOT / "corpus" / "findings"
FOLDERS = sorted(
    p for p in FINDINGS.iterdir() if p.is_dir() and p.name not in ("__pycache__", "xla")
)
PAGE = (ROOT / "docs" / "findings.md").read_text()
SECTIONS = {
    "Silently wrong values": {"wrong"},
    "Hangs": {"hung"},
    "Crashes": {"crashed", "refused"},
    "Internal errors on valid programs": {"refused", "crashed"},
}


def rows(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^\| `([a-z0-9-]+)` \|", section, re.M)


def rerun(folder, *words):
    return subprocess.run(
        [sys.executable, "-B", folder / "rerun.py", *words],
        capture_output=True,
        text=True,
        check=False,
    )


def test_each_folder_has_one_row_and_the_page_counts_them():
    assert sorted(name for heading in SECTIONS for name in rows(heading)) == [
        folder.name for folder in FOLDERS
    ]
    silent = len(rows("Silently wrong values"))
    assert f"{len(FOLDERS)} root causes, {silent} of them silently wrong" in " ".join(PAGE.split())


@pytest.mark.parametrize("heading", SECTIONS)
def test_rows_stand_under_their_recorded_outcome(heading):
    for name in rows(heading):
        outcomes = dict(map(str.split, (FINDINGS / name / "versions.txt").read_text().splitlines()))
        assert set(outcomes.values()) <= SECTIONS[heading], name
        assert set(outcomes) == set(re.findall(r"\b2\.\d+\.\d+", PAGE)), name


def test_each_finding_is_a_regression_case():
    cases = subprocess.check_output(["shardcheck", "conform", "regressions", "--list"], text=True)
    assert sorted(re.findall(r"^regressions/tensorflow/(.*)", cases, re.M)) == [
        folder.name for folder in FOLDERS
    ]


def test_scripts_stand_alone():
    allowed = {"os", "signal", "sys", "numpy", "tensorflow"}
    for folder in FOLDERS:
        script = (folder / "reproduce.py").read_text()
        assert set(re.findall(r"^(?:import|from) (\w+)", script, re.M)) <= allowed, folder.name


def test_every_script_shows_its_fault_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # A hang takes ten seconds to show, so one stands for all.
    names = [folder.name for folder in FOLDERS if folder.name not in rows("Hangs")[1:]]
    done = rerun(FINDINGS, *names)
    assert done.returncode == 0, done.stdout
    assert re.findall(r"^(\S+): (?:wrong|hung|crashed|refused)$", done.stdout, re.M) == names
    assert list(tmp_path.iterdir()) == []


def test_rerun_tells_a_fixed_or_broken_script_from_a_fault(tmp_path):
    shutil.copy(FINDINGS / "rerun.py", tmp_path)
    for name, script in {"fixed": "pass", "typo": "no_such_name"}.items():
        shutil.copytree(FINDINGS / "integer-mean", tmp_path / name)
        (tmp_path / name / "reproduce.py").write_text(script)
    done = rerun(tmp_path)
    assert done.returncode == 1
    assert re.search(r"^fixed: right, but .* is on record as wrong$", done.stdout, re.M)
    assert "typo: broken" in done.stdout
    assert "NameError" in done.stdout
