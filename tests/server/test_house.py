"""What tests/app/test_house.py leaves to a real server and its database."""

import httpx
import pytest

from bench.served import Served
from tests.app.test_house import RUNS, check_two_editors, ours, save


@pytest.fixture
def http(serve, visit):
    return visit(serve()).http


def test_a_download_reads_back_as_the_same_rules(http):
    dropped, gone = ours(), ours()
    del dropped["hands"]["dragonfly"]["concealed_value"]
    del gone["hands"]["dragonfly"]
    awkward = ours(hands={"a b.c": RUNS | {"name": 'Mei\'s "龍" \\ <b>'}})
    for data in (dropped, gone, awkward, ours("monster", copies={"moon": 6})):
        saved = save(http, data).json()
        file = http.get(f"/api/house/{saved['id']}/rules.toml")
        assert "our-club.toml" in file.headers["content-disposition"]
        assert http.post("/api/house/read", content=file.content).json()["data"] == saved["data"]


def test_two_processes_share_rules_on_postgresql(cluster):
    db = cluster.new_database()
    with Served(db) as one, Served(db) as other:
        one.start(), other.start()
        with (
            httpx.Client(base_url=one.address, trust_env=False, timeout=30) as first,
            httpx.Client(base_url=other.address, trust_env=False, timeout=30) as second,
        ):
            check_two_editors(first, second)
        assert one.log == other.log == ""
