"""Prints the operations as JSON, from which `npm run types` writes the client's functions."""

import json
from typing import Any, get_args, get_origin

from pydantic.json_schema import models_json_schema

from sparrow.app.downloads import File
from sparrow.app.operations.bounds import bounds
from sparrow.app.operations.operation import Argument, Operation
from sparrow.app.operations.registry import OPERATIONS

_SUFFIX = "Input"  # NewTableInput is a NewTable in which fields with defaults may be left out
_PLAIN = {bool: "boolean", int: "number", str: "string", File: "Download"}


def schema() -> dict[str, Any]:
    return {
        "operations": list(map(_described, OPERATIONS)),
        "bodies": _bodies(),
        "bounds": bounds(),
    }


def _described(operation: Operation) -> dict[str, Any]:
    return {
        "name": operation.name,
        "method": operation.method,
        "path": operation.path,
        "arguments": [
            {"key": each.key, "type": _argument_type(each), "required": each.required}
            for each in operation.arguments
        ],
        "answer": _answer_type(operation.answer),
    }


def _argument_type(argument: Argument) -> str:
    kind = argument.parameter.annotation
    if argument.place == "body":
        return f"{kind.__name__}{_SUFFIX}"
    if argument.place == "bytes":
        return "Blob"
    return _PLAIN.get(next(iter(get_args(kind)), kind), "string")


def _answer_type(kind: Any) -> str:
    if get_origin(kind) is list:
        return f"{_answer_type(get_args(kind)[0])}[]"
    return _PLAIN.get(kind) or f"protocol.{kind.__name__}"


def _bodies() -> dict[str, Any]:
    """One JSON Schema that defines every request's body."""
    arguments = (each for operation in OPERATIONS for each in operation.arguments)
    models = dict.fromkeys(each.parameter.annotation for each in arguments if each.place == "body")
    refs, document = models_json_schema([(model, "validation") for model in models])
    for definition in document["$defs"].values():
        definition["title"] += _SUFFIX
        # A field's title would become a named type of its own.
        for field in definition["properties"].values():
            field.pop("title", None)
    return {"title": "RequestBody", "anyOf": list(refs.values()), **document}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
