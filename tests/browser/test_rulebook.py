"""The rulebook: from the home page, over a table, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from sparrow.rules.loading import load_preset
from tests.browser.axe import check_access
from tests.support.chance import Stacked

PHONE = {"width": 390, "height": 844}
MM = 96 / 25.4
A4_INSIDE_MARGINS = {"width": round(186 * MM), "height": round(273 * MM)}
# A page that is too wide would be shrunk to fit, and a hand that may break would be split.
CARD = """() => ({
    wide: document.documentElement.scrollWidth > innerWidth,
    type: Math.min(...[...document.querySelectorAll(".book-card :is(p, dt, dd, h3)")]
        .map(each => parseFloat(getComputedStyle(each).fontSize))),
    whole: [...document.querySelectorAll("[data-hand]")]
        .every(hand => getComputedStyle(hand.parentElement).breakInside === "avoid"),
})"""


def test_a_hand_is_found_by_its_other_name_and_practised(serve, player):
    me = player(serve(), viewport=PHONE)
    page, hands = me.page, me.page.locator("[data-hand]")
    page.get_by_role("link", name="Rulebook").first.tap()
    expect(hands).to_have_count(len(load_preset("australian").hand_names))
    page.get_by_label("How to play").tap()
    expect(page.get_by_role("row", name="Kong of terminals or honours")).to_contain_text("32")
    check_access(page)
    page.get_by_label("Our readings").tap()
    expect(page.get_by_text("Thompson and Maloney")).to_be_visible()

    search = page.get_by_label("Search the rulebook")
    search.fill("civil war")
    expect(page.get_by_role("heading", name="Nothing in")).to_be_visible()
    page.get_by_label("Rules", exact=True).select_option("australian-extended")
    expect(hands).to_contain_text(["Civil War"])
    search.fill("gretas garden")
    expect(hands).to_have_count(1)
    expect(hands).to_contain_text("Peking Garden")
    expect(hands.locator("[data-tile]")).to_have_count(14)
    expect(hands.get_by_role("img", name="Our reading")).to_be_visible()
    check_access(page)
    page.get_by_role("link", name="Practise this hand").tap()
    page.wait_for_selector("[data-rack-tile]")
    assert me.state().game.rules is load_preset("australian-extended")


def test_it_is_one_tap_from_the_table_and_the_game_stays_put(serve, player, edition):
    me = player(serve(Stacked({}))).start("monster")
    page, before = me.page, (me.page.url, me.prompt, me.rack)
    me.press("Rules")
    book = page.get_by_role("dialog", name="Rulebook: Monster Mahjong")
    book.get_by_label("Search the rulebook").fill("niko")
    expect(book.locator("[data-hand]")).to_contain_text(["1 Tai"])
    check_access(page)
    practise = book.get_by_role("link", name="Practise this hand")
    if edition == "server":
        with page.context.expect_page() as opened:
            practise.tap()
        opened.value.wait_for_selector("[data-rack-tile]")
        opened.value.close()
        me.press("Back to the game")
        expect(page.get_by_role("button", name="Rules")).to_be_focused()
    else:  # Only one tab can have the engine.
        practise.tap()
        page.wait_for_url(lambda url: "/table/" in url and url != before[0])
        page.go_back()
        expect(me.main).to_have_attribute("data-prompt", before[1])
    assert (page.url, me.prompt, me.rack) == before


def test_the_card_prints_every_hand_whole_in_large_type(serve, player):
    page = player(serve(), viewport=A4_INSIDE_MARGINS).page
    page.locator(".game-card[data-game=monster]").get_by_role("link", name="Rulebook").tap()
    page.get_by_role("link", name="Print a card of hands").tap()
    expect(page.locator(".book-card h1")).to_have_text("Monster Mahjong")
    check_access(page)
    page.emulate_media(media="print")
    for rules, most_pages in (("monster", 3), ("australian-extended", 11)):
        page.goto(f"{page.url.partition('?')[0]}?rules={rules}")
        names = page.locator("[data-hand] h3")
        expect(names).to_have_count(len(load_preset(rules).hand_names))
        card = page.evaluate(CARD)
        assert card["whole"] and not card["wide"] and card["type"] >= 18
        pdf = page.pdf(prefer_css_page_size=True)
        assert 1 < len(re.findall(rb"/Type\s*/Page\b", pdf)) <= most_pages
        assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf)


def test_players_words_find_their_page_and_back_returns_to_it(serve, player):
    page = player(serve(), viewport=PHONE).page
    page.get_by_role("link", name="Rulebook").first.tap()
    search, pages = page.get_by_label("Search the rulebook"), page.get_by_label("The rules")
    phrases = {
        "mah jong": "going Mah Jong",
        "fishing": "You are fishing",
        "purity": "no honours",
        "bouquet": "All four flowers",
        "buried treasure": "Four pungs and a pair",
        "snakes": "Wriggling Snake",
        "wriggley snake": "Wriggling Snake",
        "7 pairs": "All One Suit Pairs",
    }
    in_the_companion = {
        "purity": "Purity",
        "snakes": "Wriggly Snake",
        "wriggley snake": "Wriggly Snake",
        "7 pairs": "Seven Twins",
    }
    for typed, shown in phrases.items():
        search.fill(typed)
        expect(pages).to_contain_text(shown)

    def leave_and_return(hand):
        link = page.locator(f"[data-hand={hand}]").get_by_role("link")
        link.scroll_into_view_if_needed()
        top = pages.evaluate("pages => pages.scrollTop")
        link.tap()
        page.wait_for_selector("[data-rack-tile]")
        page.go_back()
        expect(link).to_be_in_viewport()
        assert pages.evaluate("pages => pages.scrollTop") == top > 0

    leave_and_return("one-suit-and-honour-pairs")
    expect(search).to_have_value("7 pairs")
    page.get_by_label("Hands", exact=True).tap()
    page.get_by_label("Family").select_option("Winds")
    expect(page.locator("[data-hand=knitting]")).to_have_count(0)
    leave_and_return("windy-nines")
    expect(page.get_by_label("Family")).to_have_value("Winds")
    page.get_by_role("link", name="Print a card of hands").tap()
    page.get_by_role("navigation", name="Card").get_by_role("link", name="Rulebook").tap()
    expect(page.get_by_label("Family")).to_have_value("Winds")

    page.get_by_label("Rules", exact=True).select_option("companion")
    expect(page).to_have_title(re.compile("Companion"))
    for typed, shown in phrases.items():
        search.fill(typed)
        expect(pages).to_contain_text(in_the_companion.get(typed, shown))


@pytest.mark.needs_server
def test_the_tab_key_reaches_a_hands_full_description_at_the_table(serve, player):
    def with_a_long_hand(route):
        book = route.fetch().json()
        book["sections"][0]["hands"][0]["in_full"] = ["One way", "Another way"]
        route.fulfill(json=book)

    me = player(serve(Stacked({}))).start("monster")
    me.page.route("**/api/rulebook?*", with_a_long_hand)
    me.press("Rules")
    me.page.get_by_role("link", name="Practise this hand").first.press("Shift+Tab")
    expect(me.page.locator("summary", has_text="In full").first).to_be_focused()
