"""The version and shape of each stored format, and the limits that stored things must pass."""

import dataclasses
import json
import re
import types
from functools import cache
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter
from sqlalchemy import inspect

from sparrow.app import limits as app_limits
from sparrow.app.backups import file as backup
from sparrow.app.events import club_event
from sparrow.app.sheets import sheet
from sparrow.app.table_log import entries
from sparrow.browser import journal
from sparrow.engine import record
from sparrow.engine.game import Game
from sparrow.engine.state import Shuffle, Standing
from sparrow.patterns import cost, family
from sparrow.rules import files, loading, schema, settings
from sparrow.rules.australian import catalogue
from sparrow.rules.australian.settings import Settings as Australian
from sparrow.rules.monster.settings import Settings as Monster
from sparrow.server.storage.database import open_database
from sparrow.server.storage.layout import VERSION_TABLE
from tests.formats import device_rows


def formats():
    rules = {"australian": _keys(Australian), "monster": _keys(Monster)}
    log = _fields(entries.Entry | entries.Summary)
    found = {
        "database": _database(),
        "log": {"version": entries.VERSION, "shape": log},
        "sheet": {"version": sheet.VERSION, "shape": _fields(sheet.Sheet)},
        "event": {"version": club_event.VERSION, "shape": _fields(club_event.ClubEvent)},
        "record": {"version": record.VERSION, "shape": _record()},
        "backup": {"version": backup.VERSION, "shape": _fields(backup.Backup)},
        "rules": {"version": loading.VERSION, "shape": rules},
        "device": {"version": journal.VERSION, "shape": device_rows.shape(_device_rows())},
    }
    return json.loads(json.dumps(found))


def limits():
    return {
        "bytes of a backup": app_limits.LARGEST_BACKUP,
        "bytes of a backup, unpacked": app_limits.LARGEST_UNPACKED,
        "players of an event": app_limits.MOST_EVENT_PLAYERS,
        "sessions of an event": app_limits.MOST_EVENT_SESSIONS,
        "bytes of a record": record.LARGEST_RECORD,
        "letters of a player's name": record._LONGEST_TEXT,
        "bytes of a rules file": files.LARGEST_FILE,
        "full stops on a line": files._MOST_DOTS,
        "letters of a text": schema.LONGEST_TEXT,
        "items of a table": schema._MOST_ITEMS,
        "letters of a hand's name": settings._LONGEST_NAME,
        "names of a hand": settings._MOST_NAMES,
        "ordinary hands": catalogue._MOST_ORDINARY,
        "members of a family": family.MOST_MEMBERS,
        "choices in one suit": cost._MOST_CHOICES,
        **{f"allowance of {what}": most for what, most in cost._MOST.items()},
    }


@cache
def _device_rows():
    return device_rows.made()["rows"]


def _database():
    engine = open_database("sqlite://")
    with engine.connect() as connection:
        version = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
        layout = inspect(connection)
        shape = {
            table: {
                column["name"]: f"{column['type']}"
                + " or null" * column["nullable"]
                + ", key" * bool(column["primary_key"])
                for column in layout.get_columns(table)
            }
            for table in layout.get_table_names()
            if table != VERSION_TABLE
        }
    engine.dispose()
    return {"version": int(version), "shape": shape}


def _fields(kind):
    """Each model's fields, with their types, bounds and defaults, a line each."""

    def plain(field):
        kept = {key: value for key, value in field.items() if key not in ("title", "description")}
        return re.sub(r'"|#/\$defs/', "", json.dumps(kept, sort_keys=True))

    whole = TypeAdapter(list[kind]).json_schema()["$defs"]
    return {
        name: {key: plain(field) for key, field in model["properties"].items()}
        if "properties" in model
        else [plain(field) for field in model["prefixItems"]]
        for name, model in whole.items()
    }


def _keys(kind):
    """The keys of a rules file, with what each takes and its default."""
    origin, arguments = get_origin(kind), get_args(kind)
    if dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        return {
            field.name
            if field.default is dataclasses.MISSING
            else f"{field.name} = {field.default!r}": _keys(hints[field.name])
            for field in dataclasses.fields(kind)
        }
    if origin is dict:
        return {f"each {_keys(arguments[0])}": _keys(arguments[1])}
    if origin is tuple:
        return [_keys(arguments[0])]
    if origin is Annotated:
        return f"{arguments[1][0]} to {arguments[1][-1]}"
    if origin is Literal:
        return " or ".join(sorted(map(str, arguments)))
    return _keys(arguments[0]) if origin in (Union, types.UnionType) else kind.__name__


def _record():
    def kinds(value):
        if isinstance(value, dict):
            return {key: kinds(item) for key, item in value.items()}
        return [kinds(value[0])] if isinstance(value, list) else type(value).__name__

    rules = loading.load_preset("monster")
    game = Game(rules, 1, False, Standing(dealer=1))
    deal = game.next_deal(Shuffle(tuple(rules.wall_tiles(False))))
    game.act(1, deal.asked[1].sound[0])
    return kinds(json.loads(record.Record(game).to_json()) | {"rules": ""})
