"""Both games keep the contract, and the contract notices an engine that does not."""

import pytest

from sparrow.engine import claims
from sparrow.engine.actions import Event, HistoryEntry
from sparrow.engine.deal import Deal
from sparrow.rules.loading import PRESETS, load_rules
from tests.support.contract import PLAYERS, TABLE_OPTIONS, Effort, play_game, play_games
from tests.support.house import house

# What the seeded games must come across, or they show too little.
MET = {
    "australian": {
        *("chow", "pung", "kong", "concealed-kong", "added-kong", "flower", "gave", "swap"),
        *("goulashes", "strict deals", "faulty-claim", "faulty-out"),
    },
    "monster": {"pung", "riichi", "dora"},
}
MET["australian-extended"] = {"chow", "pung", "kong", "flower", "goulashes", "strict deals"}
MET["beginners"] = {"chow", "pung", "flower"}
MET["companion"] = MET["australian-extended"] | {"fishing", "not-fishing", "fish checks"}
ALWAYS = {"win", "drawn", "outranked", "games ended", "records replayed", "order checks"}


@pytest.mark.parametrize("name", PRESETS)
def test_the_contract_holds_in_seeded_play(name):
    seen = play_games(load_rules(name), deals={"companion": 70, "beginners": 50}.get(name, 120))
    wanted = MET[name] | ALWAYS | {f"{kind} deals" for kind in PLAYERS}
    assert wanted <= set(+seen) and seen["choice checks"] > 50


def test_the_contract_holds_with_every_table_option_on():
    seen = play_games(house(*TABLE_OPTIONS), deals=40)
    wanted = {"fishing", "not-fishing", "goulashes", "games ended", "records replayed"}
    assert wanted <= set(+seen) and seen["fish checks"] > 200


def a_fish_that_never_leaves(deal, seat, show=Deal._show_fishing):
    if not deal.players[seat].fishing:
        show(deal, seat)


def a_fish_for_the_next_seat(deal, seat, show=Deal._show_fishing):
    show(deal, (seat + 1) % 4)


@pytest.mark.parametrize("fault", [a_fish_that_never_leaves, a_fish_for_the_next_seat])
def test_the_contract_catches_a_false_fish(fault, monkeypatch):
    monkeypatch.setattr(Deal, "_show_fishing", fault)
    with pytest.raises(AssertionError, match="fish"):
        play_games(house(*TABLE_OPTIONS), deals=40, players=("careless",))


@pytest.mark.parametrize(
    ("name", "table"),
    [("australian", {}), ("australian", {"strict": True, "goulash": True}), ("monster", {})],
)
def test_every_check_holds_at_every_moment_of_a_deal(name, table):
    seen = play_game(
        load_rules(name), "careless", 1, effort=Effort(choices=1), most_deals=1, **table
    )
    assert seen["choice checks"] == seen["moments"] > 10


def losing_a_discard(monkeypatch):
    unclaimed = claims._unclaimed
    monkeypatch.setattr(claims, "_unclaimed", lambda d, c: (unclaimed(d, c), d.pool.clear()))


def favouring_the_quickest(monkeypatch):
    resolve = claims.resolve
    monkeypatch.setattr(
        claims, "resolve", lambda d, c: resolve(d, c._replace(answers=c.answers[:1]))
    )


def sharing_a_wall_with_a_copy(monkeypatch):
    copy = Deal.copy

    def shallow(deal):
        twin = copy(deal)
        twin.wall = deal.wall
        return twin

    monkeypatch.setattr(Deal, "copy", shallow)


def ignoring_a_seat_out_of_turn(monkeypatch):
    act = Deal.act
    monkeypatch.setattr(
        Deal, "act", lambda d, seat, a: act(d, seat, a) if seat in d.asked else None
    )


def drawing_face_up(monkeypatch):
    def shown(seat, tile, source):
        event = Event("draw" if source == "wall" else source, seat, (tile,))
        return HistoryEntry(event, event)

    monkeypatch.setattr("sparrow.engine.deal._drawing", shown)


@pytest.mark.parametrize(
    "fault",
    [
        losing_a_discard,
        favouring_the_quickest,
        sharing_a_wall_with_a_copy,
        ignoring_a_seat_out_of_turn,
        drawing_face_up,
    ],
)
def test_the_contract_catches_an_engine(fault, monkeypatch):
    fault(monkeypatch)
    with pytest.raises(AssertionError):
        play_games(load_rules("monster"), deals=20, effort=Effort(choices=0.1))
