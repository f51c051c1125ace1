"""Each lesson says only what is true, and explains a word before a result uses it."""

import re

import pytest

from sparrow.app.games import ADAPTERS
from sparrow.app.lessons.course import scripts
from sparrow.app.lessons.loading import OPPONENTS, load_lesson
from sparrow.app.views.prompts import prompt_for
from sparrow.engine.actions import read_stored
from sparrow.tiles.kinds import ORDER, tile_name
from tests.app.lesson_claims import CLAIMS, Shown

NAMES = {tile_name(tile): tile for tile in ORDER}
TILE = "|".join(sorted(NAMES, key=len, reverse=True))
NUMBERS = {"one": 1, "two": 2, "three": 3}
# All that a result may say without a lesson's having explained it.
EVERYDAY = {
    "a",
    "as",
    "at",
    "cut",
    "each",
    "for",
    "in",
    "is",
    "of",
    "one",
    "and",
    "paid",
    "rounded",
    "the",
    "to",
    "winning",
    "with",
}


def steps_of(name):
    return [Shown(name, number) for number in range(len(load_lesson(name)[0].steps))]


@pytest.mark.parametrize("name", scripts())
def test_what_a_lesson_states_is_true(name):
    claims = dict(CLAIMS[name])
    for shown in steps_of(name):
        text, view = shown.step.text, shown.view
        assert len(text) <= 120, "It would not fit a phone."
        assert all(tile in shown.copies for group in shown.step.tiles for tile in group), text
        checked = [words for words in claims if words in text]
        for words in checked:
            assert claims.pop(words)(shown), words
        figures = re.search(r"\d(?!s)", re.sub(TILE, "", text))
        assert checked or not figures, f"A figure is not checked: {text}"
        if said := re.search(rf"(\w+) threw (?:an? )?({TILE})(?:, and you hold (\w+))?", text):
            tile = NAMES[said[2]]
            assert (OPPONENTS[view.offer.seat - 1], view.offer.tile) == (said[1], tile), text
            assert not said[3] or shown.holds(tile) == NUMBERS[said[3]], text
        elif said := re.search(rf"[Yy]ou drew (?:an? )?({TILE})", text):
            assert view.drawn == NAMES[said[1]], text
    assert not claims


@pytest.mark.parametrize("name", scripts())
def test_a_step_names_the_move_that_it_waits_for(name):
    for shown in steps_of(name):
        do, text = shown.step.do, shown.step.text
        if not do:
            continue
        action = read_stored(do)
        if action.kind in ("discard", "riichi", "exchange"):
            assert all(tile_name(tile) in text for tile in action.tiles), text
        if action.kind != "exchange":
            options = prompt_for(shown.state, shown.state.game.view(0)).options
            (option,) = [each for each in options if each.action == do]
            assert not option.warning, text
            if action.kind != "discard":
                assert f"ress {option.label}" in text
                alike = [each for each in options if each.label == option.label]
                assert action.kind == "riichi" or alike == [option], "A dialog would ask which."


def words_of(text):
    """Without figures, or the endings that make a plural or a tense."""
    words = re.findall(r"[a-z]+(?:-[a-z]+)*", text.lower().replace("'s", ""))
    return [re.sub(r"(e?s|ed|e)$", "", word) for word in words]


def unexplained(result, explained):
    """The words left when every explained term, tile's name and everyday word is struck out."""
    said = [payment.reason for payment in result.payments]
    for hand in result.hands:
        said += [hand.title or "", hand.paid_as or ""]
        said += [line.label for line in hand.lines]
        said += [line.unit for line in hand.lines if line.unit in ("doubles", "tai")]
    said += ["self-drawn"] if result.giver is None else []
    known = sorted((" ".join(words_of(term)) for term in [*explained, *EVERYDAY, *NAMES]), key=len)
    text = " | ".join(" ".join(words_of(each)) for each in said)
    for term in reversed(known):
        text = re.sub(rf"(?<![\w-]){term}(?![\w-])", "", text)
    return set(text.split()) - {"|"}


@pytest.mark.parametrize("game", ADAPTERS)
def test_no_result_uses_a_word_that_has_not_been_explained(game):
    explained, results = [], 0
    for name in (name for name, script in scripts().items() if script.game == game):
        for shown in steps_of(name):
            if result := shown.view.result:
                results += 1
                assert not unexplained(result, explained), name
                assert unexplained(result, []), "The check itself must be able to fail."
            explained += re.findall("“(.+?)”", shown.step.text)
    assert results
