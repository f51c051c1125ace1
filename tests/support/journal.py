"""A journal for the memory store, which keeps only what survives JSON."""

import asyncio
import json

from sparrow.app.errors import StoreError
from sparrow.app.storage.memory import Change


class JsonJournal:
    def __init__(self):
        self.kept = {}
        self.fault = None  # set it to have commits fail, with these words

    async def commit(self, changes):
        assert changes
        await asyncio.sleep(0)  # As a real one would, it lets others run.
        if self.fault:
            raise StoreError(self.fault)
        for collection, key, row in changes:
            if row is None:
                self.kept.pop((collection, key), None)
            else:
                self.kept[collection, key] = json.dumps(row)

    def rows(self):
        """In order of key, which is not the order in which they were written."""
        return [Change(*place, json.loads(row)) for place, row in sorted(self.kept.items())]
