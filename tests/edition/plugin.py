"""Builds and publishes the browser edition, and runs the tests in tests/browser on it too.

A pytest plugin. A start of the edition takes seconds, so usually only the tests marked
`both_editions` are run on it. With `--both-editions`, so are all but those marked `needs_server`.
"""

import os
import shutil
import time
from pathlib import Path

import pytest

from tests.edition.builds import build, read, rigged
from tests.edition.published import Published
from tests.skips import skip

_BROWSER_TESTS = Path(__file__).parent.parent / "browser"
_LONGEST_BUILD = 900  # seconds


def pytest_addoption(parser):
    parser.addoption(
        "--both-editions",
        action="store_true",
        help="run every one-device browser test on the browser edition too",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "both_editions: always run on the browser edition too")
    config.addinivalue_line("markers", "needs_server: uses two devices, HTTP or the server itself")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    if "edition" not in metafunc.fixturenames or test.get_closest_marker("needs_server"):
        return
    asked = metafunc.config.getoption("--both-editions") and _BROWSER_TESTS in test.path.parents
    if asked or test.get_closest_marker("both_editions"):
        metafunc.parametrize("edition", ["server", "browser"], ids=["served", "on_device"])


@pytest.fixture
def edition():
    return "server"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder that ./site writes. The first of xdist's workers to ask builds it for them all."""
    if not shutil.which("node"):
        skip("Building the browser edition needs Node.", "Install Node, with npm.")
    shared = tmp_path_factory.getbasetemp()
    shared = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "edition"
    folder, ended, whole = shared / "site", shared / "ended", shared / "whole"
    try:
        shared.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + _LONGEST_BUILD
        while not ended.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        try:
            build(folder)
            whole.touch()
        finally:
            ended.touch()
    assert whole.exists(), "Another worker failed to build the browser edition."
    return folder


@pytest.fixture
def publish(built):
    """Puts the edition on a host. With a `pace` it is a rigged copy, and otherwise as built."""
    hosts = []

    def start(chance=None, pace=None):
        files = read(built)
        hosts.append(Published(files if pace is None else rigged(files, chance, pace)))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()
    assert [fault for host in hosts for fault in host.faults] == []
