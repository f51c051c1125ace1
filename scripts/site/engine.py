"""The engine's files: Pyodide, with the standard library and the packages trimmed and compiled."""

import io
import tempfile
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from scripts.bootstrap import ROOT
from scripts.site import cache, tools
from scripts.site.cache import Files

PYODIDE = tools.WEB / "node_modules" / "pyodide"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

# Modules and packages that nothing imports in a browser. The build imports all that is left of
# Sparrow, so it fails if one of these comes to be needed.
UNUSED_LIBRARY = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall
    configparser dbm doctest filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    rlcompleter sched shelve smtplib socketserver sqlite3 symtable tabnanny tarfile this timeit
    trace tty unittest wave wsgiref xmlrpc zipapp asyncio/windows_* http/cookie* http/server
    argparse importlib/_bootstrap* pyodide/console logging/config logging/handlers xml/dom xml/etree
    encodings/big5* encodings/cp[5789]* encodings/cp0* encodings/cp42* encodings/euc_*
    encodings/cp1[01]* encodings/cp125[!2]*
    encodings/iso2022* encodings/koi8* encodings/mac_*
"""
UNUSED_PACKAGES = """
    pydantic/v1 pydantic/mypy segno/cli
    sparrow/__main__ sparrow/cli sparrow/pettingzoo sparrow/server sparrow/simulation
"""
NOT_FOR_RUNNING = ("*.pyi", "*/py.typed", "*.pyc", "*/.*", "*~", "*.dist-info/*", "*.data/*")


def trimmed(files: Files, unused: str) -> dict[str, bytes]:
    patterns = [name + ending for name in unused.split() for ending in (".py", "/*")]
    patterns += NOT_FOR_RUNNING
    return {
        name: content
        for name, content in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in patterns)
    }


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def zipped(files: Files) -> bytes:
    """The same files give the same bytes: the order, the dates and the modes are fixed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def compiled(step: str, what: str, sources: Files, *needs: Path) -> Path:
    """A zip of the sources as bytecode. `needs` are earlier results, the standard library first."""

    def make(folder: Path) -> None:
        print(f"Compiling {what}.", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            source, result = Path(scratch, "source.zip"), Path(scratch, "result.zip")
            source.write_bytes(zipped(sources))
            tools.node(f"compile {what}", "compile.js", source, result, *needs)
            (folder / "compiled.zip").write_bytes(zipped(unzipped(result)))

    recipe = [Path(__file__), *sorted((tools.WEB / "site").glob("compile.*"))]
    recipe += [PYODIDE / "package.json", *needs]
    inputs = {f"/{number}": path.read_bytes() for number, path in enumerate(recipe)}
    return cache.cached(step, {**inputs, **sources}, make) / "compiled.zip"


def build(wheels: list[Path]) -> dict[str, bytes]:
    standard = trimmed(unzipped(PYODIDE / "python_stdlib.zip"), UNUSED_LIBRARY)
    theirs = {name: content for wheel in wheels for name, content in unzipped(wheel).items()}
    ours = {f"sparrow/{name}": text for name, text in cache.read_tree(ROOT / "src/sparrow").items()}

    library = compiled("library", "Python's standard library", standard)
    packages = compiled("packages", "the packages", trimmed(theirs, UNUSED_PACKAGES), library)
    sparrow = compiled("sparrow", "Sparrow", trimmed(ours, UNUSED_PACKAGES), library, packages)
    return {
        **{name: (PYODIDE / name).read_bytes() for name in RUNTIME},
        "python_stdlib.zip": library.read_bytes(),
        "packages.zip": zipped(unzipped(packages) | unzipped(sparrow)),
    }
