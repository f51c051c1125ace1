import pytest

from tests.app.host import Device, Host
from tests.support.hosts import errors_logged
from tests.support.party import gather, start  # noqa: F401


@pytest.fixture
def serve(caplog):
    """Starts hosts, each with its own store. An error that one of them logs fails the test."""
    hosts = []

    def begin(chance=None, pace=0):
        hosts.append(Host(chance, pace))
        return hosts[-1]

    yield begin
    for host in hosts:
        host.stop()
    assert errors_logged(caplog) == []


@pytest.fixture
def visit():
    """Makes a new device."""
    return Device
