"""Locks by name, so that one process's requests about the same thing take turns."""

import asyncio
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()


def lock_for(kind: str, key: str) -> asyncio.Lock:
    """It lasts only while someone holds it or waits for it."""
    return _locks.setdefault((kind, key), asyncio.Lock())
