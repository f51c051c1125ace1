"""Finding the rules that a request names."""

from starlette.requests import HTTPConnection

from sparrow.rules.base import Rules
from sparrow.rules.loading import load_preset


async def rules_named(request: HTTPConnection, name: str) -> Rules:
    """A preset by its name, or saved house rules by their id. Never a file."""
    return load_preset(name)
