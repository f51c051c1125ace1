"""Keeping a score sheet on a phone. The expected totals are worked out from the rules."""

import json
import re

import pytest
from playwright.sync_api import expect

from sparrow.app.limits import MOST_SHEET_DEALS
from sparrow.rules.loading import load_preset
from tests.app.test_sheet_counts import MONSTERS, tai
from tests.app.test_sheets import NAMES, Keeper, win
from tests.browser.axe import check_access
from tests.server.device import Device

PHONE = {"width": 390, "height": 844}


class Scribe:
    """Counts its taps."""

    def __init__(self, page, server):
        self.page, self.server, self.taps = page, server, 0

    def tap(self, name, role="button"):
        self.taps += 1
        self.page.get_by_role(role, name=re.compile(f"^{name}")).tap()

    def start(self, rules="australian", names=NAMES, choose=()):
        self.page.goto(f"{self.server.address}/sheets")
        self.page.get_by_label("Rules").select_option(rules)
        for choice in choose:
            self.tap(choice, "radio")
        for at, name in enumerate(names):
            self.page.get_by_role("textbox").nth(at).fill(name)
        check_access(self.page)
        self.tap("Start the sheet")
        expect(self.page.get_by_text("Tap the winner")).to_be_visible()
        return self

    def score(self, **scores):
        for name, score in scores.items():
            self.tap(f"Score for {name}", "textbox")
            self.page.keyboard.type(str(score))

    def won(self, name, score):
        self.tap(name)
        expect(self.page.get_by_role("textbox").first).to_be_focused()
        self.page.keyboard.type(str(score))

    def sees(self, *totals):
        shown = [f"{total:,}".replace("-", "\N{MINUS SIGN}") for total in totals]
        expect(self.page.locator("[data-total]")).to_have_text(shown)

    def saves(self, *totals):
        self.tap("Save")
        self.sees(*totals)


@pytest.mark.both_editions
def test_an_evening_with_a_draw_a_goulash_a_faulty_out_and_a_correction(serve, player, edition):
    me = player(serve(), Scribe, viewport=PHONE).start()
    page, me.taps = me.page, 0
    me.won("Ann", 80)
    me.score(Bob=20, Cy=140, Di=0)
    # East's 80 is doubled and rounded to 200. Bob's 120 and Di's 140 to Cy round to 100.
    expect(page.locator(".tally-payments")).to_contain_text("Bob pays Cy 100")
    check_access(page)
    me.saves(2600, 1700, 2000, 1700)
    assert me.taps <= 8

    me.tap("Share")
    check_access(page)
    if live := edition == "server":  # With no server, a link holds a copy.
        watcher = player(me.server, Scribe)
        watcher.page.goto(page.get_by_label("Send this link").input_value())
    me.tap("Close")
    me.tap("Draw")
    me.saves(2600, 1700, 2000, 1700)
    me.tap("Faulty out")
    me.tap("Cy", "radio")
    me.saves(3600, 2200, 0, 2200)
    expect(page.locator(".tally-next")).to_contain_text("Goulash, with 400 in the pool")

    me.tap("Di")
    me.tap("Special hand for Di")
    check_access(page)
    me.tap("Knitting")
    me.tap("Special hand for Ann")
    page.get_by_label("Find a hand").fill("unique wonder")
    me.tap("Thirteen Orphans")
    me.score(Bob=30, Cy=4)
    me.tap("Faulty claims")
    page.get_by_label("Faulty claims by Bob").select_option("1")
    check_access(page)
    # Di has 1,000 + 500 + 500, three stakes and the fine. Ann's 500 earns 900 and 1,000.
    me.saves(4400, 600, -1600, 4600)
    me.won("Cy", 250)
    page.get_by_label("Let it stand for Cy").check()
    me.tap("Scorer for Ann")
    page.get_by_label("Or type the hand").fill("RdRdRd 147m 258p 369s W")
    page.keyboard.press("Enter")
    me.tap("Use this score")
    expect(page.get_by_label("Score for Ann")).to_have_value("16")  # 8, doubled for dragons
    me.score(Bob=40, Di=100)
    # Bob is East and pays 500; the others 300. Di has 100 from each of Ann and Bob.
    me.saves(4000, 0, -500, 4500)

    # It was Bob who won the first deal, so he is East for the next three, and Cy for the fifth.
    me.tap(r"1\. Ann wins")
    check_access(page)
    me.tap("Correct")
    me.tap("Bob", "radio")
    expect(page.get_by_label("Score for Ann")).to_have_value("")
    me.score(Bob=80, Ann=20)
    # The deals leave 1600 2400 2200 1800, then 2100 3400 200 2300, then 2900 1400 -1000 4700.
    me.saves(2300, 800, 500, 4400)
    expect(page.locator(".tally-players .dealing")).to_contain_text("Cy")
    check_access(page)
    if live:
        watcher.sees(2300, 800, 500, 4400)
        controls = watcher.page.get_by_role("button", name=re.compile("^(Draw|Ann|Share)"))
        expect(controls).to_have_count(0)

    me.tap(r"2\. Drawn")
    me.tap("Remove")
    me.tap("Remove it")
    me.sees(2400, 900, 600, 4100)  # With no Goulash, Di has no pool.
    me.tap("Sheets", "link")
    me.tap("Score sheet", "link")
    me.sees(2400, 900, 600, 4100)


@pytest.mark.needs_server
@pytest.mark.parametrize("heard", [False, True], ids=["before_the_news", "as_it_comes"])
def test_what_was_typed_survives_a_rival_a_reload_and_a_lost_answer(serve, player, heard):
    me = player(serve(), Scribe, viewport=PHONE).start("monster")
    page, rival = me.page, player(me.server, Scribe)
    rival.page.goto(page.url)
    me.won("Bob", 3)
    me.tap("Cy", "radio")
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    # Save is tapped before the page knows of the rival's deal, or before it has new payments.
    page.route("**/preview" if heard else "**/revision", lambda route: route.abort())
    rival.tap("Draw")
    rival.saves(10_000, 10_000, 10_000, 10_000)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Deal {2 if heard else 1}: Bob won")
    expect(page.get_by_text("cannot be reached")).to_have_count(int(heard))
    me.tap("Save")
    expect(page.get_by_role("alert")).to_contain_text("Deal 1 reads “Drawn”")
    page.unroute_all(behavior="wait")
    page.reload()
    expect(page.get_by_label("Tai for Bob")).to_have_value("3")
    check_access(page)

    def lose_answer(route):
        route.fetch()
        route.abort()

    page.route("**/edits", lose_answer)
    me.saves(10_000, 10_800, 9200, 10_000)
    expect(page.locator("[data-deal]")).to_have_count(2)


@pytest.mark.needs_server
def test_tiles_outlive_back_and_a_ron_is_counted_again_and_a_hung_save_ends(serve, player):
    me = player(serve(), Scribe, viewport=PHONE).start("monster")
    page = me.page
    me.won("Bob", "1.5")
    expect(page.get_by_label("Tai for Bob")).to_have_value("1.5")
    expect(page.get_by_text("Type a whole number")).to_be_visible()
    me.tap("Scorer for Bob")
    page.get_by_label("Or type the hand").fill(MONSTERS)
    page.keyboard.press("Enter")
    expect(page.get_by_label("The wall", exact=True)).to_be_checked()
    page.go_back()
    me.tap("Scorer for Bob")
    me.tap("Use this score")
    tsumo, ron = (tai(source) for source in ("wall", "discard"))
    expect(page.get_by_label("Tai for Bob")).to_have_value(str(tsumo))
    me.tap("Cy", "radio")
    expect(page.get_by_label("Tai for Bob")).to_have_value(str(ron))
    hung = []
    page.route("**/edits", lambda route, _: hung.append(route), times=1)
    me.tap("Save")
    me.tap("Stop waiting")
    expect(page.get_by_role("alert")).to_contain_text("may have been saved")
    hung.pop().abort()  # or Playwright leaves a task waiting, and a later test logs it
    me.tap("Save")
    me.tap(rf"1\. Bob wins by Ron on Cy, {ron} Tai")
    me.tap("Correct")
    me.tap("Scorer for Bob")
    expect(page.locator(".scorer-hand")).to_contain_text(f"with {ron} Tai")


@pytest.mark.needs_server
def test_the_form_says_who_scores_and_a_sheet_can_be_deleted(serve, player):
    me = player(serve(), Scribe, viewport=PHONE)
    page, data = me.page, load_preset("australian").to_data()
    with Device(me.server) as device:
        for paid, boxes, said in (
            ("ready", 4, "only if fishing"),
            ("winner", 1, "only the winner"),
        ):
            draft = {"id": paid * 2, "data": {**data, "payment": {**data["payment"], "paid": paid}}}
            sheet = Keeper(device.http, device.http.post("/api/house", json=draft).json()["id"])
            page.goto(f"{me.server.address}/sheets/{sheet.made['id']}/edit#{sheet.made['key']}")
            me.won("Bob", 100)
            expect(page.get_by_role("textbox")).to_have_count(boxes)
            expect(page.get_by_text(said)).to_be_visible()
            me.saves(1800, 2400, 1900, 1900)
            if paid == "ready":  # Its keeper deletes it elsewhere.
                removal = {"key": sheet.made["key"], "revision": 1}
                assert device.http.post(f"{sheet.at}/remove", json=removal).is_success
    me.tap("Delete this sheet")
    check_access(page)
    me.tap("Delete it")
    expect(page.locator(".tally-listed")).to_have_count(1)
    page.route("**/api/sheets/*", lambda route: route.abort())
    page.locator(".tally-listed").tap()
    expect(page.get_by_role("status")).to_contain_text("cannot be reached")
    expect(page.get_by_text("Take it off my list")).to_have_count(0)
    page.unroute("**/api/sheets/*")
    expect(page.get_by_role("status")).to_contain_text("may have been deleted")
    me.tap("Take it off my list")
    expect(page.get_by_text("Start a new sheet")).to_be_visible()
    expect(page.locator(".tally-listed")).to_have_count(0)
    assert me.server.sql("SELECT id FROM sheets") == []


@pytest.mark.needs_server
def test_the_longest_sheet_prints_on_one_page(serve, player):
    me = player(serve(), Scribe, viewport=PHONE)
    with Device(me.server) as device:
        sheet = Keeper(device.http, names=[f"{name} {'W' * 20}" for name in (*NAMES, "Ed")])
        wins = [win(number, *[500] * 5, out=4) for number in range(4)]
        sheet.add(*wins)
        # Each edit works out the whole sheet, so all but the last of the rest are stored directly.
        stored = json.loads(me.server.sql("SELECT sheet FROM sheets")[0][0])
        four = list(stored["entries"].values())
        stored["entries"] = {f"{n:08}": four[n % 4] for n in range(MOST_SHEET_DEALS - 1)}
        me.server.sql("UPDATE sheets SET sheet = ?", json.dumps(stored))
        sheet.add(wins[(MOST_SHEET_DEALS - 1) % 4])
    me.page.goto(f"{me.server.address}/sheets/{sheet.made['id']}")
    expect(me.page.locator(".tally-printed .columns tbody tr")).to_have_count(MOST_SHEET_DEALS)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", me.page.pdf(format=paper))) == 1


@pytest.mark.needs_server
def test_a_sheet_whose_key_could_not_be_checked_at_first_is_unlocked_by_itself(serve, player):
    page = player(serve(), Scribe, viewport=PHONE).start().page
    page.route("**/api/sheets/*/links", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_text("Tap the winner")).to_be_visible()
