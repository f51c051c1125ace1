"""How often bots win with a hand that is being built."""

import time

from sparrow.app import limits
from sparrow.app.house_rules.builder import SWITCHED_OFF
from sparrow.app.house_rules.warnings import bots_deal
from sparrow.app.protocol import AskTrial, HandTrial
from sparrow.errors import RulesError
from sparrow.rules.loading import rules_from_data


def trial(asked: AskTrial) -> HandTrial:
    """A short spell of play. The client asks again for more, so stopping needs no message."""
    rules = rules_from_data(asked.data)
    if asked.hand not in rules.hand_names:
        raise RulesError(SWITCHED_OFF)
    until = time.monotonic() + limits.TRIAL_SPELL
    most = min(asked.deals, limits.TRIAL_DEALS)
    deals = drawn = wins = 0
    while deals < most and (not deals or time.monotonic() < until):
        result = bots_deal(rules, asked.seed + deals)
        deals += 1
        if result.seat is None:
            drawn += 1
        else:
            wins += asked.hand in result.scores[result.seat].hands
    return HandTrial(deals=deals, drawn=drawn, wins=wins)
