"""An operation answers alike over HTTP and through `dispatch`."""

import asyncio
import re

from sparrow.app import keys
from sparrow.app.context import App, PlainCaller
from sparrow.app.operations.dispatch import dispatch
from sparrow.app.operations.registry import OPERATIONS
from sparrow.app.storage.memory import MemoryStore
from sparrow.app.table_log.chance import Chance
from sparrow.app.tables.lobby import Lobby
from sparrow.server.executors import ServerExecutor

BY_NAME = {operation.name: operation for operation in OPERATIONS}
# The status, the operation, its arguments and any file sent.
REQUESTS = [
    (200, "list_rules", {}, b""),
    (200, "show_kit", {"body": {"rules": "monster"}}, b""),
    (200, "download_rules", {"rules_id": "monster"}, b""),
    (400, "open_table", {"body": []}, b""),
    (400, "open_table", {"body": {}}, b""),
    (400, "open_table", {"body": {"rules": "monster", "bots": [1]}}, b""),
    (400, "preview_deal", {"sheet_id": "x", "body": {"entry": 3}}, b""),
    (400, "export_sheet", {"sheet_id": "x", "day": "soon"}, b""),
    (400, "show_sheet", {"sheet_id": "0" * 24}, b""),
    (400, "review_sent_deal", {"number": 1, "seat": 4}, b"{}"),
    (400, "read_rules_file", {}, b"game = 3"),
]


def over_http(http, name, arguments, raw):
    operation, query = BY_NAME[name], dict(arguments)
    path = re.sub(r"{(\w+)}", lambda found: str(query.pop(found[1])), operation.path)
    body = {"json": query.pop("body")} if "body" in query else {"content": raw}
    return http.request(operation.method, path, params=query, **body)


async def dispatched(requests):
    store, executor = MemoryStore(), ServerExecutor()
    app = App(store, executor, Lobby(store, executor, Chance(), 0))
    caller = PlainCaller(keys.digest("token"), "token")
    try:
        return [await dispatch(app, caller, *request) for request in requests]
    finally:
        await app.lobby.close()


def test_each_operation_has_its_own_name_and_address():
    assert len(BY_NAME) == len({(each.method, each.path) for each in OPERATIONS}) == len(OPERATIONS)


def test_dispatch_gives_the_same_answers_and_refusals_as_http(serve, visit):
    http = visit(serve()).http
    replies = asyncio.run(dispatched([request[1:] for request in REQUESTS]))
    for (status, *request), reply in zip(REQUESTS, replies, strict=True):
        answer = over_http(http, *request)
        assert answer.status_code == reply.status == status, request
        if "content-disposition" in answer.headers:
            assert answer.content == reply.body.content
            assert answer.headers["content-disposition"].endswith(f'"{reply.body.name}"')
        else:
            assert answer.json() == reply.body, request


def test_an_unknown_operation_is_not_found():
    [reply] = asyncio.run(dispatched([("shuffle", {})]))
    assert reply == (404, {"error": "There is nothing at this address."})
