"""The web server that hosts `sparrow.app`, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from sparrow.app.context import App
from sparrow.app.operations import problems
from sparrow.app.operations.registry import OPERATIONS
from sparrow.app.table_log.chance import Chance
from sparrow.app.tables.lobby import Lobby
from sparrow.rules.loading import GAMES, load_preset
from sparrow.server.device_pages import DevicePages
from sparrow.server.executors import ServerExecutor
from sparrow.server.http.callers import app_of, recognise
from sparrow.server.http.devices import Devices
from sparrow.server.http.guards import Guards, problem
from sparrow.server.http.routes import add_route
from sparrow.server.http.site import Site
from sparrow.server.http.sockets import no_such_socket, table_socket
from sparrow.server.storage.database import open_database
from sparrow.server.storage.store import SqlStore

_EXPLAINED = (*problems.EXPECTED, ClientDisconnect, RequestValidationError, HTTPException)


def create_app(
    db: str | None = None,
    pace: float = 1.0,
    chance: Chance | None = None,
    site: Site | None = None,
    workers: int = 0,
) -> FastAPI:
    """The application, on the database at this URL. `pace` scales every pause in play.

    `workers` is the most processes that think for the bots and the coach.
    """
    site = site or Site()
    engine = open_database(db)
    for name in GAMES:  # the other presets are compiled when first asked for
        load_preset(name)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        store, executor = SqlStore(engine), ServerExecutor(workers)
        lobby = Lobby(store, executor, chance or Chance(), pace)
        try:
            yield {"app": App(store, executor, lobby), "site": site}
        finally:
            executor.close()
            await lobby.close()
            await store.close()

    app = FastAPI(title="Sparrow", lifespan=lifespan, openapi_url=None)
    app.state.site = site
    for method in ("GET", "HEAD"):
        app.add_api_route("/api/health", _health, methods=[method])
    for operation in OPERATIONS:
        add_route(app, operation)
    app.add_api_websocket_route("/api/tables/{table_id}/socket", table_socket)
    app.add_api_websocket_route("/{path:path}", no_such_socket)
    app.mount("/", DevicePages())
    for kind in _EXPLAINED:
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Devices, recognise=recognise)
    app.add_middleware(Guards, site=site)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return app


async def _health(request: Request) -> dict[str, str]:
    await app_of(request).store.check()
    return {"status": "ok"}


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case ClientDisconnect():
            return problem(400, "The request did not all arrive.")
        case HTTPException(status_code=404):
            return problem(404, problems.NOT_FOUND)
        case HTTPException():
            return problem(error.status_code, f"{error.detail.removesuffix('.')}.")
        case RequestValidationError():
            first = error.errors()[0]
            if first["type"] == "json_invalid":
                return problem(400, problems.NOT_AN_OBJECT)
            error = problems.invalid(first["loc"], first["msg"])
    return problem(*problems.problem_of(error))
