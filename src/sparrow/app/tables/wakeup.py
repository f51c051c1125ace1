"""How a table's background loops sleep until there is something to do."""

import asyncio

RETRY = 1.0  # seconds before a loop tries a failed store again
_SLACK = 0.001  # Some event loops count whole milliseconds, and a loop woken early would spin.


async def sleep_until(event: asyncio.Event, seconds: float | None) -> None:
    """Returns when the event is set, as it is once the time is up. None is no time limit."""
    if seconds is None:
        await event.wait()
        return
    alarm = asyncio.get_running_loop().call_later(max(seconds, 0) + _SLACK, event.set)
    try:
        await event.wait()
    finally:
        alarm.cancel()
