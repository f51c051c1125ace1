"""What a browser forgets, linking two, files in the home-screen app, and old browsers."""

import pytest
from playwright.sync_api import expect

from tests.server.test_devices import SHEET

pytestmark = pytest.mark.needs_server
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
let presses = 0;
navigator.share = async ({ files: [file] }) => {
  if (!presses++) throw new DOMException("Too long after the press", "NotAllowedError");
  window.shared = [file.name, await file.text()];
};
"""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_settings_and_keys_outlive_storage_and_reach_a_linked_device(serve, player):
    server = serve()
    safari, app = player(server).page, player(server).page
    app.wait_for_load_state("networkidle")
    assert app.context.cookies() == []
    made = safari.request.post(f"{server.address}/api/sheets", data=SHEET | {"title": "Monday"})
    sheet = made.json()
    safari.context.clear_cookies()  # Now only the link's key can list it.
    with safari.expect_response(lambda r: r.url.endswith("/values") and r.json()["known"]):
        safari.goto(f"{server.address}/sheets/{sheet['id']}/edit#{sheet['key']}")
    safari.goto(server.address)
    with safari.expect_response(lambda r: "largeText" in (r.request.post_data or "")):
        press(safari, "Settings")
        safari.get_by_text("Large text").click()
    safari.evaluate("localStorage.clear()")
    safari.reload()
    assert safari.evaluate("document.documentElement.dataset.text") == "large"

    press(safari, "Settings", "Link another device", "Show a code")
    press(app, "Settings", "Link another device", "Type a code")
    app.get_by_label("The code on your other").fill(safari.locator(".code").inner_text())
    press(app, "Link")
    expect(app.get_by_role("heading", name="Linked")).to_be_visible()
    app.add_init_script(HOME_SCREEN)
    app.goto(f"{server.address}/sheets")
    app.get_by_role("link", name="Monday").click()
    app.wait_for_url(f"**/edit#{sheet['key']}")
    press(app, "Export CSV", "Save or send")
    name, text = app.wait_for_function("() => window.shared").json_value()
    assert name.endswith(".csv") and "Ada" in text


def test_an_old_browser_or_one_without_scripts_is_told(serve, player, browser):
    server = serve()
    page = player(server).page
    message = page.get_by_role("heading", name="too old")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
    expect(message).to_be_hidden()
    page.add_init_script("CSS.supports = (what) => !what.includes(':has')")
    page.reload()
    expect(message).to_be_visible()
    press(page, "Try it anyway", "Settings")
    page.add_init_script("CSS.supports = undefined")
    page.route("**/assets/*.js", lambda route: route.abort())
    page.reload()
    expect(message).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.address)
        expect(page.locator("noscript h1")).to_be_visible()
