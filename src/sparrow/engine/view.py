"""What one seat may see. It is built from a list of what is allowed, and bots get nothing else."""

from collections import Counter
from functools import lru_cache
from html import escape
from typing import NamedTuple

from sparrow.engine.actions import Action, Choices
from sparrow.engine.deal import Deal
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Claims, Exchange, Result, Source, Turn
from sparrow.errors import HandError, quoted
from sparrow.patterns.search import Search
from sparrow.tiles.hand import Hand, Meld, write_tiles
from sparrow.tiles.kinds import BONUS, WIND_NAMES, Tile, in_order
from sparrow.tiles.pictures import picture, table

_NOT_ASKED = Choices(())


class SeatView(NamedTuple):
    wind: Tile
    held: int
    melds: tuple[Meld, ...]
    flower_count: int
    flowers: tuple[Tile, ...]  # empty while they are face down
    discards: tuple[Tile, ...]  # empty where discards share a pool
    riichi: int | None  # the declaring discard's place among the discards


_seat_view = lru_cache(maxsize=256)(SeatView)  # a seat seldom changes from one view to the next


class Offer(NamedTuple):
    """The tile that can be claimed."""

    tile: Tile
    seat: int
    source: Source


class View(NamedTuple):
    rules: RuleSet
    seat: int | None  # None for a watcher
    hand: Hand
    drawn: Tile | None
    source: Source | None  # of the drawn tile
    first_discard_set: bool
    options: tuple[Action, ...]
    faulty_options: tuple[Action, ...]  # calls that a strict table offers and the hand cannot make
    seats: tuple[SeatView, ...]
    dealer: int
    round_wind: Tile
    goulash: bool
    stake: int
    strict: bool
    wall: int  # tiles left to draw
    dora: Tile | None
    pool: tuple[Tile, ...]  # every unclaimed discard, sorted
    phase: str  # exchange, turn, claims or over
    turn: int | None
    offer: Offer | None
    exchange: int | None
    partners: tuple[int, ...]
    result: Result | None

    @property
    def wind(self) -> Tile:
        return self.seats[self.dealer if self.seat is None else self.seat].wind

    def search(self, melds: tuple[Meld, ...] | None = None) -> Search:
        """The search for this seat, with its declared sets or with others."""
        melds = self.hand.melds if melds is None else melds
        return self.rules.search(melds, self.wind, self.round_wind, self.goulash)

    def seen(self) -> list[Tile]:
        """The tiles that lie open on the table, flowers aside."""
        tiles = list(self.pool)
        for seat in self.seats:
            for meld in seat.melds:
                tiles += meld.faces
        if self.offer:
            tiles.append(self.offer.tile)
        if self.dora:
            tiles.append(self.dora)
        return tiles

    def unseen_counts(self) -> int:
        """The packed counts of the tiles that are neither held nor on the table."""
        tiles = self.rules.tiles
        known = tiles.counts(self.seen()) + tiles.counts(self.hand.held)
        return self.rules.wall_counts(self.goulash) - known

    def unseen(self) -> dict[Tile, int]:
        """How many of each kind are neither held nor on the table, flowers aside."""
        left = Counter(self.rules.wall_tiles(self.goulash))
        left.subtract([*self.seen(), *self.hand.held])
        return {tile: left[tile] for tile in in_order(left) if tile not in BONUS}

    def missing(self, without: Tile | None = None) -> dict[str, int]:
        """How many tiles the hand lacks for each winning hand, nearest first.

        `without` is a held tile to leave out, as if it were discarded.
        """
        held = list(self.hand.held)
        if without is not None:
            if without not in held:
                raise HandError(f"The hand does not hold {quoted(without)}.")
            held.remove(without)
        found = self.search().missing(self.rules.tiles.counts(held))
        return {target.id: found[target] for target in sorted(found, key=found.__getitem__)}

    def waits(self) -> dict[Tile, int]:
        """The tiles that a ready hand waits for, each with how many are unseen."""
        if self.hand.size != self.rules.hand_size:
            return {}
        tiles, unseen = self.rules.tiles, self.unseen_counts()
        waits = self.search().waits(tiles.counts(self.hand.held))
        return {tile: tiles.count(unseen, tile) for tile in waits}

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {self.phase}, {self.wall} in the wall, {self.hand!r}>"

    def __str__(self) -> str:
        rows = [f"{label}: {' '.join(map(write_tiles, row))}" for label, row in self._shown()]
        return "\n".join([*self._heading(), *rows])

    def _repr_html_(self) -> str:
        heading = "".join(f"<p>{escape(line)}</p>" for line in self._heading())
        return heading + table((label, picture(groups)) for label, groups in self._shown())

    def _heading(self) -> list[str]:
        who = "A watcher" if self.seat is None else f"Seat {self.seat}, {WIND_NAMES[self.wind]}"
        options = [f"Options: {', '.join(map(str, self.options))}"] if self.options else []
        return [f"{who}; {self.wall} tiles in the wall", *options]

    def _shown(self) -> list[tuple[str, list[tuple[Tile, ...]]]]:
        rows: list[tuple[str, list[tuple[Tile, ...]]]] = [
            ("Hand", [self.hand.held]),
            ("On offer", [(self.offer.tile,)] if self.offer else []),
            ("Dora", [(self.dora,)] if self.dora else []),
            *((WIND_NAMES[s.wind], [*(m.faces for m in s.melds), s.flowers]) for s in self.seats),
            ("Discards", [self.pool]),
        ]
        return [(label, [*filter(None, groups)]) for label, groups in rows if any(groups)]


def view_of(deal: Deal, seat: int | None) -> View:
    rules, phase = deal.rules, deal.phase
    result = phase if isinstance(phase, Result) else None
    flowers_up = result is not None or not rules.flowers_face_down
    seats = [
        _seat_view(
            deal.winds[number],
            len(player.held),
            player.melds,
            len(player.flowers),
            player.flowers if flowers_up or number == seat else (),
            () if rules.pooled_discards else player.discards,
            player.riichi.place if player.riichi else None,
        )
        for number, player in enumerate(deal.players)
    ]
    name, turn, drawn, source, offer, exchange = "over", None, None, None, None, None
    partners: tuple[int, ...] = ()
    if isinstance(phase, Turn):
        name, turn = "turn", phase.seat
        if phase.seat == seat:
            drawn, source = phase.drawn, phase.source
    elif isinstance(phase, Claims):
        name, turn, offer = "claims", phase.seat, Offer(phase.tile, phase.seat, phase.source)
    elif isinstance(phase, Exchange):
        name, exchange, partners = "exchange", phase.number, phase.swaps[0]
    own = None if seat is None else deal.players[seat]
    choices = _NOT_ASKED if seat is None else deal.asked.get(seat, _NOT_ASKED)
    return View(
        rules,
        seat,
        own.hand() if own else Hand(()),
        drawn,
        source,
        own.first_discard_set if own else False,
        choices.sound,
        choices.faulty,
        tuple(seats),
        deal.dealer,
        deal.round_wind,
        deal.goulash,
        deal.standing.stake,
        deal.strict,
        deal.wall_left,
        deal.dora,
        deal.sorted_pool(),
        name,
        turn,
        offer,
        exchange,
        partners,
        result,
    )
