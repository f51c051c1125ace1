"""Who pays whom, and who deals next."""

from collections.abc import Sequence
from itertools import combinations

from sparrow.engine.state import SEATS, Ending, Standing, Transfer
from sparrow.rules.australian.settings import Settings

FOR_THE_HAND = "the winning hand"


def rounded(settings: Settings, amount: int) -> int:
    unit = settings.payment.rounding
    half = unit // 2 if settings.payment.round_half == "up" else (unit - 1) // 2
    return (amount + half) // unit * unit


def pay_win(
    settings: Settings,
    east: int,
    winner: int,
    scores: Sequence[int],
    faulty_claims: Sequence[int] = (0, 0, 0, 0),
    stake: int = 0,
) -> tuple[Transfer, ...]:
    """There is a score for each player: four, or three with nobody North."""

    def debt(payer: int, payee: int, amount: int, reason: str) -> Transfer:
        multiple = settings.payment.east_multiple if east in (payer, payee) else 1
        paid = rounded(settings, amount * multiple)
        steps = [f"{amount:,}"]
        if multiple > 1:
            steps.append("doubled for East" if multiple == 2 else f"times {multiple} for East")
        if paid != amount * multiple:
            steps.append("rounded")
        return Transfer(payer, payee, paid, reason, ", ".join(steps) if paid != amount else "")

    losers = [seat for seat in range(len(scores)) if seat != winner]
    payments = [debt(seat, winner, scores[winner], FOR_THE_HAND) for seat in losers]
    for pair in combinations(losers, 2) if settings.payment.paid != "winner" else ():
        low, high = sorted(pair, key=scores.__getitem__)
        payments.append(debt(low, high, scores[high] - scores[low], "the difference in scores"))
    fine = settings.penalties.faulty_claim
    payments += [Transfer(seat, winner, stake, "the Goulash pool") for seat in losers]
    payments += [Transfer(s, winner, fine * faulty_claims[s], "faulty claims") for s in losers]
    return tuple(payment for payment in payments if payment.amount)


def pay_faulty_out(
    settings: Settings, east: int, offender: int, players: int = 4
) -> tuple[Transfer, ...]:
    fine, multiple = settings.penalties.faulty_out, settings.payment.east_multiple
    return tuple(
        Transfer(
            offender, seat, fine * (multiple if east in (offender, seat) else 1), "a faulty out"
        )
        for seat in SEATS[:players]
        if seat != offender and fine
    )


def first_standing(settings: Settings) -> Standing:
    return as_goulash(settings, Standing()) if settings.goulash.first_deal else Standing()


def next_standing(
    settings: Settings, standing: Standing, ending: Ending, seat: int | None, length: int = 0
) -> Standing:
    options, most = settings.goulash, settings.table.east_stays_at_most
    east, passes, goulash, stake, stays = standing
    if ending == "drawn":
        again = options.on or goulash
        return standing._replace(goulash=again, stake=stake + options.stake if again else 0)
    # The last East of a game deals a Goulash, and whoever wins it ends the game.
    closing = length - 1 if options.last_deal else None
    if ending == "win":
        may_stay = options.east_keeps_deal if goulash else settings.table.east_stays
        keeps = seat == east and may_stay and passes != closing and not 0 < most <= stays
        goulash, stake, stays = False, 0, stays + 1 if most else 0
    else:
        keeps = seat != east
    if keeps or east is None:
        return Standing(east, passes, goulash, stake, stays)
    passed = Standing((east + 1) % 4, passes + 1, goulash, stake)
    return as_goulash(settings, passed) if passed.passes == closing else passed


def as_goulash(settings: Settings, standing: Standing) -> Standing:
    """The deal as a Goulash. One that was due anyway keeps its stake."""
    if standing.goulash:
        return standing
    return standing._replace(goulash=True, stake=settings.goulash.stake)
