"""An operation is a use case with an address. What it takes and gives is read from its signature.

After `app` and `caller`, each parameter of the use case is one of these:

- in the path, if the path has its name in braces;
- the body, as JSON, if its type is a `Model`;
- the body, as it was sent, if its type is `bytes`;
- otherwise, in the query.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sparrow.app.protocol import Model

Place = Literal["path", "query", "body", "bytes"]


class Argument(NamedTuple):
    place: Place
    parameter: inspect.Parameter

    @property
    def key(self) -> str:
        """Its name in a request."""
        return self.parameter.name if self.place in ("path", "query") else "body"

    @property
    def required(self) -> bool:
        return self.parameter.default is inspect.Parameter.empty


@dataclass(frozen=True)
class Operation:
    method: Literal["GET", "POST"]
    path: str
    use_case: Callable[..., Awaitable[Any]]
    status: int = 200  # when it succeeds

    @property
    def name(self) -> str:
        return self.use_case.__name__

    @cached_property
    def arguments(self) -> list[Argument]:
        _app, _caller, *rest = inspect.signature(self.use_case).parameters.values()
        return [Argument(self._place_of(parameter), parameter) for parameter in rest]

    @cached_property
    def answer(self) -> Any:
        """The type that it returns: `File`, or anything that Pydantic can write as JSON."""
        return inspect.signature(self.use_case).return_annotation

    def _place_of(self, parameter: inspect.Parameter) -> Place:
        kind = parameter.annotation
        if f"{{{parameter.name}}}" in self.path:
            return "path"
        if kind is bytes:
            return "bytes"
        return "body" if isinstance(kind, type) and issubclass(kind, Model) else "query"
