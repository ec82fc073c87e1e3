"""Each way of installing, tried from outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Nothing of the build folder may be found by accident.
PLAIN = os.environ | {"PATH": os.defpath}


def run(*words, **options):
    done = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def assert_tools_work(tools, folder):
    shutil.copy(ROOT / "corpus/models/mlp.mlir", folder)
    outside = {"cwd": folder, "env": PLAIN}
    assert "agree" in run(tools / "shardcheck", "check", "mlp.mlir", **outside)
    run(tools / "shardcheck", "conform", "models", "regressions", **outside)
    lowered = run(tools / "shardcheck-opt", "-dtensor-pipeline", "mlp.mlir", **outside)
    assert "tf.CollectiveReduceV2" in lowered


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved once it is installed, since a package must not know where it lies."""
    folder = tmp_path_factory.mktemp("cmake")
    run("cmake", "--install", os.environ["SHARDCHECK_BUILD"], "--prefix", folder / "first")
    return (folder / "first").rename(folder / "a prefix")


def test_cmake_installs_the_tools(prefix, tmp_path):
    assert_tools_work(prefix / "bin", tmp_path)


def test_the_example_builds_against_the_package_and_passes(prefix, tmp_path):
    source = shutil.copytree(ROOT / "examples/out-of-tree-pass", tmp_path / "example")
    compilers = ["-DCMAKE_C_COMPILER=clang-22", "-DCMAKE_CXX_COMPILER=clang++-22"]
    run("cmake", source, "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}", *compilers, cwd=tmp_path)
    run("cmake", "--build", tmp_path, "--parallel", "2")
    assert "0 tests failed out of 2" in run("ctest", "-V", cwd=tmp_path, env=PLAIN)


def test_the_installed_headers_need_no_others(prefix, tmp_path):
    headers = sorted(path.relative_to(prefix / "include") for path in prefix.rglob("*.h"))
    assert headers == sorted(p.relative_to(ROOT / "include") for p in ROOT.glob("include/**/*.h"))
    assert all(f"`{header}`" in (ROOT / "docs/installing.md").read_text() for header in headers)
    (tmp_path / "all.cc").write_text("".join(f"#include <{header}>\n" for header in headers))
    folders = [f"-I{prefix / 'include'}", "-isystem/usr/lib/llvm-22/include"]
    run("clang++-22", "-std=c++20", "-fsyntax-only", *folders, tmp_path / "all.cc")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".git", "build", "build-*"), dirs_exist_ok=True
    )
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *words, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_installs_the_package_with_its_tools(source, repository, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    scripts = tmp_path / "venv" / "bin"
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(scripts / "pip", "wheel", repository, "--wheel-dir", tmp_path)
        [package] = tmp_path.glob("*.whl")
    run(scripts / "pip", "install", package)
    assert_tools_work(scripts, tmp_path)

    shutil.copytree(ROOT / "corpus/dumps/reverse", tmp_path / "dumps")
    script = """
import importlib.metadata, shardcheck
[plugin] = importlib.metadata.entry_points(group="pytest11")
print(shardcheck.audit("dumps").verdict, plugin.value)
"""
    printed = run(scripts / "python", "-c", script, cwd=tmp_path, env=PLAIN)
    assert printed.split() == ["mismatch", "shardcheck.pytest_plugin"]
