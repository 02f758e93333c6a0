import json
import random

import pytest

from tests.support.editing import read
from tests.support.running import make_lab

PATH = "/api/default/playground/snapshots"
EMPTY = {"columns": [], "rows": []}


async def post(api, payload, **body):
    reply = await api.request("POST", PATH, {"payload": payload, **body})
    assert reply.status == 201, reply.text
    return reply.json["id"]


async def test_a_payload_comes_back_as_it_was_sent(api):
    payload = {
        "rows": [{"z": 2**70, "input": "nul \x00, half \ud83d, whole 😀, \\ud83d", "a": 1.0}],
        "columns": [{"provider_id": "gone", "messages": [], "tools": [], "response_format": None}],
        "results": {"0:0": None},
    }
    parent = (await api.request("POST", PATH, {"payload": EMPTY})).json
    assert parent == {"id": parent["id"], "url": f"{api.url}/s/{parent['id']}"}
    child = await post(api, payload, parent_snapshot_id=parent["id"])

    found = (await api.request("GET", f"{PATH}/{child}")).json
    assert found.keys() == {"id", "payload", "parent_snapshot_id", "created_at"}
    assert json.dumps(found["payload"]) == json.dumps(payload)
    assert found["parent_snapshot_id"] == parent["id"]
    assert (await read(api, "snapshot", child, "payload"))["payload"] == payload


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOT_BYTES": "5000"}], indirect=True)
async def test_bad_payloads_are_refused_with_their_cause(api):
    for body, status, named in [
        ({}, 400, "payload"),
        ({"payload": []}, 400, "`columns`"),
        ({"payload": {"columns": [], "rows": {}}}, 400, "`rows`"),
        ({"payload": EMPTY | {"columns": [{}] * 27}}, 413, "27 columns"),
        ({"payload": EMPTY | {"rows": [1] * 1001}}, 413, "1,001 rows"),
        ({"payload": EMPTY | {"note": "é" * 2500}}, 413, "bytes"),
        ({"payload": EMPTY, "parent_snapshot_id": "snap_none"}, 404, "snap_none"),
    ]:
        reply = await api.request("POST", PATH, body)
        assert (reply.status, named in reply.json["error"]["message"]) == (status, True), reply.text


async def test_the_routes_keep_to_organization_and_permission(api):
    made = await post(api, {"columns": [], "rows": ["a body"], "anything": "another body"})
    stranger, dashboard = await api.other_organization("other"), await api.as_role("dashboard")

    assert (await stranger.request("GET", f"{PATH}/{made}")).status == 404
    assert (await stranger.request("GET", f"/api/other/playground/snapshots/{made}")).status == 404
    assert (await dashboard.request("POST", PATH, {"payload": EMPTY})).status == 403
    assert (await dashboard.request("GET", f"{PATH}/{made}")).json["payload"] is None


async def test_columns_that_cannot_run_can_be_forked(api, fake):
    lab = await make_lab(api, fake)
    columns = [
        {"provider_id": "gone", "model": "old", "messages": [], "tools": [], "response_format": None},
        {"id": 7, "provider_id": "lab", "messages": [{"id": "m1", "role": "user", "content": None}]},
    ]
    rows = [{"input": {"q": 1}, "expected_output": "x"}, {"q": 2}, "text", {"input": None}]
    made = await post(api, {"columns": columns, "rows": rows})
    selection = "id columns { providerId model messages { content } } rows { nodes { input expectedOutput } }"
    board = (await api.mutate("forkSnapshot", f"board {{ {selection} }}", snapshotId=made))["board"]

    assert board["columns"] == [
        {"providerId": "gone", "model": "old", "messages": []},
        {"providerId": lab, "model": None, "messages": [{"content": ""}]},
    ]
    assert [tuple(row.values()) for row in board["rows"]["nodes"]] == [
        *(({"q": 1}, "x"), ({"q": 2}, None), ("text", None), ("", None))
    ]
    [error] = await api.refused("runBoard", boardId=board["id"])
    assert "Column A" in error["message"]


async def test_any_payload_is_forked_or_refused_with_its_place(api):
    draw = random.Random(5)
    values = [None, "", "x", "\x00\ud83d", "recorded", 3, True, [], [1], [{}], {"a": 1}, [{"role": "user"}]]
    values += [[{"role": ["user"], "content": 1}], [{"role": "assistant", "tool_calls": 1}]]
    names = "name kind provider_id provider_name model messages params tools response_format extract output"
    outcomes = set()
    for _ in range(80):
        column = {name: draw.choice(values) for name in draw.sample([*names.split(), "target_id"], 2)}
        payload = {"columns": [column], "rows": [draw.choice(values)], "scorers": draw.choice(values)}
        errors = (await api.payload("forkSnapshot", snapshotId=await post(api, payload)))["userErrors"]
        assert all(error["message"].startswith("The snapshot's column 1: ") for error in errors)
        outcomes.add(bool(errors))
    assert outcomes == {True, False}
