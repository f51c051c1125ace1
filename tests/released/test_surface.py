"""What has been released is still there: the library's names, the flags and the routes."""

from pathlib import Path

from tests.released.surface import surface


def test_nothing_released_is_taken_away_or_renamed():
    released = Path(__file__).with_name("lines.txt").read_text("utf-8").splitlines()
    assert released
    assert sorted(set(released) - surface()) == []
