"""Links that people already hold. Each was made once, by the version that names its folder."""

from pathlib import Path

from sparrow.app.copies import packing
from sparrow.app.copies.contents import read_copy
from sparrow.app.sheets.ledger import Ledger

LINKS = Path(__file__).parent / "copies"


def sample(kind):
    return read_copy((LINKS / "1" / f"{kind}.txt").read_text())


def test_every_version_has_a_link_of_each_kind():
    for version in range(1, packing.VERSION + 1):
        for kind in ("hand", "rules", "sheet"):
            link = (LINKS / str(version) / f"{kind}.txt").read_text()
            assert f"/sparrow{version}." in link
            assert read_copy(link).kind == kind


def test_rules_and_a_hand_of_version_1():
    for kind in ("rules", "hand"):
        data = sample(kind).compiled().to_data()
        assert (data["name"], data["payment"]["limit"]) == ("Tuesday Club 🀄", 200)
    assert sample("hand").query == "?hand=EEE+SSS+WWW+NNN+99p&win=9p"


def test_a_sheet_of_version_1():
    view = Ledger(sample("sheet").whole()).view("", 0)
    assert view.names == ["Ann", "Bob", "Cy", "Di"]
    assert [deal.entry.ending for deal in view.deals] == ["win", "drawn"]
    # Each pays Bob 200, and Cy and Di each pay Ann 100. Ann is East, so hers are doubled.
    assert view.deals[0].net == [0, 800, -400, -400]
