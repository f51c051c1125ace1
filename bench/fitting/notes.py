"""Playing Australian deals on the real engine, and noting what the fit learns from."""

import random
from typing import NamedTuple

import numpy as np

from sparrow.bots.arena import play_out
from sparrow.bots.expert.australian import odds, supply
from sparrow.bots.expert.australian.evaluator import AustralianEvaluator
from sparrow.bots.steady import Steady
from sparrow.engine.actions import PASS
from sparrow.engine.deal import Deal
from sparrow.engine.state import Claims, Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.winner import Win
from sparrow.rules.loading import load_rules

RUNNERS_UP = 3  # of the expert's discards, from which a fork takes one
WILD = 0.1  # the share of forks that take any discard


class Note(NamedTuple):
    ids: list[str]
    rows: np.ndarray  # for each plan: its inputs, a one, its rival inputs, its prizes and its fade
    clock: list[float]
    floor: float
    other: float
    discarded: bool


class Fork(NamedTuple):
    """Another discard, played on with the same wall to the expert's next, or to the deal's end."""

    note: Note
    later: Note | None
    points: float


class Noted(NamedTuple):
    notes: list[Note]
    forks: dict[int, Fork]  # by the place of the note for the discard that was made
    points: float  # with the others' scores taken as average, which is less noisy than the net
    won: str | None
    net: int


def note_of(evaluator, position, discarded=True):
    """None if no hand can be made."""
    weighed, clock = evaluator.weigh(position), evaluator.clock(position)
    floor, other, prizes = evaluator.stakes(position, weighed.near)
    blank = [0] * len(odds.RIVAL_INPUTS)
    rows = [
        [*odds.inputs(plan.traits, clock), 1, *(rival or blank), *prize, plan.possible * plan.fade]
        for plan, rival, prize in zip(weighed.near, weighed.rivals, prizes, strict=True)
    ]
    ids = [plan.target.id for plan in weighed.near]
    note = Note(ids, np.array(rows, np.float32), odds.clock_inputs(clock), floor, other, discarded)
    return note if ids else None


def points_of(evaluator, seat, result):
    pays = evaluator.gain if result.seat == seat else evaluator.loss
    return 0 if result.seat is None else pays(result.scores[seat].value)


class Noting:
    """The expert, noting each position that it leaves, and forking at a share of its discards."""

    def __init__(self, deal, rng, forking):
        self.deal, self.rng, self.forking = deal, rng, forking
        self.notes, self.forks, self.evaluator = [], {}, None

    def choose(self, view):
        self.evaluator = evaluator = AustralianEvaluator(view)
        best, *others = evaluator.ranked()
        kind = best.action.kind
        if kind in ("discard", "exchange", "pass") and (
            note := note_of(evaluator, best.after, kind == "discard")
        ):
            forking = kind == "discard" and self.rng.random() < self.forking
            if forking and (fork := self.fork(view, best, others)):
                self.forks[len(self.notes)] = fork
            self.notes.append(note)
        return best.action

    def fork(self, view, best, others):
        actions = [each.action for each in others if each.action.kind == "discard"][:RUNNERS_UP]
        if not actions or self.rng.random() < WILD:
            actions = [
                each for each in view.options if each.kind == "discard" and each != best.action
            ]
        if not actions:
            return None
        action = self.rng.choice(actions)
        note = note_of(self.evaluator, self.evaluator.option(action).after)
        # A discard that is claimed changes the others' luck too, which would swamp the difference.
        deal = self.unclaimed(view.seat, best.action) and self.unclaimed(view.seat, action)
        if not (deal and note):
            return None
        while not deal.result:
            seat = next(iter(deal.asked))
            if seat == view.seat:
                evaluator = AustralianEvaluator(view_of(deal, seat))
                option = evaluator.ranked()[0]
                if option.action.kind == "discard":
                    later = note_of(evaluator, option.after)
                    return later and Fork(note, later, 0)
            deal.act(
                seat, option.action if seat == view.seat else Steady().choose(view_of(deal, seat))
            )
            deal.run_on()
        return Fork(note, None, points_of(self.evaluator, view.seat, deal.result))

    def unclaimed(self, seat, discard):
        """The deal once everybody has passed this discard, if they all do."""
        deal = self.deal.copy()
        deal.act(seat, discard)
        for other in list(deal.asked) if isinstance(deal.phase, Claims) else ():
            if Steady().choose(view_of(deal, other)) != PASS:
                return None
            deal.act(other, PASS)
        deal.run_on()
        return deal


class Peeking(Steady):
    """A steady bot that notes what it can see, beside what is in the wall and what would win."""

    def __init__(self, deal):
        self.deal, self.clocks, self.kinds, self.discards = deal, [], [], []

    def choose(self, view):
        if view.phase != "claims":
            evaluator = AustralianEvaluator(view)
            self.clocks.append(odds.clock_inputs(evaluator.clock(evaluator.now)))
            players = [each for seat, each in enumerate(self.deal.players) if seat != view.seat]
            kept = [tile for player in players for tile in player.held]
            features = supply.tile_features(view, evaluator.unseen)
            unseen = np.array([evaluator.tiles.count(evaluator.unseen, tile) for tile in features])
            in_wall = unseen - [kept.count(tile) for tile in features]
            self.kinds.append((np.array(list(features.values()), np.float32), unseen, in_wall))
            waits = {tile for seat in range(4) if seat != view.seat for tile in self.waits(seat)}
            for tile in sorted(features.keys() & view.hand.held) if view.phase == "turn" else ():
                row = (
                    features[tile] + supply.warnings(view, evaluator.unseen, tile) + self.clocks[-1]
                )
                self.discards.append((np.array(row, np.float32), tile in waits))
        return super().choose(view)

    def waits(self, seat):
        view = view_of(self.deal, seat)
        place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        for tile in view.search().waits(view.rules.tiles.counts(view.hand.held)):
            hand = self.deal.players[seat].hand(tile)
            if view.rules.winner.score(hand, Win(tile, "discard", False), place):
                yield tile


def deal_of(seed, number):
    rules, goulash = load_rules(), number // 4 % 8 == 7
    shuffle = Shuffle.of(rules.wall_tiles(goulash), random.Random(f"fit {seed} {number}"))
    return Deal(rules, Standing(0, 0, goulash, 100 * goulash), shuffle)


def play(seed, number, forking=0.0):
    seat, deal = number % 4, deal_of(seed, number)
    bot = Noting(deal, random.Random(f"fork {seed} {number}"), forking)
    result = play_out(deal, [bot if n == seat else Steady() for n in range(4)])
    if not bot.notes:
        return None
    won = result.scores[seat].best_hand if result.seat == seat else None
    return Noted(
        bot.notes, bot.forks, points_of(bot.evaluator, seat, result), won, result.net[seat]
    )


def peek(seed, number):
    seat, deal = number % 4, deal_of(seed, number)
    bot = Peeking(deal)
    result = play_out(deal, [bot if n == seat else Steady() for n in range(4)])
    endings = [(clock, result.seat is None) for clock in bot.clocks if result.seat != seat]
    return endings, bot.kinds[number % 3 :: 3], bot.discards
