"""Every Monster option, in a club player's words."""

from collections.abc import Iterator, Mapping
from typing import Any

from sparrow.app.games.options import Option, Section, options_in
from sparrow.rules.monster.settings import Settings, Yaku
from sparrow.tiles.kinds import tile_name

SETTINGS: type = Settings
HAND_TABLE = "yaku"
HAND_NUMBERS: Mapping[str, tuple[type, str]] = {"tai": (Yaku, "tai")}
OPEN_TABLES: tuple[str, ...] = ("grades",)

_DEALER_RON = {"all": "All three players", "discarder": "Only the discarder"}
_PAYING = (
    *options_in(
        "payment",
        base="Base score for a win",
        per_tai="Extra score for each Tai",
        most_tai="Most Tai that count | A bigger hand is cut to this.",
        dealer_tai="Extra Tai for the dealer | On each payment to or from the dealer.",
    ),
    Option("payment", "dealer_ron", "Who pays the dealer's Ron", "", _DEALER_RON),
)


def sections(data: Mapping[str, Any]) -> Iterator[Section]:
    game = options_in("table", starting_points="Starting points", rounds="Circuits in a game")
    yield Section("The game", game)
    yield Section("Paying", _PAYING)
    copies = (Option("copies", tile, tile_name(tile)) for tile in data["copies"])
    yield Section("Copies of each tile", tuple(copies), "Copies: ")
    grades = (Option("grades", tai, f"Name for {tai} Tai or more") for tai in data["grades"])
    yield Section("Names of big hands", tuple(grades))


def describe_amount(written: object, data: Mapping[str, Any]) -> object:
    return written
