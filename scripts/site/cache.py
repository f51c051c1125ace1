"""Results of slow steps, kept under a hash of all that went into them."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

Files = Mapping[str, bytes]
UNUSED_SECONDS = 14 * 24 * 3600


def digest(files: Files) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:16]


def read_tree(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def home() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(base) if base else Path.home() / ".cache") / "sparrow-site"


def cached(step: str, inputs: Files, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs. It appears whole or not at all."""
    folder = home() / f"{step}-{digest(inputs)}"
    if folder.is_dir():
        os.utime(folder)
        return folder
    home().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home(), prefix="unfinished-") as scratch:
        made = Path(scratch, step)
        made.mkdir()
        make(made)
        try:
            made.rename(folder)
        except OSError:
            if not folder.is_dir():  # If it is, another build has just made the same.
                raise
    return folder


def forget_unused() -> None:
    for folder in home().glob("*"):
        with contextlib.suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_SECONDS:
                shutil.rmtree(folder)
