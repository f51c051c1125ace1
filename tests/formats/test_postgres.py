"""The samples' rows in PostgreSQL, in the layout of their day."""

import sqlite3
from contextlib import closing

import httpx
import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine

from bench.served import Served
from sparrow.errors import SparrowError
from sparrow.server.storage.database import _migrations, open_database
from sparrow.server.storage.layout import VERSION_TABLE
from tests.formats.sample import assert_same, house_facts, list_facts, read_json, sheet_facts
from tests.formats.test_samples import assert_pins_are_kept


@pytest.fixture
def old(sample, cluster):
    url, layout = cluster.new_database(), MetaData()
    version = read_json(sample.folder / "shapes.json")["formats"]["database"]["version"]
    engine = create_engine(url.replace("postgresql", "postgresql+psycopg", 1))
    with engine.begin() as to, closing(sqlite3.connect(sample.folder / "games.db")) as source:
        command.upgrade(_migrations(to), str(version))
        layout.reflect(to, only=lambda name, _: name != VERSION_TABLE)
        source.row_factory = sqlite3.Row
        for table in layout.sorted_tables:
            if rows := source.execute(f"SELECT * FROM {table.name}").fetchall():
                to.execute(table.insert(), [dict(row) for row in rows])
    yield url, engine
    engine.dispose()


def test_it_opens_whole(sample, old):
    facts = sample.facts
    with Served(old[0]) as server, httpx.Client(trust_env=False, timeout=30) as http:
        http.base_url = server.start().address
        for cookie in facts["cookies"]["Ada"].items():
            http.cookies.set(*cookie, domain="127.0.0.1")
        assert_same(list_facts(http), facts["lists"]["Ada"])
        for sheet in facts["sheets"].values():
            assert_same(sheet_facts(http, sheet["id"]), sheet)
        for rules, house in facts["house"].items():
            assert_same(house_facts(http, rules), house)
        record = http.get(f"/api/tables/{facts['tables']['finished monster']['id']}/record").json()
        assert_same(record["deals"], read_json(sample.folder / "monster.record.json")["deals"])
    assert_pins_are_kept(sample, old[0])


def test_a_later_one_is_refused(old):
    url, engine = old
    with engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '99'")
    with pytest.raises(SparrowError, match="from a later Sparrow"):
        open_database(url)
    with engine.connect() as connection:
        assert connection.exec_driver_sql(f"SELECT * FROM {VERSION_TABLE}").all() == [("99",)]
