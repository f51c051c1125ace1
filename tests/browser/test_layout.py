"""A crowded table fits every screen, and the first load is small."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import SIZES, Crowded, misfits, resize
from tests.support.chance import Stacked

NARROWEST = "all => Math.min(...all.map(one => one.getBoundingClientRect().width))"
# Headings, and menus with their longest choice, that have less room than they ask for.
SQUEEZED = """all => all.filter(one => {
    const { width } = one.getBoundingClientRect();
    Object.assign(one.style, { width: "max-content", flex: "none" });
    const wanted = one.getBoundingClientRect().width;
    Object.assign(one.style, { width: "", flex: "" });
    return wanted > width + 1;
}).map(one => one.textContent)"""


def change_settings(me, *names):
    me.press("Menu")
    me.press("Settings")
    for name in names:
        me.use(me.page.get_by_label(name))
    me.press("Done")


@pytest.mark.parametrize("game", ["australian", "monster"])
@pytest.mark.needs_server
def test_a_crowded_table_fits(serve, player, game):
    me = player(serve(Stacked({})))
    page, table = me.page, Crowded(me.page)
    me.start(game)

    def check_sizes(laid):
        table.show(laid)
        places = []
        for size in SIZES:
            resize(page, *size)
            assert misfits(page) == [], size
            if min(size) >= 768:
                assert page.locator(".rack-tile, .table .button").evaluate_all(NARROWEST) >= 48
            places.append(page.locator(".middle").bounding_box())
        return places

    assert check_sizes(laid=False) == check_sizes(laid=True), "The layout must stay put."
    assert page.locator(".pool li, .river li").count() == (96 if game == "australian" else 72)
    change_settings(me, "Large text", "Sorted discard pool")
    check_sizes(laid=False)
    check_sizes(laid=True)
    if game == "australian":
        resize(page, 390, 844)
        assert page.locator(".pool li").count() == 34
        assert page.locator(".pool li").evaluate_all(NARROWEST) >= 30


def test_large_text_leaves_room_for_menus_and_headings(serve, player):
    me = player(serve())
    me.press("Settings")
    me.use(me.page.get_by_label("Large text"))
    for path, parts, last in (("", ".choices select", "Bots"), ("finder", "h1", "Goulash")):
        me.page.goto(f"{me.server.address}/{path}")
        me.page.get_by_label(last).first.wait_for()
        for size in SIZES:
            resize(me.page, *size)
            assert me.page.locator(parts).evaluate_all(SQUEEZED) == [], size


@pytest.mark.needs_server
def test_a_page_whose_code_did_not_come_can_be_tried_again(serve, player):
    me = player(serve())
    me.page.route("**/assets/history-*.js", lambda route: route.abort())
    me.page.get_by_role("link", name="History").tap()
    expect(me.main).to_contain_text("This page did not load")
    me.page.unroute_all()
    me.press("Try again")
    expect(me.page.get_by_role("heading", level=1)).to_have_text("History")


@pytest.mark.needs_server
def test_the_first_load_is_small_and_all_our_own(serve, browser):
    server = serve(Stacked({}))
    with browser.new_context() as context:
        page, requests, sockets = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request))  # noqa: PLW0108
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.goto(server.address)
        page.get_by_role("button", name="Play Australian").click()
        page.wait_for_selector("[data-rack-tile]")
        page.evaluate("document.fonts.ready")
        sent = sum(request.sizes()["responseBodySize"] for request in requests)
        assert 50_000 < sent < 400_000
        hosts = {url.split("/")[2] for url in [*sockets, *(request.url for request in requests)]}
        assert hosts == {f"127.0.0.1:{server.port}"}


def test_the_word_under_the_rounds_tile_is_clear_of_the_gold_edge(serve, player):
    me = player(serve(), viewport={"width": 390, "height": 664}).start("australian")
    me.press("Coach")
    expect(me.page.locator(".aim").first).to_be_visible()
    sign, hub = (me.page.locator(part).bounding_box() for part in (".sign", ".hub"))
    edge = me.page.locator(".hub .edge").evaluate("edge => edge.offsetHeight - edge.clientHeight")
    assert hub["y"] <= sign["y"] <= hub["y"] + hub["height"] - edge - sign["height"]
