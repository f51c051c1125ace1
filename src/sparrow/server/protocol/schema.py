"""Prints the protocol as JSON Schema, from which the client's types are generated."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from sparrow.server import protocol


def schema() -> dict[str, Any]:
    """One document that defines every model in the protocol."""
    models = [
        model
        for _, model in sorted(vars(protocol).items())
        if isinstance(model, type) and issubclass(model, protocol.Model)
        if model is not protocol.Model
    ]
    refs, document = models_json_schema([(model, "serialization") for model in models])
    for definition in document["$defs"].values():
        # A field's title would become a named type of its own.
        for field in definition["properties"].values():
            field.pop("title", None)
    return {"title": "Protocol", "anyOf": list(refs.values()), **document}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
