"""No accidents, and the player's own rack."""

import json

from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.player import GUARD_MS
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON, QUIET

# South and West throw what they draw, and then North throws a 5 circles.
CHOWS_FOR_EAST = {"E": "3467p 11p 99p 1s 4s 2m E E S", **QUIET, "draws": "8p 8p 5p"}


def moves(me):
    return [str(action) for seat, action in me.state().game.deal.actions if seat == 0]


def centre(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, start, end):
    """With a finger. Playwright itself can only tap."""
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_one_tap_lifts_and_a_stray_tap_passes_nothing(serve, player):
    me = player(serve(Stacked(A_PUNG_FOR_EAST))).start("australian")
    page = me.page
    me.use(me.tile("E"))
    me.use(me.tile("S"))
    expect(page.locator(".rack [aria-pressed=true]")).to_have_attribute("data-rack-tile", "S")
    assert moves(me) == []

    # With the clock stopped, the next tap comes in the instant that the claim appears.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    me.use(me.tile("S", lifted=True))
    passing = page.get_by_role("button", name="Pass")
    expect(passing).to_be_visible()
    page.touchscreen.tap(**centre(passing))
    page.clock.run_for(GUARD_MS)
    page.clock.resume()
    expect(passing).to_be_enabled()
    for elsewhere in (me.tile("E"), me.tile("E"), page.locator(".offer"), page.locator(".say")):
        page.touchscreen.tap(**centre(elsewhere))
    me.play("pung 5p 5p 5p")
    assert moves(me) == ["discard S", "pung 5p 5p 5p"]


def test_chows_are_chosen_as_tiles(serve, player):
    me = player(serve(Stacked(CHOWS_FOR_EAST))).start("australian").play("discard S")
    me.press("Chow")
    choices = me.page.locator("[data-kind=choice]")
    expect(choices).to_have_count(3)
    expect(choices.locator("[data-tile]")).to_have_count(9)
    check_access(me.page)
    me.press("Go back")
    me.play("chow 4p 5p 6p")
    assert moves(me) == ["discard S", "chow 4p 5p 6p"]


def test_a_claim_that_leaves_no_way_to_win_asks_first(serve, player):
    wall = {"E": "34p 67p 11p 5s 9s 1s 4s 2m E E S", **QUIET, "draws": "6p 6p 2p 7p 7p 8p"}
    me = player(serve(Stacked(wall))).start("australian")
    me.play("discard S").play("chow 2p 3p 4p").play("discard 1s")
    me.press("Chow")
    expect(me.page.get_by_role("dialog")).to_contain_text("no way to win")
    me.press("Go back")
    assert me.calls == ["Chow", "Pass"] and moves(me)[-1] == "discard 1s"


def test_a_discard_from_a_winning_hand_asks_first_even_with_one_tap(serve, player):
    me = player(serve(Stacked(EAST_HAS_WON)))
    me.press("Settings")
    me.use(me.page.get_by_label("Discard with one tap"))
    me.press("Done")
    me.start("australian")
    for answer in ("Go back", "Yes, discard"):
        expect(me.page.get_by_role("button", name="Mah Jong", exact=True)).to_be_enabled()
        me.use(me.tile("9p"))
        expect(me.page.get_by_role("dialog")).to_contain_text("Your hand is complete")
        assert moves(me) == []
        me.press(answer)
    expect(me.page.locator('[data-rack-tile="9p"]')).to_have_count(1)
    assert moves(me)[0] == "discard 9p"


def test_the_rack_is_arranged_by_finger_mouse_and_keys_and_survives_a_reload(serve, player):
    me = player(serve(Stacked(A_PUNG_FOR_EAST))).start("australian")
    page, tiles = me.page, me.page.locator("[data-rack-tile]")
    me.press("Sort by number")
    assert me.rack[:6] == ["1p", "1p", "1s", "2m", "2p", "2p"]
    order = me.rack

    drag(page, centre(tiles.nth(2)), centre(tiles.nth(7)))
    order.insert(7, order.pop(2))
    expect(tiles.nth(7)).to_have_attribute("data-rack-tile", "1s")
    tiles.nth(10).drag_to(tiles.nth(0))
    order.insert(0, order.pop(10))
    tiles.nth(0).press("Shift+ArrowRight")
    order.insert(1, order.pop(0))
    assert me.rack == order and moves(me) == []
    expect(page.locator(".rack [aria-pressed=true]")).to_have_count(0)

    assert me.reload().rack == order
    order.remove("S")
    assert me.play("discard S").rack == order

    # It is stored by the time that it shows, so leaving at once cannot lose it.
    stored = tiles.nth(0).evaluate(
        """(tile) => new Promise((done) => {
            new MutationObserver(() => done(localStorage["sparrow.racks"]))
              .observe(tile.closest(".rack"), { attributes: true, childList: true, subtree: true });
            const key = { key: "ArrowRight", shiftKey: true, bubbles: true };
            tile.dispatchEvent(new KeyboardEvent("keydown", key));
        })"""
    )
    order.insert(1, order.pop(0))
    assert [each["tile"] for each in json.loads(stored)["value"][0]["order"]["tiles"]] == order
