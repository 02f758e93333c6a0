"""How deep an operation goes and how much it may ask for, known before any of it runs."""

from typing import Any, NamedTuple

from graphql import (
    FieldNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLField,
    GraphQLNamedType,
    GraphQLObjectType,
    InlineFragmentNode,
    SelectionNode,
    SelectionSetNode,
    get_argument_values,
    get_named_type,
    get_nullable_type,
    is_list_type,
)
from graphql.execution import Executor

from app.core.limits import Limits
from schema.base.documents import too_intricate
from schema.base.errors import BadRequest

# A field costs 1, times the length of every list that it is in. These read the database each time.
ROOT_FIELD_COST = 500
PAGE_COST = 100
# Reads every cell of a run or a board, as does a page of cells under one of `FILTERS`. A search is alike.
SCAN_COST = 2_000
# Works through every row's text, or gives megabytes.
BULK_COST = 25_000
FIELD_COSTS = {
    "Board.summaries": SCAN_COST,
    "ColumnVersion.result": SCAN_COST,
    "Experiment.summary": SCAN_COST,
    "Run.ruleReport": SCAN_COST,
    "Run.summaries": SCAN_COST,
    **{
        f"{owner}.{name}": SCAN_COST
        for owner in ("Board", "Run")
        for name in ("slices", "classes", "sliceFields", "fields")
    },
    "Review.summaries": SCAN_COST,
    "Review.rescoring": SCAN_COST,
    "Review.previous": SCAN_COST,
    # These share one scan.
    **{
        f"Review.{name}": SCAN_COST // 4
        for name in (
            *("totalRows", "labelledRows", "countedRows", "completedRounds", "roundEnd"),
            *("agreement", "agreementBetweenPeople"),
        )
    },
    "Board.runToReview": PAGE_COST,
    "NamedPrompt.version": PAGE_COST,
    "Query.previewPromptVersion": BULK_COST,
    "Board.estimate": BULK_COST,
    "Query.compareExperiments": BULK_COST,
    "Query.estimateCaseGeneration": BULK_COST,
    "Query.estimateExperiment": BULK_COST,
    "Query.estimateRuleTests": BULK_COST,
    "Query.previewRows": BULK_COST,
    "Snapshot.payload": BULK_COST,
}
FILTERS = ("onlyDifferences", "onlyFailures", "onlyUnstable", "slice", "search")
# The length assumed for a list that is not a page: columns, scores, messages.
LIST_LENGTH = 5
SCHEMA_TYPES = 50


class Size(NamedTuple):
    depth: int
    cost: int


class _Measurer:
    """Measures a fragment once for each page size, however often it is spread."""

    def __init__(self, executor: Executor[Any]) -> None:
        self._executor = executor
        self._schema = executor.schema
        self._root = self._schema.get_root_type(executor.operation.operation)
        self._fragments: dict[tuple[str, int | None], Size] = {}

    def operation(self) -> Size:
        return self._selections(self._executor.operation.selection_set, self._root, None)

    def _selections(
        self, selections: SelectionSetNode, parent: GraphQLNamedType | None, page: int | None
    ) -> Size:
        """`page` is the `first` of the field that these are selected from."""
        sizes = [self._selection(node, parent, page) for node in selections.selections]
        return Size(max(size.depth for size in sizes), sum(size.cost for size in sizes))

    def _selection(self, node: SelectionNode, parent: GraphQLNamedType | None, page: int | None) -> Size:
        if isinstance(node, FieldNode):
            return self._field(node, parent, page)
        if isinstance(node, InlineFragmentNode):
            narrowed = (
                self._schema.get_type(node.type_condition.name.value) if node.type_condition else parent
            )
            return self._selections(node.selection_set, narrowed, page)
        assert isinstance(node, FragmentSpreadNode)
        key = (node.name.value, page)
        if key not in self._fragments:
            fragment = self._executor.fragment_definitions[node.name.value]
            narrowed = self._schema.get_type(fragment.type_condition.name.value)
            self._fragments[key] = self._selections(fragment.selection_set, narrowed, page)
        return self._fragments[key]

    def _field(self, node: FieldNode, parent: GraphQLNamedType | None, page: int | None) -> Size:
        name = node.name.value
        field = self._schema.get_field(parent, name)  # type: ignore[arg-type]
        assert field is not None, "the document is valid"
        paging = self._paging(field, node)
        first = None if paging.get("first") is None else max(paging["first"], 0)
        own = 1
        if parent is self._root and name != "__typename":
            own = ROOT_FIELD_COST
        elif any(paging.get(one) for one in FILTERS):
            own = SCAN_COST
        elif first is not None or name == "totalCount":
            own = PAGE_COST
        own = FIELD_COSTS.get(f"{parent}.{name}", own)
        if node.selection_set is None:
            return Size(1, own)
        length = 1
        if is_list_type(get_nullable_type(field.type)):
            known = page if name == "nodes" else first
            length = known if known is not None else LIST_LENGTH
            if isinstance(parent, GraphQLObjectType) and (parent.name, name) == ("__Schema", "types"):
                length = SCHEMA_TYPES
        inner = self._selections(node.selection_set, get_named_type(field.type), first)
        # Every client's introspection query unwraps types through a long chain of `ofType`.
        return Size(inner.depth + (name != "ofType"), own + length * inner.cost)

    def _paging(self, field: GraphQLField, node: FieldNode) -> dict[str, Any]:
        if "first" not in field.args:
            return {}
        return get_argument_values(field, node, self._executor.variable_values)


def check_cost(executor: Executor[Any], limits: Limits) -> None:
    try:
        size = _Measurer(executor).operation()
    except RecursionError:
        raise too_intricate() from None
    except GraphQLError as error:
        raise BadRequest([error]) from None
    limits.check("query_depth", size.depth, "levels in a query")
    limits.check("query_cost", size.cost, "points of query cost")
