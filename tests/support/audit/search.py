"""The plain search of `tests.patterns.oracle`, made quick enough for thousands of deals.

It prepares each form once, and skips a form that could use too few of the held tiles.
"""

from collections import Counter
from functools import lru_cache

from tests.patterns.oracle import _beside
from tests.patterns.rulebook import ANY

_ALL = [*ANY, "J"]


class Forms:
    """The forms of one winning hand."""

    def __init__(self, forms):
        self._forms = forms
        self._slots = lru_cache(32)(self._find_slots)

    def _find_slots(self, melds):
        """For each form: its size, its kinds, and its slots, with each choice as counts."""
        found = []
        for rest in (rest for form in self._forms for rest in _beside(form, melds)):
            slots = [(n, [(len(t), _counted(t)) for _, t in choices]) for n, choices in rest if n]
            if all(choices for _, choices in slots):
                size = sum(n * min(choices)[0] for n, choices in slots)
                kinds = {tile for _, choices in slots for _, group in choices for tile, _ in group}
                found.append((size, kinds, sorted(slots, key=lambda slot: len(slot[1]))))
        return found

    def nearest(self, held, melds, unseen, most=99, ties=False):
        """The fewest tiles to gain, up to `most`, and with `ties` every kind that they could be."""
        have = dict.fromkeys(_ALL, 0) | Counter(held)
        supply = {tile: count + unseen.get(tile, 0) for tile, count in have.items()}
        room = dict.fromkeys(_ALL, 4)
        for tile in (tile for meld in melds for tile in meld.tiles):
            room[tile] -= 1
        jokers, used = have["J"], dict.fromkeys(_ALL, 0)
        best, lacking, limit = None, set(), most + jokers

        def alone(group):
            return sum([n - have[tile] for tile, n in group if n > have[tile]])

        def fill(slots, at, times, start, lack, wild):
            nonlocal best, lacking, limit
            if at == len(slots):
                if lack != best:
                    best, lacking = lack, set()
                lacking.update(tile for tile, n in used.items() if n > have[tile])
                limit = lack if ties else lack - 1
                return
            _, choices, later = slots[at]
            for place in range(start, len(choices)):
                least, group = choices[place]
                if lack + least * times + later > limit:
                    break
                more, left, fits = lack, wild, True
                for tile, n in group:
                    total = used[tile] = used[tile] + n
                    if total > have[tile]:
                        more += min(n, total - have[tile])
                        if total > supply[tile]:
                            left -= min(n, total - supply[tile])
                    fits = fits and total <= room[tile]
                if fits and left >= 0 and more + later <= limit:
                    if times > 1:
                        fill(slots, at, times - 1, place, more, left)
                    else:
                        after = slots[at + 1][0] if at + 1 < len(slots) else 0
                        fill(slots, at + 1, after, 0, more, left)
                for tile, n in group:
                    used[tile] -= n

        forms = [(size - sum(t in kinds for t in held), s) for size, kinds, s in self._slots(melds)]
        for floor, form in sorted(forms, key=lambda form: form[0]):
            if floor > limit:
                break
            slots, later = [], 0
            for times, groups in reversed(form):
                choices = sorted([(alone(group), group) for _, group in groups])
                slots.insert(0, (times, choices, later))
                later += times * choices[0][0]
            fill(slots, 0, slots[0][0] if slots else 0, 0, 0, supply["J"])
        return None if best is None else max(0, best - jokers), lacking


def _counted(tiles):
    return tuple(Counter(tiles).items())
