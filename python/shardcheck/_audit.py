"""Runs `shardcheck audit`, and turns its verdict into a value or an exception."""

import dataclasses
import json
import os
import subprocess
from typing import Any, Literal

from shardcheck._tools import tool_path


@dataclasses.dataclass(frozen=True)
class Report:
    verdict: Literal["agree", "mismatch", "refused", "inconclusive"]
    text: str
    """As the command prints it."""
    data: dict[str, Any]
    """The JSON report."""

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
    """A pass of DTensor changed what the program computes."""


class Inconclusive(ShardingError):
    """Nothing was compiled, or not all of it could be checked."""


def audit(
    folder: str | os.PathLike[str],
    *,
    inputs: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    trials: int | None = None,
) -> Report:
    """Audits a folder of TensorFlow's dumps. The keywords are the command's flags."""
    words = [str(tool_path()), "audit", os.path.abspath(folder), "--json", "-"]
    for flag, value in {"--inputs": inputs, "--seed": seed, "--trials": trials}.items():
        if value is not None:
            words += [flag, str(value)]
    done = subprocess.run(
        words, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if not done.stdout:
        raise RuntimeError(f"shardcheck ended with status {done.returncode}: {done.stderr}")
    data = json.loads(done.stdout)
    return Report(data["verdict"], done.stderr.rstrip(), data)
