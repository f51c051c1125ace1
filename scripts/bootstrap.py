"""What ./play and ./test do: set up a virtual environment from the pins, then run in it.

Standard library only, in syntax old enough to tell an old Python that it is too old.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = os.name == "nt"
NETWORK_SIGNS = ("connection broken", "connectionerror", "proxyerror", "sslerror", "timed out")


class SetupError(Exception):
    """A failure, worded for the person at the keyboard."""


def check_python():
    if sys.version_info < (3, 11):
        found = ".".join(map(str, sys.version_info[:2]))
        raise SetupError(
            f"Sparrow needs Python 3.11 or newer, and this is Python {found}.\n"
            "Install a newer one from https://www.python.org/downloads/ and try again."
        )


def explain(output):
    """Turn pip's account of a failure into advice."""
    text = output.lower()
    if "no space left" in text:
        return "The disk is full. Free some space and try again."
    if any(sign in text for sign in NETWORK_SIGNS):
        return (
            "Sparrow could not download the packages that it needs.\n"
            "Check your internet connection and try again. Once set up, it works offline."
        )
    last_lines = "\n".join(output.strip().splitlines()[-15:])
    return f"Sparrow could not install the packages that it needs. pip said:\n\n{last_lines}"


def run_quietly(*command):
    return subprocess.run(
        [str(part) for part in command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


class Environment:
    def __init__(self, folder, pins):
        self.folder = folder
        self.pins = pins
        self.python = self.program("python")
        # Emptied before an install and filled after it, so an interrupted one is recognised.
        self.stamp = folder / "sparrow-pins"

    def program(self, name):
        return self.folder / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")

    def fingerprint(self):
        """Covers the place too: an environment holds absolute paths, which a move breaks."""
        return hashlib.sha256(self.pins.read_bytes() + os.fsencode(self.folder)).hexdigest()

    def works(self):
        # An upgrade of the system's Python can leave an environment without its packages.
        probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
        return self.python.exists() and run_quietly(self.python, "-c", probe).returncode == 0

    def prepare(self):
        stamp = self.stamp.read_text() if self.stamp.exists() else ""
        sound = bool(stamp) and self.works()
        if sound and stamp == self.fingerprint():
            return
        print("Setting up Sparrow. This takes a minute or two, the first time only.", flush=True)
        if not sound:
            self.create()
        self.stamp.write_text("")
        self.install("--requirement", self.pins)
        self.install("--no-build-isolation", "--editable", ROOT)
        self.stamp.write_text(self.fingerprint())

    def create(self):
        if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
            version = ".".join(map(str, sys.version_info[:2]))
            raise SetupError(
                "This Python lacks its venv module, which Sparrow needs. On Debian or Ubuntu, run\n"
                f"    sudo apt install python{version}-venv\nand try again."
            )
        # sys.executable may lie in the very folder that is about to go.
        python = getattr(sys, "_base_executable", sys.executable)
        shutil.rmtree(self.folder, ignore_errors=True)
        result = run_quietly(python, "-m", "venv", self.folder)
        if result.returncode:
            raise SetupError(f"Sparrow could not create {self.folder}:\n{result.stdout.strip()}")

    def install(self, *arguments):
        options = ("--no-deps", "--no-input", "--disable-pip-version-check", "--retries", "2")
        result = run_quietly(self.python, "-m", "pip", "install", *options, *arguments)
        if result.returncode:
            raise SetupError(explain(result.stdout))


def hand_over(*command):
    """Become the command, so that Ctrl-C and the exit status are its own."""
    command = [str(part) for part in command]
    if WINDOWS:  # which has no true exec
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def prepared(job):
    folder = ROOT / (".venv-play" if job == "play" else ".venv")
    environment = Environment(folder, ROOT / "requirements" / f"{job}.txt")
    environment.prepare()
    return environment


def play(arguments):
    hand_over(prepared("play").program("sparrow"), "serve", *arguments)


def test(arguments):
    python = prepared("test").python
    paths = [Path(argument.partition("::")[0]).absolute() for argument in arguments]
    if not any(ROOT in path.parents and os.path.exists(path) for path in paths):  # noqa: PTH110
        os.chdir(ROOT)
    parallel = ("--numprocesses=auto", "--maxprocesses=4", "--maxschedchunk=1")
    hand_over(python, "-m", "pytest", *parallel, *arguments)


def site(arguments):
    """The build needs only the standard library, so it has no environment to prepare."""
    sys.path[0] = str(ROOT)
    importlib.import_module("scripts.site.command").main(arguments)


def main():
    jobs = {"play": play, "test": test, "site": site, "setup": lambda _: prepared("test")}
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit("Usage: bootstrap.py play|test|site|setup [arguments]")
    try:
        check_python()
        jobs[sys.argv[1]](sys.argv[2:])
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Sparrow could not set itself up in {ROOT}: {error}")
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to start again.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
