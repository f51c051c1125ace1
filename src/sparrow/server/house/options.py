"""Every option of both games, in a club player's words. The limits come from the settings."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from sparrow.rules.australian import settings as australian
from sparrow.rules.monster import settings as monster
from sparrow.tiles.kinds import tile_name


class Option(NamedTuple):
    table: str
    key: str
    label: str
    hint: str = ""
    choices: Mapping[str, str] = {}


class Section(NamedTuple):
    title: str
    options: tuple[Option, ...]
    prefix: str = ""  # makes a label stand alone


def _in(table: str, **labels: str) -> tuple[Option, ...]:
    """A bar parts a label from its hint."""
    parted = ((key, *words.partition(" | ")) for key, words in labels.items())
    return tuple(Option(table, key, label, hint) for key, label, _, hint in parted)


_PLAY = _in(
    "table",
    starting_points="Starting points",
    rounds="Rounds in a game",
    east_stays="East stays East after winning",
    flowers="Play with flowers and seasons",
    flowers_face_down="Flowers lie face down | Others see only how many you have.",
    dead_wall="Tiles in the dead wall | They are never drawn. 0 is no dead wall.",
    mixed_suits="An ordinary hand may mix suits",
)
_PAID = {"everyone": "Everyone", "ready": "The winner and ready losers", "winner": "Winner only"}
_PAYING = (
    *_in("payment", limit="The limit | Special hands are worth a percentage of it."),
    Option("payment", "paid", "Who is paid", "A ready hand lacks just one tile.", _PAID),
    *_in(
        "payment",
        east_multiple="East's payments are multiplied by",
        rounding="Payments are rounded to the nearest | 1 is no rounding.",
        dragon_sets="A loser with a set of each dragon scores",
    ),
    *_in(
        "penalties",
        faulty_out="Penalty for a wrong Mah Jong | Paid to each player, at a strict table.",
        faulty_claim="Penalty for a wrong claim | Paid to the winner, at a strict table.",
    ),
)
_POINTS = _in(
    "points",
    claimed_pung="Claimed pung of 2 to 8",
    concealed_pung="Concealed pung of 2 to 8",
    claimed_kong="Claimed kong of 2 to 8",
    concealed_kong="Concealed kong of 2 to 8",
    major_claimed_pung="Claimed pung of 1s, 9s or honours",
    major_concealed_pung="Concealed pung of 1s, 9s or honours",
    major_claimed_kong="Claimed kong of 1s, 9s or honours",
    major_concealed_kong="Concealed kong of 1s, 9s or honours",
    dragon_pair="Pair of dragons",
    own_wind_pair="Pair of your own wind",
    round_wind_pair="Pair of the round's wind",
    flower="Each flower or season",
    first_discard="Set made with East's first discard",
    chow_hand="Chow hand | Fully concealed, with a pair worth no points.",
    going_out="Going out",
    self_drawn="Drawing the winning tile yourself",
    one_chance_chow="Going out on a one-chance chow",
    completing_pair="Going out on the pair",
)
_DOUBLES = _in(
    "doubles",
    dragon_set="Set of dragons",
    own_wind_set="Set of your own wind",
    round_wind_set="Set of the round's wind",
    own_flower="Your own flower or season",
    all_flowers="All four flowers, or all four seasons",
    fully_concealed="Fully concealed hand",
    pung_hand="Hand with no chow",
    terminals_and_honours="Only 1s, 9s and honours",
    one_suit_with_honours="One suit with honours",
    one_suit_only="One suit only",
    last_tile="Going out on the wall's last tile",
    supplement="Going out on a replacement tile",
    robbed="Robbing a kong",
)
_JOKERS = {"added": "Four jokers added", "two-bamboos": "The 2 bamboos are wild", "none": "None"}
_GOULASH = (
    *_in("goulash", on="Play a Goulash after a drawn deal", stake="Each player's Goulash stake"),
    Option("goulash", "jokers", "Wild tiles in a Goulash", "", _JOKERS),
    *_in(
        "goulash",
        exchange="Tiles passed in each Goulash exchange | 0 is no exchange.",
        most_chows="Most chows in an ordinary Goulash hand",
        pung_hand="Doubles for a Goulash hand with no chow",
    ),
)
_DEALER_RON = {"all": "All three players", "discarder": "Only the discarder"}
_MONSTER_PAYING = (
    *_in(
        "payment",
        base="Base score for a win",
        per_tai="Extra score for each Tai",
        most_tai="Most Tai that count | A bigger hand is cut to this.",
        dealer_tai="Extra Tai for the dealer | On each payment to or from the dealer.",
    ),
    Option("payment", "dealer_ron", "Who pays the dealer's Ron", "", _DEALER_RON),
)


def sections(data: Mapping[str, Any]) -> Iterator[Section]:
    """The options of these rules, which are given in full."""
    if data["game"] == "monster":
        game = _in("table", starting_points="Starting points", rounds="Circuits in a game")
        yield Section("The game", game)
        yield Section("Paying", _MONSTER_PAYING)
        copies = (Option("copies", tile, tile_name(tile)) for tile in data["copies"])
        yield Section("Copies of each tile", tuple(copies), "Copies: ")
        grades = (Option("grades", tai, f"Name for {tai} Tai or more") for tai in data["grades"])
        yield Section("Names of big hands", tuple(grades))
        return
    yield Section("The game", _PLAY)
    ready = (
        Option("ready", tier, f"A loser ready for a {tier}% hand scores") for tier in data["ready"]
    )
    yield Section("Paying", (*_PAYING[:5], *ready, *_PAYING[5:]))
    yield Section("Points", _POINTS, "Points: ")
    yield Section("Doubles", _DOUBLES, "Doubles: ")
    yield Section("The Goulash", _GOULASH)


def bounds(game: str, option: Option) -> range | None:
    """The numbers that the option may take, if it is a number."""
    settings = monster.Settings if game == "monster" else australian.Settings
    table = _hints(settings)[option.table]
    kind = get_args(table)[1] if get_origin(table) is dict else _hints(table)[option.key]
    return next((each for each in get_args(kind) if isinstance(each, range)), None)


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
