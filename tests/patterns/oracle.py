"""A plain search, to hold the fast one to. It shares no code with it, and reads no shapes.

A hand is a list of *forms*, a form is a list of *slots*, and a slot is so many groups, each one of
its choices. The search tries the choices in turn, and gives up on those that lack too much.
"""

from collections import Counter
from functools import cache
from itertools import permutations, product

_MIXED = list(product(range(1, 8), permutations("mps")))


def suit(letter, ranks="123456789"):
    return [f"{rank}{letter}" for rank in ranks]


def alike(kind, size, tiles):
    return [(kind, (tile,) * size) for tile in tiles]


def sets(tiles):
    return alike("set", 3, tiles)


def pairs(tiles):
    return alike("pair", 2, tiles)


def ones(tiles):
    return alike("loose", 1, tiles)


def each(tiles):
    return [("loose", tuple(tiles))]


def chows(tiles, length=3, kind="chow"):
    runs = (suit(s, range(low, low + length)) for s in "mps" for low in range(1, 11 - length))
    return [(kind, tuple(run)) for run in runs if set(run) <= set(tiles)]


def knits(letters):
    return [("knit", tuple(f"{rank}{s}" for s in sorted(letters))) for rank in range(1, 10)]


def mixed_chows(tiles):
    runs = (tuple(f"{low + n}{s}" for n, s in enumerate(order)) for low, order in _MIXED)
    return [("mixed-chow", run) for run in runs if set(run) <= set(tiles)]


def _beside(form, melds):
    """What is left of the form, for each way that the declared sets can take its places."""
    if not melds:
        yield form
        return
    meld = melds[0]
    for place, (times, choices) in enumerate(form):
        for kind, tiles in choices if times else ():
            if kind in ("set", "chow", "kong") and tiles[:3] == meld.tiles[:3]:
                rest = [*form[:place], (times - 1, choices), *form[place + 1 :]]
                if len(tiles) > len(meld.tiles):  # a pung that must grow into a kong
                    rest.append((1, ones(tiles[:1])))
                yield from _beside(rest, melds[1:])


def nearest(forms, held, melds, copies, most=99, ties=False, unseen=None):
    """The fewest tiles lacking, up to `most`, and with `ties` every hand that lacks so few.

    Jokers are left to the caller. The answer is None if no finished hand is that near.
    With `unseen`, a count by tile, only a joker can be a copy that is neither held nor unseen.
    """
    have = Counter(held)
    room = Counter(copies)
    room.subtract(tile for meld in melds for tile in meld.tiles)
    best, found, limit = None, set(), most
    supply = Counter(copies) if unseen is None else have + Counter(unseen)

    def fill(slots, start, lack, jokers, groups):
        nonlocal best, found, limit
        if not slots:
            if lack != best:
                best, found = lack, set()
            found.add(tuple(sorted(groups)))
            limit = lack if ties else lack - 1
            return
        (times, choices), rest = slots[0], slots[1:]
        later = sum(n * options[0][0] for n, options in rest)
        for place in range(start, len(choices)):
            alone, group = choices[place]
            if lack + alone * times + later > limit:
                break
            more, left = 0, jokers
            for tile in group[1]:
                more += have[tile] <= 0
                left -= supply[tile] <= 0
                have[tile] -= 1
                supply[tile] -= 1
                room[tile] -= 1
            if lack + more + later <= limit and left >= 0 and all(room[t] >= 0 for t in group[1]):
                after = ([(times - 1, choices), *rest], place) if times > 1 else (rest, 0)
                fill(*after, lack + more, left, [*groups, group])
            for tile in group[1]:
                have[tile] += 1
                supply[tile] += 1
                room[tile] += 1

    @cache
    def alone(group):
        return sum(max(0, group[1].count(tile) - have[tile]) for tile in set(group[1]))

    @cache
    def can_come(group):
        return sum(max(0, group[1].count(t) - supply[t]) for t in set(group[1])) <= supply["J"]

    for form in forms:
        for rest in _beside(form, melds):
            slots = [(n, sorted((alone(g), g) for g in c if can_come(g))) for n, c in rest if n]
            if all(choices for _, choices in slots):
                fill(slots, 0, 0, supply["J"], [])
    return best, found


def reachable(forms, held, melds, copies, unseen, most=99):
    """The fewest tiles to gain from the unseen ones, or None if that is over `most` or cannot be.

    `held` is a list of tiles and `unseen` a count by tile. Both have their jokers as "J".
    """
    jokers = held.count("J")
    lack = nearest(forms, held, melds, copies, most + jokers, unseen=unseen)[0]
    return None if lack is None else max(0, lack - jokers)


def helping(forms, held, melds, copies, unseen):
    """The unseen kinds that bring the hand nearer, found by gaining each in turn."""
    distance = reachable(forms, held, melds, copies, unseen)

    def nearer(tile):
        rest = {**unseen, tile: unseen[tile] - 1}
        return reachable(forms, [*held, tile], melds, copies, rest, distance - 1) is not None

    return {tile for tile, count in unseen.items() if distance and count > 0 and nearer(tile)}


def lacking(finished, held):
    """The kinds of which some of these finished hands has more than are held."""
    wholes = {tuple(sorted(t for _, tiles in groups for t in tiles)) for groups in finished}
    return {tile for whole in wholes for tile in whole if whole.count(tile) > held.count(tile)}
