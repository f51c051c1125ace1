import pytest

from tests.chromium import SETTING, find_chromium

IN_A_TEST = """
from tests.skips import skip
def test_tea():
    skip("There is no kettle.", "Buy one.")
"""
ON_IMPORT = """
import pytest
pytest.importorskip("kettle_that_is_absent")
"""


def test_a_skip_is_explained_at_the_end(pytester, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    pytester.makepyfile(test_kitchen=IN_A_TEST)
    result = pytester.runpytest("-p", "tests.skips")
    assert result.ret == 0
    result.stdout.fnmatch_lines(
        ["*did not run*", "There is no kettle. Buy one.", "*1 skipped in test_kitchen.py"]
    )


@pytest.mark.parametrize("source", [IN_A_TEST, ON_IMPORT], ids=["in a test", "on import"])
def test_a_skip_fails_in_ci(pytester, monkeypatch, source):
    monkeypatch.setenv("CI", "true")
    pytester.makepyfile(source)
    result = pytester.runpytest("-p", "tests.skips")
    assert result.ret != 0
    result.stdout.fnmatch_lines(["*a skip is a failure*kettle*"])


def test_a_wrong_browser_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv(SETTING, str(tmp_path / "absent"))
    with pytest.raises(FileNotFoundError, match=SETTING):
        find_chromium()
