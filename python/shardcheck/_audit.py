"""Runs `shardcheck`, and turns its verdict into a value or an exception."""

import dataclasses
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from shardcheck import _notebook
from shardcheck._tools import tool_path


@dataclasses.dataclass(frozen=True)
class Report:
    verdict: Literal["agree", "mismatch", "refused", "inconclusive"]
    text: str
    """As the command prints it."""
    data: dict[str, Any]
    """The JSON report."""
    html: str = dataclasses.field(default="", repr=False, compare=False)
    """The page that `--html` writes."""
    annotations: tuple[str, ...] = dataclasses.field(default=(), repr=False, compare=False)
    """Under GitHub Actions, the lines that mark each finding in the source when printed."""

    def __str__(self) -> str:
        return self.text

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(self.text)

    def _repr_html_(self) -> str | None:
        return _notebook.fragment_of(self.html) or None

    def raise_unless_agreeing(self) -> None:
        __tracebackhide__ = True
        if self.verdict != "agree":
            raise (Mismatch if self.verdict == "mismatch" else Inconclusive)(self.text, self)


class ShardingError(AssertionError):
    """The sharded program was not shown to agree. There is no report if nothing was compiled."""

    def __init__(self, message: str, report: Report | None = None) -> None:
        super().__init__(message)
        self.report = report


class Mismatch(ShardingError):
    """The sharded program does not compute what the unsharded one does."""


class Inconclusive(ShardingError):
    """Nothing was compiled, or not all of it could be checked."""


@dataclasses.dataclass(frozen=True)
class Trials:
    """The flags that say how programs are compared."""

    seed: int | None = None
    count: int | None = None
    made_up_inputs: bool = True
    inputs: str | os.PathLike[str] | None = None


def run_command(words: Sequence[str | os.PathLike[str]], trials: Trials) -> Report:
    command = [tool_path(), *words, "--json", "-"]
    flags = {"--inputs": trials.inputs, "--seed": trials.seed, "--trials": trials.count}
    for flag, value in flags.items():
        if value is not None:
            command += [flag, str(value)]
    with tempfile.TemporaryDirectory(prefix="shardcheck-report-") as folder:
        page = Path(folder, "report.html")
        done = subprocess.run(
            [*command, "--html", page],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if not done.stdout or not page.exists():
            raise RuntimeError(f"shardcheck ended with status {done.returncode}: {done.stderr}")
        html = page.read_text(encoding="utf-8")
    data = json.loads(done.stdout)
    lines = done.stderr.split("\n")
    annotations = tuple(line for line in lines if line.startswith(("::error ", "::warning ")))
    text = "\n".join(line for line in lines if line not in annotations)
    return Report(data["verdict"], text.rstrip(), data, html, annotations)


def with_own_and_made_up_inputs(
    words: Sequence[str | os.PathLike[str]], own_inputs: os.PathLike[str] | None, trials: Trials
) -> Report:
    """The user's values may hide a fault, and made-up ones may never be valid."""
    own = run_command(words, dataclasses.replace(trials, inputs=own_inputs))
    if not own_inputs or own.verdict == "mismatch" or not trials.made_up_inputs:
        return own
    made_up = run_command(words, trials)
    if own.verdict != "agree":
        return made_up
    if made_up.verdict != "mismatch":
        return own
    hint = "Your own values agree. If these cannot occur, pass made_up_inputs=False."
    return dataclasses.replace(made_up, text=f"{made_up.text}\n{hint}")


def audit(
    folder: str | os.PathLike[str],
    *,
    inputs: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    trials: int | None = None,
) -> Report:
    """Audits a folder of XLA's or TensorFlow's dumps. The keywords are the command's flags."""
    return run_command(["audit", os.path.abspath(folder)], Trials(seed, trials, inputs=inputs))


def prove(*paths: str | os.PathLike[str]) -> Report:
    """Proves the partitioning in a folder of dumps, of one program, or between two."""
    return run_command(["prove", *map(os.path.abspath, paths)], Trials())
