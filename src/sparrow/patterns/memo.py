"""Bounded caches whose hits cost no more than a dictionary's."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` computes what it lacks. When full it starts again."""

    __slots__ = ("_compute", "_most")

    def __init__(self, compute: Callable[[K], V], most: int) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Budget:
    """A limit on the entries of many caches together, for when there may be thousands of them."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._spent = 0
        self._holders: list[dict[Any, Any]] = []

    def spend(self, holder: dict[Any, Any]) -> None:
        if self._spent >= self._most:
            holders, self._holders, self._spent = self._holders, [], 0
            for each in holders:
                each.clear()
        self._spent += 1
        if not holder:
            self._holders.append(holder)


class SharedMemo(dict[K, V]):
    """A memo that starts again, with all the others on its budget, when that is spent."""

    __slots__ = ("_budget", "_compute")

    def __init__(self, compute: Callable[[K], V], budget: Budget) -> None:
        self._compute = compute
        self._budget = budget

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        self._budget.spend(self)
        self[key] = value
        return value
