"""Drills. Nothing is stored here: the device keeps what its player got wrong."""

from functools import partial

from sparrow.app.context import App
from sparrow.app.drills.rounds import ROUND_LENGTH, round_of
from sparrow.app.ports import Caller
from sparrow.app.protocol import AskDrillRound, DrillRound
from sparrow.app.use_cases.rules_lookup import rules_named


async def make_drill_round(app: App, caller: Caller, asked: AskDrillRound) -> DrillRound:
    app.rate_limits.count("scorings", caller.address, uses=ROUND_LENGTH)
    rules = await rules_named(app, asked.rules)
    return await app.executor.run("practice", partial(round_of, rules, asked))
