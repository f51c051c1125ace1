"""A table's optional timer. It runs for the whole table, so it never shows who is being asked."""

import math
import time

from sparrow.bots.steady import Steady
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.discards import best_discards
from sparrow.server.log.sitting import Sitting
from sparrow.tiles.kinds import JOKER

SECOND = 1.0


def deadline(sitting: Sitting) -> float | None:
    """In seconds since 1970. There is none between deals."""
    if not sitting.opened.timer or not sitting.started or sitting.game.deal.result:
        return None
    return sitting.clock + sitting.opened.timer * SECOND


def seconds_left(sitting: Sitting) -> int | None:
    end = deadline(sitting)
    if end is None or not sitting.seating.seats_here:
        return None
    return max(0, math.ceil((end - time.time()) / SECOND))


def harmless(view: View) -> Action:
    """Take a win. Otherwise leave the hand as it was, or give up the tiles that it needs least."""
    if WIN in view.options:
        return WIN
    if PASS in view.options:
        return PASS
    if view.phase == "exchange":
        return Steady().choose(view)
    if view.drawn and view.drawn != JOKER:
        return DISCARDS[view.drawn]
    return DISCARDS[best_discards(view.search(), view.hand.held, view.unseen_counts())[0].tile]
