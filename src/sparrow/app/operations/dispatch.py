"""Running an operation by its name, with no HTTP."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from sparrow.app import keys
from sparrow.app.context import App, PlainCaller
from sparrow.app.devices.linking import acting_at
from sparrow.app.downloads import File
from sparrow.app.operations import problems
from sparrow.app.operations.operation import Argument
from sparrow.app.operations.registry import OPERATIONS
from sparrow.app.ports import Caller
from sparrow.app.protocol import Problem

_BY_NAME = {operation.name: operation for operation in OPERATIONS}


class Reply(NamedTuple):
    status: int  # as HTTP would give
    body: Any  # a `File`, or data ready for json.dumps; a failure's is {"error": message}


async def dispatch(
    app: App, caller: Caller, name: str, arguments: Mapping[str, Any], raw: bytes = b""
) -> Reply:
    """Checks the arguments, runs the use case and gives its answer, or the reason for none.

    `arguments` has the path's and the query's by name, and a JSON body under "body", as in
    `dispatch(app, caller, "edit_sheet", {"sheet_id": "…", "body": {…}})`. `raw` is a file sent.
    """
    operation = _BY_NAME.get(name)
    if operation is None:
        return _failure(404, problems.NOT_FOUND)
    try:
        given = {each.parameter.name: _read(each, arguments, raw) for each in operation.arguments}
        if keys.ID.fullmatch(table_id := given.get("table_id", "")) and caller.known:
            device = await acting_at(app.store, table_id, caller.device)
            caller = PlainCaller(device, caller.token, True, caller.address, caller.site)
        answer = await operation.use_case(app, caller, **given)
    except problems.EXPECTED as error:
        return _failure(*problems.problem_of(error))
    if not isinstance(answer, File):
        answer = _adapter(operation.answer).dump_python(answer, mode="json", by_alias=True)
    return Reply(operation.status, answer)


def _read(argument: Argument, arguments: Mapping[str, Any], raw: bytes) -> Any:
    if argument.place == "bytes":
        return raw
    location = ("body",) if argument.place == "body" else (argument.place, argument.key)
    value = arguments.get(argument.key)
    if value is None:
        if argument.required:
            raise problems.invalid(location, "Field required")
        return argument.parameter.default
    try:
        # FastAPI sets from_attributes, which changes the wording of some refusals.
        return _adapter(argument.parameter.annotation).validate_python(value, from_attributes=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise problems.invalid((*location, *first["loc"]), first["msg"]) from None


def _failure(status: int, message: str) -> Reply:
    return Reply(status, Problem(error=message).model_dump())


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
