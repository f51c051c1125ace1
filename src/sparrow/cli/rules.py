"""`sparrow rules`."""

import io
import re
import sys
from collections.abc import MutableMapping
from typing import Annotated, Any

import typer

from sparrow.cli.display import say, show_rows
from sparrow.rulebook.english import counted
from sparrow.rules.base import Rules
from sparrow.rules.loading import PRESETS, load_preset, load_rules, preset_text, read_rules

rules = typer.Typer(help="List, show, check and export rules.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="A preset's name, or a house-rules file.")]

_TITLES = {
    "ordinary": "Ordinary hands",
    "hands": "Special hands",
    "going_out": "Ways of going out",
    "yaku": "Yaku",
}


@rules.command("list")
def list_presets() -> None:
    """Name the presets."""
    show_rows(((name, load_preset(name).description) for name in PRESETS), "ll")


@rules.command()
def show(name: Name) -> None:
    """Show the options and the hands, and how a file differs from its preset."""
    from sparrow.app.house_rules.options import sections

    loaded = load_rules(name)
    data = loaded.to_data()
    say(loaded.name, "bold")
    preset = name.strip().lower() in PRESETS
    # A file that has no description keeps its preset's, which may no longer be true.
    if preset or all(loaded.description != load_preset(each).description for each in PRESETS):
        say(loaded.description)
    if not preset:
        _show_differences(loaded)
    for section in sections(data):
        say(f"\n{section.title}", "bold")
        rows = []
        for option in section.options:
            value = option.value_in(data)
            said = option.choices[str(value)] if option.choices else _said(value)
            rows.append((option.label, said, f"{option.table}.{option.key}"))
        show_rows(rows, "lll")
    for table, title in _TITLES.items():
        if hands := [(k, v) for k, v in data.get(table, {}).items() if k in loaded.hand_names]:
            say(f"\n{title}", "bold")
            show_rows(((h["name"], _worth(h), key, _earned_by(h)) for key, h in hands), "lrll")


@rules.command()
def check(file: Name) -> None:
    """Look for mistakes in a house-rules file. Warnings leave the exit status at 0."""
    from sparrow.app.house_rules.warnings import warnings

    loaded = load_rules(file)
    found = warnings(loaded)
    for warning in found:
        say(f"Warning: {warning}", "yellow")
    if loaded.payment_warnings():
        say('A loser\'s sum moves with the limit if it is a share, as in dragon_sets = "100%".')
    but = f", with {counted(len(found), 'warning')}" if found else ""
    say(f"{loaded.name} is ready to play{but}.", "green")
    _show_differences(loaded)


@rules.command()
def export(name: Name) -> None:
    """Print the rules in full as TOML, to keep or to change."""
    import tomlkit

    loaded = load_rules(name)
    data = loaded.to_data(defaults=False)
    # The preset is the pattern, for the sake of its comments.
    document = tomlkit.parse(preset_text(loaded.game))
    _update(document, data)
    text = re.sub(r"(?m)^(\w+ = .*\n)(?=\[)", r"\1\n", document.as_string())
    if read_rules(text.encode()) is not loaded:  # its hands may be in another order
        text = tomlkit.dumps(data)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


def _update(table: MutableMapping[str, Any], data: dict[str, Any]) -> None:
    for key in [key for key in table if key not in data]:
        del table[key]
    for key, value in data.items():
        if isinstance(value, dict) and key in table:
            _update(table[key], value)
        elif table.get(key) != value:
            table[key] = value


def _show_differences(loaded: Rules) -> None:
    from sparrow.app.house_rules.differences import differences, nearest_preset

    preset, changes = nearest_preset(loaded), differences(loaded)
    say(f"How it differs from {preset}:" if changes else f"It plays just as {preset} does.")
    for change in changes:
        say(f"  {change}")


def _said(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _worth(hand: dict[str, Any]) -> str:
    if "tai" in hand:
        return f"{hand['tai']} Tai"
    values = [f"{hand[key]}%" for key in ("value", "concealed_value") if key in hand]
    return " / ".join(values)


def _earned_by(hand: dict[str, Any]) -> str:
    if "shape" not in hand:
        return f"when {hand['when']}" if "when" in hand else f"each set of {hand['each_set']}"
    notes = {
        f"most chows {hand.get('most_chows')}": "most_chows" in hand,
        "sets may be claimed": hand.get("sets") == "any",
        "fully concealed": hand.get("fully_concealed"),
        f"out on {hand.get('tile')}": "tile" in hand,
        f"from {' or '.join(hand.get('sources', ()))}": "sources" in hand,
        "the last tile": hand.get("last"),
        "not in a Goulash": hand.get("in_goulash") is False,
    }
    return "; ".join([" ".join(hand["shape"].split()), *filter(notes.get, notes)])
