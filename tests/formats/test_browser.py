"""Links that were shared, and what a browser kept from an earlier Sparrow, still work."""

from playwright.sync_api import expect

from tests.browser.conftest import player  # noqa: F401


def test_settings_keys_and_unsaved_work_are_still_there(sample, serve, player):  # noqa: F811
    server, links = serve(), sample.facts["links"]
    page = player(server).page
    page.evaluate("kept => Object.assign(localStorage, kept)", sample.facts["browser"])
    page.goto(f"{server.address}/sheets")
    expect(page.locator("html")).to_have_attribute("data-text", "large")
    page.get_by_role("link", name="Cup night").tap()
    expect(page.get_by_role("textbox", name="Score for Zoë")).to_have_value("88")
    page.goto(f"{server.address}{links['rules'].partition('#')[0]}/edit")
    expect(page.get_by_label("Name of these rules")).to_have_value("Half typed")
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_role("heading", name="Half typed")).to_be_visible()


def test_shared_links_lead_where_they_led(sample, serve, player):  # noqa: F811
    server, links = serve(), sample.facts["links"]
    page = player(server).page
    for link, words in {
        links["sheet"]: "Tap the winner",
        links["sheet"].partition("/edit")[0]: "Cup night",
        links["rules"]: "Zoë’s Tuesday Club",
        f"/table/{sample.facts['tables']['friends']['id']}": "Bo 🐦",
        "/scorer?rules=australian&hand=123m+456p+789s+ESWNN&win=N&from=discard": "Windy Chows",
    }.items():
        page.goto(server.address + link)
        expect(page.locator("body")).to_contain_text(words)
