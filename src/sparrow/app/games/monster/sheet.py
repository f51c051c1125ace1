"""A Monster score sheet: the winner has Tai, by Tsumo or by Ron."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from sparrow.app.games.adapter import MOST_RULED, Settled
from sparrow.app.protocol import (
    SheetAward,
    SheetEntry,
    SheetMark,
    SheetSeat,
    SheetSpecial,
    SheetStanding,
)
from sparrow.app.protocol.sheets import Paid
from sparrow.errors import SparrowError
from sparrow.rules.base import Value
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.kinds import WINDS

ROUND_HEADING, DEALER_HEADING, SCORE_HEADING = "Circuit", "Dealer", "Tai"
_MOST_TAI = 99


def specials(rules: MonsterRules) -> list[SheetSpecial]:
    """Yaku add up, so no hand has a fixed score."""
    return []


def paid(rules: MonsterRules) -> Paid:
    return "winner"


def adds_points(data: Mapping[str, Any]) -> bool | None:
    return None


def with_added_points(data: Mapping[str, Any], on: bool) -> Mapping[str, Any]:
    if on:
        raise SparrowError("Monster Mahjong has no added points.")
    return data


def awards(rules: MonsterRules) -> list[SheetAward]:
    return []


def settle_win(
    rules: MonsterRules,
    entry: SheetEntry,
    names: Sequence[str],
    seats: Sequence[int],
    winner: int,
    stake: int,
) -> Settled:
    tai = entry.marks[winner].score
    if entry.giver is None or entry.giver not in seats:
        raise SparrowError("Choose Tsumo, or whose discard it was.")
    if entry.careless is not None:
        raise SparrowError("Monster Mahjong has no ruling on a careless discard.")
    least, most = (0, MOST_RULED) if entry.marks[winner].ruling else tai_range(rules)
    if tai is None or not least <= tai <= most:
        raise SparrowError(f"Give the Tai for {names[winner]}, from {least} to {most:,}.")
    request: dict[str, object] = {
        "winner": WINDS[seats.index(winner)],
        "tai": tai,
        "players": len(seats),
    }
    how = "Tsumo"
    if entry.giver != winner:
        request["discarder"], how = WINDS[seats.index(entry.giver)], f"Ron on {names[entry.giver]}"
    scores = [tai if player == winner else None for player in seats]
    return Settled(f"{names[winner]} wins by {how}, {tai} Tai", scores, rules.settle(request))


def why_impossible(rules: MonsterRules, score: int, won: bool) -> str:
    if score > most_tai(rules):
        return f"{score:,} Tai is more than every yaku together."
    return "Every winning hand has some Tai." if score < tai_range(rules)[0] else ""


def recount_answers(
    entry: SheetEntry, standing: SheetStanding, seat: SheetSeat
) -> dict[str, Value] | None:
    if seat.player != entry.player or entry.giver is None:
        return None
    return {"from": "wall" if entry.giver == entry.player else "discard"}


def recount_replaces(mark: SheetMark, seat: SheetSeat) -> bool:
    """Always, since the entry may have changed between Tsumo and Ron."""
    return True


def recount_note(entry: SheetEntry, name: str, score: int, was: int) -> str:
    how = "a Tsumo" if entry.giver == entry.player else "a Ron"
    return f"Counted again for {how}, {name} has {score:,} Tai, not {was:,}."


@lru_cache(maxsize=16)
def tai_range(rules: MonsterRules) -> tuple[int, int]:
    """House rules may leave a winning hand with no Tai, or give it hundreds."""
    kinds, copies = rules.tiles.kinds, rules.tiles.copies
    always = all(
        rules.scorer.tai_of_sets(sets)
        for sets in combinations_with_replacement(kinds, 3)
        if all(3 * sets.count(tile) <= copies[tile] for tile in sets)
    )
    return int(always), max(_MOST_TAI, most_tai(rules))


def most_tai(rules: MonsterRules) -> int:
    yaku = [each for each in rules.settings.yaku.values() if each.on]
    return sum(each.tai * (3 if each.each_set else 1) for each in yaku)
