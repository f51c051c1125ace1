"""Taking moves back, by touch."""

from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.server.live import Stacked
from tests.server.walls import A_PUNG_FOR_EAST, EAST_HAS_WON


def test_undo_explains_itself_once_and_marks_the_game_as_practice(serve, player):
    me = player(serve(Stacked(EAST_HAS_WON, A_PUNG_FOR_EAST))).start("australian")
    page = me.page
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    me.play("win").press("Undo")
    expect(page.get_by_role("dialog")).to_contain_text("practice game")
    check_access(page)
    me.press("Play on")
    assert not me.sitting().practice
    me.press("Undo")
    me.press("Take it back")
    expect(page.locator(".info")).to_contain_text("Practice game")

    me.play("win").play("next-deal")
    dealt = sorted(me.rack)
    me.play("discard S").play("pung 5p 5p 5p").press("Undo")
    expect(page.locator(".calls button")).to_have_text(["Pung", "Pass"])
    me.press("Undo")
    expect(page.locator(".say")).to_contain_text("You take back your discard")
    assert sorted(me.rack) == dealt
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.goto(me.server.address)
    expect(page.locator(".unfinished")).to_contain_text("practice")
