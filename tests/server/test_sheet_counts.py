"""What tests/app/test_sheet_counts.py leaves to a real server and its database."""

from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.spreadsheet import as_csv, file_name
from sparrow.server.http.routes import _disposition
from tests.app.test_sheet_counts import AUSTRALIAN, sheet_of
from tests.app.test_sheets import win


def test_the_csv_is_named_by_title_and_date_and_leaves_plain_names_alone():
    names = ["Ann 2", "Mark 5", "3rd Bob", "1e5"]
    view = Ledger(sheet_of(AUSTRALIAN, *(win(p, *[40] * 4) for p in range(4)), names=names))
    view = view.view("", 0).model_copy(update={"title": 'Zoë/"cup"', "started_at": "2026-03-09T"})
    text = as_csv(view).decode()
    assert [name for name in names if f"'{name}\"" in text] == ["1e5"]
    assert _disposition(file_name(view, None)).endswith("UTF-8''Zo%C3%AB%20cup%202026-03-09.csv")
