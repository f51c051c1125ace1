"""What is odd about Australian house rules: hidden hands, and values that seem mistaken."""

from collections.abc import Collection, Iterator

from sparrow.patterns.compiler import has_part
from sparrow.patterns.cover import Cover
from sparrow.rules.australian.catalogue import Catalogue
from sparrow.rules.australian.loser import LossScorer
from sparrow.rules.australian.settings import GoingOut, Settings, SpecialHand
from sparrow.rules.australian.shares import points_of
from sparrow.rules.base import Overlap, Rules
from sparrow.rules.checking import both_names

_HIGHEST_USUAL = 400  # per cent: Earthly Hand
_MOST_NAMED = 3


def value_warnings(settings: Settings, catalogue: Catalogue, hand_id: str) -> Iterator[str]:
    hand = catalogue.hands.get(hand_id)
    if isinstance(hand, SpecialHand) and hand.percent(concealed=True) < hand.value:
        yield f'{hand.name} is worth less concealed than claimed. Set its "concealed_value" too.'
    if isinstance(hand, SpecialHand | GoingOut):
        yield from _like_points(hand, settings.payment.limit)


def _like_points(hand: SpecialHand | GoingOut, limit: int) -> Iterator[str]:
    concealed = hand.percent(concealed=True) if isinstance(hand, SpecialHand) else hand.value
    for value in sorted({hand.value, concealed}):
        half_the_limit = 2 * value == limit and value > 200 and value % 100
        if value > _HIGHEST_USUAL or half_the_limit:
            exact = 100 * value % limit == 0 and limit != 100
            yield (
                f"{hand.name} is worth {value}% of the limit, which is "
                f"{points_of(value, limit):,} points."
                + (f" If you meant {value:,} points, give {100 * value // limit}." if exact else "")
            )


def outscored(
    settings: Settings, catalogue: Catalogue, loser: LossScorer, hand_ids: Collection[str]
) -> list[str]:
    """Where being ready for one of these hands scores more than winning with it."""
    if settings.payment.paid == "winner":
        return []
    limit = settings.payment.limit
    names: dict[tuple[int, int], list[str]] = {}
    for key, hand in catalogue.hands.items():
        if key in hand_ids and isinstance(hand, SpecialHand):
            claimable = hand.sets == "any" and not hand.fully_concealed
            for concealed in (False, True) if claimable else (True,):
                ready = loser.ready_value(hand, concealed)
                won = points_of(hand.percent(concealed), limit)
                if ready > won:
                    names.setdefault((ready, won), []).append(hand.name)
                    break
    return [
        f"A loser fishing for {_any_of(hands)} scores {ready:,}, "
        f"but the hand itself is worth only {won:,}."
        for (ready, won), hands in names.items()
    ]


def dragons_outscore(settings: Settings, catalogue: Catalogue) -> list[str]:
    """A warning, if a loser's set of each dragon beats a win with those sets."""
    if settings.payment.paid == "winner":
        return []
    payment, scholars = settings.payment, catalogue.hands.get("three-great-scholars")
    percent = max(100, scholars.value) if isinstance(scholars, SpecialHand) else 100
    if payment.dragon_sets <= (won := points_of(percent, payment.limit)):
        return []
    return [
        (
            f"A loser with a set of each dragon scores {payment.dragon_sets:,}, "
            f"but a winner with them may score only {won:,}."
        )
    ]


def _any_of(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"any of {len(names) - _MOST_NAMED + 1} other hands"]
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def overlaps(rules: Rules, catalogue: Catalogue, key: str) -> Iterator[Overlap]:
    cover = Cover(rules.tiles)
    hand, shape = catalogue.hands[key], catalogue.shapes[key]
    if isinstance(hand, GoingOut):
        return  # it goes by how the last tile came, more than by its shape
    for other, each in catalogue.hands.items():
        if other == key or type(each) is not type(hand):
            continue
        covers = cover.holds(shape, catalogue.shapes[other])
        covered = cover.holds(catalogue.shapes[other], shape)
        if covers and covered:
            names = both_names(rules, key, other)
            yield Overlap("same", other, f"{names} have the same tiles.")
        elif covers and _outranks(catalogue, key, other):
            yield Overlap("hides", other, _hiding(hand.name, each.name))
        elif covered and _outranks(catalogue, other, key):
            yield Overlap("hidden", other, _hiding(each.name, hand.name))


def _hiding(wide: str, narrow: str) -> str:
    return (
        f"{wide} hides {narrow}: the tiles of {narrow} always make {wide} too, "
        "which is worth as much or more."
    )


def _outranks(catalogue: Catalogue, wide_id: str, narrow_id: str) -> bool:
    """Whether the one takes the score from the other, however the tiles are gathered."""
    wide, narrow = catalogue.hands[wide_id], catalogue.hands[narrow_id]
    if not (isinstance(wide, SpecialHand) and isinstance(narrow, SpecialHand)):
        return False
    declares = narrow.sets == "any" and any(
        has_part(catalogue.shapes[narrow_id], kind) for kind in ("set", "pung", "kong", "chow")
    )
    if (
        (declares and wide.sets != "any")
        or (narrow.sets == "kongs" and wide.sets == "none")
        or (wide.fully_concealed and not narrow.fully_concealed)
        or (narrow.in_goulash and not wide.in_goulash)
    ):
        return False
    order = list(catalogue.hands)
    first = order.index(wide_id) < order.index(narrow_id)  # the first listed wins a tie
    ways = (True, False) if declares and not narrow.fully_concealed else (True,)
    return all(wide.percent(way) + first > narrow.percent(way) for way in ways)
