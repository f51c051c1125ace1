"""A set deal, from the day's page to the expert's line of play."""

import pytest
from playwright.sync_api import expect

from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from tests.browser.axe import check_access
from tests.browser.player import FINALE_MS
from tests.support.seat import steady_move

_MOVED_ON = """asked => {
    const { prompt, phase } = document.querySelector("main").dataset;
    return phase === "deal-over" || (prompt && prompt !== asked);
}"""


def finish(me):
    """Plays as `steady` would. No question follows the deal, so `Player.wait` would not return."""
    while me.phase != "deal-over":
        asked = me.prompt
        me.act(steady_move(me.state(), 0))
        me.page.wait_for_function(_MOVED_ON, arg=asked)
    me.page.clock.fast_forward(FINALE_MS)
    return me.state().game.deal


def steady_actions(played):
    game = Game(played.rules, 1, start=played.standing)
    deal = game.next_deal(played.shuffle)
    while not deal.result:
        seat = 0 if 0 in deal.asked else next(iter(deal.asked))
        game.act(seat, Steady().choose(game.view(seat)))
    return deal.actions


@pytest.mark.needs_server
def test_a_days_deal_is_shared_played_and_compared(serve, player):
    server = serve()
    teacher = player(server)
    teacher.page.clock.set_fixed_time("2027-03-15T12:00:00")
    teacher.page.goto(f"{server.address}/deals?rules=monster")
    teacher.press("Earlier")
    expect(teacher.page.locator(".deal-card")).to_contain_text("14 Mar 2027")
    check_access(teacher.page)
    teacher.press("Share")
    link = teacher.page.get_by_label("Send this link").input_value()
    route = link[link.index("/deal?") :]

    me = player(server, viewport={"width": 390, "height": 664})
    page = me.page
    page.goto(server.address + route[:-1])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto(server.address + route)
    page.get_by_role("button", name="Play").dblclick()
    me.wait().reload()
    expect(page.locator(".info")).to_contain_text("Set deal")
    deal = finish(me)
    assert deal.actions == steady_actions(deal)
    expect(page.locator(".verdict")).to_contain_text("no secret")
    expect(page.locator(".deal-end")).to_contain_text("In your seat the expert")
    expect(page.locator(".deal-end")).to_contain_text("mostly luck")
    me.press("Compare")
    expect(page.locator(".review-note")).to_contain_text("Your play first differs here")
    me.press("Next")
    expect(page.get_by_role("status")).to_contain_text("Expert ")
    me.press("See yours")
    expect(page.get_by_role("status")).to_contain_text("You ")
    page.goto(server.address + route)
    expect(page.locator(".deal-try")).to_have_count(1)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
