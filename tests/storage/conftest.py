"""The contract of `sparrow.app.storage`. A test that takes `store` runs on every implementation."""

import asyncio
import inspect
import shutil

import pytest

from sparrow.app.storage.memory import MemoryStore
from sparrow.server.storage.database import open_database
from sparrow.server.storage.layout import metadata
from sparrow.server.storage.store import SqlStore
from tests.support.journal import JsonJournal


@pytest.fixture
def runner():
    with asyncio.Runner() as opened:
        yield opened


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test on the event loop of its store."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    wanted = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    pyfuncitem._request.getfixturevalue("runner").run(asyncio.wait_for(test(**wanted), 60))
    return True


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("storage") / "empty.db"
    open_database(f"sqlite:///{file}").dispose()
    return file


@pytest.fixture(scope="module")
def postgresql(cluster):
    engine = open_database(cluster.new_database())
    yield engine
    engine.dispose()


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def open_store(request, runner, tmp_path):
    """Opens a store on this test's data, which starts empty. Each call closes the last."""
    if request.param == "memory":
        journal = JsonJournal()
    elif request.param == "sqlite":
        file = shutil.copy(request.getfixturevalue("empty_file"), tmp_path)
        engine = open_database(f"sqlite:///{file}")
    else:
        engine = request.getfixturevalue("postgresql")
        with engine.begin() as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
    opened = []

    async def reopen():
        if opened:
            await opened.pop().close()
        in_memory = request.param == "memory"
        opened.append(MemoryStore(journal, journal.rows()) if in_memory else SqlStore(engine))
        return opened[0]

    yield reopen
    runner.run(opened[0].close())


@pytest.fixture
def store(open_store, runner):
    return runner.run(open_store())
