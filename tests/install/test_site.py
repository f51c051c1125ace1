"""The script behind ./site. tests/edition plays what it builds."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts.bootstrap import ROOT, SetupError
from scripts.site import cache, command, engine, folder, tools

FIRST = {"index.html": b"one", "engine/a/packages.zip": b"a"}
SECOND = {"index.html": b"two", "engine/b/packages.zip": b"b"}


def test_a_build_replaces_the_last_and_spares_git(tmp_path):
    folder.write(tmp_path, FIRST)
    cache.write_tree(tmp_path, {".git/HEAD": b"kept"})
    folder.write(tmp_path, SECOND)
    found = cache.read_tree(tmp_path)
    del found[folder.CONTENTS]
    assert found == {**SECOND, ".git/HEAD": b"kept"}
    assert not (tmp_path / "engine/a").exists()


@pytest.mark.parametrize(("built", "name"), [(False, "index.html"), (True, "engine/minutes.txt")])
def test_a_folder_with_other_files_is_refused_untouched(tmp_path, built, name):
    if built:
        folder.write(tmp_path, FIRST)
    cache.write_tree(tmp_path, {name: b"the club's"})
    before = cache.read_tree(tmp_path)
    with pytest.raises(SystemExit, match=f"did not put there: {name}"):
        command.main([str(tmp_path)])
    assert cache.read_tree(tmp_path) == before


def test_a_list_of_files_cannot_reach_outside_the_folder(tmp_path):
    cache.write_tree(tmp_path, {"mine": b"", f"site/{folder.CONTENTS}": b""})
    (tmp_path / "site" / folder.CONTENTS).write_text(f'["../mine", "{folder.CONTENTS}"]')
    folder.write(tmp_path / "site", FIRST)
    assert (tmp_path / "mine").exists()


def test_a_zip_replaces_only_an_earlier_build(tmp_path):
    target = tmp_path / "sparrow.zip"
    folder.write(target, FIRST)
    folder.write(target, SECOND)
    assert engine.unzipped(target).keys() == {*SECOND, folder.CONTENTS}
    with zipfile.ZipFile(target, "a") as archive:
        archive.writestr("photo.jpg", b"")
    with pytest.raises(SetupError, match="not a zip that"):
        folder.write(target, FIRST)


@pytest.mark.parametrize("text", ["club.example", "javascript:x", "https://a@b", "http://a:b"])
def test_a_doubtful_server_is_refused(text, tmp_path, capsys):
    with pytest.raises(SystemExit):
        command.main([str(tmp_path), "--server", text])
    assert "not a server's plain address" in capsys.readouterr().err


def test_with_no_node_it_says_so_and_writes_nothing(tmp_path):
    result = subprocess.run(
        [sys.executable, ROOT / "scripts/bootstrap.py", "site", tmp_path / "site"],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1 and "has no Node" in result.stderr
    assert "Traceback" not in result.stderr and not (tmp_path / "site").exists()


def test_a_missing_module_is_not_blamed_on_the_network():
    assert "ModuleNotFoundError" in tools.explain("ModuleNotFoundError: tomllib")
    assert "internet connection" in tools.explain("npm error code ENOTFOUND")


def test_the_cache_keeps_only_finished_work_for_the_same_inputs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(ZeroDivisionError):
        cache.cached("step", FIRST, lambda _: 1 / 0)
    made: list[Path] = []
    for inputs in (FIRST, FIRST, SECOND):
        cache.cached("step", inputs, made.append)
    assert len(made) == 2


def test_the_wheels_are_hashed_and_of_the_versions_that_play_uses():
    play = (ROOT / "requirements/play.txt").read_text().splitlines()
    pins = [line.split(" --hash=sha256:") for line in tools.PINS.read_text().splitlines()[1:]]
    assert pins and all(pin in play and len(digest) == 64 for pin, digest in pins)
