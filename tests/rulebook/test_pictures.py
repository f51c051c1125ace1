"""Every picture is a hand that the scorer accepts as that hand."""

from random import Random

import pytest

from sparrow.errors import RulesError
from sparrow.rulebook.book import rulebook_of
from sparrow.rules.answers import score
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.examples import example
from sparrow.rules.loading import PRESETS, load_preset
from sparrow.tiles.hand import write_tiles
from tests.support.house import CLUB_HANDS, generated, house

CLUB = [
    f'hands.club-{n} = {{name = "Club {n}", shape = "{shape}", sets = "any", value = 300}}'
    for n, shape in enumerate(CLUB_HANDS)
]
ROBBER = (
    'going_out.robber = {name = "Robber", sources = ["robbed"], tile = "2s", value = 100, '
    'shape = "4 meld(a | honours) pair(a | honours)"}'
)


def entries(rules):
    return {entry.id: entry for part in rulebook_of(rules).sections for entry in part.entries}


def check(rules, key, shown):
    """Scores the pictured tiles themselves, with any four alike in a group laid down."""
    kongs = [group for group in shown.groups if len(group) == 4 and len(set(group)) == 1]
    held = [tile for group in shown.groups if group not in kongs for tile in group]
    typed = " ".join([*(f"[{write_tiles(kong)}]" for kong in kongs), write_tiles(held)])
    assert rules.read_hand(typed) == shown.hand
    answer = score(rules, {**shown.request, "hand": typed})
    assert answer["wins"], (key, answer)
    if rules.game == "monster":
        assert key in ("ordinary", *answer["yaku"])
    elif key in rules.settings.ordinary:
        assert key in {target.id for target in rules.catalogue.finished(shown.hand, Place())}
    else:
        assert key in answer["specials"]
    return answer


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_pictures_every_hand_at_the_value_beside_it(preset):
    rules = load_preset(preset)
    assert entries(rules).keys() == rules.hand_names.keys()
    for key, entry in entries(rules).items():
        answer = check(rules, key, entry.example)
        if key in answer.get("specials", ()):
            assert entry.value.removesuffix(" concealed").endswith(f"{answer['score']:,}")
        if key in answer.get("yaku", ()):
            assert entry.value.startswith(f"{answer['yaku'][key]} Tai")


def test_an_example_is_known_by_its_own_name_where_it_can_be():
    rules = load_preset("australian-extended")
    for key, entry in entries(rules).items():
        best = rules.judge(entry.example.request).score.best_hand
        assert best == key


def test_a_club_s_own_hands_are_pictured():
    rules = house("table.mixed_suits = true", *CLUB, ROBBER)
    assert {"club-0", "club-3", "robber"} < entries(rules).keys()
    for key, entry in entries(rules).items():
        check(rules, key, entry.example)


@pytest.mark.parametrize("preset", ["australian", "monster"])
@pytest.mark.parametrize("seed", range(6))
def test_generated_rules_are_pictured(preset, seed):
    rules = generated(preset, Random(seed))
    for key, entry in entries(rules).items():
        if entry.example:
            check(rules, key, entry.example)
        else:
            assert preset == "monster", key  # too few copies of a tile
            assert "no way to win" in entry.notes[-1].text


def test_examples_vary_with_the_generator_and_an_unknown_hand_is_named():
    rules = load_preset("australian")
    found = [example(rules, "knitting", Random(seed)) for seed in range(5)]
    assert len({each.hand for each in found}) == 5
    for each in found:
        check(rules, "knitting", each)
    with pytest.raises(RulesError, match='Did you mean "knitting"'):
        example(rules, "kniting", Random(0))
