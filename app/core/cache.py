"""What is costly to work out and can be brought up to date, kept in memory for the keys used last."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, Generic, Protocol, TypeVar

_MOST_ENTRIES = 64
_MOST_WEIGHT = 4_000_000


class Weighed(Protocol):
    @property
    def weight(self) -> int:
        """About how many values it holds."""


Value = TypeVar("Value", bound=Weighed)


class Entry(Generic[Value]):
    """Whoever holds `lock` may build `value` or add to it. A failure while building leaves it None."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.value: Value | None = None


class Cache:
    def __init__(self) -> None:
        self._entries = OrderedDict[Hashable, Entry[Any]]()

    def entry(self, key: Hashable) -> Entry[Any]:
        entries = self._entries
        entry = entries.setdefault(key, Entry())
        entries.move_to_end(key)
        while len(entries) > _MOST_ENTRIES or (len(entries) > 2 and self._weight() > _MOST_WEIGHT):
            entries.popitem(last=False)
        return entry

    def _weight(self) -> int:
        return sum(entry.value.weight for entry in self._entries.values() if entry.value)
