"""Who pays whom, and who deals next."""

from collections.abc import Sequence
from itertools import combinations

from sparrow.engine.state import SEATS, Ending, Payment, Standing
from sparrow.rules.australian.settings import Settings


def pay_win(
    settings: Settings,
    east: int,
    winner: int,
    scores: Sequence[int],
    faulty_claims: Sequence[int] = (0, 0, 0, 0),
    stake: int = 0,
) -> tuple[Payment, ...]:
    unit = settings.payment.rounding

    def debt(payer: int, payee: int, amount: int, reason: str) -> Payment:
        multiple = settings.payment.east_multiple if east in (payer, payee) else 1
        paid = (2 * amount * multiple + unit) // (2 * unit) * unit
        steps = [f"{amount:,}"]
        if multiple > 1:
            steps.append("doubled for East" if multiple == 2 else f"times {multiple} for East")
        if paid != amount * multiple:
            steps.append("rounded")
        return Payment(payer, payee, paid, reason, ", ".join(steps) if paid != amount else "")

    losers = [seat for seat in SEATS if seat != winner]
    payments = [debt(seat, winner, scores[winner], "the winning hand") for seat in losers]
    for pair in combinations(losers, 2) if settings.payment.paid != "winner" else ():
        low, high = sorted(pair, key=scores.__getitem__)
        payments.append(debt(low, high, scores[high] - scores[low], "the difference in scores"))
    fine = settings.penalties.faulty_claim
    payments += [Payment(seat, winner, stake, "the Goulash pool") for seat in losers]
    payments += [Payment(s, winner, fine * faulty_claims[s], "faulty claims") for s in losers]
    return tuple(payment for payment in payments if payment.amount)


def pay_faulty_out(settings: Settings, east: int, offender: int) -> tuple[Payment, ...]:
    fine, multiple = settings.penalties.faulty_out, settings.payment.east_multiple
    return tuple(
        Payment(
            offender, seat, fine * (multiple if east in (offender, seat) else 1), "a faulty out"
        )
        for seat in SEATS
        if seat != offender and fine
    )


def next_standing(
    settings: Settings, standing: Standing, ending: Ending, seat: int | None
) -> Standing:
    east, passes, goulash, stake = standing
    if ending == "drawn":
        again = settings.goulash.on
        return Standing(east, passes, again, stake + settings.goulash.stake if again else 0)
    if ending == "win":
        stays = seat == east and settings.table.east_stays and not goulash
        goulash, stake = False, 0
    else:
        stays = seat != east
    if stays or east is None:
        return Standing(east, passes, goulash, stake)
    return Standing((east + 1) % 4, passes + 1, goulash, stake)
