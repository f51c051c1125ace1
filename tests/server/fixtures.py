import logging

import pytest

from tests.server.live import LiveServer


@pytest.fixture
def serve(tmp_path, caplog):
    """Starts servers, which share a database. An error that one of them logs fails the test."""
    servers = []

    def start(chance=None, pace=0):
        servers.append(LiveServer(tmp_path / "games.db", chance, pace))
        logging.getLogger("uvicorn").propagate = True
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    logged = [*caplog.get_records("call"), *caplog.records]
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
