"""How well and how fast players are drawn, natively and in the browser edition's engine.

    python -m bench.draw [--site FOLDER]

The folder is one that `./site` has written. With it, Node is needed.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from sparrow.app.events.draw import make_draw, report
from tests.support.draws import faults, shuffled_draw

ROOT = Path(__file__).parent.parent
TIMED = """
import json, time, zlib
from sparrow.app.events.draw import make_draw

figures = {}
for players, sessions in ((13, 5), (25, 5), (200, 5), (40, 20), (399, 20)):
    times = []
    for _ in range(3):
        started = time.perf_counter()
        drawn = make_draw([range(players)] * sessions, seed=1)
        times.append(time.perf_counter() - started)
    figures[f"{players} x {sessions}"] = [round(min(times), 3), zlib.crc32(repr(drawn).encode())]
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path)
    site = parser.parse_args().site

    print("Players, repeats in five sessions, the bound, repeats when drawn from a hat")
    for players in (*range(6, 25), 200):
        found = report(make_draw([range(players)] * 5, seed=1))
        hat = sum(report(shuffled_draw(players, 5, seed)).repeats for seed in range(100)) / 100
        print(players, found.repeats, found.least_repeats, round(hat))
    failing = [n for n in range(24, 401) if faults(make_draw([range(n)] * 5, seed=n))]
    print("Sizes from 24 to 400 with a repeat, or a three or East out of turn:", failing)

    hosts = {"native": ([sys.executable, "-"], "print(json.dumps(figures))")}
    if site:
        (engine,) = site.glob("engine/*/")
        node = ["node", ROOT / "tests/edition/in_node.mjs", engine]
        hosts["pyodide"] = (node, "json.dumps(figures)")
    print("Seconds, and a checksum of the draw")
    for name, (command, ending) in hosts.items():
        print(name, json.loads(subprocess.check_output(command, input=TIMED + ending, text=True)))


if __name__ == "__main__":
    main()
