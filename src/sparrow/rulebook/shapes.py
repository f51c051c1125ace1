"""A shape in one sentence, short enough to take in."""

from collections.abc import Iterator
from itertools import combinations

from sparrow.patterns.binding import suit_letters
from sparrow.patterns.language import Branch, Phrase, parse_shape
from sparrow.rulebook.english import capital, spelt, spelt_out
from sparrow.rulebook.teller import Teller, joined
from sparrow.tiles.tileset import TileSet

MOST_WORDS = 40
# One of these, of this or that tile, is the same as one of this or one of that.
_OF_ONE_TILE = ("one", "pair", "pung", "set", "kong")


def describe(shape: str, tiles: TileSet, mixed_suits: bool = False, most: int = MOST_WORDS) -> str:
    """One sentence for a shape that compiles. With `mixed_suits`, a lone letter is any suit.

    Where `most` words cannot hold it all, the sentence says that there is more.
    """
    wording = _Wording(shape, tiles, mixed_suits)
    told = wording.whole(most) or next(
        (text for text in wording.in_part() if _fits(text, most)), "a hand of many parts"
    )
    return f"{capital(told)}."


def in_full(
    shape: str, tiles: TileSet, mixed_suits: bool = False, most: int = MOST_WORDS
) -> tuple[str, ...]:
    """Each way of making the shape, if `describe` has to leave something out."""
    wording = _Wording(shape, tiles, mixed_suits)
    return () if wording.whole(most) else tuple(f"{capital(way)}." for way in wording.ways())


def _fits(text: str, most: int) -> bool:
    return len(text.split()) <= most


class _Wording:
    def __init__(self, shape: str, tiles: TileSet, mixed_suits: bool) -> None:
        self._tiles = tiles
        self._mixed_suits = mixed_suits
        self._branches = list(dict.fromkeys(map(_gathered, parse_shape(shape))))
        self._fewest = _merged(self._branches)

    def whole(self, most: int) -> str:
        """The plainest telling that leaves nothing out and fits, if there is one."""
        tellings = (
            self._told(branches, brief)
            for brief in (False, True)
            for branches in (self._branches, self._fewest)
        )
        return next((text for text in tellings if _fits(text, most)), "")

    def ways(self) -> list[str]:
        return [self._teller(branch).tell(branch) for branch in self._fewest]

    def in_part(self) -> Iterator[str]:
        """Tellings that own up to leaving something out, from the fullest down."""
        first, *others = self._fewest
        whole, *beginnings = (
            self._teller(first).parts(first[:kept]) for kept in range(len(first), 0, -1)
        )
        if others:
            opening = f"any of {spelt(len(self._fewest))} arrangements"
            yield f"{opening}, such as {joined(whole)}"
            for parts in beginnings:
                yield f"{opening}, one of which includes {joined(parts)}"
            yield opening
        for left_out, parts in enumerate(beginnings, 1):
            yield joined([*parts, spelt_out(left_out, "further part")])

    def _teller(self, branch: Branch, brief: bool = True) -> Teller:
        return Teller(branch, self._tiles, self._mixed_suits, brief)

    def _told(self, branches: list[Branch], brief: bool) -> str:
        shared = [p for p in branches[0] if all(branch.count(p) == 1 for branch in branches)]
        rests = [tuple(p for p in branch if p not in shared) for branch in branches]
        if shared and all(rests):
            tellers = [self._teller(branch, brief) for branch in branches]
            openings = {teller.tell(shared) for teller in tellers}
            if len(openings) == 1:  # or a suit would be named in one way and not in another
                ways = (teller.tell(rest) for teller, rest in zip(tellers, rests, strict=True))
                return f"{openings.pop()}, with either {', or '.join(ways)}"
        return "; or else ".join(self._teller(branch, brief).tell(branch) for branch in branches)


def _gathered(branch: Branch) -> Branch:
    """A part that is written more than once is told once, with its number."""
    parts: dict[object, Phrase] = {}
    for phrase in branch:
        key = object() if phrase.manner else phrase._replace(times=1)
        before = parts[key].times if key in parts else 0
        parts[key] = phrase._replace(times=before + phrase.times)
    return tuple(parts.values())


def _merged(branches: list[Branch]) -> list[Branch]:
    """Branches that differ only in the tile of one pair or set become one branch."""
    for first, second in combinations(branches, 2):
        if both := _either(first, second):
            return _merged([both if each == first else each for each in branches if each != second])
    return branches


def _either(first: Branch, second: Branch) -> Branch | None:
    if len(first) != len(second):
        return None
    unlike = [at for at, phrase in enumerate(first) if phrase != second[at]]
    if len(unlike) != 1:
        return None
    at = unlike[0]
    one, other = first[at], second[at]
    if one.name not in _OF_ONE_TILE or one.times > 1 or one != other._replace(terms=one.terms):
        return None
    # A letter rules out the suit or number of the others, but only where it is used.
    if one.letters or other.letters or suit_letters(one) != suit_letters(other):
        return None
    terms = tuple(dict.fromkeys(one.terms + other.terms))
    return (*first[:at], one._replace(terms=terms), *first[at + 1 :])
