"""What is odd about rules that load: hands that repeat or hide others, or that cannot be earned."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sparrow.patterns.compiler import has_part
from sparrow.patterns.cover import Cover
from sparrow.rules.australian.catalogue import Catalogue
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand
from sparrow.rules.base import Rules
from sparrow.rules.monster.rules import MonsterRules


class Overlap(NamedTuple):
    kind: Literal["same", "hides", "hidden"]
    other: str  # the other hand's id
    message: str


def overlaps(rules: Rules, hand_id: str) -> list[Overlap]:
    """The hands in play that have the same tiles as this one, that it hides, or that hide it.

    A hand is hidden if every win with it is also a win with another that takes the score.
    """
    if hand_id not in rules.hand_names:
        return []
    if isinstance(rules, AustralianRules):
        return list(_australian(rules, hand_id))
    assert isinstance(rules, MonsterRules)
    return list(_monster(rules, hand_id))


def doubts(rules: Rules, hand_id: str) -> list[str]:
    """All that a club should be warned of about one hand or yaku."""
    if isinstance(rules, MonsterRules) and hand_id in rules.scorer.ruled_out:
        name = rules.settings.yaku[hand_id].name
        return [f"{name} cannot be made with these tiles, so it is left out."]
    found = [overlap.message for overlap in overlaps(rules, hand_id)]
    name = rules.hand_names.get(hand_id, "")
    if sum(other.casefold() == name.casefold() for other in rules.hand_names.values()) > 1:
        found.append(f"More than one hand is called {name}.")
    hand = rules.catalogue.hands.get(hand_id) if isinstance(rules, AustralianRules) else None
    if isinstance(hand, SpecialHand) and hand.percent(concealed=True) < hand.value:
        found.append(f'{name} is worth less concealed than claimed. Set its "concealed_value" too.')
    return found


def _australian(rules: AustralianRules, key: str) -> Iterator[Overlap]:
    catalogue, cover = rules.catalogue, Cover(rules.tiles)
    hand, shape = catalogue.hands[key], catalogue.shapes[key]
    if isinstance(hand, GoingOut):
        return  # it goes by how the last tile came, more than by its shape
    for other, each in catalogue.hands.items():
        if other == key or type(each) is not type(hand):
            continue
        covers = cover.holds(shape, catalogue.shapes[other])
        covered = cover.holds(catalogue.shapes[other], shape)
        if covers and covered:
            names = _both(rules, key, other)
            yield Overlap("same", other, f"{names} have the same tiles.")
        elif covers and _outranks(catalogue, key, other):
            yield Overlap("hides", other, _hiding(hand.name, each.name))
        elif covered and _outranks(catalogue, other, key):
            yield Overlap("hidden", other, _hiding(each.name, hand.name))


def _both(rules: Rules, *keys: str) -> str:
    """In the order listed, so that each of the two gets the same message."""
    return " and ".join(name for key, name in rules.hand_names.items() if key in keys)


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
        (declares and wide.sets == "none")
        or (wide.fully_concealed and not narrow.fully_concealed)
        or (narrow.in_goulash and not wide.in_goulash)
    ):
        return False
    order = list(catalogue.hands)
    first = order.index(wide_id) < order.index(narrow_id)  # the first listed wins a tie
    ways = (True, False) if declares and not narrow.fully_concealed else (True,)
    return all(wide.percent(way) + first > narrow.percent(way) for way in ways)


def _monster(rules: MonsterRules, key: str) -> Iterator[Overlap]:
    """Yaku add up, so none hides another."""
    every, shapes, cover = rules.settings.yaku, rules.scorer.shapes, Cover(rules.tiles)
    for other in rules.hand_names if key in every else ():
        if other == key or other not in every:
            continue
        yaku, each = every[key], every[other]
        same = (yaku.when, yaku.each_set) == (each.when, each.each_set)
        if same and key in shapes:
            one, two = shapes[key].alternatives, shapes[other].alternatives
            same = cover.holds(one, two) and cover.holds(two, one)
        if same:
            message = f"{_both(rules, key, other)} are earned by the same hands, which score both."
            yield Overlap("same", other, message)
