"""Audits all that JAX or DTensor compiles during a test marked `@pytest.mark.shardcheck`.

Under GitHub Actions, it also annotates the source with the findings of each failed test.
"""

from collections.abc import Generator
from typing import Any

import pytest

from shardcheck import _dumps
from shardcheck._audit import Report, ShardingError, audit

_CACHED = (
    "the test called nothing of JAX (which must be imported before it starts) and no op or "
    "tf.function on DTensors, or only ones that DTensor had compiled before; "
    "make the function within the test, or use shardcheck.assert_sharding_agrees"
)
_REPORT = pytest.StashKey[Report]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "shardcheck(eager=True, seed=None, trials=None): audit what is compiled in the test",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    marker = item.get_closest_marker("shardcheck")
    if marker is None:
        _dumps.discard_unwanted()
        return (yield)
    options = dict(marker.kwargs)
    with _dumps.capture(eager_ops=options.pop("eager", True)) as dumps:
        try:
            yield
        except Exception:
            # The test's own failure stands, and the audit may say what caused it.
            if dumps.has_dumps():
                report = item.stash[_REPORT] = audit(dumps.folder, **options)
                dumps.is_kept = report.verdict == "mismatch"
                item.add_report_section("call", "shardcheck", report.text)
            raise
        if dumps.has_dumps():
            report = item.stash[_REPORT] = audit(dumps.folder, **options)
            dumps.is_kept = report.verdict == "mismatch"
            if report.verdict != "agree":
                pytest.fail(report.text, pytrace=False)
        elif not dumps.inner_dumps:
            pytest.fail(str(_dumps.nothing_compiled(_CACHED)), pytrace=False)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    outcome = yield
    error = call.excinfo.value if call.excinfo else None
    report = error.report if isinstance(error, ShardingError) else item.stash.get(_REPORT, None)
    if report and report.annotations:
        # An attribute of the outcome also travels from a worker of pytest-xdist.
        vars(outcome)["shardcheck_annotations"] = list(report.annotations)
    return outcome


def pytest_terminal_summary(terminalreporter: Any) -> None:
    """Only failed tests annotate the source: another test may expect its mismatch."""
    for kind in ("failed", "error"):
        for outcome in terminalreporter.getreports(kind):
            for line in getattr(outcome, "shardcheck_annotations", []):
                terminalreporter.write_line(line)
