"""Where games are kept when no database is named."""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from sparrow.errors import SparrowError

# Under %LOCALAPPDATA%, the private folder that stands in for it in each Microsoft Store Python.
_IN_A_STORE_PYTHON = (
    "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/sparrow/sparrow.db"
)


def default_file() -> Path:
    usual = user_data_path("sparrow", appauthor=False) / "sparrow.db"
    return _on_windows(usual) if sys.platform == "win32" else usual


def _on_windows(usual: Path) -> Path:
    """In the home folder, unless there is already a database in the real %LOCALAPPDATA%.

    What a Microsoft Store Python writes to %LOCALAPPDATA% goes to a private folder, which is
    deleted with that Python. Games found in such a folder are copied out.
    """
    real = usual.resolve()  # This sees through the redirection.
    if real.is_file() and not real.match(_IN_A_STORE_PYTHON):
        return usual
    safe = Path.home() / ".sparrow" / "sparrow.db"
    if not safe.exists():
        at_risk = [real] if real.is_file() else list(usual.parents[1].glob(_IN_A_STORE_PYTHON))
        if at_risk:
            _copy(max(at_risk, key=lambda file: file.stat().st_mtime), safe)
    return safe


def _copy(source: Path, target: Path) -> None:
    """The target appears whole or not at all, with any moves still in the write-ahead log."""
    try:
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / target.name
            with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(draft)) as new:
                old.execute("SELECT 1 FROM sqlite_master")  # Fails if locked; a backup would hang.
                old.backup(new)
            draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise SparrowError(
            f"Cannot copy the games in {source} to {target}: {error}. "
            "Move that file away, or name a database with --db."
        ) from error
