from contextlib import ExitStack

import pytest

from tests.server.device import Device
from tests.server.fixtures import serve  # noqa: F401
from tests.support.party import gather, start  # noqa: F401


@pytest.fixture
def visit(serve):  # noqa: F811
    """Makes a new device for a server, and closes it before the server stops."""
    with ExitStack() as devices:
        yield lambda server: devices.enter_context(Device(server))
