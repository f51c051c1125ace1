"""The built client. It does its own routing, so every page is `index.html`."""

import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"
# Python's own table takes types from the Windows registry, where .js can be text/plain.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)

    async def check_config(self) -> None:
        """Without a built client the pages are not found, and the API still works."""

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        kind = CONTENT_TYPES.get(Path(full_path).suffix, "application/octet-stream")
        response = FileResponse(full_path, status_code, media_type=kind, stat_result=stat_result)
        if self.is_not_modified(response.headers, Headers(scope=scope)):
            return NotModifiedResponse(response.headers)
        return response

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
