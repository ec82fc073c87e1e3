"""Each command's JSON against the schema, its JUnit as XML, and its page in a real browser."""

import json
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from browser import page_in_browser

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs" / "report.schema.json").read_text())
# Valid in a file's name and, as a location, in a program.
MARKUP = "<img src=x onerror=alert(1)>&amp;'$(x)"
PROGRAM = f"{MARKUP}.mlir"
FAULTY = """shardcheck-opt -dtensor-pipeline=lower=false | sed 's/op = "Add"/op = "Max"/'"""
COMMANDS = {
    "check": ("agree", ["check", PROGRAM, ROOT / "corpus/models/mlp.mlir"]),
    "check-wrong": ("mismatch", ["check", PROGRAM, "--opt", FAULTY]),
    "check-refused": ("refused", ["check", f"absent {PROGRAM}"]),
    "diff": ("agree", ["diff", PROGRAM, PROGRAM]),
    "prove": ("agree", ["prove", PROGRAM]),
    "audit": ("mismatch", ["audit", ROOT / "corpus/dumps/reverse"]),
    "audit-nothing": ("inconclusive", ["audit", "--", "true", MARKUP]),
    "explain": ("agree", ["explain", PROGRAM]),
    "conform": ("mismatch", ["conform", "ops", "--filter", "/(Sum|Neg)/", "--opt", FAULTY]),
    "fuzz": ("mismatch", ["fuzz", "--runs", "12", "--opt", FAULTY, "--out", MARKUP]),
}
STATUS = ["agree", "mismatch", "refused", "inconclusive"]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    text = (Path(__file__).parent / "inputs" / "sum.mlir").read_text()
    located = re.sub(r'("tf.Sum".*)', rf'\1 loc("{MARKUP}.py":7:1)', text)
    (folder / PROGRAM).write_text(located)
    for name, (verdict, (command, *words)) in COMMANDS.items():
        flags = [f"--{kind}={name}.{kind}" for kind in ("json", "junit", "html")]
        done = subprocess.run(["shardcheck", command, *flags, *words], cwd=folder, check=False)
        assert STATUS[done.returncode] == verdict, name
    return folder


@pytest.mark.parametrize("name", COMMANDS)
def test_json_follows_the_schema(reports, name):
    report = json.loads((reports / f"{name}.json").read_text())
    jsonschema.validate(report, SCHEMA)
    assert report["verdict"] == COMMANDS[name][0]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_schema_describes_each_key(reports, name):
    def described(kind):
        return {*SCHEMA["$defs"]["answer"]["properties"], *SCHEMA["$defs"][kind]["properties"]}

    report = json.loads((reports / f"{name}.json").read_text())
    assert set(report) <= described("summary")
    for key in ("files", "compilations", "cases", "groups"):
        assert {field for part in report.get(key, []) for field in part} <= described("part")


def test_the_list_of_ops_follows_the_schema():
    listed = json.loads(subprocess.check_output(["shardcheck", "ops", "--json", "-"]))
    jsonschema.validate(listed, SCHEMA)


@pytest.mark.parametrize(
    "change", [{"verdict": "agree"}, {"findings": [{}]}, {"format_version": 0}]
)
def test_the_schema_refuses_a_damaged_report(reports, change):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads((reports / "audit.json").read_text()) | change, SCHEMA)


@pytest.mark.parametrize("name", COMMANDS)
def test_junit_counts_what_it_lists(reports, name):
    [suite] = ElementTree.parse(reports / f"{name}.junit").getroot()
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for key, tag in tags.items():
        assert int(suite.get(key)) == len(list(suite.iter(tag)))
    assert (suite.get("failures") != "0") == (COMMANDS[name][0] == "mismatch")


def junit_of(*words, folder):
    words = ["shardcheck", words[0], "--junit", "-", *words[1:]]
    return subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, check=False).stdout


def test_junit_names_each_case_once_and_repeats_its_bytes(reports):
    words = ["check", "a", "a", "a (2)", "a", "a\t(2)", PROGRAM]
    xml = junit_of(*words, folder=reports)
    names = [case.get("name") for case in ElementTree.fromstring(xml).iter("testcase")]
    assert names == ["a", "a (3)", "a (2)", "a (4)", "a (2) (2)", PROGRAM]
    assert junit_of(*words, folder=reports) == xml


@pytest.mark.parametrize("name", ["check", "diff", "audit", "conform"])
def test_junit_has_times_if_asked(reports, name):
    [suite] = ElementTree.fromstring(junit_of(*COMMANDS[name][1], "--junit-times", folder=reports))
    times = [float(case.get("time")) for case in suite]
    assert 0 < max(times) <= float(suite.get("time"))


def test_a_replay_command_takes_any_name(reports):
    [finding] = json.loads((reports / "check-wrong.json").read_text())["findings"]
    assert finding["source"] == f"{MARKUP}.py:7"
    assert subprocess.run(finding["replay"], shell=True, cwd=reports, check=False).returncode == 1


@pytest.mark.parametrize("name", ["check-wrong", "explain", "fuzz"])
def test_a_page_keeps_names_as_text_and_needs_nothing_else(reports, name):
    dom = page_in_browser(reports / f"{name}.html")
    assert "&lt;img src=x onerror=alert(1)&gt;&amp;amp;" in dom
    tags = set(re.findall(r"<([a-z]+)", re.sub(r'="[^"]*"', "", dom)))
    assert not tags & {"img", "script", "link", "iframe"}


def test_the_page_of_a_mismatch_marks_the_stage_and_the_elements(reports):
    dom = page_in_browser(reports / "audit.html")
    assert re.findall(r'<li class="mismatch"[^>]*>(\w+)', dom) == ["DTensorSPMDExpansion"]
    assert dom.count('<table class="map">') == 2
    assert '<td class="wrong">' in dom
    assert "After DTensorSPMDExpansion" in dom


@pytest.mark.parametrize("name", ["conform", "fuzz"])
def test_a_matrix_leads_to_each_failure(reports, name):
    dom = page_in_browser(reports / f"{name}.html")
    links = set(re.findall(r'href="#([^"]+)"', dom))
    assert links
    assert links <= set(re.findall(r'id="([^"]+)"', dom))
