"""Saving a backup in one browser, and restoring it in another."""

import pytest
from playwright.sync_api import expect


@pytest.mark.needs_server
def test_a_backup_carries_a_game_and_settings_to_another_browser(browser, serve, tmp_path):
    server = serve()
    old = browser.new_context(viewport={"width": 1024, "height": 768}).new_page()
    old.request.post(f"{server.address}/api/tables", data={"rules": "monster"})
    old.goto(server.address)
    old.get_by_role("button", name="Settings").click()
    with old.expect_response("**/api/device/values"):
        old.get_by_text("Large text").click()
    old.get_by_role("button", name="Backup").click()
    with old.expect_download() as saved:
        old.get_by_role("link", name="Save a backup").click()
    file = tmp_path / saved.value.suggested_filename
    saved.value.save_as(file)

    new = browser.new_context(viewport={"width": 390, "height": 664}).new_page()
    new.goto(f"{server.address}/history")
    new.get_by_role("button", name="Backup").click()
    picker = new.get_by_role("dialog").locator("input[type=file]")
    cut = {"name": file.name, "mimeType": "text/plain", "buffer": file.read_bytes()[:-20]}
    picker.set_input_files(cut)
    expect(new.get_by_role("alert")).to_contain_text("nothing has changed. It is damaged")
    picker.set_input_files(file)
    expect(new.get_by_role("dialog")).to_contain_text("Games: 1 added.")
    new.get_by_role("button", name="Done").click()
    expect(new.locator("html")).to_have_attribute("data-text", "large")
    [table] = new.request.get(f"{server.address}/api/tables").json()
    assert table["game"] == "monster"
    old.context.close()
    new.context.close()


@pytest.mark.needs_server
def test_what_a_backup_would_leave_out_is_told(browser, serve):
    server = serve()
    page = browser.new_context(viewport={"width": 390, "height": 664}).new_page()
    page.request.post(f"{server.address}/api/tables", data={"rules": "monster"})
    server.sql("UPDATE entries SET entry = 'torn' WHERE number = 0")
    page.goto(f"{server.address}/history")
    page.get_by_role("button", name="Backup").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("leave out 1 game.")
    page.context.close()
