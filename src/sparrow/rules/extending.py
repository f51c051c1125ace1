"""Laying a file's changes over the preset that it extends."""

from collections.abc import Iterator, Mapping
from typing import Any

from sparrow.errors import did_you_mean
from sparrow.rules.schema import Path, SchemaError

HAND_TABLES = ("ordinary", "hands", "going_out", "yaku")
_HEADING = ("extends", "version", "game")
_ABOUT = ("name", "description", "follows", "one_suit_only_name")
# TOML has no null, and `most_chows = false` would read as "no chows".
UNSET = "unset"
_TIERS = ("ready", "grades")
_OPTIONAL = ("most_chows", "concealed_value", "ready", "ready_doubles", "tile")
_FROM_A_BOOK = ("wording", "page")
_EARNED_BY = ("shape", "each_set", "when")

Data = Mapping[str, Any]


def extend(preset: Data, changes: Data) -> dict[str, Any]:
    """Tables are merged key by key. Any other value is replaced or, if it can be, unset."""
    if changes.get("game", preset["game"]) != preset["game"]:
        raise SchemaError(("game",), f'should be "{preset["game"]}" like the preset, or left out.')
    _check_places(preset, changes)
    for table in HAND_TABLES:
        if table in preset and isinstance(changes.get(table), dict):
            for key, hand in changes[table].items():
                if key not in preset[table] and isinstance(hand, dict):
                    _check_new_hand(preset, table, key, hand)
    return _without_stale_words(preset, _reordered(_merged(preset, changes, ())))


def _reordered(merged: dict[str, Any]) -> dict[str, Any]:
    """Of equal hands the first names the win, so `before` and `after` give a hand its place."""
    hands = merged.get("hands")
    if not isinstance(hands, dict):
        return merged
    order = list(hands)
    for key, hand in hands.items():
        for side in ("before", "after"):
            if not isinstance(hand, dict) or side not in hand:
                continue
            other = hand.pop(side)
            order.remove(key)
            if other not in order:
                hint = did_you_mean(other, order) if isinstance(other, str) else ""
                problem = f"should be the id of another special hand.{hint}"
                raise SchemaError(("hands", key, side), problem)
            order.insert(order.index(other) + (side == "after"), key)
    return merged | {"hands": {key: hands[key] for key in order}}


def cites_a_book(data: Data) -> bool:
    """Whether the rules say what they follow, or give a hand a wording or a page."""
    hands = (hand for table in HAND_TABLES for hand in data.get(table, {}).values())
    return "follows" in data or any(key in hand for hand in hands for key in _FROM_A_BOOK)


def _without_stale_words(preset: Data, merged: dict[str, Any]) -> dict[str, Any]:
    """The preset's wording and page describe the preset's tiles, so they go when those change."""
    for table in HAND_TABLES:
        hands = merged.get(table)
        for key, usual in preset.get(table, {}).items():
            hand = hands.get(key) if isinstance(hands, dict) else None
            if not isinstance(hand, dict) or hand.get("shape") == usual.get("shape"):
                continue
            if hand.get("wording") in (None, usual.get("wording")):
                for each in _FROM_A_BOOK:
                    if hand.get(each) == usual.get(each):
                        hand.pop(each, None)
    return merged


def check_extends_was_not_meant(data: Data) -> None:
    for table, keys in data.items():
        if hint := did_you_mean(table, ["extends"]):
            raise SchemaError((table,), f"is not known.{hint}")
        if isinstance(keys, dict) and "extends" in keys:
            raise SchemaError((table, "extends"), "belongs at the top, above every [heading].")


def _merged(base: Data, changes: Data, table: Path) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        path = (*table, key)
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = _merged(base[key], value, path)
        elif value != UNSET or not can_be_unset(path):
            merged[key] = value
        elif merged.pop(key, None) is None:
            raise SchemaError(path, "is not set in the preset, so it cannot be unset.")
    return merged


def can_be_unset(path: Path) -> bool:
    if path in (("follows",), ("one_suit_only_name",)):
        return True
    if path[0] in HAND_TABLES:
        keys = _EARNED_BY if path[0] == "yaku" else _OPTIONAL + _FROM_A_BOOK
        return len(path) == 3 and path[2] in keys
    return len(path) == 2 and path[0] in _TIERS


def _check_places(preset: Data, changes: Data) -> None:
    """A key that is right, but under the wrong heading."""
    options = {k: v for k, v in preset.items() if isinstance(v, dict) and k not in HAND_TABLES}
    strays: list[Path] = [(key,) for key in changes if key not in preset]
    for table, known in options.items():
        if isinstance(changes.get(table), dict):
            strays += [(table, key) for key in changes[table] if key not in known]
    for path in strays:
        homes = [f"[{t}]" for t, known in options.items() if path[-1] in known]
        if homes and not path[-1].isdecimal():
            raise SchemaError(path, f"is not known here. It belongs under {' or '.join(homes)}.")
        if len(path) > 1 and path[-1] in (*_HEADING, *_ABOUT):
            raise SchemaError(path, "belongs at the top, above every [heading].")


def _check_new_hand(preset: Data, table: str, key: str, hand: Data) -> None:
    """One with no tiles of its own was probably meant to change a hand that there is."""
    if any(way in hand for way in _EARNED_BY):
        return
    known = dict(_known_hands(preset))
    meant = known.get(did_you_mean(key, known).partition('"')[2].rpartition('"')[0])
    if meant is None and "name" in hand:
        return  # a new hand, which lacks a key or has misspelt one
    hint = f" Did you mean [{meant}]?" if meant else ""
    new = "A new one needs a name, a shape and what it is worth."
    raise SchemaError((table, key), f"is not in the preset.{hint} {new}")


def _known_hands(preset: Data) -> Iterator[tuple[str, str]]:
    """Each id and name, with its heading."""
    for table in HAND_TABLES:
        for key, hand in preset.get(table, {}).items():
            for name in (*hand.get("also", ()), hand["name"], key):
                yield name, f"{table}.{key}"
