"""What `sparrow.app.storage.protocols` promises."""

import asyncio
import time

import pytest

from sparrow.app.errors import OvertakenError
from sparrow.app.storage import (
    MOST_PINS,
    NO_PIN,
    Append,
    Batch,
    Listed,
    Pin,
    SheetCopy,
    StoredRules,
    StoredSheet,
    StoredValue,
    TooManyLinkedError,
)

AWKWARD = "東 🀄 '; -- %s ? \\ \"\n"
LAPSED = -1  # seconds


async def open_table(store, table, *devices):
    await store.tables.append(Append(table, 0, ["opened"], table, dict(enumerate(devices))))


async def listed(store, device, removed=False):
    return [each.table for each in await store.tables.tables_of(device, removed)]


async def sheets_of(store, device):
    return [sheet async for some in store.sheets.started_by(device) for sheet in some]


async def outcomes(*writes):
    return await asyncio.gather(*writes, return_exceptions=True)


async def test_a_summary_is_amended_in_its_place_unless_play_has_moved_on(store):
    for table in "xy":
        await open_table(store, table, "ada")
    await store.tables.amend_summary("x", "x", AWKWARD)
    await store.tables.amend_summary("y", "stale", "lost")
    await store.tables.amend_summary("z", "z", "lost")
    assert await store.tables.tables_of("ada") == [Listed("y", 0, "y"), Listed("x", 0, AWKWARD)]


async def test_a_log_is_read_in_order_from_any_entry(store):
    entries = [f"{AWKWARD}{number}" for number in range(400)]
    await store.tables.append(Append("x", 0, entries[:2], "", None))
    await store.tables.append(Append("x", 2, entries[2:], "", None))
    assert await store.tables.entries("x") == list(enumerate(entries))
    assert await store.tables.entries("x", 399) == [(399, entries[399])]
    assert await store.tables.entries("x", 400) == await store.tables.entries("y") == []
    await store.check()


async def test_an_overtaken_append_changes_nothing(store):
    await store.tables.append(Append("x", 0, ["a", "b"], "first", {0: "ipad"}))
    for table, first in (("x", 0), ("x", 1), ("unopened", 1)):
        with pytest.raises(OvertakenError):
            await store.tables.append(Append(table, first, ["c", "d"], "late", {0: "phone"}))
    assert await store.tables.entries("x") == [(0, "a"), (1, "b")]
    assert await store.tables.tables_of("ipad") == [Listed("x", 0, "first")]
    assert await listed(store, "phone") == []
    await store.check()


async def test_of_appends_that_race_one_wins_and_other_tables_go_on(store):
    await asyncio.gather(open_table(store, "x"), open_table(store, "y"))
    racing = [Append(table, 1, [entry], "", None) for table, entry in ("xa", "xb", "yc")]
    first, second, other = await outcomes(*map(store.tables.append, racing))
    assert first is other is None and isinstance(second, OvertakenError)
    assert await store.tables.entries("x", 1) == [(1, "a")]
    assert await store.tables.entries("y", 1) == [(1, "c")]


async def test_an_append_outlasts_its_caller_and_the_closing(store, open_store):
    caller = asyncio.create_task(open_table(store, "x"))
    await asyncio.sleep(0)
    caller.cancel()
    assert await (await open_store()).tables.entries("x") == [(0, "opened")]


async def test_a_writer_is_not_told_of_its_own_appends(store):
    heard = []
    store.tables.watch(heard.append)
    await open_table(store, "x")
    await store.tables.entries("x")
    assert "x" not in heard


async def test_tables_are_listed_by_last_move_and_follow_their_seats(store):
    for table in "xyz":
        await open_table(store, table, "other", "ipad")
    await store.tables.append(Append("x", 1, ["a"], "moved", None))
    await store.tables.append(Append("y", 1, ["a"], "handed over", {1: "phone"}))
    assert await store.tables.tables_of("ipad") == [Listed("x", 1, "moved"), Listed("z", 1, "z")]
    assert await listed(store, "phone") == ["y"]
    await store.tables.append(Append("y", 2, ["b"], "emptied", {}))
    assert await listed(store, "phone") == []


async def test_linked_devices_list_a_table_once_with_their_own_seat_or_the_lowest(store):
    await open_table(store, "x", "other", "phone", "ipad")
    await store.devices.link("ipad", "phone", 3)
    await store.devices.link("phone", "spare", 3)
    for device, seat in (("phone", 1), ("ipad", 2), ("spare", 1)):
        assert await store.tables.tables_of(device) == [Listed("x", seat, "x")]
    assert await store.devices.seated_at("x", "spare") == ["phone", "ipad"]
    assert await store.devices.seated_at("x", "other") == ["other"]
    assert await store.devices.seated_at("x", "stranger") == []
    assert await store.devices.seated_at("y", "ipad") == []


async def test_a_removal_holds_for_linked_devices_and_nobody_else(store):
    await open_table(store, "x", "ipad", "friend")
    await open_table(store, "y", "ipad")
    await store.devices.link("ipad", "phone", 2)
    for _ in range(2):
        await store.removals.add("x", "ipad")
    assert (await listed(store, "phone"), await listed(store, "phone", True)) == (["y"], ["x"])
    assert (await listed(store, "friend"), await listed(store, "friend", True)) == (["x"], [])
    await store.removals.add("x", "friend")
    for _ in range(2):
        await store.removals.drop("x", "phone")
    assert (await listed(store, "ipad"), await listed(store, "friend")) == (["y", "x"], [])
    with pytest.raises(OvertakenError):
        await store.removals.add("unopened", "ipad")


async def test_pins_are_kept_once_each_and_up_to_a_limit(store):
    await open_table(store, "x")
    aims = [f"{number:02}" for number in range(MOST_PINS + 1)]
    for aim in (aims[1], aims[1], *aims):
        await store.pins.add("x", 1, 0, 10, aim)
    for place in ((1, 0, 9), (1, 1, 10), (2, 0, 10)):
        await store.pins.add("x", *place, NO_PIN)
    found = await store.pins.of_deal("x", 1, 0)
    assert list(found.items()) == [(9, [NO_PIN]), (10, aims[:-1])]
    assert await store.pins.of_deal("x", 1, 1) == {10: [NO_PIN]}
    assert await store.pins.of_deal("x", 3, 0) == {}
    with pytest.raises(OvertakenError):
        await store.pins.add("unopened", 1, 0, 0, "a")


async def test_a_code_leads_to_one_table_until_it_lapses(store):
    directory = store.directory
    assert await directory.table_for("code") is None
    assert await directory.add_code("code", "x", 60)
    assert not await directory.add_code("code", "y", 60)
    assert not await directory.add_code("code", "x", 60)
    await directory.renew_code("code", "y", 60)
    assert await directory.table_for("code") == "x"
    await directory.renew_code("code", "x", LAPSED)
    assert await directory.table_for("code") is None
    assert await directory.add_code("code", "y", LAPSED)
    await directory.renew_code("code", "z", 60)
    assert await directory.table_for("code") == "z"


async def test_processes_see_when_each_was_last_alive(store):
    before = time.time()
    first = await store.directory.report_alive("one")
    await store.directory.report_alive("other")
    last = await store.directory.report_alive("one")
    assert (set(first), set(last)) == ({"one"}, {"one", "other"})
    assert before <= first["one"] <= last["other"] <= last["one"] <= time.time()


async def test_a_sheet_takes_each_edit_once_and_only_on_its_latest_revision(store):
    sheets, new = store.sheets, StoredSheet("s", "key", 0, "new")
    assert (await sheets.find("s"), await sheets.revision_of("s")) == (None, None)
    await sheets.create(new, "ipad")
    with pytest.raises(OvertakenError):
        await sheets.create(new._replace(text="again"), "phone")
    assert (await sheets.find("s"), await sheets.revision_of("s")) == (new, 0)
    won, lost = await outcomes(
        sheets.revise(new, AWKWARD, "one", "first"), sheets.revise(new, "late", "two", "second")
    )
    assert won is None and isinstance(lost, OvertakenError)
    latest = StoredSheet("s", "key", 1, AWKWARD)
    with pytest.raises(OvertakenError):
        await sheets.revise(latest, "repeated", "one", "third")
    assert (await sheets.find("s"), await sheets.revision_of("s")) == (latest, 1)
    assert [await sheets.edit_made("s", edit) for edit in ("one", "two")] == ["first", None]


async def test_a_sheet_is_removed_with_its_own_edits(store):
    sheets = store.sheets
    one, other = StoredSheet("s", "key", 0, ""), StoredSheet("s2", "key", 0, "")
    for sheet in (one, other):
        await sheets.create(sheet, "ipad")
        await sheets.revise(sheet, "", "edit", sheet.id)
    assert not await sheets.remove(one)
    latest = await sheets.find("s")
    assert [await sheets.remove(latest), await sheets.remove(latest)] == [True, False]
    assert (await sheets.find("s"), await sheets.edit_made("s", "edit")) == (None, None)
    assert await sheets.edit_made("s2", "edit") == "s2"
    with pytest.raises(OvertakenError):
        await sheets.revise(latest, "", "later", "")


async def test_sheets_are_listed_newest_first_a_few_at_a_time(store):
    made = [StoredSheet(f"s{number}", "key", 0, "") for number in range(25)]
    for sheet in made:
        await store.sheets.create(sheet, "ipad")
    await store.sheets.revise(made[0], "", "edit", "")
    assert await sheets_of(store, "phone") == []
    await store.devices.link("ipad", "phone", 2)
    assert await sheets_of(store, "phone") == [*made[:0:-1], made[0]._replace(revision=1)]
    assert len([some async for some in store.sheets.started_by("ipad")]) > 1


async def test_house_rules_change_only_from_their_latest_revision(store):
    house, new = store.house_rules, StoredRules("r", "key", "ipad", 0, "new")
    await house.create(new)
    with pytest.raises(OvertakenError):
        await house.create(new._replace(rules="again"))
    assert await house.find("r") == new
    saves = house.revise("r", 0, AWKWARD), house.revise("r", 0, "late")
    assert await outcomes(*saves) == [True, False]
    assert not await house.remove("r", 0)
    assert await house.find("r") == new._replace(revision=1, rules=AWKWARD)
    assert [await house.remove("r", 1), await house.remove("r", 1)] == [True, False]
    assert not await house.revise("r", 1, "gone")
    assert await house.find("r") is None


async def test_house_rules_are_listed_with_linked_and_shared_ones(store):
    devices = ("ipad", "friend", "stranger", "phone")
    made = [StoredRules(f"by-{device}", "key", device, 0, "") for device in devices]
    for rules in made:
        await store.house_rules.create(rules)
    assert await store.house_rules.made_by("ipad", []) == made[:1]
    await store.devices.link("ipad", "phone", 2)
    found = await store.house_rules.made_by("ipad", ["by-friend", "by-ipad", "unknown"])
    assert found == [made[3], made[1], made[0]]


async def test_linking_joins_whole_groups_up_to_a_limit(store):
    devices = store.devices
    assert await devices.are_linked("a", "a") and not await devices.are_linked("a", "b")
    for pair in ("ab", "dc", "ba"):
        await devices.link(*pair, 2)
    with pytest.raises(TooManyLinkedError):
        await devices.link("b", "d", 3)
    assert await devices.are_linked("c", "d") and not await devices.are_linked("b", "d")
    await devices.link("b", "d", 4)
    assert [await devices.are_linked("c", other) for other in "abcde"] == [*[True] * 4, False]


async def test_a_device_offers_one_code_at_a_time(store):
    devices = store.devices
    for digest in ("old", "new", "new"):
        await devices.offer_code("ipad", digest, 60)
    await devices.offer_code("phone", "own", 60)
    with pytest.raises(OvertakenError):
        await devices.offer_code("phone", "new", 60)
    offers = [await devices.offered_by(digest) for digest in ("old", "new", "own")]
    assert offers == [None, "ipad", "phone"]
    await devices.offer_code("ipad", "brief", LAPSED)
    assert await devices.offered_by("brief") is None
    assert not await devices.link_by_code("brief", "ipad", "phone", 2)
    await devices.offer_code("phone", "brief", 60)
    assert await devices.offered_by("brief") == "phone"


async def test_a_code_links_once_and_a_refusal_does_not_use_it(store):
    devices = store.devices
    await devices.offer_code("ipad", "code", 60)
    with pytest.raises(TooManyLinkedError):
        await devices.link_by_code("code", "phone", "ipad", 1)
    uses = [devices.link_by_code("code", device, "ipad", 9) for device in ("phone", "late")]
    assert await outcomes(*uses) == [True, False]
    assert [await devices.are_linked("ipad", each) for each in ("phone", "late")] == [True, False]
    assert await devices.offered_by("code") is None


async def test_values_come_oldest_first_and_lists_are_trimmed_first(store):
    devices = store.devices
    await devices.put_values("phone", {"list/a": "theirs"}, 3)
    await devices.put_values("ipad", {"settings": "1", "list/b": "2", "list/a": "3"}, 3)
    await devices.put_values("ipad", {"list/b": AWKWARD, "list/c": "5"}, 3)
    kept = (("settings", "1"), ("list/b", AWKWARD), ("list/c", "5"))
    own = [StoredValue("ipad", *each) for each in kept]
    assert await devices.values_of("ipad") == own
    await devices.link("ipad", "phone", 2)
    assert await devices.values_of("ipad") == [StoredValue("phone", "list/a", "theirs"), *own]


async def test_everything_is_there_when_the_store_is_opened_again(store, open_store):
    sheet, rules = StoredSheet("s", "key", 0, ""), StoredRules("r", "key", "ipad", 0, AWKWARD)
    for table in "yxz":
        await open_table(store, table, "friend", "ipad")
    await store.removals.add("z", "ipad")
    await store.pins.add("x", 1, 1, 4, "aim")
    await store.directory.add_code("code", "x", 60)
    await store.sheets.create(sheet, "ipad")
    await store.sheets.revise(sheet, AWKWARD, "edit", "made")
    await store.house_rules.create(rules)
    await store.devices.link("ipad", "phone", 2)
    await store.devices.offer_code("ipad", "offer", 60)
    await store.devices.put_values("ipad", {"b": "1", "a": "2"}, 9)

    store = await open_store()
    assert await store.tables.tables_of("phone") == [Listed("x", 1, "x"), Listed("y", 1, "y")]
    await store.tables.append(Append("x", 1, ["next"], "", None))
    assert await store.tables.entries("x") == [(0, "opened"), (1, "next")]
    await store.pins.add("x", 1, 1, 4, "aim")
    assert await store.pins.of_deal("x", 1, 1) == {4: ["aim"]}
    assert await store.directory.table_for("code") == "x"
    assert await sheets_of(store, "phone") == [StoredSheet("s", "key", 1, AWKWARD)]
    assert await store.sheets.edit_made("s", "edit") == "made"
    assert await store.house_rules.made_by("phone", []) == [rules]
    assert await store.devices.offered_by("offer") == "ipad"
    assert [each.name for each in await store.devices.values_of("phone")] == ["b", "a"]


def a_batch():
    return Batch(
        "ipad",
        appends=[Append("new", 0, ["a"], "", {2: "ipad"}), Append("old", 1, ["b"], "on", None)],
        pins=[Pin("old", 10, 0, 1, "late"), Pin("old", 2, 0, 3, "early")],
        removed=["new"],
        sheets=[
            SheetCopy(StoredSheet("s", "other", 2, AWKWARD), ["e1", "e2"], 5, 0),
            SheetCopy(StoredSheet("t", "key", 0, "copy"), [], 5, None),
        ],
        rules=[StoredRules("r", "key", "ipad", 0, "{}")],
        values={"settings": "{}"},
    )


async def before_a_batch(store):
    await open_table(store, "old", "ipad")
    await store.pins.add("old", 2, 0, 1, "first")
    await store.pins.add("old", 2, 1, 1, "theirs")
    await store.sheets.create(StoredSheet("s", "key", 0, "blank"), "ipad")


async def test_a_batch_is_stored_whole_and_announced(store):
    await before_a_batch(store)
    heard = []
    store.tables.watch(heard.append)
    await store.write_batch(a_batch(), 10)
    assert await store.tables.entries("old") == [(0, "opened"), (1, "b")]
    assert (await listed(store, "ipad"), await listed(store, "ipad", True)) == (["old"], ["new"])
    assert await store.pins.of_seat("old", 0) == [(2, 1, "first"), (2, 3, "early"), (10, 1, "late")]
    assert await sheets_of(store, "ipad") == [("s", "key", 2, AWKWARD), ("t", "key", 0, "copy")]
    assert await store.sheets.edit_ids("s") == {"e1", "e2"}
    assert await store.house_rules.made_by("ipad", []) == a_batch().rules
    assert await store.devices.values_of("ipad") == [StoredValue("ipad", "settings", "{}")]
    assert "old" in heard
    await store.write_batch(Batch("ipad"), 10)


@pytest.mark.parametrize("clash", ["table", "entry", "pin", "sheet", "revision", "rules"])
async def test_an_overtaken_batch_changes_nothing(store, clash):
    await before_a_batch(store)
    await {
        "table": lambda: open_table(store, "new", "phone"),
        "entry": lambda: store.tables.append(Append("old", 1, ["c"], "", None)),
        "pin": lambda: store.pins.add("old", 10, 0, 1, "late"),
        "sheet": lambda: store.sheets.create(StoredSheet("t", "", 0, ""), "phone"),
        "revision": lambda: store.sheets.revise(StoredSheet("s", "key", 0, ""), "x", "e", ""),
        "rules": lambda: store.house_rules.create(StoredRules("r", "", "phone", 0, "")),
    }[clash]()
    with pytest.raises(OvertakenError):
        await store.write_batch(a_batch(), 10)
    assert (1, "b") not in await store.tables.entries("old")
    assert await listed(store, "ipad", True) == await store.devices.values_of("ipad") == []
    assert [sheet.text for sheet in await sheets_of(store, "ipad")] in (["blank"], ["x"])
    assert await store.house_rules.made_by("ipad", []) == []


async def test_an_event_and_its_sheets_go_in_one_step(open_store):
    store, event = await open_store(), StoredSheet("e", "key", 0, "{}")
    await store.club_events.create(event, "ipad")
    for sheet_id, owner in (("a", "event e"), ("b", "event e"), ("c", "ipad")):
        sheet = event._replace(id=sheet_id)
        await store.sheets.create(sheet, owner)
        await store.sheets.revise(sheet, "{}", "one", "first")
    assert not await store.club_events.remove(event._replace(revision=1), "event e")
    assert await store.sheets.revisions_by("event e") == {"a": 1, "b": 1}
    assert await store.club_events.remove(event, "event e")
    assert [await store.sheets.revision_of(each) for each in "abc"] == [None, None, 1]
    assert [await store.sheets.edit_ids(each) for each in "abc"] == [set(), set(), {"one"}]


async def test_club_events_are_kept_as_sheets_are_and_apart_from_them(open_store):
    store, new = await open_store(), StoredSheet("e", "key", 0, "new")
    await store.club_events.create(new, "ipad")
    await store.sheets.create(new._replace(text="a sheet"), "event e")
    won, lost = await outcomes(
        store.club_events.revise(new, AWKWARD, "one", "first"),
        store.club_events.revise(new, "late", "two", "second"),
    )
    assert won is None and isinstance(lost, OvertakenError)
    store, latest = await open_store(), StoredSheet("e", "key", 1, AWKWARD)
    assert [some async for some in store.club_events.started_by("ipad")] == [[latest]]
    assert await store.club_events.edit_made("e", "one") == "first"
    assert (await store.sheets.edit_ids("e"), await sheets_of(store, "ipad")) == (set(), [])
    assert [await store.club_events.remove(each) for each in (new, latest)] == [False, True]
    assert await store.club_events.edit_ids("e") == set()
    assert await store.sheets.revisions_by("event e") == {"e": 0}


async def test_a_batch_stores_an_event_with_sheets_that_are_its_own(store):
    event = SheetCopy(StoredSheet("e", "key", 1, AWKWARD), ["one"], 1.0, None)
    sheet = SheetCopy(StoredSheet("s", "key", 2, ""), ["a", "b"], 1.0, None, "event e")
    await store.write_batch(Batch("ipad", club_events=[event], sheets=[sheet]), 10)
    other = sheet._replace(sheet=StoredSheet("s2", "key", 0, ""))
    stale = event._replace(replaces=0, edits=[])
    with pytest.raises(OvertakenError):
        await store.write_batch(Batch("ipad", club_events=[stale], sheets=[other]), 10)
    assert await store.club_events.find("e") == event.sheet
    assert await store.club_events.revisions_by("ipad") == {"e": 1}
    assert await store.sheets.revisions_by("event e") == {"s": 2}
    assert await store.sheets.revisions_by("ipad") == {}
