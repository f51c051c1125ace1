"""Prints the protocol as JSON Schema, from which the client's types are generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import models_json_schema

from sparrow.app import protocol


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
    unions = {name: _union(name) for name in ("ClientMessage", "ServerMessage")}
    document["$defs"] |= unions
    members = [*refs.values(), *({"$ref": f"#/$defs/{name}"} for name in unions)]
    return {"title": "Protocol", "anyOf": members, **document}


def _union(name: str) -> dict[str, Any]:
    whole = TypeAdapter(getattr(protocol, name)).json_schema(mode="serialization")
    return {"title": name, "oneOf": whole["oneOf"]}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
