"""A projector's window follows the event, and leaves the engine with the organiser's tab."""

from playwright.sync_api import expect

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"]


def test_a_second_window_follows_the_organiser_through_a_reload(publish, player):
    host = publish()
    me = player(host)
    page = me.page
    page.goto(f"{host.address}/events/new")
    page.get_by_label("Type or paste names").fill("\n".join(NAMES))
    me.press("Make the draw")
    me.press("Projector")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open a new window").tap()
    window = opened.value
    expect(window.locator(".projector-name")).to_have_text(NAMES)
    assert window.workers == []

    page.reload()
    expect(page.get_by_text("not started")).to_be_visible(timeout=60_000)  # The engine restarts.
    me.press("Start session 1")
    expect(window.locator("[data-still-out]")).to_have_text("Still out: tables 1, 2")
    page.get_by_role("link", name="Print").tap()
    page.get_by_role("radio", name="Score slips").tap()
    expect(page.locator("[data-slip]")).to_have_count(2)
    expect(page.locator("[data-slip] img")).to_have_count(0)

    page.close()
    window.clock.run_for(11_000)
    expect(window.get_by_role("alert")).to_contain_text("Keep the event open")
