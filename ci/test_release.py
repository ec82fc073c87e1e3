"""Tries the wheel in dist/ in new virtual environments. ci/release runs this file."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[1]
[WHEEL] = ROOT.glob("dist/shardcheck-*.whl")
PYTHONS = os.environ["SHARDCHECK_PYTHONS"].split(":")
# What the manylinux standard lets a wheel expect of a machine, as far as this one needs it.
ON_EVERY_LINUX = r"lib(c|m|pthread|gcc_s|stdc\+\+|z)\.so\.\d"


class User:
    """Someone with a new virtual environment, and copies of the examples in a folder."""

    def __init__(self, python, folder):
        self.folder = folder
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        shutil.copytree(ROOT / "examples", folder / "examples")
        shutil.copytree(ROOT / "corpus/programs", folder / "programs")

    def run(self, *words, status=0, **settings):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "LD_", "SHARDCHECK_", "GITHUB_"))
        }
        path = f"{self.folder}/venv/bin:{os.defpath}"
        done = subprocess.run(
            words,
            cwd=self.folder,
            env=inherited | {"PATH": path, "TMPDIR": str(self.folder)} | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def report(self, command, *words, status):
        return json.loads(self.run("shardcheck", command, "--json", "-", *words, status=status))

    def audits_jax(self):
        """JAX 0.10 gets this script wrong and 0.12 does not, so its output says which to expect."""
        is_right = self.run("python", "programs/two_scans.py").strip() == "[ 1.  2.  6. 24.]"
        words = ["audit", "--", "python", "programs/two_scans.py"]
        findings = self.report(*words, status=0 if is_right else 1)["findings"]
        assert len(findings) == (0 if is_right else 1)
        for finding in findings:
            assert finding["source"].endswith("two_scans.py:15")
            assert finding["replay"].startswith("shardcheck diff ")
            self.run("sh", "-c", finding["replay"], status=1)

    def needs_no_library_of_ours(self):
        programs = list(self.folder.glob("venv/lib/*/site-packages/shardcheck_programs/shard*"))
        assert len(programs) == 2
        for name, place in re.findall(r"(\S+) => (\S+)", self.run("ldd", *programs)):
            assert place.startswith(str(self.folder)) or re.fullmatch(ON_EVERY_LINUX, name)


def test_the_wheel_is_for_any_python_and_for_glibc_2_34():
    assert WHEEL.name.endswith("-py3-none-manylinux_2_34_x86_64.whl")


@pytest.mark.parametrize("python", PYTHONS)
def test_from_pip_install_to_a_first_verdict(python, tmp_path):
    user = User(python, tmp_path)
    start = time.monotonic()
    user.run("pip", "install", f"{WHEEL}[jax]")
    user.audits_jax()
    print(f"{time.monotonic() - start:.0f} s, with the installation of JAX")

    user.needs_no_library_of_ours()
    version = WHEEL.name.split("-")[1]
    for program in ("shardcheck", "shardcheck-opt"):
        assert user.run(program, "--version") == f"{program} {version}\n"
    user.run("pip", "install", "flax", "pytest")
    printed = user.run("pytest", "-q", "examples/flax-model/test_model.py", status=1)
    assert "1 failed, 2 passed" in printed
    assert "dot of f32[4,8]" in printed


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    user = User(PYTHONS[0], tmp_path_factory.mktemp("user"))
    user.run("pip", "install", "--no-compile", f"{WHEEL}[jax,tensorflow]", "flax")
    return user


@pytest.mark.parametrize("name", ["audit", "conformance"])
def test_the_commands_of_a_workflow_run(name, user):
    text = (ROOT / f"examples/github-actions/{name}.yml").read_text()
    workflow = yaml.safe_load(text.replace("${{ vars.SHARDCHECK_WHEEL }}", json.dumps(str(WHEEL))))
    [job] = workflow["jobs"].values()
    for step in job["steps"]:
        if "run" in step:
            user.run("bash", "-e", "-c", step["run"], GITHUB_ACTIONS="true", **job["env"])
    [suite] = ElementTree.parse(user.folder / f"{name}.xml").getroot()
    assert int(suite.get("tests")) > 0
    assert float(suite.get("time")) > 0


@pytest.mark.parametrize("source", [WHEEL, f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_it_audits_both_frameworks_and_proves_a_large_model(source, user):
    user.run("pip", "uninstall", "--yes", "shardcheck")
    user.run("pip", "install", source)
    user.needs_no_library_of_ours()
    user.audits_jax()

    report = user.report("audit", "--", "python", "programs/reverse.py", status=1)
    assert report["findings"][0]["pass"] == "DTensorSPMDExpansion"
    report = user.report("prove", "--", "python", "examples/flax-model/compile_large.py", status=0)
    assert report["proved"]
