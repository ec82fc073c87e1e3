import subprocess
from pathlib import Path
from xml.etree import ElementTree


def failures_of(name, python, tmp_path):
    """Runs a user's tests, of which exactly those named so must fail."""
    tests = Path(__file__).parent / "inputs" / name
    flags = ["-p", "shardcheck.pytest_plugin", "-p", "no:cacheprovider", "--junitxml=tests.xml"]
    done = python("-m", "pytest", "--strict-markers", *flags, tests)
    cases = {
        case.get("name"): case
        for case in ElementTree.parse(tmp_path / "tests.xml").iter("testcase")
    }
    assert len(cases) == tests.read_text().count("\ndef test_"), done.stdout
    failures = {name: case[0].text for name, case in cases.items() if len(case)}
    assert set(failures) == {name for name in cases if name.startswith("test_fails_")}, done.stdout
    return failures, done


def test_a_jax_users_tests_pass_and_fail_as_they_should(python, tmp_path):
    failures, _ = failures_of("user_tests_of_jax.py", python, tmp_path)
    assert "nothing was compiled" in failures.pop("test_fails_with_nothing_compiled")
    assert "reduce of f32[4,3]" in failures.pop("test_fails_against_its_reference")
    for text in failures.values():
        assert "mismatch after spmd-partitioning" in text


def test_importing_the_package_needs_no_framework(python):
    script = "import sys, shardcheck; assert not {'jax', 'numpy', 'tensorflow'} & set(sys.modules)"
    assert python("-S", "-c", script).returncode == 0


def test_a_users_tests_pass_and_fail_as_they_should(python, tmp_path):
    failures, done = failures_of("user_tests.py", python, tmp_path)
    assert "nothing was compiled" in failures["test_fails_cached"]
    assert "tf.StridedSlice" in failures["test_fails_eager_and_wrong"]
    assert "mismatch after" in done.stdout.split("Captured shardcheck call")[1]
    replay = failures["test_fails_marked_and_wrong"].split("replay: ")[1]
    assert subprocess.run(replay, shell=True, check=False).returncode == 1
    # Only the dumps of the five mismatches are left.
    assert len(list(tmp_path.glob("shardcheck-*"))) == 5


def test_importing_tensorflow_first_is_explained(python):
    script = """
import devices, shardcheck
a = devices.shard([1.0, 2.0], devices.mesh(x=2), "x")
shardcheck.assert_sharding_agrees(lambda a: a[::-1], a)
"""
    assert "import shardcheck first" in python("-c", script).stderr.splitlines()[-1]


def test_a_missing_tensorflow_gets_a_hint(python):
    done = python("-S", "-c", "import shardcheck; shardcheck.assert_sharding_agrees(abs, 1)")
    assert done.stderr.splitlines()[-1].endswith("pip install 'shardcheck[tensorflow]'")


def test_only_a_failed_test_annotates_the_source(python, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    dumps = Path(__file__).parents[2] / "corpus/dumps"
    (tmp_path / "test_dumps.py").write_text(f"""
import shardcheck

def test_expects_its_mismatch():
    report = shardcheck.audit({str(dumps / "reverse")!r})
    assert report.verdict == "mismatch" and "::error" not in str(report)

def test_fails():
    shardcheck.audit({str(dumps / "two_scans")!r}).raise_unless_agreeing()
""")
    printed = python("-m", "pytest", "-p", "shardcheck.pytest_plugin", "test_dumps.py").stdout
    [annotation] = [line for line in printed.splitlines() if line.startswith("::")]
    assert annotation.startswith("::error file=corpus/programs/two_scans.py,line=15,")
    assert "1 failed, 1 passed" in printed
