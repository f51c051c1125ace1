"""A match's deals: each wall is played four times, with the bots moved one seat on."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sparrow.bots.arena import Played, play_out
from sparrow.bots.bot import Bot
from sparrow.bots.levels import make_bot
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.rules.loading import rules_from_data
from sparrow.simulation.custom import CustomBot, is_custom


class Match(NamedTuple):
    """All that a worker needs. The same match always gives the same figures."""

    rules: Mapping[str, Any]
    bots: tuple[str, ...]
    seed: int
    folder: str  # where to look first for a custom bot


def play_deals(match: Match, numbers: range) -> Iterator[Played]:
    """The match's deals of these numbers, from 0. No deal depends on those before it."""
    rules = rules_from_data(match.rules)
    for wall, its_numbers in groupby(numbers, lambda number: number // 4):
        shuffle = Shuffle.of(rules.wall_tiles(), random.Random(f"{match.seed} wall {wall}"))
        for number in its_numbers:
            moved = number % 4
            bots = _fresh_bots(match.bots, f"{match.seed} wall {wall} deal {moved}")
            deal = Deal(rules, Standing(dealer=0), shuffle)
            result = play_out(deal, [bots[(seat - moved) % 4] for seat in SEATS])
            net = tuple(result.net[(bot + moved) % 4] for bot in SEATS)
            if result.seat is None:
                yield Played(None, None, net)
            else:
                yield Played((result.seat - moved) % 4, result.scores[result.seat].best_hand, net)


def _fresh_bots(names: Sequence[str], seed: str) -> list[Bot]:
    if any(map(is_custom, names)):
        random.seed(seed)  # so that a bot that calls `random.choice` plays a deal the same way
    return [
        CustomBot(name) if is_custom(name) else make_bot(name, random.Random(f"{seed} bot {place}"))
        for place, name in enumerate(names)
    ]
