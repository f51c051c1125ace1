"""How rules differ from their nearest preset. It needs no web framework."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from sparrow.app.games import ADAPTERS
from sparrow.app.games.options import Option
from sparrow.app.house_rules.options import sections
from sparrow.rules.base import Rules
from sparrow.rules.extending import HAND_TABLES
from sparrow.rules.loading import PRESETS, load_preset, preset_data

Data = Mapping[str, Any]

# A preset that only leaves hands out. Other rules are told against the whole game, and not this.
_SHORT_LIST = "beginners"
_NOT_PLAYED = " is not played."

_HAND_WORDS = {
    "value": "is worth {}% of the limit",
    "concealed_value": "is worth {}% when concealed",
    "tai": "is worth {} Tai",
    "ready": "pays a fishing loser {}",
    "ready_doubles": "gives a fishing loser doubles: {}",
    "page": "is on page {}",
    "most_chows": "may have this many chows: {}",
}
_HAND_SWITCHES: dict[tuple[str, object], str] = {
    ("sets", "any"): "may have claimed sets",
    ("sets", "kongs"): "may have no claimed sets, but may have a concealed kong",
    ("sets", "none"): "may have no claimed sets",
    ("in_goulash", True): "counts in a Goulash",
    ("in_goulash", False): "does not count in a Goulash",
    ("fully_concealed", True): "must be fully concealed",
    ("fully_concealed", False): "need not be fully concealed",
    ("one_suit", True): "may mix suits when ordinary hands may",
    ("one_suit", False): "keeps to its own suits",
}


def differences(rules: Rules) -> list[str]:
    """A sentence for each change from the nearest preset. Empty for a preset."""
    return list(_nearest(rules)[1])


def card_differences(rules: Rules) -> list[str]:
    """The same, with one sentence for all the hands that are left out."""
    every = differences(rules)
    kept = [line for line in every if not line.endswith(_NOT_PLAYED)]
    return every if len(every) - len(kept) < 4 else ["Only the hands shown here are played.", *kept]


def nearest_preset(rules: Rules) -> str:
    return _nearest(rules)[0]


@lru_cache(maxsize=64)
def _nearest(rules: Rules) -> tuple[str, tuple[str, ...]]:
    data = rules.to_data()
    found = []
    for name in PRESETS:
        preset = preset_data(name)
        if preset["game"] == rules.game and (name != _SHORT_LIST or preset["name"] == rules.name):
            found.append((name, tuple(_between(load_preset(name).to_data(), data))))
            if not found[-1][1]:
                break  # none can be nearer, so the rest need not be compiled
    return min(found, key=lambda each: len(each[1]))


def _between(usual: Data, ours: Data) -> Iterator[str]:
    editor = ADAPTERS[ours["game"]].editor
    both = {**ours, **{t: {**usual[t], **ours[t]} for t in editor.OPEN_TABLES}}
    for section in sections(both):
        for option in section.options:
            was, now = (option.value_in(data) for data in (usual, ours))
            if was != now:
                label = section.prefix + option.label
                if option.share:
                    now = editor.describe_amount(now, ours)
                yield f"{label}: {_said(now, option)} (usually {_said(was, option)})."
    for table in HAND_TABLES:
        before, after = usual.get(table, {}), ours.get(table, {})
        for key in {**before, **after}:
            hand = _in_play(after.get(key))
            if hand and "ready" in hand:
                hand = {**hand, "ready": editor.describe_amount(hand["ready"], ours)}
            yield from _hand(_in_play(before.get(key)), hand)


def _in_play(hand: Data | None) -> Data | None:
    return hand if hand and hand.get("on", True) else None


def _hand(was: Data | None, now: Data | None) -> Iterator[str]:
    if now is None:
        if was:
            yield f"{was['name']}{_NOT_PLAYED}"
        return
    name = now["name"]
    if was is None:
        worth = [_HAND_WORDS[key].format(now[key]) for key in ("value", "tai") if key in now]
        yield f"{' and '.join([f'{name} is added', *worth])}."
        return
    for key in {**was, **now}:
        old, new = was.get(key), now.get(key)
        if old == new:
            continue
        if key == "name":
            yield f"{old} is called {new}."
        elif key == "also":
            yield (
                f"{name} is also called {', '.join(new)}." if new else f"{name} has no other name."
            )
        elif key in ("wording", "page") and was["shape"] != now["shape"]:
            continue  # they go with its tiles
        elif new is None:
            yield f'{name} no longer has its "{key}".'
        elif key in _HAND_WORDS:
            usually = "" if old is None else f" (usually {_said(old)}{'%' * key.endswith('value')})"
            yield f"{name} {_HAND_WORDS[key].format(_said(new))}{usually}."
        elif isinstance(new, str | bool) and (key, new) in _HAND_SWITCHES:
            yield f"{name} {_HAND_SWITCHES[key, new]}."
        elif key == "wording":
            yield f"{name} is described in other words."
        elif key == "shape":
            yield f"{name} is made of different tiles."
        elif key in ("when", "each_set", "sources", "last"):
            yield f"{name} is earned in a different way."
        else:
            yield f"{name} has a different {key.replace('_', ' ')}."


def _said(value: object, option: Option | None = None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return option.zero if option and not value else f"{value:,}"
    if option and option.choices:
        return option.choices[str(value)].lower()
    return "none" if value is None else str(value)
