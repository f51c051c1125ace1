"""Choosing among the Companion's many hands, and building their like, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.test_house import add_part, begin

PHONE = {"width": 390, "height": 664}


def test_the_finder_and_practice_offer_hands_by_family(serve, player):
    server = serve()
    me = player(server, viewport=PHONE)
    page = me.page
    page.goto(f"{server.address}/finder?rules=companion&hand=123456789m+EE+RdGd")
    first = page.locator("[data-aim] h3").first
    expect(first).to_contain_text("Dragon's Run")
    page.get_by_label("Family").select_option("Colours")
    expect(first).not_to_contain_text("Dragon's Run")
    me.press("Look for a hand")
    page.get_by_label("Find a hand").fill("wriggley snake")
    check_access(page)
    page.get_by_role("button", name="Wriggly Snake").tap()
    expect(first).to_contain_text("Wriggly Snake")
    me.press("Stop looking for Wriggly Snake")
    me.press("Clear filters")
    expect(first).to_contain_text("Dragon's Run")

    page.goto(f"{server.address}/practise?rules=companion")
    page.get_by_label("Family").select_option("Chows")
    page.get_by_role("button", name="Crazy Chows").tap()
    expect(page.get_by_text("Practising Crazy Chows")).to_be_attached()


@pytest.mark.needs_server
def test_the_new_parts_are_built_by_tapping(serve, player):
    me = player(serve(), viewport=PHONE)
    page = me.page
    begin(me, "Companion", "Tuesday Club")
    me.press("The usual hands")
    page.get_by_label("Find a hand").fill("numbers doubled")
    me.press("Change Numbers Doubled")
    expect(me.main).to_contain_text("The second number is from 2 to 8")
    me.press("Done")
    expect(page.get_by_label("Find a hand")).to_have_value("numbers doubled")
    expect(me.main).not_to_contain_text("1 changed")

    me.press("Build a new hand")
    page.get_by_label("Name of the hand").fill("Harbour Bridge")
    add_part(me, "Same run in several suits", "One suit", "A second suit")
    add_part(me, "Mixed chow")
    expect(me.main).to_contain_text("11 of 14 tiles")
    me.press("Remove A mixed chow")
    add_part(me, "Pung or kong", "Winds")
    add_part(me, "Pung or kong", "A third suit", "A second number", "2 to 8")
    page.get_by_label("What may be laid down").select_option("kongs")
    page.get_by_label("in your own words").fill("Two spans\nand a pylon")
    page.get_by_label("Its page").fill("61")
    expect(page.locator(".house-examples li").first).to_be_visible()
    check_access(page)
    me.press("Add this hand")
    me.press("Save")
    expect(page.locator(".differences li")).to_have_count(1)
    saved = page.request.get(page.url.replace("/rules/", "/api/house/")).json()
    hand = saved["data"]["hands"]["harbour-bridge"]
    assert hand["shape"] == "run(4, xa) run(4, xb) set(winds) set(yc) where y is 2-8"
    assert (hand["sets"], hand["wording"], hand["page"]) == ("kongs", "Two spans and a pylon", 61)
