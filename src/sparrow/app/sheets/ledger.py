"""Working a sheet out from its first deal: the winds, the payments and the totals.

Of five players, the dealer who loses the deal sits out, and the one who was out takes that chair.
An entry records who was there and who did sit out, since correcting another deal cannot change
who played this one.
"""

from collections.abc import Sized
from typing import cast

from sparrow.app.games import adapter_of
from sparrow.app.protocol import (
    GameKind,
    PaymentView,
    SheetDeal,
    SheetEntry,
    SheetPreview,
    SheetQuery,
    SheetSeat,
    SheetStanding,
    SheetView,
    Wind,
)
from sparrow.app.sheets.fixtures import as_shown
from sparrow.app.sheets.impossible_scores import impossible
from sparrow.app.sheets.recounting import Recounted, recounted
from sparrow.app.sheets.seating import MOST, Seating, check_present, onward
from sparrow.app.sheets.settling import settle
from sparrow.app.sheets.sheet import RULES_OF, Sheet
from sparrow.engine.state import Standing
from sparrow.errors import SparrowError
from sparrow.rules.loading import rules_from_data
from sparrow.tiles.kinds import WINDS


class Ledger:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._rules = rules_from_data(sheet.rules)
        self._players = range(len(sheet.names))
        self._awards = adapter_of(self._rules).sheet.awards(self._rules)
        self._start = 0 if self._awards else self._rules.starting_points
        # Each round takes up four of its `passes`, however many played. It names no dealer.
        self._standing = self._rules.first_standing()
        self._seating: Seating | None = None  # as the last deal left it
        self._totals = [self._start for _ in self._players]
        self._deals: list[SheetDeal] = []
        for deal_id, entry in sheet.entries.items():
            self.enter(deal_id, entry)

    @property
    def totals(self) -> dict[str, int]:
        """Each player's total so far, by name."""
        return dict(zip(self._sheet.names, self._totals, strict=True))

    @property
    def points(self) -> list[int]:
        """What each player has gained or lost so far."""
        return [total - self._start for total in self._totals]

    def standing(self, entry: SheetEntry | None = None) -> SheetStanding:
        """How the next deal begins, given what its entry says of the dice and of who played."""
        present, due, out = self._seated(entry)
        now, dealer = self._among(present), due
        if entry:
            named = {entry.player, entry.giver, entry.dealer, entry.out, entry.careless}
            if named - {None, *self._players}:
                raise SparrowError(f"This sheet has {len(self._players)} players.")
            if entry.out not in (present if len(present) == MOST else [None]):
                raise SparrowError("One player sits out when there are five, and only then.")
            out, dealer = entry.out, entry.dealer if due is None else due
        order = onward(present, dealer) if dealer is not None and dealer in present else []
        playing = [player for player in order if player != out]
        counted = f"{now.round_wind} {now.goulash:d}"
        return SheetStanding(
            dealer=playing[0] if playing else None,
            by_dice=due is None,
            seats=[
                SheetSeat(player=player, wind=cast(Wind, wind), place=f"{wind} {counted}")
                for player, wind in zip(playing, WINDS, strict=False)
            ],
            present=list(present),
            out=out,
            round=now.passes // 4 + 1,
            round_wind=cast(Wind, now.round_wind),
            goulash=now.goulash,
            pool=0 if self._awards else min(len(present), 4) * now.stake,
        )

    def enter(self, deal_id: str, entry: SheetEntry) -> SheetDeal:
        standing = self.standing(entry)
        now = self._among(standing.present)
        seats = [seat.player for seat in standing.seats]
        if not seats:
            raise SparrowError("A new circuit begins. Say whom the dice chose to deal.")
        counted = recounted(self._rules, entry, standing, self._sheet.names)
        settled = settle(self._rules, counted.entry, self._sheet.names, seats, now.stake)
        payments = [
            PaymentView(
                payer=seats[p.payer], payee=seats[p.payee], amount=p.amount, reason=p.explained
            )
            for p in settled.payments
        ]
        added = dict(zip(seats, settled.awards, strict=False))
        net = [added.get(player, 0) for player in self._players]
        for payment in payments:
            net[payment.payer] -= payment.amount
            net[payment.payee] += payment.amount
        self._totals = [total + change for total, change in zip(self._totals, net, strict=True)]
        scores = dict(zip(seats, settled.scores, strict=False))
        deal = SheetDeal(
            id=deal_id,
            entry=entry,
            standing=standing,
            summary=settled.summary,
            scores=[scores.get(player) for player in self._players],
            payments=payments,
            net=net,
            totals=self._totals,
            recounted=" ".join(counted.notes),
            doubt=self._doubt(counted, standing),
        )
        self._deals.append(deal)
        self._move_on(entry, standing)
        return deal

    def preview(self, entry: SheetEntry) -> SheetPreview:
        standing = self.standing(entry)
        counted = recounted(self._rules, entry, standing, self._sheet.names)
        queries = [
            SheetQuery(player=player, reason=reason)
            for player, reason in self._queries(counted, standing).items()
        ]
        try:
            deal, lacking = self.enter("", entry), ""
        except SparrowError as error:
            deal, lacking = None, str(error)
        return SheetPreview(standing=standing, deal=deal, lacking=lacking, queries=queries)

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
            starting_points=self._start,
            deals=self._deals,
            next=self.standing(),
            full_game=self._standing.passes >= 4 * rules.rounds,
            specials=adapter_of(rules).sheet.specials(rules),
            paid=adapter_of(rules).sheet.paid(rules),
            awards=self._awards,
            fixture=sheet.fixture and as_shown(sheet.fixture, len(self._deals)),
        )

    def _seated(self, entry: SheetEntry | None) -> Seating:
        present = (entry and entry.present) or self._sheet.here
        check_present(present, self._sheet.names)
        return self._seating.with_present(present) if self._seating else Seating.first(present)

    def _among(self, present: Sized) -> Standing:
        """Who is the last East depends on how many play, so a closing Goulash is decided only as
        its deal begins. From then on it is the game's last, whoever comes or goes."""
        now, last = self._standing, 4 * self._rules.rounds - 1
        if 0 <= last - now.passes <= max(0, 4 - len(present)):
            return self._rules.closing_goulash(now._replace(passes=last)) or now
        return now

    def _move_on(self, entry: SheetEntry, standing: SheetStanding) -> None:
        """The rules count four passes to a round, so a table of three is shown them one ahead."""
        now, seats = self._among(standing.present), [seat.player for seat in standing.seats]
        closes = now.passes % 4 >= len(seats) - 1  # the round, if the deal passes
        ahead = 0 if now.passes % 4 == 3 else 4 - len(seats)
        shown = now._replace(dealer=0, passes=now.passes + ahead)
        if self._seating and self._seating.dealer != seats[0]:
            shown = shown._replace(stays=0)  # they were another dealer's
        seat = seats.index(entry.player) if entry.player in seats else None
        after = self._rules.next_standing(shown, entry.ending, seat, 4 * self._rules.rounds + ahead)
        passed = after.passes > shown.passes
        passes = after.passes if passed and closes else now.passes + passed
        self._standing = after._replace(dealer=None, passes=passes)
        self._seating = Seating(
            standing.present,
            None if after.dealer is None else seats[after.dealer],
            seats[0] if passed and entry.out is not None else entry.out,
        )

    def _queries(self, counted: Recounted, standing: SheetStanding) -> dict[int, str]:
        return impossible(self._rules, counted.entry, standing) | counted.stale

    def _doubt(self, counted: Recounted, standing: SheetStanding) -> str:
        names, entry = self._sheet.names, counted.entry
        due = self._seated(entry).dealer
        first = names[standing.seats[0].player]
        doubts = []
        if due is not None and due == entry.out:
            doubts.append(f"{names[due]} was due to deal but sat out, so {first} deals.")
        moved = " and ".join(
            names[seat.player]
            for seat in standing.seats
            if self._rules.round_winds and entry.ending == "win"
            if entry.marks[seat.player].tiles is None
            if entry.marks[seat.player].counted_for not in (None, seat.place)
        )
        if moved:
            doubts.append(f"The winds or the Goulash have changed since the count for {moved}.")
        queries = self._queries(counted, standing)
        doubts += [why for player, why in queries.items() if not entry.marks[player].ruling]
        return " ".join(doubts)
