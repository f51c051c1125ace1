"""When play moves on, and what the bots do when it does."""

import asyncio
import logging
import random

from sparrow.bots.levels import make_bot
from sparrow.engine.actions import Action
from sparrow.engine.state import Claims, Exchange, Turn
from sparrow.engine.view import View
from sparrow.server.lessons.partners import idle_move
from sparrow.server.log.chance import Chance, stacked
from sparrow.server.log.entries import Acted, Entry, Stepped, TimedOut
from sparrow.server.log.sitting import Sitting
from sparrow.server.tables.timer import harmless
from sparrow.server.thinking import BOTS, BusyError

log = logging.getLogger(__name__)

# Seconds at normal speed.
_OFFER = 1.0  # a discard lies open to claims
_TURN = 0.6  # between drawing and discarding
_AFTER_CALL = 1.5  # time to see what was laid down
_EXCHANGE = 1.0
_FIRST_TURN = 2.0  # time to look over a new hand
_DICE = 1.5
_SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.45}

_SHARE = 0.75  # of a claim window, that the bots may think for
_PATIENCE = 5.0  # seconds for any other decision

# These answer in less time than handing them to a thread would take.
_QUICK_BOTS = frozenset({"steady", "random"})


def beat(sitting: Sitting) -> float:
    """How long this moment lasts at the least. It depends on nothing that is hidden."""
    deal = sitting.game.deal
    match deal.phase:
        case Claims(kong=kong, seat=seat):
            riichi = deal.players[seat].riichi
            declaring = riichi and riichi.discarded == deal.players[seat].discarded
            seconds = _AFTER_CALL if kong or declaring else _OFFER
        case Exchange():
            seconds = _EXCHANGE
        case Turn() if not deal.discarded:
            seconds = _FIRST_TURN + _DICE * deal.diced
        case Turn(source=source):
            seconds = _TURN if source == "wall" else _AFTER_CALL
        case _:
            seconds = 0
    return seconds * _SPEEDS[sitting.speed]


async def bots_answers(sitting: Sitting) -> dict[int, Action]:
    """What each bot that is asked would do. One that runs out of time plays as `steady` does."""
    if not sitting.started:
        return {}
    # Only a seat that can claim is asked, so a window that ran late would give its hand away.
    claims = isinstance(sitting.game.deal.phase, Claims)
    until = asyncio.get_running_loop().time() + (beat(sitting) * _SHARE if claims else _PATIENCE)
    answers = {}
    for seat in sitting.game.deal.asked:
        if level := sitting.levels[seat]:
            answers[seat] = (
                idle_move(sitting.game.deal, seat)
                if sitting.stacked
                else await _answer(level, sitting.game.view(seat), until)
            )
    return answers


async def _answer(level: str, view: View, until: float) -> Action:
    if level in _QUICK_BOTS:
        return _choose(level, view)
    try:
        async with asyncio.timeout_at(until):
            return await BOTS.think(lambda: _choose(level, view))
    except (TimeoutError, BusyError):
        return _choose("steady", view)


def moving_on(sitting: Sitting, answers: dict[int, Action], chance: Chance) -> list[Entry]:
    """The bots' answers share a commit with the window's closing, so they take no time.

    Any person who is still asked has run out of time.
    """
    game = sitting.game
    if game.needs_deal:
        lesson = sitting.opened.lesson
        return [stacked(lesson.walls[len(game.deals)]) if lesson else chance.deal(game)]
    entries: list[Entry] = [TimedOut(seat=seat) for seat in sorted(sitting.awaited)]
    for seat in game.deal.asked:
        action = answers[seat] if seat in answers else harmless(game.view(seat))
        entries.append(Acted(seat=seat, action=str(action)))
    return entries if entries and isinstance(game.deal.phase, Turn) else [*entries, Stepped()]


def _choose(level: str, view: View) -> Action:
    try:
        action = make_bot(level, random.Random()).choose(view)
    except Exception:
        log.exception("The %s bot failed.", level)
    else:
        if action in view.options:
            return action
        log.error("The %s bot chose a move that was not on offer.", level)
    return view.options[-1]  # a pass or a discard, so that the game goes on
