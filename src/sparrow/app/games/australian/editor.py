"""Every Australian option, in a club player's words."""

from collections.abc import Iterator, Mapping
from typing import Any

from sparrow.app.games.options import Option, Section, options_in
from sparrow.rules.australian.awards import USUAL_FISHING, USUAL_WON, usual, value_name
from sparrow.rules.australian.settings import OrdinaryHand, PaymentSettings, Settings, SpecialHand
from sparrow.rules.australian.shares import may_be_share, percent_of, points_of

SETTINGS: type = Settings
HAND_TABLE = "hands"
HAND_NUMBERS: Mapping[str, tuple[type, str]] = {
    "percent": (SpecialHand, "value"),
    "amount": (SpecialHand, "ready"),
    "doubles": (SpecialHand, "ready_doubles"),
    "page": (SpecialHand, "page"),
    "chows": (OrdinaryHand, "most_chows"),
}
OPEN_TABLES: tuple[str, ...] = ("ready",)

_PLAY = options_in(
    "table",
    starting_points="Starting points",
    rounds="Rounds in a game",
    east_stays="East stays East after winning | A Goulash has its own rule.",
    flowers="Play with flowers and seasons",
    flowers_face_down="Flowers lie face down | Others see only how many you have.",
    dead_wall="Tiles in the dead wall | They are never drawn. 0 is no dead wall.",
    mixed_suits="An ordinary hand may mix suits",
)
_TABLE_RULES = (
    Option(
        "table",
        "nearest_wins",
        "Of several winners on one tile, the nearest wins",
        "Otherwise a pung or kong comes first, then a chow, then a pair.",
        tick=True,
    ),
    Option(
        "table",
        "show_fishing",
        "Show who is fishing",
        "A fish stands beside each player who lacks just one tile. It does not say which.",
        tick=True,
    ),
)
_MOST_STAYS = Option(
    "table",
    "east_stays_at_most",
    "Most times running that East keeps the deal",
    "Only wins count. With 2, East’s third win passes the deal on. 0 is no limit.",
    default=0,
    zero="no limit",
)
_HALF = Option(
    "payment",
    "round_half",
    "A payment exactly halfway is rounded",
    "To the nearest 100, a payment of 250 goes up to 300 or down to 200.",
    {"up": "Up", "down": "Down"},
    default="up",
)
_PAID = {"everyone": "Everyone", "ready": "The winner and those fishing", "winner": "Winner only"}
_PAYING = (
    *options_in("payment", limit="The limit | Special hands are worth a percentage of it."),
    Option("payment", "paid", "Who is paid", "You are fishing when you lack just one tile.", _PAID),
    *options_in(
        "payment",
        east_multiple="East's payments are multiplied by",
        rounding="Payments are rounded to the nearest | 1 is no rounding.",
        dragon_sets="A loser with a set of each dragon scores",
    ),
    *options_in(
        "penalties",
        faulty_out="Penalty for a wrong Mah Jong | Paid to each player, at a strict table.",
        faulty_claim="Penalty for a wrong claim | Paid to the winner, at a strict table.",
    ),
)
_POINTS = options_in(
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
_DOUBLES = options_in(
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
    Option("goulash", "on", "Play a Goulash after a drawn deal"),
    Option("goulash", "first_deal", "The first deal of a game is a Goulash", tick=True),
    Option(
        "goulash",
        "last_deal",
        "The last deal of a game is a Goulash",
        "The last East of the last round deals it, and whoever wins it ends the game.",
        tick=True,
    ),
    Option("goulash", "stake", "Each player's Goulash stake"),
    Option("goulash", "jokers", "Wild tiles in a Goulash", "", _JOKERS),
    *options_in(
        "goulash",
        exchange="Tiles passed in each Goulash exchange | 0 is no exchange.",
        most_chows="Most chows in an ordinary Goulash hand",
        pung_hand="Doubles for a Goulash hand with no chow",
    ),
    Option("goulash", "east_keeps_deal", "East stays East after winning a Goulash", tick=True),
)
_ADDED_POINTS = (
    Option(
        "payment",
        "added_points",
        "Score sheets use added points",
        "Each player adds an award, and nobody pays. Play on the screen still uses payments.",
        tick=True,
    ),
    Option(
        "payment",
        "ordinary_award",
        "Award for an ordinary win",
        default=PaymentSettings.ordinary_award,
    ),
)


def _awards(data: Mapping[str, Any]) -> Iterator[Option]:
    """For each value that a hand has, or that the rules give an award."""
    for table, scale, how, hand_tables in (
        ("won_award", USUAL_WON, "won", ("hands", "going_out")),
        ("fishing_award", USUAL_FISHING, "fishing", ("hands",)),
    ):
        hands = [hand for each in hand_tables for hand in data[each].values()]
        values = {hand.get(key) for hand in hands for key in ("value", "concealed_value")} - {None}
        for value in sorted(values | {int(key) for key in data.get(table, ())}):
            label = f"Award for {value_name(value).lower()}, {how}"
            yield Option(table, str(value), label, default=usual(scale, value))


def sections(data: Mapping[str, Any]) -> Iterator[Section]:
    yield Section("The game", (*_PLAY[:3], _MOST_STAYS, *_PLAY[3:], *_TABLE_RULES))
    ready = (
        Option("ready", tier, f"A loser fishing for a {tier}% hand scores")
        for tier in data["ready"]
    )
    paying = (*_PAYING[:4], _HALF, _PAYING[4], *ready, *_PAYING[5:])
    yield Section("Paying", tuple(o._replace(share=may_be_share((o.table, o.key))) for o in paying))
    yield Section("Points", _POINTS, "Points: ")
    yield Section("Doubles", _DOUBLES, "Doubles: ")
    yield Section("The Goulash", _GOULASH)
    yield Section("Added points", (*_ADDED_POINTS, *_awards(data)))


def describe_amount(written: object, data: Mapping[str, Any]) -> object:
    """A share of the limit is told in points too."""
    if (percent := percent_of(written)) is None:
        return written
    return f"{points_of(percent, data['payment']['limit']):,}, which is {percent}% of the limit"
