"""What Strawberry's execution gains here: the limits, and our own loop for subscriptions."""

from collections.abc import AsyncIterator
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
from schema.base.context import Context
from schema.base.cost import check_cost
from schema.base.documents import core_schema, read_document
from schema.base.errors import BadRequest
from schema.base.extend import ADDED_FIELDS
from schema.base.sizes import check_response_size, count_characters
from schema.base.subscribers import Subscriber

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
        return self._execute_within_limit(serially)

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

    async def stream(
        self, query: Any, variable_values: Any = None, context_value: Any = None, *rest: Any, **options: Any
    ) -> Any:
        """For a request that has been through `prepare`."""
        return context_value.results or await super().stream(
            query, variable_values, context_value, *rest, **options
        )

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
    """Gives the kind of operation that is asked for, and a subscription's context its results."""
    query, name = request.query or "", request.operation_name
    document = await read_document(schema, context.runtime.limits, query)
    operation = get_operation_ast(document, name)
    if operation and operation.operation is not OperationType.SUBSCRIPTION:
        return operation.operation
    # Refuses a subscription before its stream opens. Refuses an unclear choice of operation too, where
    # Strawberry would take the first.
    executor = _Executor.build(
        core_schema(schema),
        document,
        context_value=context,
        raw_variable_values=request.variables,
        operation_name=name,
    )
    variables = encode_json(sorted((request.variables or {}).items()))
    context.results = Subscriber(executor, query, digest(query, name, variables)).results()
    return OperationType.SUBSCRIPTION
