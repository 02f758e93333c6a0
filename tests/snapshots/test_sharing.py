import json

import pytest

from tests.support.editing import (
    fault,
    forbidden,
    make_board,
    make_endpoint,
    make_provider,
    prompt,
    read,
    read_board,
)
from tests.support.running import run, runnable_board

SNAPSHOT = "id url parentId payload"


async def share(api, board, **input):
    return (await api.mutate("shareBoard", f"snapshot {{ {SNAPSHOT} }}", boardId=board["id"], **input))[
        "snapshot"
    ]


@pytest.fixture
async def board(api, fake):
    rows = [("a", "a"), ("b", "b"), ("c", "other")]
    board = await runnable_board(api, fake, ("{{input}}", "Say {{input}}"), rows, ["exact"])
    await run(api, board)
    return board


async def test_a_snapshot_holds_what_the_board_showed_after_its_sources_are_gone(api, board):
    summaries = (await read_board(api, board, "summaries { verdict }"))["summaries"]
    shared = await share(api, board)
    await api.mutate("deleteBoard", id=board["id"])
    await api.mutate("deleteScorer", id=board["scorers"][0]["id"])
    await api.mutate("deleteProvider", id=shared["payload"]["columns"][0]["provider_id"])

    assert await read(api, "snapshot", shared["id"], SNAPSHOT) == shared
    assert shared["url"] == f"{api.url}/s/{shared['id']}"
    payload = shared["payload"]
    assert [(one["letter"], one["provider_name"], one["model"]) for one in payload["columns"]] == [
        ("A", "lab", "small"),
        ("B", "lab", "small"),
    ]
    assert payload["rows"][2] == {"index": 2, "input": "c", "expected_output": "other", "metadata": None}
    assert [
        (one["row"], one["column"], one["output"], one["scores"][0]["passed"]) for one in payload["results"]
    ] == [
        *((0, 0, "a", True), (0, 1, "Say a", False), (1, 0, "b", True), (1, 1, "Say b", False)),
        *((2, 0, "c", False), (2, 1, "Say c", False)),
    ]
    assert [one["metrics"][0]["mean"] for one in payload["summaries"]] == [pytest.approx(2 / 3), 0]
    assert payload["summaries"][1]["comparisons"][0]["losses"] == 2
    assert payload["summaries"][1]["verdict"] == summaries[1]["verdict"] is not None


@pytest.mark.parametrize("environment", [{"PROOFBOARD_PUBLIC_URL": "https://boards.example/"}], indirect=True)
async def test_the_link_uses_the_public_address(api):
    shared = await share(api, await make_board(api))
    assert shared["url"] == f"https://boards.example/s/{shared['id']}"


async def test_sharing_again_names_the_parent_and_leaves_it_as_it_was(api, board):
    first = await share(api, board)
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("Edited {{input}}"))
    second = await share(api, board)

    assert (first["parentId"], second["parentId"]) == (None, first["id"])
    assert [one["stale"] for one in second["payload"]["results"]] == [False, True] * 3
    assert await read(api, "snapshot", first["id"], SNAPSHOT) == first
    assert (await share(api, board, parentSnapshotId=first["id"]))["parentId"] == first["id"]
    assert (await share(api, board, parentSnapshotId=None))["parentId"] is None
    wrong = await fault(api, "shareBoard", boardId=board["id"], parentSnapshotId="snap_none")
    assert wrong == ("NOT_FOUND", "parentSnapshotId")


async def test_a_narrowed_snapshot_keeps_letters_and_the_whole_boards_verdict(api, board):
    rows = [row["id"] for row in board["rows"]["nodes"]]
    whole = (await share(api, board))["payload"]
    part = (await share(api, board, columnIds=[board["columns"][1]["id"]], rowIds=[rows[2], rows[0]]))[
        "payload"
    ]

    assert [column["letter"] for column in part["columns"]] == ["B"]
    assert [row["index"] for row in part["rows"]] == [0, 2]
    assert [(one["row"], one["column"], one["output"]) for one in part["results"]] == [
        (0, 0, "Say a"),
        (1, 0, "Say c"),
    ]
    assert part["summaries"] == [whole["summaries"][1] | {"column": 0}]
    assert part["board"] == {"id": board["id"], "column_count": 2, "row_count": 3}
    assert await fault(api, "shareBoard", boardId=board["id"], rowIds=[rows[0], "x"]) == (
        "NOT_FOUND",
        "rowIds.1",
    )


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"PROOFBOARD_LIMIT_SNAPSHOT_COLUMNS": "1"}, "2 columns"),
        ({"PROOFBOARD_LIMIT_SNAPSHOT_ROWS": "2"}, "3 rows"),
        ({"PROOFBOARD_LIMIT_SNAPSHOT_BYTES": "2500"}, "SNAPSHOT_BYTES"),
    ],
    indirect=["environment"],
)
async def test_a_board_over_a_limit_is_refused_until_it_is_narrowed(api, board, named):
    [error] = await api.refused("shareBoard", boardId=board["id"])
    assert error["code"] == "LIMIT_EXCEEDED"
    assert f"/api/v1/boards/{board['id']}/results.html" in error["message"]
    assert named in error["message"]
    assert (await api.query("{ snapshots { totalCount } }"))["snapshots"]["totalCount"] == 0
    await share(api, board, columnIds=[board["columns"][0]["id"]], rowIds=[board["rows"]["nodes"][0]["id"]])


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOT_BYTES": "30000"}], indirect=True)
async def test_outputs_that_are_too_large_are_refused_unread(api, fake, monkeypatch):
    board = await runnable_board(api, fake, ["{{input}}" * 20], ["x" * 1000, "y" * 1000])
    await run(api, board)
    monkeypatch.setattr(
        "app.snapshots.sharing.cells_by_id", lambda *_, **__: pytest.fail("A cell was loaded.")
    )
    assert await fault(api, "shareBoard", boardId=board["id"]) == ("LIMIT_EXCEEDED", "")


async def test_a_snapshot_has_no_key_address_header_or_path(api, fake, tmp_path):
    folder = str(tmp_path / "private" / "tiny")
    lab = await make_provider(api, baseUrl=fake.url, apiKey="sk-of-the-lab", defaultModel="small")
    local = await make_provider(api, "here", "local", defaultModel=folder)
    headers = [{"name": "x-token", "value": "header-of-the-app"}]
    target = await make_endpoint(api, url=f"{fake.endpoint_url}/hook-of-the-app", headers=headers)
    columns = [prompt(providerId=lab), prompt(providerId=local), {"targetId": target}]
    board = await make_board(api, inputs=["a"], columns=columns)
    await run(api, board)

    payload = (await share(api, board))["payload"]
    assert len(payload["results"]) == 3
    assert payload["columns"][1]["model"].startswith("folder:tiny-")
    for secret in ("sk-of-the-lab", "header-of-the-app", "hook-of-the-app", fake.root, str(tmp_path)):
        assert secret not in json.dumps(payload)


async def test_only_the_organization_sees_it_and_only_readers_of_bodies_its_payload(api, board):
    shared = await share(api, board)
    stranger, dashboard = await api.other_organization(), await api.as_role("dashboard")
    viewer = await api.as_role("viewer")

    assert await read(stranger, "snapshot", shared["id"], "id") is None
    assert (await stranger.query("{ snapshots { nodes { id } } }"))["snapshots"]["nodes"] == []
    for mutation, field in [("forkSnapshot", "snapshotId"), ("deleteSnapshot", "id")]:
        assert await fault(stranger, mutation, **{field: shared["id"]}) == ("NOT_FOUND", field)
        assert await forbidden(viewer, mutation, **{field: shared["id"]})
    assert await fault(stranger, "shareBoard", boardId=board["id"]) == ("NOT_FOUND", "boardId")
    blind = await api.with_permissions("playground.get", "playground.create")
    assert await forbidden(blind, "forkSnapshot", snapshotId=shared["id"])
    assert await forbidden(viewer, "shareBoard", boardId=board["id"])
    assert await read(dashboard, "snapshot", shared["id"], SNAPSHOT) == shared | {"payload": None}
    assert await read(viewer, "snapshot", shared["id"], SNAPSHOT) == shared

    await api.mutate("deleteSnapshot", id=shared["id"])
    assert await read(api, "snapshot", shared["id"], "id") is None


async def test_a_fork_runs_like_its_source_and_continues_the_line(api, board):
    shared = await share(api, board)
    fork = (await api.mutate("forkSnapshot", "board { id }", snapshotId=shared["id"]))["board"]

    assert await read_board(api, fork, "name scorers { id name version }") == {
        "name": "Triage fork",
        "scorers": board["scorers"],
    }
    assert [cell["output"] for cell in (await run(api, fork))["cells"]] == [
        result["output"] for result in shared["payload"]["results"]
    ]
    assert (await share(api, fork))["parentId"] == shared["id"]


async def test_a_fork_finds_a_provider_that_was_added_again(api, fake, board):
    shared = await share(api, board)
    await api.mutate("deleteProvider", id=shared["payload"]["columns"][0]["provider_id"])
    again = await make_provider(api, baseUrl=fake.url)
    fork = await api.mutate("forkSnapshot", "board { columns { providerId model } }", snapshotId=shared["id"])
    assert fork["board"]["columns"] == [{"providerId": again, "model": "small"}] * 2
