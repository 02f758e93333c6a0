"""Executing a subscription's events: each once for equal subscribers, and as little as can be for others."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from graphql import ExecutionResult, create_source_event_stream
from graphql.execution import Executor
from strawberry.utils.await_maybe import await_maybe

from app.access.callers import Caller
from app.http.bodies import encode_json
from schema.base.context import Context
from schema.base.sharing import Selected, SharedFields, selection_of
from schema.base.streams import SharedData

# A larger rendering is not kept with its event, which may wait for a subscriber who never reads it.
_MOST_KEPT_CHARACTERS = 256_000


@lru_cache(maxsize=4_096)
def _audience(request: str, viewer: Caller) -> object:
    """Stands for those who must get the same result for an event. It is quicker to look up than the pair."""
    return object()


class Subscriber:
    """`request` is a digest of its query and variables. An event is shared by its dictionary `shared`."""

    def __init__(self, executor: Executor[Any], query: str, request: str) -> None:
        self._executor = executor
        self._context: Context = executor.context_value
        caller = self._context.caller
        # `mine` is the one field that goes by who asks, and not only by what they may do.
        self._viewer = caller if "mine" in query else replace(caller, key_id=None)
        self._audience = _audience(request, self._viewer)

    async def results(self) -> AsyncGenerator[ExecutionResult, None]:
        """Strawberry's own loop spends as long on each subscriber's event as sending it takes."""
        events: Any = await await_maybe(create_source_event_stream(self._executor))
        if isinstance(events, ExecutionResult):
            raise (events.errors or [])[0]
        async with aclosing(events):
            async for event in events:
                if (shared := getattr(event, "shared", None)) is None:
                    yield await self._execute(event)
                    continue
                if (rendering := shared.get(self._audience)) is None:
                    # A task of its own, so that it goes on for the others if this subscriber leaves.
                    rendering = shared[self._audience] = asyncio.create_task(self._render(event))
                yield rendering.result() if rendering.done() else await asyncio.shield(rendering)

    async def _execute(self, event: object) -> ExecutionResult:
        result: Any = await await_maybe(self._executor.build_per_event_executor(event).execute_operation())
        return result  # type: ignore[no-any-return]

    @cached_property
    def _selection(self) -> Sequence[Selected]:
        return selection_of(self._executor)

    async def _render(self, event: Any) -> ExecutionResult:
        """It is executed unless other audiences have resolved all of its fields."""
        most = min(_MOST_KEPT_CHARACTERS, self._context.runtime.limits.response_characters)
        fields = event.shared.setdefault(self._viewer, SharedFields(most))
        if (text := fields.text_for(self._selection)) is None:
            async with fields.turn():
                if (text := fields.text_for(self._selection)) is None:
                    return await self._execute_and_keep(event, fields)
        data: Any = SharedData(text)
        return ExecutionResult(data)

    async def _execute_and_keep(self, event: Any, fields: SharedFields) -> ExecutionResult:
        result = await self._execute(event)
        if self._context.characters > _MOST_KEPT_CHARACTERS:
            del event.shared[self._audience]
        elif result.data and not result.errors:
            fields.keep(result.data, self._selection)
        data: Any = result.data and SharedData(encode_json(result.data))
        return ExecutionResult(data, result.errors)
