"""What a release wrote still opens, replays and resumes. corpus/record_released.py recorded it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/report.schema.json").read_text())
STATUS = ["agree", "mismatch", "refused", "inconclusive"]
REPORTS = ["check", "check-wrong", "diff", "audit", "explain", "conform", "reduce"]
RUNS = {"fuzz": "shardcheck-findings", "campaign": "night"}


@pytest.fixture(params=sorted(ROOT.glob("corpus/released/*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path, monkeypatch):
    """Works in the unpacked folder, and gives a function that reads a JSON file of it."""
    subprocess.run(["tar", "-xf", request.param, "-C", tmp_path], check=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return lambda name: json.loads(Path(f"{name}.json").read_text())


def report_of(*words):
    done = subprocess.run(["shardcheck", *words, "--json", "-"], capture_output=True, check=False)
    report = json.loads(done.stdout)
    assert report["verdict"] == STATUS[done.returncode]
    return report


def fields(value, path=""):
    """The path and the type of each value that is not null."""
    if isinstance(value, dict):
        return {field for key, each in value.items() for field in fields(each, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for each in value for field in fields(each, f"{path}[]")}
    return set() if value is None else {(path, type(value))}


@pytest.mark.parametrize("name", [*REPORTS, *RUNS])
def test_a_report_follows_the_schema(stored, name):
    jsonschema.validate(stored(name), SCHEMA)


@pytest.mark.parametrize("name", REPORTS)
def test_the_same_command_gives_the_same_verdict_and_every_key(stored, name):
    old, new = stored(name), report_of(*stored("commands")[name])
    assert (new["verdict"], new["format_version"]) == (old["verdict"], old["format_version"])
    assert fields(old) - fields(new) == set()


@pytest.mark.parametrize("name", ["check-wrong", "audit", "conform", "reduce", *RUNS])
def test_each_finding_replays(stored, name):
    findings = stored(name)["findings"]
    assert findings
    for finding in findings:
        assert subprocess.run(finding["replay"], shell=True, check=False).returncode == 1


@pytest.mark.parametrize("name", RUNS)
def test_a_run_resumes_with_all_that_it_had_found(stored, name):
    old, words = stored(name), stored("commands")[name]
    files = {path: path.read_bytes() for path in Path(RUNS[name]).glob("*/*")}
    assert files
    reopened = report_of(*words, "--resume")
    for key in ("verdict", "counts", "outcomes", "next_run"):
        assert reopened[key] == old[key]
    assert len(reopened["findings"]) == len(old["findings"])
    for before, after in zip(old["findings"], reopened["findings"], strict=True):
        assert before.items() <= after.items()

    new = report_of(*words[:-1], str(old["next_run"] + 10), "--resume")
    assert sum(new["counts"].values()) == new["next_run"] == old["next_run"] + 10
    counts = {group["cause"]: group["count"] for group in new["groups"]}
    assert all(counts[group["cause"]] >= group["count"] for group in old["groups"])
    assert {path: path.read_bytes() for path in files} == files


def test_stored_inputs_give_the_stored_results(stored):
    words = ["small.mlir", "--inputs", "small.npz", "--outputs", "now.npz"]
    subprocess.run(["shardcheck", "run", *words], check=True)
    np.testing.assert_equal(dict(np.load("now.npz")), dict(np.load("results.npz")))


def test_the_last_command_of_its_workflow_runs(stored):
    text = Path("examples/github-actions/conformance.yml").read_text()
    [flags] = re.findall(r"bin/shardcheck (conform .*?)\n +- uses", text, re.DOTALL)
    command = f"shardcheck {' '.join(flags.split())} --filter ops/Sum/"
    settings = os.environ | {"COMPILER": "shardcheck-opt -dtensor-pipeline"}
    subprocess.run(command, shell=True, env=settings, check=True)
    assert {path.suffix for path in Path().glob("conformance.*")} == {".xml", ".html"}
