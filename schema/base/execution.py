"""What Strawberry's execution gains here: the limits, and one execution for equal subscriptions."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

import strawberry
from graphql import ExecutionResult, GraphQLError, OperationType, get_operation_ast
from graphql.execution import Executor
from strawberry.extensions import SchemaExtension
from strawberry.http import GraphQLRequestData
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext
from strawberry.types.base import StrawberryObjectDefinition
from strawberry.types.field import StrawberryField
from strawberry.utils.await_maybe import await_maybe

from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json, digest
from app.http.bodies import encode_json
from schema.base.context import Audience, Context
from schema.base.cost import check_cost
from schema.base.documents import core_schema, read_document
from schema.base.errors import BadRequest
from schema.base.extend import ADDED_FIELDS
from schema.base.sharing import SharedFields, selection_of
from schema.base.sizes import check_response_size, count_characters
from schema.base.streams import SharedData

# A larger rendering is not kept with its event, which may wait for a subscriber who never reads it.
_MOST_KEPT_CHARACTERS = 256_000
_PARAMETERS = {"variables": dict, "operationName": str, "extensions": dict}


class _ReadDocument(SchemaExtension):
    """In place of Strawberry's parser and validation caches, which keep documents of any length."""

    async def on_parse(self) -> AsyncIterator[None]:
        run = self.execution_context
        run.graphql_document = await read_document(run.schema, run.context.runtime.limits, run.query or "")
        run.validation_rules = ()
        yield


class _Executor(StrawberryGraphQLCoreExecutionContext):
    @classmethod
    def build(cls, *arguments: Any, **options: Any) -> Executor[Any]:
        """The cost is checked here, since it depends on the variables' values."""
        executor = super().build(*arguments, **options)
        if isinstance(executor, list):
            raise BadRequest(executor)
        check_cost(executor, executor.context_value.runtime.limits)
        return executor

    def execute_operation(self, serially: bool | None = None) -> Any:
        """An event that has a dictionary `shared` is executed once for each audience.

        Without this, a run with 100 subscribers takes over four times the processor time.
        """
        shared: dict[object, asyncio.Task[Any]] | None = getattr(self.root_value, "shared", None)
        audience = self.context_value.audience
        if shared is None or audience is None:
            return self._execute_within_limit(serially)
        if (execution := shared.get(audience)) is None:
            # A task of its own, so that it goes on for the others if this subscriber leaves.
            execution = shared[audience] = asyncio.create_task(self._execute_event(shared))
        return execution.result() if execution.done() else asyncio.shield(execution)

    async def _execute_event(self, shared: dict[object, Any]) -> ExecutionResult:
        """Unless other audiences have resolved all of its fields."""
        context = self.context_value
        if context.selection is None:
            context.selection = selection_of(self)
        most = min(_MOST_KEPT_CHARACTERS, context.runtime.limits.response_characters)
        fields = shared.setdefault(context.audience.viewer, SharedFields(most))
        if (text := fields.text_for(context.selection)) is None:
            async with fields.turn():
                if (text := fields.text_for(context.selection)) is None:
                    return await self._execute_for_all(shared, fields)
        return ExecutionResult(SharedData(text))  # type: ignore[arg-type]

    async def _execute_for_all(self, shared: dict[object, Any], fields: SharedFields) -> ExecutionResult:
        context, result = self.context_value, await self._execute_within_limit(serially=False)
        if context.characters > _MOST_KEPT_CHARACTERS:
            del shared[context.audience]
        elif result.data and not result.errors:
            fields.keep(result.data, context.selection)
        data: Any = result.data and SharedData(encode_json(result.data))
        return ExecutionResult(data, result.errors)

    async def _execute_within_limit(self, serially: bool | None) -> ExecutionResult:
        """A response that grows too large is refused whole, not field by field."""
        self.context_value.characters = 0
        result: Any = await await_maybe(super().execute_operation(serially))
        try:
            check_response_size(self.context_value)
        except LimitExceeded as refusal:
            return ExecutionResult(None, [GraphQLError(refusal.message, original_error=refusal)])
        return ExecutionResult(result.data, result.errors)


class Schema(strawberry.Schema):
    def __init__(self, query: type, **options: Any) -> None:
        super().__init__(query, extensions=[_ReadDocument], execution_context_class=_Executor, **options)
        count_characters(core_schema(self))

    def get_fields(self, type_definition: StrawberryObjectDefinition) -> list[StrawberryField]:
        return type_definition.fields + ADDED_FIELDS[type_definition.origin]

    def wrapper_of(self, type_name: str) -> Any:
        """The class behind an object type."""
        definition = self.get_type_by_name(type_name)
        assert isinstance(definition, StrawberryObjectDefinition)
        return definition.origin

    def process_errors(self, errors: list[GraphQLError], execution_context: object = None) -> None:
        """Strawberry would log their text, which may quote a key. `format_errors` logs faults without it."""


def read_request(body: Json) -> GraphQLRequestData:
    if not isinstance(body, dict) or not isinstance(body.get("query"), str):
        raise Invalid("A request is one JSON object, with the document as the string `query`.")
    for name, kind in _PARAMETERS.items():
        if body.get(name) is not None and not isinstance(body[name], kind):
            raise Invalid(f"`{name}` must be {'an object' if kind is dict else 'a string'} or null.")
    return GraphQLRequestData(body["query"], body.get("variables"), body.get("operationName") or None, None)


async def prepare(schema: strawberry.Schema, context: Context, request: GraphQLRequestData) -> OperationType:
    """Gives the kind of operation that is asked for, and a subscription's context its audience."""
    query, name = request.query or "", request.operation_name
    document = await read_document(schema, context.runtime.limits, query)
    operation = get_operation_ast(document, name)
    if operation and operation.operation is not OperationType.SUBSCRIPTION:
        return operation.operation
    # Refuses a subscription before its stream opens. Refuses an unclear choice of operation too, where
    # Strawberry would take the first.
    _Executor.build(
        core_schema(schema),
        document,
        context_value=context,
        raw_variable_values=request.variables,
        operation_name=name,
    )
    variables = encode_json(sorted((request.variables or {}).items()))
    # `mine` is the one field that goes by who asks, and not only by what they may do.
    viewer = context.caller if "mine" in query else replace(context.caller, key_id=None)
    context.audience = Audience(digest(query, name, variables), viewer)
    return OperationType.SUBSCRIPTION
