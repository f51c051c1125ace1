"""A first visit in Safari, which is how most players arrive."""

from playwright.sync_api import expect

from tests.browser.crowded import resize

IPAD = "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604"


def test_the_warning_about_storage_leaves_play_in_sight(publish, player):
    page = player(publish(), user_agent=IPAD).page
    expect(page.locator("[data-notice=safari-storage]")).to_be_visible()
    # The first is an iPad on its side, less Safari's bars.
    for size in ((1024, 690), (768, 1024), (390, 664)):
        resize(page, *size)
        expect(page.locator("[data-kind=play]").first).to_be_in_viewport(ratio=1, timeout=1000)
