"""With TEST_EVERYTHING set, as in CI, the `real_model` tests run too, and a test that skips fails.

The opt-in tests need what CI does not have. They run only where `-m` names their marker.
"""

import os

import pytest

EVERYTHING = bool(os.environ.get("TEST_EVERYTHING"))
OPT_IN = {"promptfoo", "vendor"}


def pytest_collection_modifyitems(config, items):
    unwanted = {marker for marker in OPT_IN if marker not in config.getoption("markexpr")}
    left_out = {item for item in items if any(map(item.get_closest_marker, unwanted))}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_runtest_setup(item):
    wanted = EVERYTHING or "real_model" in item.config.getoption("markexpr")
    if item.get_closest_marker("real_model") and not wanted:
        pytest.skip("it downloads a model; run it with `pytest -m real_model`")


def _forbid_skip(report):
    if EVERYTHING and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"TEST_EVERYTHING allows no skip. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))
