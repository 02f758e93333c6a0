import asyncio
from datetime import timedelta

import pytest

from app.core.store.writes import write
from app.history.models import ColumnVersion
from app.history.recording import record_earlier_runs
from app.runs.pruning import prune_board
from tests.support.editing import fault, make_board, prompt, read_board
from tests.support.running import ended, make_lab, run, runnable_board

VERSION = """id number name digest authorName lastRunAt providerId model messages { content } column { id }
    result { answers commit model run { id } scores { scorerName n mean } }"""
COMPARE = (
    "query($a: ID!, $b: ID!) { compareColumnVersions(beforeId: $a, afterId: $b) { setting before after } }"
)


async def versions(api, board):
    """The earliest first."""
    return (await read_board(api, board, f"columnVersions {{ nodes {{ {VERSION} }} }}"))["columnVersions"][
        "nodes"
    ][::-1]


def texts(found):
    return [one["messages"][0]["content"] for one in found]


async def edit(api, board, text, **fields):
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt(text, **fields))


@pytest.fixture
async def board(api, fake):
    """Its column's first version passes both rows, and its second neither."""
    board = await runnable_board(api, fake, rows=[("a", "a"), ("b", "b")], scorers=["exact"])
    await run(api, board)
    await edit(api, board, "never run")
    await edit(await api.as_role("editor"), board, "Say {{input}}", params={"temperature": 1})
    await run(api, board)
    return board


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1"}], indirect=True)
async def test_a_version_has_its_editor_and_the_scores_of_a_whole_run_also_after_pruning(
    api, runtime, admin, board
):
    await run(api, board, rowIds=[board["rows"]["nodes"][0]["id"]], rerun=True)
    first, second = before = await versions(api, board)
    assert texts(before) == ["{{input}}", "Say {{input}}"]
    assert (first["number"], second["number"]) == (1, 2)
    assert first["authorName"] != second["authorName"] is not None
    assert [one["result"]["scores"] for one in before] == [
        [{"scorerName": "exact", "n": 2, "mean": mean}] for mean in (1, 0)
    ]

    later = runtime.now() + timedelta(days=31)
    runtime.now = lambda: later
    await prune_board(runtime, admin.organization_id, board["id"])
    assert await versions(api, board) == [first | {"result": first["result"] | {"run": None}}, second]


async def test_two_restores_and_an_edit_at_once_lose_nothing(api, board):
    first, second = await versions(api, board)
    await edit(api, board, "a draft")
    assert await fault(api, "restoreColumnVersion", id=first["id"], ifVersion=1) == ("CONFLICT", "ifVersion")
    replaced = "replaced { messages { content } }"
    done = await asyncio.gather(
        *(api.mutate("restoreColumnVersion", replaced, id=one["id"]) for one in (first, second))
    )
    found = await versions(api, board)
    assert (texts(found), found[2]["lastRunAt"], found[2]["result"]) == (
        ["{{input}}", "Say {{input}}", "a draft"],
        None,
        None,
    )
    lost = texts(one["replaced"] for one in done)
    assert sorted(lost + texts((await read_board(api, board))["columns"])) == sorted(texts(found))


async def test_an_old_version_beside_todays_reuses_its_answers(api, fake, board):
    first, _ = await versions(api, board)
    added = await api.mutate("addColumnFromVersion", "column { name letter }", versionId=first["id"])
    assert added["column"] == {"name": "Prompt 1 v1", "letter": "B"}
    ran = await run(api, board)
    assert [one["metrics"][0]["mean"] for one in ran["summaries"]] == [0, 1]
    assert len(fake.calls) == 4


async def test_a_version_outlives_its_provider_and_its_columns_removal(api, board):
    first, _ = await versions(api, board)
    await api.mutate("deleteProvider", id=first["providerId"])
    await api.mutate("restoreColumnVersion", id=first["id"])
    [error] = await api.refused("runBoard", boardId=board["id"])
    assert "provider" in error["message"]
    await api.mutate("removeColumn", id=first["column"]["id"])
    assert await fault(api, "restoreColumnVersion", id=first["id"]) == ("COLUMN_REMOVED", "id")
    await api.mutate("addColumnFromVersion", versionId=first["id"])
    await api.mutate("deleteTrashItem", id=first["column"]["id"])
    await record_earlier_runs()
    assert await versions(api, board) == []


async def test_a_difference_has_bodies_only_for_those_who_may_read_them(api, board):
    first, second = await versions(api, board)
    await edit(api, board, "Say {{input}}", model="large")

    async def changes(client, before, after):
        found = (await client.query(COMPARE, a=before["id"], b=after["id"]))["compareColumnVersions"]
        return {one["setting"]: (one["before"], one["after"]) for one in found}

    assert await changes(api, first, second) == {
        "messages": ("[user]\n{{input}}", "[user]\nSay {{input}}"),
        "params": ("", '{\n  "temperature": 1\n}'),
    }
    assert await changes(await api.as_role("dashboard"), first, board["columns"][0]) == {
        "messages": (None, None),
        "params": (None, None),
        "model": ("", "large"),
    }


async def test_a_files_runs_make_versions_on_the_board_and_beside_it(api, fake):
    await api.mutate("setDefaultProvider", id=await make_lab(api, fake))

    async def submit(text, **options):
        column = {"name": "brief", "messages": [{"role": "user", "content": text}]}
        cases = [{"input": "a", "expected_output": None, "metadata": None}]
        reply = await api.request(
            "POST",
            "/api/v1/runs",
            {
                "file": {"name": "ci", "description": "Gates merges", "columns": [column], "cases": cases},
                **options,
            },
        )
        await ended(api, reply.json["id"])

    await submit("{{input}}", label="main")
    await submit("Say {{input}}", against={"source": "main"}, commit="abc123")
    [board] = (await api.query("{ boards { nodes { id } } }"))["boards"]["nodes"]
    assert (
        "description: Gates merges"
        in (await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")).text
    )
    first, second = await versions(api, board)
    assert (second["number"], second["column"], second["result"]["commit"]) == (2, first["column"], "abc123")
    restored = await api.mutate("restoreColumnVersion", "board { columns { digest } }", id=second["id"])
    assert restored["board"]["columns"] == [{"digest": second["digest"]}]


async def test_runs_from_before_there_were_versions_give_theirs(api, fake):
    await api.mutate("setDefaultProvider", id=await make_lab(api, fake))
    board = await make_board(api, inputs="a", columns=[prompt()])
    await run(api, board)
    await edit(api, board, "Say {{input}}")
    await run(api, board)
    before = await versions(api, board)
    await write("test", lambda: ColumnVersion.all().delete())
    await record_earlier_runs()
    assert [one | {"id": ""} for one in await versions(api, board)] == [one | {"id": ""} for one in before]
    assert (before[0]["providerId"], before[0]["model"], before[0]["result"]["model"]) == (
        None,
        None,
        "small",
    )
