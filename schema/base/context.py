"""What a resolver is given beside its arguments."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar, cast

import strawberry
from strawberry.dataloader import DataLoader

from app.access.callers import Caller
from app.core.runtime import Runtime

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Batch: TypeAlias = Callable[[Runtime, Caller, list[Key]], Awaitable[Mapping[Key, Value]]]


@dataclass(slots=True)
class Context:
    """One operation's. `origin` is the address at which an HTTP request reached the server."""

    runtime: Runtime
    caller: Caller
    origin: str = ""
    # Only a subscription has these.
    results: AsyncGenerator[Any, None] | None = None
    # Of the texts in the response so far; for a subscription, in that to its latest event.
    characters: int = 0
    _loaders: dict[object, DataLoader[Any, Any]] = field(default_factory=dict)

    def load(self, batch: Batch[Key, Value], key: Key) -> Awaitable[Value | None]:
        """Gather the keys that sibling resolvers ask for into one call of the service function `batch`.

        Nothing is cached, since a context lasts as long as its subscription.
        """
        if batch not in self._loaders:

            async def in_order(keys: list[Key]) -> list[Value | None]:
                found = await batch(self.runtime, self.caller, list(dict.fromkeys(keys)))
                return [found.get(key) for key in keys]

            self._loaders[batch] = DataLoader(in_order, cache=False)
        return cast(Awaitable[Value | None], self._loaders[batch].load(key))

    def body(self, value: Value) -> Value | None:
        """A prompt, a row's body or an output: null without `dataset.read_body`."""
        return value if self.caller.reads_bodies else None


class Info(strawberry.Info[Context, None]):
    """Has the two arguments that every service function starts with."""

    @property
    def runtime(self) -> Runtime:
        return self.context.runtime

    @property
    def caller(self) -> Caller:
        return self.context.caller

    async def load(self, batch: Batch[Key, Value], key: Key | None) -> Value | None:
        return None if key is None else await self.context.load(batch, key)
