"""Linking devices. Each keeps its own token and what it made, and may act for the others."""

import contextlib
from collections.abc import Sequence

from sparrow.app import limits
from sparrow.app.errors import OvertakenError, StoreError
from sparrow.app.storage import Store, TooManyLinkedError
from sparrow.app.tables import codes
from sparrow.errors import SparrowError

CODE_LENGTH = 12  # unlike a table's code or a seat's
CODE_LASTS = 5 * 60  # seconds


class WrongCodeError(SparrowError):
    def __init__(self) -> None:
        super().__init__(
            f"That code does not link a device. Each has {CODE_LENGTH} characters and works once, "
            f"for {CODE_LASTS // 60} minutes. Check it, or show another on the other device."
        )


async def offer(store: Store, device: str) -> str:
    while True:
        code = codes.random_code(CODE_LENGTH)
        with contextlib.suppress(OvertakenError):
            await store.devices.offer_code(device, codes.digest_of(code), CODE_LASTS)
            return f"{code[:4]} {code[4:8]} {code[8:]}"


async def accept(store: Store, device: str, code: str) -> None:
    digest = codes.digest_of(code)
    other = await store.devices.offered_by(digest)
    if other is None:
        raise WrongCodeError
    if other == device:
        raise SparrowError("That is this device’s own code. Type it on the other one.")
    try:
        if not await store.devices.link_by_code(digest, device, other, limits.MOST_LINKED):
            raise WrongCodeError
    except TooManyLinkedError:
        raise SparrowError(f"At most {limits.MOST_LINKED} devices can be linked.") from None


async def link_spares(store: Store, device: str, spares: Sequence[str]) -> bool:
    """Makes one of the devices whose cookies a browser holds. False if that must wait."""
    try:
        for spare in spares:
            await store.devices.link(device, spare, limits.MOST_LINKED)
    except (StoreError, TooManyLinkedError):
        return False
    return True


async def acting_at(store: Store, table: str, device: str) -> str:
    """The device itself, unless only a linked one has a seat at this table."""
    try:
        seated = await store.devices.seated_at(table, device)
    except StoreError:  # A table in memory can still be shown to its own players.
        return device
    return seated[0] if seated and device not in seated else device
