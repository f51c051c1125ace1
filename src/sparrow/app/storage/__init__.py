"""What the application keeps, as protocols that each host implements.

`protocols` is the contract, and `rows` has what passes through it. `memory` implements it with
no database; `sparrow.server.storage` does so with SQLite or PostgreSQL.
"""

from sparrow.app.storage.protocols import (
    MOST_PINS,
    NO_PIN,
    DeviceStore,
    Directory,
    HouseRulesStore,
    PinStore,
    RemovalStore,
    SheetStore,
    Store,
    TableStore,
    TooManyLinkedError,
)
from sparrow.app.storage.rows import (
    Append,
    Batch,
    Listed,
    Pin,
    SheetCopy,
    StoredRules,
    StoredSheet,
    StoredValue,
)

__all__ = [
    "MOST_PINS",
    "NO_PIN",
    "Append",
    "Batch",
    "DeviceStore",
    "Directory",
    "HouseRulesStore",
    "Listed",
    "Pin",
    "PinStore",
    "RemovalStore",
    "SheetCopy",
    "SheetStore",
    "Store",
    "StoredRules",
    "StoredSheet",
    "StoredValue",
    "TableStore",
    "TooManyLinkedError",
]
