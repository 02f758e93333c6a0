"""The fixture `proofboard_run`. pytest loads this module in every project, so it imports next to nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from proofboard.result import Result

# A test's properties travel with its reports, so also from xdist's workers, and into JUnit XML.
_PROPERTY = "proofboard"
_NAME_CHARACTERS = 180


@pytest.fixture
def proofboard_run(request: pytest.FixtureRequest) -> Callable[..., Result]:
    """`proofboard.run`, on a board that is named after the test. The verdicts show in pytest's summary."""
    from proofboard.running import run

    unnamed = 0

    def run_for_test(name: str | None = None, *arguments: Any, **options: Any) -> Result:
        __tracebackhide__ = True
        nonlocal unnamed
        if name is None:
            unnamed += 1
            name = _board_name(request.node.nodeid) + (f" ({unnamed})" if unnamed > 1 else "")
        result = run(name, *arguments, **options)
        request.node.user_properties.append((_PROPERTY, result.brief))
        return result

    return run_for_test


def _board_name(test: str) -> str:
    from zlib import crc32

    if len(test) <= _NAME_CHARACTERS:
        return test
    return f"{test[:_NAME_CHARACTERS]}…{crc32(test.encode(errors='replace')):08x}"


def pytest_terminal_summary(terminalreporter: Any) -> None:
    reports = [report for reports in terminalreporter.stats.values() for report in reports]
    verdicts = [
        (report.nodeid, text)
        for report in reports
        if getattr(report, "when", None) == "teardown"
        for name, text in getattr(report, "user_properties", ())
        if name == _PROPERTY
    ]
    if verdicts:
        terminalreporter.section("proofboard")
    for test, text in sorted(verdicts, key=lambda verdict: verdict[0]):
        terminalreporter.line(test, bold=True)
        for line in text.splitlines():
            terminalreporter.line(f"  {line}")
