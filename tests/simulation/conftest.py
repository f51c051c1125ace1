import pytest

from tests.simulation.matches import BOTS


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A programmer's current folder, with bots and house rules."""
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "club rules.toml").write_text('extends = "monster"\n[copies]\nvampire = 12\n')
    monkeypatch.chdir(tmp_path)
    return tmp_path
