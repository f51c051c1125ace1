"""A hand, house rules and a sheet go to another device by link alone."""

from playwright.sync_api import expect

from tests.browser.test_house import begin, set_option
from tests.browser.test_sheet import Scribe

PHONE = {"width": 390, "height": 664}


def link_from(page, button):
    page.get_by_role("button", name=button, exact=True).tap()
    link = page.get_by_label("Send this link").input_value()
    page.get_by_role("button", name="Close", exact=True).tap()
    return link


def test_three_links_open_on_another_device(publish, player):
    host = publish()
    me = player(host, viewport=PHONE)
    page = me.page
    begin(me, "Australian Mah Jong", "High limit")
    set_option(me, "Paying", "Limit", "2000")
    me.press("Save")
    rules = link_from(page, "Share")
    page.get_by_role("link", name="Scorer").tap()
    page.get_by_label("Or type the hand").fill("123m 456p 789s ESWN N")
    page.keyboard.press("Enter")
    winning = page.get_by_role("group", name="Which tile won?")
    winning.get_by_role("button", name="North wind").first.tap()
    expect(page.locator(".scorer-hand")).to_contain_text("1,000")
    hand = link_from(page, "Share this hand")
    scribe = Scribe(page, host).start()
    scribe.won("Bob", 100)
    scribe.score(Ann=0, Cy=0, Di=0)
    scribe.saves(1800, 2400, 1900, 1900)
    sheet = link_from(page, "Share")
    assert all(link.startswith(f"{host.folder}#") for link in (rules, hand, sheet))

    friend = player(host, Scribe, viewport=PHONE)
    page = friend.page
    page.goto(hand)
    expect(page.locator(".scorer-hand")).to_contain_text("1,000")  # 500 at the usual limit
    page.goto(sheet)
    friend.sees(1800, 2400, 1900, 1900)
    expect(page.get_by_text("It does not update")).to_be_visible()
    page.goto(rules)
    expect(page.locator(".differences")).to_contain_text("2,000")
    friend.tap("Keep these rules")
    expect(page.get_by_role("link", name="Change")).to_be_visible()
    page.goto(rules)
    expect(page.get_by_text("You already have these rules.")).to_be_visible()
    page.goto(sheet[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
