from pathlib import Path

import pytest
from graphql import (
    get_nullable_type,
    is_enum_type,
    is_input_object_type,
    is_list_type,
    is_required_input_field,
    parse,
    print_ast,
    separate_operations,
    type_from_ast,
)
from graphql.execution import Executor

from schema.base.cost import FIELD_COSTS, check_cost
from schema.base.documents import read_document
from schema.root import build_schema
from tests.support.selections import served

WEB = Path(__file__).parents[2] / "web/src"
# No page of the web client asks for more items at once through a variable.
WEB_PAGE = 200
SUMMARIES = "summaries { done }"
ESTIMATE = "estimate { cells }"


@pytest.fixture
def environment(store):
    return store


def aliases(count, selection):
    return " ".join(f"a{number}: {selection}" for number in range(count))


def multiplied(count):
    """`count` is a factor: 1 is what a client may well want, and 100 is not."""
    few, page = 2 * count, 10 * count
    compared = 'compareExperiments(baselineId: "a", candidateId: "b") { notes }'
    return [
        f'{{ board(id: "a") {{ {aliases(few, ESTIMATE)} }} }}',
        f'{{ board(id: "a") {{ {aliases(few, SUMMARIES)} }} }}',
        f'{{ run(id: "a") {{ {aliases(few, "ruleReport { total }")} }} }}',
        f'{{ run(id: "a") {{ {aliases(few, "cells(first: 1, onlyFailures: true) { nodes { id } }")} }} }}',
        f'{{ run(id: "a") {{ cells {{ {aliases(30 * count, "totalCount")} }} }} }}',
        f'{{ snapshot(id: "a") {{ {aliases(few, "payload")} }} }}',
        f"{{ boards(first: {few}) {{ nodes {{ {ESTIMATE} }} }} }}",
        f"{{ runs(first: {page}) {{ nodes {{ {SUMMARIES} }} }} }}",
        f"{{ runs(first: {page}) {{ nodes {{ board {{ ...S }} }} }} }} fragment S on Board {{ {SUMMARIES} }}",
        f"{{ experiments(first: {page}) {{ nodes {{ summary {{ done }} }} }} }}",
        f"{{ {aliases(few, compared)} }}",
        f"{{ {aliases(few, 'previewRows(file: {}) { count }')} }}",
        f"subscription {{ runUpdates {{ {aliases(few, SUMMARIES)} }} }}",
    ]


async def test_expensive_fields_may_be_asked_for_but_not_multiplied(api):
    for modest, greedy in zip(multiplied(1), multiplied(100), strict=True):
        assert "LIMIT_EXCEEDED" not in await api.error_codes(modest), modest
        answer = await api.raw(greedy)
        assert "data" not in answer, modest
        assert "QUERY_COST" in answer["errors"][0]["message"], modest


def test_every_field_with_a_cost_of_its_own_exists_and_is_in_the_manual():
    manual = (WEB.parents[1] / "docs/limits.md").read_text().splitlines()
    for place, cost in FIELD_COSTS.items():
        kind, name = place.split(".")
        assert name in served().get_type(kind).fields
        assert any(f"`{place}`" in line and line.endswith(f"| {cost:,} |") for line in manual), place


def sample(kind):
    kind = get_nullable_type(kind)
    if is_list_type(kind):
        return []
    if is_input_object_type(kind):
        return {name: sample(one.type) for name, one in kind.fields.items() if is_required_input_field(one)}
    if is_enum_type(kind):
        return next(iter(kind.values))
    return {
        "Int": WEB_PAGE,
        "Boolean": True,
        "Float": 1,
        "Long": 1,
        "Decimal": "1",
        "Date": "2026-01-01",
        "DateTime": "2026-01-01T00:00:00Z",
    }.get(kind.name, "a")


async def check(limits, query, variables):
    document = await read_document(build_schema(), limits, query)
    executor = Executor.build(served(), document, raw_variable_values=variables)
    assert not isinstance(executor, list), executor
    check_cost(executor, limits)


async def test_web_clients_documents_are_valid_and_within_the_limits(runtime):
    whole = parse("\n".join(path.read_text() for path in sorted(WEB.rglob("*.graphql"))))
    documents = separate_operations(whole)
    assert len(documents) > 20
    refused = {}
    for name, document in documents.items():
        variables = {
            one.variable.name.value: sample(type_from_ast(served(), one.type))
            for definition in document.definitions
            for one in definition.variable_definitions or ()
        }
        try:
            await check(runtime.limits, print_ast(document), variables)
        except Exception as failure:
            refused[name] = (failure, vars(failure))
    assert refused == {}
