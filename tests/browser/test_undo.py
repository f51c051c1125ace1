"""Taking moves back, by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.player import GUARD_MS
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON


@pytest.mark.both_editions
def test_undo_explains_itself_once_and_marks_the_game_as_practice(serve, player):
    me = player(serve(Stacked(EAST_HAS_WON, A_PUNG_FOR_EAST))).start("australian")
    page = me.page
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    me.play("win").press("Undo")
    expect(page.get_by_role("dialog")).to_contain_text("practice game")
    check_access(page)
    expect(page.get_by_role("dialog")).to_contain_text("Take back your Mah Jong?")
    expect(page.get_by_role("dialog")).to_contain_text("reopens the finished deal")
    me.press("Keep the result")
    assert not me.state().practice
    me.press("Undo")
    me.press("Take it back")
    expect(page.locator(".info")).to_contain_text("Practice game")

    me.play("win").play("next-deal")
    dealt = sorted(me.rack)
    me.play("discard S").play("pung 5p 5p 5p")
    page.clock.fast_forward(GUARD_MS)
    page.get_by_role("button", name="Undo").dblclick(delay=100)  # It takes back only one move.
    expect(page.locator(".calls button")).to_have_text(["Pung", "Pass"])
    me.press("Undo")
    expect(page.locator(".say")).to_contain_text("You take back your discard")
    assert sorted(me.rack) == dealt
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.goto(me.server.address)
    expect(page.locator(".unfinished")).to_contain_text("practice")

    me.use(page.get_by_role("button", name="Abandon"))
    check_access(page)
    me.press("Keep it")
    me.use(page.get_by_role("button", name="Abandon"))
    me.press("Abandon it")
    expect(page.locator(".unfinished")).to_have_count(0)
    page.get_by_role("link", name="History").tap()
    page.get_by_text("Removed games").tap()
    page.get_by_role("button", name="Put back").tap()
    expect(page.get_by_role("link", name="See the deals")).to_be_visible()
