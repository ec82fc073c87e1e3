"""Runs each finding's reproduce.py in the TensorFlow of this Python, or with --xla in its JAX.

Exits with 1 if an outcome is not the one that the finding's versions.txt has for this release, or
if a script breaks down. For a release that is not on record, the outcomes are only printed.
"""

import argparse
import contextlib
import importlib
import multiprocessing
import os
import re
import runpy
import signal
import sys
import tempfile
from pathlib import Path
from typing import IO

FINDINGS = Path(__file__).resolve().parent
SECONDS = 120


def run_script(script: Path, log: IO[str], scratch: str) -> None:
    # AutoGraph deletes its files at exit, which a forked or crashed process never gets to.
    tempfile.tempdir = scratch
    # A script may fork, and a time-out has to end all of it.
    os.setpgid(0, 0)
    os.dup2(log.fileno(), sys.stdout.fileno())
    os.dup2(log.fileno(), sys.stderr.fileno())
    runpy.run_path(str(script), run_name="__main__")


def outcome_of(script: Path) -> tuple[str, str]:
    """What the script says of the compiler, or "broken" if it fails before; and its output."""
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        tempfile.TemporaryDirectory(prefix="shardcheck-finding-") as scratch,
    ):
        # Forked, so that the framework is imported only once.
        process = multiprocessing.get_context("fork").Process(
            target=run_script, args=(script, log, scratch)
        )
        process.start()
        try:
            process.join(SECONDS)
        finally:
            if process.pid and process.is_alive():
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        log.seek(0)
        output = log.read()
    if process.exitcode == 0:
        return "right", output
    fault = re.search(r"^(wrong|refused|crashed|hung): ", output, re.M)
    return fault[1] if fault and process.exitcode == 1 else "broken", output


def recorded(folder: Path) -> dict[str, str]:
    """The outcome, by release."""
    path = folder / "versions.txt"
    lines = path.read_text().splitlines() if path.exists() else []
    return dict(map(str.split, lines))


def numbers_of(release: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", release)))


def record(folder: Path, release: str, outcome: str) -> None:
    outcomes = recorded(folder) | {release: outcome}
    (folder / "versions.txt").write_text(
        "".join(f"{r} {outcomes[r]}\n" for r in sorted(outcomes, key=numbers_of))
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the findings to run, if not all")
    parser.add_argument("--record", action="store_true", help="write outcomes to versions.txt")
    parser.add_argument("--verbose", action="store_true", help="show what each script prints")
    parser.add_argument("--xla", action="store_true", help="run the findings in xla/")
    options = parser.parse_args()
    catalogue = FINDINGS / "xla" if options.xla else FINDINGS
    known = sorted(script.parent.name for script in catalogue.glob("*/reproduce.py"))
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no finding {unknown[0]} in {catalogue}")

    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
    os.environ.setdefault("JAX_PLATFORMS", "cpu")
    module, package = ("jax", "jax") if options.xla else ("tensorflow", "tensorflow-cpu")
    try:
        release = importlib.import_module(module).__version__
    except ImportError:
        parser.error(f"this Python has no {module}: pip install {package}")

    surprises = 0
    for name in options.names or known:
        outcome, output = outcome_of(catalogue / name / "reproduce.py")
        if options.record and outcome != "broken":
            record(catalogue / name, release, outcome)
        expected = recorded(catalogue / name).get(release, outcome)
        # What reads past the end of an array may end either way.
        is_expected = outcome == expected or {outcome, expected} == {"crashed", "refused"}
        note = "" if is_expected else f", but {release} is on record as {expected}"
        print(f"{name}: {outcome}{note}", flush=True)
        surprises += outcome == "broken" or not is_expected
        if options.verbose or outcome == "broken":
            print(output, flush=True)
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(main())
