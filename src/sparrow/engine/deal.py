"""One deal, from the wall to its result."""

import copy
from bisect import insort
from collections.abc import Iterable
from functools import cache

from sparrow.engine import claims, exchange
from sparrow.engine.actions import DISCARDS, WIN, Action, Choices, Event, HistoryEntry
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import (
    SEATS,
    Claims,
    Ending,
    Exchange,
    Phase,
    Player,
    Result,
    Score,
    Shuffle,
    Source,
    Standing,
    Transfer,
    Turn,
)
from sparrow.errors import IllegalActionError, SparrowError, quoted
from sparrow.patterns.search import Search
from sparrow.tiles.kinds import BONUS, ORDER, WIND_NAMES, WINDS, Tile, in_order


class Deal:
    """The whole state of a deal, secrets and all. Players are shown a `View` of it.

    It moves by `act`, when a seat in `asked` answers, and by `step`, when nobody is asked: a claim
    window closes, an exchange is made, or a locked hand discards.
    """

    phase: Phase

    def __init__(
        self, rules: RuleSet, standing: Standing, shuffle: Shuffle, strict: bool = False
    ) -> None:
        if sorted(shuffle.wall) != sorted(rules.wall_tiles(standing.goulash)):
            raise SparrowError("The wall does not hold just the tiles of this deal.")
        self.rules = rules
        self.shuffle = shuffle
        self.strict = strict
        self.history: list[HistoryEntry] = []
        self.actions: list[tuple[int, Action]] = []
        self.diced = standing.dealer is None
        # The throw is counted round the table, with the first seat as one.
        self.dealer = (sum(shuffle.dice) - 1) % 4 if standing.dealer is None else standing.dealer
        self.standing = standing._replace(dealer=self.dealer)
        self.goulash = standing.goulash
        self.round_wind = standing.round_wind
        self.winds = tuple(WINDS[(seat - self.dealer) % 4] for seat in SEATS)
        self.wall = list(shuffle.wall)
        self.players = [Player([]) for _ in SEATS]
        self.pool: list[Tile] = []  # every unclaimed discard, in order
        self._sorted_pool: list[Tile] = []
        self.discarded = 0
        self.dora: Tile | None = None
        self.asked: dict[int, Choices] = {}
        if self.diced:
            self.announce(Event("dice", self.dealer))
        rules.open_deal(self)

    @property
    def wall_left(self) -> int:
        return len(self.wall) - self.rules.dead_wall

    @property
    def result(self) -> Result | None:
        return self.phase if isinstance(self.phase, Result) else None

    @property
    def can_step(self) -> bool:
        return not self.asked and not isinstance(self.phase, Result)

    def sorted_pool(self) -> tuple[Tile, ...]:
        if len(self._sorted_pool) != len(self.pool):  # a position that was set up, not played
            self._sorted_pool = list(in_order(self.pool))
        return tuple(self._sorted_pool)

    def copy(self) -> "Deal":
        twin = copy.copy(self)
        twin.players = [copy.copy(player) for player in self.players]
        for player in twin.players:
            player.held = player.held.copy()
        twin.history, twin.actions = self.history.copy(), self.actions.copy()
        twin.wall, twin.pool, twin.asked = self.wall.copy(), self.pool.copy(), self.asked.copy()
        twin._sorted_pool = self._sorted_pool.copy()
        return twin

    def act(self, seat: int, action: Action) -> None:
        """Take a seat's answer, or refuse it and change nothing."""
        choices = self.asked.get(seat)
        if choices is None:
            who = WIND_NAMES[self.winds[seat]] if seat in SEATS else f"Seat {quoted(seat)}"
            raise IllegalActionError(f"{who} has nothing to decide just now.")
        if action not in choices.sound and action not in choices.faulty:
            who = WIND_NAMES[self.winds[seat]]
            raise IllegalActionError(f"{who} cannot play {quoted(action)} just now.")
        del self.asked[seat]
        self.actions.append((seat, action))
        phase = self.phase
        if isinstance(phase, Turn):
            if action.kind == "discard":
                self.discard(seat, action.tiles[0])
            elif action.kind == "win":
                self._go_out(phase)
            else:
                self.rules.moves[action.kind].play(self, phase, action)
        elif not isinstance(phase, Result):
            self.phase = phase._replace(answers=(*phase.answers, (seat, action)))

    def step(self) -> None:
        """Make the one move that follows without anybody's choice."""
        if not self.can_step:
            raise IllegalActionError("The deal is waiting for a player, or is over.")
        phase = self.phase
        if isinstance(phase, Claims):
            claims.resolve(self, phase)
        elif isinstance(phase, Exchange):
            exchange.resolve(self, phase)
        elif isinstance(phase, Turn) and phase.drawn:
            self.discard(phase.seat, phase.drawn)

    def run_on(self) -> None:
        """Step until somebody is asked, or the deal is over."""
        while not self.asked and not isinstance(self.phase, Result):
            self.step()

    # What follows is for the moves and the rule sets.

    def announce(self, event: Event) -> None:
        self.history.append(HistoryEntry(event, event))

    def announce_face_down(self, event: Event) -> None:
        self.history.append(HistoryEntry(event, Event(event.kind, event.seat, (), event.other)))

    def whisper(self, event: Event) -> None:
        self.history.append(HistoryEntry(event, None))

    def search(self, seat: int) -> Search:
        melds = self.players[seat].melds
        return self.rules.search(melds, self.winds[seat], self.round_wind, self.goulash)

    def seats_from(self, first: int) -> list[int]:
        return [(first + offset) % 4 for offset in SEATS]

    def deal_out(self, dealer_extra: int = 0) -> None:
        """Each hand comes off the front of the wall in one piece, the dealer's first."""
        for seat in self.seats_from(self.dealer):
            size = self.rules.hand_size + (dealer_extra if seat == self.dealer else 0)
            self.players[seat].held, self.wall = self.wall[:size], self.wall[size:]
        self.announce(Event("deal", self.dealer))

    def replace_flowers(self, seat: int) -> None:
        """Set aside the flowers and seasons that were dealt. The wall cannot run out so soon."""
        held = self.players[seat].held
        for flower in [tile for tile in held if tile in BONUS]:
            held.remove(flower)
            self._set_aside(seat, flower)
            self._take(seat, "supplement")

    def draw(self, seat: int, source: Source = "wall") -> None:
        taken = self._take(seat, source)
        if taken:
            self.begin_turn(Turn(seat, *taken))
        else:
            self.end("drawn")

    def begin_turn(self, turn: Turn) -> None:
        self.phase = turn
        player = self.players[turn.seat]
        wins = bool(turn.source and self.rules.score_win(self, turn.seat, turn.drawn, turn.source))
        if player.riichi and turn.drawn:
            self.asked = {turn.seat: Choices((WIN, DISCARDS[turn.drawn]))} if wins else {}
            return
        options = [WIN] if wins else []
        if turn.source:
            for move in self.rules.moves.values():
                if player.melds or not move.needs_melds:
                    options += move.options(self, turn)
        options += map(DISCARDS.__getitem__, in_order(set(player.held)))
        faulty = (WIN,) if self.strict and turn.source and not wins else ()
        self.asked = {turn.seat: Choices(tuple(options), faulty)}

    def remove(self, seat: int, tiles: Iterable[Tile]) -> None:
        player = self.players[seat]
        for tile in tiles:
            player.held.remove(tile)
            player.short_by -= 1  # whatever takes its place brings the hand one nearer at most
        player.might_win = () if player.short_by > 1 else None

    def discard(self, seat: int, tile: Tile) -> None:
        player, turn = self.players[seat], self.phase
        if isinstance(turn, Turn) and turn.drawn == tile:
            player.held.remove(tile)  # the hand is as it was, and so are its waits
        else:
            if player.short_by <= 2:
                # No discard brings a hand nearer, and the search may have just seen this one.
                counts = self.rules.tiles.counts(player.held)
                player.short_by = self.search(seat).distance(counts) + 1  # `remove` takes one off
            self.remove(seat, (tile,))
        player.discarded += 1
        self.discarded += 1
        self.history.append(_discarding(seat, tile))
        if self.rules.shows_fishing:
            self._show_fishing(seat)
        claims.offer(self, Claims(seat, tile, "discard" if self.discarded > 1 else "first-discard"))

    def add_to_pool(self, tile: Tile) -> None:
        self.pool.append(tile)
        insort(self._sorted_pool, tile, key=ORDER.__getitem__)

    def win(self, seat: int, giver: int | None, score: Score) -> None:
        self.end("win", seat, giver, score.tile, *self.rules.settle_win(self, seat, giver, score))

    def faulty_out(self, seat: int, giver: int | None, tile: Tile | None) -> None:
        payments = self.rules.settle_faulty_out(self.dealer, seat)
        self.end("faulty-out", seat, giver, tile, payments=payments)

    def end(
        self,
        ending: Ending,
        seat: int | None = None,
        giver: int | None = None,
        tile: Tile | None = None,
        scores: tuple[Score, ...] = (Score(0),) * 4,
        payments: tuple[Transfer, ...] = (),
    ) -> None:
        hands = tuple(player.hand() for player in self.players)
        self.phase = Result(ending, seat, giver, tile, hands, scores, payments)
        self.asked = {}
        self.announce(Event(ending, seat, (tile,) if tile else (), giver))

    def _show_fishing(self, seat: int) -> None:
        """Only a discard moves the fish: at any other time it would tell what was drawn."""
        player = self.players[seat]
        waits = claims.find_waits(self, seat) if player.might_win is None else player.might_win
        if bool(waits) != player.fishing:
            player.fishing = bool(waits)
            self.announce(Event("fishing" if waits else "not-fishing", seat))

    def _go_out(self, turn: Turn) -> None:
        score = self.rules.score_win(self, turn.seat, turn.drawn, turn.source or "wall")
        if score:
            self.win(turn.seat, None, score)
        else:
            self.faulty_out(turn.seat, None, turn.drawn)

    def _take(self, seat: int, source: Source) -> tuple[Tile, Source] | None:
        """Draw until the tile is no flower or season; None if the wall runs out first."""
        while self.wall_left > 0:
            tile = self.wall.pop(0 if source == "wall" else -1)
            self.history.append(_drawing(seat, tile, source))
            if tile not in BONUS:
                self.players[seat].held.append(tile)
                return tile, source
            self._set_aside(seat, tile)
            source = "supplement"
        return None

    def _set_aside(self, seat: int, flower: Tile) -> None:
        self.players[seat].flowers += (flower,)
        show = self.announce_face_down if self.rules.flowers_face_down else self.announce
        show(Event("flower", seat, (flower,)))


# Draws and discards are most of a history, and there are few different ones, so deals share them.


@cache
def _drawing(seat: int, tile: Tile, source: Source) -> HistoryEntry:
    kind = "draw" if source == "wall" else source
    return HistoryEntry(Event(kind, seat, (tile,)), Event(kind, seat))


@cache
def _discarding(seat: int, tile: Tile) -> HistoryEntry:
    event = Event("discard", seat, (tile,))
    return HistoryEntry(event, event)
