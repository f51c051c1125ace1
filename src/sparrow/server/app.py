"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from sparrow.errors import SparrowError, quoted
from sparrow.rules.loading import PRESETS, load_preset
from sparrow.server import rulebook
from sparrow.server.coach import routes as coach_routes
from sparrow.server.history import routes as history_routes
from sparrow.server.house import choices
from sparrow.server.house import routes as house_routes
from sparrow.server.http.devices import Devices
from sparrow.server.http.guards import Guards, problem
from sparrow.server.http.pages import Pages
from sparrow.server.http.rations import Rations
from sparrow.server.http.site import Site
from sparrow.server.lessons import routes as lesson_routes
from sparrow.server.log.chance import Chance
from sparrow.server.scorer import routes as scorer_routes
from sparrow.server.sheets import routes as sheet_routes
from sparrow.server.storage.database import open_database
from sparrow.server.storage.store import Store, StoreError
from sparrow.server.tables import invitations
from sparrow.server.tables import routes as table_routes
from sparrow.server.tables.lobby import FullError, Lobby
from sparrow.server.thinking import BusyError

_ROUTERS = (
    table_routes.router,
    invitations.router,
    history_routes.router,
    coach_routes.router,
    rulebook.router,
    scorer_routes.router,
    sheet_routes.router,
    choices.router,
    house_routes.router,
    lesson_routes.router,
)
_EXPLAINED = (
    SparrowError,
    StoreError,
    BusyError,
    ClientDisconnect,
    RequestValidationError,
    HTTPException,
)


def create_app(
    db: str | None = None,
    pace: float = 1.0,
    chance: Chance | None = None,
    site: Site | None = None,
) -> FastAPI:
    """The application, on the database at this URL. `pace` scales every pause in play."""
    site = site or Site()
    engine = open_database(db)
    for name in PRESETS:
        load_preset(name)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        store = Store(engine)
        lobby = Lobby(store, chance or Chance(), pace)
        try:
            yield {"lobby": lobby, "store": store, "site": site, "rations": Rations()}
        finally:
            await lobby.close()
            await store.close()

    app = FastAPI(title="Sparrow", lifespan=lifespan, openapi_url=None)
    app.state.site = site
    for method in ("GET", "HEAD"):
        app.add_api_route("/api/health", _health, methods=[method])
    for router in _ROUTERS:
        app.include_router(router)
    app.add_api_websocket_route("/{path:path}", _no_such_socket)
    app.mount("/", Pages())
    for kind in _EXPLAINED:
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Devices)
    app.add_middleware(Guards, site=site)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return app


async def _health(request: Request) -> dict[str, str]:
    await request.state.store.check()
    return {"status": "ok"}


async def _no_such_socket(socket: WebSocket) -> None:
    await socket.close(1008)


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case StoreError():
            return problem(503, f"That cannot be done just now: {error}. Try again soon.")
        case BusyError() | FullError():
            return problem(503, str(error))
        case ClientDisconnect():
            return problem(400, "The request did not all arrive.")
        case HTTPException(status_code=404):
            return problem(404, "There is nothing at this address.")
        case HTTPException():
            return problem(error.status_code, f"{error.detail.removesuffix('.')}.")
        case RequestValidationError():
            first = error.errors()[0]
            field = first["loc"][-1]
            if first["type"] == "json_invalid" or len(first["loc"]) == 1:
                return problem(400, "The request should be a JSON object.")
            return problem(400, f"The request's {quoted(field)} cannot be used. {first['msg']}.")
    return problem(400, str(error))
