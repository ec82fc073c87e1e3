"""Audits all that JAX or DTensor compiles during a test marked `@pytest.mark.shardcheck`."""

from collections.abc import Generator

import pytest

from shardcheck import _dumps
from shardcheck._audit import audit

_CACHED = (
    "the test called nothing of JAX (which must be imported before it starts) and no op or "
    "tf.function on DTensors, or only ones that DTensor had compiled before; "
    "make the function within the test, or use shardcheck.assert_sharding_agrees"
)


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
                report = audit(dumps.folder, **options)
                dumps.is_kept = report.verdict == "mismatch"
                item.add_report_section("call", "shardcheck", report.text)
            raise
        if dumps.has_dumps():
            report = audit(dumps.folder, **options)
            dumps.is_kept = report.verdict == "mismatch"
            if report.verdict != "agree":
                pytest.fail(report.text, pytrace=False)
        elif not dumps.inner_dumps:
            pytest.fail(str(_dumps.nothing_compiled(_CACHED)), pytrace=False)
    return None
