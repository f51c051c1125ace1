"""A match's deals: each wall is played four times, with the bots moved one seat on."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sparrow.bots.arena import Played, play_out
from sparrow.bots.bot import Bot
from sparrow.bots.levels import make_bot
from sparrow.engine.deal import Deal
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.rules.loading import rules_from_data
from sparrow.simulation.custom import CustomBot, is_custom

_LONGEST_NAME = 60  # well within what a record takes


class Match(NamedTuple):
    """All that a worker needs. The same match always gives the same figures."""

    rules: Mapping[str, Any]
    bots: tuple[str, ...]
    seed: int
    folder: str  # where to look first for a custom bot
    goulash: bool = False  # every deal is one
    records: bool = False  # each deal comes back with its record


def standing_of(match: Match, rules: RuleSet) -> Standing:
    """Where each of the match's deals stands."""
    standing = Standing(dealer=0)
    return rules.goulash_after_draw(standing) if match.goulash else standing


def play_deals(match: Match, numbers: range) -> Iterator[Played]:
    """The match's deals of these numbers, from 0. No deal depends on those before it."""
    rules = rules_from_data(match.rules)
    standing = standing_of(match, rules)
    tiles = rules.wall_tiles(standing.goulash)
    for wall, its_numbers in groupby(numbers, lambda number: number // 4):
        shuffle = Shuffle.of(tiles, random.Random(f"{match.seed} wall {wall}"))
        for number in its_numbers:
            moved = number % 4
            bots = _fresh_bots(match.bots, f"{match.seed} wall {wall} deal {moved}")
            deal = Deal(rules, standing, shuffle)
            result = play_out(deal, [bots[(seat - moved) % 4] for seat in SEATS])
            net = tuple(result.net[(bot + moved) % 4] for bot in SEATS)
            record = _record(deal, match.bots, moved) if match.records else None
            if result.seat is None:
                yield Played(None, None, net, record)
            else:
                hand = result.scores[result.seat].best_hand
                yield Played((result.seat - moved) % 4, hand, net, record)


def _record(deal: Deal, bots: Sequence[str], moved: int) -> str:
    """Each player is named for its place among the bots, since two may have one name."""
    names = [f"{name[:_LONGEST_NAME]} #{place}" for place, name in enumerate(bots, 1)]
    players = tuple(names[(seat - moved) % 4] for seat in SEATS)
    return Record(Game.starting_with(deal), players).to_json()


def _fresh_bots(names: Sequence[str], seed: str) -> list[Bot]:
    if any(map(is_custom, names)):
        random.seed(seed)  # so that a bot that calls `random.choice` plays a deal the same way
    return [
        CustomBot(name) if is_custom(name) else make_bot(name, random.Random(f"{seed} bot {place}"))
        for place, name in enumerate(names)
    ]
