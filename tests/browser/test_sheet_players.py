"""A sheet for three that others join and leave, and a sheet of added points."""

from playwright.sync_api import expect

from tests.app.test_sheets import NAMES
from tests.browser.axe import check_access
from tests.browser.test_sheet import PHONE, Scribe


def test_three_start_a_fourth_arrives_and_east_goes_home(serve, player):
    me = player(serve(), Scribe, viewport=PHONE).start(names=NAMES[:3], choose=["Three"])
    page = me.page
    me.won("Bob", 500)
    me.saves(1000, 3500, 1500)

    me.tap("Arrive or leave")
    page.get_by_label("New player").fill("Di")
    check_access(page)
    me.saves(1000, 3500, 1500, 2000)
    me.won("Di", 500)
    me.tap("Faulty claims and more")
    page.get_by_label("careless discarder").select_option(label="Cy")
    me.saves(1000, 3500, -500, 4000)

    me.tap("Arrive or leave")
    me.tap("Cy leaves")
    me.saves(1000, 3500, 4000, -500)  # Those who are away come last.
    expect(page.locator(".tally-players > .dealing")).to_contain_text("Di")

    # The first deal is still among its own three.
    me.tap(r"1\. Bob wins")
    me.tap("Correct")
    page.get_by_label("Score for Bob").fill("1000")
    me.saves(0, 5000, 4000, -1000)


def test_added_points_start_from_the_sheets_own_page(serve, player):
    me = player(serve(), Scribe, viewport=PHONE).start(choose=["Added points"])
    me.sees(0, 0, 0, 0)
    me.tap("Ann")
    me.tap("Half limit", "radio")
    me.page.get_by_label("Bob was fishing for").select_option("100")
    me.tap("By name, for Di")
    me.page.get_by_label("Find a hand").fill("buried treasure")
    expect(me.page.locator(".hands-picker")).to_contain_text("from another book")
    expect(me.page.locator(".hands-row")).to_contain_text(["Hidden Treasure"])
    me.page.get_by_label("Find a hand").fill("unique wonder")
    me.tap("Thirteen Orphans")
    check_access(me.page)
    me.saves(20, 5, 0, 10)
