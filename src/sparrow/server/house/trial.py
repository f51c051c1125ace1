"""How often bots win with a hand that is being built."""

import time
from random import Random

from sparrow.bots.arena import play_out
from sparrow.bots.levels import make_bot
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.errors import RulesError
from sparrow.rules.loading import rules_from_data
from sparrow.server import limits
from sparrow.server.house.builder import SWITCHED_OFF
from sparrow.server.protocol import AskTrial, HandTrial


def trial(asked: AskTrial) -> HandTrial:
    """A short spell of play. The client asks again for more, so stopping needs no message."""
    rules = rules_from_data(asked.data)
    if asked.hand not in rules.hand_names:
        raise RulesError(SWITCHED_OFF)
    until = time.monotonic() + limits.TRIAL_SPELL
    most = min(asked.deals, limits.TRIAL_DEALS)
    deals = drawn = wins = 0
    while deals < most and (not deals or time.monotonic() < until):
        rng = Random(asked.seed + deals)
        deal = Deal(rules, Standing(dealer=0), Shuffle.of(rules.wall_tiles(), rng))
        result = play_out(deal, [make_bot("steady", rng) for _ in SEATS])
        deals += 1
        if result.seat is None:
            drawn += 1
        else:
            wins += asked.hand in result.scores[result.seat].hands
    return HandTrial(deals=deals, drawn=drawn, wins=wins)
