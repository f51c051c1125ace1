"""Hands as club players, books and other programs write them."""

import random
import re

import pytest

import sparrow
from sparrow.engine.actions import Action, read_stored
from sparrow.errors import HandError, IllegalActionError
from sparrow.rules.loading import load_rules
from sparrow.tiles.notation import read_hand, read_tile, read_tiles
from sparrow.tiles.tileset import CHINESE

MONSTER = load_rules("monster").tiles

READ = {
    "B1B2B3 m123p456": "123m 456p 123s",
    "s1 s2 s3 S": "123s S",
    "S123m": "123m S",
    "B1-2-3": "123s",
    "B1-B5": "12345s",
    "1m..4m, 1~4p, one to three bamboo": "1234m 1234p 123s",
    "1 bamboo to 5 bamboo": "12345s",
    "1-3-5m": "135m",
    "circles 1-4, flowers 1-4": "1234p 1234f",
    "run of 1-9 bamboo": "123456789s",
    "1-7z 406p": "456p ESWNRdGdWd",
    "3 8Bs": "888s",
    "three 8B's, three Es, pair of Ns": "888s EEENN",
    "three B1s, pung of 5ps": "555p 111s",
    "3 of 5p": "555p",
    "red, green and white dragons": "RdGdWd",
    "circles 222 555, 2 red dragons": "222555p RdRd",
    "circles 222 555 two east": "222555p EE",
    "circles 222, three 8B": "222p 888s",
    "bamboo: 1 2 3 circles: 4 5 6": "456p 123s",
    "pair: east, east": "EE",
    "pung: 4m, 4m, J": "44m J",
    "pung of 4m, 4m, 4m": "444m",
    "pung of 7m, 7m": "7777m",
    "pairs of east and west, 678m": "678m EEWW",
    "pairs of 2, 4 and 5 circles, 111m": "111m 224455p",
    "pairs of 19m and 19p": "1199m 1199p",
    "pungs: east, west; 5p": "5p EEEWWW",
    "three pungs: east, south, west, 5p": "5p EEESSSWWW",
    "pungs of 111m and 222m": "111222m",
    "2 chows 123m 456m": "123456m",
    "east pung, 3 dot pair, 3 4 5 bamboo chow": "33p 345s EEE",
    "ESWNRGWh greengreen": "ESWNRdGdGdGdWd",
    "ton haku hatsu chun": "ERdGdWd",
    "一二三萬 東風 紅中": "123m ERd",
}
UNCLEAR = {
    "1m two nine bams": "two nine bams",
    "2 nine bams": "2 nine bams",
    "3 5-dots": "3 5-dots",
    "two 5 6 bamboo": "two 5 6 bamboo",
    "two EE": "two EE",
    "E 8Bs": "8Bs",
    "3 8bs": "3 8bs",
    "123m S3": "S3",
    "1-4-7m": "1-4",
    "1m to 9p": "to",
    "8z": "8z",
    "2 winds east west": "2 winds east west",
    "pair of red and green dragons": "pair of red and green dragons",
    "circles 1 2 3 red dragons": "3 red dragons",
    "circles 222 555 2 east": "2 east",
    "flowers: 2": "flowers: 2",
    "E, 1 flower": "1 flower",
    "E red flower 1": "red flower 1",
    "4p, red 5p, 6p": "red 5p",
    "4p r5p": "r5p",
    "pair of 2p, 2p": "pair of 2p, 2p",
    "pung 4m 4m": "pung 4m 4m",
    "pairs of east, west": "pairs of east, west",
    "pairs of east and west, north": "pairs of east and west, north",
    "pungs: east, west, 678m": "pungs: east, west, 678m",
    "two pairs of east": "two pairs of east",
    "east pung 5p 6p 7p": "east pung 5p",
    "3 x 5p x2": "3 x 5p x2",
    "gren": "gren",
    "一二三 456s": "一二三",
    "east of west": "of",
    "5p a": "a",
}


@pytest.mark.parametrize(("typed", "meant"), READ.items())
def test_what_books_and_players_write(typed, meant):
    assert str(read_hand(typed, CHINESE)) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3moon3vampire", "vampire*3 moon*3"),
        ("coffin set grave set", "coffin*3 grave*3"),
        ("sets of moon, grave and coffin", "moon*3 coffin*3 grave*3"),
        ("wolf man x2 lightening", "werewolf*2 lightning"),
    ],
)
def test_what_monster_players_write(typed, meant):
    assert str(read_hand(typed, MONSTER)) == meant


@pytest.mark.parametrize(("typed", "at_fault"), UNCLEAR.items())
def test_doubtful_words_are_quoted_and_the_ways_offered_can_be_read(typed, at_fault):
    with pytest.raises(HandError) as refusal:
        read_hand(typed, CHINESE)
    assert str(refusal.value).startswith(f'"{at_fault}"')
    if ways := re.search('Write "([^"]+)" or "([^"]+)"', str(refusal.value)):
        one, other = (read_hand(typed.replace(at_fault, way), CHINESE) for way in ways.groups())
        assert one != other


def test_a_phrase_keeps_its_meaning_among_others_or_is_refused():
    rng, read = random.Random(5), 0
    for _ in range(2000):
        parts = rng.sample(sorted(READ), 3)
        meant = sorted(t for part in parts for t in read_tiles(READ[part], numbered=True))
        text = rng.choice([", ", "; ", "\n"]).join(parts)
        try:
            found = read_tiles(text, numbered=True)
        except HandError:
            continue
        assert sorted(found) == meant, text
        read += 1
    assert read > 1400


@pytest.mark.parametrize("typed", ["B5", "0s", "五索", "5 bams", "s5"])
def test_a_single_tile_takes_the_same_forms(typed):
    assert read_tile(typed, CHINESE) == "5s"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Discard five of circles", "discard 5p"),
        ("chow [543D]", "chow 3p 4p 5p"),
        ("pung of east", "pung E E E"),
        ("pung E", "pung E E E"),
        ("pung EE joker", "pung E E J"),
        ("concealed kong B1", "concealed-kong 1s 1s 1s 1s"),
        ("Pon wolfman", "pung werewolf werewolf werewolf"),
        ("riichi science freak", "riichi science-freak"),
        ("WIN", "win"),
    ],
)
def test_an_action_takes_the_notation_but_a_stored_one_does_not(typed, meant):
    assert Action.read(typed) == read_stored(meant)
    try:
        stored = str(read_stored(typed))
    except IllegalActionError:
        stored = None
    assert stored != meant


def test_a_doubtful_action_says_why():
    with pytest.raises(IllegalActionError, match=r'is not an action.*"two nine bams" is unclear'):
        Action.read("exchange two nine bams")


def test_a_wall_keeps_the_order_written_and_a_game_takes_typed_moves():
    game = sparrow.Game(seed=1, wall="321m, pair of east, B9 red dragon 1-4 circles")
    plain = sparrow.Game(seed=1, wall="3m 2m 1m E E 9s Rd 1p 2p 3p 4p")
    assert '"3m 2m 1m E E 9s Rd 1p 2p 3p 4p ' in game.to_record()
    game.act(0, "discard 3 characters")
    plain.act(0, "discard 3m")
    assert game.to_record() == plain.to_record()
    with pytest.raises(HandError):
        sparrow.Game(wall="[111m]")
