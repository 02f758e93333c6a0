import random
from datetime import timedelta
from decimal import Decimal

import pytest

from app.boards.file_sync import name_key
from app.boards.models import Board, TrashedColumn, TrashedRow
from app.boards.places import links_of, order_with
from app.calls.models import CreditHold
from app.core.store.writes import write
from app.history.models import ColumnVersion
from app.runs.answers.models import StoredAnswer
from app.runs.models import RowText, Run
from app.runs.pruning import prune_board
from app.trash.purging import purge_expired
from tests.support.api import eventually
from tests.support.editing import fault, make_board, prompt, read, read_board, rows_of
from tests.support.fake_provider import Answer, echo
from tests.support.running import quiz, run, runnable_board, shown, start

COUNTS = "{ boards { totalCount } runs { totalCount } traces { totalCount } reviews { totalCount } }"
LABELS = "cells { nodes { id labels { value } } }"


async def trash(api):
    return (await api.query("{ trash { nodes { kind name rowCount } } }"))["trash"]["nodes"]


async def inputs(api, board):
    rows = await rows_of(api, board)
    assert [row["index"] for row in rows] == list(range(len(rows)))
    return "".join(row["input"] for row in rows)


def after_days(runtime, days):
    later = runtime.now() + timedelta(days=days)
    runtime.now = lambda: later


@pytest.fixture
async def board(api, fake):
    board = await runnable_board(
        api, fake, ["{{input}}", "Say {{input}}"], [(one, one) for one in "abc"], ["exact"]
    )
    board["run"] = await run(api, board)
    await api.mutate("labelCell", cellId=board["run"]["cells"][2]["id"], value=1)
    return board


def test_removals_restored_in_any_order_give_the_first_order_back():
    draw = random.Random(1)
    for _ in range(300):
        present, links = list(first := "abcdefgh"), {}
        for _ in range(12):
            if draw.random() < 0.5:
                links |= links_of(set(draw.sample(present, min(len(present), 2))), present, links)
                present = [one for one in present if one not in links]
            else:
                returning = dict.fromkeys(draw.sample(sorted(links), min(len(links), 2)), 0)
                present = order_with(returning, present, links)
                links = {one: before for one, before in links.items() if one not in returning}
            assert present == [one for one in first if one not in links]


@pytest.mark.set_ups("embedded", "scaled")
async def test_a_deleted_board_is_gone_from_every_list_and_comes_back_whole(api, board):
    scorer = board["scorers"][0]["id"]
    await api.mutate("startReview", runId=board["run"]["id"], scorerId=scorer)

    async def state():
        return (
            await api.query(COUNTS),
            await read(api, "scorer", scorer, "boardCount"),
            await read_board(api, board, f"name {LABELS}"),
        )

    before = await state()
    await api.mutate("deleteBoard", id=board["id"])
    assert await state() == ({name: {"totalCount": 0} for name in before[0]}, {"boardCount": 0}, None)
    assert await read(api, "cell", board["run"]["cells"][0]["id"], "id") is None
    assert await fault(api, "removeColumn", id=board["columns"][0]["id"]) == ("NOT_FOUND", "id")
    assert await trash(api) == [{"kind": "BOARD", "name": "Triage", "rowCount": 0}]

    await api.mutate("restoreTrashItem", id=board["id"])
    assert await state() == before
    assert await fault(api, "restoreTrashItem", id=board["id"]) == ("NOT_FOUND", "id")
    copy = (await api.mutate("copyBoard", "board { id }", id=board["id"]))["board"]
    assert all(cell["reused"] for cell in (await run(api, copy))["cells"])


async def test_a_board_that_is_deleted_while_it_runs_is_billed_and_keeps_its_finished_answers(api, fake):
    await api.mutate("updateOrganization", credit="1")
    board = await quiz(api, fake, 2, lambda row: row == 0 or Answer("no end", hang=True))
    run_id = await start(api, board)
    await eventually(lambda: len(fake.calls) == 2 and Run.exists(id=run_id, done=1))
    await api.mutate("deleteBoard", id=board["id"])

    money = await api.query("{ spend { nodes { cost } } organizations { nodes { credit } } }")
    [spent], [organization] = money["spend"]["nodes"], money["organizations"]["nodes"]
    assert Decimal(organization["credit"]) == 1 - Decimal(spent["cost"]) < 1
    assert not await CreditHold.exists()
    await api.mutate("restoreTrashItem", id=board["id"])
    fake.respond = echo
    assert [cell["output"] for cell in (await run(api, board))["cells"]] == ["yes", "0 1"]


async def test_a_boards_name_and_file_may_have_been_taken(api):
    async def from_file():
        board = await make_board(api)
        await write("test", lambda: Board.filter(id=board["id"]).update(file_path=name_key("Triage")))
        return board

    await api.mutate("deleteBoard", id=(old := await from_file())["id"])
    await from_file()
    restored = await api.mutate("restoreTrashItem", "board { name fromFile }", id=old["id"])
    assert restored["board"] == {"name": "Triage restored", "fromFile": False}


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "0", "PROOFBOARD_LIMIT_DRAFT_DAYS": "1"}], indirect=True
)
@pytest.mark.set_ups("embedded", "scaled")
async def test_a_column_and_rows_come_back_with_answers_labels_and_places(api, runtime, admin, board):
    await run(api, board, rerun=True, rowIds=[board["rows"]["nodes"][0]["id"]])
    before = await shown(api, board), await read_board(api, board, LABELS)
    await api.mutate("removeColumn", id=board["columns"][0]["id"])
    await api.mutate("clearRows", boardId=board["id"])
    assert await shown(api, board) == []
    after_days(runtime, 29)
    await prune_board(runtime, admin.organization_id, board["id"])
    await purge_expired(runtime)
    for part in (board["columns"][0], board["rows"]["nodes"][1]):
        await api.mutate("restoreTrashItem", id=part["id"])
    assert (await shown(api, board), await read_board(api, board, LABELS)) == before
    assert await trash(api) == []


@pytest.mark.parametrize(
    "environment",
    [{"PROOFBOARD_LIMIT_ROWS": "5", "PROOFBOARD_LIMIT_COLUMNS": "2", "PROOFBOARD_LIMIT_TRASH_ROWS": "5"}],
    indirect=True,
)
async def test_a_full_board_refuses_a_restore_and_loses_nothing(api):
    board = await make_board(api, inputs="abcde", columns=[prompt(name="one"), prompt(name="two")])
    _, b, c, d, _ = (row["id"] for row in board["rows"]["nodes"])
    await api.mutate("removeRows", boardId=board["id"], rowIds=[d, b, c])
    await api.mutate("addRows", boardId=board["id"], rows=[{"input": "x"}], index=0)
    assert (await fault(api, "restoreTrashItem", id=b))[0] == "LIMIT_EXCEEDED"
    await api.mutate("restoreTrashItem", id=b, rowIds=[d, b])
    assert (await inputs(api, board), await trash(api)) == (
        "xabde",
        [{"kind": "ROWS", "name": None, "rowCount": 1}],
    )

    await api.mutate(
        "importRows", boardId=board["id"], file={"name": "a.csv", "text": "input\nz\n"}, replace=True
    )
    assert [item["rowCount"] for item in await trash(api)] == [5]

    one, two = (column["id"] for column in board["columns"])
    await api.mutate("removeColumn", id=one)
    await api.mutate("addColumn", boardId=board["id"], column={"name": "one"})
    assert (await fault(api, "restoreTrashItem", id=one))[0] == "LIMIT_EXCEEDED"
    await api.mutate("removeColumn", id=two)
    restored = await api.mutate("restoreTrashItem", "board { columns { name } }", id=one)
    assert restored["board"]["columns"] == [{"name": "one restored"}, {"name": "one"}]


async def test_after_thirty_days_nothing_is_left(api, runtime, board):
    other = await make_board(api, inputs="a", columns=[prompt()])
    await api.mutate("clearRows", boardId=other["id"])
    await api.mutate("removeColumn", id=other["columns"][0]["id"])
    await api.mutate("deleteBoard", id=board["id"])
    after_days(runtime, 30)
    assert await trash(api) == []
    assert await fault(api, "restoreTrashItem", id=board["id"]) == ("NOT_FOUND", "id")
    await purge_expired(runtime)
    models = (TrashedColumn, TrashedRow, ColumnVersion, StoredAnswer, RowText, Board)
    assert [await model.all().count() for model in models] == [0, 0, 0, 0, 0, 1]


@pytest.mark.set_ups("embedded", "scaled")
async def test_boards_are_found_by_name_description_and_for_readers_by_prompt(api):
    await make_board(api, "Triage", description="For the ÉTÉ launch", columns=[prompt("Refund {{input}}")])
    other = await make_board(api, "Refunds")
    await api.mutate("setBoardDescription", id=other["id"], description="Launch checks")

    async def found(client, search):
        data = await client.query("query($s: String) { boards(search: $s) { nodes { name } } }", s=search)
        return [board["name"] for board in data["boards"]["nodes"]]

    assert await found(api, "refund LAUNCH") == ["Refunds", "Triage"]
    assert await found(await api.as_role("dashboard"), "refund") == ["Refunds"]
    assert [await found(api, words) for words in ("été", "content", "user", "%")] == [["Triage"], [], [], []]
