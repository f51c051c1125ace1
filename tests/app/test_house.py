"""House rules: saving, sharing, files, the builder, and playing and scoring by them."""

import secrets
import tomllib

import pytest

from sparrow.app import limits
from sparrow.app.house_rules.differences import differences
from sparrow.app.house_rules.files import as_toml
from sparrow.app.house_rules.options import sections
from sparrow.rules.australian.settings import SINCE_VERSION_2
from sparrow.rules.loading import PRESETS, load_preset, read_rules
from tests.app.test_sheets import Keeper

RUNS = {"name": "Three Runs", "shape": "run(4, a) run(4, b) run(4, c) pair(honours)", "value": 150}
A_WIN = {"hand": "1234m 2345p 6789s EE", "answers": {"win": "E", "from": "discard"}}


def ours(preset="australian", **tables):
    data = load_preset(preset).to_data()
    return data | {"name": "Our club"} | {key: data[key] | new for key, new in tables.items()}


def save(http, data, token=None):
    http.get("/api/health")
    return http.post("/api/house", json={"id": token or secrets.token_hex(8), "data": data})


def resave(http, saved, data):
    edit = {"key": saved["key"], "revision": saved["revision"], "data": data}
    return http.post(f"/api/house/{saved['id']}/save", json=edit)


def house_ids(http, **query):
    return [each["id"] for each in http.get("/api/rules", params=query).json() if each["house"]]


@pytest.fixture
def http(serve, visit):
    return visit(serve()).http


@pytest.mark.parametrize("preset", PRESETS)
def test_the_form_has_every_option(preset):
    data = load_preset(preset).to_data()
    tables = {key for key, value in data.items() if isinstance(value, dict)}
    tables -= {"ordinary", "hands", "going_out", "yaku"}
    if preset != "monster":
        for table, keys in SINCE_VERSION_2.items():  # left out of the rules until they are used
            data[table] |= dict.fromkeys(keys)
        hands = [*data["hands"].values(), *data["going_out"].values()]
        values = [{hand["value"], hand.get("concealed_value", hand["value"])} for hand in hands]
        data["won_award"] = set(map(str, set().union(*values)))
        data["fishing_award"] = set(map(str, set().union(*values[: len(data["hands"])])))
        tables |= {"won_award", "fishing_award"}
    offered = [(o.table, o.key) for section in sections(data) for o in section.options]
    assert sorted(offered) == sorted((table, key) for table in tables for key in data[table])
    assert differences(load_preset(preset)) == []


def test_differences_are_from_the_nearest_preset_and_the_file_holds_only_them():
    text = """
        version = 1
        extends = "australian-extended"
        name = "Our club"
        payment.paid = "winner"
        table.flowers = false
        hands.knitting = {name = "Purling", value = 100}
        hands.windfall.on = false
        hands.runs = {name = "Runs", shape = "4 chow(a) pair(winds)", value = 75}
    """
    rules = read_rules(text.encode())
    assert differences(rules) == [
        "Play with flowers and seasons: no (usually yes).",
        "Who is paid: winner only (usually everyone).",
        "Knitting is called Purling.",
        "Purling is worth 100% of the limit (usually 50%).",
        "Windfall is not played.",
        "Runs is added and is worth 75% of the limit.",
    ]
    assert tomllib.loads(as_toml(rules)) == tomllib.loads(text)


def test_the_file_unsets_what_was_taken_away():
    text = """
        version = 1
        extends = "monster"
        grades.4 = "unset"
        yaku.witch-attack = {shape = "unset", when = "last-tile"}
    """
    rules = read_rules(text.encode())
    assert "Witch Attack is earned in a different way." in differences(rules)
    assert tomllib.loads(as_toml(rules)) == tomllib.loads(text)


def test_only_the_owner_changes_or_removes_rules(serve, visit):
    server = serve()
    owner, reader = visit(server).http, visit(server).http
    saved = save(owner, ours(), "same-request").json()
    assert save(owner, ours(), "same-request").json() == saved
    at = f"/api/house/{saved['id']}"
    seen = reader.get(at).json()
    assert seen == saved | {"key": ""}
    assert house_ids(reader) == []
    assert house_ids(owner) == house_ids(reader, also=f"x,{saved['id']}") == [saved["id"]]
    assert reader.post(f"{at}/links", json={"key": "guess"}).json()["edit"] == ""
    assert resave(reader, seen, ours(payment={"limit": 500})).status_code == 403
    assert reader.post(f"{at}/remove", json={"key": ""}).status_code == 403
    assert resave(reader, saved, ours(payment={"limit": 500})).json()["revision"] == 1
    assert owner.post(f"{at}/remove", json={"key": saved["key"]}).status_code == 409
    assert owner.post(f"{at}/remove", json={"key": saved["key"], "revision": 1}).json() is True
    assert "removed" in reader.get(at).json()["error"]


def check_two_editors(first, second):
    saved = save(first, ours()).json()
    lower = ours(payment={"limit": 500})
    assert resave(first, saved, lower).json()["revision"] == 1
    assert resave(first, saved, lower).json()["revision"] == 1
    assert resave(second, saved, ours(payment={"limit": 2000})).status_code == 409
    assert second.get(f"/api/house/{saved['id']}").json()["data"] == lower
    assert house_ids(first) == [saved["id"]]


def test_a_stale_save_is_refused(http):
    check_two_editors(http, http)


def test_games_and_sheets_keep_the_rules_that_they_began_with(serve, visit):
    server = serve()
    device = visit(server)
    http = device.http
    saved = save(http, ours(hands={"runs": RUNS}, table={"starting_points": 3500})).json()
    table = device.open(saved["id"], friends=True, name="Ann")
    sheet = Keeper(http, saved["id"])

    def score(rules):
        return http.post("/api/scorer/score", json={"rules": rules, **A_WIN}).text

    assert "Three Runs" in score(saved["id"])
    resave(http, saved, ours()).raise_for_status()
    assert "Three Runs" not in score(saved["id"])
    http.post(f"/api/house/{saved['id']}/remove", json={"key": saved["key"], "revision": 1})
    server.restart()
    assert sheet.view["starting_points"] == 3500
    assert "Three Runs" in score(sheet.view["rules"])
    assert saved["differences"][0] == "Starting points: 3,500 (usually 2,000)."
    assert saved["differences"][1] in visit(server).sit(table).socket.recv(30)


@pytest.mark.parametrize(
    ("shape", "tiles", "examples", "words"),
    [
        ("run(4, a) pair(winds)", 6, False, ""),
        (RUNS["shape"], 14, True, ""),
        ("7 pair(honours)", 14, True, "All Honour Pairs"),
        ("7 pair(dragons)", 14, False, "This hand"),
        ("chow(winds)", 0, False, "No chow can be made"),
        (" ".join(["same one(any)"] * 14), 14, False, "too many ways"),
    ],
)
def test_the_builder_judges_a_hand_as_it_grows(http, shape, tiles, examples, words):
    data = ours(hands={"new": RUNS | {"shape": shape}})
    built = http.post("/api/house/hand", json={"data": data, "hand": "new"}).json()
    assert (built["tiles"], bool(built["examples"])) == (tiles, examples)
    said = built["problem"] + "".join(built["overlaps"])
    assert words in said and bool(words) == bool(said)
    assert save(http, data).is_success == examples


def test_a_trial_counts_wins_with_the_hand(http):
    def trial(shape):
        data = ours("monster", yaku={"new": {"name": "New", "shape": shape, "tai": 1}})
        return http.post("/api/house/trial", json={"data": data, "hand": "new", "deals": 99}).json()

    always, seldom = trial("3 set(any)"), trial("set(moon) set(grave) set(coffin)")
    assert always["wins"] == always["deals"] - always["drawn"] > 0
    assert seldom["wins"] == 0 < seldom["deals"] <= limits.TRIAL_DEALS


def test_bad_rules_are_refused_with_the_cause(http, monkeypatch):
    assert "a name" in save(http, ours() | {"name": " "}).json()["error"]
    assert "payment.limit" in save(http, ours(payment={"limit": -1})).json()["error"]
    assert "later Sparrow" in save(http, ours() | {"version": 3}).json()["error"]
    misspelt = b'extends = "australian"\n[payment]\nlimt = 500\n'
    assert "Line 3" in http.post("/api/house/read", content=misspelt).json()["error"]
    assert "100 KB" in http.post("/api/house/read", content=b"#" * 130_000).json()["error"]
    for key in ours():
        for junk in (None, [], "x", {"new": 5}):
            data = ours(hands={"new": RUNS}) | {key: junk}
            answer = http.post("/api/house/hand", json={"data": data, "hand": "new"})
            said = answer.json().get("error") or answer.json()["problem"]
            assert answer.status_code < 500
            assert said or (key in ("name", "description") and junk == "x")
    monkeypatch.setattr(limits, "MOST_HOUSE_RULES", 1)
    assert save(http, ours()).is_success
    assert "Remove one" in save(http, ours()).json()["error"]
    assert len(house_ids(http)) == 1
