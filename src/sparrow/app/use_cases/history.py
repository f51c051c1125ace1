"""Past games: their deals, their records, and taking them off the lists."""

from functools import partial

from sparrow.app.context import App
from sparrow.app.downloads import File
from sparrow.app.errors import ForbiddenError
from sparrow.app.history.deals import open_record, past_game, record_of
from sparrow.app.history.removing import remove_game, restore_game
from sparrow.app.history.replays import marked, replay_of
from sparrow.app.ports import Caller
from sparrow.app.protocol import PastGame, Replay, TableSummary
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.viewer import NOT_YOURS
from sparrow.engine.record import Record


async def download_record(app: App, caller: Caller, table_id: str) -> File:
    state, _ = await played_state(app, caller, table_id)
    record = record_of(state)
    name = f"sparrow-{record.game.rules.game}-{table_id[:6]}.json"
    text = await app.executor.run("replays", record.to_json)
    return File(text.encode(), "application/json", name)


async def list_deals(app: App, caller: Caller, table_id: str) -> PastGame:
    state, seat = await played_state(app, caller, table_id)
    game = past_game(record_of(state), seat)
    # A record does not say that its table was for one deal only.
    return game.model_copy(update={"set_deal": state.opened.set_deal, "finished": state.finished})


async def replay_deal(app: App, caller: Caller, table_id: str, number: int) -> Replay:
    state, seat = await played_state(app, caller, table_id)
    replay = await app.executor.run("replays", partial(replay_of, record_of(state), seat, number))
    return marked(replay, state)


async def list_removed_tables(app: App, caller: Caller) -> list[TableSummary]:
    return await app.lobby.tables_of(caller.device, removed=True)


async def remove_table(app: App, caller: Caller, table_id: str) -> list[TableSummary]:
    app.rate_limits.count("pages", caller.address)
    await remove_game(app.store, caller.device, table_id)
    return await app.lobby.tables_of(caller.device)


async def restore_table(app: App, caller: Caller, table_id: str) -> list[TableSummary]:
    app.rate_limits.count("pages", caller.address)
    await restore_game(app.store, caller.device, table_id)
    return await app.lobby.tables_of(caller.device)


async def list_sent_deals(app: App, caller: Caller, file: bytes) -> PastGame:
    return past_game(await sent_record(app, file), None)


async def replay_sent_deal(app: App, caller: Caller, number: int, file: bytes) -> Replay:
    return await app.executor.run(
        "replays", partial(replay_of, await sent_record(app, file), None, number)
    )


async def played_state(app: App, caller: Caller, table_id: str) -> tuple[TableState, int]:
    """The table, and the seat that this device has or had at it."""
    app.rate_limits.count("pages", caller.address)
    state = (await app.lobby.find(table_id)).state
    device = caller.device
    seat = state.seat_of(device)
    if seat is None:
        seat = state.seating.held_before.get(device)
    if seat is None:
        raise ForbiddenError(NOT_YOURS)
    return state, seat


async def sent_record(app: App, file: bytes) -> Record:
    return await app.executor.run("replays", partial(open_record, file))
