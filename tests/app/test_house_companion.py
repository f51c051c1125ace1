"""The rules editor, on rules that extend the Companion."""

from sparrow.app.house_rules.builder import built
from sparrow.app.house_rules.differences import differences
from sparrow.app.house_rules.editor import view_of_rules
from sparrow.app.house_rules.files import as_toml
from sparrow.app.protocol import AskBuilder
from sparrow.rules.loading import load_preset, read_rules, rules_from_data


def test_hands_with_the_newer_parts_open_in_the_builder():
    view = view_of_rules(load_preset("companion"))
    assert view.differences == [] and set(view.data["hands"]) <= set(view.filings)
    for key in ("crazy-chows", "numbers-doubled", "big-robert-same", "dragons-teeth", "windvane"):
        answer = built(AskBuilder(data=view.data, hand=key))
        assert (answer.problem, answer.tiles) == ("", 14) and answer.examples, key
        assert answer.filing == view.filings[key]


def test_changes_are_told_and_come_back_from_a_file():
    data = load_preset("companion").to_data()
    data["ready"]["150"] = 700
    data["hands"]["sunrise"] |= {"sets": "kongs", "page": 7, "wording": 'Our "dawn"'}
    rules = rules_from_data(data)
    said = " ".join(differences(rules))
    assert "150% hand scores: 700 (usually 600)." in said
    assert "Sunrise may have no claimed sets, but may have a concealed kong." in said
    assert "Sunrise is on page 7 (usually 42)." in said
    assert "Sunrise is described in other words." in said
    assert 'extends = "companion"' in as_toml(rules)
    assert read_rules(as_toml(rules).encode()).to_data() == rules.to_data()
