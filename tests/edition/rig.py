"""Stands in for sparrow.browser.worker in a rigged build, so it runs only inside Pyodide."""

import pickle
from pathlib import Path

from sparrow.browser import worker_as_built


async def start(database, page, site):
    chance, pace = pickle.loads(Path(__file__).with_name("rig.pickle").read_bytes())
    # A server's generator outlives a reload. This one must not deal the same walls again.
    if chance and (stored := (await database.firstRows()).count('["tables",')):
        chance.rng.seed(f"after {stored} tables")
    return await worker_as_built.start(database, page, site, chance, pace)
