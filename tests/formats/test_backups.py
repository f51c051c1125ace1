"""Each sample goes by backup from SQL to memory and back, and each frozen backup restores."""

import pytest

from tests.app import host
from tests.app.test_backups import backup, house_ids, listed, restore
from tests.formats.sample import SAMPLES, read_json


@pytest.fixture
def in_memory():
    server = host.Host()
    yield host.Device(server)
    server.stop()


def holdings(tables):
    facts = ("game", "names", "totals", "progress", "finished", "you", "lesson", "practice")
    kept = [table for table in tables if not table["friends"] or len(table["progress"]) > 1]
    return sorted(str([table[fact] for fact in facts]) for table in kept)


def test_a_samples_device_goes_to_memory_and_back(sample, opened, in_memory, visit):
    server, devices = opened
    ada, again = devices["Ada"], visit(server)
    restore(in_memory, backup(ada))
    restore(again, backup(in_memory))
    assert holdings(listed(again)) == holdings(listed(in_memory)) == holdings(listed(ada)) != []
    assert len(listed(again, "sheets")) == len(listed(ada, "sheets")) == len(sample.facts["sheets"])
    assert len(house_ids(again.http)) == len(house_ids(ada.http)) == 2
    kinds = ["games", "sheets", "rules", *["events"] * ("event" in sample.facts)]
    assert set(restore(ada, backup(again))) == {f"{kind} same" for kind in kinds}


# The first release had no backups.
@pytest.mark.parametrize("frozen", SAMPLES[1:], ids=lambda folder: f"sample-{folder.name}")
def test_a_samples_backup_restores(frozen, in_memory):
    restore(in_memory, (frozen / "backup.sparrow").read_bytes())
    then = read_json(frozen / "facts.json")["lists"]["Ada"]
    assert holdings(listed(in_memory)) == holdings(then["tables"])
    assert len(listed(in_memory, "sheets")) == len(then["sheets"])
    assert len(house_ids(in_memory.http)) == len(then["rules"])
