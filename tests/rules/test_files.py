"""Reading a rules file: mistakes, what editors do to text, and files that would cost too much."""

import codecs
import tomllib
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sparrow.app.house_rules.differences import differences
from sparrow.errors import RulesError
from sparrow.rules.answers import score
from sparrow.rules.loading import LARGEST_FILE, load_preset, preset_text, read_rules
from tests.support.house import CLUB_HANDS, house

CLUB = 'extends = "australian"\nname = "Café’s"\n\n[payment]\nlimit = 500\n'
OVERLAPPING = (12345, 23456, 12346, 12456, 13456, 12356, 123456)
NEW = '[hands.new]\nname = "New"\nvalue = 50\n'


def refusal(raw):
    with pytest.raises(RulesError) as caught:
        read_rules(raw.encode() if isinstance(raw, str) else raw)
    return str(caught.value)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_endings_read_the_same(encoding, ending):
    text = "\ufeff" * ("16" in encoding) + CLUB.replace("\n", ending)
    assert read_rules(text.encode(encoding)) is read_rules(CLUB.encode())
    assert refusal((text + "limt = 5").encode(encoding)).startswith("Line 6: ")


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (CLUB.encode("cp1252"), "Line 2: A character is not UTF-8"),
        (CLUB.encode("ascii", "ignore").decode().encode("utf-16-le"), "not plain text"),
        (codecs.BOM_UTF16_LE + b"a", "not UTF-8"),
        (b"{\\rtf1\\ansi extends}", "Make Plain Text"),
        (b"PK\x03\x04", "Word or Pages"),
        ("extends = “australian”", "curly quotes"),
        ("extends = ‘australian’", "curly quotes"),
        ('extends = "australian”\n', "curly quotes"),
        ("[hands.windy–chows]", "long dash"),
        ('extends\u00a0= "australian"', "unusual space"),
        ("", "must name a preset"),
        ('extend = "australian"', 'Line 1: "extend" is not known. Did you mean "extends"?'),
        ('\nextends = "austrailian"', 'Line 2: "extends" should name a preset'),
        ('extends = "../presets/monster"', "should name a preset"),
        ('[table]\nextends = "australian"', 'Line 2: "table.extends" belongs at the top'),
        ('extends = "australian"\nversion = 3', "from a later Sparrow"),
        ('extends = "australian"\nversion = 2024', 'to number your own rules, use "name"'),
        ('extends = "australian"\nversion = 1.1', 'Line 2: "version" should be 1 or 2, or left'),
        ('extends = "australian"\nversion = 0', 'Line 2: "version" should be 1 or 2, or left'),
        ('extends = "australian"\ngame = "monster"', 'Line 2: "game" should be "australian"'),
    ],
)
def test_a_file_that_cannot_be_read_says_why(raw, message):
    assert message in refusal(raw)


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("[payment]\nlimt = 5", 3, '"payment.limt" is not known. Did you mean "limit"?'),
        ("[paymnet]\nlimit = 5", 2, 'Did you mean "payment"?'),
        ("limit = 500", 2, "It belongs under [payment]."),
        ("[table]\n\nlimit = 500", 4, "It belongs under [payment]."),
        ('[table]\nname = "Ours"', 3, "belongs at the top"),
        ("[payment]\nlimit = 5", 3, "from 10 to 100,000, not 5"),
        ('[payment]\nlimit = "500"', 3, "Leave out the quotes."),
        ("[payment]\nlimit = 1,000", 3, "without commas"),
        ("[payment]\npaid = winner", 3, "Put text in quotes"),
        ('payment = { paid = "winers" }', 2, 'Did you mean "winner"?'),
        ("[table]\nflowers = False", 3, "Write true or false."),
        ('name = "Ours\n', 2, "A closing quote is missing."),
        ("[table]\n[payment]\n[table]", 4, "further up"),
        ("[hands.knitting]\nvalue = 50%", 3, "without a per cent sign"),
        ("[hands.windy chows]", 2, "hyphens in place of spaces"),
        ('description = """\n[ready]\nx = 1\n"""\n[ready]\nx = 1', 7, '"ready.x" should be'),
        ("[hands.windy-chow]\nvalue = 100", 2, "Did you mean [hands.windy-chows]?"),
        ("[hands.crochet]\non = false", 2, "Did you mean [hands.triple-knitting]?"),
        ("[hands.moon]\non = false", 2, "Did you mean [going_out.moon]?"),
        ('[hands.kniting]\nname = "Purl"', 2, "Did you mean [hands.knitting]?"),
        (
            "[hands.all-terminal-and-honour-pairs]\nvalu = 1",
            3,
            '"hands.all-terminal-and-honour-pairs.valu" is not known. Did you mean "value"?',
        ),
        ('[hands.knitting]\nname = " "', 3, "should be a name"),
        ('[hands.knitting]\nname = "\\u001b[2J"', 3, "cannot be shown"),
        ('[hands.knitting]\nready = "unset"', 3, "is not set in the preset"),
        ('[ready]\n75 = "unset"', 3, "is not set in the preset"),
        ('[hands.dragonfly]\nconcealed = "unset"', 3, "is not known. Did you mean"),
        ('[hands.dragonfly]\nvalue = "unset"', 3, 'from 1 to 1,000, not "unset"'),
        ('[payment]\nlimit = "unset"', 3, 'from 10 to 100,000, not "unset"'),
        (NEW, 2, '"hands.new.shape" is missing.'),
        (NEW + 'shape = "7 pair(honors)"', 5, 'Did you mean "honours"?'),
        (NEW + 'on = false\nshape = "7 pair(honors)"', 6, 'Did you mean "honours"?'),
        (NEW + 'shape = "7 pair(1–7a)"', 5, "long dash"),
        (NEW + 'shape = "7 pair(dragons)"', 5, "needs more of a tile than the game has"),
        (NEW + 'shape = "4 kong(a) pair(a)"', 2, "a kong has to be declared"),
        (NEW + "shape = \"__import__('os').getcwd()\"", 5, "The shape needs a part"),
        ('[ordinary.ordinary]\nshape = "7 knit(a b)"', 3, "only sets, chows and pairs"),
        ("[going_out.moon]\nsources = []", 3, "no way in which the winning tile can come"),
        ('[going_out.moon]\nsources = ["robbed"]', 3, "no way in which the winning tile"),
        ('[hands.moon]\nname = "M"\nvalue = 1\nshape = "7 pair(a)"', None, "the same id"),
    ],
)
def test_a_mistake_is_named_with_its_line(lines, line, message):
    said = refusal(f'extends = "australian"\n{lines}')
    assert message in said and (not line or said.startswith(f"Line {line}: "))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("copies.vampires = 3", 'Did you mean "vampire"?'),
        ("copies = { vampire = 0, werewolf = 0, mummy = 0, witch = 0 }", None),
        ("copies = { vampire = 0, werewolf = 0, mummy = 0, witch = 0, moon = 0 }", "45 to 120"),
        ('ordinary.ordinary.shape = "4 pair(any) one(any)"', 'must stay "3 set(any)"'),
        ('yaku.nikoniko.shape = "4 pair(any) one(any)"', "a winning hand is three sets"),
        ("yaku.richi.tai = 2", "Did you mean [yaku.riichi]?"),
        ('yaku.dora.when = "closed"', "just one of"),
        ('yaku.ordinary = { name = "O", tai = 1, when = "closed" }', "the same id"),
    ],
)
def test_monster_mistakes(lines, message):
    if message:
        said = refusal(f'extends = "monster"\n{lines}')
        assert message in said and said.startswith("Line 2: ")
    else:
        assert len(house(lines, extends="monster").wall_tiles()) == 45


@pytest.mark.parametrize(
    ("preset", "key"),
    [
        ("australian", "hands.dragonfly.concealed_value"),
        ("australian", "hands.big-four-winds.ready"),
        ("australian", "hands.all-odd.ready_doubles"),
        ("australian", "ordinary.ordinary.most_chows"),
        ("australian", "going_out.plum-blossom.tile"),
        ("australian", "ready.200"),
        ("monster", "grades.4"),
    ],
)
def test_an_optional_key_can_be_unset(preset, key):
    *tables, last = key.split(".")
    expected = load_preset(preset).to_data()
    del reduce(getitem, tables, expected)[last]
    assert house(f'{key} = "unset"', extends=preset).to_data() == expected


def test_what_is_unset_is_among_the_differences():
    rules = house('ordinary.ordinary.most_chows = "unset"')
    assert differences(rules) == ['Ordinary hand no longer has its "most_chows".']


def test_a_yaku_can_be_earned_in_another_way():
    rules = house('yaku.nikoniko = {shape = "unset", each_set = "witch"}', extends="monster")
    answer = score(rules, {"hand": "vampire*3 witch*6", "win": "witch"})
    assert answer["yaku"]["nikoniko"] == 2


def test_unset_is_only_text_where_nothing_can_be_unset():
    assert house('hands.knitting.name = "unset"').hand_names["knitting"] == "unset"


def test_a_file_that_gives_no_version_is_of_the_first():
    whole = preset_text("monster")
    assert "version = 1\n" in whole
    for text in (whole.replace("version = 1\n", ""), 'version = 1\nextends = "monster"'):
        assert read_rules(text.encode()) is load_preset("monster")


def test_there_must_be_a_way_to_win():
    data = load_preset("australian").to_data()
    keys = [f"{table}.{key}" for table in ("ordinary", "hands") for key in data[table]]
    with pytest.raises(RulesError, match="leaves no way to win"):
        house(*(f"{key}.on = false" for key in keys))
    outside = [f"{key}.in_goulash = false" for key in keys]
    with pytest.raises(RulesError, match='"goulash" has no way to win'):
        house(*outside)
    assert house(*outside, "goulash.on = false").hand_names


def hands(shapes):
    return [f'hands.h{n} = {{name = "H", value = 50, shape = "{s}"}}' for n, s in enumerate(shapes)]


def test_there_is_room_for_a_thick_club_book():
    shapes = [
        *CLUB_HANDS,
        *(f"set({n}a) set({m}b) 2 set(dragons) pair(winds)" for n in "1379" for m in "2468"),
        *(f"each({n}a) 3 pair({n}b) each(winds)" for n in ("1357", "2468", "1234", "6789")),
        *(f"3 meld(a) set({x}) pair({y})" for x in "ESWN" for y in ("Rd", "Gd", "Wd", "a")),
    ]
    rules = house("table.mixed_suits = true", *hands(shapes), extends="australian-extended")
    assert len(rules.hand_names) == 61 + len(shapes)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["#" * LARGEST_FILE], "at most 100 KB"),
        (["a." * 40_000 + "a = 1"], "at most 60 full stops"),
        (["a = " + "[" * 40_000], "nested too deeply"),
        (["table.rounds = 0x" + "f" * 40_000], "too long"),
        (["table.rounds = " + "9" * 40_000], "too long"),
        (
            hands(["7 pair(a)"] * 200),
            "has 237 entries in all, and may have at most 200. Remove 37.",
        ),
        (hands(["14 one(any)"]), "too many ways"),
        (hands(["same one(any) " * 14]), "too many ways"),
        (hands(["2 different knit(1m 1p) " + "same one(any) " * 10]), "too many ways"),
        (hands(f"7 one(circles) 6 one(1-8p) one({t})" for t in "ESWN"), "too many ways"),
        (hands(f"{n} one(1-8p) {7 - n} pair(a) {n} one(winds)" for n in range(1, 7)), "too many"),
        (hands(["4 set(any) pair(any)"] * 100), "With this one"),
        (hands([" ".join(f"2 one({n}m)" for n in OVERLAPPING)]), "within one suit"),
        ([f'ordinary.o{n} = {{name = "O", shape = "7 pair(a)"}}' for n in range(4)], "at most 6"),
        (
            hands(f"4 mixed-chow({n}m | circles | bamboos) pair(E)" for n in ("1-8", "2-9", "1-9")),
            "With this one",
        ),
        (
            hands(f"4 mixed-chow({n}m | circles | bamboos) pair(E)" for n in range(1, 8)),
            "With this one",
        ),
    ],
    ids=range(16),
)
def test_what_would_cost_too_much_is_refused(lines, message):
    with pytest.raises(RulesError, match=message):
        house(*lines)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, len(CLUB + NEW) + 20),
    st.integers(0, 4),
    st.text("[]{}=.,\"'#\n a1-\\", max_size=3),
)
def test_a_damaged_file_is_read_or_refused_in_words(place, cut, typed):
    text = CLUB + NEW + 'shape = "7 pair(circles)"'
    text = text[:place] + typed + text[place + cut :]
    try:
        outcome = read_rules(text.encode())
    except RulesError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert outcome.endswith((".", "?"))
    else:
        payment = tomllib.loads(text).get("payment", {})
        assert outcome.settings.payment.limit == payment.get("limit", 1000)
