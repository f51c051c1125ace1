import logging

import pytest

from tests.server.live import LiveServer
from tests.support.chance import seeded
from tests.support.hosts import errors_logged


@pytest.fixture
def serve(request, edition, tmp_path, caplog):
    """Starts servers, which share a database. An error that one of them logs fails the test.

    For the browser edition it starts a host of files, which a test uses in the same way.
    """
    servers = []

    def start(chance=None, pace=0):
        if edition == "browser":
            return request.getfixturevalue("publish")(chance, pace)
        servers.append(LiveServer(tmp_path / "games.db", chance or seeded(len(servers)), pace))
        logging.getLogger("uvicorn").propagate = True
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    assert errors_logged(caplog) == []
