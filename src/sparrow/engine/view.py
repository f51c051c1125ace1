"""What one seat may see. It is built from a list of what is allowed, and bots get nothing else."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from sparrow.engine import view_display
from sparrow.engine.actions import WIN, Action, Choices
from sparrow.engine.deal import Deal
from sparrow.engine.hand_after import hand_after
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Claims, Exchange, Result, Score, Source, Turn
from sparrow.errors import HandError, IllegalActionError, quoted
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Search, Target
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, Tile, in_order

_NOT_ASKED = Choices(())


class SeatView(NamedTuple):
    """What can be seen of one seat across the table. Its held tiles are only counted.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> view = game.view(game.waiting[0])
    >>> [seat.held for seat in view.seats]
    [9, 8, 8, 8]
    """

    wind: Tile
    held: int
    melds: tuple[Meld, ...]
    flower_count: int
    flowers: tuple[Tile, ...]  # empty while they are face down
    discards: tuple[Tile, ...]  # empty where discards share a pool
    riichi: int | None  # the declaring discard's place among the discards
    fishing: bool = False  # as of its last discard; always false unless the rules show it


_seat_view = lru_cache(maxsize=256)(SeatView)  # a seat seldom changes from one view to the next


class Offer(NamedTuple):
    """The tile that can be claimed, and the seat that it comes from.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> bot = sparrow.make_bot("steady")
    >>> while not (view := game.view(game.waiting[0])).offer:
    ...     game.act(view.seat, bot.choose(view))
    >>> view.phase, view.offer.seat == view.turn
    ('claims', True)
    """

    tile: Tile
    seat: int
    source: Source


class Winnings(NamedTuple):
    """What going out now would score, and be paid in all."""

    score: Score
    points: int


class View(NamedTuple):
    """All that one seat may know of a deal, and what it may do now. A bot is given only this.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> view = game.view(game.waiting[0])
    >>> view.phase, view.options[0]
    ('turn', <Action discard vampire>)
    """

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
    win: Winnings | None = None  # if going out is among the options

    @property
    def wind(self) -> Tile:
        """The player's own wind. A watcher has the dealer's."""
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

    def missing(
        self, without: Tile | None = None, *, after: Action | str | None = None
    ) -> dict[str, int]:
        """How many tiles the hand lacks for each winning hand, nearest first.

        `after` is one of the options, to be taken as played. `without` is a held tile to leave
        out, as if it were then discarded.
        """
        search, counts = self._supposing(after, without)
        return _nearest_first(search.missing(counts))

    def reachable(
        self, without: Tile | None = None, *, after: Action | str | None = None
    ) -> dict[str, int]:
        """As `missing`, but counting only on unseen tiles, and without hands that need others.

        Tiles that leave the hand cannot come back, and nor can a tile on offer that is not claimed.
        """
        search, counts = self._supposing(after, without)
        return _nearest_first(Reach(search, self.unseen_counts()).missing(counts))

    def _supposing(self, after: Action | str | None, without: Tile | None) -> tuple[Search, int]:
        hand = self.hand
        if after is not None:
            option = Action.read(str(after))
            if option not in self.options:
                raise IllegalActionError(f"{quoted(str(option))} is not one of view.options.")
            hand = hand_left(self, option)
        held = list(hand.held)
        if without is not None:
            if isinstance(without, Action):
                raise HandError("Give an option by name, as in missing(after=option).")
            if without not in held:
                raise HandError(f"The hand does not hold {quoted(without)}.")
            held.remove(without)
        return self.search(hand.melds), self.rules.tiles.counts(held)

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
        return view_display.as_text(self)

    def _repr_html_(self) -> str:
        return view_display.as_html(self)


def hand_left(view: View, option: Action) -> Hand:
    """The seat's hand once one of its sound options is played."""
    return hand_after(view.hand, option, view.offer.tile if view.offer else None)


def _nearest_first(distances: dict[Target, int]) -> dict[str, int]:
    return {target.id: distances[target] for target in sorted(distances, key=distances.__getitem__)}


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
            player.fishing,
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
        _winnings(deal, seat) if seat is not None and choices.sound[:1] == (WIN,) else None,
    )


def _winnings(deal: Deal, seat: int) -> Winnings | None:
    phase, rules, giver = deal.phase, deal.rules, None
    if isinstance(phase, Claims):
        score, giver = rules.score_win(deal, seat, phase.tile, phase.source), phase.seat
    else:
        assert isinstance(phase, Turn)
        score = rules.score_win(deal, seat, phase.drawn, phase.source or "wall")
    return Winnings(score, rules.winnings(deal, seat, giver, score)) if score else None
