import pytest

from sparrow.errors import HandError
from sparrow.rules.loading import load_rules
from sparrow.tiles.notation import read_hand, read_tile
from sparrow.tiles.tileset import CHINESE

MONSTER = load_rules("monster").tiles


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5b 5d 5o 5c RD gd wd", "5m 55p 5s RdGdWd"),
        ("wwd nnn", "WNNNWd"),
        ("eswn 5dwd", "5p ESWNWd"),
        ("123sS 5s s 6 S", "12356s SS"),
        ("123oNE", "123p EN"),
        ("1 bam, 2 sticks, 3 balls, 4 wheels, 5 craks, 6 numbers", "56m 34p 12s"),
        ("east wind red five of bamboo dragon white", "5s ERdWd"),
        ("kong of 3 circles and a pair of red dragons", "3333p RdRd"),
        ("[chow 3 4 5 bamboo] (kong of east) chow 1p 2p 3p", "[345s] (EEEE) 123p"),
        ("pair 5p 5p pung 777s pung E", "55p 777s EEE"),
        ("1-2-3s 4, 5 and 6 dots", "456p 123s"),
        ("flower 2 3 4 5 bamboo 2 season joker", "345s J 2f 2y"),
        ("flower 2 S season 3 SS", "SSS 2f 3y"),
        ("flowers 1 and 2, autumn", "12f 3y"),
        ("flowers 1 2 east, season 1, 2 jokers, 5p x2 S", "55p ES JJ 12f 1y"),
        ("bamboo 1 2, 3 circles", "3p 12s"),
        ("2 jokers, two 5 bamboo, three nines of dots, 3 x 1m, Ex2", "111m 999p 55s EE JJ"),
        ("\U0001f004\ufe0f\U0001f006\ufe0e\U0001f010\U0001f019\U0001f007", "1m 1p 1s RdWd"),
        ("\U0001f024 \U0001f026 \U0001f02a", "J 4f 1y"),
        ("\uff3b\uff15\uff15\uff15\uff50\uff3d\u3000\u201ceast\u201d\u00a0R\u200bd.", "[555p] ERd"),
    ],
)
def test_what_people_type(typed, meant):
    assert str(read_hand(typed, CHINESE)) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Science Freak, science\u2013freaks x2", "science-freak*3"),
        ("[pon of vampires] 2 teeth moon x3", "[vampire*3] tooth*2 moon*3"),
        ("moon3 witch\u00d72 3x werewolves", "werewolf*3 witch*2 moon*3"),
    ],
)
def test_what_people_type_for_monsters(typed, meant):
    assert str(read_hand(typed, MONSTER)) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("123s 5 bambo", '"bambo" (at character 8) is not a tile. Did you mean "bamboo"?'),
        ("\u200bE nroth", '"nroth" (at character 4) is not a tile. Did you mean "north"?'),
        ("123s 456 EE", '"456" (at character 6) has no suit'),
        ("5q", '"5q" is not a tile. The suits are'),
        ("3W", "has no suit"),
        ("1-3m", "could be a range"),
        ("1s-3s", "could be a range"),
        ("2 flowers", "could be a count"),
        ("10 bamboo", "from 1 to 9"),
        ("flower 5", "from 1 to 4"),
        ("pung of 5pE", "is unclear"),
        ("ESWN x2", "is unclear"),
        ("bamboo 1 2 3 circles", "is unclear"),
        ("5p's", "is unclear"),
        ("5p x0", "count"),
        ("red wind", "needs to say which"),
        ("chow 3 4 6 bamboo", "is not a chow"),
        ("pung of 345s", "is not a pung"),
        ("claimed pung of east", "Only brackets declare"),
        ("E [555p", '"[" (at character 3) is a bracket that is never closed'),
        ("vampire", "belongs to Monster Mahjong"),
    ],
)
def test_a_slip_is_pointed_out_and_never_guessed_at(typed, message):
    with pytest.raises(HandError) as refusal:
        read_hand(typed, CHINESE)
    assert message in str(refusal.value)


def test_one_tile_is_wanted():
    assert read_tile(" Seven of Circles ", CHINESE) == "7p"
    with pytest.raises(HandError, match="should be one tile"):
        read_tile("wwd", CHINESE)
