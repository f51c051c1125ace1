"""Keeping a device's values, and linking it to another."""

from sparrow.app.context import App
from sparrow.app.devices import linking, values
from sparrow.app.ports import Caller
from sparrow.app.protocol import Code, KeepValues, KeptValues, LinkCode


async def show_values(app: App, caller: Caller) -> KeptValues:
    if not caller.known:
        return KeptValues(known=False, values={})
    return await _kept(app, caller)


async def keep_values(app: App, caller: Caller, given: KeepValues) -> KeptValues:
    if not caller.known:
        if not given.create:
            return KeptValues(known=False, values={})
        app.rate_limits.count("new", caller.address)
    app.rate_limits.count("values", caller.address)
    await values.keep(app.store, caller.device, given.values)
    return await _kept(app, caller)


async def offer_link(app: App, caller: Caller) -> LinkCode:
    app.rate_limits.count("new", caller.address)
    code = await linking.offer(app.store, caller.device)
    return LinkCode(code=code, seconds=linking.CODE_LASTS)


async def accept_link(app: App, caller: Caller, typed: Code) -> KeptValues:
    app.rate_limits.count("links", caller.address)
    await linking.accept(app.store, caller.device, typed.code)
    return await _kept(app, caller)


async def _kept(app: App, caller: Caller) -> KeptValues:
    return KeptValues(known=True, values=await values.kept(app.store, caller.device))
