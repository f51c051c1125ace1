"""Rules as the editor is given them, and the checks on what it saves."""

import json

from sparrow.app import limits
from sparrow.app.games.options import Option
from sparrow.app.house_rules.differences import differences, nearest_preset
from sparrow.app.house_rules.options import bounds, sections
from sparrow.app.house_rules.warnings import warnings
from sparrow.app.protocol import (
    Choice,
    HouseDraft,
    HouseOption,
    HouseRules,
    HouseSection,
    HouseWarnings,
)
from sparrow.app.protocol.hands import as_filing
from sparrow.errors import RulesError
from sparrow.rulebook.families import filings
from sparrow.rules.base import Rules
from sparrow.rules.loading import LARGEST_FILE, load_preset, rules_from_data


def fit_to_store(draft: HouseDraft) -> str:
    if not str(draft.data.get("name", "")).strip():
        raise RulesError("Give the rules a name, at the top of the page.")
    rules = rules_from_data(draft.data)
    if len(rules.name) > limits.LONGEST_TITLE:
        raise RulesError(f"The rules' name has at most {limits.LONGEST_TITLE} letters.")
    text = json.dumps(rules.to_data())
    if len(text) > LARGEST_FILE:
        raise RulesError(f"Rules are at most {LARGEST_FILE // 1000} KB. Remove some hands.")
    return text


def warnings_for(draft: HouseDraft) -> HouseWarnings:
    return HouseWarnings(warnings=warnings(rules_from_data(draft.data)))


def view_of_rules(rules: Rules) -> HouseRules:
    data, preset = rules.to_data(), load_preset(nearest_preset(rules))
    return HouseRules(
        id="",
        revision=0,
        key="",
        data=data,
        preset_name=preset.name,
        usual=preset.to_data(),
        differences=differences(rules),
        filings={key: as_filing(filing) for key, filing in filings(rules).items()},
        sections=[
            HouseSection(title=title, options=[_option(rules.game, each) for each in options])
            for title, options, _ in sections(data)
        ],
    )


def _option(game: str, option: Option) -> HouseOption:
    allowed = bounds(game, option)
    choices = [Choice(value=value, label=label) for value, label in option.choices.items()]
    return HouseOption(
        table=option.table,
        key=option.key,
        label=option.label,
        hint=option.hint,
        choices=choices,
        least=allowed[0] if allowed else None,
        most=allowed[-1] if allowed else None,
        tick=option.tick,
        share=option.share,
        default=option.default,
    )
