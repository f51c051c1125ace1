"""`sparrow draw`"""

from sparrow.app.events.draw import make_draw
from tests.cli.running import sparrow

NAMES = [f"Player {n}" for n in range(1, 27)]
LIST = "\n".join(NAMES).encode()


def test_it_gives_the_draw_of_those_names_and_that_seed(tmp_path):
    (file := tmp_path / "names.txt").write_bytes(LIST)
    ran = sparrow("draw", file, "--sessions", 5, "--seed", 7, "--json")
    assert ran.json["sessions"] == make_draw([NAMES] * 5, seed=7) and ran.json["repeats"] == 0


def test_its_flags_reach_the_draw():
    flags = ("--sessions", 3, "--fives", "--companion", "--stay", "player 3", "--json")
    assert sparrow("draw", "-", *flags, stdin=LIST).json["sessions"] == make_draw(
        [NAMES] * 3, seed=0, remainder="fives", movement="companion", staying={"Player 3"}
    )


def test_it_tells_people_of_repeats_and_a_fallback():
    out = sparrow("draw", "-", "--sessions", 2, stdin=b"Al\nBo\nCy\nDi\nEd").out
    assert "10 repeated meetings. No draw has fewer." in out and "one table of five" in out


def test_it_guesses_nothing():
    two_ways = b"Lee,Ann\nKay,Bob\nOrr,Cy"
    ran = sparrow("draw", "-", stdin=two_ways)
    assert ran.status == 2 and "--read 2+1" in ran.err
    assert "Ann Lee" in sparrow("draw", "-", "--read", "2+1", stdin=two_ways).out
    assert '"Ann" and "ann"' in sparrow("draw", "-", stdin=b"Ann\nBob\nann").err
    assert "Did you mean" in sparrow("draw", "-", "--stay", "Playr 3", stdin=LIST).err
