"""Run inside Pyodide by compile.js: turns source.zip into result.zip, and tries the result."""

import importlib
import importlib.util
import marshal
import site
from pathlib import Path
from zipfile import ZipFile

# Others lose their docstrings and assertions. Pyodide reads its own docstrings as it starts.
KEPT_WHOLE = ("sparrow/", "pyodide/", "_pyodide/")
# The flags of a .pyc that is never compared with its source (PEP 552).
UNCHECKED = (1).to_bytes(4, "little")


def bytecode(name: str, text: bytes) -> bytes:
    optimize = 0 if name.startswith(KEPT_WHOLE) else 2
    code = compile(text, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(text)
    return header + marshal.dumps(code)


def import_everything(names: list[str]) -> None:
    for archive in ("packages.zip", "result.zip"):
        with ZipFile(archive) as files:
            files.extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
    for name in names:
        if name.endswith(".py"):
            module = name.removesuffix(".py").removesuffix("/__init__")
            importlib.import_module(module.replace("/", "."))


with ZipFile("source.zip") as source, ZipFile("result.zip", "w") as result:
    for name in source.namelist():
        if name.endswith(".py"):
            result.writestr(name + "c", bytecode(name, source.read(name)))
        else:
            result.writestr(name, source.read(name))

if Path("packages.zip").exists():
    import_everything(source.namelist())
