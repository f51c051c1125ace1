"""Compiling a shape into alternatives, each of which asks something separate of each block."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from sparrow.errors import RulesError
from sparrow.patterns.binding import SUIT_LETTERS, Binding, Group, Pick, bind, suit_letters
from sparrow.patterns.cost import CompileBudget
from sparrow.patterns.family import family_of
from sparrow.patterns.knits import Knits
from sparrow.patterns.language import MIXED_CHOW, Branch, parse_shape
from sparrow.patterns.mixed_chows import MixedChows, mixed_chows
from sparrow.patterns.specs import Part, Piece, Spec, kongs_as_threes
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import TileSet

MOST_ALTERNATIVES = 600
_MOST_STEPS = 20_000
_TOO_COSTLY = "The shape can be made in too many ways to search. Narrow some of its parts."
_TOO_MIXED = (
    "With other suit tiles, several mixed chows can be made in too many ways to search. "
    "Put only honours beside them, as in 2 mixed-chow(suits) 2 set(honours) pair(honours), "
    "or end with knit(a b) in place of the pair. Or make them alike: 2 same mixed-chow(suits)."
)


# A demand on several suits at once, which then hold nothing else.
Across = Knits | MixedChows


class Alternative(NamedTuple):
    """One form of a shape, with its suits chosen, so that each block is judged separately."""

    specs: tuple[Spec, ...]  # one for each block
    own_wind: Tile | None = None
    round_wind: Tile | None = None
    knits: Across | None = None

    def holds_for(self, own_wind: Tile, round_wind: Tile) -> bool:
        return self.own_wind in (None, own_wind) and self.round_wind in (None, round_wind)


def compile_shape(
    text: str,
    tiles: TileSet,
    size: int,
    most_chows: int | None = None,
    mixed_suits: bool = False,
    allowance: CompileBudget | None = None,
) -> tuple[Alternative, ...]:
    """The alternatives that the game's tiles can make. A hand has `size` tiles, a kong as three.

    The shapes of one set of rules share an allowance.
    """
    allowance = allowance or CompileBudget()
    drafted, steps = _draft(text, tiles, size, most_chows, mixed_suits)
    allowance.spend("steps", steps, (text, most_chows, mixed_suits))
    allowance.spend("uses", len(drafted))
    copies = [tiles.copies_in(block) for block in tiles.blocks]
    asks = {each: list(zip(each.specs, copies, strict=True)) for each in drafted}
    asked = dict.fromkeys(pair for pairs in asks.values() for pair in pairs)
    # A finished hand is read with its kongs as threes, and that must not prove too costly in play.
    asked |= dict.fromkeys([(kongs_as_threes(spec), most) for spec, most in asked])
    allowance.list_members(asked)
    met = set()
    for pair in asked:
        if family := family_of(*pair, tiles.width):
            allowance.search(*pair, family)
            met.add(pair)
    found = tuple(each for each, pairs in asks.items() if met.issuperset(pairs))
    for each in found:
        allowance.spend("alternatives", 1, each)
        if isinstance(each.knits, MixedChows):
            allowance.mix(each.knits)
    return found


def has_part(shape: Iterable[Alternative], kind: str) -> bool:
    return any(count_parts(each, kind) for each in shape)


def count_parts(alternative: Alternative, kind: str) -> int:
    """The most of its groups that can be of this kind."""
    parts = (part for spec in alternative.specs for part in spec)
    return sum(part.times for part in parts if any(piece.kind == kind for piece in part.pieces))


@lru_cache(maxsize=256)
def _draft(
    text: str, tiles: TileSet, size: int, most_chows: int | None, mixed_suits: bool
) -> tuple[tuple[Alternative, ...], int]:
    """The alternatives, whether or not there are tiles enough, and the steps that they took."""
    compiler = _Compiler(tiles)
    seen = set()
    for branch in parse_shape(text):
        for binding in bind(branch, tiles, mixed_suits):
            _check_size(binding, size)
            knits, picks = _take_mixed_chows(branch, binding.picks, tiles) or _take_knits(
                branch, binding.picks, tiles
            )
            compiler.refusal = _TOO_MIXED if _mixes_freely(branch, picks, knits) else _TOO_COSTLY
            compiler.spend(_reading_cost(branch, binding))
            # Letters that only change places, as in chow(a) chow(b), give the same hands again.
            same = (frozenset(Counter(picks).items()), knits, binding.own_wind, binding.round_wind)
            if same in seen and most_chows is None:
                continue
            seen.add(same)
            for limited in _limit_chows(picks, most_chows):
                compiler.add(binding._replace(picks=limited), knits)
    return tuple(compiler.found), compiler.steps


def _mixes_freely(branch: Branch, picks: tuple[Pick, ...], knits: Across | None) -> bool:
    """Whether it has several mixed chows that have no short form."""
    if knits:
        return False
    parts = zip(branch, picks, strict=True)
    return sum(pick.times for phrase, pick in parts if phrase.name == MIXED_CHOW) > 1


def _reading_cost(branch: Branch, binding: Binding) -> int:
    terms = sum(len(phrase.terms) for phrase in branch)
    return terms + sum(len(pick.choices) for pick in binding.picks) // 2


def _check_size(binding: Binding, size: int) -> None:
    groups = ((pick.times, pick.choices[0]) for pick in binding.picks)
    found = sum(times * (len(group.tiles) - (group.kind == "kong")) for times, group in groups)
    if found != size:
        raise RulesError(f"The shape has {found} tiles, but a winning hand has {size}.")


def _limit_chows(picks: tuple[Pick, ...], most: int | None) -> Iterator[tuple[Pick, ...]]:
    """The picks, with all but `most` of their groups barred from being chows."""
    if most is None or not picks:
        yield picks
        return
    first, rest = picks[0], picks[1:]
    others = tuple(group for group in first.choices if group.kind != "chow")
    if len(others) == len(first.choices):
        yield from ((first, *tail) for tail in _limit_chows(rest, most))
        return
    may = min(most, first.times)
    last = not any(group.kind == "chow" for pick in rest for group in pick.choices)
    for chows in range(may if last else 0, may + 1):
        if others or chows == first.times:
            head = (
                first._replace(times=chows),
                first._replace(times=first.times - chows, choices=others),
            )
            for tail in _limit_chows(rest, most - chows):
                yield tuple(pick for pick in head if pick.times) + tail


def _take_knits(
    branch: Branch, picks: tuple[Pick, ...], tiles: TileSet
) -> tuple[Knits | None, tuple[Pick, ...]]:
    """Knits in their short form, and the other picks, if the suits hold knits and nothing else."""
    widths: Counter[tuple[int, ...]] = Counter()
    rest = []
    tied = False
    for phrase, pick in zip(branch, picks, strict=True):
        blocks = tuple(sorted({tiles.place[t][0] for group in pick.choices for t in group.tiles}))
        if phrase.name == "knit" and not phrase.manner and len(pick.choices) == 9:
            widths[blocks] += pick.times
            tied |= not set(phrase.terms) <= set(SUIT_LETTERS)
        elif blocks == (len(tiles.suits),):
            rest.append(pick)
            tied |= bool(suit_letters(phrase))
        else:
            return None, picks
    by_width = sorted(widths, key=len)
    if len(by_width) == 1:
        return Knits(by_width[0], widths[by_width[0]]), tuple(rest)
    # The spare knit may be in any two suits, so nothing can be tied to one of them.
    if [len(suits) for suits in by_width] == [2, 3] and widths[by_width[0]] == 1 and not tied:
        return Knits(by_width[1], widths[by_width[1]], spare=True), tuple(rest)
    return None, picks


def _take_mixed_chows(
    branch: Branch, picks: tuple[Pick, ...], tiles: TileSet
) -> tuple[Across, tuple[Pick, ...]] | None:
    """Mixed chows in their short form, and the other picks, if the suits hold nothing else but
    perhaps one knit, in any two of them."""
    chows: Counter[tuple[Group, ...]] = Counter()
    knits, rest, tied = 0, [], False
    for phrase, pick in zip(branch, picks, strict=True):
        if phrase.name == MIXED_CHOW and not phrase.manner:
            chows[pick.choices] += pick.times
        elif phrase.name == "knit" and len(phrase.terms) == 2:
            if len(pick.choices) < 9 or not set(phrase.terms) <= set(SUIT_LETTERS):
                return None
            knits += pick.times
            continue
        elif all(tiles.place[t][0] == len(tiles.suits) for g in pick.choices for t in g.tiles):
            rest.append(pick)
        else:
            return None
        tied |= bool(suit_letters(phrase))
    if len(chows) != 1 or knits > 1 or (knits and tied):
        return None
    ((choices, times),) = chows.items()
    counts = tuple(tiles.counts(group.tiles) for group in choices)
    return mixed_chows(counts, times, bool(knits)), tuple(rest)


# What a pick puts into the blocks, as (block, part).
_Share = tuple[tuple[int, Part], ...]


class _Compiler:
    def __init__(self, tiles: TileSet) -> None:
        self.found: dict[Alternative, None] = {}
        self._tiles = tiles
        self.steps = 0
        self.refusal = _TOO_COSTLY

    def add(self, binding: Binding, knits: Across | None) -> None:
        layouts: dict[tuple[Spec, ...], None] = {((),) * len(self._tiles.blocks): None}
        for pick in binding.picks:
            shares = list(self._shares(pick))
            self.spend((len(layouts) or 1) * len(shares) + 1)
            layouts = {_with(specs, share): None for specs in layouts for share in shares}
        for specs in layouts:
            self.found[Alternative(specs, binding.own_wind, binding.round_wind, knits)] = None
        if len(self.found) > MOST_ALTERNATIVES:
            raise RulesError(self.refusal)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MOST_STEPS:
            raise RulesError(self.refusal)

    def _shares(self, pick: Pick) -> Iterator[_Share]:
        """Each way to deal the pick's groups out among the blocks."""
        split = []
        for group in pick.choices:
            ranks: dict[int, list[int]] = {}
            for tile in group.tiles:
                block, rank = self._tiles.place[tile]
                ranks.setdefault(block, []).append(rank)
            split.append({block: Piece(group.kind, tuple(r)) for block, r in ranks.items()})
        if any(len(pieces) > 1 for pieces in split):
            # A group that spans blocks ties them together, so each choice stands on its own.
            choose = combinations if pick.different else combinations_with_replacement
            for chosen in choose(split, pick.times):
                self.spend(1)
                yield tuple((b, Part(1, (piece,))) for each in chosen for b, piece in each.items())
            return
        by_block: dict[int, list[Piece]] = {}
        for pieces in split:
            for block, piece in pieces.items():
                by_block.setdefault(block, []).append(piece)
        for blocks in combinations_with_replacement(by_block, pick.times):
            yield tuple(
                (block, Part(times, tuple(by_block[block]), pick.different and times > 1))
                for block, times in Counter(blocks).items()
            )


def _with(specs: tuple[Spec, ...], share: _Share) -> tuple[Spec, ...]:
    grown = list(specs)
    for block, part in share:
        # Like parts merge, so that the same demand is always written the same way.
        like = [p for p in grown[block] if p[1:] == part[1:] and not part.different]
        merged = part._replace(times=part.times + sum(p.times for p in like))
        grown[block] = tuple(sorted([*(p for p in grown[block] if p not in like), merged]))
    return tuple(grown)
