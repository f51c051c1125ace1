"""A record brings a game back as it stood, and a bad one is refused in plain words."""

import json
import random

import pytest

from sparrow.engine.record import LARGEST_RECORD, Record, retrace
from sparrow.errors import RecordError
from sparrow.rules.loading import load_rules, read_record, read_rules
from tests.rules.hands import win_deal
from tests.support.contract import state_of
from tests.support.table import Table

MISSING = object()


def restarted(table):
    game = read_record(Record(table.game).to_json()).game
    assert [game.view(seat) for seat in range(4)] == [table.game.view(seat) for seat in range(4)]
    table.game = game
    return table


def test_a_restart_after_east_won_keeps_the_dealer():
    assert restarted(win_deal(Table(), "E", dice=(3, 4))).deal(dice=(1, 1)).seat("E") == 2


def test_a_restart_after_a_draw_still_owes_a_goulash():
    view = restarted(Table().deal().run_down()).deal().view("E")
    assert (view.seat, view.goulash, view.stake) == (0, True, 100)


def test_a_restart_during_a_claim_keeps_the_answers_so_far():
    table = Table().deal(E="5p", S="46p", W="55p").begin("E discard 5p", "S chow 456p")
    assert restarted(table).calls("W") == {"pung"} and table.options("S") == []
    assert table.play("W pass").view("S").hand.melds


def test_a_restart_during_an_exchange_keeps_the_tiles_chosen():
    table = Table().deal().run_down().deal(E="111m", S="111p", W="111s", N="EEE")
    restarted(table.begin("E exchange 111m", "N exchange EEE"))
    assert table.begin("S exchange 111p", "W exchange 111s").view("W").hand.held.count("1m") >= 3


def test_a_record_carries_its_own_rules_players_and_practice_mark():
    rules = read_rules(b'extends = "australian"\n[table]\nstarting_points = 500')
    names = ("Zoë", "<b>", '"; DROP', "麻雀")
    record = read_record(Record(Table(rules).deal().game, names, True).to_json().encode())
    assert (record.game.totals, record.players, record.practice) == ((500,) * 4, names, True)


@pytest.mark.parametrize("name", ["australian", "monster"])
def test_a_restored_game_shares_its_presets_rules_and_so_their_caches(name):
    assert restarted(Table(name).deal()).game.rules is load_rules(name)


def test_retracing_a_deal_passes_through_each_moment_to_the_same_end():
    deal = win_deal(Table(), "W").game.deal
    states = [state_of(moment) for moment in retrace(deal)]
    assert len(states) > len(deal.actions) and states[-1] == state_of(deal) != states[0]


@pytest.fixture(scope="module")
def text():
    return Record(win_deal(Table(), "W").deal().game).to_json()


def changed(text, path, value):
    data = place = json.loads(text)
    for key in path[:-1]:
        place = place[key]
    if value is MISSING:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(data)


def refusal(text):
    with pytest.raises(RecordError) as caught:
        read_record(text)
    message = str(caught.value)
    assert len(message) < 250 and message.isprintable(), message[:300]
    return message


@pytest.mark.parametrize(
    "foreign",
    [
        "hello",
        "[]",
        "null",
        '{"format": "pgn"}',
        b"\x89PNG\r\n\x1a\n\xff",
        "[" * 100_000,
        "9" * 5000,
    ],
    ids=range(7),
)
def test_a_foreign_file(foreign):
    assert refusal(foreign) == "This is not a Sparrow game record."


def test_an_empty_cut_or_oversized_file(text):
    assert "empty" in refusal(" \n")
    assert "cut short" in refusal(text[: len(text) // 2])
    assert "at most 2 MB" in refusal(text + " " * LARGEST_RECORD)


def test_a_record_with_a_damaged_byte_is_not_called_foreign(text):
    raw = text.encode()
    assert "damaged" in refusal(raw[:500] + b"\xff" + raw[501:])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_a_windows_editor_still_opens(text, encoding):
    assert len(read_record(text.replace("\n", "\r\n").encode(encoding)).game.deals) == 2


START = {"dealer": 0, "passes": 0, "goulash": False, "stake": 0}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 2, "version 2, from a later Sparrow. Upgrade"),
        (["version"], 10**400, "far too large"),
        (["version"], 0, "there is no version"),
        (["version"], "1", '"version" is missing or of the wrong kind'),
        (["rules", "version"], 3, "from a later Sparrow"),
        (["rules", "game"], "riichi", "rules cannot be used"),
        (["rules", "hands", "knitting", "shape"], "7 knot(a b)", 'no part "knot"'),
        (["players"], ["A", "B", "C"], "four names"),
        (["players", 0], "\ud800", "four names"),
        (["players", 0], "\x1b[2J", "four names"),
        (["players", 0], "\x9b2J", "four names"),
        (["rounds"], 9, "from 1 to 4 rounds"),
        (["rounds"], 10**400, "far too large"),
        (["strict"], 1, '"strict" is missing or of the wrong kind'),
        (["start"], START | {"dealer": 4}, '"start"'),
        (["start"], START | {"passes": 99}, '"start"'),
        (["start"], START | {"stake": 100}, '"start"'),
        (["deals"], MISSING, '"deals" is missing'),
        (["deals", 0], 7, "Deal 1 is damaged"),
        (["deals", 0, "wall"], "1m 2m", "Deal 1: The wall does not hold"),
        (["deals", 1, "dice"], [0, 7], 'Deal 2 is damaged: "dice"'),
        (["deals", 0, "actions", 0], "E discard 0p", 'action 1: "discard 0p" is not an action'),
        (["deals", 0, "actions", 0], "E win", 'Deal 1, action 1: East cannot play "win"'),
        (["deals", 0, "actions", 0], "N pass", "North has nothing to decide"),
        (["deals", 0, "actions", 0], {"E": 1}, 'should read like "E discard 5p"'),
        (["deals", 0, "actions", -1], MISSING, "Deal 2: The deal in play has not ended"),
    ],
    ids=lambda value: "missing" if value is MISSING else ascii(value)[:24],
)
def test_a_damaged_record_names_the_damage(text, path, value, message):
    assert message in refusal(changed(text, path, value))


def test_a_record_cannot_begin_with_a_goulash_that_its_rules_lack():
    text = Record(Table("monster").deal().game).to_json()
    assert '"start"' in refusal(changed(text, ["start"], START | {"goulash": True, "stake": 100}))


def paths(value, path=()):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


@pytest.mark.parametrize("name", ["australian", "monster"])
def test_no_damage_gives_anything_but_a_message_or_a_game(name):
    text, rng = Record(Table(load_rules(name)).deal().run_down().game).to_json(), random.Random(0)
    places = [path for path in paths(json.loads(text)) if "actions" not in path[:-1]]
    junk = [MISSING, None, True, -1, 0, 1.5, 10**30, "", "x", [], [[]], {}, {"x": 1}]
    refused = 0
    for path in rng.sample(places, 80):
        try:
            read_record(changed(text, path, rng.choice(junk)))
        except RecordError:
            refused += 1
    assert refused > 40
