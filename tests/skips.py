"""Skips that explain themselves, and that count as failures under CI=true.

A pytest plugin, imported before pytest loads it as one, hence: PYTEST_DONT_REWRITE
"""

import os
from collections import Counter

import pytest


def skip(missing, remedy):
    """Skip the running test, saying what is missing and how to get it."""
    __tracebackhide__ = True
    pytest.skip(f"{missing} {remedy}")


def _reason(report):
    return report.longrepr[2].removeprefix("Skipped: ")


def _forbid_skip_in_ci(report):
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        report.longrepr = f"Under CI=true a skip is a failure. {_reason(report)}"
        report.outcome = "failed"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip_in_ci((yield))


def pytest_terminal_summary(terminalreporter):
    files_by_reason = {}
    for report in terminalreporter.stats.get("skipped", []):
        files_by_reason.setdefault(_reason(report), Counter())[report.fspath] += 1
    if files_by_reason:
        terminalreporter.section("Some tests did not run", yellow=True)
    for reason, files in files_by_reason.items():
        terminalreporter.line(reason)
        for file, count in sorted(files.items()):
            terminalreporter.line(f"    {count} skipped in {file}")
