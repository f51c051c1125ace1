"""Hands, rules and sheets that travel whole, by link or file, to a device on another host."""

import base64
import zlib
from urllib.parse import parse_qsl, urlencode

import pytest

from sparrow.app.context import PlainCaller
from sparrow.app.copies.packing import pack, unpack
from sparrow.app.links import copy_address
from sparrow.rules.loading import load_preset
from tests.app.test_sheets import DRAW, Keeper, win

HAND = "EEE SSS WWW NNN 99p"


@pytest.fixture
def ann(serve, visit):
    return visit(serve()).http


@pytest.fixture
def bob(serve, visit):
    return visit(serve())


def club_rules(http, token="club-rules", **changes):
    data = load_preset("australian").to_data() | {"name": "Tuesday Club 🀄"} | changes
    data["payment"] = data["payment"] | {"limit": 200}
    return http.post("/api/house", json={"id": token, "data": data}).raise_for_status().json()


def shared(http, kind, source):
    params = {"kind": kind, "source": source}
    return http.get("/api/copies/link", params=params).raise_for_status().json()


def opened(http, text):
    return http.post("/api/copies/open", content=text).raise_for_status().json()["copy_of"]


def refusal(http, text):
    answer = http.post("/api/copies/open", content=text)
    assert answer.status_code == 400
    return answer.json()["error"]


def scored(http, rules):
    asked = {"rules": rules, "hand": HAND, "answers": {"win": "9p"}}
    return http.post("/api/scorer/score", json=asked).raise_for_status().json()["score"]


def without_ids(view):
    deals = [deal | {"id": ""} for deal in view["deals"]]
    return view | {"id": "", "revision": 0, "rules": "", "deals": deals}


def test_rules_are_shown_and_then_kept_once(ann, bob):
    made = club_rules(ann)
    link = shared(ann, "rules", made["id"])
    assert link["qr"].startswith("data:image/svg")
    copy = opened(bob.http, link["link"])
    assert (copy["rules"]["data"], copy["kept"]) == (made["data"], "")
    assert not list(bob.server.journal.rows())
    kept = [bob.http.post("/api/copies/keep", content=copy["carried"]).json() for _ in range(2)]
    assert [each["id"] for each in bob.http.get("/api/rules").json() if each["house"]] == [
        kept[0]["id"]
    ]
    assert opened(bob.http, link["link"])["kept"] == kept[1]["id"]


def test_other_rules_of_the_same_name_are_not_replaced(ann, bob):
    own = club_rules(bob.http, description="Bob's")
    copy = opened(bob.http, shared(ann, "rules", club_rules(ann)["id"])["link"])
    assert (copy["kept"], copy["namesake"]) == ("", True)
    assert bob.http.post("/api/copies/keep", content=copy["carried"]).json()["id"] != own["id"]
    assert bob.http.get(f"/api/house/{own['id']}").json()["data"] == own["data"]


def test_the_order_of_hands_survives(ann, bob):
    hands = dict(reversed(load_preset("australian").to_data()["hands"].items()))
    made = club_rules(ann, hands=hands)
    file = ann.get("/api/copies/file", params={"kind": "rules", "source": made["id"]}).content
    assert list(opened(bob.http, file)["rules"]["data"]["hands"]) == list(hands)


def test_a_hand_brings_its_house_rules(ann, bob):
    query = "?" + urlencode({"rules": club_rules(ann)["id"], "hand": HAND, "win": "9p"})
    fields = dict(parse_qsl(opened(bob.http, shared(ann, "hand", query)["link"])["query"][1:]))
    assert (fields["hand"], fields["win"]) == (HAND, "9p")
    assert scored(bob.http, fields["rules"]) == 200 < scored(bob.http, "australian")
    listed = bob.http.get("/api/rules", params={"also": fields["rules"]}).json()
    assert listed[-1]["name"] == "Tuesday Club 🀄"
    assert not list(bob.server.journal.rows())


def test_a_hand_by_a_preset_names_it(ann, bob):
    link = shared(ann, "hand", "?rules=monster&hand=111s")["link"]
    assert opened(bob.http, link)["query"] == "?hand=111s&rules=monster"


def test_a_sheet_is_as_it_was_when_copied(ann, bob):
    keeper = Keeper(ann, club_rules(ann)["id"])
    then = keeper.add(win(1, 100, 200, 0, 0), DRAW)
    link = shared(ann, "sheet", keeper.made["id"])["link"]
    keeper.add(DRAW)
    assert without_ids(opened(bob.http, link)["sheet"]) == without_ids(then)
    assert keeper.made["key"] not in str(unpack(link))
    assert not list(bob.server.journal.rows())


def test_a_long_copy_loses_its_code_and_then_its_link(ann, monkeypatch):
    rules = club_rules(ann)["id"]
    length = len(shared(ann, "rules", rules)["link"])
    monkeypatch.setattr("sparrow.app.limits.LONGEST_QR", length - 1)
    assert (shared(ann, "rules", rules)["qr"], len(shared(ann, "rules", rules)["link"])) == (
        "",
        length,
    )
    monkeypatch.setattr("sparrow.app.limits.LONGEST_LINK", length - 1)
    assert shared(ann, "rules", rules)["link"] == ""


def test_a_link_cut_anywhere_or_altered_says_so(ann):
    link = shared(ann, "rules", club_rules(ann)["id"])["link"]
    start = link.index("#sparrow1.") + len("#sparrow1.")
    for end in range(start, len(link) - 2):
        assert "cut short" in refusal(ann, link[:end])
    for at in range(start, len(link) - 3, 7):
        altered = link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :]
        assert "Ask for" in refusal(ann, altered)


def test_what_is_not_a_sound_copy_is_refused(ann):
    keeper = Keeper(ann)
    keeper.add(DRAW)
    sheet = unpack(shared(ann, "sheet", keeper.made["id"])["link"])

    def with_(**changes):
        return pack(sheet | {"sheet": sheet["sheet"] | changes})

    swollen = base64.urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    for text, words in [
        (b"\xff\xd8 a photograph", "not a hand, rules or a score sheet"),
        ("sparrow2.abc", "later Sparrow"),
        (f"sparrow1.{swollen}", "at most 1 MB"),
        (pack({"kind": "recipe"}), "damaged"),
        (pack({"kind": "rules", "rules": "version = 99"}), "later Sparrow"),
        (with_(version=99), "later Sparrow"),
        (with_(names=["Ann"]), "damaged"),
        (with_(started_at="Tuesday"), "damaged"),
        (with_(entries={str(n): DRAW for n in range(151)}), "damaged"),
        (with_(entries={"1": win(4, 0, 0, 0, 0)}), "4 players"),
    ]:
        assert words in refusal(ann, text)


@pytest.mark.parametrize(
    ("site", "link", "local_only"),
    [
        ("https://club.example/play/#", "https://club.example/play/#/shared/COPY", False),
        ("http://localhost:8000/a/#", "http://localhost:8000/a/#/shared/COPY", True),
        ("https://club.example", "https://club.example/shared#COPY", False),
    ],
)
def test_a_copy_follows_the_only_hash_of_its_link(site, link, local_only):
    assert copy_address(PlainCaller("device", "token", site=site), "COPY") == (link, local_only)
