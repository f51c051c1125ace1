"""One branch of a shape in plain English."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from sparrow.patterns.binding import SUIT_LETTERS, suit_letters
from sparrow.patterns.language import MIXED_CHOW, RUNS, Branch, Phrase, numbers_in
from sparrow.rulebook.english import listed, spelt
from sparrow.tiles.kinds import DRAGONS, SUIT_NAMES, WINDS, tile_name
from sparrow.tiles.tileset import TileSet

_RANKS = re.compile(r"([1-9]-[1-9]|[1-9]+|[xy])([abcmps])")
_COUNTED = ("pair", "pung", "set", "kong", "chow", "meld")
_PLURALS = {
    "any": "any tiles",
    "suits": "suit tiles",
    "simples": "2s to 8s in any suit",
    "own-wind": "your own wind",
    "round-wind": "the round wind",
    **{colour: f"{colour} tiles" for colour in ("purple", "brown", "green", "gold", "blue", "red")},
}
_SINGULARS = {"any": "tile", "suits": "suit tile", "simples": "suit tile from 2 to 8"}
_FAMILIES = {"wind": frozenset(WINDS), "dragon": frozenset(DRAGONS)}
# Stands where a suit's letter was, in a part that is asked of every suit.
_EACH = "*"
OWN_DRAGONS = "Green for bamboos, Red for characters, White for circles"
MIXED_CHOW_IS = "three numbers in a row, one from each suit"


class Teller:
    """Tells one branch from left to right, remembering the suits and numbers it has named.

    A `brief` one leaves the rulebook's key to explain a mixed chow and a suit's own dragon.
    """

    def __init__(self, branch: Branch, tiles: TileSet, mixed_suits: bool, brief: bool) -> None:
        self._brief = brief
        self._limits = {letter: limit for phrase in branch for letter, limit in phrase.limits}
        self._tiles = tiles
        self._mixed_suits = mixed_suits
        self._branch = branch
        self._letters = {letter for phrase in branch for letter in suit_letters(phrase)}
        self._number_letters = len({letter for phrase in branch for letter in phrase.letters})
        self._suits: list[str] = []
        self._numbers: list[str] = []
        self._singles: list[str] = []  # the terms of each `each` so far
        self._all_singles = True  # and nothing else has been told

    def tell(self, phrases: Sequence[Phrase]) -> str:
        return joined(self.parts(phrases))

    def parts(self, phrases: Sequence[Phrase]) -> list[str]:
        parts = []
        runs = [list(run) for _, run in groupby(self._folded(list(phrases)), _shared_tiles)]
        for _, alike in groupby(runs, _shared_part):
            row = list(alike)
            if len(row) > 2:
                parts.append(self._one_each([run[0] for run in row]))
            else:
                parts += map(self._part, row)
            self._all_singles &= row[0][0].name == "each"
        return _without_repeats(parts) if self._brief else parts

    def _part(self, run: list[Phrase]) -> str:
        if run[0].name in RUNS or _starts_at_letter(run[0]):
            return self._run(run[0])
        if run[0].name == MIXED_CHOW:
            return self._mixed_chows(run[0])
        return self._counted(run) if run[0].name in _COUNTED else self._loose(run[0])

    def _folded(self, phrases: list[Phrase]) -> Iterator[Phrase]:
        """Parts that repeat for every suit, wind or dragon become one part."""
        while phrases:
            first = phrases[0]
            like = [p for p in phrases if p._replace(terms=first.terms) == first]
            same, term = self._family([p for p in like if len(p.terms) == 1], first)
            for phrase in same:
                phrases.remove(phrase)
            yield first._replace(terms=(term,)) if term else first

    def _family(self, like: list[Phrase], first: Phrase) -> tuple[list[Phrase], str]:
        by_term = {phrase.terms[0]: phrase for phrase in like}
        term = first.terms[0]
        if len(first.terms) > 1 or first.name in ("knit", MIXED_CHOW):
            return [first], ""
        for name, family in _FAMILIES.items():
            if term in family and family <= by_term.keys() and first.name in _COUNTED:
                return [by_term[tile] for tile in family], f"each {name}"
        if term in SUIT_LETTERS or _RANKS.fullmatch(term):
            letters = "abc" if term[-1] in SUIT_LETTERS else "mps"
            same = [by_term.get(term[:-1] + letter) for letter in letters]
            others = [phrase for phrase in self._branch if phrase not in same]
            # A suit that is named again elsewhere has to keep a name of its own.
            named = letters == "abc" and (self._mixed_suits or any(map(suit_letters, others)))
            if all(same) and not named:
                return [phrase for phrase in same if phrase], term[:-1] + _EACH
        return [first], ""

    def _counted(self, run: list[Phrase]) -> str:
        """Pairs, sets and chows that are all of the same tiles."""
        first, terms = run[0], run[0].terms
        many = len(run) > 1 or first.times > 1
        if len(run) == 1 and first.manner == "different" and first.name != "chow":
            for name, family in _FAMILIES.items():
                if terms == (f"{name}s",) and first.times == len(family):
                    return f"{_amount(first._replace(times=1))} of each {name}"
        if len(run) == 1 and first.manner == "same" and terms == ("any",):
            return f"any {_amount(first)}"
        amounts = listed(map(_amount, run))
        ranks = re.fullmatch(r"([1-9]{3})(.)", terms[0])
        if first.name == "chow" and ranks and len(terms) == 1 and not many:
            return f"the chow {'-'.join(sorted(ranks[1]))} in {self._suit(ranks[2])}"
        if first.name == "chow" and terms == ("suits",) and not many:
            return "a chow in any suit"
        if terms == ("any",) and not many:
            return f"any {amounts.removeprefix('a ')}"
        what = listed(map(self._plural, _by_suit(terms)), "and/or" if many else "or")
        whole = ", all" if len(run) == len(self._branch) > 1 and terms != ("any",) else ""
        return f"{amounts}{whole} {'in' if terms == (_EACH,) else 'of'} {what}"

    def _run(self, phrase: Phrase) -> str:
        """A run, or a chow that is told by where it starts."""
        chow, terms = phrase.name == "chow", phrase.terms
        what = _amount(phrase) if chow else _amount(phrase._replace(name="run"))
        what += "" if chow else f" of {spelt(phrase.length)}"
        doubled = ""
        if phrase.name == "paired-run":
            doubled = f", {'each ' * (phrase.times > 1)}with one of its tiles doubled"
        if spans := self._spans(phrase):
            return spans + doubled
        if not _starts_at_letter(phrase):
            return f"{what} in {listed(map(self._plural, terms), 'or')}{doubled}"
        letter = terms[0][0]
        uses = sum(letter in each.letters for each in self._branch)
        if terms == (letter + _EACH,) and uses == 3 and phrase.times == self._number_letters == 1:
            start = f", starting at {self._numbers_of(letter)}" if letter in self._limits else ""
            return f"the same {what.removeprefix('a ')} in {self._suit(_EACH)}{start}{doubled}"
        return f"{what} starting at {listed(map(self._plural, terms), 'or')}{doubled}"

    def _spans(self, run: Phrase) -> str:
        """A run that has only one or two places to lie is told by them: 1 to 7 or 2 to 8."""
        numbers = {term[:-1] for term in run.terms}
        span = len(numbers) == run.times == 1 and re.fullmatch(r"(\d)-(\d)", numbers.pop())
        lows = range(int(span[1]), int(span[2]) - run.length + 2) if span else ()
        if not 0 < len(lows) <= 2:
            return ""
        places = listed((f"{low} to {low + run.length - 1}" for low in lows), "or")
        return f"{places} in {listed((self._suit(term[-1]) for term in run.terms), 'or')}"

    def _mixed_chows(self, phrase: Phrase) -> str:
        told = _amount(phrase._replace(name="mixed chow"))
        if not self._brief:
            told += f" ({'each ' * (phrase.times > 1)}{MIXED_CHOW_IS})"
        if {"any", "suits"}.isdisjoint(phrase.terms):
            told += f" of {listed(map(self._plural, phrase.terms), 'and/or')}"
        return told

    def _one_each(self, phrases: list[Phrase]) -> str:
        """The same part, of one sort of tile after another."""
        terms = [phrase.terms[0] for phrase in phrases]
        if all(re.fullmatch(f"[1-9]{terms[0][-1]}", term) for term in terms):
            what = f"{listed(f'{term[0]}s' for term in terms)} in {self._suit(terms[0][-1])}"
        elif self._is_two_by_two(terms):
            limit = f" ({self._numbers_of('x')})" if self._limits else ""
            return f"{phrases[0].name}s of two numbers{limit}, each in the same two suits"
        else:
            what = listed(map(self._plural, terms))
        return f"{_amount(phrases[0])} each of {what}"

    def _is_two_by_two(self, terms: list[str]) -> bool:
        """Whether they are both numbers in each of two suits, and no other part has a letter."""
        lettered = [phrase for phrase in self._branch if phrase.letters or suit_letters(phrase)]
        grid = sorted(number + suit for number in "xy" for suit in self._letters)
        alike = self._limits.get("x") == self._limits.get("y")
        return alike and len(lettered) == len(grid) == 4 and sorted(terms) == grid

    def _loose(self, phrase: Phrase) -> str:
        terms, times = phrase.terms, phrase.times
        if phrase.name == "knit":
            return self._knits(phrase)
        if phrase.name == "each":
            self._singles += terms
            again = f", {spelt(times)} times over" if times > 1 else ""
            return listed(map(self._each, terms)) + again
        manner = {"same": "identical "}.get(phrase.manner, phrase.manner and "different ")
        noun = self._singular(terms[0]) if len(terms) == 1 else None
        if times == 1 and set(terms) <= set(self._singles):
            if noun:
                return f"one more {noun}"
            if list(terms) == self._singles and self._all_singles:
                return "one more of any of these"
        if noun:
            return f"{spelt(times)} {manner}{noun}{'s' * (times > 1)}"
        amount = f"{spelt(times)} {'more ' * bool(self._singles)}{manner}tile{'s' * (times > 1)}"
        if terms == ("any",):
            return f"any {amount}"
        what = re.sub(r"([1-9])s", r"\1", listed(map(self._plural, terms), "or"))
        return f"{amount} from {what}"

    def _knits(self, phrase: Phrase) -> str:
        pairs = len(phrase.terms) == 2
        amount = _amount(phrase._replace(name="knitted pair" if pairs else "knitted triple"))
        if not set(phrase.terms) <= set(SUIT_LETTERS):
            where = listed(map(self._plural, phrase.terms))
        elif not pairs:
            where = "all three suits"
        elif self._suits and not set(phrase.terms).isdisjoint(self._suits):
            where = listed(map(self._suit, phrase.terms))
        else:
            where = "the same two suits" if phrase.times > 1 else "two suits"
            self._suits += phrase.terms
        return f"{amount} ({'each ' * (phrase.times > 1)}one number in {where})"

    def _each(self, term: str) -> str:
        if term in (*SUIT_LETTERS, _EACH, *SUIT_NAMES.values()):
            every = "1 to 9 in" if self._tiles.numbered else "both tiles of"
            return f"{every} {self._plural(term)}"
        if ranks := _RANKS.fullmatch(term.replace(_EACH, "a")):
            digits = ranks[1]
            if digits in "xy":
                return f"a tile of {self._plural(term)}"
            numbers = digits.replace("-", " to ") if "-" in digits else "-".join(digits)
            return f"{numbers} in {self._suit(term[-1])}"
        if term in self._tiles.classes:
            return f"one of each {self._singular(term) or _SINGULARS.get(term, f'{term} tile')}"
        noun = self._singular(term)
        return f"one {noun}" if noun else f"one of {self._plural(term)}"

    def _singular(self, term: str) -> str | None:
        """A noun that can be counted, if the term has one."""
        if term in self._tiles.kinds:
            return None if term[0].isdigit() else tile_name(term)
        if term in self._tiles.classes and term not in _PLURALS:
            return term.replace("-", " ").removesuffix("s")
        return None

    def _plural(self, term: str) -> str:
        if term in SUIT_LETTERS and self._mixed_suits:
            return "any mix of suits"
        if term in (*SUIT_LETTERS, _EACH):
            return self._suit(term)
        if term.startswith("dragon-of-"):
            suit = self._suit(term[-1])
            return (
                f"{suit}'s own dragon" if self._brief else f"the dragon of {suit} ({OWN_DRAGONS})"
            )
        if ranks := _RANKS.fullmatch(term.replace(_EACH, "a")):
            return f"{self._ranks(ranks[1], term[-1] == _EACH)} in {self._suit(term[-1])}"
        if term in self._tiles.kinds:
            return tile_name(term) + "s" * self._tiles.numbered
        return _PLURALS.get(term, term.replace("-", " "))

    def _ranks(self, digits: str, in_each_suit: bool) -> str:
        if digits in "xy":
            if digits in self._numbers:
                place = ("first", "second")[self._numbers.index(digits)]
                return "that number" if self._number_letters == 1 else f"the {place} number"
            self._numbers.append(digits)
            limit = f" ({self._numbers_of(digits)})" if digits in self._limits else ""
            if len(self._numbers) > 1:
                return f"a second number{limit}"
            return ("the same number" if in_each_suit else "one number") + limit
        if "-" in digits:
            return f"{digits[0]}s to {digits[-1]}s"
        return listed((f"{digit}s" for digit in dict.fromkeys(digits)), "or")

    def _numbers_of(self, letter: str) -> str:
        limit = self._limits[letter]
        return (
            limit.replace("-", " to ")
            if "-" in limit
            else listed(map(str, numbers_in(limit)), "or")
        )

    def _suit(self, letter: str) -> str:
        numbered = self._tiles.numbered
        noun = "suit" if numbered else "colour"
        if letter == _EACH:
            return "each suit" if numbered else "each of three different colours, none red"
        if letter in SUIT_NAMES:
            return SUIT_NAMES[letter]
        if letter in self._suits:
            place = ("first", "second", "third")[self._suits.index(letter)]
            return f"that {noun}" if len(self._letters) == 1 else f"the {place} {noun}"
        self._suits.append(letter)
        new = ("one", "a second", "the third" if numbered else "a third")[len(self._suits) - 1]
        return f"{new} {noun}{'' if numbered else ' other than red'}"


def joined(parts: Sequence[str]) -> str:
    if len(parts) > 1 and any(" and " in part or "," in part for part in parts):
        return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
    return listed(parts)


def _without_repeats(parts: list[str]) -> list[str]:
    """The second of two runs of one length is just "another"."""
    told = parts[:1]
    for before, part in pairwise(parts):
        run = re.match(r"a run of \w+ starting ", before)
        again = run and part.startswith(run[0])
        told.append(f"another starting {part[run.end() :]}" if run and again else part)
    return told


def _by_suit(terms: tuple[str, ...]) -> tuple[str, ...]:
    """Numbers of one suit become one term: `1p | 2p` is `12p`."""
    if all(re.fullmatch(f"[1-9]+{re.escape(terms[0][-1])}", term) for term in terms):
        return ("".join(term[:-1] for term in terms) + terms[0][-1],)
    return terms


def _starts_at_letter(phrase: Phrase) -> bool:
    """As the phrase's own, but also once it has been folded for every suit."""
    terms = tuple(term.replace(_EACH, "a") for term in phrase.terms)
    return phrase._replace(terms=terms).starts_at_letter


def _shared_tiles(phrase: Phrase) -> object:
    """Equal for neighbours that can be told in one breath."""
    folded = phrase.terms[0].startswith("each ") or phrase.terms[0].endswith(_EACH)
    apart = folded or phrase.manner or phrase.starts_at_letter
    return phrase.terms if phrase.name in _COUNTED and not apart else object()


def _shared_part(run: list[Phrase]) -> object:
    """Equal for neighbours that are one pair, or one set, of different tiles."""
    first = run[0]
    single = (
        len(run) == first.times == len(first.terms) == 1 and _shared_tiles(first) == first.terms
    )
    plain = first.name in ("pair", "pung", "set", "kong") and first.terms[0] != "any"
    return first.name if single and plain and "dragon-of-" not in first.terms[0] else object()


def _amount(phrase: Phrase) -> str:
    if phrase.times == 1:
        return "a set or chow" if phrase.name == "meld" else f"a {phrase.name}"
    manner = {"same": "identical ", "different": "different ", "": ""}[phrase.manner]
    things = "sets or chows" if phrase.name == "meld" else f"{phrase.name}s"
    return f"{spelt(phrase.times)} {manner}{things}"
