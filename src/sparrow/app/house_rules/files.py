"""House rules as a TOML file that holds only what differs from a preset."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit

from sparrow.app.house_rules.differences import nearest_preset
from sparrow.app.house_rules.options import sections
from sparrow.rules.base import Rules
from sparrow.rules.extending import UNSET, can_be_unset
from sparrow.rules.loading import load_preset
from sparrow.rules.schema import Path

Data = Mapping[str, Any]


def as_toml(rules: Rules) -> str:
    preset, data = nearest_preset(rules), rules.to_data()
    brief = rules.to_data(defaults=False)
    usual = load_preset(preset).to_data()
    for option in (option for section in sections(data) for option in section.options):
        # The rules leave out some options while they are off, but this preset has them on.
        omitted = option.tick or option.default is not None
        if omitted and option.key in usual.get(option.table, ()):
            data.setdefault(option.table, {})[option.key] = option.value_in(data)
            data["version"] = max(data["version"], usual["version"])
    if not all(map(can_be_unset, _dropped(usual, data))):  # a whole hand is gone, say
        return tomlkit.dumps(brief)
    heading = {"version": data["version"], "extends": preset}
    return tomlkit.dumps(heading | _changes(usual, data, brief))


def file_name(rules: Rules) -> str:
    return f"{'-'.join(re.findall('[a-z0-9]+', rules.name.lower()))[:60] or 'house-rules'}.toml"


def _dropped(usual: Data, ours: Data, table: Path = ()) -> Iterator[Path]:
    for key, value in usual.items():
        if key not in ours:
            yield (*table, key)
        elif isinstance(value, dict):
            yield from _dropped(value, ours[key], (*table, key))


def _changes(usual: Data, ours: Data, brief: Data) -> dict[str, Any]:
    """A new hand is taken from `brief`, which leaves out what goes without saying."""
    changes = {key: value for key, value in ours.items() if value != usual.get(key)}
    for key, value in changes.items():
        if isinstance(value, dict):
            changes[key] = _changes(usual[key], value, brief[key]) if key in usual else brief[key]
    return changes | {key: UNSET for key in usual if key not in ours}
