from contextlib import ExitStack

import pytest

from tests.server.device import Device
from tests.server.fixtures import serve  # noqa: F401
from tests.server.party import gather  # noqa: F401


@pytest.fixture
def visit(serve):  # noqa: F811
    """Makes a new device for a server, and closes it before the server stops."""
    with ExitStack() as devices:
        yield lambda server: devices.enter_context(Device(server))


@pytest.fixture
def start(serve, visit):  # noqa: F811
    """A server, a device, and its seat at a new table, at the first question."""

    def begin(chance=None, rules="australian", pace=0, **choices):
        server = serve(chance, pace)
        device = visit(server)
        return server, device, device.sit(device.open(rules, **choices)).wait()

    return begin
