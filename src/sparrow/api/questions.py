"""`score`, `advise` and `settle`. Their arguments are the fields of the commands' requests."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TypeAlias

from sparrow.api.values import Advice, Aim, Score, Settlement, score_of, settlement_of
from sparrow.engine.ruleset import RuleSet
from sparrow.errors import HandError, RulesError
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_rules
from sparrow.rules.seats import winds_in
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile

AnyRules: TypeAlias = RuleSet | str | PathLike[str]  # `View.rules` is typed as a RuleSet
AnyTiles: TypeAlias = Hand | str | Iterable[Tile]


def rules_of(rules: AnyRules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str | PathLike):
        raise RulesError(f"Give a preset's name, a path or Rules, not {type(rules).__name__}.")
    return load_rules(rules)


def read_hand(hand: AnyTiles, *, rules: AnyRules = "australian", goulash: bool = False) -> Hand:
    """The tiles in any form that people type them.

    >>> import sparrow
    >>> sparrow.read_hand("321m pung of east").held
    ('1m', '2m', '3m', 'E', 'E', 'E')
    """
    return rules_of(rules).read_hand(_written(hand), goulash)


def score(
    hand: AnyTiles,
    *,
    rules: AnyRules = "australian",
    win: str | None = None,
    from_: str | None = None,
    last: bool = False,
    seat: str = "E",
    round: str = "E",  # noqa: A002
    first_discard_set: bool = False,
    goulash: bool = False,
    riichi: bool = False,
    w_riichi: bool = False,
    ippatsu: bool = False,
    dora: str | None = None,
) -> Score:
    """Score a hand that went out on the tile `win` or, without `win`, a loser's hand.

    >>> import sparrow
    >>> won = sparrow.score("123m 456p 789s ESWN N", win="N")
    >>> won.wins, won.score
    (True, 500)
    """
    request = _given(
        hand=_written(hand),
        win=win,
        from_=from_,
        last=last,
        seat=seat,
        round=round,
        first_discard_set=first_discard_set,
        goulash=goulash,
        riichi=riichi,
        w_riichi=w_riichi,
        ippatsu=ippatsu,
        dora=dora,
    )
    loaded = rules_of(rules)
    return score_of(loaded, loaded.judge(request))


def advise(
    hand: AnyTiles,
    *,
    rules: AnyRules = "australian",
    seat: str = "E",
    round: str = "E",  # noqa: A002
    goulash: bool = False,
    seen: AnyTiles = "",
    wall: int | None = None,
    dora: str | None = None,
    aim: str | None = None,
) -> Advice:
    """How far each winning hand is, which to aim for and, once the hand has drawn, what to play.

    >>> import sparrow
    >>> advice = sparrow.advise("1234567m ESWN RdGd 5p")
    >>> advice.action
    <Action discard 5p>
    """
    from sparrow.bots.advice import advice_for  # the expert's weights are slow to import

    request = _given(
        hand=_written(hand),
        seat=seat,
        round=round,
        goulash=goulash,
        seen=_written(seen),
        wall=wall,
        dora=dora,
        aim=aim,
    )
    view, aims, suggestion = advice_for(rules_of(rules), request)
    return Advice(
        hand=view.hand,
        missing=view.missing(),
        reachable=view.reachable(),
        aims=tuple(
            Aim(
                id=each.id,
                name=each.name,
                groups=tuple(tuple(slot.tile for slot in group) for group in each.groups),
                needed=each.needed,
                missing=each.distance,
                value=each.value,
                chance=each.chance,
                possible=each.possible,
            )
            for each in aims
        ),
        action=suggestion.action if suggestion else None,
        reasons=suggestion.reasons if suggestion else "",
    )


def settle(
    *,
    rules: AnyRules = "australian",
    scores: Mapping[str, int] | None = None,
    winner: str | None = None,
    faulty_claims: Mapping[str, int] | None = None,
    stake: int | None = None,
    faulty_out: str | None = None,
    tai: int | None = None,
    discarder: str | None = None,
    players: int | None = None,
) -> Settlement:
    """Who pays whom. Players are named by their winds, and East is the dealer.

    >>> import sparrow
    >>> paid = sparrow.settle(scores={"E": 2, "S": 46, "W": 12, "N": 192}, winner="N")
    >>> paid.net
    {'E': -500, 'S': -100, 'W': -200, 'N': 800}

    With `players=3` nobody is North.

    >>> sparrow.settle(scores={"E": 0, "S": 500, "W": 0}, winner="S", players=3).net
    {'E': -1000, 'S': 1500, 'W': -500}
    """
    request = _given(
        scores=scores,
        winner=winner,
        faulty_claims=faulty_claims,
        stake=stake,
        faulty_out=faulty_out,
        tai=tai,
        discarder=discarder,
        players=players,
    )
    return settlement_of(rules_of(rules).settle(request), winds_in(request))


def _written(tiles: AnyTiles) -> str:
    if isinstance(tiles, str | Hand):
        return str(tiles)
    each = list(tiles) if isinstance(tiles, Iterable) else [tiles]
    if not all(isinstance(tile, str) for tile in each):
        raise HandError(f"Give text, a Hand or a list of tiles, not {type(tiles).__name__}.")
    return " ".join(each)


def _given(**fields: object) -> dict[str, object]:
    """Without what was left out, since each game refuses the other's fields."""
    given = {name: v for name, v in fields.items() if v is not None and v is not False}
    return {name.rstrip("_"): value for name, value in given.items()}
