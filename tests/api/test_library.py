import base64
import doctest
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sparrow
from sparrow.tiles.kinds import ORDER
from sparrow.tiles.pictures import picture

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")
STEADY = [sparrow.make_bot("steady")] * 4


def test_the_manuals_examples_run():
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed and tried > 20


@pytest.mark.parametrize("name", sparrow.__all__)
def test_each_public_name_loads_and_is_in_the_manual(name):
    assert getattr(sparrow, name).__name__ == name
    assert re.search(rf"\b{name}\b", PAGE + (ROOT / "docs" / "writing-a-bot.md").read_text("utf-8"))


def test_the_library_loads_only_the_standard_library_and_no_server():
    code = (
        "import sys; before = set(sys.modules); from sparrow import *;"
        "Game(seed=1).play_deal([make_bot('steady')] * 4); print(*set(sys.modules) - before)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = done.stdout.split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"sparrow"}
    assert not [name for name in loaded if name.startswith(("sparrow.server", "sparrow.cli"))]


@pytest.mark.parametrize(
    "name",
    ["score-edges", "score-monster", "advise", "advise-reachable", "settle", "settle-companion"],
)
def test_the_library_gives_the_commands_answers(name):
    ask = getattr(sparrow, name.split("-")[0])
    for line in (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        expected, _ = case.pop("expect"), case.pop("name", None)
        request = {"from_" if key == "from" else key: value for key, value in case.items()}
        if expected.get("error"):
            with pytest.raises(sparrow.SparrowError):
                ask(**request)
            continue
        answer = ask(**request)
        for key, value in expected.items():
            found = getattr(answer, key)
            assert sorted(found) == sorted(value) if isinstance(value, list) else found == value


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_a_game_copies_and_is_saved_and_goes_on_in_mid_deal(rules):
    game = sparrow.Game(rules, seed=5, rounds=1, players=["Ada", "Bo", "Cy", "Di"])
    for _ in range(9):
        seat = game.waiting[0]
        game.act(seat, STEADY[0].choose(game.view(seat)))
    record = game.to_record()
    twin, again = game.copy(), sparrow.Game.from_record(record)
    assert twin.play_deal(STEADY) == again.play_deal(STEADY)
    assert game.to_record() == record and again.players == ("Ada", "Bo", "Cy", "Di")
    for each in (game, twin):
        while not each.over:
            each.play_deal(STEADY)
    assert game.to_record() == twin.to_record()
    for seat in range(4):
        gained = sum(result.net[seat] for result in game.results)
        assert gained == sum(r.settlement.net[r.winds[seat]] for r in game.results)
        assert game.totals[seat] - gained == sum(game.totals) // 4


def test_a_view_counts_what_is_unseen_and_how_far_each_hand_is():
    view = sparrow.Game(wall="1m 2m 3m 4m 5m 6m 7m E S W N Rd Gd 5p").view(0)
    assert (view.unseen()["Rd"], view.unseen()["Wd"], len(view.unseen())) == (3, 4, 34)
    assert next(iter(view.missing(without="5p").items())) == ("peking-garden", 1)
    assert view.missing(without="Rd")["peking-garden"] == 2


def test_a_faulty_out_and_a_drawn_deal_have_results():
    game = sparrow.Game(seed=1, strict=True)
    game.act(game.waiting[0], "win")
    assert game.result.net[game.result.offender] == -3000 and "faulty out" in str(game.result)

    class Stubborn:
        def choose(self, view):
            return next(a for a in view.options if a.kind in ("pass", "discard"))

    drawn = game.play_deal([Stubborn()] * 4)
    assert (drawn.ending, drawn.winner, drawn.net) == ("drawn", None, (0, 0, 0, 0))


def test_the_tiles_that_the_library_gives_can_be_given_back():
    assert str(sparrow.read_hand(["1m", "2m", "3m"])) == "123m"  # and not the claimed [123m]
    view = sparrow.Game(wall="1m 2m 3m 4m 5m 6m 7m E S W N Rd Gd 5p").view(0)
    assert "5p" in view.hand and "6p" not in view.hand
    advice = sparrow.advise(view.hand.held, rules=view.rules, seen=("Wd", "Wd"))
    assert advice == sparrow.advise("1234567m ESWN RdGd 5p", seen="WdWd")


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_a_game_and_a_view_can_be_pickled(rules, tmp_path):
    file = tmp_path / "club.toml"
    file.write_text(f'extends = "{rules}"\nname = "Club"')
    game = sparrow.Game(file, seed=4)
    game.play_deal(STEADY)
    game.next_deal()
    twin, view = pickle.loads(pickle.dumps((game, game.view(1))))
    assert view.rules.name == "Club" and view.missing() == game.view(1).missing()
    for _ in range(2):
        assert twin.play_deal(STEADY) == game.play_deal(STEADY)


class Silent:
    def choose(self, view):
        pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.act(7, "pass"), "A seat is 0, 1, 2 or 3"),
        (lambda game: game.view("E"), "A seat is 0, 1, 2 or 3"),
        (lambda game: game.act(game.waiting[0], "discard 0x"), "is not an action"),
        (lambda game: game.act(game.waiting[0], None), 'cannot play "None"'),
        (lambda game: game.next_deal(), "has not ended"),
        (lambda game: game.play_deal(["steady"] * 4), "Give four bots"),
        (lambda game: game.play_deal(STEADY[0]), "Give four bots"),
        (lambda game: game.play_deal([type(STEADY[0])] * 4), "not its class"),
        (lambda game: game.play_deal([Silent()] * 4), r"The bot in seat \d returned None"),
        (lambda game: sparrow.advise(game.view(0)), "a list of tiles, not View"),
        (lambda _: sparrow.score(None), "a list of tiles, not NoneType"),
        (lambda _: sparrow.Game.from_record("game.json"), "the record itself"),
        (lambda _: sparrow.Game.from_record(Path("game")), "the record itself"),
        (lambda _: sparrow.Game(players=None), "four short names"),
        (lambda game: game.view(0).missing(without="J"), "does not hold"),
        (lambda _: sparrow.Game(wall=["E"] * 5), "more of East"),
        (lambda _: sparrow.Game(players="Ada"), "four short names"),
        (lambda _: sparrow.Game(rounds="2"), "from 1 to 4 rounds"),
        (lambda _: sparrow.Game(3), "preset's name"),
        (lambda _: sparrow.Game.from_record("{}"), "not a Sparrow game record"),
        (lambda _: sparrow.make_bot("expret"), 'Did you mean "expert"'),
        (lambda _: sparrow.score("123m", riichi=True), '"riichi" is not known'),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, message):
    game, untouched = sparrow.Game("monster", seed=1), sparrow.Game("monster", seed=1)
    with pytest.raises(sparrow.SparrowError, match=message):
        mistake(game)
    for each in (game, game, untouched, untouched):
        each.play_deal(STEADY)
    assert game.to_record() == untouched.to_record()


def test_every_tiles_picture_holds_all_that_it_refers_to():
    for tile in ORDER:
        svg = base64.b64decode(re.search(r'base64,([^"]+)', picture([[tile]]))[1]).decode()
        drawn = {part.get("id") for part in ElementTree.fromstring(svg).iter()}
        assert f"tile-{tile}" in drawn and set(re.findall(r"#(tile-[\w-]+)", svg)) <= drawn


def test_values_show_as_tiles_and_a_clubs_names_stay_text(tmp_path):
    file = tmp_path / "club.toml"
    file.write_text('extends = "australian"\nname = "<i>"\nhands.thirteen-orphans.name = "<i>"')
    game = sparrow.Game(file, wall="1m 9m 1p 9p 1s 9s E S W N Rd Gd Wd Wd")
    view = game.view(0)
    game.act(0, "win")
    scored = sparrow.score(view.hand, rules=file, win="E")
    for value in (
        game,
        view,
        view.hand,
        game.result,
        scored,
        sparrow.advise(view.hand, rules=file),
    ):
        html = value._repr_html_()
        assert "White dragon" in html and "<img" in html and "<i>" not in html
    assert "19m 19p 19s ESWNRdGdWdWd" in str(view)
