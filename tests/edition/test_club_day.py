"""A club day on one device, with no server."""

from playwright.sync_api import expect

from tests.browser.test_club_day import NAMES, Organiser


def test_a_list_from_a_file_is_drawn_scored_kept_and_used_again(publish, player):
    me = player(publish(), Organiser)
    page = me.page
    me.begin(sessions=2)
    listed = "\r\n".join(["Name,Phone", *(f"{name},0400 000 000" for name in NAMES[-7:])])
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": listed.encode("cp1252")}
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_text("7 ticked")).to_be_visible()
    me.tap("Make the draw")
    tables = me.tables(1)
    assert sorted(name for table in tables for name in table) == NAMES[-7:]
    me.change("Start session 1")
    me.type_all(1, tables)
    page.reload()
    me.check_standings()
    assert me.exported() == me.totals()

    me.tap("Events", "link")
    me.tap("New event", "link")
    page.get_by_label("Use an earlier list").select_option(index=1)
    page.get_by_label("Tom is coming").uncheck()
    me.tap("Make the draw")
    assert {name for table in me.tables(1) for name in table} == set(NAMES[-7:]) - {"Tom"}
