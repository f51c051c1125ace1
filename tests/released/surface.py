"""All that a program can name or send, a line for each thing, so that none is lost unnoticed.

After a release, add what it brought: `python -m tests.released.surface > tests/released/lines.txt`
"""

import inspect
import re
from pathlib import Path

import typer

import sparrow
from sparrow.cli import app as commands
from sparrow.server.app import create_app


def surface():
    return {*_library(), *_commands(typer.main.get_command(commands), "sparrow"), *_routes()}


def _library():
    """Of a class, only the members that the manual names are public."""
    named = set(re.findall(r"\w+", " ".join(re.findall("`(.+?)`", _manual()))))
    for name in sparrow.__all__:
        thing = getattr(sparrow, name)
        yield name
        if not inspect.isclass(thing) or thing is sparrow.Game:
            yield from _arguments(name, thing)
        if inspect.isclass(thing) and not issubclass(thing, Exception):
            for member in named & {*dir(thing), *inspect.get_annotations(thing)}:
                yield f"{name}.{member}"
                if inspect.isroutine(method := getattr(thing, member, None)):
                    yield from _arguments(f"{name}.{member}", method)


def _manual():
    return (Path(sparrow.__file__).parents[2] / "docs/api.md").read_text("utf-8")


def _arguments(name, function):
    parameters = inspect.signature(function).parameters.values()
    for place, each in enumerate(p for p in parameters if p.name != "self"):
        default = "" if each.default is each.empty else f"={each.default!r}"
        where = "by name" if each.kind is each.KEYWORD_ONLY else f"in place {place}"
        yield f"{name}({each.name}{default}) {where}"


def _commands(command, name):
    for each in command.params:
        yield from (f"{name} {spelling}" for spelling in (*each.opts, *each.secondary_opts))
    for word, inner in getattr(command, "commands", {}).items():
        yield f"{name} {word}"
        yield from _commands(inner, f"{name} {word}")


def _routes():
    described = create_app("sqlite://").openapi()
    models = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {re.sub(r'{.*?}', '*', path)}"
            query = [each for each in route.get("parameters", ()) if each["in"] == "query"]
            yield f"{name} needs {[each['name'] for each in query if each['required']]}"
            yield from (f"{name}?{each['name']}" for each in query)
            if body := route.get("requestBody"):
                yield from _accepted(name, body["content"]["application/json"]["schema"], models)


def _accepted(name, schema, models):
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    if "properties" in schema:
        yield f"{name} takes an object with {sorted(schema.get('required', ()))}"
        for field, inner in schema["properties"].items():
            yield from _accepted(f"{name} .{field}", inner, models)
    elif "anyOf" in schema:
        for inner in schema["anyOf"]:
            yield from _accepted(name, inner, models)
    elif "enum" in schema:
        yield from (f"{name} takes {value!r}" for value in schema["enum"])
    else:
        yield f"{name} takes {schema.get('type', 'anything')}"
        if "items" in schema:
            yield from _accepted(f"{name}[]", schema["items"], models)


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
