"""A job as it is sent to a worker. Rules go as their data, which a worker compiles only once."""

import io
import json
import pickle
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sparrow.rules.base import Rules
from sparrow.rules.loading import rules_from_data

MOST_RULES = 16  # that a worker keeps compiled

_packed: WeakKeyDictionary[Rules, bytes] = WeakKeyDictionary()


class Parcel(NamedTuple):
    job: bytes
    rules: list[bytes]  # those that it needs, for `compiled`


def pack(job: Callable[[], object]) -> Parcel:
    file = io.BytesIO()
    packer = _Packer(file)
    packer.dump(job)
    return Parcel(file.getvalue(), packer.rules)


@lru_cache(maxsize=MOST_RULES)
def compiled(packed: bytes) -> Rules:
    return rules_from_data(json.loads(zlib.decompress(packed)))


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.rules: list[bytes] = []

    def reducer_override(self, value: object) -> Any:
        if not isinstance(value, Rules):
            return NotImplemented
        if value not in _packed:  # Writing rules out takes longer than most moves do.
            _packed[value] = zlib.compress(json.dumps(value.to_data()).encode())
        self.rules.append(_packed[value])
        return compiled, (_packed[value],)
