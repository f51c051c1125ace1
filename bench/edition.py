"""The browser edition's size, launch, thinking and memory, and what closing its page loses.

    python -m bench.edition [size] [launch] [thinking] [memory] [closing]

It needs Node and Chromium. With no names, it measures everything.
"""

import argparse
import gzip
import json
import random
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.chromium import FLAGS, find_chromium
from tests.edition.builds import ROOT, build, named, read, rigged
from tests.edition.closing import close_at_random, play_by_itself
from tests.edition.published import Published
from tests.support.chance import seeded

BARE = """import { loadPyodide } from "./%spyodide.mjs";
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
(await loadPyodide({ lockFileContents, packageBaseUrl: location.href })).runPython("None");
postMessage("ready");"""
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script>
new Worker("bare.js", { type: "module" }).onmessage = () => document.body.id = "ready";
</script>"""
WHEN = """selector => new Promise(resolve => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    look();
})"""  # noqa: E501
# The same deals in either Python. Pyodide has no CPU clock, so both use the time that passes.
THINK = """
import json, random, time
from sparrow.bots.expert import Expert
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules

rules, rng, expert, seconds = load_rules(), random.Random(0), Expert(), []
for _ in range(4):
    deal = Deal(rules, Standing(0, 0, False), Shuffle.of(rules.wall_tiles(False), rng))
    while not deal.result:
        seat = next(iter(deal.asked))
        view, started = view_of(deal, seat), time.perf_counter()
        action = expert.choose(view)
        seconds.append(time.perf_counter() - started)
        deal.act(seat, action)
        deal.run_on()
"""
# WebAssembly's memory never shrinks, so its size at the end is its peak.
NOTE_MEMORY = b"""{ const make = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
    const made = await make(...given);
    self.heap ??= [(made.instance ?? made).exports.memory, given[1]?.env?.memory].find(Boolean);
    return made;
}; }"""


@contextmanager
def visiting(files):
    """A browser with a profile on disk, as a player's has."""
    host = Published(files)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=FLAGS, has_touch=True
        )
        context.set_default_timeout(120_000)
        host.watch(context.pages[0])
        context.pages[0].goto(host.address)
        try:
            yield Player(context.pages[0], host)
        finally:
            context.close()
            host.stop()


def renderers():
    found = []
    for each in psutil.Process().children(True):
        with suppress(psutil.NoSuchProcess):  # a closed tab's may be ending
            found += [each] * ("=renderer" in str(each.cmdline()))
    return found


def size(folder, _):
    files = read(folder).values()
    packed = sum(len(gzip.compress(content, 6)) for content in files)
    return {"whole_mb": sum(map(len, files)) / 1e6, "gzip_mb": packed / 1e6}


def launch(folder, options):
    files = read(folder)
    engine = named(files, "pyodide.mjs").removesuffix("pyodide.mjs")
    bare = Published({**files, "index.html": BARE_PAGE, "bare.js": (BARE % engine).encode()})
    with visiting(files) as me:
        me.page.wait_for_selector("[data-notice=offline-ready]")
        me.start("australian")
        kinds = {"bare": (bare.folder, "#ready"), "rack": (me.page.url, "[data-rack-tile]")}
        me.page.goto("about:blank")
        times = {f"{kind}_s": [] for kind in kinds}
        for _ in range(1 + options.launches):
            for kind, (address, selector) in kinds.items():
                page = me.page.context.new_page()
                page.goto(address, wait_until="commit")
                times[f"{kind}_s"].append(page.evaluate(WHEN, selector) / 1000)
                page.close()
    bare.stop()
    figures = {name: statistics.median(each[1:]) for name, each in times.items()}
    return figures | {"ratio": figures["rack_s"] / figures["bare_s"]}


def thinking(folder, _):
    (engine,) = folder.glob("engine/*/")
    hosts = {
        "native": ([sys.executable, "-"], "print(json.dumps(seconds))"),
        "pyodide": (["node", ROOT / "tests/edition/in_node.mjs", engine], "json.dumps(seconds)"),
    }
    runs = {name: [] for name in hosts}
    for _ in range(3):
        for name, (command, ending) in hosts.items():
            output = subprocess.check_output(command, input=THINK + ending, text=True)
            runs[name].append(json.loads(output))
    # Each move's least time is the one that other programs disturbed least.
    native, pyodide = ([min(move) for move in zip(*runs[name], strict=True)] for name in hosts)
    return {
        "moves": len(native),
        "native_median_ms": 1000 * statistics.median(native),
        "pyodide_median_ms": 1000 * statistics.median(pyodide),
        "ratio_of_medians": statistics.median(pyodide) / statistics.median(native),
        "ratio_of_totals": sum(pyodide) / sum(native),
    }


def memory(folder, _):
    files = rigged(read(folder), seeded(1), 0)
    worker = named(files, "assets/worker-")
    with visiting({**files, worker: NOTE_MEMORY + files[worker]}) as me:
        page = me.page

        def sizes(when):
            heap = page.workers[0].evaluate("heap.buffer.byteLength")
            whole = max(each.memory_info().rss for each in renderers())
            return {f"{when}_heap_mb": heap / 1e6, f"{when}_process_mb": whole / 1e6}

        page.locator(".game-card[data-game=australian]").get_by_label("Bots").first.select_option(
            "expert"
        )
        first = me.start("australian", rounds=4) and sizes("first")
        play_by_itself(page)
        page.reload()
        page.wait_for_selector("main[data-phase=game-over]", timeout=1_200_000)
        return {"deals": len(me.state().game.deals), **first, **sizes("last")}


def closing(folder, options):
    with visiting(rigged(read(folder), seeded(5), 0.05)) as me:
        return close_at_random(me.start("monster", rounds=4), options.closings, random.Random(0))


def main():
    measures = {each.__name__: each for each in (size, launch, thinking, memory, closing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--launches", type=int, default=3)
    parser.add_argument("--closings", type=int, default=50)
    options = parser.parse_args()
    if unknown := set(options.names) - set(measures):
        parser.error(f"There is no measure called {min(unknown)}.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = build(Path(scratch, "site"))
        for name in options.names or measures:
            figures = measures[name](folder, options)
            print(name, json.dumps({k: round(v, 2) for k, v in figures.items()}), flush=True)


if __name__ == "__main__":
    main()
