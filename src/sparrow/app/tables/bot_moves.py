"""Asking a table's bots for their moves, within a time limit."""

import asyncio
import logging
import random
from functools import partial

from sparrow.app.errors import BusyError
from sparrow.app.lessons.idle_players import idle_move, lesson_move
from sparrow.app.ports import Executor
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.pauses import least_pause
from sparrow.bots.levels import make_bot
from sparrow.engine.actions import Action
from sparrow.engine.state import Claims
from sparrow.engine.view import View

log = logging.getLogger(__name__)

_CLAIM_SHARE = 0.75  # of a claim window, that the bots may think for
_TIME_LIMIT = 5.0  # seconds for any other decision

# These answer in less time than handing them to the executor would take.
_QUICK_BOTS = frozenset({"club", "steady", "random"})


async def bot_moves(state: TableState, executor: Executor) -> dict[int, Action]:
    """What each bot that is asked would do. One that runs out of time plays as `steady` does."""
    if not state.started:
        return {}
    # Only a seat that can claim is asked, so a window that ran late would give its hand away.
    claims = isinstance(state.game.deal.phase, Claims)
    allowed = least_pause(state) * _CLAIM_SHARE if claims else _TIME_LIMIT
    until = asyncio.get_running_loop().time() + allowed
    moves = {}
    scripted = lesson_move if state.opened.lesson else idle_move
    for seat in state.game.deal.asked:
        if level := state.levels[seat]:
            moves[seat] = (
                scripted(state.game.deal, seat)
                if state.stacked
                else await _choose_in_time(level, state, seat, until, executor)
            )
    return moves


async def _choose_in_time(
    level: str, state: TableState, seat: int, until: float, executor: Executor
) -> Action:
    view = state.game.view(seat)
    if len(view.options) == 1:  # such as a pass, at a strict table
        return view.options[0]
    # A club bot's character goes with its name, so that Wren is the same player at every table.
    seed = state.players[seat].name if level == "club" else None
    if level in _QUICK_BOTS:
        return _choose(level, view, seed)
    # A host with no threads cannot interrupt a bot, but need not start one when the time is up.
    if asyncio.get_running_loop().time() >= until:
        return _choose("steady", view)
    try:
        async with asyncio.timeout_at(until):
            return await executor.run("bots", partial(_choose, level, view, seed))
    except (TimeoutError, BusyError):
        return _choose("steady", view)


def _choose(level: str, view: View, seed: str | None = None) -> Action:
    try:
        action = make_bot(level, random.Random(seed)).choose(view)
    except Exception:
        log.exception("The %s bot failed.", level)
    else:
        if action in view.options:
            return action
        log.error("The %s bot chose a move that was not on offer.", level)
    return view.options[-1]  # a pass or a discard, so that the game goes on
