"""Writing the edition where it was asked for, without harming anything else that is there."""

import contextlib
import json
import zipfile
from pathlib import Path

from scripts.bootstrap import SetupError
from scripts.site.cache import Files, write_tree
from scripts.site.engine import zipped

# Lists the files of a build, so that the next knows which it may replace.
CONTENTS = "sparrow-files.json"
# Left by file managers and by Git. They are neither in the way nor ours to remove.
IGNORED = {".DS_Store", "Thumbs.db", "desktop.ini", ".git"}


def is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def listing(names: set[str]) -> bytes:
    return json.dumps(sorted(names | {CONTENTS}), indent=1).encode() + b"\n"


def listed(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / CONTENTS).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()


def present(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    names = (path.relative_to(folder) for path in paths)
    return {name.as_posix() for name in names if IGNORED.isdisjoint(name.parts)}


def check(target: Path) -> None:
    """Refuse a place that holds anything but an earlier build."""
    if not target.exists():
        return
    if is_zip(target):
        with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(target) as archive:
            if CONTENTS in archive.namelist() and set(archive.namelist()) == set(
                json.loads(archive.read(CONTENTS))
            ):
                return
        raise SetupError(f"{target} is not a zip that ./site made. Choose another name.")
    if not target.is_dir():
        raise SetupError(f"{target} is a file. Name a folder, or a new file that ends in .zip.")
    foreign = sorted(present(target) - listed(target))
    if foreign:
        more = f" and {len(foreign) - 3} more" if len(foreign) > 3 else ""
        raise SetupError(
            f"{target} holds files that ./site did not put there: {', '.join(foreign[:3])}{more}.\n"
            f"Nothing was changed. Name a new or empty folder, such as {target / 'sparrow'}."
        )


def write(target: Path, files: Files) -> None:
    check(target)
    contents = {CONTENTS: listing(set(files))}
    if is_zip(target):
        write_tree(target.parent, {target.name: zipped({**files, **contents})})
        return
    before = present(target)
    # Both builds are listed meanwhile, so that an interrupted one can be run again.
    write_tree(target, {CONTENTS: listing(before | set(files))})
    # The folder may be live, so the files that name the others go in last.
    last = ("index.html", "sw.js")
    write_tree(target, dict(sorted(files.items(), key=lambda file: (file[0] in last, file[0]))))
    for name in before - set(files) - {CONTENTS}:
        (target / name).unlink()
        with contextlib.suppress(OSError):
            (target / name).parent.rmdir()
    write_tree(target, contents)
