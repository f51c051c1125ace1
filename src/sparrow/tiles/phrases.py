"""Reading the phrases of a typed hand: `123s`, `pung of east`, `coffin set`, `moon x3`.

Every word must belong to one phrase. Text that has two likely readings is refused, with a way to
write each.
"""

from collections import Counter

from sparrow.errors import HandError
from sparrow.tiles.counts import counted, refuse_shared_family, repeated, starts_with_count
from sparrow.tiles.cursor import Cursor
from sparrow.tiles.hand import write_tiles
from sparrow.tiles.kinds import BONUS, CHOWS, JOKER, SUITS, Tile, in_order
from sparrow.tiles.tokens import NUMBERS, Token
from sparrow.tiles.words import GROUP_SIZES

_STOPS = ("end", "bracket", "group")
_RUNS = ["".join(suit) for suit in SUITS.values()]


class Phrases(Cursor):
    _lone: Token | None = None  # the start of the last phrase, if it was one tile with no count
    _previous: tuple[Tile, ...] = ()

    def tiles(self) -> list[Tile]:
        """The tiles of the next phrase, in the order written."""
        first = self.next
        has_count = starts_with_count(self)
        if self._at_group():
            found = self._group()
        else:
            found = counted(self)
            if self.joined("group") and self._labels_follow():
                found = self._labelled(first, found)
        if self.next.role == "times":
            found = self._times(first, found, has_count)
        elif not (self.typed.numbered or has_count or self.next.gap) and self.next.role == "digits":
            found = repeated(self, found, self.take(), first)
        self._lone = first if len(found) == 1 and not has_count else None
        self._previous = tuple(found)
        return found

    def _times(self, first: Token, found: list[Tile], has_count: bool) -> list[Tile]:
        self.take()
        if self.next.role not in NUMBERS:
            raise self.trouble(first, 'needs a count after it, as in "x3".')
        count = self.take()
        if self.next.role == "letter" and not self.next.gap:
            raise self.trouble(first, "runs into the next tile. Put a space after the count.")
        if has_count:
            raise self.trouble(first, "has two counts. Keep one, or put a comma between tiles.")
        return repeated(self, found, count, first)

    def _at_group(self) -> bool:
        group = self.peek(int(self.next.role in NUMBERS))
        return group.role == "group" and (group == self.next or not group.apart)

    def _labels_follow(self) -> bool:
        """Whether groups are named after their tiles here, as in `coffin set grave set,`."""
        ahead = 1
        while (token := self.peek(ahead)).role not in ("end", "bracket") and not token.apart:
            if self.peek(ahead - 1).role == "group" and _introduced(token):
                return False
            ahead += 1
        return self.peek(ahead - 1).role == "group"

    def _labelled(self, first: Token, found: list[Tile]) -> list[Tile]:
        group = self.take()
        if group.plural or (self._lone and not first.apart and self._previous == tuple(found)):
            problem = f'is unclear. Put the word first, as in "{group.value} of {found[0]}".'
            raise self.trouble(first, problem)
        return self._whole(first, group, found)

    def _group(self) -> list[Tile]:
        first = self.next
        count = int(self.take().value[:2]) if first.role in NUMBERS else None
        group = self.take()
        if self.next.role in _STOPS or self.next.apart:
            raise self.trouble(first, "needs its tiles after it.")
        if group.value == "chow":
            sets = [self._chow(first, group)]
            while len(sets) < min(count or 0, 4) and self.next.role not in _STOPS:
                sets.append(self._chow(first, group))
        elif group.plural:
            sets = self._several(first, group, count)
        else:
            sets = [self._one(first, group)]
        if count not in (None, len(sets)):
            raise self.trouble(first, f"does not name {count}. Write each {group.value} by itself.")
        return [tile for tiles in sets for tile in tiles]

    def _chow(self, first: Token, group: Token) -> list[Tile]:
        found = counted(self)
        while len(found) < 3 and self.next.role in (*NUMBERS, "tile", "suit", "lead"):
            found += counted(self)
        return self._whole(first, group, found)

    def _whole(self, first: Token, group: Token, found: list[Tile]) -> list[Tile]:
        """The group that these tiles name or spell out."""
        if group.value == "chow":
            tiles = "".join(in_order(found))
            run = group.text.startswith(("run", "sequence")) and len(found) > 3
            if not (in_order(found) in CHOWS or (run and any(tiles in s for s in _RUNS))):
                raise self.trouble(first, 'is not a chow, such as "chow 3 4 5 bamboo".')
            return found
        size = GROUP_SIZES[group.value]
        alike = len(set(found) - {JOKER}) <= 1 and found[0] not in BONUS
        if not alike or len(found) not in (1, size):
            raise self.trouble(first, f"is not a {group.value}, which is {size} tiles alike.")
        return found * (size // len(found))

    def _one(self, first: Token, group: Token) -> list[Tile]:
        """`pair of 5p`, `pair 55p` or `pair: 5p, 5p`."""
        opening, lone, before = self.next, self._lone, self.peek(-2)
        found = counted(self, in_group=True)
        if self.next.role == "short" and not self.next.gap:
            raise self.trouble(first, 'is unclear. Name one tile, as in "pung of 5p".', ahead=1)
        refuse_shared_family(self, first)
        if len(found) == 1:
            found = self._spelt_out(first, group, opening, found[0])
        follows = lone and before.role != "bracket" and not (first.apart or "a" in first.gap)
        if lone and follows and len(found) == 1 and not _introduced(opening):  # `east pung 5p`
            left, right = self._previous[0], found[0]
            ways = f"{group.value} of {left}, {right}", f"{left}, {group.value} of {right}"
            raise self.unclear(lone, *ways)
        return self._whole(first, group, found)

    def _spelt_out(self, first: Token, group: Token, opening: Token, tile: Tile) -> list[Tile]:
        """The group's first tile, with the rest if they follow one by one."""
        size, back = GROUP_SIZES[group.value], self.at
        found, commas = [tile], False
        while len(found) < size:
            place, apart = self.at, self.next.apart
            more = self._following()
            if more not in ([tile], [JOKER]) or self.next.role == "times":
                self.at = place
                break
            found += more
            commas |= apart
        named, label = "of" in opening.gap, ":" in opening.gap
        full, copies = len(found) == size, found.count(tile)
        too_many = self.typed.numbered and size + copies - 1 > 4  # if the rest were extra tiles
        if full and (label or too_many or (copies > 1 and not named and not commas)):
            return found
        if copies > 1 and (full or not named):
            whole = write_tiles([tile] * size)
            own = write_tiles(found) if full else whole
            raise self.unclear(first, own, f"{whole} {write_tiles(found[1:])}")
        self.at = back
        return [tile]

    def _following(self) -> list[Tile]:
        """The next tiles, if they could go on with a list. The caller may have to go back."""
        if self.next.role in _STOPS or ";" in self.next.gap or self._at_group():
            return []
        try:
            return [] if starts_with_count(self) else counted(self, in_group=True)
        except HandError:
            return []  # whatever follows is read, and refused if need be, in its own turn

    def _several(self, first: Token, group: Token, count: int | None) -> list[list[Tile]]:
        """`pairs of east, south and west`. The list must show where it ends."""
        size, label, start = GROUP_SIZES[group.value], ":" in self.next.gap, self.at
        names = counted(self, in_group=True)
        spelt_out = set(Counter(names).values()) == {size}
        names = list(dict.fromkeys(names)) if spelt_out else names
        phrases, closed, doubtful = 1, self._has_and(start + 1), False
        while len(names) != count:
            place, joined = self.at, "&" in self.next.gap
            more = self._following()
            if spelt_out and set(Counter(more).values()) == {size}:
                names += dict.fromkeys(more)
                continue
            one_word = len(more) > 1 and self.at - place <= 2  # such as `678m` or `ESWN`
            beyond = one_word and (spelt_out or (closed and not joined))
            if not _singles(more) or beyond or self.next.role == "times":
                self.at = place
                break
            doubtful |= spelt_out or (closed and not joined) or in_order(more) in CHOWS
            names += more
            phrases += 1
            closed = self._has_and(place)
        stops = self.next.role in _STOPS or ";" in self.next.gap or self._at_group()
        ends = spelt_out or closed or len(names) == count or (stops and (label or phrases == 1))
        if not _singles(names) or doubtful or not (ends or (phrases == 1 and len(names) > 1)):
            way = f'"{group.value} of {names[0]}"'
            raise self.trouble(first, f"is unclear. Write each by itself, as in {way}.")
        return [[tile] * size for tile in names]

    def _has_and(self, start: int) -> bool:
        return any("&" in self.peek(place - self.at).gap for place in range(start, self.at))


def _introduced(token: Token) -> bool:
    """Whether `of` or a colon ties this token to the group's name before it."""
    return "of" in token.gap or ":" in token.gap


def _singles(tiles: list[Tile]) -> bool:
    """Whether each of these could name a pair or a set of its own."""
    return 0 < len(tiles) == len(set(tiles) - BONUS - {JOKER})
