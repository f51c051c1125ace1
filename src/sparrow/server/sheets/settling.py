"""Putting a sheet's entries to each game's rules. Seats here count from the dealer."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from sparrow.bots.expert.monster.appraiser import tai_table
from sparrow.bots.expert.monster.signs import key_of
from sparrow.engine.state import Payment
from sparrow.errors import SparrowError, quoted
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand
from sparrow.rules.base import Rules
from sparrow.rules.monster.rules import MonsterRules
from sparrow.server.protocol import SheetEntry, SheetMark, SheetSpecial
from sparrow.server.protocol.sheets import Paid
from sparrow.tiles.kinds import WINDS

_MOST_TAI = 99


class Settled(NamedTuple):
    summary: str
    scores: Sequence[int | None] = (None,) * 4
    payments: Sequence[Payment] = ()


@lru_cache(maxsize=16)
def specials_of(rules: Rules) -> list[SheetSpecial]:
    """A hand that is worth more concealed is listed twice."""
    if not isinstance(rules, AustralianRules):
        return []
    found = []
    for key, hand in rules.catalogue.hands.items():
        if isinstance(hand, SpecialHand):
            ways = (False, True) if hand.concealed_value else (False,)
            worth = [(c, hand.percent(c), rules.loser.ready_value(hand, c)) for c in ways]
        else:
            worth = [(False, hand.value, 0)] if isinstance(hand, GoingOut) else []
        found += [
            SheetSpecial(
                id=key,
                name=f"{hand.name}, concealed" if concealed else hand.name,
                also=list(hand.also),
                concealed=concealed,
                in_goulash=hand.in_goulash,
                won=percent * rules.settings.payment.limit // 100,
                ready=ready,
            )
            for concealed, percent, ready in worth
        ]
    return sorted(found, key=lambda special: special.name)


def paid_under(rules: Rules) -> Paid:
    return rules.settings.payment.paid if isinstance(rules, AustralianRules) else "winner"


def settle(
    rules: Rules, entry: SheetEntry, names: Sequence[str], seats: Sequence[int], stake: int
) -> Settled:
    """`seats` are the players at the table."""
    if entry.ending == "drawn":
        return Settled("Drawn")
    if entry.player is None or entry.player not in seats:
        raise SparrowError("Choose one of the four who played this deal.")
    seat, name = seats.index(entry.player), names[entry.player]
    if entry.ending == "faulty-out":
        if not rules.can_be_strict:
            raise SparrowError(f"{rules.name} has no penalty for a faulty out.")
        return Settled(f"Faulty out by {name}", payments=rules.settle({"faulty_out": WINDS[seat]}))
    if len(entry.marks) != len(names):
        raise SparrowError("Give a score for each player.")
    if isinstance(rules, MonsterRules):
        return _monster_win(rules, entry, names, seats, entry.player)
    assert isinstance(rules, AustralianRules)

    marks = [entry.marks[player] for player in seats]
    scores, titles = zip(
        *(_score(rules, entry.marks[p], names[p], p == entry.player) for p in seats), strict=True
    )
    request = {
        "winner": WINDS[seat],
        "scores": dict(zip(WINDS, scores, strict=True)),
        "faulty_claims": {wind: m.faulty_claims for wind, m in zip(WINDS, marks, strict=True)},
        "stake": stake,
    }
    hand = f"{titles[seat]}, " if titles[seat] else ""
    return Settled(f"{name} wins with {hand}{scores[seat]:,}", scores, rules.settle(request))


def _score(rules: AustralianRules, mark: SheetMark, name: str, won: bool) -> tuple[int, str | None]:
    specials, payment = specials_of(rules), rules.settings.payment
    if not won and payment.paid == "winner":
        return 0, None
    if mark.special is not None:
        for special in specials:
            if (special.id, special.concealed) == (mark.special, mark.concealed):
                if not won and not special.ready:
                    raise SparrowError(f"Ready for {special.name} has no fixed score. Count it.")
                return special.won if won else special.ready, special.name
        raise SparrowError(f"These rules have no hand called {quoted(mark.special)}.")
    if won and not mark.score and (mark.score is None or rules.settings.points.going_out):
        raise SparrowError(f"Give the winning score for {name}.")
    fixed = (special.won if won else special.ready for special in specials)
    most = max(payment.limit, payment.dragon_sets, *fixed)
    if (mark.score or 0) > most:
        whose = "A winner" if won else "A loser"
        raise SparrowError(f"Check the score for {name}. {whose} scores at most {most:,}.")
    return mark.score or 0, mark.title


@lru_cache(maxsize=16)
def _tai_range(rules: MonsterRules) -> tuple[int, int]:
    """House rules may leave a winning hand with no Tai, or give it hundreds."""
    tai, kinds, copies = tai_table(rules), rules.tiles.kinds, rules.tiles.copies
    always = all(
        tai[key_of(*sets)]
        for sets in combinations_with_replacement(range(len(kinds)), 3)
        if all(3 * sets.count(kind) <= copies[kinds[kind]] for kind in sets)
    )
    yaku = [each for each in rules.settings.yaku.values() if each.on]
    return int(always), max(_MOST_TAI, sum(y.tai * (3 if y.each_set else 1) for y in yaku))


def _monster_win(
    rules: MonsterRules, entry: SheetEntry, names: Sequence[str], seats: Sequence[int], winner: int
) -> Settled:
    tai = entry.marks[winner].score
    if entry.giver is None or entry.giver not in seats:
        raise SparrowError("Choose Tsumo, or whose discard it was.")
    least, most = _tai_range(rules)
    if tai is None or not least <= tai <= most:
        raise SparrowError(f"Give the Tai for {names[winner]}, from {least} to {most:,}.")
    request: dict[str, object] = {"winner": WINDS[seats.index(winner)], "tai": tai}
    how = "Tsumo"
    if entry.giver != winner:
        request["discarder"], how = WINDS[seats.index(entry.giver)], f"Ron on {names[entry.giver]}"
    scores = [tai if player == winner else None for player in seats]
    return Settled(f"{names[winner]} wins by {how}, {tai} Tai", scores, rules.settle(request))
