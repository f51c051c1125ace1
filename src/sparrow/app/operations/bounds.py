"""The limits that the client's fields keep to, each taken from where it is enforced."""

from collections.abc import Iterator
from typing import Any, get_args, get_type_hints

from sparrow.app import limits
from sparrow.app.devices import linking
from sparrow.app.games import ADAPTERS
from sparrow.app.protocol.sheets import MOST_NAMES
from sparrow.app.tables import codes
from sparrow.engine.record_size import LARGEST_RECORD
from sparrow.patterns.language import LONGEST_SHAPE
from sparrow.rules.files import LARGEST_FILE
from sparrow.rules.schema import LONGEST_TEXT


def bounds() -> dict[str, object]:
    return {
        "longestName": limits.LONGEST_NAME,
        "longestTitle": limits.LONGEST_TITLE,
        "longestShape": LONGEST_SHAPE,
        "longestText": LONGEST_TEXT,
        "largestCopy": limits.LARGEST_COPY,
        "mostHouseRules": limits.MOST_HOUSE_RULES,
        "mostSheetNames": MOST_NAMES,
        "mostEventPlayers": limits.MOST_EVENT_PLAYERS,
        "mostEventSessions": limits.MOST_EVENT_SESSIONS,
        "mostSessionDeals": limits.MOST_SESSION_DEALS,
        "mostEventPoints": limits.MOST_EVENT_POINTS,
        "largestList": limits.LARGEST_NAME_LIST,
        "largestBackup": limits.LARGEST_BACKUP,
        "largestRecord": LARGEST_RECORD,
        "largestRulesFile": LARGEST_FILE,
        "largestKeptValue": limits.LARGEST_KEPT,
        "tableCodeLength": codes.TABLE_CODE,
        "moveCodeLength": codes.MOVE_CODE,
        "linkCodeLength": linking.CODE_LENGTH,
        **{
            name: _range_of(*key)
            for adapter in ADAPTERS.values()
            for name, key in adapter.editor.HAND_NUMBERS.items()
        },
    }


def _range_of(settings: type, field: str) -> dict[str, int]:
    allowed = next(_ranges_in(get_type_hints(settings, include_extras=True)[field]))
    return {"least": allowed[0], "most": allowed[-1]}


def _ranges_in(hint: Any) -> Iterator[range]:
    if isinstance(hint, range):
        yield hint
    for part in get_args(hint):
        yield from _ranges_in(part)
