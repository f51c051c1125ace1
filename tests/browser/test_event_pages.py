"""What the projector, the printed pages and a table's phone state, against the stored event."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.test_sheet import PHONE, Scribe
from tests.server.device import Device

pytestmark = pytest.mark.needs_server

SEATS = ["East", "South", "West", "North", "5th"]
FIRST = ["Zoë", "Ann", "Wilhelmina", "Bob", "Mei", "Margaret", "Di", "Éamon", "Jo", "Christopher"]
LAST = ["Ng", "Featherstone", "O'Brien", "<b>Li</b>", "WOOLLOOMOOL", "Papadopoulos", "Day"]
SPILLS = """() => [...document.querySelectorAll('html, .projector-stage, .projector-name')]
    .some(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)"""


class Day:
    """An event, run without a browser."""

    def __init__(self, device, players, **choices):
        self.http = device.http
        names = [f"{FIRST[n % 10]} {LAST[n % 7]}"[:20] + f" {n}" for n in range(players)]
        wanted = {"title": "Spring festival", "rules": "australian", "sessions": 3, "deals": 4}
        wanted |= {"id": "a-club-day", "players": [{"name": name} for name in names], **choices}
        made = self.http.post("/api/events", json=wanted).raise_for_status().json()
        self.key, self.path = made["key"], f"/events/{made['id']}"
        self.address = device.server.address + self.path

    def stored(self):
        return self.http.get(f"/api{self.path}").json()

    def post(self, path, **body):
        answer = self.http.post(f"/api{self.path}{path}", json={"key": self.key, **body})
        return answer.raise_for_status().json()

    def edit(self, action, **fields):
        revision = self.stored()["revision"]
        return self.post(
            "/edits", id=secrets.token_hex(8), revision=revision, action=action, **fields
        )

    def score(self, session, table):
        """East wins 100 times the table's number from South."""
        won = 100 * table["number"]
        totals = [won, -won, 0, 0, 0][: len(table["names"])]
        self.edit("score", session=session["id"], table=table["number"], typed={"totals": totals})


def cells(page, selector):
    script = "rows => rows.map(row => [...row.children].map(cell => cell.textContent.trim()))"
    return page.locator(selector).evaluate_all(script)


def seats_of(session):
    return sorted(
        [name, str(table["number"]), seat]
        for table in session["tables"]
        for name, seat in zip(table["names"], SEATS, strict=False)
    )


def test_the_projector_and_the_paper_state_the_event(serve, player):
    server = serve()
    page = player(server, viewport={"width": 1280, "height": 720}).page
    with Device(server) as device:
        day = Day(device, 62, remainder="fives")
        session = day.stored()["sessions"][0]
        tables = session["tables"]
        page.goto(day.address)
        expect(page.locator("[data-page]")).to_have_text("1 of 2")
        shown = cells(page, "[data-seated]")
        page.clock.run_for(10_500)
        expect(page.locator("[data-page]")).to_have_text("2 of 2")
        assert sorted(shown + cells(page, "[data-seated]")) == seats_of(session)
        assert not page.evaluate(SPILLS)
        page.keyboard.press("Space")
        expect(page.get_by_role("button", name="Go on")).to_be_visible()
        page.clock.run_for(10_500)
        expect(page.locator("[data-page]")).to_have_text("2 of 2")

        page.context.set_offline(True)
        page.clock.run_for(2500)
        expect(page.get_by_role("alert")).to_contain_text("This may be out of date")
        for table in tables[1:12]:
            day.score(session, table)
        page.context.set_offline(False)
        expect(page.locator("[data-still-out]")).to_have_text("Still out: tables 1, 13–15")
        page.keyboard.press("PageDown")
        expect(page.locator("[data-result=out]")).to_have_text(["1out", "13out", "14out", "15out"])
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("heading", name="Leaders so far")).to_be_visible()
        leaders = [
            [str(place), table["names"][0], f"{100 * table['number']:,}"]
            for place, table in enumerate(tables[11:1:-1], 1)
        ]
        assert cells(page, "[data-placed]") == leaders
        check_access(page)

        page.goto(f"{day.address}/print#{day.key}")
        for table in tables:
            names = page.locator(f"[data-printed-table='{table['number']}'] span")
            expect(names).to_have_text(table["names"])
        page.get_by_role("radio", name="By name").tap()
        listed = [[name, *seat.split()] for name, seat in cells(page, ".handout-list tbody tr")]
        assert sorted(listed) == seats_of(session)
        page.get_by_role("radio", name="Results").tap()
        assert cells(page, ".handout-results tbody tr")[:10] == leaders
        page.get_by_role("radio", name="Score slips").tap()
        codes = day.post(f"/sessions/{session['id']}/codes")["codes"]
        for table, code in zip(tables, codes, strict=True):
            slip = page.locator(f"[data-slip='{table['number']}']")
            expect(slip.locator("thead th")).to_contain_text(table["names"])
            expect(slip.locator("img")).to_have_attribute("src", code["qr"])
        expect(page.get_by_text("Only this computer can reach Sparrow")).to_be_visible()
        check_access(page)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 8


def test_the_projector_counts_every_press_of_a_quick_clicker(serve, player):
    server = serve()
    page = player(server, viewport={"width": 1280, "height": 720}).page
    with Device(server) as device:
        page.goto(Day(device, 124).address)
    page.get_by_role("button", name="Pause").tap()
    expect(page.locator("[data-page]")).to_have_text("1 of 3")
    # With the clock stopped, no frame or timer comes between one press and the next.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for key, shown in [("PageDown", 2), ("ArrowRight", 3), ("PageUp", 2), ("ArrowLeft", 1)]:
        page.keyboard.press(key)
        expect(page.locator("[data-page]")).to_have_text(f"{shown} of 3")


def test_a_table_waits_for_its_session_and_hands_in_at_the_bell(serve, player):
    server = serve()
    me = player(server, Scribe, viewport=PHONE)
    page = me.page
    with Device(server) as device:
        day = Day(device, 12, deals=None)
        session = day.stored()["sessions"][0]["id"]
        page.goto(day.post(f"/sessions/{session}/codes")["codes"][1]["link"])
        expect(page.get_by_text("when the organiser starts the session")).to_be_visible()
        day.edit("start", session=session)
        page.clock.run_for(4000)
        expect(page.get_by_text("Tap the winner")).to_be_visible()
        expect(page.get_by_role("heading", level=1)).to_have_text("Table 2 · Session 1")
        expect(page.get_by_role("button", name=re.compile("Names|Arrive|Delete"))).to_have_count(0)

        def table():
            return day.stored()["sessions"][0]["tables"][1]

        expect(page.locator(".tally-players b")).to_have_text(table()["names"])
        me.tap("Draw")
        me.tap("Save")
        me.tap("Hand in at the bell")
        me.tap("Hand in$")
        expect(page.get_by_text("Handed in, after 1 deal")).to_be_visible()
        expect(page.get_by_text("Tap the winner")).to_have_count(0)
        assert table()["state"] == "in"
        me.tap("Play on")
        me.tap("Take the sheet back")
        expect(page.get_by_text("Tap the winner")).to_be_visible()
        assert table()["state"] == "out"

        day.edit("set-deals", session=session, deals=2)
        expect(page.get_by_text("Deal 2 of 2")).to_be_visible()
        me.tap("Draw")
        me.tap("Save")
        expect(page.get_by_text("Handed in, after 2 deals")).to_be_visible()
        assert table()["state"] == "in"

        day.score({"id": session}, table())
        expect(page.get_by_role("alert")).to_contain_text("count in place of this sheet")
        expect(page.get_by_text("the organiser has these scores")).to_have_count(0)


def test_taking_back_a_start_asks_first_if_it_means_a_new_draw(serve, player):
    server = serve()
    me = player(server, Scribe)
    with Device(server) as device:
        day = Day(device, 12)
        day.edit("start", session=day.stored()["sessions"][0]["id"])
        day.edit("arrive", players=[{"name": "Late"}])
        me.page.goto(f"{day.address}/edit#{day.key}")
        me.tap("Take back the start")
        expect(me.page.get_by_role("dialog")).to_contain_text("Sessions 1–3 will be drawn again")
        assert day.stored()["sessions"][0]["state"] == "playing"
        me.tap("Draw again")
        expect(me.page.locator("[data-table]")).to_have_count(4)


def test_the_tab_key_reaches_the_box_for_a_latecomers_name(serve, player):
    server = serve()
    page = player(server).page
    with Device(server) as device:
        day = Day(device, 8)
    page.goto(f"{day.address}/edit#{day.key}")
    page.get_by_role("radio", name="Players").tap()
    page.get_by_role("button", name="Add a latecomer").tap()
    page.get_by_role("button", name="Put on the list").press("Shift+Tab")
    expect(page.get_by_label("Type or paste names")).to_be_focused()
