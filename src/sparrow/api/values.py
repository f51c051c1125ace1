"""The answers that the library gives. They print as text, and show as tiles in a notebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from sparrow.engine import state
from sparrow.engine.actions import Action
from sparrow.engine.state import Line, net_of
from sparrow.rules.base import Rules, Verdict, tiles_short
from sparrow.tiles.hand import Hand, write_tiles
from sparrow.tiles.kinds import WINDS, Tile
from sparrow.tiles.pictures import picture, table


@dataclass(frozen=True, kw_only=True)
class Score:
    """A hand's score, before the dealer's extras and rounding.

    >>> import sparrow
    >>> won = sparrow.score("123m 456p 789s ESWN N", win="N")
    >>> won.score, won.specials
    (500, ('windy-chows',))
    """

    hand: Hand
    wins: bool | None  # None for a loser's hand
    score: int = 0
    reason: str = ""  # why it does not win
    title: str | None = None
    lines: tuple[Line, ...] = ()
    waits: tuple[Tile, ...] = ()
    specials: tuple[str, ...] = ()
    tai: int = 0
    yaku: Mapping[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        rows = [(line.label, write_tiles(line.tiles), line.worth) for line in self.lines]
        return "\n".join([str(self.hand), *_columns(rows), self._outcome()])

    def _repr_html_(self) -> str:
        rows = [(escape(line.label), picture([line.tiles]), line.worth) for line in self.lines]
        return f"{self.hand._repr_html_()}{table(rows)}<p><b>{escape(self._outcome())}</b></p>"

    def _outcome(self) -> str:
        if self.wins is False:
            return f"Not a winning hand. {self.reason}"
        ready = f", waiting for {write_tiles(self.waits)}" if self.waits else ""
        return f"Score: {self.score:,}{ready}"


@dataclass(frozen=True, kw_only=True)
class Aim:
    """A hand to aim for, in its likeliest form and without the declared sets.

    >>> import sparrow
    >>> advice = sparrow.advise("1234567m ESWN RdGd 5p")
    >>> advice.aims[0].name, advice.aims[0].needed
    ('Peking Garden', {'Wd': 4})
    """

    id: str
    name: str
    groups: tuple[tuple[Tile, ...], ...]
    needed: Mapping[Tile, int]  # how many of each are unseen
    missing: int
    value: int
    chance: float
    possible: bool

    def __str__(self) -> str:
        return f"{self.name}: {' '.join(map(write_tiles, self.groups))} ({self._figures()})"

    def _repr_html_(self) -> str:
        return f"<p><b>{escape(self.name)}</b>: {self._figures()}</p>{picture(self.groups)}"

    def _figures(self) -> str:
        return f"{tiles_short(self.missing)}, worth {self.value:,}, chance {self.chance:.0%}"


@dataclass(frozen=True, kw_only=True)
class Advice:
    """What `advise` says of a hand: how far off each win is, what to aim for and what to play.

    >>> import sparrow
    >>> advice = sparrow.advise("1234567m ESWN RdGd 5p")
    >>> advice.missing["peking-garden"], advice.action
    (1, <Action discard 5p>)
    """

    hand: Hand
    missing: Mapping[str, int]
    reachable: Mapping[str, int] = field(default_factory=dict)  # counting only on unseen tiles
    aims: tuple[Aim, ...]
    action: Action | None  # None for a hand that has not drawn
    reasons: str

    def __str__(self) -> str:
        return "\n".join(filter(None, [str(self.hand), *map(str, self.aims), self.reasons]))

    def _repr_html_(self) -> str:
        aims = "".join(aim._repr_html_() for aim in self.aims)
        return f"{self.hand._repr_html_()}<p>{escape(self.reasons)}</p>{aims}"


@dataclass(frozen=True, kw_only=True)
class Payment:
    """What one player pays another at the end of a deal, and why.

    >>> import sparrow
    >>> paid = sparrow.settle(scores={"E": 2, "S": 46, "W": 12, "N": 192}, winner="N")
    >>> first = paid.payments[0]
    >>> first.payer, first.payee, first.amount
    ('E', 'N', 400)
    """

    payer: str  # a wind
    payee: str
    amount: int
    reason: str

    def __str__(self) -> str:
        return f"{self.payer} pays {self.payee} {self.amount:,} ({self.reason})"


@dataclass(frozen=True, kw_only=True)
class Settlement:
    """All the payments for a deal, and what each wind gains or loses by them.

    >>> import sparrow
    >>> paid = sparrow.settle(scores={"E": 2, "S": 46, "W": 12, "N": 192}, winner="N")
    >>> paid.net["N"], sum(paid.net.values())
    (800, 0)
    """

    net: Mapping[str, int]  # by wind
    payments: tuple[Payment, ...]

    def __str__(self) -> str:
        net = ", ".join(f"{wind} {amount:+,}" for wind, amount in self.net.items())
        return "\n".join([*map(str, self.payments), f"Net: {net}"])

    def _repr_html_(self) -> str:
        return table([escape(line)] for line in str(self).splitlines())


def score_of(rules: Rules, verdict: Verdict) -> Score:
    found = verdict.score
    if found is None:
        return Score(hand=verdict.hand, wins=verdict.wins, reason=verdict.reason)
    own = rules.score_fields(verdict, found)
    return Score(
        hand=verdict.hand,
        wins=verdict.wins,
        score=found.value,
        title=found.title,
        lines=found.lines,
        waits=found.waits if verdict.wins is None else (),
        specials=tuple(own.get("specials", ())),
        tai=own.get("tai", 0),
        yaku=own.get("yaku", {}),
    )


def settlement_of(payments: Sequence[state.Transfer], winds: Sequence[str]) -> Settlement:
    net = dict(zip(winds, net_of(payments), strict=False))
    return Settlement(
        net={wind: net[wind] for wind in WINDS if wind in net},
        payments=tuple(
            Payment(payer=winds[p.payer], payee=winds[p.payee], amount=p.amount, reason=p.reason)
            for p in payments
        ),
    )


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(["", *map(str.ljust, row, widths)]).rstrip() for row in rows]
