"""Checks a drill by what it shows: its tiles and its words are read back, as a player reads them.

`python -m tests.support.audit.drills ROUNDS` checks so many rounds under each set of rules.
"""

import re
import sys
from collections import Counter
from random import Random

from sparrow.app.drills.rounds import round_of
from sparrow.app.protocol import AskDrillRound
from sparrow.rules.loading import load_preset
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import ORDER, in_order, tile_name
from tests.support.audit.forms import forms_of
from tests.support.house import generated

PRESETS = ("australian", "australian-extended", "companion", "monster")
_TILES = {tile_name(tile): tile for tile in ORDER}
_SOURCES = {
    "drawn from the wall": "wall",
    "claimed from a discard": "discard",
    "drawn as a supplement": "supplement",
    "robbed from a kong": "robbed",
    "East's first discard": "first-discard",
}


def _read(question):
    lying = {"held": [], "aside": []}
    melds = []
    for group in question.groups:
        if group.lies in lying:
            lying[group.lies] += group.tiles
        else:
            melds.append(Meld(tuple(group.tiles), group.lies == "claimed"))
    hand = Hand(in_order(lying["held"]), tuple(melds), tuple(lying["aside"]))
    said, request = " ".join(question.facts), {"hand": str(hand)}
    if found := re.search(r"You are (\w)\w+, in the (\w)", said):
        request |= {"seat": found[1], "round": found[2]}
    if found := re.search(r"Your last tile, (.+?), was ([^,.]+)(, with no)?", said):
        request |= {"win": _TILES[found[1]], "from": _SOURCES[found[2]], "last": bool(found[3])}
    if "as it was dealt" in said:
        request |= {"win": hand.held[0], "from": "dealt"}
    if "You declared Riichi" in said:
        request |= {"riichi": True, "w_riichi": "first discard" in said}
        request |= {"ippatsu": "won before" in said}
    if found := re.search(r"The dora is (.+?)\.", said):
        request["dora"] = _TILES[found[1]]
    return hand, request


def _plain(rules, held, melds, seat, most):
    """How many tiles short of each hand, for those within `most`, by the plain search."""
    copies = rules.tiles.copies
    if rules.game == "monster":
        have, out = Counter(held), Counter(tile for meld in melds for tile in meld.tiles)
        lacks = sorted(
            3 - max(0, min(3, have[tile] - 3 * n))
            for tile in copies
            for n in range((copies[tile] - out[tile]) // 3)
        )
        short = sum(lacks[: 3 - len(melds)])
        return {"ordinary": short} if short <= most else {}
    unseen = Counter(copies) - Counter([*held, *(t for meld in melds for t in meld.tiles)])
    hands = rules.settings.ordinary | rules.settings.hands
    claimed = any(meld.claimed for meld in melds)
    found = {}
    for key, forms in forms_of(rules, seat, False).items():
        sets = getattr(hands[key], "sets", "any")
        closed = hands[key].fully_concealed or sets == "kongs"
        if not ((melds and sets == "none") or (claimed and closed)):
            found[key] = forms.nearest(list(held), melds, unseen, most)[0]
    return {key: short for key, short in found.items() if short is not None}


def check(rules, question):
    hand, request = _read(question)
    choices, topic = question.choices, question.key.topic
    right = [choice for choice in choices if choice.right]
    assert 0 < len(right) < len(choices) == len({choice.label for choice in choices})

    def plain(held, most):
        return _plain(rules, held, hand.melds, request.get("seat", "E"), most)

    def named(found):
        return {rules.hand_names[key] for key in found}

    if topic == "score":
        score = rules.judge(request).score
        assert [choice.label for choice in right] == [f"{score.value:,}"]
        assert [(line.label, line.amount) for line in question.lines] == [
            (line.label, line.amount) for line in score.lines
        ]
    elif topic == "name":
        score = rules.judge(request).score
        scored = named([*score.hands, score.best_hand]) if score else {"Not a winning hand"}
        fits = named(plain(hand.held, 0)) if score else set()
        assert len(right) == 1
        assert right[0].label in scored
        assert {c.label for c in choices} & (scored | fits) == {right[0].label}
        for choice in choices:
            if said := re.search(r"This hand is (\d+) tiles? short of that", choice.reason):
                found = plain(hand.held, int(said[1]))
                assert choice.label in named(k for k, n in found.items() if n == int(said[1]))
    elif topic == "fishing":
        for choice in choices:
            drawn = hand._replace(held=in_order([*hand.held, choice.tile]))
            won = rules.judge(request | {"hand": str(drawn), "win": choice.tile, "from": "wall"})
            made = named(plain(drawn.held, 0))
            assert choice.right == bool(won.wins) == bool(made) == (choice.label in question.answer)
            assert not made or choice.reason in {f"That completes {name}." for name in made}
    else:
        assert {choice.tile for choice in choices} == set(hand.held)
        assert not plain(hand.held, 0)
        least = int(re.search(r"(\d+) tiles? short", question.answer)[1])
        for choice in choices:
            rest = list(hand.held)
            rest.remove(choice.tile)
            short = min(plain(rest, least + 1).values())
            assert (short == least) == choice.right
            assert re.search(r"(\d+) tiles? short", choice.reason)[1] == str(short)


def check_round(rules, seed, topic=None):
    questions = round_of(rules, AskDrillRound(rules="", seed=seed, topic=topic)).questions
    for question in questions:
        try:
            check(rules, question)
        except AssertionError as error:
            raise AssertionError(f"{rules.name}, round {seed}: {question}") from error
    return questions


if __name__ == "__main__":
    checked = Counter()
    for seed in range(int(sys.argv[1])):
        for name in PRESETS:
            checked[name] += len(check_round(load_preset(name), seed))
        house = generated(("australian", "monster")[seed % 2], Random(seed))
        checked["house rules"] += len(check_round(house, seed))
    print(dict(checked), checked.total())
