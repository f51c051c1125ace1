"""A game played step by step."""

import copy
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set, Sized
from dataclasses import dataclass
from html import escape

from sparrow.api.questions import AnyRules, rules_of
from sparrow.api.values import Score, Settlement, score_of, settlement_of
from sparrow.bots.bot import Bot, checked
from sparrow.engine import game as engine
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.record import NAMELESS, Record, are_names
from sparrow.engine.state import SEATS, Ending, Shuffle
from sparrow.engine.view import View
from sparrow.errors import HandError, IllegalActionError, RecordError, SparrowError, quoted
from sparrow.rules.base import Rules, Verdict
from sparrow.rules.loading import read_record
from sparrow.tiles.kinds import WIND_NAMES, Tile, tile_name
from sparrow.tiles.notation import read_tile, read_tiles
from sparrow.tiles.pictures import table
from sparrow.tiles.tileset import TileSet


def make_bot(level: str, *, seed: int | None = None) -> Bot:
    """One of Sparrow's own bots: `novice`, `club`, `steady`, `expert` or `random`.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> view = game.view(game.waiting[0])
    >>> sparrow.make_bot("steady").choose(view) in view.options
    True
    """
    from sparrow.bots import levels  # the expert's weights are slow to import

    return levels.make_bot(level, random.Random(seed))


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a deal ended. Tuples are by seat.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> result = game.play_deal([sparrow.make_bot("steady")] * 4)
    >>> result.winner, result.net
    (2, (0, -600, 600, 0))
    """

    ending: Ending
    winner: int | None
    offender: int | None  # who made a faulty out
    discarder: int | None  # or the player whose kong was robbed
    winds: tuple[str, ...]
    scores: tuple[Score, ...]
    net: tuple[int, ...]
    settlement: Settlement

    def __str__(self) -> str:
        rows = [f"{wind} {net:+,}  {score.hand}" for wind, net, score in self._seats()]
        return "\n".join([self._headline(), *rows])

    def _repr_html_(self) -> str:
        rows = [(wind, f"{net:+,}", score.hand._repr_html_()) for wind, net, score in self._seats()]
        return f"<p><b>{escape(self._headline())}</b></p>{table(rows)}"

    def _seats(self) -> Iterable[tuple[str, int, Score]]:
        return zip(self.winds, self.net, self.scores, strict=True)

    def _headline(self) -> str:
        if self.winner is not None:
            won = self.scores[self.winner]
            title = f" ({won.title})" if won.title else ""
            return f"{WIND_NAMES[self.winds[self.winner]]} wins with {won.score:,}{title}."
        if self.offender is not None:
            return f"{WIND_NAMES[self.winds[self.offender]]} made a faulty out."
        return "The deal is drawn."


class Game:
    """A whole game, with its first deal already dealt. Seats are 0 to 3, in the order of play.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> bots = [sparrow.make_bot("steady")] * 4
    >>> game.play_deal(bots).ending
    'win'
    >>> sum(game.totals)
    40000
    """

    _guessed = False  # drawn from a view, so that no moves led to its first deal

    def __init__(
        self,
        rules: AnyRules = "australian",
        *,
        seed: int | None = None,
        wall: str | Sequence[str] | None = None,
        rounds: int | None = None,
        strict: bool = False,
        players: Sequence[str] = NAMELESS,
    ) -> None:
        if isinstance(players, str) or not isinstance(players, Sized) or not are_names(players):
            raise SparrowError("players should be four short names.")
        self._take(Record(engine.Game(rules_of(rules), rounds, strict), tuple(players)), seed)
        self.next_deal(wall=wall)

    @classmethod
    def from_record(cls, text: str | bytes, *, seed: int | None = None) -> "Game":
        """A saved game, checked move by move. It can be played on, and `seed` is for new walls."""
        if not isinstance(text, str | bytes) or str(text).endswith(".json"):
            raise RecordError('Give the record itself, such as Path("game.json").read_bytes().')
        game = cls.__new__(cls)
        game._take(read_record(text), seed)
        if not game._game.deals:
            game.next_deal()
        return game

    @classmethod
    def from_view(cls, view: View, *, seed: int | None = None) -> "Game":
        """A game that fits the view of a seat with options. What it hides is dealt at random."""
        from sparrow.engine.guessing import guess_deal  # few programs need it

        if not isinstance(view, View):
            raise SparrowError("Give a view, such as game.view(game.waiting[0]).")
        game, rng = cls.__new__(cls), random.Random(seed)
        game._take(Record(engine.Game.starting_with(guess_deal(view, rng))), rng.getrandbits(64))
        game._guessed = True
        return game

    def _take(self, record: Record, seed: int | None) -> None:
        self._record, self._game = record, record.game
        self._rng = random.Random(seed)

    def to_record(self) -> str:
        """The game so far as JSON. It shows every wall, that of a deal in play too."""
        if self._guessed:
            raise RecordError("A game drawn from a view has no earlier moves, and so no record.")
        return self._record.to_json()

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        assert isinstance(self._game.rules, Rules)
        return self._game.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._record.players

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that must answer, in any order. There are none once the deal has ended."""
        return tuple(self._game.deal.asked)

    @property
    def result(self) -> Result | None:
        """How the latest deal ended, or None while it is in play."""
        return result_of(self.rules, self._game.deal)

    @property
    def results(self) -> tuple[Result, ...]:
        """Of every deal that has ended."""
        return tuple(filter(None, (result_of(self.rules, deal) for deal in self._game.deals)))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points so far."""
        return self._game.totals

    @property
    def over(self) -> bool:
        """Whether the last deal has been played."""
        return self._game.over

    def view(self, seat: int | None) -> View:
        """What the seat may see, and its options. None gives a watcher's view."""
        return self._game.view(None if seat is None else _seat(seat))

    def act(self, seat: int, action: Action | str) -> None:
        """Play one of the seat's options, such as `"discard 5p"`, and go on to the next choice."""
        self._game.act(_seat(seat), Action.read(str(action)))

    def next_deal(self, *, wall: str | Sequence[str] | None = None) -> None:
        """Deal again. The tiles of `wall` come first, in order, and any others are shuffled."""
        before = self._rng.getstate()
        try:
            shuffle = self._game.shuffle(self._rng)
            if wall is not None:
                shuffle = stacked(shuffle, wall, self.rules.tiles, self._rng)
            self._game.next_deal(shuffle).run_on()
        except SparrowError:
            self._rng.setstate(before)  # a refusal changes nothing, later walls included
            raise

    def play_deal(self, bots: Sequence[Bot]) -> Result:
        """Have four bots, by seat, finish the deal in play or, if it has ended, play the next."""
        if not isinstance(bots, Sized) or [hasattr(bot, "choose") for bot in bots] != [True] * 4:
            raise SparrowError('Give four bots, such as [sparrow.make_bot("steady")] * 4.')
        for bot in bots:
            if isinstance(bot, type):
                raise SparrowError(f"Give a bot, {bot.__name__}(), and not its class.")
        if not self.waiting:
            self.next_deal()
        while not (result := self.result):
            seat = self.waiting[0]
            view = self.view(seat)
            self.act(seat, checked(bots[seat].choose(view), view, f"The bot in seat {seat}"))
        return result

    def copy(self) -> "Game":
        """A twin that plays on by itself, with the same walls to come."""
        twin = copy.copy(self)
        twin._take(self._record._replace(game=self._game.copy()), None)
        twin._rng.setstate(self._rng.getstate())
        return twin

    def __repr__(self) -> str:
        stage = "over" if self.over else f"deal {len(self._game.deals)}"
        return f"<Game of {self.rules.name}, {stage}, totals {self.totals}>"

    def _repr_html_(self) -> str:
        return f"<p>{escape(repr(self)[1:-1])}</p>{(self.result or self.view(None))._repr_html_()}"


def stacked(
    shuffle: Shuffle, wall: str | Sequence[str], tiles: TileSet, rng: random.Random
) -> Shuffle:
    """The shuffle's tiles with those of `wall` in front, in order."""
    if not isinstance(wall, Iterable) or isinstance(wall, Set | Mapping | bytes):
        raise SparrowError('A wall is a list of tiles, or text such as "123m EEE".')
    parts = [wall] if isinstance(wall, str) else wall
    front = [tile for part in parts for tile in _in_wall(str(part), tiles)]
    if extra := Counter(front) - Counter(shuffle.wall):
        name = tile_name(next(iter(extra)))
        raise SparrowError(f"The wall has more of {name} than this deal does.")
    rest = list(shuffle.wall)
    for tile in front:
        rest.remove(tile)
    rng.shuffle(rest)  # taking the first copies out has moved those kinds back
    return Shuffle((*front, *rest), salt=shuffle.salt)  # its dice choose seat 0


def _in_wall(text: str, tiles: TileSet) -> list[Tile]:
    try:
        # Where each word is a tile, it is that tile, though `red 5p` would be unclear in a hand.
        return [read_tile(word, tiles) for word in text.split()]
    except HandError:
        return read_tiles(text, numbered=tiles.numbered)


def _seat(seat: int) -> int:
    if seat not in SEATS:
        raise IllegalActionError(f"A seat is 0, 1, 2 or 3, not {quoted(seat)}.")
    return int(seat)


def result_of(rules: Rules, deal: Deal) -> Result | None:
    ended = deal.result
    if ended is None:
        return None
    winner = ended.seat if ended.ending == "win" else None
    scores = ended.scores or (None,) * 4
    verdicts = (Verdict(ended.hands[s], (s == winner) or None, scores[s]) for s in SEATS)
    return Result(
        ending=ended.ending,
        winner=winner,
        offender=ended.seat if ended.ending == "faulty-out" else None,
        discarder=ended.giver,
        winds=deal.winds,
        scores=tuple(score_of(rules, verdict) for verdict in verdicts),
        net=ended.net,
        settlement=settlement_of(ended.payments, deal.winds),
    )
