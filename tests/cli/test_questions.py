import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli.running import sparrow

HAND = "[333p] 567p 888p NNN 22p"
REQUEST = json.dumps({"hand": HAND, "win": "7p", "from": "discard", "seat": "S"})


def test_score_shows_each_line_and_the_total():
    ran = sparrow("score", HAND, "--win", "7p", "--from", "discard", "--seat", "S")
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert lines == [
        "[333p] 22567888p NNN",
        "Claimed pung of 3 circles 333p 2 points",
        "Concealed pung of 8 circles 888p 4 points",
        "Concealed pung of North wind NNN 8 points",
        "Going out 20 points",
        "One suit with honours 1 double",
        "Score: 68",
    ]


def test_flags_and_a_batch_give_one_answer():
    flags = sparrow("score", *HAND.split(), "--win=7p", "--from=discard", "--seat=S", "--json")
    assert flags.json == sparrow("score", "--batch", "-", stdin=REQUEST.encode()).json
    assert flags.json["score"] == 68 and "waits" not in flags.json and "tai" not in flags.json


@pytest.mark.parametrize(
    ("hand", "flags", "reason"),
    [
        ("123p 456p 888p WWW 99p", "", "Two chows need a fully concealed hand"),
        ("[222m] 444p 666p WWW 99p", "", "mixes suits"),
        ("222m 444p 666s WWW 99p", "", "As Hidden Treasure it must be self-drawn"),
        ("[333p] 567p 888p NNN 99p", "--goulash", "In a Goulash an ordinary hand may have no chow"),
        ("19m 19p 19s ESWN RdGd 55p", "", "2 tiles short of Thirteen Orphans"),
    ],
)
def test_a_hand_that_does_not_win_is_told_why(hand, flags, reason):
    ran = sparrow("score", hand, "--win=9p", "--from=discard", "--json", *flags.split())
    assert ran.status == 0 and not ran.json["wins"] and "score" not in ran.json
    assert reason in ran.json["reason"]


@pytest.mark.parametrize(
    ("hand", "flags", "cause"),
    [
        ("[123p] 444p 888p WWW 99p", "--win 9p --goulash", "chow can be claimed only to go out"),
        ("222p 444p 888p WWW 9p J", "--win J --from discard --goulash", "joker cannot be claimed"),
        ("123p 444p 888p WWW 99p", "--win 9p --from dealt --seat S", "Only East"),
        ("123p 444p 888p WWW 99p", "--win 9p --from first-discard", "East cannot"),
        ("[123p] 444p 888p WWW 99p", "--win 9p --from dealt", "claimed so early"),
        ("[444p] 123p 888p WWW 99p", "--win 9p --first-discard-set", "East cannot"),
        ("444p 123p 888p WWW 99p", "--win 9p --first-discard-set --seat S", "No claimed pung"),
        ("444p 123p 888p WWW 99p", "--win 9p --from robbed", "other copies"),
        ("[444p] 123p 888p WWW 99p", "--win 4p", "outside brackets"),
        ("444p 123p 888p WWW 99p", "", "name the winning tile"),
        ("444p 123p 888p WWW 99p", "--win 9p --riichi", '"riichi" is not known'),
        ("[55s J] [55s J] 888p WWW 9p", "--goulash", "6 of 5 bamboos"),
        ("[JJJ] 123p 888p WWW 9p", "--goulash", "at least one real tile"),
        ("moon*3 witch*6", "--rules monster --win moon --ippatsu", "Ippatsu follows Riichi"),
        ("moon*3 witch*6", "--rules monster --win moon --w-riichi", "on top of Riichi"),
        ("moon*3 wich*6", "--rules monster --win moon", 'Did you mean "witch"'),
        ("moon*3 witch*6", "--rules monstr", 'Did you mean "monster"'),
    ],
)
def test_an_impossible_request_names_its_cause(hand, flags, cause):
    ran = sparrow("score", hand, *flags.split())
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_in_a_goulash_the_first_discard_earns_only_its_two_points():
    def score(source):
        flags = f"--win 4p --goulash --seat S --json --from {source}"
        return sparrow("score", "222p 444p 888p WWW 99p", *flags.split()).json

    assert score("discard")["score"] == (20 + 4 + 2 + 4 + 8) * 2
    assert score("first-discard")["score"] == (20 + 4 + 2 + 4 + 8 + 2) * 2
    assert score("first-discard")["specials"] == []


def test_a_batch_goes_on_past_bad_lines():
    lines = [REQUEST, "", "not json", "[1]", '{"hand": 5}', "x" * 200_000, "[" * 9000, REQUEST]
    ran = sparrow("score", "--batch", "-", stdin="\n".join(lines).encode())
    assert ran.status == 1
    assert [answer.get("score") for answer in ran.answers] == [68, *[None] * 5, 68]
    assert "Line 3" in ran.answers[1]["error"] and '"hand"' in ran.answers[3]["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_batch_saved_on_windows_reads_the_same(encoding):
    ran = sparrow("score", "--batch", "-", stdin=f"{REQUEST}\r\n\r\n{REQUEST}\r\n".encode(encoding))
    assert (ran.status, [answer["score"] for answer in ran.answers]) == (0, [68, 68])


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["E", "7p", HAND]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ESWNx"), inner),
    max_leaves=5,
)
FIELDS = ["hand", "win", "from", "last", "seat", "round", "goulash", "dora"]
FIELDS += ["scores", "winner", "stake", "tai", "faulty_out"]


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    st.sampled_from(["score", "advise", "settle"]),
    st.sampled_from(["australian", "monster"]),
    st.lists(st.dictionaries(st.sampled_from(FIELDS), VALUES | st.text()), min_size=1),
)
def test_any_request_gets_one_answer(command, rules, requests):
    batch = "\n".join(map(json.dumps, requests)).encode()
    ran = sparrow(command, "--rules", rules, "--batch", "-", stdin=batch)
    assert len(ran.answers) == len(requests)
    assert ran.status == any("error" in answer for answer in ran.answers)


def test_advise_names_the_discard_that_leaves_the_hand_ready():
    answer = sparrow("advise", "19m 19p 19s ESWN RdGdWd 5p", "--json").json
    assert (answer["discard"], answer["aims"][0]["id"]) == ("5p", "thirteen-orphans")
    assert (
        "fishing for Thirteen Orphans, worth 2,000, on any of 13 tiles (39 unseen)"
        in answer["reasons"]
    )
    assert next(iter(answer["missing"].items())) == ("thirteen-orphans", 1)


def test_advise_counts_the_tiles_seen_and_the_tiles_left():
    def advice(*flags):
        return sparrow("advise", "1234567m ESWN RdGd 5p", "--json", *flags).json

    fresh, late, dead = advice(), advice("--wall", 8), advice("--seen", "[WdWdWd] Wd")
    assert fresh["aims"][0]["needed"] == {"Wd": 4} and fresh["wall"] == 144 - 14 - 39
    assert late["aims"][0]["chance"] < fresh["aims"][0]["chance"] / 2
    assert dead["aims"][0]["id"] != "peking-garden" == fresh["aims"][0]["id"]
    assert "more of Red dragon" in advice("--seen", "RdRdRdRd")["error"]


@pytest.mark.parametrize(
    "scores", ["E=2,S=46,W=12,N=192", '{"E": 2, "S": 46, "W": 12, "N": 192}', "2 46 12 192"]
)
def test_settle_lists_each_debt_above_zero(scores):
    answer = sparrow("settle", "--scores", scores, "--winner", "N", "--json").json
    assert answer["net"] == {"E": -500, "S": -100, "W": -200, "N": 800}
    debts = [(debt["from"], debt["to"], debt["amount"]) for debt in answer["payments"]]
    assert debts == [("E", "N", 400), ("S", "N", 200), ("W", "N", 200), ("E", "S", 100)]


@pytest.mark.parametrize(
    "args",
    [
        "score",
        "score --batch no-such-file",
        "settle",
        "settle --scores E=1 --winner E",
        "settle --scores E=x --winner E",
        "settle --faulty-out E --winner S",
        "settle --rules monster --tai 3 --winner S --discarder S",
        "simulate --deals 0",
        "simulate --bots steady",
        "simulate --bots steady,steady,steady,stedy",
        "replay no-such-file",
        "dance",
    ],
)
def test_bad_usage_has_status_two(args):
    ran = sparrow(*args.split())
    assert (ran.status, ran.out) == (2, "") and "Error" in ran.err


def test_a_monster_flag_without_its_rules_says_what_to_add():
    flags = ("settle", "--tai", 3, "--winner", "S")
    assert sparrow(*flags).err.endswith('"tai" is for Monster Mahjong: add --rules monster.\n')
    assert sparrow(*flags, "--rules", "monster").status == 0
    assert "--rules" not in sparrow("settle", "--winner", "S").err
