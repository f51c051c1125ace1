"""What a newcomer is shown, and told, on the home page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_friends import open_table
from tests.support.chance import Stacked

LUCK = "Monster Mahjong is mostly luck, so even the expert has only a slight edge."


def test_the_lessons_stay_in_sight_after_a_first_look_at_the_table(serve, player):
    me = player(serve(Stacked({})), viewport={"width": 390, "height": 664}).start("australian")
    me.page.go_back()
    me.page.evaluate("scrollTo(0, 0)")
    for name in ("Carry on", "Learn to play"):
        expect(me.page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)


@pytest.mark.needs_server
def test_monster_is_said_to_be_mostly_luck_wherever_its_bots_are_chosen(serve, player):
    me = player(serve())
    australian, monster = me.page.locator(".game-card").first, me.page.locator(".game-card").last
    expect(monster.get_by_label("Bots")).to_have_accessible_description(LUCK)
    expect(monster).not_to_contain_text("hard to beat")
    expect(australian).to_contain_text("Expert: hard to beat")
    expect(australian).not_to_contain_text("luck")

    open_table(me, "Ann", "monster")
    expect(me.main).to_contain_text(LUCK)
    expect(me.main).not_to_contain_text("hard to beat")


@pytest.mark.needs_server
def test_a_game_that_is_slow_to_start_does_not_pull_back_someone_who_has_moved_on(serve, player):
    me = player(serve())
    page = me.page
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    play = page.locator(".game-card").first.get_by_role("button", name="Play").first
    held = me.held_back("**/api/tables", play.tap)
    page.get_by_role("link", name="Learn to play").tap()
    page.wait_for_url("**/learn")
    with page.expect_request_finished(lambda request: request.method == "POST"):
        held.continue_()
    page.go_back()
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    page.go_forward()
    assert page.url.endswith("/learn")
