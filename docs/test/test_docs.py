"""Runs the commands of the manual's `console` blocks, and checks its other commands and its links.

In a block, what follows a `$ ` line is that command's output, where `...` stands for any text.
"""

import functools
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("*/README.md")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def shows(output, shown):
    pieces = [re.escape(" ".join(piece.split())) for piece in shown.split("...")]
    return re.fullmatch(".*?".join(pieces), " ".join(output.split()))


@functools.cache
def help_of(command):
    return subprocess.check_output(["shardcheck", command, "--help"], text=True)


@pages_with("console")
def test_commands_print_what_is_shown(page, tmp_path):
    for folder in ("corpus", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    # A block whose first line is a file's name is there for the commands to use.
    for code in blocks(page, "python") + blocks(page, "mlir"):
        if name := re.match(r"(?:#|//) (\w+\.(?:py|mlir))\n", code):
            (tmp_path / name[1]).write_text(code)
    settings = {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(ROOT / "python"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTEST_PLUGINS": "shardcheck.pytest_plugin",
        "TMPDIR": str(tmp_path),
    }
    session = "".join(blocks(page, "console"))
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        is_right = shows(done.stdout, shown) if shown.strip() else done.returncode in (0, 1, 3)
        assert is_right, f"$ {command}\n{done.stdout}"


@pages_with("sh")
def test_long_commands_have_real_scripts_and_flags(page):
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        for word in words:
            assert not re.match(r"(ci|corpus|examples)/[^*]*$", word) or (ROOT / word).exists()
        for command, rest in re.findall(r"\bshardcheck ([a-z]+)(.*?)(?: -- |[|;&]|$)", line):
            for flag in re.findall(r" (--[a-z-]+)", re.sub(r"'[^']*'", "", rest)):
                assert re.search(rf"{flag}\b", help_of(command)), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", re.sub(r"`[^`]*`", "", page.read_text()))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text()))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_paths_in_the_text_exist(page):
    folders = "|".join(folder.name for folder in ROOT.glob("[a-z]*/") if "build" not in folder.name)
    paths = re.findall(rf"`((?:{folders})/[a-z0-9_./-]*)`", page.read_text())
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_each_pass_has_its_row():
    declarations = "".join(file.read_text() for file in ROOT.glob("passes/**/*.td"))
    flags = re.findall(r'Pass<\s*"([^"]+)"', declarations)
    rows = (ROOT / "docs/passes.md").read_text() + (ROOT / "docs/tpu.md").read_text()
    assert "dtensor-spmd-expansion" in flags
    assert [flag for flag in flags if f"`-{flag}`" not in rows] == []
