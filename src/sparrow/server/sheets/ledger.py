"""Working a sheet out from its first deal: the winds, the payments and the totals.

Of five players, the dealer who loses the deal sits out, and the one who was out takes that chair.
An entry records who did sit out, since no correction can change who played.
"""

from typing import cast

from sparrow.engine.state import Standing
from sparrow.errors import SparrowError
from sparrow.rules.loading import rules_from_data
from sparrow.server.protocol import (
    GameKind,
    Payment,
    SheetDeal,
    SheetEntry,
    SheetSeat,
    SheetStanding,
    SheetView,
    Wind,
)
from sparrow.server.sheets.settling import paid_under, settle, specials_of
from sparrow.server.sheets.sheet import RULES_OF, Sheet
from sparrow.tiles.kinds import WINDS


class Ledger:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._rules = rules_from_data(sheet.rules)
        self._players = range(len(sheet.names))
        self._standing = Standing(0)  # Its dealer is a player, and not a seat.
        self._out = 4 if len(sheet.names) == 5 else None
        self._totals = [self._rules.starting_points for _ in self._players]
        self._deals: list[SheetDeal] = []
        for deal_id, entry in sheet.entries.items():
            self.enter(deal_id, entry)

    def standing(self, entry: SheetEntry | None = None) -> SheetStanding:
        """How the next deal begins, given what its entry says of the dice and of sitting out."""
        now, out, dealer = self._standing, self._out, self._standing.dealer
        if entry:
            if {entry.player, entry.giver, entry.dealer, entry.out} - {None, *self._players}:
                raise SparrowError(f"This sheet has {len(self._players)} players.")
            if (entry.out is None) != (out is None):
                raise SparrowError("One player sits out when there are five, and only then.")
            out, dealer = entry.out, entry.dealer if dealer is None else dealer
        order = [] if dealer is None else [*self._players[dealer:], *self._players[:dealer]]
        playing = [player for player in order if player != out]
        counted = f"{now.round_wind} {now.goulash:d}"
        return SheetStanding(
            dealer=playing[0] if playing else None,
            by_dice=now.dealer is None,
            seats=[
                SheetSeat(player=player, wind=cast(Wind, wind), place=f"{wind} {counted}")
                for player, wind in zip(playing, WINDS, strict=False)
            ],
            out=out,
            round=now.passes // 4 + 1,
            round_wind=cast(Wind, now.round_wind),
            goulash=now.goulash,
            pool=4 * now.stake,
        )

    def enter(self, deal_id: str, entry: SheetEntry) -> SheetDeal:
        standing, now = self.standing(entry), self._standing
        seats = [seat.player for seat in standing.seats]
        if not seats:
            raise SparrowError("A new circuit begins. Say whom the dice chose to deal.")
        settled = settle(self._rules, entry, self._sheet.names, seats, now.stake)
        payments = [
            Payment(payer=seats[p.payer], payee=seats[p.payee], amount=p.amount, reason=p.explained)
            for p in settled.payments
        ]
        net = [0 for _ in self._players]
        for payment in payments:
            net[payment.payer] -= payment.amount
            net[payment.payee] += payment.amount
        self._totals = [total + change for total, change in zip(self._totals, net, strict=True)]
        scores = dict(zip(seats, settled.scores, strict=True))
        deal = SheetDeal(
            id=deal_id,
            entry=entry,
            standing=standing,
            summary=settled.summary,
            scores=[scores.get(player) for player in self._players],
            payments=payments,
            net=net,
            totals=self._totals,
            doubt=self._doubt(entry, standing),
        )
        self._deals.append(deal)

        seat = seats.index(entry.player) if entry.player in seats else None
        after = self._rules.next_standing(now._replace(dealer=0), entry.ending, seat)
        dealer = None if after.dealer is None else seats[after.dealer]
        self._standing = after._replace(dealer=dealer)
        if self._out is not None:
            self._out = entry.out if after.passes == now.passes else seats[0]
        return deal

    def view(self, sheet_id: str, revision: int) -> SheetView:
        sheet, rules = self._sheet, self._rules
        return SheetView(
            id=sheet_id,
            revision=revision,
            title=sheet.title,
            started_at=sheet.started_at,
            rules=RULES_OF + sheet_id,
            rules_name=rules.name,
            game=cast(GameKind, rules.game),
            names=sheet.names,
            starting_points=rules.starting_points,
            deals=self._deals,
            next=self.standing(),
            full_game=self._standing.passes >= 4 * rules.rounds,
            specials=specials_of(rules),
            paid=paid_under(rules),
        )

    def _doubt(self, entry: SheetEntry, standing: SheetStanding) -> str:
        names, due = self._sheet.names, self._standing.dealer
        first = names[standing.seats[0].player]
        if due is not None and due == entry.out:
            return f"{names[due]} was due to deal but sat out, so {first} deals."
        moved = [
            names[seat.player]
            for seat in standing.seats
            if self._rules.round_winds and entry.ending == "win"
            if entry.marks[seat.player].counted_for not in (None, seat.place)
        ]
        if not moved:
            return ""
        return f"The winds or the Goulash have changed since the count for {' and '.join(moved)}."
