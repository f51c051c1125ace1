"""A Monster position as the row of numbers that the network judges.

Kinds are numbered, and none is named, so the row means the same under house rules. The fitting
compiles these very functions with Numba, which is why they keep to plain loops and numbers.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple, Protocol

# A single is this much less likely than a pair to grow into a set, for each way that it could.
_SINGLE = 0.04

_OF_KIND = ("held", "unseen", "copies", "throwers")
_OF_RIVAL = ("riichi", "one_pon", "more_pons", "common_discards", "wants_tile")
# What `features_of` gives, in order.
INPUTS = (
    *("discards", "wall_ending", "closed", "riichi", "calling_riichi", "double_riichi"),
    *("ways", "tai"),
    *(f"{name}_{n}" for n in range(3) for name in ("sets", "dealer", "thrower")),
    "pairs_unseen",
    *(f"pair_{n}_{name}" for n in range(4) for name in _OF_KIND),
    "singles_unseen",
    *(f"single_{n}_{name}" for n in range(3) for name in _OF_KIND),
    *(f"rival_{seat}_{name}" for seat in range(1, 4) for name in _OF_RIVAL),
    *("tile_copies", "tile_is_dora"),
    *(f"{name}_{who}" for name in ("danger", "feeding", "kept") for who in ("dealer", "others")),
)


class Lookup(Protocol):
    def __getitem__(self, key: int, /) -> int: ...


class TableFacts(NamedTuple):
    """What lies open. Seats count on from the player, who is seat 0."""

    copies: Sequence[int]
    left: Sequence[int]  # unseen
    thrown: Sequence[int]  # for each kind, a bit for each seat in whose discards it lies
    pons: Sequence[int]  # by seat
    riichi: Sequence[int]  # by seat
    common_discards: Sequence[int]  # by seat: a player parts with these only when nearly ready
    dealer: int
    wall: int
    pool: int
    dora: int
    dora_tai: int
    tai: Lookup  # of three sets, by `key_of`


def key_of(first: int, second: int, third: int) -> int:
    return first << 8 | second << 4 | third


def is_common(copies: int) -> bool:
    return copies > 5


def features_of(
    scene: TableFacts,
    held: Sequence[int],
    declared: Sequence[int],
    tile: int,
    thrower: int,
    riichi: int,
) -> tuple[list[float], float]:
    """The row for a hand between turns, as `thrower` discards `tile`; and its sets' likely Tai.

    `held` and `declared` count tiles by kind. `riichi` is 2 as it is called, and 1 afterwards.
    """
    sets, pairs, singles = [0][:0], [0][:0], [0][:0]  # Numba must be shown what they will hold
    for kind in range(len(held)):
        count = held[kind] + declared[kind]
        for _ in range(count // 3):
            sets.append(kind)
        if count % 3:
            _insert(pairs if count % 3 == 2 else singles, kind, scene.left)
    ways, tai = _finishes(scene, sets, pairs, singles)

    turn, closed = scene.pool / 32, _flag(sum(declared) == 0)
    row = [turn, 4 / (4 + scene.wall), closed, _flag(riichi > 0), _flag(riichi == 2)]
    row.append(_flag(riichi == 2 and scene.pool < 4))
    row.append(log(ways + 0.01) / 4)
    row.append(tai / 3)
    for number in range(3):
        row.append(_flag(len(sets) == number))
        row.append(_flag(scene.dealer == number))
        row.append(_flag(thrower == number))
    for parts, most in ((pairs, 4), (singles, 3)):
        row.append(sum([scene.left[kind] for kind in parts]) / 16)
        for at in range(most):
            there = _flag(at < len(parts))
            kind = parts[at] if at < len(parts) else 0
            throwers = (scene.thrown[kind] >> 1 & 1) + (scene.thrown[kind] >> 2 & 1)
            row.append(there)
            row.append(there * log(1 + scene.left[kind]) / 2)
            row.append(there * scene.copies[kind] / 9)
            row.append(there * (throwers + (scene.thrown[kind] >> 3)) / 2)

    # Each pair is for the dealer and for the others, since their wins cost differently.
    danger, feeding, kept = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    for seat in range(1, 4):
        total = 0.01
        for kind in range(len(held)):
            total += _pairing(scene, seat, kind)
        share = 0.0 if seat == thrower else 4 * _pairing(scene, seat, tile) / total
        pons, side = scene.pons[seat], int(seat != scene.dealer)
        ready = 1.0 if scene.riichi[seat] else min(0.8, pons * (0.05 + 0.3 * turn) + pons // 2 / 3)
        danger[side] += ready * share
        feeding[side] += (1 - ready) * share / 2
        for kind in singles:
            kept[side] += (0.2 + ready) * 2 * _pairing(scene, seat, kind) / total
        row.append(_flag(scene.riichi[seat]))
        row.append(_flag(pons == 1))
        row.append(_flag(pons > 1))
        row.append(scene.common_discards[seat] / 3)
        row.append(share)
    row.append(scene.copies[tile] / 9)
    row.append(_flag(tile == scene.dora))
    return row + danger + feeding + kept, tai


def _flag(condition: int) -> float:
    return 1.0 if condition else 0.0


def _insert(kinds: list[int], kind: int, left: Sequence[int]) -> None:
    """Keep the most plentiful first."""
    at = len(kinds)
    while at and left[kinds[at - 1]] < left[kind]:
        at -= 1
    kinds.insert(at, kind)


def _pairing(scene: TableFacts, seat: int, kind: int) -> float:
    """How likely the seat is to hold a pair of the kind, beside other kinds."""
    left = scene.left[kind]
    return left * (left - 1) * (0.04 if scene.thrown[kind] >> seat & 1 else 1.0)


def _finishes(
    scene: TableFacts, sets: list[int], pairs: list[int], singles: list[int]
) -> tuple[float, float]:
    """The weight of all ways to grow the sets that are wanted, and their average Tai."""
    kinds = sets + pairs + singles
    weights = [1.0] * len(sets) + [scene.left[kind] + 1e-4 for kind in pairs]
    weights += [_SINGLE * scene.left[k] * (scene.left[k] - 1) + 1e-4 for k in singles]
    ways = tai = 0.0
    for a in range(1 if len(sets) > 0 else len(kinds)):
        for b in range(a + 1, 2 if len(sets) > 1 else len(kinds)):
            for c in range(b + 1, len(kinds)):
                weight = weights[a] * weights[b] * weights[c]
                doras = int(kinds[a] == scene.dora) + (kinds[b] == scene.dora)
                doras += kinds[c] == scene.dora
                ways += weight
                key = key_of(kinds[a], kinds[b], kinds[c])
                tai += weight * (scene.tai[key] + doras * scene.dora_tai)
    return ways, tai / ways
