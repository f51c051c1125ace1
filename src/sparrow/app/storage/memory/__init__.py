"""A store that needs no database and no threads.

All of its data is JSON rows, by collection and key. A host makes it durable by giving it a
`Journal`, and by starting it from the rows that the journal has kept.
"""

from sparrow.app.storage.memory.journal import Change, Journal, Row
from sparrow.app.storage.memory.store import MemoryStore

__all__ = ["Change", "Journal", "MemoryStore", "Row"]
