"""Game records: the rules in full, each wall, and the accepted actions. The rest is replayed."""

import json
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from sparrow.engine.actions import read_stored
from sparrow.engine.deal import Deal
from sparrow.engine.game import FRESH, Game
from sparrow.engine.record_size import LARGEST_RECORD as LARGEST_RECORD
from sparrow.engine.record_size import compact, deal_data
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.errors import RecordError, SparrowError, quoted
from sparrow.tiles.kinds import WINDS

FORMAT = "sparrow-record"
VERSION = 1
NAMELESS = ("Player 1", "Player 2", "Player 3", "Player 4")
_LONGEST_TEXT = 100
_BAD_START = 'The record is damaged: no game can stand as "start" says.'

T = TypeVar("T")


class Record(NamedTuple):
    game: Game
    players: tuple[str, ...] = NAMELESS  # by seat
    practice: bool = False  # moves were taken back

    def to_json(self) -> str:
        game = self.game
        start = {key: getattr(game.start, key) for key in ("dealer", "passes", "goulash", "stake")}
        data = {
            "format": FORMAT,
            "version": VERSION,
            "players": self.players,
            "practice": self.practice,
            "rounds": game.rounds,
            "strict": game.strict,
            **({} if game.start == FRESH else {"start": start}),
            "deals": [deal_data(deal) for deal in game.deals],
            "rules": game.rules.to_data(),
        }
        text = json.dumps(data, indent=1) + "\n"
        # Leave room for Windows, which adds a byte to each line as it saves.
        return text if len(text) + text.count("\n") <= LARGEST_RECORD else compact(data) + "\n"


def replay_record(text: str | bytes, make_rules: Callable[[Mapping[str, Any]], RuleSet]) -> Record:
    """Play a record through, checking every action against its rules."""
    data = _open(text)
    players = _field(data, "players", list)
    if not are_names(players):
        raise RecordError('The record is damaged: "players" should be four names.')
    settings, start = _field(data, "rules", dict), _start(data)
    rounds, strict = _field(data, "rounds", int), _field(data, "strict", bool)
    try:
        game = Game(make_rules(settings), rounds, strict, start)
    except SparrowError as error:
        raise RecordError(f"The record's rules cannot be used. {error}") from error
    if game.over or (start.goulash and not game.rules.has_goulash):
        raise RecordError(_BAD_START)
    for number, deal in enumerate(_field(data, "deals", list), 1):
        _replay_deal(game, deal, number)
    return Record(game, tuple(players), _field(data, "practice", bool))


def retrace(deal: Deal) -> Iterator[Deal]:
    """The deal played again, yielded as dealt and after each action and step. It is one object."""
    standing = deal.standing._replace(dealer=None) if deal.diced else deal.standing
    again = Deal(deal.rules, standing, deal.shuffle, deal.strict)
    yield again
    for seat, action in deal.actions:
        again.act(seat, action)
        yield again
        while again.can_step:
            again.step()
            yield again


def _open(text: str | bytes) -> Mapping[str, Any]:
    if len(text) > LARGEST_RECORD:
        raise RecordError(f"A record is at most {LARGEST_RECORD // 10**6} MB, and this is larger.")
    if not text.strip():
        raise RecordError("The file is empty.")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        if FORMAT in error.doc:
            raise RecordError(
                f"The record is cut short or damaged at line {error.lineno}."
            ) from None
        data = None
    except UnicodeDecodeError as error:
        if FORMAT.encode() in error.object:
            raise RecordError("The record is damaged: part of it is not text.") from None
        data = None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError("This is not a Sparrow game record.")
    version = _field(data, "version", int)
    if version > VERSION:
        raise RecordError(
            f"The record is of version {version}, from a later Sparrow. Upgrade Sparrow to open it."
        )
    if version < 1:
        raise RecordError(f"The record is damaged: there is no version {version}.")
    return data


def _field(data: object, name: str, kind: type[T], where: str = "The record") -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or type(value) is not kind:
        raise RecordError(f'{where} is damaged: "{name}" is missing or of the wrong kind.')
    if isinstance(value, int) and abs(value) >= 10**9:
        raise RecordError(f'{where} is damaged: "{name}" is far too large.')
    return value


def are_names(players: Sequence[object]) -> bool:
    return len(players) == 4 and all(map(_is_short_text, players))


def _is_short_text(value: object) -> bool:
    # A lone surrogate is valid JSON, but cannot be printed or stored, and control
    # characters would act on the terminal that shows them.
    return (
        isinstance(value, str)
        and len(value) <= _LONGEST_TEXT
        and not any(unicodedata.category(c) in ("Cs", "Cc") for c in value)
    )


def _start(data: Mapping[str, Any]) -> Standing:
    if "start" not in data:
        return FRESH
    start = _field(data, "start", dict)
    dealer = None if start.get("dealer") is None else _field(start, "dealer", int)
    passes, stake = _field(start, "passes", int), _field(start, "stake", int)
    goulash = _field(start, "goulash", bool)
    if dealer not in (None, *SEATS) or passes < 0 or stake < 0 or (stake and not goulash):
        raise RecordError(_BAD_START)
    return Standing(dealer, passes, goulash, stake)


def _replay_deal(game: Game, data: object, number: int) -> None:
    where = f"Deal {number}"
    wall = tuple(_field(data, "wall", str, where).split())
    dice, salt = _field(data, "dice", list, where), _field(data, "salt", str, where)
    actions = _field(data, "actions", list, where)
    if len(dice) != 2 or not all(type(die) is int and 1 <= die <= 6 for die in dice):
        raise RecordError(f'{where} is damaged: "dice" should be two numbers from 1 to 6.')
    if not _is_short_text(salt):
        raise RecordError(f'{where} is damaged: "salt" should be a short text.')
    try:
        deal = game.next_deal(Shuffle(wall, tuple(dice), salt), stored=True)
        for count, line in enumerate(actions, 1):
            where = f"Deal {number}, action {count}"
            wind, _, action = str(line).partition(" ")
            if wind not in WINDS:
                raise RecordError(f'{quoted(line)} should read like "E discard 5p".')
            game.act(deal.winds.index(wind), read_stored(action))
    except SparrowError as error:
        raise RecordError(f"{where}: {error}") from error
