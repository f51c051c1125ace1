"""The database as the migrations leave it. `entries` is the truth; the rest is for listing."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

VERSION_TABLE = "sparrow_version"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("summary", Text, nullable=False),
    Column("played_at", Double, nullable=False),  # seconds since 1970
)

# The key orders the moves: of two writers who both think that they are next, one fails.
entries = Table(
    "entries",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("device", String(64), nullable=False, index=True),
)

# The hands that a seat had pinned when it asked the coach. Rows are only ever added.
pins = Table(
    "pins",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),  # from 1
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # How many actions the seat had made in the deal.
    Column("decision", Integer, primary_key=True, autoincrement=False),
    Column("aim", String(200), primary_key=True),
)

# Games that a player has taken off their own lists. Nothing of the game itself is deleted.
removals = Table(
    "removals",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("device", String(64), primary_key=True),
)

# Where a typed code leads. The table's log says whether a code for moving a seat is still good.
codes = Table(
    "codes",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("table_id", String(32), nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
)

processes = Table(
    "processes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("alive_at", Double, nullable=False),
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_digest", String(64), nullable=False),
    Column("device", String(64), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("sheet", Text, nullable=False),
    Column("started_at", Double, nullable=False),
)

# Every edit that a score sheet has taken, so that one sent again is known.
sheet_edits = Table(
    "sheet_edits",
    metadata,
    Column("sheet_id", String(32), ForeignKey("sheets.id"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("edit", Text, nullable=False),
)

# Kept as sheets are. A table's sheet is in `sheets`, with a `device` that stands for its event.
club_events = Table(
    "club_events",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_digest", String(64), nullable=False),
    Column("device", String(64), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("event", Text, nullable=False),
    Column("started_at", Double, nullable=False),
)

club_event_edits = Table(
    "club_event_edits",
    metadata,
    Column("event_id", String(32), ForeignKey("club_events.id"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("edit", Text, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_digest", String(64), nullable=False),
    Column("device", String(64), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)

# Linked devices have the same owner, which is the id of one of them. Others have no row.
device_links = Table(
    "device_links",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("device", String(64), nullable=False),
    Column("expires_at", Double, nullable=False),
)

# A copy of what matters in a browser's own storage.
device_values = Table(
    "device_values",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),  # JSON; null for something removed
    Column("changed_at", Double, nullable=False),
)
