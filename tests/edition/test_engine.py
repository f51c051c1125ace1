"""The engine as it is built, compiled and trimmed, inside Pyodide."""

import json
import subprocess
from pathlib import Path

from tests.cli.test_cases import CASES, FILES, check
from tests.edition.builds import ROOT

PROGRAM = """
import importlib, json, sys
from sparrow.bots.advice import advise
from sparrow.errors import SparrowError
from sparrow.rules.answers import score, settle
from sparrow.rules.loading import load_rules

def answer(answerer, line):
    request = json.loads(line)
    fields = {key: value for key, value in request.items() if key not in ("name", "expect")}
    try:
        return answerer(load_rules(fields.pop("rules", "australian")), fields)
    except SparrowError as error:
        return {"error": str(error)}

for module in MODULES:
    importlib.import_module(module)
answers = {
    name: [answer(globals()[name.split("-")[0]], line) for line in lines]
    for name, lines in REQUESTS.items()
}
json.dumps([sys.platform, answers])
"""


def test_every_module_of_the_application_imports_and_every_case_passes(built):
    source = ROOT / "src"
    modules = [
        ".".join(file.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        for file in (source / "sparrow/app").rglob("*.py")
    ]
    requests = {file.stem: file.read_text("utf-8").splitlines() for file in FILES}
    (engine,) = built.glob("engine/*/")
    done = subprocess.run(
        ["node", Path(__file__).with_name("in_node.mjs"), engine],
        input=f"MODULES = {modules!a}\nREQUESTS = {requests!a}\n{PROGRAM}",
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    platform, answers = json.loads(done.stdout)
    assert platform == "emscripten" and "sparrow.app.tables.lobby" in modules
    for file, number, expect in (case.values for case in CASES):
        check(answers[file.stem][number], file, number, expect)
