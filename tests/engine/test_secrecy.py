"""Nothing that a seat or a watcher is shown depends on what it may not see."""

import random

import pytest

from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.state import SEATS, Standing
from sparrow.engine.view import view_of
from sparrow.errors import IllegalActionError
from sparrow.rules.loading import load_rules
from sparrow.tiles.kinds import BONUS
from tests.support.house import house
from tests.support.secrecy import check_secrecy, events_seen, reshuffled
from tests.support.table import Table

TABLES = {
    "australian": ("australian", False, Standing()),
    "strict goulash": ("australian", True, Standing(goulash=True, stake=100)),
    "monster": ("monster", False, Standing()),
    "fishing shown": ("fishing", False, Standing()),
}
FISHING = house("table.show_fishing = true")


def moments(table, seed):
    """The game before each action of a deal between steady players."""
    name, strict, start = TABLES[table]
    game = Game(FISHING if name == "fishing" else load_rules(name), 1, strict, start)
    deal = game.next_deal(game.shuffle(random.Random(seed)))
    while not deal.result:
        yield game
        seat = next(iter(deal.asked))
        game.act(seat, Steady().choose(game.view(seat)))


@pytest.mark.parametrize("table", TABLES)
def test_a_view_is_unchanged_when_the_secrets_are_reshuffled(table):
    rng = random.Random(0)
    for seed in range(3):
        for game in moments(table, seed):
            check_secrecy(game.deal, rng)


def test_the_reshuffle_changes_every_kind_of_secret():
    *_, deal = (game.deal.copy() for game in moments("australian", 0))
    twin = reshuffled(deal, 0, random.Random(0))
    assert twin.wall != deal.wall and twin.pool != deal.pool
    for secret in ("held", "flowers", "discards"):
        was, now = ([getattr(p, secret) for p in each.players[1:]] for each in (deal, twin))
        assert was != now, secret


def shown(deal, seat):
    return view_of(deal, seat), events_seen(deal, seat)


def fish(deal):
    """When each fish came and went, which is all that the rule makes public."""
    return [(at, h.own) for at, h in enumerate(deal.history) if "fishing" in h.own.kind]


def replayed(game, wall, actions):
    """The same actions on another wall, or None if they cannot all be made there."""
    twin = Game(game.rules, 1, game.strict, game.start)
    deal = twin.next_deal(game.deal.shuffle._replace(wall=tuple(wall), salt="another"))
    try:
        for seat, action in actions:
            twin.act(seat, action)
    except IllegalActionError:
        return None
    return deal if deal.asked.keys() == game.deal.asked.keys() else None


@pytest.mark.parametrize("table", TABLES)
def test_the_same_play_on_a_wall_with_other_secrets_shows_the_same_events(table):
    rng, compared = random.Random(0), 0
    for number, game in enumerate(moments(table, 4)):
        if number % 5:
            continue
        deal = game.deal
        for seat in (*SEATS, None):
            # Change a tile that is held by another, and so was never seen, for one not yet drawn.
            other = rng.choice([each for each in SEATS if each != seat])
            secrets = [*deal.players[other].held, *deal.players[other].flowers]
            secret, wall = rng.choice(secrets), list(deal.shuffle.wall)
            drawn = sum(e.own.kind == "supplement" for e in deal.history)
            undrawn = range(len(wall) - drawn - len(deal.wall), len(wall) - drawn)
            seen = {tile for event in events_seen(deal, seat) for tile in event.tiles}
            seen |= set(view_of(deal, seat).hand.held)
            alike = [at for at in undrawn if (wall[at] in BONUS) == (secret in BONUS)]
            if secret in seen or not alike:
                continue
            here = rng.choice(
                [at for at, t in enumerate(wall) if t == secret and at not in undrawn]
            )
            there = rng.choice(alike)
            wall[here], wall[there] = wall[there], wall[here]
            twin = replayed(game, wall, deal.actions)
            if twin and wall[here] != secret and fish(twin) == fish(deal):
                assert shown(twin, seat) == shown(deal, seat)
                compared += 1
    assert compared >= 5


def test_nobody_learns_who_could_have_claimed_or_whose_claim_lost():
    def after(north, *calls):
        table = Table().deal(E="1m 5p", S="46p 123456789s ES", W="55p 23456789m WWW", N=north)
        return table.play("E discard 5p", *calls, "W pung")

    quiet, contested = after("1s"), after("1s", "S chow 456p")
    assert [event.kind for event in contested.events("S")].count("outranked") == 1
    for wind in ("E", "W", "N", None):
        assert quiet.events(wind) == contested.events(wind)


def test_an_exchange_shows_its_tiles_only_to_the_two_who_swap():
    table = Table(goulash=True).deal(E="RdRdRdRd", S="111m", W="222m", N="333m")
    table.begin("E exchange RdRdRd", "S exchange 111m", "W exchange 222m", "N exchange 333m")
    for wind, sees in {"E": True, "W": True, "S": False, "N": False, None: False}.items():
        assert any("Rd" in event.tiles for event in table.events(wind)) == sees


def test_the_fish_does_not_say_what_is_wanted_nor_what_it_is_worth():
    def after(east):
        others = {
            "S": "147m 147p 147s ESWN",
            "W": "258m 258p 258s ESWN",
            "N": "369m 47p 369s ESWNWd",
        }
        return Table(FISHING).deal(E=f"{east} Gd", draws="9m", **others).play("E discard Gd")

    cheap, dear = after("222p 333p 888p 56p RdRd"), after("RdRdRd WdWdWd 222s 888s 5s")
    assert cheap.view("S").seats[cheap.seat("E")].fishing
    for wind in ("S", "W", "N", None):
        seat = wind and cheap.seat(wind)
        assert shown(cheap.game.deal, seat) == shown(dear.game.deal, seat)
