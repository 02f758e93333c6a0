import base64
import io
import random

import openpyxl

from app.boards import boards, rows
from app.core.cases import Case
from tests.support.editing import ROW, fault, make_board, read_board

PREVIEW = """query($file: RowFileInput!) { previewRows(file: $file, first: 1) {
    headers sheets count mapping { sheet input bareInput expectedOutput metadata } rows { line input } } }"""


async def contents(api, board):
    nodes = (await read_board(api, board))["rows"]["nodes"]
    assert [row["index"] for row in nodes] == list(range(len(nodes)))
    return [(row["input"], row["expectedOutput"]) for row in nodes]


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Notes"
    sheet = book.create_sheet("Export")
    for line in (["Ticket ID", "Subject", "Category"], [7, "Refund", "billing"], [8, "Crash", "bug"]):
        sheet.append(line)
    book.save(file)
    return {"name": "tickets.xlsx", "base64": base64.b64encode(file.getvalue()).decode()}


async def test_pasted_rows_are_added_where_asked_and_returned(api):
    board = await make_board(api, inputs="az")
    text = 'one\t1\r\n"two\nlines"\t"say ""hi"""\r\nthree\r\n'
    added = await api.mutate("pasteRows", "count rows { index }", boardId=board["id"], text=text, index=1)
    assert added == {"count": 3, "rows": [{"index": 1}, {"index": 2}, {"index": 3}]}
    assert (await contents(api, board))[1:] == [
        ("one", "1"),
        ("two\nlines", 'say "hi"'),
        ("three", None),
        ("z", None),
    ]
    assert await fault(api, "pasteRows", boardId=board["id"], text="x", index=6) == ("INVALID", "index")


async def test_editing_a_row_changes_only_the_given_fields(api):
    board = await make_board(api, rows=[{"input": "a", "expectedOutput": "b", "metadata": {"k": 1}}])
    [row] = board["rows"]["nodes"]
    edited = await api.mutate("updateRow", f"row {{ {ROW} }}", id=row["id"], row={"expectedOutput": None})
    assert edited["row"] == {**row, "expectedOutput": None}
    assert await fault(api, "updateRow", id=row["id"], row={"input": None}) == ("INVALID", "row.input")
    large = {"input": "x" * 2**20}
    assert await fault(api, "updateRow", id=row["id"], row=large) == ("LIMIT_EXCEEDED", "row")


async def test_a_grid_can_jump_to_any_row_and_page_on(api):
    board = await make_board(api, inputs="abcde")
    page = "nodes { input } totalCount pageInfo { hasNextPage endCursor }"
    jumped = (await read_board(api, board, f"rows(first: 2, offset: 2) {{ {page} }}"))["rows"]
    after = jumped["pageInfo"]["endCursor"]
    rest = (await read_board(api, board, f'rows(after: "{after}") {{ {page} }}'))["rows"]
    assert [row["input"] for row in jumped["nodes"] + rest["nodes"]] == ["c", "d", "e"]
    assert (jumped["totalCount"], jumped["pageInfo"]["hasNextPage"], rest["pageInfo"]["hasNextPage"]) == (
        5,
        True,
        False,
    )
    beyond = await read_board(api, board, "rows(offset: 2147483647) { nodes { id } }")
    assert beyond["rows"]["nodes"] == []


async def test_a_workbook_is_previewed_and_imported_with_its_headers_mapped(api):
    mapping = {
        "sheet": "export",
        "input": ["subject"],
        "expectedOutput": "Category",
        "metadata": ["Ticket ID"],
    }
    file = {**workbook(), "mapping": {**mapping, "bareInput": True}}
    assert (await api.query(PREVIEW, file=file))["previewRows"] == {
        "headers": ["Ticket ID", "Subject", "Category"],
        "sheets": ["Notes", "Export"],
        "count": 2,
        "mapping": {**file["mapping"], "sheet": "Export", "input": ["Subject"]},
        "rows": [{"line": 2, "input": "Refund"}],
    }
    board = await make_board(api, inputs="a")
    await api.mutate("importRows", boardId=board["id"], file=file)
    assert await contents(api, board) == [("a", None), ("Refund", "billing"), ("Crash", "bug")]


async def test_replacing_keeps_the_ids_of_unchanged_rows(api):
    board = await make_board(api, inputs="ab")
    file = {"text": "input\nnew\nb\n"}
    added = await api.mutate("importRows", "rows { id input }", boardId=board["id"], file=file, replace=True)
    assert await contents(api, board) == [("new", None), ("b", None)]
    assert added["rows"][1]["id"] == board["rows"]["nodes"][1]["id"]


async def test_a_bad_file_changes_nothing_and_its_place_is_named(api):
    board = await make_board(api, inputs="a")
    for file, field, words in [
        ({"name": "t.csv", "text": "q,a\n1,2\none,two,three"}, ["file"], "t.csv: Line 3"),
        (
            {"text": "q,a\n1,2", "mapping": {"expectedOutput": "b"}},
            ["file", "mapping", "expectedOutput"],
            "`b`",
        ),
        ({"base64": "data:text/csv;base64,aQ=="}, ["file", "base64"], "not base64"),
        ({}, ["file"], "either"),
    ]:
        [error] = await api.refused("importRows", boardId=board["id"], file=file, replace=True)
        assert (error["field"], words in error["message"]) == (field, True), error
        assert await api.error_codes(PREVIEW, file=file) == ["INVALID"]
    assert await read_board(api, board) == board


async def test_rows_of_another_board_cannot_be_removed(api):
    board, other = await make_board(api, inputs="a"), await make_board(api, inputs="b")
    ids = [each["rows"]["nodes"][0]["id"] for each in (board, other)]
    assert await fault(api, "removeRows", boardId=board["id"], rowIds=ids) == ("NOT_FOUND", "rowIds.1")
    assert await read_board(api, board) == board


async def test_any_sequence_of_edits_keeps_rows_in_order_without_gaps(runtime, admin):
    chance = random.Random(7)
    board = await boards.create_board(runtime, admin, "Seeded")
    expected, present = [], []
    for _ in range(60):
        new = [Case(chance.choice("abcdef")) for _ in range(chance.randrange(9))]
        if (action := chance.random()) < 0.45:
            index = chance.randint(0, len(expected))
            await rows.add_rows(runtime, admin, board.id, new, index=index)
            expected[index:index] = new
        elif action < 0.85:
            places = chance.choices(range(len(present)), k=len(present) // 2)
            await rows.remove_rows(runtime, admin, board.id, [present[place].id for place in places])
            expected = [case for place, case in enumerate(expected) if place not in places]
        else:
            await rows.add_rows(runtime, admin, board.id, new, replacing=True)
            expected = new
        present = (await rows.list_rows(runtime, admin, board, 1000, None)).items
        assert [(row.position, row.stored().case()) for row in present] == list(enumerate(expected))
        assert await rows.row_counts(runtime, admin, [board.id]) == {board.id: len(expected)}


async def test_pasted_rows_get_the_variables_that_are_named(api):
    for variables, text, row in [
        (["question"], "why\tso", ({"question": "why"}, "so")),
        (["question"], "Question\nwhy", ({"question": "why"}, None)),
        (["question"], "input\texpected\nwhy\tso", ({"question": "why"}, "so")),
        (["question", "input"], "why", ("why", None)),
        (["q", "text"], "why\tsee\tso", ({"q": "why", "text": "see"}, "so")),
        (["q", "text"], "text\tq\nsee\twhy", ({"text": "see", "q": "why"}, None)),
        (["q", "text"], "why\ttext", ({"q": "why", "text": "text"}, None)),
    ]:
        board = await make_board(api)
        await api.mutate("pasteRows", boardId=board["id"], text=text, variables=variables)
        assert await contents(api, board) == [row]
    [refusal] = await api.refused("pasteRows", boardId=board["id"], text="why", variables=["q", "text"])
    assert "Line 1: The prompts read `q`, `text`." in refusal["message"]


async def test_several_rows_are_edited_all_or_none_and_merged(api):
    board, other = await make_board(api, inputs=[{"a": 1, "b": 1}, "two"]), await make_board(api, inputs="x")
    one, two, foreign = (row["id"] for made in (board, other) for row in made["rows"]["nodes"])
    await api.mutate("updateRow", id=one, row={"input": {"a": 1, "b": 2}})
    first = {"id": one, "row": {"input": {"a": 3, "b": 1}}, "seen": {"input": {"a": 1, "b": 1}}}
    second = {"id": two, "row": {"input": "2"}}
    for bad, expected in [
        (second | {"seen": {"input": "other"}}, ("CONFLICT", "rows.1.row.input")),
        (second | {"id": foreign}, ("NOT_FOUND", "rows.1.id")),
    ]:
        assert await fault(api, "updateRows", boardId=board["id"], rows=[first, bad]) == expected
    assert await contents(api, board) == [({"a": 1, "b": 2}, None), ("two", None)]
    await api.mutate("updateRows", boardId=board["id"], rows=[first, second])
    assert await contents(api, board) == [({"a": 3, "b": 2}, None), ("2", None)]
