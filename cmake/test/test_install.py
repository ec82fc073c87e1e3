"""Each way of installing, tried from outside the checkout."""

import os
import re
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
    for name in ("shardcheck", "shardcheck-opt"):
        assert re.fullmatch(rf"{name} [0-9.]+\n", run(tools / name, "--version"))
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


@pytest.mark.parametrize(
    "release", [None, *ROOT.glob("corpus/released/*.tar.xz")], ids=lambda path: path and path.name
)
def test_the_example_builds_against_the_package_and_passes(release, prefix, tmp_path):
    """The example as it is now, and as each release had it."""
    if release:
        run("tar", "-xf", release, "./examples", cwd=tmp_path)
    else:
        shutil.copytree(ROOT / "examples", tmp_path / "examples")
    flags = ["-DCMAKE_C_COMPILER=clang-22", "-DCMAKE_CXX_COMPILER=clang++-22", "-GNinja"]
    # A file that has not changed since a release is compiled once.
    flags.append(f"-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR={tmp_path};ccache")
    run("cmake", "examples/out-of-tree-pass", f"-DCMAKE_PREFIX_PATH={prefix}", *flags, cwd=tmp_path)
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
        ROOT,
        folder,
        ignore=shutil.ignore_patterns(".git", "build", "build-*", "dist"),
        dirs_exist_ok=True,
    )
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *words, cwd=folder)
    return folder


def test_pip_installs_the_package_with_its_tools(repository, tmp_path):
    """pip builds the wheel on the way. ci/release tries that further."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    scripts = tmp_path / "venv" / "bin"
    run(scripts / "pip", "install", f"git+{repository.as_uri()}")
    assert_tools_work(scripts, tmp_path)
    [metadata] = tmp_path.glob("venv/lib/*/site-packages/shardcheck-*.dist-info/WHEEL")
    assert "Tag: py3-none-manylinux_2_34_" in metadata.read_text()

    shutil.copytree(ROOT / "corpus/dumps/reverse", tmp_path / "dumps")
    script = """
import importlib.metadata, shardcheck
[plugin] = importlib.metadata.entry_points(group="pytest11")
print(shardcheck.audit("dumps").verdict, plugin.value)
"""
    printed = run(scripts / "python", "-c", script, cwd=tmp_path, env=PLAIN)
    assert printed.split() == ["mismatch", "shardcheck.pytest_plugin"]
