"""A set deal's link gives the browser edition the deal that it gives a server."""

from playwright.sync_api import expect

from tests.app.test_set_deals import GOLDEN
from tests.browser.test_set_deals import finish, steady_actions


def test_a_link_gives_the_golden_wall_and_the_same_bots(publish, player):
    golden = next(each for each in GOLDEN if each["rules"] == "monster")
    host = publish(pace=0)
    me = player(host)
    route = f"/deal?rules=monster&id={golden['id']}"
    me.page.goto(host.address + route[:-1])
    expect(me.page.get_by_role("alert")).to_be_visible()
    me.page.goto(host.address + route)  # over the same page, so no new document loads
    me.press("Share")
    expect(me.page.get_by_label("Send this link")).to_have_value(host.address + route)
    me.press("Close")
    me.press("Play")
    deal = finish(me.wait())
    assert (" ".join(deal.shuffle.wall), deal.dealer) == (golden["wall"], golden["dealer"])
    assert deal.actions == steady_actions(deal)
    expect(me.page.locator(".deal-end")).to_contain_text("In your seat the expert")
