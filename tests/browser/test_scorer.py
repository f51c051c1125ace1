"""Scoring a real hand, and finding one, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access


@pytest.mark.both_editions
def test_a_hand_is_tapped_in_scored_and_shared_and_a_rack_is_typed(serve, player):
    me = player(serve(), viewport={"width": 390, "height": 844})
    page = me.page
    total = page.get_by_role("region", name="The hand", exact=True).get_by_role("status")

    def tap(group, name):
        page.get_by_role("group", name=group).get_by_role("button", name=name, exact=True).tap()

    page.get_by_role("link", name="Scorer").tap()
    tap("Tiles to add", "Red dragon")
    page.get_by_label("Claimed", exact=True).check()
    expect(total).to_have_text("8 so far")
    tap("Tiles to add", "7 bamboos")
    tap("Tiles to add", "5 bamboos")
    page.get_by_label("Claimed", exact=True).check()
    page.get_by_label("Chow").tap()
    tap("Tiles to add", "1 bamboo")
    tap("Tiles to add", "8 bamboos")  # only a pair has room
    expect(total).to_have_text("Mark the winning tile")
    tap("Which tile won?", "Red dragon, claimed")  # a slip, which must leave the pung claimed
    tap("Which tile won?", "5 bamboos, claimed")
    # 4 + 4 + 2 for the pungs and 20 for going out, doubled for the dragons and for one suit.
    expect(total).to_have_text("Wins 120")
    expect(page.locator(".scorer-lines")).to_contain_text("Claimed pung of Red dragon")
    expect(page.get_by_label("A discard")).to_be_checked()
    expect(page.get_by_text("The wind of the round")).to_have_count(0)
    check_access(page)
    page.goto(page.url)
    expect(total).to_have_text("Wins 120")

    page.goto(me.server.address)
    page.get_by_role("link", name="Hand finder").tap()
    page.get_by_label("Rules").select_option("monster")
    typed = page.get_by_placeholder("vampire")
    typed.fill("vampyre")
    typed.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean")
    typed.fill("tooth*3 moon*3 witch*2 screw")
    typed.press("Enter")
    expect(total).to_contain_text("Screw")
    expect(page.locator("[data-aim]").first).to_contain_text("Needs 1 tile")
    check_access(page)


@pytest.mark.needs_server
def test_the_finder_counts_only_hands_that_can_be_made(serve, player):
    page = player(serve()).page
    dead = {"id": "a", "name": "Knitting", "groups": [], "needed": [], "distance": 0, "value": 500}
    dead |= {"chance": 0, "possible": False, "why_not": "Too few tiles are left"}
    found = {"aims": [dead], "best": None, "move": None, "reasons": "", "note": "None is left."}
    page.route("**/api/finder", lambda route: route.fulfill(json=found))
    page.get_by_role("link", name="Hand finder").tap()
    total = page.get_by_role("region", name="The hand", exact=True).get_by_role("status")
    typed = page.get_by_label("Or type the hand")
    typed.fill("123m 456p 789s ESWN")
    typed.press("Enter")
    expect(page.locator("[data-aim] p")).to_have_text("Too few tiles are left")
    expect(page.get_by_text("None is left.")).to_be_visible()
    expect(total).to_have_text("No hand can be made")

    dead |= {"possible": True, "value_is": "about"}
    typed.fill("123m 456p 789s ESWN N")
    typed.press("Enter")
    expect(page.locator("[data-aim] p")).to_have_text("Complete, worth about 500")
    expect(total).to_have_text("A winning hand")


@pytest.mark.both_editions
def test_a_claimed_winning_tile_can_be_taken_back_and_rules_are_remembered(serve, player):
    me = player(serve(), viewport={"width": 390, "height": 664})
    page, address = me.page, me.server.address
    total = page.get_by_role("region", name="The hand", exact=True).get_by_role("status")
    page.goto(f"{address}/scorer?hand=[111m]+111p+111s+ESWN+S&win=S")
    expect(total).to_contain_text("Wins")
    before = total.inner_text()
    page.get_by_role("button", name="1 character, claimed").tap()
    expect(total).not_to_have_text(before)
    page.reload()
    expect(page.locator("[data-lies=claimed]")).to_have_count(1)
    page.get_by_role("button", name="No, it was claimed earlier").tap()
    page.get_by_role("button", name="South wind", exact=True).tap()
    expect(total).to_have_text(before)
    page.get_by_role("button", name="Share this hand").tap()
    expect(page.get_by_role("button", name="Copy link")).to_be_in_viewport()

    page.goto(f"{address}/scorer?rules=monster&hand=tooth*3+moon*3+witch*3&riichi=true")
    riichi = page.get_by_label("Riichi was declared")
    expect(riichi).to_be_checked()
    page.get_by_label("Or type the hand").fill("tooth*3 moon*3 vampire*3")
    page.keyboard.press("Enter")
    expect(riichi).not_to_be_checked()
    page.goto(f"{address}/sheets")
    expect(page.get_by_label("Rules")).to_have_value("monster")
    for path in ("sheets", "scorer"):
        page.goto(f"{address}/{path}?rules={'a' * 22}")
        expect(page.get_by_role("alert")).to_contain_text("may have been removed")
        expect(page.get_by_label("Rules")).to_have_value("")
