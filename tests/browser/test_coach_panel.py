"""The coach's panel: the room it takes, when it asks the server, and what it makes of an answer.

The answers are written here, so that the page is tried with the longest that it could be sent.
"""

import json

import pytest
from playwright.sync_api import expect

from sparrow.app.protocol import Advice
from tests.browser.axe import check_access
from tests.browser.crowded import KINDS, Crowded, misfits, resize
from tests.browser.test_layout import NARROWEST, change_settings
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST

PHONES = [(390, 664), (390, 844), (664, 390), (844, 390)]
SIXTY_WORDS = (
    "Discard 9 characters. You are then 3 tiles short of Three Great Scholars, worth about 1,500,"
    " and 11 unseen tiles would help you towards it. The coach would give up this hand for Windy"
    " Chows, as staying costs about 240 points on average. If you discard Green dragon instead,"
    " you are 4 tiles short, and only 7 unseen tiles help."
)
HIDDEN = """all => all.filter(one => {
    const { left, top, width, height } = one.getBoundingClientRect();
    const over = document.elementFromPoint(left + width / 2, top + height / 2);
    return !width || !over || over.closest(".middle, .bar, .rack, .tools") !==
        one.closest(".middle, .bar, .rack, .tools");
}).map(one => one.outerHTML.slice(0, 80))"""
ESSENTIALS = ".pool li, .river li, .sign-tile, .wall, .offer, .rack-tile, .calls button, .tool"


def card(game, name, **facts):
    """A hand with a tile needed in every group, which makes its card as tall as can be."""
    sizes = [3, 3, 3, 3, 2] if game == "australian" else [3, 3, 3]
    groups = [
        [{"tile": tile, "held_as": tile if at else None} for at in range(size)]
        for tile, size in zip(KINDS[game], sizes, strict=False)
    ]
    groups[0][1]["offered"] = True
    needed = [{"tile": group[0]["tile"], "unseen": 2} for group in groups]
    usual = {"distance": len(needed), "value": 1500, "chance": 0.005, "possible": True}
    return {"id": name, "name": name, "groups": groups, "needed": needed, **usual, **facts}


class Scripted:
    """Answers for the coach. While `holding`, a question waits until `release`."""

    def __init__(self, me, game, deal=1):
        self.me, self.game, self.deal = me, game, deal
        self.asked, self.held, self.holding = [], [], False
        me.page.route("**/coach", self._hear)

    def _hear(self, route):
        self.asked.append(route.request.post_data_json)
        self.held.append((route, self.me.state().moment))
        if not self.holding:
            self.release()

    def release(self):
        self.holding = False
        while self.held:
            route, moment = self.held.pop()
            asked = route.request.post_data_json
            aims = [
                card(self.game, "Windy Chows", value_is="concealed"),
                card(self.game, "Three Great Scholars", value_is="about"),
                card(self.game, "Knitting", possible=False, why_not="Too few turns are left"),
            ]
            tile = "E" if asked["pinned"] else "S"
            move = {"kind": "discard", "tiles": [tile], "text": "discard 9 characters"}
            suggestion = {"prompt": moment, "move": move, "reasons": SIXTY_WORDS}
            suggestion = suggestion if asked["suggest"] else None
            advice = Advice(deal=self.deal, aims=aims, suggestion=suggestion, named=aims[1]["id"])
            route.fulfill(json=advice.model_dump())


@pytest.mark.parametrize("game", ["australian", "monster"])
@pytest.mark.needs_server
def test_the_coach_leaves_the_table_in_view(serve, player, game):
    me = player(serve(Stacked({})))
    page, table = me.page, Crowded(me.page)
    Scripted(me, game, deal=12)
    me.start(game).press("Coach")
    table.show(laid=False)
    me.press("Pin Three Great Scholars")
    for large in (False, True):
        table.show(laid=large)
        resize(page, 1024, 768)
        if large:
            change_settings(me, "Large text")
        me.press("What would you do?")
        expect(page.locator(".suggestion")).to_have_text(SIXTY_WORDS)
        for size in [*PHONES, (768, 1024), (1024, 768)]:
            resize(page, *size)
            assert page.locator(ESSENTIALS).evaluate_all(HIDDEN) == [], size
            assert misfits(page) == [], size
            assert page.locator(".pool li, .river li").evaluate_all(NARROWEST) >= 14, size
            assert page.locator(".coach-sheet").bounding_box()["height"] >= 140, size
        sheet, advice, first = (
            page.locator(part).first.bounding_box()
            for part in (".coach-sheet", ".suggestion", ".aim")
        )
        assert sheet["y"] <= advice["y"] < first["y"]
        assert first["y"] + first["height"] <= sheet["y"] + sheet["height"]


@pytest.mark.needs_server
def test_cards_and_advice_are_for_this_moment_and_this_pin(serve, player):
    me = player(serve(Stacked(A_PUNG_FOR_EAST))).start("australian")
    page, coach = me.page, Scripted(me, "australian")
    names, lifted = page.locator(".aim h3"), page.locator(".rack-tile[aria-pressed=true]")
    me.press("Coach")
    expect(names).to_have_text(["Windy Chows", "Three Great Scholars", "Knitting"])
    expect(page.locator(".aim p")).to_contain_text(
        ["1,500 if concealed", "about 1,500", "Too few turns"]
    )
    expect(page.locator(".suggestion")).to_have_count(0)
    assert "You can claim 1 character" in page.locator(".aim-tiles").first.get_attribute(
        "aria-label"
    )
    check_access(page)

    me.press("What would you do?")
    expect(names.first).to_have_text("Three Great Scholars")
    expect(lifted).to_have_attribute("data-rack-tile", "S")
    assert [asked["suggest"] for asked in coach.asked] == [True]

    coach.holding = True
    with page.expect_request("**/coach"):
        me.press("Pin Windy Chows")
    expect(page.locator("[data-kind=suggest]")).to_have_text("Thinking…")
    expect(page.locator(".suggestion, [data-advised]")).to_have_count(0)
    expect(lifted).to_have_count(0)
    coach.release()
    expect(lifted).to_have_attribute("data-rack-tile", "E")
    expect(names).to_have_text(["Windy Chows", "Three Great Scholars", "Knitting"])

    coach.holding = True
    me.play("discard S")
    assert "Pung" in me.calls
    assert not page.locator(".aim p").first.is_visible()
    coach.release()
    expect(page.locator(".aim p").first).to_be_visible()
    expect(page.locator(".suggestion")).to_have_count(0)


@pytest.mark.parametrize("game", ["australian", "monster"])
@pytest.mark.needs_server
def test_the_coach_is_asked_once_for_a_discard(serve, player, game):
    """The table is slow enough for every question to be answered before the next could arise."""
    me = player(serve(seeded(3), pace=0.25))
    prompts = set()

    def hear(frame):
        if prompt := json.loads(frame).get("prompt"):
            prompts.add(prompt["id"])

    me.page.on("websocket", lambda socket: socket.on("framereceived", hear))
    coach = Scripted(me, game)
    me.start(game)

    def discards():
        return sum(move.kind == "discard" for _, move in me.state().game.deal.actions)

    before = discards()
    me.press("Coach")
    while discards() - before < 12:
        me.play_one()
    expect(me.page.locator(".coach ul")).to_have_attribute("aria-busy", "false")
    made = discards() - before
    assert made / 2 < len(coach.asked) <= made + len(prompts)


def test_the_coach_stays_open_at_its_own_table_only(serve, player):
    server = serve(seeded(3))
    me = player(server).start("australian")
    panel, first = me.page.locator(".coach"), me.page.url
    me.press("Coach")
    me.reload()
    expect(panel).to_be_visible()
    me.page.goto(server.address)
    me.start("monster")
    expect(me.page.locator("[data-kind=coach]")).to_have_attribute("aria-expanded", "false")
    expect(panel).to_have_count(0)
    me.page.goto(first)
    expect(panel).to_be_visible()
