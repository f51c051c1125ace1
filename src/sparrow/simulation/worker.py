"""The inside of a process that plays a match's deals. It reads and writes a line of JSON at a time.

It is sent the match, and answers with `code`. It is then sent ranges of deals, and answers each
deal with `played`. An `error` is its last answer.
"""

import faulthandler
import hashlib
import json
import os
import random
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TextIO

from sparrow.errors import SparrowError
from sparrow.simulation.custom import find_class, is_custom
from sparrow.simulation.match import Match, play_deals

_PLAYING_LAYERS = ("tiles", "patterns", "engine", "rules", "bots", "simulation")


def sparrow_digest() -> str:
    """Of all the code that decides a deal, which can change while the version does not."""
    root = Path(__file__).parents[1]
    files = [file for layer in _PLAYING_LAYERS for file in (root / layer).rglob("*.py")]
    return _digest(sorted(files, key=Path.as_posix))


def _digest(files: list[Path]) -> str:
    code = b"".join(file.read_bytes() for file in files if file.is_file())
    return hashlib.sha256(code.replace(b"\r\n", b"\n")).hexdigest()


def work() -> None:
    # The pipes move aside, so that nothing that a bot prints or reads can disturb them.
    incoming, outgoing = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable()
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=outgoing, flush=True)

    with suppress(BrokenPipeError):
        try:
            fields, debugging = requests.get()
            match = Match(*fields)
            if debugging:
                _read_from_terminal()
            answer(code=_load(match))
            while True:
                for played in play_deals(match, range(*requests.get())):
                    answer(played=played)
        except SparrowError as error:
            answer(error=str(error))
    os._exit(0)


def _listen(incoming: TextIO, requests: SimpleQueue[Any]) -> None:
    for line in incoming:
        requests.put(json.loads(line))
    os._exit(0)  # whoever wanted the deals has gone, and a bot may be stuck in a loop


def _read_from_terminal() -> None:
    """So that `breakpoint()` works."""
    with suppress(OSError):
        os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDONLY), 0)


def _load(match: Match) -> dict[str, str]:
    """Import the custom bots, and give a digest of each piece of code that will play."""
    sys.path[:0] = [match.folder, str(Path.cwd())]
    code = {"Sparrow": sparrow_digest()}
    for name in filter(is_custom, match.bots):
        random.seed(match.seed)  # a module may draw numbers as it loads
        file = getattr(sys.modules.get(find_class(name).__module__), "__file__", None)
        code[name] = _digest([Path(file)] if file else [])
    return code
