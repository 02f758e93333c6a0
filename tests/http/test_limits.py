import re
from dataclasses import fields
from datetime import timedelta
from pathlib import Path

import aiohttp
import pytest
from graphql import build_client_schema, get_introspection_query, get_named_type, is_leaf_type

from app.core.limits import MEGABYTE, Limits
from schema.base import documents
from tests.support.api import SubscriptionError, eventually
from tests.support.selections import LINKED, served

JSON = {"content-type": "application/json"}
ECHO = "query($v: JSON!) { echo(value: $v) }"


def with_limit(**limits):
    settings = {f"PROOFBOARD_LIMIT_{name.upper()}": str(value) for name, value in limits.items()}
    return pytest.mark.parametrize("environment", [settings], indirect=True)


async def refusal(api, document, **variables):
    """The message of a refusal that is the same over HTTP and over a WebSocket."""
    answer = await api.raw(document, **variables)
    assert "data" not in answer
    with pytest.raises(SubscriptionError) as over_socket:
        await anext(api.subscribe(document, **variables))
    assert over_socket.value.errors == answer["errors"]
    assert over_socket.value.codes == ["LIMIT_EXCEEDED"]
    return answer["errors"][0]["message"]


def nested(levels):
    return "{ node { " + "parent { " * (levels - 2) + "name" + " }" * levels


async def test_depth_is_limited_also_through_fragments(toy):
    await toy.query(nested(15))
    assert "QUERY_DEPTH" in await refusal(toy, nested(16))
    chain = "".join(f"fragment F{n} on Node {{ parent {{ ...F{n + 1} }} }}" for n in range(14))
    assert "QUERY_DEPTH" in await refusal(
        toy, f"{{ node {{ ...F0 }} }} {chain} fragment F14 on Node {{ name }}"
    )
    await refusal(toy, nested(2_000))


async def test_cost_multiplies_page_sizes_from_literals_variables_and_defaults(toy):
    pages = "query($n: Int! = 1000) { node { children(first: 1000) { nodes { ...Inner } } } }"
    pages += "fragment Inner on Node { children(first: $n) { ... { nodes { name } } } }"
    await toy.query(pages, n=100)
    assert "QUERY_COST" in await refusal(toy, pages, n=1000)
    assert "QUERY_COST" in await refusal(toy, pages)


async def test_negative_page_size_buys_no_credit(toy):
    page = "children(first: 1000) { nodes { children(first: %d) { nodes { name } } } }"
    assert "QUERY_COST" in await refusal(toy, f"{{ node {{ a: {page % 1000} b: {page % -1000} }} }}")


async def test_every_alias_costs(toy):
    aliases = " ".join(f"a{n}: node {{ name }}" for n in range(600))
    assert "QUERY_COST" in await refusal(toy, f"{{ {aliases} }}")


async def test_fragments_that_double_at_each_step_are_measured_without_being_expanded(toy):
    steps = "".join(f"fragment F{n} on Node {{ ...F{n + 1} ...F{n + 1} }}" for n in range(50))
    assert "QUERY_COST" in await refusal(
        toy, f"{{ node {{ ...F0 }} }} {steps} fragment F50 on Node {{ name }}"
    )


async def test_long_or_repetitive_query_is_refused(toy):
    assert "QUERY_TOKENS" in await refusal(toy, "{ " + "__typename " * 10_000 + "}")
    assert "QUERY_TOKENS" in await refusal(toy, "{ __typename }" + "#\n" * 20_000)
    assert "as variables" in await refusal(toy, '{ echo(value: "' + "x" * 1_000_000 + '") }')
    assert "too often" in await refusal(toy, "{ " + "node { name } " * 1_000 + "}")


async def test_introspection_is_within_the_limits(api):
    schema = build_client_schema(await api.query(get_introspection_query(input_value_deprecation=True)))
    assert "viewer" in schema.query_type.fields


async def test_json_nesting_is_limited_in_variables_and_in_literals(toy):
    assert "NESTING" in await refusal(toy, "{ echo(value: " + "[" * 64 + "]" * 64 + ") }")
    for levels, status in [(62, 200), (63, 413), (100_000, 413)]:
        body = f'{{"query": "{ECHO}", "variables": {{"v": {"[" * levels}{"]" * levels}}}}}'
        assert (await toy.request("POST", "/graphql", data=body, headers=JSON)).status == status


@with_limit(request_bytes=1000)
async def test_large_request_is_refused_with_or_without_a_length(toy):
    async def chunks():
        for _ in range(20):
            yield b" " * 100

    await toy.query(ECHO, v="x" * 900)
    for data in (b" " * 2000, chunks()):
        reply = await toy.request("POST", "/graphql", data=data, headers=JSON)
        assert (reply.status, reply.json["errors"][0]["extensions"]["code"]) == (413, "LIMIT_EXCEEDED")


@with_limit(request_bytes=1000)
async def test_values_in_a_request_are_counted_but_not_those_in_its_strings(toy):
    await toy.query(ECHO, v='\\",[{' * 100)
    assert await toy.error_codes(ECHO, v=[[]] * 100) == ["LIMIT_EXCEEDED"]


@with_limit(request_bytes=1000)
async def test_large_websocket_message_closes_the_socket(toy):
    socket = await toy.websocket()
    await socket.send_json({"type": "ping", "payload": {"a": "x" * 1000}})
    assert (await socket.receive())[:2] == (aiohttp.WSMsgType.CLOSE, 1009)


@with_limit(requests_per_minute=3)
async def test_request_rate_is_counted_for_each_key_and_recovers(api, runtime):
    started = runtime.now()
    runtime.now = lambda: started
    viewer = await api.as_role("viewer")
    socket = await viewer.websocket()
    for _ in range(2):
        await viewer.query("{ __typename }")

    reply = await viewer.request("POST", "/graphql", {"query": "{ __typename }"})
    assert (reply.status, reply.headers["retry-after"]) == (429, "20")
    await socket.send_json({"id": "1", "type": "subscribe", "payload": {"query": "{ __typename }"}})
    assert (await socket.receive_json())["payload"][0]["extensions"] == {"code": "LIMIT_EXCEEDED"}
    await api.query("{ __typename }")
    runtime.now = lambda: started + timedelta(seconds=20)
    await viewer.query("{ __typename }")
    assert await viewer.error_codes("{ __typename }") == ["LIMIT_EXCEEDED"]


@with_limit(subscriptions=2)
async def test_subscriptions_are_counted_for_each_key_across_connections(toy, station):
    events = "subscription { events { text } }"
    async with toy.subscribe(events), toy.subscribe(events) as second:
        await eventually(lambda: len(station.listeners) == 2)
        with pytest.raises(SubscriptionError, match="LIMIT_SUBSCRIPTIONS"):
            await anext(toy.subscribe(events))
        await second.aclose()
        await eventually(lambda: len(station.listeners) == 1)
        async with toy.subscribe(events):
            await eventually(lambda: len(station.listeners) == 2)


@pytest.mark.parametrize("query", [ECHO + " ", ECHO + " " * 10_000], ids=["short", "long"])
async def test_document_is_parsed_and_validated_once(monkeypatch, toy, query):
    """The spaces keep these documents apart from those that other tests have left in the cache."""
    parse, queries = documents.parse, []
    monkeypatch.setattr(
        documents, "parse", lambda query, **rest: queries.append(query) or parse(query, **rest)
    )
    assert [await toy.query(query, v=n) for n in range(3)] == [{"echo": n} for n in range(3)]
    assert queries == [query]


def test_manual_lists_every_limit_with_its_default():
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text()
    listed = re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+)( MB)? \|", manual, re.MULTILINE)
    defaults = {name.lower(): int(n.replace(",", "")) * (MEGABYTE if mb else 1) for name, n, mb in listed}
    assert defaults == {limit.name: limit.default for limit in fields(Limits)}


def everything_in(kind, within=(), but=()):
    """Every field that can be reached from a type without entering one twice, a page or another record."""
    selections = []
    for name, field in kind.fields.items():
        inner = get_named_type(field.type)
        if name in but:
            continue
        if is_leaf_type(inner):
            selections.append(name)
        elif inner not in (*within, kind) and "first" not in field.args and inner.name not in LINKED:
            selections.append(f"{name} {{ {everything_in(inner, (*within, kind))} }}")
    return " ".join(selections)


@pytest.mark.parametrize(
    ("first", "but"), [(400, ()), (1000, ("steps", "labels", "labelScales", "comments"))]
)
async def test_the_pages_of_cells_that_the_manual_promises_are_within_the_limits(api, first, but):
    cell = everything_in(served().get_type("Cell"), but=but)
    assert "scores {" in cell
    page = f'{{ run(id: "run_none") {{ cells(first: {first}) {{ nodes {{ {cell} }} }} }} }}'
    assert await api.query(page) == {"run": None}


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_PAGE_SIZE": "200"}], indirect=True)
async def test_a_client_can_ask_for_the_limits_as_they_are_set(api):
    found = await (await api.as_role("dashboard")).query("{ limits { pageSize snapshotBytes } }")
    assert found["limits"] == {"pageSize": 200, "snapshotBytes": 10 * MEGABYTE}
