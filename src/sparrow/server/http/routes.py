"""A route for each of the application's operations. It reads the request, calls and answers."""

import inspect
import re
from urllib.parse import quote

from fastapi import FastAPI, Request, Response

from sparrow.app.downloads import File
from sparrow.app.operations.operation import Operation
from sparrow.server.http.callers import HttpCaller, app_of


def add_route(api: FastAPI, operation: Operation) -> None:
    raw = [each.parameter.name for each in operation.arguments if each.place == "bytes"]

    async def endpoint(request: Request, **given: object) -> object:
        for name in raw:
            given[name] = await request.body()
        answer = await operation.use_case(app_of(request), HttpCaller(request), **given)
        return _download(answer) if isinstance(answer, File) else answer

    # FastAPI learns what to read, check and write from the signature.
    request = inspect.Parameter("request", inspect.Parameter.POSITIONAL_ONLY, annotation=Request)
    parameters = [each.parameter for each in operation.arguments if each.place != "bytes"]
    endpoint.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [request, *parameters],
        return_annotation=Response if operation.answer is File else operation.answer,
    )
    api.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        status_code=operation.status,
        name=operation.name,
    )


def _download(file: File) -> Response:
    headers = {"content-disposition": _disposition(file.name)} if file.name else None
    return Response(file.content, media_type=file.media_type, headers=headers)


def _disposition(name: str) -> str:
    plain, encoded = re.sub(r"[^A-Za-z0-9 .-]", "_", name), quote(name, safe="")
    header = f'attachment; filename="{plain}"'
    return header if encoded == plain else f"{header}; filename*=UTF-8''{encoded}"
