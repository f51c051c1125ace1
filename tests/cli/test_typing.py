import gc
import io
import json
import re
import sys
import tracemalloc
from contextlib import redirect_stdout, suppress

import pytest

from sparrow.cli import main
from sparrow.errors import SparrowError
from sparrow.rules.loading import load_rules
from sparrow.rules.names import find_hand
from tests.cli.running import sparrow

SCORE = ("score", "[333p] 567p 888p NNN 22p", "--win", "7p")
RACK = "1234567m ESWN RdGd 5p"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (("--from", "Self-drawn", "--seat", " north "), ("--from", "wall", "--seat", "N")),
        (("--from", "DISCARD", "--round", "n"), ("--from", "discard", "--round", "N")),
    ],
)
def test_seats_and_sources_in_words(typed, plain):
    assert sparrow(*SCORE, *typed, "--json").json == sparrow(*SCORE, *plain, "--json").json
    assert sparrow(*SCORE, *typed).status == 0


def test_a_seat_given_twice_is_refused():
    ran = sparrow("settle", "--scores", "E=2,east=4,S=4,W=4,N=40", "--winner", "north")
    assert ran.status == 2 and "second time" in ran.err


@pytest.mark.parametrize(
    "name", ["peking-garden", " PEKING garden", "Greta\u2019s Garden", "gretas garden"]
)
def test_a_hand_is_found_by_any_name(name):
    assert find_hand(load_rules("australian"), name) == "peking-garden"


@pytest.mark.parametrize("game", ["australian", "monster"])
def test_every_name_finds_its_own_hand_in_either_spelling(game):
    rules = load_rules(game)
    for key, name in rules.hand_names.items():
        assert find_hand(rules, name.lower().replace("honour", "honor")) == key


def test_a_slip_in_a_name_gets_a_suggestion():
    with pytest.raises(SparrowError, match='Did you mean "Thirteen Orphans"'):
        find_hand(load_rules("australian"), "thirten orfans")


def test_advise_shows_the_aim_asked_for():
    def aims(*args):
        return [aim["name"] for aim in sparrow("advise", *args, "--json").json["aims"]]

    assert aims(RACK, "--aim", "all honors") == [*aims(RACK), "All Honours"]
    monster = ("moon*3 witch*3 tooth*2", "--rules", "monster", "--aim")
    assert "Vampire, Tooth and Moon" in aims(*monster, "Moons + teeth + vampire")
    assert "three sets" in sparrow("advise", *monster, "riichi").err
    ruled_out = sparrow("advise", "[111m] 234m ESWN RdGd 5p", "--aim", "unique wonder")
    assert "Thirteen Orphans: can no longer be made" in ruled_out.out


@pytest.mark.parametrize(
    "args", [SCORE, ("advise", RACK), ("settle", "--scores", "2 46 12 192", "--winner", "N")]
)
def test_colour_is_for_terminals_only(args, monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    piped = sparrow(*args).out
    assert "\x1b" not in piped and " \n" not in piped
    monkeypatch.setenv("COLUMNS", "20")
    assert sparrow(*args).out == piped
    monkeypatch.setenv("FORCE_COLOR", "1")
    coloured = sparrow(*args).out
    assert re.search(r"\x1b\[(1;)?3\dm", coloured)
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == piped
    monkeypatch.setenv("NO_COLOR", "1")
    assert sparrow(*args).out == piped


def test_a_batch_ten_times_longer_takes_ten_times_the_work_and_no_more_memory(tmp_path):
    def cost(lines):
        """The function calls made, and the memory held at the first and the last answer."""
        file, calls, answered, held = tmp_path / "batch.jsonl", 0, 0, [0]
        requests = (
            {"name": f"{n:0999}", "hand": SCORE[1], "win": "7 dots" if n % 5 else f"slip{n}"}
            for n in range(lines)
        )
        file.write_text("\n".join(map(json.dumps, requests)))

        def count(_frame, event, _arg):
            nonlocal calls
            calls += event == "call"

        class Reader(io.StringIO):
            def write(self, text):
                nonlocal answered
                answered += text.count("\n")
                if "\n" in text and answered in (1, lines):
                    gc.collect()  # Python's free lists would look like growth, until they fill
                    held.append(tracemalloc.get_traced_memory()[0])

        tracemalloc.start()
        sys.setprofile(count)
        try:
            with redirect_stdout(Reader()), suppress(SystemExit):
                main(["score", "--batch", str(file)])
        finally:
            sys.setprofile(None)
            tracemalloc.stop()
        assert answered == lines
        return calls, max(held)

    cost(5)  # the rules are loaded once
    (start, _), (short, little), (long, much) = cost(0), cost(30), cost(300)
    assert 9 < (long - start) / (short - start) < 11
    assert much - little < 40_000  # the extra lines alone are 290,000 bytes
