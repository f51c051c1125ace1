"""What a club should hear of rules that load, but may not play as meant. It needs no framework."""

import sys
import time
from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from sparrow.app.house_rules.differences import nearest_preset
from sparrow.bots.arena import play_out
from sparrow.bots.levels import make_bot
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Result, Shuffle, Standing
from sparrow.rules.base import Rules
from sparrow.rules.checking import doubts
from sparrow.rules.extending import HAND_TABLES
from sparrow.rules.loading import load_preset

Data = Mapping[str, Any]

_DEALS = 60
_FEWEST_DEALS = 15
_LONGEST_TRIAL = 8.0  # seconds of work, which only rules near their allowance need
_WORTH = ("name", "also", "wording", "page", "value", "concealed_value", "ready", "ready_doubles")
# Pyodide has no clock for a thread, but there nothing else runs meanwhile.
_work_time = time.monotonic if sys.platform == "emscripten" else time.thread_time


def warnings(rules: Rules) -> list[str]:
    """It may take seconds, since bots play rules that could make winning harder."""
    data, usual = rules.to_data(), load_preset(nearest_preset(rules)).to_data()
    found = [*_of_hands(rules, data, usual), *rules.payment_warnings()]
    if _may_be_harder(data, usual):
        found += _of_draws(rules)
    return list(dict.fromkeys(found))


def bots_deal(rules: Rules, seed: int) -> Result:
    """One ordinary deal between steady bots."""
    rng = Random(seed)
    deal = Deal(rules, Standing(dealer=0), Shuffle.of(rules.wall_tiles(), rng))
    return play_out(deal, [make_bot("steady", rng) for _ in SEATS])


def _of_hands(rules: Rules, data: Data, usual: Data) -> Iterator[str]:
    """Only about the hands that differ from the preset, or that changed tiles rule out."""
    for table in HAND_TABLES:
        for key, hand in data.get(table, {}).items():
            if hand != usual[table].get(key) or key not in rules.hand_names:
                yield from doubts(rules, key)


def _may_be_harder(data: Data, usual: Data) -> bool:
    """Whether the wall has changed, or one of the preset's ways to win."""

    def ways(rules: Data) -> list[object]:
        hands = [
            {k: v for k, v in rules[table].get(key, {}).items() if k not in _WORTH}
            for table in ("ordinary", "hands")
            for key in usual.get(table, ())
        ]
        return [rules.get("copies"), rules["table"].get("dead_wall"), hands]

    return ways(data) != ways(usual)


@lru_cache(maxsize=16)
def _of_draws(rules: Rules) -> tuple[str, ...]:
    until = _work_time() + _LONGEST_TRIAL
    deals = drawn = 0
    while deals < _DEALS and _work_time() < until:
        drawn += bots_deal(rules, deals).seat is None
        deals += 1
        if deals >= _FEWEST_DEALS and 3 * drawn <= deals:
            break  # plainly not most
    if deals < _FEWEST_DEALS or 2 * drawn <= deals:
        return ()
    return (
        (
            f"Most deals may be drawn: steady bots drew {drawn} of {deals}. "
            "A drawn deal is played again, so a game could be very long."
        ),
    )
