"""The coach at the table, and its review in the replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.crowded import SIZES, resize
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST

IN_THE_CLEAR = """all => all.every(one => {
    const { left, top, width, height } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(left + width / 2, top + height / 2));
})"""


@pytest.mark.both_editions
def test_the_coach_pins_arranges_and_suggests(serve, player):
    me = player(serve(Stacked(A_PUNG_FOR_EAST))).start("australian")
    page = me.page
    me.press("Coach")
    second = page.locator(".aim").nth(1)
    name = second.locator("h3").inner_text()
    me.press(f"Pin {name}")
    me.reload()
    pinned = page.locator(".aim[data-pinned]")
    expect(pinned.locator("h3")).to_have_text(name)
    me.press(f"Arrange my tiles for {name}")
    held = pinned.locator(".have [data-tile]").evaluate_all("all => all.map(t => t.dataset.tile)")
    assert held and me.rack[: len(held)] == held

    me.press("What would you do?")
    expect(page.locator(".suggestion")).to_contain_text("Discard")
    expect(page.locator(".rack-tile[data-advised][aria-pressed=true]")).to_have_count(1)
    check_access(page)
    for size in SIZES:
        resize(page, *size)
        controls = page.locator(".rack-tile, .calls button, .tools button, .coach header button")
        assert controls.evaluate_all(IN_THE_CLEAR), size

    me.play("discard S")
    expect(page.locator(".suggestion")).to_have_count(0)
    me.press("What would you do?")
    expect(page.locator(".calls [data-advised]")).to_have_count(1)


@pytest.mark.both_editions
def test_the_review_marks_a_win_thrown_away(serve, player):
    wall = {"E": "111p 222p 333p 777p 99p", "S": "444p 555p 666p 888p 9p"}
    me = player(serve(Stacked(wall))).start("australian")
    page = me.page
    me.act("discard 9p")
    me.press("Yes, discard")
    me.wait().use(page.get_by_role("link", name="Review my play"))
    expect(page.locator("[data-mistake]")).to_contain_text("discard 9 circles cost about")
    expect(page.locator(".slider .rank")).to_have_count(1)
    check_access(page)
    me.press("Show decision 1")
    expect(page.locator(".review-note")).to_contain_text("Call Mah Jong")
    expect(page.locator('[data-open="0"] .open-held [data-tile]')).to_have_count(14)
    me.press("Next")
    expect(page.locator(".review-note")).to_have_count(0)


@pytest.mark.needs_server
def test_a_setback_in_a_practice_has_no_price(serve, player):
    wall = {"E": "111p 222p 333p 777p 99p"}
    me = player(serve(Stacked(wall))).start("australian")
    mistake = {
        "action": 0,
        "played": {"kind": "discard", "tiles": ["9p"], "text": "discard 9 circles"},
        "better": {"kind": "win", "tiles": [], "text": "call Mah Jong"},
        "cost": 0,
        "reasons": "Call Mah Jong. The hand is complete.",
    }
    me.page.route("**/api/**/review", lambda route: route.fulfill(json={"mistakes": [mistake]}))
    me.play("win").use(me.page.get_by_role("link", name="Review my play"))
    expect(me.page.locator("[data-mistake] .review-words > span")).to_have_text(
        [
            "Choosing to discard 9 circles set the hand back.",
            "The coach would have said: “Call Mah Jong. The hand is complete.”",
        ]
    )
    expect(me.page.locator(".review")).not_to_contain_text("cost")
