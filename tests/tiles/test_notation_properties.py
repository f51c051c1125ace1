"""The spellings here are written apart from the reader's own tables, so as to check them."""

import re
import tracemalloc
import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sparrow.errors import HandError
from sparrow.rules.loading import load_rules
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, SUITS, in_order
from sparrow.tiles.notation import LONGEST_HAND, read_hand
from sparrow.tiles.tileset import CHINESE

MONSTER = load_rules("monster").tiles
GAMES = st.sampled_from([CHINESE, MONSTER])
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)

NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
SUIT_WORDS = {
    "m": ("mc", ["characters", "character", "craks", "numbers"]),
    "p": ("pdo", ["circles", "circle", "dots", "balls", "wheels"]),
    "s": ("sb", ["bamboos", "bamboo", "bams", "sticks"]),
}
NAMES = {"E": "east wind", "S": "south wind", "W": "west wind", "N": "north wind", "J": "joker"}
NAMES |= {"Rd": "red dragon", "Gd": "green dragon", "Wd": "white dragon"}
BOOK_LETTERS = {"Rd": "R", "Gd": "G", "Wd": "Wh"}
OTHER_NAMES = {"E": ["1z", "東"], "S": ["2z", "南"], "W": ["3z", "西"], "N": ["4z", "北"], "J": []}
OTHER_NAMES |= {"Wd": ["5z", "白", "Wh"], "Gd": ["6z", "發", "G"], "Rd": ["7z", "中", "R"]}
BONUS_NAMES = {
    "f": ("flower", ["plum", "orchid", "chrysanthemum", "bamboo"]),
    "y": ("season", ["spring", "summer", "autumn", "winter"]),
}
PLURALS = {"tooth": "teeth", "werewolf": "werewolves", "mummy": "mummies", "witch": "witches"}


def picture(name):
    return unicodedata.lookup(f"MAHJONG TILE {name}")


def spellings(tile, ends=True):
    if tile in NAMES:
        name = NAMES[tile]
        # A bare colour could describe the next tile, as in "red flower 1".
        bare = name.split()[0] + "," * (tile in BOOK_LETTERS and ends)
        forms = [tile, name, name + "s", bare, picture(name), picture(name) + "\ufe0f"]
        return forms + OTHER_NAMES[tile]
    if not tile[0].isdigit():
        return [tile, tile.replace("-", " "), PLURALS.get(tile, tile + "s")]
    rank, suit = int(tile[0]), tile[1]
    if suit in BONUS_NAMES:
        word, names = BONUS_NAMES[suit]
        rank_first = [f"{rank} {word}"] * (rank > 1)  # "1 flower" could be a count
        return [tile, f"{word} {rank}", *rank_first, picture(names[rank - 1])]
    letters, words = SUIT_WORDS[suit]
    return [
        *(f"{rank}{space}{name}" for name in (*letters, *words) for space in ("", " ")),
        *(f"{NUMBERS[rank]} of {word}" for word in words),
        picture(f"{NUMBERS[rank]} of {words[0]}"),
        f"{letters[-1] if suit != 'p' else 'd'}{rank}",
        "一二三四五六七八九"[rank - 1] + {"m": "萬", "p": "筒", "s": "条"}[suit],
    ]


def phrases(tiles, random):
    found = []
    for tile, count in Counter(tiles).items():
        one = random.choice(spellings(tile, ends=False))
        ways = [[random.choice(spellings(tile)) for _ in range(count)]]
        if count > 1:
            ways += [[f"{one} x{count}"], [f"{one}*{count}"]]
        if 2 <= count <= 4:
            ways.append([f"{['pair', 'pung', 'kong'][count - 2]} of {one}"])
        found += random.choice(ways)
    return found


def joined(parts, random):
    random.shuffle(parts)
    gaps = [" ", ", ", ",", "\t", "  ", "\u00a0", " \u200b", "; ", "\n", " and "]
    return "".join(part + random.choice(gaps) for part in parts)


def any_hand(tiles, random):
    left, melds = Counter(tiles.copies), []
    for _ in range(random.randrange(4)):
        tile = random.choice(tiles.kinds)
        options = [Meld((tile,) * 3)]
        if tiles.numbered:
            low = random.randrange(7)
            chow = Meld(SUITS[random.choice("mps")][low : low + 3])
            options += [
                chow,
                Meld((tile,) * 4),
                Meld((tile,) * 4, False),
                Meld((tile,) * 3, True, 1),
            ]
        meld = random.choice(options)
        if not Counter(meld.tiles) - left:
            left -= Counter(meld.tiles)
            melds.append(meld)
    some = random.sample(list(left), 6)
    pool = [tile for tile in left.elements() if tile in some] + ["J"] * tiles.numbered
    held = random.sample(pool, random.randint(0, min(14, len(pool))))
    flowers = random.sample(sorted(BONUS), random.randrange(4) * tiles.numbered)
    return Hand(in_order(held), tuple(melds), in_order(flowers))


@seeded
@given(GAMES, st.randoms(use_true_random=True))
def test_any_hand_in_any_form_reads_back_as_itself(tiles, random):
    hand = any_hand(tiles, random)
    parts = phrases(hand.held + hand.flowers, random)
    for meld in hand.melds:
        inside = joined(phrases(meld.faces, random), random)
        parts.append(f"[{inside}]" if meld.claimed else f"({inside})")
    mixed = joined(parts, random)
    wide = "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in mixed)
    cased = "".join(random.choice([c.lower(), c.upper()]) for c in mixed)
    short = [str(hand).replace(" ", "").lower()] * tiles.numbered
    for text in (str(hand), str(hand).upper(), mixed, wide, cased, *short):
        read = read_hand(text, tiles)
        assert (read.held, read.flowers) == (hand.held, hand.flowers), text
        assert sorted(read.melds) == sorted(hand.melds), text


PIECES = [*"0159msbdwexj*[](),-. ", "pung", "chow", "of", "two", "flower", "bamboo", "red", "wind"]
PIECES += [
    "pairs ",
    "set",
    " to ",
    "..",
    ":",
    " and ",
    "'s",
    "z",
    "r",
    "三",
    "萬",
    "three ",
    "reds",
]
PIECES += ["moon", "science", "pair ", "flowers ", "\U0001f004", "\u200b", "\u0130", "\ud800"]


@settings(seeded, max_examples=800)
@given(GAMES, st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_a_hand_or_points_at_the_trouble(tiles, text):
    try:
        hand, message = read_hand(text, tiles), ""
    except HandError as error:
        hand, message = None, str(error)
    if hand:
        assert read_hand(str(hand), tiles) == hand
        return
    assert message.isprintable() and message.endswith((".", "?")) and len(message) < 500
    assert re.match(r'["\[(]|The hand has \d+ of|The declared set', message)
    if pointed := re.match(r'"([^\\]).*?" \(at character (\d+)\)', message):
        assert text[int(pointed[2]) - 1] == pointed[1]


def test_a_hand_past_the_stated_length_is_refused_unread():
    assert read_hand("5p".ljust(LONGEST_HAND), CHINESE).held == ("5p",)
    for text in ("5p".ljust(LONGEST_HAND + 1), "5p " * 1_000_000):
        tracemalloc.start()
        with pytest.raises(HandError) as refusal:
            read_hand(text, CHINESE)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert "at most 1,000 characters" in str(refusal.value)
        assert peak < 20_000
