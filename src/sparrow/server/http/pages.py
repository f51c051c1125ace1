"""The built client. It does its own routing, so every page is `index.html`."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)

    async def check_config(self) -> None:
        """Without a built client the pages are not found, and the API still works."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        wanted = Path(path)
        folder = wanted.parts[0] if wanted.parts else ""
        if folder == "api":
            raise HTTPException(404)
        if folder == "assets":  # named by their contents
            caching = "public, max-age=31536000, immutable"
        elif wanted.suffix in ("", ".html") or folder == "table":
            path, caching = "index.html", "no-store"
        else:
            caching = "no-cache"
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = caching
        return response
