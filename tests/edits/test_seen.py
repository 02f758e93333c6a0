import asyncio
import json
from functools import partial

import pytest
from graphql import get_named_type

from app.core.store.writes import write
from schema.edits import wrapping
from schema.edits.catalog import UPDATES
from tests.support.editing import (
    fault,
    make_board,
    make_endpoint,
    make_provider,
    make_scorer,
    prompt,
    read_board,
)
from tests.support.evidence import total
from tests.support.selections import served

CONFLICTS = "userErrors { conflicts { path theirs yours } }"


def test_every_update_takes_seen_and_can_read_the_fields_that_it_changes():
    mutations = served().mutation_type.fields
    updates = {name for name in mutations if name.startswith(("update", "rename"))}
    # Each of its rows has a `seen` of its own.
    assert updates - UPDATES.keys() == {"updateRows"}
    unread = set()
    for name, update in UPDATES.items():
        fields = get_named_type(mutations[name].args["input"].type).fields
        fields = get_named_type(fields[update.holder].type).fields if update.holder else fields
        unread |= fields.keys() - served().type_map[update.type_name].fields.keys()
    secrets, steps = {"apiKey", "headers"}, {"addCredit", "fromPrompt", "libraryToolIds"}
    assert unread == {"seen", "idempotencyKey", "ifVersion"} | secrets | steps


@pytest.mark.set_ups("embedded", "scaled")
async def test_edits_of_one_row_that_arrive_together_are_all_kept_and_the_rest_is_untouched(api):
    stored = {"z": 1234567890123456789, "one": 1.0, **dict.fromkeys("fedcba", "old")}
    board = await make_board(api, rows=[{"input": stored}])
    row = board["rows"]["nodes"][0]["id"]
    seen = dict(sorted((stored | {"z": 1234567890123456800, "one": 1}).items()))
    await asyncio.gather(
        *(
            api.mutate("updateRow", id=row, row={"input": seen | {key: key}}, seen={"input": seen})
            for key in "abcdef"
        )
    )
    [found] = (await read_board(api, board))["rows"]["nodes"]
    assert json.dumps(found["input"]) == json.dumps(stored | {key: key for key in "abcdef"})


async def test_a_conflict_stores_nothing_and_says_how_to_overwrite(api):
    board = await make_board(api, columns=[prompt(params={"temperature": 1})])
    column = board["columns"][0]["id"]
    await api.mutate("updateColumn", id=column, column={"params": {"temperature": 0, "seed": 7}})
    edit = {"id": column, "column": {"name": "Mine", "params": {"temperature": 2}}}
    [error] = (await api.payload("updateColumn", CONFLICTS, **edit, seen={"params": {"temperature": 1}}))[
        "userErrors"
    ]
    assert (error["code"], error["field"]) == ("CONFLICT", ["column", "params", "temperature"])
    assert error["conflicts"] == [{"path": ["params", "temperature"], "theirs": 0, "yours": 2}]
    assert (await read_board(api, board))["version"] == 2

    await api.mutate("updateColumn", **edit, seen={"params": {"temperature": 0}})
    assert (await read_board(api, board))["columns"][0]["params"] == {"temperature": 2, "seed": 7}
    assert await fault(api, "updateColumn", **edit, seen={"param": 1}) == ("INVALID", "seen.param")
    assert await fault(api, "updateColumn", **edit, seen=[]) == ("INVALID", "seen")


async def test_a_conflict_shows_no_body_to_a_key_that_may_not_read_it(api):
    row = (await make_board(api, inputs=["private"]))["rows"]["nodes"][0]["id"]
    blind = await api.with_permissions("playground.get", "playground.update")
    for guess in ("private", "wrong"):
        refused = await blind.payload(
            "updateRow", CONFLICTS, id=row, row={"input": "x"}, seen={"input": guess}
        )
        assert refused["userErrors"][0]["conflicts"] == [{"path": ["input"], "theirs": None, "yours": "x"}]


async def test_settings_merge_by_key_by_item_and_by_member(api):
    async def both(mutation, thing, field, seen, theirs, yours, below="", **names):
        await api.mutate(mutation, **names, **{field: theirs})
        payload = await api.mutate(
            mutation, f"{thing} {{ {field} {below} }}", **names, **{field: yours}, seen={field: seen}
        )
        return payload[thing][field]

    def price(input, output):
        return {"m": {"input": input, "output": output}}

    provider = {"id": await make_provider(api)}
    prices = await both(
        "updateProvider", "provider", "prices", price(1, 1), price(2, 1), price(1, 3), **provider
    )
    assert prices == price(2, 3)
    models = await both("updateProvider", "provider", "enabledModels", ["a"], ["a", "b"], ["c"], **provider)
    assert models == ["b", "c"]

    scorer = await make_scorer(api, kind="contains", config={"value": "a"})
    sides = {"value": "a"}, {"value": "b"}, {"value": "a", "negate": True}
    assert await both("updateScorer", "scorer", "config", *sides, id=scorer) == {"value": "b", "negate": True}

    await api.mutate("createRole", name="auditor", permissions=["playground.get"])
    sides = ["playground.get"], ["playground.get", "spend.read"], ["playground.list"]
    assert await both("updateRole", "role", "permissions", *sides, name="auditor") == [
        "playground.list",
        "spend.read",
    ]

    def conditions(*names):
        return [{"name": name, "values": {}} for name in names]

    endpoint = {"id": await make_endpoint(api)}
    sides = conditions("a", "b"), conditions("A", "b"), conditions("a", "B")
    assert await both(
        "updateEndpoint", "endpoint", "conditions", *sides, "{ name values }", **endpoint
    ) == conditions("A", "B")
    assert float(await both("updateEndpoint", "endpoint", "callPrice", None, "0.5", None, **endpoint)) == 0.5

    rule = (await api.mutate("createRule", "rule { id }", statement="Be kind."))["rule"]
    assert await both("updateRule", "rule", "severity", "MEDIUM", "LOW", "MEDIUM", **rule) == "LOW"
    assert await fault(api, "updateRule", **rule, severity="HIGH", seen={"severity": "MEDIUM"}) == (
        "CONFLICT",
        "severity",
    )
    assert await both("updateOrganization", "organization", "markupPercent", 0, 0, 5) == 5


@pytest.mark.set_ups("embedded", "scaled")
async def test_an_import_or_a_snapshot_that_is_sent_again_is_made_once(api, monkeypatch):
    board = await make_board(api)
    file = {"name": "rows.csv", "text": "input\na\nb\n"}

    async def late_write(scope, work):
        """The second request asks for the result before the first has stored it."""
        if getattr(work, "func", None) is wrapping.fill_in_result:
            await asyncio.sleep(0.15)
        return await write(scope, work)

    monkeypatch.setattr(wrapping, "write", late_write)

    async def thrice(mutation, selection, **input):
        """Twice at once, and once later."""
        send = partial(api.mutate, mutation, selection, **input, idempotencyKey=mutation)
        first, *others = *await asyncio.gather(send(), send()), await send()
        assert others == [first, first]
        return first

    await api.refused("importRows", boardId="board_none", file=file, idempotencyKey="importRows")
    imported = await thrice(
        "importRows", "count rows { id } board { rowCount }", boardId=board["id"], file=file
    )
    assert imported["board"]["rowCount"] == 2
    dataset_id = (await thrice("createDataset", "dataset { id }", name="D", file=file))["dataset"]["id"]
    added = await thrice("addDatasetRows", "count dataset { rowCount }", datasetId=dataset_id, file=file)
    assert added == {"count": 2, "dataset": {"rowCount": 4}}
    shared = await thrice("shareBoard", "snapshot { id url }", boardId=board["id"])
    forked = await thrice("forkSnapshot", "board { id }", snapshotId=shared["snapshot"]["id"])
    assert forked["board"]
    assert [await total(api, kind) for kind in ("datasets", "snapshots", "boards")] == [1, 1, 2]


async def test_an_edit_that_is_sent_again_is_made_once(api):
    board = await make_board(api)
    adding = {"boardId": board["id"], "rows": [{"input": "a"}], "idempotencyKey": "one"}
    first, again = await asyncio.gather(
        *(api.mutate("addRows", "count rows { id } board { id }", **adding) for _ in "12")
    )
    assert first == again
    assert await fault(api, "addRows", **adding | {"rows": []}) == ("IDEMPOTENCY_KEY_USED", "idempotencyKey")

    # A request that hung, and arrives after a later edit, undoes nothing.
    row = first["rows"][0]["id"]
    late = {"id": row, "row": {"input": "b"}, "seen": {"input": "a"}, "idempotencyKey": "two"}
    await api.mutate("updateRow", **late)
    await api.mutate("updateRow", id=row, row={"input": "a"})
    await api.mutate("updateRow", **late)
    assert [one["input"] for one in (await read_board(api, board))["rows"]["nodes"]] == ["a"]

    # A refusal changes nothing, and does not use up its key.
    assert await fault(api, "renameBoard", id=board["id"], name=" ", idempotencyKey="three") == (
        "INVALID",
        "name",
    )
    renamed = await api.mutate(
        "renameBoard", "board { version }", id=board["id"], name="B", idempotencyKey="three"
    )
    assert renamed["board"]["version"] == 5
