"""The set-up behind ./play and ./test, with downloads left out. test_install.py has those."""

import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from scripts import bootstrap


class Recorded(bootstrap.Environment):
    def __init__(self, folder, pins):
        super().__init__(folder, pins)
        self.steps = []
        self.interrupt = False
        self.broken = False

    def works(self):
        return not self.broken

    def create(self):
        self.folder.mkdir(exist_ok=True)
        self.steps.append("create")

    def install(self, *arguments):
        if self.interrupt:
            raise KeyboardInterrupt
        self.steps.append("install")

    def steps_to_prepare(self):
        self.steps = []
        self.prepare()
        return self.steps


@pytest.fixture
def ready(tmp_path):
    pins = tmp_path / "pins.txt"
    pins.write_text("rich==1\n")
    environment = Recorded(tmp_path / "venv", pins)
    assert environment.steps_to_prepare() == ["create", "install", "install"]
    return environment


def test_installs_again_only_when_the_pins_change(ready):
    assert ready.steps_to_prepare() == []
    ready.pins.write_text("rich==2\n")
    assert ready.steps_to_prepare() == ["install", "install"]


def test_starts_afresh_after_an_interrupted_install(ready):
    ready.pins.write_text("rich==2\n")
    ready.interrupt = True
    with pytest.raises(KeyboardInterrupt):
        ready.prepare()
    ready.interrupt = False
    ready.pins.write_text("rich==1\n")
    assert ready.steps_to_prepare() == ["create", "install", "install"]


def test_starts_afresh_when_its_python_has_gone(ready):
    ready.broken = True
    assert ready.steps_to_prepare() == ["create", "install", "install"]


def test_installs_again_after_a_move(ready, tmp_path):
    moved = Recorded(ready.folder.rename(tmp_path / "elsewhere"), ready.pins)
    assert moved.steps_to_prepare() == ["install", "install"]


def test_an_old_python_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 18))
        with pytest.raises(bootstrap.SetupError, match=r"3\.11 or newer, and this is Python 3\.9"):
            bootstrap.check_python()


def test_a_missing_venv_module_is_explained(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(bootstrap.SetupError, match=r"apt install python3\.\d+-venv"):
        bootstrap.Environment(tmp_path / "venv", tmp_path / "pins.txt").create()


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("WARNING: Retrying after connection broken by 'NewConnectionError'", "internet"),
        ("ERROR: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: something unforeseen", "something unforeseen"),
    ],
)
def test_pip_failures_are_explained(output, advice):
    assert advice in bootstrap.explain(output)


def pins(name):
    text = (bootstrap.ROOT / "requirements" / f"{name}.txt").read_text()
    return dict(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


def test_the_pins_meet_the_declared_dependencies():
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    declared = {
        "play": project["project"]["dependencies"],
        "test": project["dependency-groups"]["dev"],
    }
    for name, requirements in declared.items():
        for requirement in map(Requirement, requirements):
            assert pins(name)[requirement.name.lower()] in requirement.specifier
    assert pins("play").items() <= pins("test").items()
