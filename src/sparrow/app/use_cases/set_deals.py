"""Showing, sharing and playing a set deal, and seeing how the expert did."""

from functools import partial
from typing import cast
from urllib.parse import urlencode

from sparrow.app import limits
from sparrow.app.context import App
from sparrow.app.copies.contents import RulesCopy, briefly, preset_of
from sparrow.app.links import page_address, qr_uri
from sparrow.app.locks import lock_for
from sparrow.app.player_names import tidy_name
from sparrow.app.ports import Caller
from sparrow.app.protocol import (
    Comparison,
    GameKind,
    NewSetDeal,
    SetDeal,
    SetDealLink,
    TableSummary,
    WhichDeal,
    Wind,
)
from sparrow.app.set_deals import dealing
from sparrow.app.set_deals.comparing import comparison
from sparrow.app.table_log.chance import stacked
from sparrow.app.table_log.entries import Occupant
from sparrow.app.use_cases.history import played_state
from sparrow.app.use_cases.rules_lookup import rules_named
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.tiles.kinds import WINDS

_TOO_LONG = "These house rules change too much to fit in a link. Share a deal under other rules."


async def show_set_deal(app: App, caller: Caller, wanted: WhichDeal) -> SetDeal:
    deal_id, rules = await _named(app, caller, wanted)
    dealer = dealing.start_of(deal_id, rules).dealer or 0
    return SetDeal(
        id=deal_id,
        rules=await app.executor.run("editor", partial(_portable, rules)),
        rules_name=rules.name,
        game=cast(GameKind, rules.game),
        wind=cast(Wind, WINDS[(dealing.SEAT - dealer) % 4]) if rules.round_winds else None,
        tables=await _plays(app, caller, deal_id, rules) if caller.known else [],
    )


async def share_set_deal(app: App, caller: Caller, wanted: WhichDeal) -> SetDealLink:
    deal_id, rules = await _named(app, caller, wanted)
    portable = await app.executor.run("editor", partial(_portable, rules))
    # The id comes last: cut short it is refused, where one preset's name might become another's.
    query = urlencode({"rules": portable, "id": deal_id})
    link, local_only = page_address(caller, f"/deal?{query}")
    if len(link) > limits.LONGEST_LINK:
        raise SparrowError(_TOO_LONG)
    qr = await qr_uri(app, caller, link) if len(link) <= limits.LONGEST_QR else ""
    return SetDealLink(link=link, qr=qr, local_only=local_only)


async def begin_set_deal(app: App, caller: Caller, wanted: NewSetDeal) -> TableSummary:
    deal_id, rules = await _named(app, caller, wanted)
    async with lock_for("opening", caller.device):  # A second tap finds the first one's table.
        for table in await _plays(app, caller, deal_id, rules):
            if not table.finished:
                return table
        app.rate_limits.count("new", caller.address)
        player = Occupant(name=tidy_name(wanted.name) or "You", device=caller.device)
        opened = dealing.opening(deal_id, rules, player, wanted.speed)
        # Its salt is random, which is how a backup tells one play of the deal from another.
        dealt = stacked(" ".join(dealing.wall_of(deal_id, rules)))
        return await app.lobby.open_stacked(caller.device, opened, [dealt])


async def compare_with_expert(app: App, caller: Caller, table_id: str) -> Comparison:
    state, seat = await played_state(app, caller, table_id)
    if not state.opened.set_deal:
        raise SparrowError("The expert plays only set deals, and this game is not one.")
    if not state.finished:
        raise SparrowError("Finish the deal first, and then see how the expert did.")
    return await app.executor.run("review", partial(comparison, state, seat))


async def _named(app: App, caller: Caller, wanted: WhichDeal | NewSetDeal) -> tuple[str, Rules]:
    app.rate_limits.count("drafts", caller.address)
    deal_id = dealing.fresh_id() if wanted.id is None else dealing.checked_id(wanted.id)
    return deal_id, await rules_named(app, wanted.rules)


def _portable(rules: Rules) -> str:
    """A name for the rules as they are now, which needs nothing that one host has stored."""
    return preset_of(rules) or RulesCopy(rules=briefly(rules)).packed()


async def _plays(app: App, caller: Caller, deal_id: str, rules: Rules) -> list[TableSummary]:
    """House rules can change and keep their name, so the name alone does not settle it."""
    return [
        table
        for table in await app.lobby.tables_of(caller.device)
        if (table.set_deal, table.rules_name) == (deal_id, rules.name)
        and (await app.lobby.find(table.id)).state.game.rules.to_data() == rules.to_data()
    ]
