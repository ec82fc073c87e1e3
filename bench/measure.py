"""Runs the tools, and says what that cost."""

import dataclasses
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path


@dataclasses.dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float
    """The peak of the largest process."""
    output: str


def once(words: tuple[str | Path, ...], statuses: tuple[int, ...] = (0,)) -> Cost:
    # A child's peak starts at its parent's size, so it is read by a parent that is small.
    started = time.perf_counter()
    timed = ["/usr/bin/time", "--format=%M", "--output=peak", *words]
    with open("output", "w") as output:
        _, status, usage = os.wait4(subprocess.Popen(timed, stdout=output).pid, 0)
    wall = time.perf_counter() - started
    if os.waitstatus_to_exitcode(status) not in statuses:
        raise SystemExit(f"{words[:3]} failed:\n{Path('output').read_text()[:2000]}")
    peak = int(Path("peak").read_text().split()[-1]) / 1024
    return Cost(usage.ru_utime + usage.ru_stime, wall, peak, Path("output").read_text())


def cost(*words: str | Path, repeats: int = 3) -> Cost:
    """The median of some runs of a command that must succeed, its start included."""
    runs = sorted((once(words) for _ in range(repeats)), key=lambda run: run.wall)
    return runs[repeats // 2]


def seconds(work: Callable[[], object]) -> float:
    """The CPU time of work in this process, on all its threads."""
    started = time.process_time()
    work()
    return time.process_time() - started


def saved(name: str, text: str) -> Path:
    Path(name).write_text(text)
    return Path(name)
