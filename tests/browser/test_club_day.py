"""An organiser's day. The expected totals are added up here, from the slips that are typed."""

import csv
import re
from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.test_sheet import PHONE, Scribe

FIRST = "Ann Bob Cy Di Eve Fay Gus Hal Ivy Jo Kit Lou Mei Ned Oli Pam Quin Ros Sue Tom Una Val"
NAMES = [*FIRST.split(), "Zoë O'Neil"]
_SEATS = """tables => tables.map(table => [...table.querySelectorAll(".event-row > :first-child")]
    .map(seat => seat.firstChild.textContent))"""


class Organiser(Scribe):
    """Keeps each player's score in each session, as on the slips."""

    def __init__(self, page, server):
        super().__init__(page, server)
        self.slips = {}

    def begin(self, sessions):
        self.tap("Club days", "link")
        self.tap("New event", "link")
        self.page.get_by_label("Sessions").first.select_option(str(sessions))

    def change(self, button):
        """Presses it, and waits for the change to be shown."""
        main = self.page.locator("main")
        before = main.get_attribute("data-revision")
        self.tap(button)
        expect(main).not_to_have_attribute("data-revision", before)

    def tables(self, session):
        self.tap("Tables$", "radio")
        self.tap(f"{session}$", "radio")
        expect(self.page.get_by_role("heading", name=f"Session {session}")).to_be_visible()
        return self.page.locator("[data-table]").evaluate_all(_SEATS)

    def type_in(self, session, names, gains, began_with=0):
        """As on a number pad, which has no minus."""
        for name, gain in zip(names, gains, strict=True):
            self.page.get_by_label(f"Total for {name}", exact=True).fill(
                str(abs(gain + began_with))
            )
            if gain + began_with < 0:
                self.page.get_by_label(f"Minus for {name}", exact=True).dispatch_event("click")
            self.slips[session, name] = gain

    def type_all(self, session, tables, first=1, began_with=0):
        self.tap(f"Table {first} is out")
        for number, names in enumerate(tables[first - 1 :], first):
            gains = [100 * (number + session * seat) for seat in range(1, len(names))]
            self.type_in(session, names, [-sum(gains), *gains], began_with)
            self.page.get_by_label("Total for").last.press("Enter")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def totals(self):
        totals = Counter()
        for (_, name), gain in self.slips.items():
            totals[name] += gain
        return dict(totals)

    def check_standings(self):
        self.tap("Standings", "radio")
        rows = self.page.locator(".event-standings tbody tr")
        totals = self.totals()
        expect(rows).to_have_count(len(totals))
        shown = [text.split("\t")[:3] for text in rows.all_inner_texts()]
        assert {name: _number(total) for _, name, total in shown} == totals
        places = [_number(place) for place, _, _ in shown]
        assert places == sorted(places)
        assert places == [1 + sum(t > totals[row[1]] for t in totals.values()) for row in shown]

    def exported(self):
        with self.page.expect_download() as saved:
            self.tap("Export CSV", "link")
        text = saved.value.path().read_text("utf-8-sig")
        return {row["Name"]: int(row["Total"]) for row in csv.DictReader(text.splitlines())}


def _number(text):
    return int(re.sub("[=,]", "", text).replace("\N{MINUS SIGN}", "-"))


@pytest.mark.needs_server
def test_a_day_for_23_with_an_arrival_a_departure_a_phone_and_a_correction(serve, player):
    me = player(serve(), Organiser)
    page = me.page
    me.begin(sessions=2)
    page.get_by_label("Title").fill("Spring day")
    page.get_by_label("Type or paste names").fill("\n".join([*NAMES[:-1], "Zoe"]))
    page.reload()
    me.tap("Put on the list")
    page.get_by_label("Name 23").fill("ann")
    expect(page.get_by_text("“Ann” and “ann” read alike")).to_be_visible()
    me.tap("Make the draw")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    page.get_by_label("Name 23").fill(NAMES[-1])
    check_access(page)
    me.tap("Make the draw")

    drawn = me.tables(1)
    one, other = drawn[0][0], drawn[1][1]
    me.tap("Change seats")
    me.tap(f"{one} ")
    me.change(f"{other} ")
    me.tap("Done")
    first = me.tables(1)
    assert (first[0][0], first[1][1], first[2:]) == (other, one, drawn[2:])
    assert sorted(map(len, first)) == [3, 4, 4, 4, 4, 4]
    me.change("Start session 1")

    me.tap("Code for table 1")
    phone = player(me.server, Scribe, viewport=PHONE)
    phone.page.goto(page.get_by_label("Send this link").input_value())
    me.tap("Close")
    east, south, west, north = first[0]
    phone.won(f"{south} ", 100)
    phone.score(**{east: 0, west: 0, north: 0})
    phone.saves(1800, 2400, 1900, 1900)  # East pays double.
    phone.tap("Hand in at the bell")
    phone.tap("Hand in$")
    me.slips |= {(1, east): -200, (1, south): 400, (1, west): -100, (1, north): -100}
    expect(page.locator("[data-table='1']")).to_contain_text("In, by phone")
    me.type_all(1, first, first=2)
    expect(page.get_by_text("every result is in")).to_be_visible()

    me.tap("Players", "radio")
    me.tap("Add a latecomer")
    expect(page.get_by_role("dialog")).to_contain_text("Session 2 will be drawn again")
    page.get_by_label("Type or paste names").fill("Wen")
    me.change("Add to the event")
    me.tap("Bob ")
    me.tap("Is going home")
    me.change("Yes, going home")
    assert me.tables(1) == first
    second = me.tables(2)
    assert sorted(name for table in second for name in table) == sorted({*NAMES, "Wen"} - {"Bob"})
    pairs = [frozenset(pair) for table in first + second for pair in combinations(table, 2)]
    again = len(pairs) - len(set(pairs))
    said = f"meet again {again} time" if again else "nobody meets anyone twice"
    expect(page.get_by_text(said)).to_be_visible()
    me.change("Start session 2")
    me.type_all(2, second, began_with=2000)
    me.check_standings()

    me.tables(1)
    me.tap("Correct table 3")
    me.type_in(1, first[2], [900, -300, -300, -200])
    expect(page.get_by_role("dialog")).to_contain_text("should come to 0: 100 too many")
    me.tap("Save$")
    expect(page.get_by_role("alert")).to_contain_text("Check the figures")
    check_access(page)
    me.type_in(1, first[2][3:], [-300])
    me.change("Save$")
    me.check_standings()
    assert me.exported() == me.totals()

    me.tap("More", "radio")
    me.tap("Delete this event")
    me.tap("Delete it")
    expect(page.get_by_role("link", name="New event")).to_be_visible()
    expect(page.get_by_text("Spring day")).to_have_count(0)
