"""Sparrow as people get it: by ./play, from a wheel and from a git URL, always without Node."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tarfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from scripts.bootstrap import ROOT, WINDOWS, Environment
from tests.install.first_move import make_first_move
from tests.install.following import run, use_the_commands, use_the_library
from tests.skips import skip

PINS = ROOT / "requirements" / "play.txt"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of what a user needs, in a folder with a space in its name."""
    copy = tmp_path_factory.mktemp("install") / "my games"
    for folder in ("src", "scripts", "requirements"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, copy)
    return copy


@pytest.fixture
def without_node(tmp_path):
    """Environment variables whose PATH has Python, a shell and git, but no Node."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if WINDOWS:
        folders = variables["PATH"].split(os.pathsep)
        path = os.pathsep.join(f for f in folders if not shutil.which("node", path=f))
    else:
        path = tmp_path / "tools"
        path.mkdir()
        (path / "python3").symlink_to(Path(sys.executable).resolve())
        for tool in filter(None, map(shutil.which, ("sh", "dirname", "git", "uname"))):
            (path / Path(tool).name).symlink_to(tool)
    return {**variables, "PATH": str(path)}


@contextmanager
def serving(command, folder, variables):
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    options = ["--no-browser", "--port", str(port), "--db", f"sqlite:///{folder / 'games.db'}"]
    log = folder / "log.txt"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, *options], cwd=folder, env=variables, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 300
        while not answers(address):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield address
    finally:
        if WINDOWS:  # where the server is a grandchild
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(server.pid)], check=False)
        server.terminate()
        server.wait(30)


def answers(address):
    try:
        httpx.get(address, trust_env=False)
    except httpx.TransportError:
        return False
    return True


def install(source, folder, variables, dependencies=True):
    """Install into a new environment, and return the `sparrow` command.

    Without `dependencies` it borrows those of the tests, which is much quicker.
    """
    environment = Environment(folder / "venv", PINS)
    run(sys.executable, "-m", "venv", "--without-pip", environment.folder)
    pip = (sys.executable, "-m", "pip", "--python", environment.python)
    wanted = ("--constraint", PINS) if dependencies else ("--no-deps",)
    run(*pip, "install", "--no-compile", *wanted, source, env=variables)
    if not dependencies:
        packages = sysconfig.get_path("purelib", "venv", {"base": environment.folder})
        Path(packages, "borrowed.pth").write_text(str(Path(httpx.__file__).parent.parent))
    return environment.program("sparrow")


def test_play_sets_itself_up_and_serves_a_game(checkout, tmp_path, without_node):
    play = checkout / ("play.cmd" if WINDOWS else "play")
    for first_time in (True, False):
        with serving([play], tmp_path, without_node) as address:
            make_first_move(address, "australian")
        assert ("Setting up" in (tmp_path / "log.txt").read_text()) == first_time


def test_a_wheel_from_the_sdist_does_all_that_the_manual_says(checkout, tmp_path, without_node):
    build = (sys.executable, "-m", "hatchling", "build", "-d", tmp_path, "-t")
    run(*build, "sdist", cwd=checkout, env=without_node)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path / "unpacked")
    run(*build, "wheel", cwd=next((tmp_path / "unpacked").iterdir()), env=without_node)
    (wheel,) = tmp_path.glob("*.whl")
    sources = {
        file.relative_to(checkout / "src").as_posix()
        for file in (checkout / "src").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and file.name != ".DS_Store"
    }
    with zipfile.ZipFile(wheel) as archive:
        assert sources | {"sparrow/server/static/licences.txt"} <= set(archive.namelist())
    sparrow = install(wheel, tmp_path, without_node)
    with serving([sparrow, "serve"], tmp_path, without_node) as address:
        make_first_move(address, "monster")
        make_first_move(address, "australian", lesson=True)
    use_the_commands(sparrow, cwd=tmp_path, env=without_node)
    use_the_library(Environment(tmp_path / "venv", PINS).python, cwd=tmp_path, env=without_node)


def test_a_git_url_installs_and_serves_a_game(checkout, tmp_path, without_node):
    if not shutil.which("git"):
        skip("Installing from a git URL needs git.", "Install it from https://git-scm.com.")
    git = ("git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Sparrow")
    sparrow = install(f"git+{checkout.as_uri()}", tmp_path, without_node, dependencies=False)
    with serving([sparrow, "serve"], tmp_path, without_node) as address:
        make_first_move(address, "australian")
