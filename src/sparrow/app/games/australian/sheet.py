"""An Australian score sheet: each player has points, or a special hand by name."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from functools import lru_cache
from math import gcd
from typing import Any

from sparrow.app.games.adapter import MOST_RULED, Settled
from sparrow.app.games.australian import added_points
from sparrow.app.protocol import (
    SheetAward,
    SheetEntry,
    SheetMark,
    SheetSeat,
    SheetSpecial,
    SheetStanding,
)
from sparrow.app.protocol.hands import hand_filing
from sparrow.app.protocol.sheets import Paid
from sparrow.engine.state import Transfer
from sparrow.errors import SparrowError, quoted
from sparrow.rules.australian.payment import FOR_THE_HAND
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand
from sparrow.rules.base import Value
from sparrow.tiles.kinds import WINDS

ROUND_HEADING, DEALER_HEADING, SCORE_HEADING = "Round", "East", "Score"


@lru_cache(maxsize=16)
def specials(rules: AustralianRules) -> list[SheetSpecial]:
    """A hand that is worth more concealed is listed twice."""
    found = []
    scale = {award.value: award for award in awards(rules)}
    for key, hand in rules.catalogue.hands.items():
        fished = isinstance(hand, SpecialHand)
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
                won=scale[percent].won if scale else percent * rules.settings.payment.limit // 100,
                ready=(scale[percent].fishing or 0) if scale and fished else ready,
                filing=hand_filing(rules, key),
            )
            for concealed, percent, ready in worth
        ]
    return sorted(found, key=lambda special: special.name)


def paid(rules: AustralianRules) -> Paid:
    payment = rules.settings.payment
    return "ready" if payment.added_points else payment.paid


def adds_points(data: Mapping[str, Any]) -> bool | None:
    return bool(data["payment"].get("added_points"))


def with_added_points(data: Mapping[str, Any], on: bool) -> Mapping[str, Any]:
    return {**data, "payment": {**data["payment"], "added_points": on}}


def awards(rules: AustralianRules) -> list[SheetAward]:
    return added_points.scale(rules) if rules.settings.payment.added_points else []


def settle_win(
    rules: AustralianRules,
    entry: SheetEntry,
    names: Sequence[str],
    seats: Sequence[int],
    winner: int,
    stake: int,
) -> Settled:
    if rules.settings.payment.added_points:
        return added_points.award_win(rules, specials(rules), entry, names, seats, winner)
    seat, name, winds = seats.index(winner), names[winner], WINDS[: len(seats)]
    marks = [entry.marks[player] for player in seats]
    scores, titles = zip(
        *(_score(rules, entry.marks[p], names[p], p == winner) for p in seats), strict=True
    )
    request = {
        "winner": WINDS[seat],
        "scores": dict(zip(winds, scores, strict=True)),
        "faulty_claims": {wind: m.faulty_claims for wind, m in zip(winds, marks, strict=True)},
        "stake": stake,
        "players": len(seats),
    }
    hand = f"{titles[seat]}, " if titles[seat] else ""
    summary, payments = f"{name} wins with {hand}{scores[seat]:,}", rules.settle(request)
    if entry.careless is not None:
        if entry.careless == winner or entry.careless not in seats:
            raise SparrowError("The careless discarder must be one of the losers.")
        payments = _paid_by(seats.index(entry.careless), payments, [names[p] for p in seats])
        losers = "all three" if len(seats) == 4 else "both"
        summary += f"; {names[entry.careless]} pays for {losers}"
    return Settled(summary, scores, payments)


def _paid_by(careless: int, payments: Sequence[Transfer], names: Sequence[str]) -> list[Transfer]:
    """The discarder takes on what each loser owes for the winning hand, and nothing else."""
    return [
        each._replace(payer=careless, reason=f"{each.reason}, in place of {names[each.payer]}")
        if each.reason == FOR_THE_HAND and each.payer != careless
        else each
        for each in payments
    ]


def _score(rules: AustralianRules, mark: SheetMark, name: str, won: bool) -> tuple[int, str | None]:
    named, payment = specials(rules), rules.settings.payment
    if not won and payment.paid == "winner":
        return 0, None
    if mark.special is not None:
        for special in named:
            if (special.id, special.concealed) == (mark.special, mark.concealed):
                if not won and not special.ready:
                    raise SparrowError(f"Fishing for {special.name} has no fixed score. Count it.")
                return special.won if won else special.ready, special.name
        raise SparrowError(f"These rules have no hand called {quoted(mark.special)}.")
    if won and not mark.score and (mark.score is None or rules.settings.points.going_out):
        raise SparrowError(f"Give the winning score for {name}.")
    fixed = (special.won if won else special.ready for special in named)
    most = max(payment.limit, payment.dragon_sets, *fixed)
    if (mark.score or 0) > (MOST_RULED if mark.ruling else most):
        whose = "A winner" if won else "A loser"
        raise SparrowError(f"Check the score for {name}. {whose} scores at most {most:,}.")
    return mark.score or 0, mark.title


def why_impossible(rules: AustralianRules, score: int, won: bool) -> str:
    if not score:
        return ""
    points, payment = rules.settings.points, rules.settings.payment
    fixed = {special.won if won else special.ready for special in specials(rules)}
    if score in fixed or score == payment.limit or (not won and score == payment.dragon_sets):
        return ""
    if score > payment.limit:
        whose = "winning" if won else "losing"
        return f"{score:,} is over the limit of {payment.limit:,}, and no {whose} hand is worth it."
    least = points.going_out if won else 0
    if score < least:
        return f"{score:,} is less than the {least:,} for going out."
    # A count is points, doubled some number of times. No hand has more points than these.
    worths = astuple(points)
    sets = [n for name, n in vars(points).items() if name.endswith(("_pung", "_kong"))]
    pair = points.dragon_pair + points.own_wind_pair + points.round_wind_pair
    most = 4 * max(sets) + 7 * points.flower + 2 * pair + sum(worths) - sum(sets)
    step = gcd(*worths) or 1
    halved = (score >> doubles for doubles in range(score.bit_length()) if not score % 2**doubles)
    if any(least <= count <= most and count % step == 0 for count in halved):
        return ""
    return f"No count of points and doubles comes to {score:,}."


def recount_answers(
    entry: SheetEntry, standing: SheetStanding, seat: SheetSeat
) -> dict[str, Value] | None:
    return {"seat": seat.wind, "round": standing.round_wind}


def recount_replaces(mark: SheetMark, seat: SheetSeat) -> bool:
    return mark.counted_for != seat.place


def recount_note(entry: SheetEntry, name: str, score: int, was: int) -> str:
    return f"Counted again for this deal's winds and Goulash, {name} has {score:,}, not {was:,}."
