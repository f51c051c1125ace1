"""Saving all that a device has as one file, and restoring such a file."""

import secrets
from datetime import UTC, date, datetime
from functools import partial

from sparrow.app import limits
from sparrow.app.backups import file as backup_file
from sparrow.app.backups.holdings import backup_of, holdings_of
from sparrow.app.backups.merging import Merge
from sparrow.app.context import App
from sparrow.app.devices import values
from sparrow.app.downloads import File
from sparrow.app.errors import ConflictError, OvertakenError
from sparrow.app.ports import Caller
from sparrow.app.protocol import LeftOut, Restored


async def save_backup(app: App, caller: Caller, day: date | None = None) -> File:
    """`day` is the date where the player is, for the file's name."""
    app.rate_limits.count("backups", caller.address)
    held = await holdings_of(app.store, app.executor, caller.device)
    backup = await backup_of(app.store, held, await values.kept(app.store, caller.device))
    content = await app.executor.run("backups", partial(backup_file.write, backup))
    name = f"Sparrow backup {day or datetime.now(UTC).date()}.sparrow"
    return File(content, "application/octet-stream", name)


async def count_left_out(app: App, caller: Caller) -> LeftOut:
    """A page cannot see into a file that it offers by a link, so it asks this beforehand."""
    if not caller.known:
        return LeftOut()
    app.rate_limits.count("backups", f"left out {caller.address}")  # so that it uses up no saves
    return (await holdings_of(app.store, app.executor, caller.device)).left_out


async def restore_backup(app: App, caller: Caller, file: bytes, settings: bool = True) -> Restored:
    app.rate_limits.count("backups", caller.address)
    with app.rate_limits.restoring():
        backup = await app.executor.run("backups", partial(backup_file.read, file))
        # Of two requests that race with one file, the second is overtaken, and then looks again.
        for salt in ("", secrets.token_hex(16)):
            held = await holdings_of(app.store, app.executor, caller.device)
            merge = Merge(app.store, app.executor, caller, held, salt)
            try:
                await merge.take(backup, settings)
                batch = merge.batch
                sheets = sum(not each.owner for each in batch.sheets)  # and no event's
                new = len(batch.appends) + sheets + len(batch.club_events) + len(batch.rules)
                app.rate_limits.count("new", caller.address, new + (not caller.known))
                await app.store.write_batch(batch, limits.MOST_KEPT)
            except OvertakenError:
                continue
            return merge.report
    raise ConflictError(
        "A game, a sheet or an event was changing meanwhile. Close it, and try again."
    )
