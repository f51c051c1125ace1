"""Who a request is from, as the application sees it."""

import re
from collections.abc import Sequence

from starlette.requests import HTTPConnection

from sparrow.app.context import App
from sparrow.app.devices import linking
from sparrow.app.errors import RateLimitError
from sparrow.server.http.addresses import client_of
from sparrow.server.http.devices import Recognised, device_of, has_token, token_of
from sparrow.server.http.site import site_of

_AT_TABLE = re.compile(r"/api/tables/([0-9a-f]{24})(/|$)")


class HttpCaller:
    """The server's `Caller`."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection

    @property
    def device(self) -> str:
        return device_of(self._connection)

    @property
    def token(self) -> str:
        return token_of(self._connection)

    @property
    def known(self) -> bool:
        return has_token(self._connection)

    @property
    def address(self) -> str:
        return client_of(self._connection)

    @property
    def site(self) -> str:
        return site_of(self._connection).for_friends(self._connection)


def app_of(connection: HTTPConnection) -> App:
    app: App = connection.state.app
    return app


async def recognise(connection: HTTPConnection, devices: Sequence[str]) -> Recognised:
    """Links the devices of a request's cookies, and finds the one that it acts as."""
    app, (device, *spares) = app_of(connection), devices
    try:
        if spares:
            app.rate_limits.count("new", client_of(connection))
        linked = await linking.link_spares(app.store, device, spares)
    except RateLimitError:  # The spare cookies stay, for a later request.
        linked = False
    at = _AT_TABLE.match(connection.scope["path"])
    if at and not app.lobby.has_seat(at[1], device):
        device = await linking.acting_at(app.store, at[1], device)
    return Recognised(device, linked)
