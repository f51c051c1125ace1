"""What every rule set must do, as checks that can be run on any.

`play_games(rules, deals, seed)` plays seeded games at every kind of table and checks them as it
goes. A failed check raises AssertionError, with a note of the game in which it failed.
"""

import random
from collections import Counter
from itertools import count, permutations
from typing import NamedTuple

from sparrow.bots.bot import RandomBot
from sparrow.bots.expert import Expert
from sparrow.bots.steady import Steady
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.engine.state import SEATS, Claims, Exchange, Standing
from sparrow.errors import IllegalActionError
from sparrow.rules.loading import read_record
from sparrow.tiles.kinds import BONUS
from tests.support.fishing import check_fish
from tests.support.secrecy import check_secrecy

MOST_ACTIONS = 1500  # in a deal
MOST_DEALS = 200  # in a game of one round between players who try to win
RANDOM_DEALS = 3  # random players seldom win, so their games are left after so many


class Effort(NamedTuple):
    """The share of moments or games that get each check. Every deal's end is always checked."""

    tiles: float = 1
    choices: float = 0.02  # offers, refusals, copies and secrecy
    orders: float = 1  # of the moments at which several seats are asked
    records: float = 1
    fish: float = 0.1  # of the discards that leave a fish as it was


class Careless:
    """Steady, but for some moves at random, so that odd hands get as far as winning."""

    def __init__(self, rng):
        self._rng = rng

    def choose(self, view):
        return (RandomBot(self._rng) if self._rng.random() < 0.1 else Steady()).choose(view)


# Every table option that the released presets leave off, as lines of house rules.
TABLE_OPTIONS = (
    "table = {nearest_wins = true, show_fishing = true, east_stays_at_most = 1}",
    'payment.round_half = "down"',
    "goulash = {first_deal = true, last_deal = true, east_keeps_deal = true}",
)

PLAYERS = {"steady": lambda rng: Steady(), "careless": Careless, "random": RandomBot}
_EVERY_PLAYER = PLAYERS | {"expert": lambda rng: Expert()}


def state_of(deal):
    """All that is true of a deal, as a value. Caches and the order of answers are left out."""
    facts = ("discards", "discarded", "riichi", "first_discard_set", "faulty_claims", "fishing")
    players = [(p.hand(), *(getattr(p, fact) for fact in facts)) for p in deal.players]
    lists = (deal.wall, deal.pool, deal.history, sorted(deal.actions))
    return (players, deal.phase, dict(deal.asked), deal.discarded, deal.dora, *map(tuple, lists))


def check_tiles(deal):
    """Every tile is in just one place, and every hand is of the right size."""
    rules, phase = deal.rules, deal.phase
    tiles = [*deal.wall, *deal.pool, *([deal.dora] if deal.dora else [])]
    if isinstance(phase, Claims):
        tiles.append(phase.tile)
    if isinstance(phase, Exchange):
        longer = deal.dealer
    else:
        longer = None if isinstance(phase, Claims) else phase.seat
    for seat, player in enumerate(deal.players):
        tiles += [*player.held, *player.flowers, *(t for m in player.melds for t in m.faces)]
        size = len(player.held) + 3 * len(player.melds)
        assert size == rules.hand_size + (seat == longer), f"Seat {seat} holds {size} tiles."
        assert BONUS.isdisjoint(player.held), "A flower was left in a hand."
    assert sorted(tiles) == sorted(rules.wall_tiles(deal.goulash)), "Tiles were lost or gained."
    assert sorted(deal.pool) == sorted(t for player in deal.players for t in player.discards)


def check_result(game):
    result = game.deal.result
    assert sum(result.net) == 0
    assert sum(game.totals) == 4 * game.rules.starting_points
    assert all(p.amount > 0 and p.payer != p.payee for p in result.payments)
    if result.ending == "drawn":
        assert not result.payments and game.deal.wall_left == 0
    elif result.ending == "win":
        assert all(payment.payer != result.seat for payment in result.payments)
        shown = sorted(tile for group in result.scores[result.seat].groups for tile in group)
        assert shown == sorted(result.hands[result.seat].held), "The score is of other tiles."
    else:
        assert game.strict and all(payment.payer == result.seat for payment in result.payments)


def check_offers(game, rng):
    """Each offered action is accepted, in a copy; and the copy's play leaves the game alone."""
    before, deals = state_of(game.deal), len(game.deals)
    for seat in game.deal.asked:
        view = game.view(seat)
        offered = [*view.options, *view.faulty_options]
        assert view.options and len(set(offered)) == len(offered)
        # An exchange offers hundreds of ways to pick.
        for action in rng.sample(offered, 8) if view.phase == "exchange" else offered:
            twin = game.copy()
            assert state_of(twin.deal) == before
            twin.act(seat, action)
            check_tiles(twin.deal)
            if twin.needs_deal:
                twin.next_deal(twin.shuffle(rng))
    assert (state_of(game.deal), len(game.deals)) == (before, deals), "A copy changed its original."


def check_refusals(game, rng):
    """Any other action, from any seat, is refused and changes nothing."""
    deal, rules = game.deal, game.rules
    before = state_of(deal)
    kinds = ["discard", "exchange", "nonsense", *rules.moves, *rules.calls]
    tiles = rng.sample(rules.wall_tiles(deal.goulash), 2)
    tiles += [deal.phase.tile] if isinstance(deal.phase, Claims) else []
    tries = [Action(k, (t,) * n) for k in kinds for t in tiles for n in (0, 1, 3, 4)]
    tries += [PASS, WIN, Action("win", (tiles[0],))]
    tries += [action for choices in deal.asked.values() for action in choices.sound[:14]]
    for seat in (*SEATS, -1, 4):
        view = game.view(seat if seat in SEATS else None)
        offered = {*view.options, *view.faulty_options}
        for action in dict.fromkeys(tries):
            if action not in offered:
                try:
                    game.act(seat, action)
                except IllegalActionError:
                    continue
                raise AssertionError(f"Seat {seat} was let {action}.")
    assert state_of(deal) == before, "A refused action changed the deal."


def check_orders(game, answers):
    """The answers to one prompt have the same result in every order of arrival."""
    outcomes = []
    for order in permutations(answers):
        twin = game.copy()
        for seat, action in order:
            twin.act(seat, action)
        outcomes.append(state_of(twin.deal))
    assert all(outcome == outcomes[0] for outcome in outcomes), f"Order mattered to {answers}."


def check_record(game):
    text = Record(game).to_json()
    record = read_record(text)
    assert [state_of(deal) for deal in record.game.deals] == [state_of(d) for d in game.deals]
    assert (record.game.totals, record.game.standing) == (game.totals, game.standing)
    assert record.to_json() == text


def check_over(game, rng):
    assert game.standing.passes == 4 * game.rounds and not game.needs_deal and 1 in game.places
    if game.rules.to_data().get("goulash", {}).get("last_deal"):
        assert game.deal.goulash and game.deal.standing.stake >= game.rules.settings.goulash.stake
    check_refusals(game, rng)


def play_deal(game, bot, rng, effort, seen):
    deal = game.next_deal(game.shuffle(rng))
    # The checks have their own stream, so that effort does not change the play.
    dice = random.Random(rng.random())
    while not deal.result:
        assert deal.asked, "The deal is stuck."
        assert len(deal.actions) < MOST_ACTIONS, "The deal does not end."
        answers = [(seat, _answer(game.view(seat), bot, rng)) for seat in deal.asked]
        seen["moments"] += 1
        if dice.random() < effort.tiles:
            check_tiles(deal)
            seen["tile checks"] += 1
        if dice.random() < effort.choices:
            check_offers(game, dice)
            check_refusals(game, dice)
            check_secrecy(deal, dice)
            seen["choice checks"] += 1
        contested = len(answers) > 1 and any(action != PASS for _, action in answers)
        if contested and dice.random() < effort.orders:
            check_orders(game, answers)
            seen["order checks"] += 1
        for seat, action in answers:
            before = [player.fishing for player in deal.players]
            game.act(seat, action)
            seen["fish checks"] += check_fish(game, seat, action, before, dice, effort.fish)
    check_tiles(deal)
    check_result(game)
    seen.update(happening.own.kind for happening in deal.history)
    seen.update({"deals": 1, "goulashes": deal.goulash, "strict deals": deal.strict})


def _answer(view, bot, rng):
    if view.faulty_options and rng.random() < 0.01:
        mistake = rng.choice(view.faulty_options)
        # A faulty out ends the deal, so most are thought better of.
        if mistake != WIN or rng.random() < 0.2:
            return mistake
    return PASS if view.options == (PASS,) else bot.choose(view)


def play_game(rules, players, seed, *, strict=False, goulash=False, effort=None, most_deals=None):
    """Play and check a game of one round, or its first deals. Returns a count of what happened."""
    rng, seen, effort = random.Random(seed), Counter(), effort or Effort()
    game = Game(rules, 1, strict, Standing(goulash=goulash, stake=100 * goulash))
    bot = _EVERY_PLAYER[players](rng)
    try:
        while not game.over and seen["deals"] != most_deals:
            assert seen["deals"] < MOST_DEALS, "The game does not end."
            play_deal(game, bot, rng, effort, seen)
        if game.over:
            check_over(game, rng)
            seen["games ended"] += 1
        if rng.random() < effort.records:
            check_record(game)
            seen["records replayed"] += 1
    except Exception as error:
        error.add_note(f"In {rules.name}: {players=}, {seed=}, {strict=}, {goulash=}.")
        raise
    seen[f"{players} deals"] = seen["deals"]
    return seen


def play_games(rules, deals, seed=0, effort=None, players=tuple(PLAYERS)):
    """Games by each kind of player in turn, with half of them strict where the rules allow."""
    seen = Counter()
    for number in count():
        left = deals - seen["deals"]
        if not left:
            break
        lap, kind = divmod(number, len(players))
        seen += play_game(
            rules,
            players[kind],
            f"{seed}/{number}",
            strict=rules.can_be_strict and (lap + kind) % 2 == 1,
            goulash=rules.has_goulash and lap % 3 == 1,
            effort=effort,
            most_deals=min(left, RANDOM_DEALS) if players[kind] == "random" else left,
        )
    return seen
