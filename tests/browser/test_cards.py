"""A teacher's short list and its card, and the collection of hands."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.test_rulebook import A4_INSIDE_MARGINS
from tests.support.chance import Stacked
from tests.support.known_walls import EAST_HAS_WON

PHONE = {"width": 390, "height": 664}
# The pictures that have a line of one tile, or that run out of their box.
UNTIDY = """() => [...document.querySelectorAll(".book-picture")].filter(picture => {
    const tiles = [...picture.querySelectorAll("[data-tile]")].map(t => t.getBoundingClientRect());
    const edge = picture.getBoundingClientRect().right;
    const alone = a => !tiles.some(b => a !== b && Math.abs(a.top - b.top) < a.height / 2);
    const outside = a => a.right > edge + 1;
    return tiles.length > 1 && tiles.some(a => alone(a) || outside(a));
}).map(picture => picture.parentElement.dataset.hand ?? "a rule")"""
CLEARANCE = """() => document.querySelector(".book-card").getBoundingClientRect().right - Math.max(
    ...[...document.querySelectorAll("[data-tile]")].map(t => t.getBoundingClientRect().right))"""


def pages_of(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


def test_cards_are_short_and_no_tile_is_stranded_at_any_width(serve, player):
    server = serve()
    page = player(server).page
    for path, most_pages in {
        "/rulebook?rules=australian": None,
        "/rulebook/card?rules=beginners&layout=large": 3,
        "/rulebook/card?rules=beginners": 1,
        "/rulebook/card?rules=companion&layout=compact": 6,
    }.items():
        page.goto(server.address + path)
        page.wait_for_selector("[data-hand]")
        for width in (320, 390, 480, 768) if "companion" not in path else ():
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate(UNTIDY) == [], (path, width)
        if most_pages:
            page.set_viewport_size(A4_INSIDE_MARGINS)
            page.emulate_media(media="print")
            assert page.evaluate(UNTIDY) == [] and pages_of(page) <= most_pages, path
            assert page.evaluate(CLEARANCE) >= 2, "The page's margin would shave a tile."
            page.emulate_media(media="screen")


def test_a_teacher_ticks_a_list_and_a_pupil_collects_its_hands(serve, player):
    me = player(serve(Stacked(EAST_HAS_WON)), viewport=PHONE).start("australian")
    page, address = me.page, me.server.address
    page.locator("[data-kind=win]").tap()
    page.get_by_text("Heavenly Hand").first.wait_for()
    page.goto(f"{address}/learn")
    page.get_by_role("link", name="A short list").tap()
    page.get_by_role("button", name="Save the list").tap()
    expect(page.get_by_role("alert")).to_have_text("Tick at least one hand.")
    page.get_by_role("combobox", name="Rules").select_option("australian-extended")
    chosen = ["Civil War", "Gertie's Garter", "Heavenly Hand"]
    for name in chosen:
        page.get_by_role("checkbox", name=name).check()
    page.reload()
    expect(page.get_by_text("3 ticked")).to_be_visible()
    check_access(page)
    page.get_by_role("button", name="Save the list").tap()
    page.get_by_role("link", name="Card of hands").tap()
    names = page.locator("[data-hand] h3")
    expect(names).to_have_count(3 + len(chosen))
    assert set(chosen) < set(names.all_inner_texts()) and pages_of(page) == 1

    page.goto(f"{address}/collection?{page.url.partition('?')[2]}")
    expect(page.locator("[data-stage=won]")).to_have_text("Heavenly Hand ★ Won once")
    expect(page.locator("[data-stage=new]")).to_have_count(5)
    check_access(page)
    page.get_by_role("link", name="Practise this hand").tap()
    page.wait_for_selector("[data-rack-tile]")
    assert me.state().opened.drill.hand == "ordinary"


@pytest.mark.needs_server
def test_a_short_list_whose_hands_did_not_come_can_be_tried_again(serve, player):
    server = serve()
    page = player(server).page
    refusal = {"status": 503, "json": {"error": "Sparrow is busy."}}
    page.route("**/api/rulebook?*", lambda route: route.fulfill(**refusal), times=1)
    page.goto(f"{server.address}/short-list")
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_role("button", name="Save the list")).to_be_visible()
