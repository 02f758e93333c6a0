import json

import pytest

from app.boards.models import BoardScorer, Column, Row
from tests.support.editing import (
    BOARD,
    fault,
    forbidden,
    make_board,
    make_provider,
    make_scorer,
    prompt,
    read_board,
)


async def test_a_new_board_has_its_columns_rows_and_scorers_in_order(api):
    await make_provider(api)
    scorers = [await make_scorer(api, name) for name in ("second", "first")][::-1]
    board = await make_board(
        api,
        columns=[prompt(providerId="lab", model="small"), {"name": "live", "output": "{{answer}}"}],
        rows=[
            {"input": "123"},
            {"input": {"z": 1, "a": 2**70}, "expectedOutput": "007", "metadata": {"k": 1}},
        ],
        scorerIds=scorers,
    )
    assert [(c["letter"], c["name"], c["kind"], c["provider"]) for c in board["columns"]] == [
        ("A", "Prompt 1", "PROMPT", {"name": "lab"}),
        ("B", "live", "RECORDED", None),
    ]
    first, second = board["rows"]["nodes"]
    assert (first["input"], first["expectedOutput"]) == ("123", None)
    assert (list(second["input"].items()), second["expectedOutput"]) == ([("z", 1), ("a", 2**70)], "007")
    assert [scorer["name"] for scorer in board["scorers"]] == ["first", "second"]
    assert await read_board(api, board) == board


async def test_a_refused_board_is_not_stored_by_halves(api):
    wrong = {"columns": [prompt(), prompt(params={"temperature": 3})], "rows": [{"input": "a"}]}
    assert await fault(api, "createBoard", name="x", **wrong) == ("INVALID", "columns.1.params.temperature")
    assert await fault(api, "createBoard", name="x", scorerIds=["nope"]) == ("NOT_FOUND", "scorerIds.0")
    assert await fault(api, "createBoard", name=" ") == ("INVALID", "name")
    assert await api.query("{ boards { totalCount } }") == {"boards": {"totalCount": 0}}
    assert not await Column.exists()


async def test_boards_are_listed_by_their_latest_edit_in_pages(api):
    made = [await make_board(api, name, inputs="ab"[:place]) for place, name in enumerate("abc")]
    await api.mutate("renameBoard", id=made[0]["id"], name="edited")
    listing = """query($after: String) {
        boards(first: 2, after: $after) { nodes { name rowCount } pageInfo { endCursor } } }"""
    page = (await api.query(listing))["boards"]
    rest = (await api.query(listing, after=page["pageInfo"]["endCursor"]))["boards"]
    assert [tuple(node.values()) for node in page["nodes"] + rest["nodes"]] == [
        ("edited", 0),
        ("c", 2),
        ("b", 1),
    ]


async def test_a_copy_has_the_same_content_under_new_ids(api):
    board = await make_board(api, inputs="ab", columns=[prompt()], scorerIds=[await make_scorer(api)])
    copy = (await api.mutate("copyBoard", f"board {{ {BOARD} }}", id=board["id"]))["board"]
    assert (copy["name"], copy["scorers"]) == ("Triage copy", board["scorers"])
    old, new = ([*each["columns"], *each["rows"]["nodes"]] for each in (board, copy))
    assert not {part.pop("id") for part in old} & {part.pop("id") for part in new}
    assert old == new


async def test_deleting_a_board_takes_its_parts_and_leaves_its_copy(api):
    board = await make_board(api, inputs="ab", columns=[prompt()], scorerIds=[await make_scorer(api)])
    await api.mutate("copyBoard", id=board["id"])
    await api.mutate("deleteBoard", id=board["id"])
    assert await read_board(api, board) is None
    await api.mutate("deleteTrashItem", id=board["id"])
    assert [await model.all().count() for model in (Column, Row, BoardScorer)] == [1, 2, 1]


def edits_of(board):
    column, row = board["columns"][0]["id"], board["rows"]["nodes"][0]["id"]
    whole = {"boardId": board["id"]}
    return [
        ("renameBoard", {"id": board["id"], "name": "x"}),
        ("setBoardScorers", {**whole, "scorerIds": []}),
        ("reorderColumns", {**whole, "columnIds": [column]}),
        ("addColumn", whole),
        ("copyColumn", {"id": column}),
        ("updateColumn", {"id": column, "column": {"name": "x"}}),
        ("removeColumn", {"id": column}),
        ("addRows", {**whole, "rows": [{"input": "x"}]}),
        ("pasteRows", {**whole, "text": "x"}),
        ("importRows", {**whole, "file": {"text": "input\nx"}}),
        ("updateRow", {"id": row, "row": {"input": "x"}}),
        ("removeRows", {**whole, "rowIds": [row]}),
        ("clearRows", whole),
    ]


async def test_every_edit_checks_the_version_raises_it_and_is_announced_once(api, runtime):
    board = await make_board(api, inputs="a", columns=[prompt()])
    heard = []
    with runtime.bus.listening(board["id"], heard.append):
        for version, (name, given) in enumerate(edits_of(board), 1):
            assert await fault(api, name, **given, ifVersion=version - 1) == ("CONFLICT", "ifVersion")
            edited = await api.mutate(name, "board { version }", **given, ifVersion=version)
            assert (edited["board"]["version"], heard) == (version + 1, [{}] * version), name


async def test_a_refused_edit_leaves_the_version_and_is_not_announced(api, runtime):
    board = await make_board(api, columns=[prompt()])
    heard = []
    with runtime.bus.listening(board["id"], heard.append):
        await api.refused("updateColumn", id=board["columns"][0]["id"], column={"params": {"n": 2}})
    assert (await read_board(api, board), heard) == (board, [])


async def test_neither_a_viewer_nor_another_organization_can_edit(api):
    board = await make_board(api, inputs="a", columns=[prompt()])
    viewer, stranger = await api.as_role("viewer"), await api.other_organization()
    for name, given in [*edits_of(board), ("copyBoard", {"id": board["id"]})]:
        assert await forbidden(viewer, name, **given), name
        assert (await fault(stranger, name, **given))[0] == "NOT_FOUND", name
    assert await read_board(stranger, board) is None
    assert await read_board(viewer, board) == board


async def test_a_dashboard_key_reads_no_body(api):
    tool = {"type": "function", "function": {"name": "f", "description": "MARK"}}
    board = await make_board(
        api,
        columns=[
            prompt("{{MARK}}", params={"stop": "MARK"}, tools=[tool], extract={"json": "MARK"}),
            {"output": "{{MARK}}"},
        ],
        rows=[{"input": "MARK", "expectedOutput": "MARK", "metadata": {"MARK": 1}}],
        scorerIds=[await make_scorer(api, "has", "contains", config={"value": "MARK"})],
    )
    selection = (
        BOARD + " columns { extract output variables } scorers { config versions { nodes { config } } }"
    )
    assert json.dumps(await read_board(api, board, selection)).count("MARK") == 12
    assert "MARK" not in json.dumps(await read_board(await api.as_role("dashboard"), board, selection))


@pytest.mark.parametrize(
    "environment",
    [{f"PROOFBOARD_LIMIT_{name}": "2" for name in ("COLUMNS", "ROWS", "SCORERS")}],
    indirect=True,
)
async def test_no_way_of_adding_passes_a_limit(api):
    board = await make_board(api, inputs="ab", columns=[prompt(), prompt()])
    scorers = [await make_scorer(api, name) for name in "abc"]
    adding = [edit for edit in edits_of(board) if edit[0].startswith(("add", "copy", "paste", "import"))]
    for name, given in [
        *adding,
        ("setBoardScorers", {"boardId": board["id"], "scorerIds": scorers}),
        ("createBoard", {"name": "x", "columns": [prompt()] * 3}),
        ("createBoard", {"name": "x", "rows": [{"input": "a"}] * 3}),
    ]:
        assert (await fault(api, name, **given))[0] == "LIMIT_EXCEEDED", name
    assert await read_board(api, board) == board


async def test_characters_that_a_database_refuses_are_replaced(api):
    board = await make_board(
        api, "a\x00b", inputs=["a\x00b\ud800"], columns=[prompt("a\x00b", name="a\x00b")]
    )
    [column] = board["columns"]
    assert {board["name"], column["name"], column["messages"][0]["content"]} == {"a\ufffdb"}
    assert board["rows"]["nodes"][0]["input"] == "a\ufffdb\ufffd"
    assert await fault(api, "removeColumn", id="a\x00b") == ("NOT_FOUND", "id")
