"""Whatever a scorer can write has a meaning, and the meanings follow the rules in force."""

import ast
import inspect
import random
from importlib.resources import files

import pytest

import sparrow
from sparrow.app.views.meanings import of_result
from sparrow.rulebook.glossary import glossary_of
from sparrow.rules.australian import count, loser
from sparrow.rules.australian.settings import OrdinaryHand
from sparrow.rules.loading import load_preset
from tests.support.house import generated, house

PRESETS = sorted(
    each.name.removesuffix(".toml")
    for each in (files("sparrow.rules") / "presets").iterdir()
    if each.name.endswith(".toml")
)


def meaning(rules, label, unit):
    return " ".join(term.meaning for term in glossary_of(rules).of_line(label, unit))


def written_lines():
    """The labels that stand in the Australian scorer's source, so that a new one is noticed."""
    for module in (count, loser):
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Line":
                label, _, unit = node.args[:3]
                if isinstance(label, ast.Constant):
                    yield label.value, unit.value


def lines_of(rules):
    settings = rules.settings
    if rules.game == "monster":
        yield from ((yaku.name, "tai") for yaku in settings.yaku.values() if yaku.on)
        yield from ((name, "title") for name in settings.grades.values())
        return
    yield from written_lines()
    yield from [(settings.one_suit_only, "doubles"), ("All terminals and honours", "doubles")]
    counter = count.Count(settings)
    made = [*counter.of_pair("E", "E", "E"), *counter.of_pair("Rd", "E", "E")]
    for tiles in (("E",) * 3, ("5p",) * 4):
        made += [*counter.of_set(tiles, True, "E", "E"), *counter.of_set(tiles, False, "E", "E")]
    for flowers in (count.FLOWERS + count.SEASONS[:1], count.SEASONS + count.FLOWERS[:1]):
        made += counter._of_flowers(flowers, "E")
    made += counter.cut([count.Line("Going out", 10**6, "points")])[1]
    yield from ((line.label, line.unit) for line in made)
    yield "These rules pay only the winner", "note"
    for hand in rules.catalogue.hands.values():
        if not isinstance(hand, OrdinaryHand):
            yield from ((hand.name, "value"), (f"Fishing for {hand.name}", "value"))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_line_of_a_preset_has_a_short_meaning(preset):
    rules = load_preset(preset)
    lines = list(lines_of(rules))
    assert len(lines) > 15
    for label, unit in lines:
        terms = glossary_of(rules).of_line(label, unit)
        assert terms, label
        assert all(0 < len(term.meaning.split()) <= 65 for term in terms), label


@pytest.mark.parametrize("preset", ["australian", "monster"])
@pytest.mark.parametrize("seed", range(3))
def test_everything_on_a_played_result_has_a_meaning_under_house_rules(preset, seed):
    rules = generated(preset, random.Random(seed)) if seed else load_preset(preset)
    assert all(meaning(rules, *line) for line in lines_of(rules))
    game = sparrow.Game(rules, seed=seed)
    game.play_deal([sparrow.make_bot("steady", seed=seed)] * 4)
    result = game._game.deal.result
    said = of_result(rules, result, [], goulash_next=preset == "australian")
    texts = {line.label for score in result.scores for line in score.lines}
    texts |= {score.title for score in result.scores if score.title}
    texts |= {payment.explained for payment in result.payments}
    assert texts <= said.of.keys()
    assert [text for text, terms in said.of.items() if not terms] == []


def test_meanings_give_the_figures_in_force():
    rules = house(
        "payment.limit = 600",
        "points.claimed_pung = 3",
        '[hands.ours]\nname = "Double Act"\nshape = "7 pair(a)"\nvalue = 50',
    )
    assert "600 points" in meaning(rules, "640 is cut to the limit of 600", "note")
    assert "3 points for 2s to 8s" in meaning(rules, "Claimed pung of 5 circles", "points")
    ours = meaning(rules, "Double Act", "value")
    assert "Seven pairs" in ours and ours.endswith("wins 300.")
    monster = load_preset("monster")
    assert "6 to 7 Tai" in meaning(monster, "Haneman", "title")
    assert "13 or more Tai" in meaning(monster, "Yakuman", "title")
