"""Pages that carry the device's values, so that large text is there from the first paint."""

import asyncio
import html
import json
from pathlib import Path

from starlette.requests import HTTPConnection
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.types import Scope

from sparrow.app.devices import values
from sparrow.app.errors import StoreError
from sparrow.server.http.callers import app_of
from sparrow.server.http.devices import device_of, has_token
from sparrow.server.http.pages import Pages

_PATIENCE = 0.5  # seconds, after which the page goes without them


class DevicePages(Pages):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        request = HTTPConnection(scope)
        is_page = response.headers["cache-control"] == "no-store"
        if not (isinstance(response, FileResponse) and is_page and has_token(request)):
            return response
        try:
            reading = values.kept(app_of(request).store, device_of(request))
            kept = await asyncio.wait_for(reading, _PATIENCE)
        except (StoreError, TimeoutError):
            return response
        page = await asyncio.to_thread(Path(response.path).read_text, "utf-8")
        tag = f'<meta name="sparrow-kept" content="{html.escape(json.dumps(kept))}">'
        return HTMLResponse(page.replace("</head>", f"{tag}</head>", 1))
