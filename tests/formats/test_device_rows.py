"""What the browser edition stored with a release opens whole."""

import asyncio

from tests.browser_host.device import running
from tests.formats import device_rows
from tests.formats.sample import SAMPLES, assert_same, read_json
from tests.support.browser_database import FakeDatabase


def test_sampled_rows_show_what_they_did():
    async def reopened(rows):
        async with running(FakeDatabase(rows)) as host:
            return await device_rows.shown(host)

    sampled = [read_json(file) for each in SAMPLES for file in each.glob("device.json")]
    for sample in [device_rows.made(), *sampled]:
        now = asyncio.run(reopened(sample["rows"]))
        assert now["views"].keys() == sample["shown"]["views"].keys()
        assert_same(now, sample["shown"])
