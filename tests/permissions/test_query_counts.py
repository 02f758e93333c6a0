"""A longer page takes no more SQL. A field that reads for each item must say so by its cost."""

import json
import logging
import secrets
from contextvars import ContextVar

import pytest
from graphql import get_named_type

from schema.base.context import Context
from schema.base.cost import FIELD_COSTS
from schema.root import build_schema
from tests.permissions.entries import CALLS, ENTRIES
from tests.permissions.walking import ADMIN, op, send, settle, with_endless_run
from tests.support.editing import make_board
from tests.support.evidence import save
from tests.support.running import run
from tests.support.selections import everything, roots, served
from tests.support.world import MESSAGES, add_person, row

REPEATABLE = (
    *("createBoard", "createDataset", "createSuite", "createSuiteVersion", "createRule", "createApiKey"),
    *("createScorer", "saveDatasetVersion", "addDatasetRows", "shareBoard", "recordTrace"),
)
GROWTH = [
    *(entry for entry in CALLS if entry.name in ("runBoard", "runExperiment", "generateRuleTestCases")),
    *(entry for entry in ENTRIES if entry.name in REPEATABLE),
    op("createTool", ADMIN, definition={"type": "function", "function": {"name": "$fresh"}}),
    op("publishPrompt", ADMIN, name="$fresh", columnId="$column"),
    op("createRole", ADMIN, name="$fresh", permissions=[]),
    op("createProvider", ADMIN, name="$fresh", kind="openai", baseUrl="$url"),
    op("createEndpoint", ADMIN, name="$fresh", purpose="TARGET", url="$url"),
    op("createOrganization", ADMIN, name="$fresh"),
    op("createInvitation", ADMIN, email="$fresh@example.com", role="viewer"),
    op("createWebhook", ADMIN, name="$fresh", url="$url", enabled=False),
]

# The server's own background work is not counted.
statements = ContextVar("statements")


class Collector(logging.Handler):
    def emit(self, record):
        statements.get([]).append(record)


@pytest.fixture
def count(runtime, admin, caplog):
    """Gives the number of SQL statements that a query takes, and the length of its answer."""
    collector = Collector()
    caplog.set_level(logging.DEBUG, "tortoise.db_client")
    logging.getLogger("tortoise.db_client").addHandler(collector)

    async def count(document):
        token = statements.set(sent := [])
        result = await build_schema().execute(document, context_value=Context(runtime, admin))
        statements.reset(token)
        assert not result.errors
        assert sent
        return len(sent), len(json.dumps(result.data))

    yield count
    logging.getLogger("tortoise.db_client").removeHandler(collector)


def page(kind, name, arguments=""):
    def costly(kind, name):
        return "first" in kind.fields[name].args or f"{kind}.{name}" in FIELD_COSTS

    node = get_named_type(get_named_type(served().get_type(kind).fields[name].type).fields["nodes"].type)
    return f"{name}(first: 1000 {arguments}) {{ totalCount nodes {{ {everything(node, 1, costly)} }} }}"


def check(short, long):
    assert [name for name in short if long[name][1] <= short[name][1]] == []
    assert {name: long[name][0] for name in long} == {name: short[name][0] for name in short}


async def test_5_cells_and_150_take_the_same_number_of_queries(api, ids, count):
    async def counts(size):
        rows, columns = [row(number) for number in range(size)], [{"messages": MESSAGES}]
        board = await make_board(api, columns=columns, rows=rows, scorerIds=[ids["scorer"]])
        ran = await run(api, board)
        [kept] = await save(api, board)
        places = {
            ("Run", "cells"): f'run(id: "{ran["id"]}")',
            ("Board", "cells"): f'board(id: "{board["id"]}")',
            ("Board", "rows"): f'board(id: "{board["id"]}")',
            ("Board", "matchingRows"): f'board(id: "{board["id"]}")',
            ("Experiment", "cells"): f'experiment(id: "{kept}")',
            (
                "ExperimentComparison",
                "rows",
            ): f'compareExperiments(baselineId: "{kept}", candidateId: "{kept}")',
        }
        return {place: await count(f"{{ {root} {{ {page(*place)} }} }}") for place, root in places.items()}

    check(await counts(5), await counts(150))


async def test_longer_lists_take_the_same_number_of_queries(api, fake, ids, count):
    ids = await with_endless_run(api, fake, ids)
    paged = [name for name, (_, field) in roots().items() if "after" in field.args and "first" in field.args]
    documents = {name: page("Query", name, "groupBy: [BOARD, RUN]" * (name == "spend")) for name in paged}
    inner = [("Rule", "testCases"), ("Rule", "runs"), ("Dataset", "rows"), ("Dataset", "versions")]
    for kind, name in [*inner, ("Suite", "versions")]:
        documents[kind, name] = f'{kind.lower()}(id: "{ids[kind.lower()]}") {{ {page(kind, name)} }}'

    async def grow_and_count():
        for entry in GROWTH:
            assert (await send(api, entry, ids)).codes == [], entry.name
            await settle(api, ids)
        await add_person(ids["organization"], subject=secrets.token_hex(4))
        await api.mutate("deleteBoard", id=(await make_board(api))["id"])
        ran = await run(api, {"id": ids["board"]})
        await api.mutate("startReview", runId=ran["id"], scorerId=ids["scorer"])
        return {name: await count(f"{{ {document} }}") for name, document in documents.items()}

    check(await grow_and_count(), await grow_and_count())
