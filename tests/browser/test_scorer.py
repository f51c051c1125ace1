"""Scoring a real hand, and finding one, on a phone."""

from playwright.sync_api import expect

from tests.browser.axe import check_access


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
