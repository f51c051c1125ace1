"""Lists of names, as people type and save them."""

import pytest

from sparrow.app.events.names import alike, read_names
from sparrow.app.operations.sizes import body_limit
from sparrow.errors import SparrowError

NAMES = ["Ann Lee", "Zoë O’Hara", "Bob Christian"]
LINES = "\r\n".join(NAMES)


@pytest.mark.parametrize(
    "source",
    [
        *(LINES.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        "\n Ann  Lee \n\n\u200eZoë O’Hara\n\nBob Christian\n\n",
        "Ann Lee, Zoë O’Hara, Bob Christian",
        "Coming on Tuesday:\n1. Ann Lee\n2) Zoë O’Hara\n• Bob Christian",
        "1\tAnn Lee\t0400 111 222\n2\tZoë O’Hara\t\n3\tBob Christian\t0400 111 333",
        "Spring day;;\n;;\nSurname;First name;Club\nLee;Ann;Kew\nO’Hara;Zoë;\nChristian;Bob;Kew",
        'sep=,\nClub,Player\'s name\n"Kew, East",Ann Lee\nKew,Zoë O’Hara\n,Bob Christian\n3,Total',
        "Players\nNo.,Name\n1,Ann Lee\n2,Zoë O’Hara\nNo.,Name\n3,Bob Christian",
    ],
)
def test_a_list_with_one_meaning(source):
    assert [reading.names for reading in read_names(source)] == [NAMES]


def test_columns_with_no_heading_are_not_guessed():
    found = {each.id: each.names for each in read_names("Lee, Ann\nKay, Bob")}
    assert found["2+1"] == ["Ann Lee", "Bob Kay"] and found["1"] == ["Lee", "Kay"]
    assert found["all"] == ["Lee", "Ann", "Kay", "Bob"]


def test_a_first_line_that_stands_apart_may_be_a_title():
    assert [each.names for each in read_names(f"Kew\n\n{LINES}")] == [["Kew", *NAMES], NAMES]


def test_a_stray_quote_swallows_nobody():
    assert read_names('"Bunny Lee\nBob\nChristian')[0].names == ['"Bunny Lee', "Bob", "Christian"]


def test_what_is_left_out_or_cut_is_told():
    (reading,) = read_names("Name,Phone\nAnn,1\n,0400\nWilhelmina Featherstonehaugh,2")
    assert reading.names == ["Ann", "Wilhelmina Featherstoneh"]
    assert "0400" in reading.notes[0] and "Featherstonehaugh" in reading.notes[1]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (" \n,,\n", "no names"),
        ("First name,Surname,Club\n", "no names"),
        (b"PK\x03\x04...", "Save it as CSV"),
        ("\n".join(f"P{n}" for n in range(401)), "at most 400"),
        (b"a" * 500_001, "500 KB"),
    ],
    ids=range(5),
)
def test_a_list_is_refused_with_its_cause(source, words):
    with pytest.raises(SparrowError, match=words):
        read_names(source)


@pytest.mark.parametrize("heading", ["Name,Club", "First name,Club"])
def test_an_empty_column_of_names_is_not_replaced_by_another(heading):
    with pytest.raises(SparrowError, match=f'no names under "{heading.split(",")[0]}"'):
        read_names(f"{heading}\n,Kew\n,Box Hill\n,Eltham")


def test_names_taken_from_beside_a_column_of_numbers_are_pointed_out():
    (reading,) = read_names("Player,Who\n1,Ann\n2,Bob")
    assert reading.names == ["Ann", "Bob"]
    assert reading.notes == ['There are no names under "Player", so these are from elsewhere.']


def test_names_may_be_indented_under_a_lone_heading():
    (reading,) = read_names("Players,\n,Ann\n,Bob")
    assert (reading.names, reading.notes) == (["Ann", "Bob"], [])


def test_a_list_too_large_to_send_is_told_the_true_limit():
    limit = body_limit("/api/events/names")
    assert "500 KB" in limit.refusal
    assert read_names(b"Ann".ljust(limit.most))[0].names == ["Ann"]


def test_two_alike():
    assert alike(["Ann", "Bob", "ANN"]) == [["Ann", "ANN"]]
