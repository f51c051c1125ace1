"""The use case that shows a device's collection of hands."""

from functools import partial

from sparrow.app.collection.hands import collection_of
from sparrow.app.collection.reading import Gathered, gather
from sparrow.app.context import App
from sparrow.app.ports import Caller
from sparrow.app.protocol import HandCollection
from sparrow.app.use_cases.rules_lookup import rules_named


async def show_collection(app: App, caller: Caller, rules: str = "australian") -> HandCollection:
    app.rate_limits.count("pages", caller.address)
    wanted, found = await rules_named(app, rules), Gathered()
    if caller.known:
        found = await gather(app.store, app.executor, caller.device, wanted.game)
    return await app.executor.run("pages", partial(collection_of, wanted, found))
