"""Running one operation, whichever transport it came by. Results leave here as JSON text."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any, cast

import strawberry
from graphql import ExecutionResult, GraphQLError, OperationType
from graphql.execution import Executor, create_source_event_stream
from strawberry.execution.is_awaitable import optimized_is_awaitable
from strawberry.utils.await_maybe import await_maybe

from app.access.callers import Caller
from app.access.streams import OpenStreams
from app.errors import Invalid
from app.http.bodies import encode_json
from app.jsontext import Json, digest
from app.runtime import Runtime
from schema.base.context import Context
from schema.base.cost import check_cost
from schema.base.documents import read_document
from schema.base.errors import BadRequest, format_errors

CACHED_DOCUMENTS = 256
LONGEST_CACHED_QUERY = 8_000

_PARAMETERS = {"variables": dict, "operationName": str, "extensions": dict}


@dataclass(frozen=True, slots=True)
class Parameters:
    query: str
    variables: dict[str, Json] | None
    operation_name: str | None

    @classmethod
    def read(cls, body: Json) -> "Parameters":
        if not isinstance(body, dict) or not isinstance(body.get("query"), str):
            raise Invalid("A request is one JSON object, with the document as the string `query`.")
        for name, kind in _PARAMETERS.items():
            if body.get(name) is not None and not isinstance(body[name], kind):
                raise Invalid(f"`{name}` must be {'an object' if kind is dict else 'a string'} or null.")
        return cls(body["query"], body.get("variables"), body.get("operationName") or None)


async def _result_text(executor: Executor[Any]) -> str:
    result = cast(ExecutionResult, await await_maybe(executor.execute_operation()))
    if result.errors:
        return encode_json({"data": result.data, "errors": format_errors(result.errors)})
    return encode_json({"data": result.data})


@dataclass(frozen=True, slots=True)
class Operation:
    """Valid and within the limits, and not yet started."""

    parameters: Parameters
    context: Context
    executor: Executor[Any]

    @property
    def kind(self) -> OperationType:
        return self.executor.operation.operation

    async def result(self) -> str:
        return await _result_text(self.executor)

    async def stream(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Sends each result of any kind of operation, and raises what ends a subscription early."""
        if self.kind is not OperationType.SUBSCRIPTION:
            await send(await self.result())
            return
        async with self.context.runtime.part(OpenStreams).holding(self.context.caller):
            events: Any = await await_maybe(create_source_event_stream(self.executor))
            if isinstance(events, ExecutionResult):
                raise cast(list[GraphQLError], events.errors)[0]
            audience = self._audience()
            async with aclosing(events):
                async for event in events:
                    await send(await self._event_text(event, audience))

    def _audience(self) -> object:
        """Equal for the subscriptions that must get the same text for an event."""
        asked = self.parameters
        variables = encode_json(sorted((asked.variables or {}).items()))
        return digest(asked.query, asked.operation_name, variables), replace(self.context.caller, key_id=None)

    async def _event_text(self, event: object, audience: object) -> str:
        shared: dict[object, asyncio.Task[str]] | None = getattr(event, "shared", None)
        if shared is None:
            return await _result_text(self.executor.build_per_event_executor(event))
        if audience not in shared:
            # A task of its own, so that it goes on for the others if this subscriber leaves.
            shared[audience] = asyncio.create_task(
                _result_text(self.executor.build_per_event_executor(event))
            )
        return await asyncio.shield(shared[audience])


class Operations:
    def __init__(self, runtime: Runtime, schema: strawberry.Schema) -> None:
        self.runtime = runtime
        self._schema = schema._schema
        self._executor_class = schema.execution_context_class
        self._read = functools.partial(read_document, self._schema, runtime.limits)
        self._read_cached = functools.lru_cache(CACHED_DOCUMENTS)(self._read)

    async def prepare(self, caller: Caller, parameters: Parameters, origin: str = "") -> Operation:
        """Raises `BadRequest`, or a refusal for a limit."""
        if len(parameters.query) <= LONGEST_CACHED_QUERY:
            document = self._read_cached(parameters.query)
        else:
            document = await asyncio.to_thread(self._read, parameters.query)
        context = Context(self.runtime, caller, origin)
        executor = self._executor_class.build(
            self._schema,
            document,
            context_value=context,
            raw_variable_values=parameters.variables,
            operation_name=parameters.operation_name,
            max_coercion_errors=10,
            is_awaitable=optimized_is_awaitable,  # type: ignore[arg-type]
        )
        if isinstance(executor, list):
            raise BadRequest(executor)
        try:
            check_cost(executor, self.runtime.limits)
        except GraphQLError as error:
            raise BadRequest([error]) from None
        return Operation(parameters, context, executor)
