"""The words and signs that people use for tiles."""

from typing import NamedTuple

from sparrow.tiles import kinds
from sparrow.tiles.kinds import JOKER, Tile


class Word(NamedTuple):
    """What a word does in a hand, and the tile, suit or number that it stands for."""

    role: str
    value: str = ""


def _words(role: str, spellings: dict[str, str]) -> dict[str, Word]:
    """Each word and its plural in -s."""
    return {
        form: Word(role, value)
        for value, words in spellings.items()
        for word in words.split()
        for form in (word, word.removesuffix("s") + "s")
    }


SUIT_LETTERS = {"m": "m", "c": "m", "p": "p", "d": "p", "o": "p", "s": "s", "b": "s"}
SUIT_LETTERS |= {"f": "f", "y": "y", "z": "z"}
SHORT_TILES = {tile.lower(): tile for tile in (*kinds.HONOURS, JOKER)}
SHORT_TILES |= {"r": "Rd", "g": "Gd", "wh": "Wd"}
NUMBERED_HONOURS = {f"{n}z": tile for n, tile in enumerate((*kinds.WINDS, "Wd", "Gd", "Rd"), 1)}
GROUP_SIZES = {"pair": 2, "pung": 3, "kong": 4, "chow": 3}

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COMMON = {
    **_words("number", {str(n): word for n, word in enumerate(_NUMBERS, 1)}),
    "sixes": Word("number", "6"),
    **_words("group", {"pair": "pair", "pung": "pung pong pon set triplet"}),
    **_words("group", {"kong": "kong kan quad", "chow": "chow chi chii run sequence"}),
    **dict.fromkeys(("a", "an", "the", "of", "in"), Word("filler")),
    **dict.fromkeys(("to", "through", "thru"), Word("range")),
    **dict.fromkeys(("and", "plus"), Word("comma")),
    **dict.fromkeys(("x", "times"), Word("times")),
    **dict.fromkeys(
        ("claimed", "exposed", "melded", "declared", "concealed", "hidden", "open", "closed"),
        Word("declaring"),
    ),
}
CHINESE_WORDS = {
    **_COMMON,
    **_words("suit", {"m": "character char crak crack number man manzu wan"}),
    **_words("suit", {"p": "circle dot ball wheel coin pin pinzu"}),
    **_words("suit", {"s": "bamboo bam stick sou souzu", "f": "flower", "y": "season"}),
    **_words("tile", {wind: name.lower() for wind, name in kinds.WIND_NAMES.items()}),
    **_words("tile", {"Rd": "red", "Gd": "green", "Wd": "white soap", JOKER: "joker"}),
    **_words("tile", {"1f": "plum", "2f": "orchid", "3f": "chrysanthemum"}),
    **_words("tile", {"1y": "spring", "2y": "summer", "3y": "autumn fall", "4y": "winter"}),
    **_words("family", {"wind": "wind", "dragon": "dragon"}),
    **_words("tile", {"E": "ton", "S": "nan", "W": "sha shaa", "N": "pei"}),
    **_words("tile", {"Rd": "chun", "Gd": "hatsu", "Wd": "haku"}),
}
MONSTER_WORDS = {
    **_COMMON,
    **_words("tile", {tile: tile.replace("-", "") for tile in kinds.MONSTER_TILES}),
    **_words("tile", {"werewolf": "werewolves wolf wolves", "science-freak": "freak"}),
    **_words("tile", {"tooth": "fang", "talon": "claw", "broom": "broomstick"}),
    **_words("tile", {"mummy": "mummies", "witch": "witches"}),
    **_words("tile", {"werewolf": "wolfman wolfmen", "lightning": "lightening"}),
    "teeth": Word("tile", "tooth"),
}
HAN_NUMBERS = {**dict(zip("一二三四五六七八九", "123456789", strict=True)), "伍": "5"}
HAN_WORDS = {
    word: Word(role, value)
    for role, spellings in {
        "suit": {"m": "万 萬 万子 萬子", "p": "筒 饼 餅 筒子", "s": "条 條 索 条子 條子 索子"},
        "tile": {
            "E": "东 東",
            "S": "南",
            "W": "西",
            "N": "北",
            "Wd": "白 白板",
            JOKER: "百搭",
            "Rd": "中 红中 紅中",
            "Gd": "发 發 発 发财 發財 青发 青發 緑發 緑発",
            "1f": "梅",
            "2f": "兰 蘭",
            "3f": "菊",
            "4f": "竹",
            "1s": "幺鸡 幺雞",
            "1y": "春",
            "2y": "夏",
            "3y": "秋",
            "4y": "冬",
        },
        "family": {"wind": "风 風"},
    }.items()
    for value, words in spellings.items()
    for word in words.split()
}
FAMILIES = {"wind": kinds.WINDS, "dragon": kinds.DRAGONS}

# Unicode puts bamboos before circles, and the bamboo flower (4) before the chrysanthemum (3).
_IN_UNICODE = (
    *kinds.HONOURS,
    *(tile for letter in "msp" for tile in kinds.SUITS[letter]),
    *("1f", "2f", "4f", "3f"),
    *kinds.SEASONS,
    JOKER,
)
UNICODE_TILES: dict[str, Tile] = {chr(0x1F000 + n): tile for n, tile in enumerate(_IN_UNICODE)}
