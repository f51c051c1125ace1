"""What the browser edition's host keeps in IndexedDB, in a dictionary."""

import asyncio
import json

from sparrow.app.errors import StoreError


class FakeDatabase:
    def __init__(self, rows=()):
        self.kept = {(name, key): text for name, key, text in rows}
        self.fetched = []  # the prefixes that were asked for
        self.fault = None  # set it to have commits fail, with these words

    def rows(self):
        return [[*place, text] for place, text in sorted(self.kept.items())]

    async def first_rows(self):
        return json.dumps([row for row in self.rows() if row[0] != "entries"])

    async def rows_under(self, collection, prefix):
        self.fetched.append(prefix)
        return json.dumps(
            [r for r in self.rows() if r[0] == collection and r[1].startswith(prefix)]
        )

    async def commit(self, changes):
        await asyncio.sleep(0)
        if self.fault:
            raise StoreError(self.fault)
        for name, key, text in json.loads(changes):
            if text is None:
                self.kept.pop((name, key), None)
            else:
                self.kept[name, key] = text
