"""Slices and classes through the API, on recorded outputs."""

import json

import pytest

from tests.support.editing import make_board, make_scorer, read, read_board
from tests.support.running import run

SLICES = "field value rows isClass results { n mean comparison { wins losses low high decision outcome } }"
PARTS = "summaries { verdict comparisons { worseParts { kind name within } } }"


async def recorded(api, rows, scorers=(("exact", "exact", {}),), names=("old", "new"), **of_second):
    """A row is its expected output, the two columns' answers, and its metadata. The board has been run."""
    columns = [{"name": names[0], "output": "{{a}}"}, {"name": names[1], "output": "{{b}}", **of_second}]
    cases = [
        {"input": {"a": a, "b": b}, "expectedOutput": expected, "metadata": metadata}
        for expected, a, b, metadata in rows
    ]
    ids = [await make_scorer(api, name, kind, config=config) for name, kind, config in scorers]
    board = await make_board(api, columns=columns, rows=cases, scorerIds=ids)
    return board, await run(api, board)


def by_language(name="de"):
    """`new` loses the 12 rows of one language, and wins 12 of the 60 others."""
    rows = [(f"t{n}", f"t{n}", "no", {"language": name, "tags": ["x", "y"]}) for n in range(12)]
    return rows + [
        (f"u{n}", "no" if n < 12 else f"u{n}", f"u{n}", {"language": "EN " if n % 2 else "en", "tags": ["x"]})
        for n in range(60)
    ]


async def test_a_board_is_split_by_the_fields_picked_and_a_run_by_any(api):
    board, done = await recorded(api, [*by_language(), ("v", "v", "v", None)])
    before = await read_board(api, board, f"sliceFields classes {{ labels }} slices {{ value }} {PARTS}")
    assert (before["slices"], before["classes"], before["sliceFields"]) == ([], None, ["language", "tags"])
    assert "But" not in before["summaries"][1]["verdict"]

    await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["language", " language"])
    found = await read_board(api, board, f"sliceBy slices {{ {SLICES} }} {PARTS}")
    assert found["sliceBy"] == ["language"]
    assert [
        (one["value"], one["rows"], one["results"][1]["comparison"]["outcome"]) for one in found["slices"]
    ] == [
        ("en", 60, "better"),
        ("de", 12, "worse"),
        ("(none)", 1, "too few rows to tell"),
    ]
    # With every row lost, Tango's upper end is (z² - n) / (z² + n). At 0.05/3, z is 2.39398.
    assert found["slices"][1]["results"][1]["comparison"]["high"] == pytest.approx(
        -6.26114 / 17.73114, abs=1e-3
    )
    assert found["summaries"][1]["verdict"].endswith(
        "But new is worse on language “de” (-100 points on 12 rows)."
    )
    copy = await api.mutate("copyBoard", "board { sliceBy }", id=board["id"])
    assert copy["board"]["sliceBy"] == ["language"]

    cells = 'cells(slice: {field: "tags", value: "y"}, onlyFailures: true) { totalCount }'
    of_run = await read(api, "run", done["id"], f'sliceBy slices(by: ["tags"]) {{ value rows }} {cells}')
    assert [tuple(one.values()) for one in of_run["slices"]] == [("x", 72), ("y", 12), ("(none)", 1)]
    assert (of_run["sliceBy"], of_run["cells"]["totalCount"]) == ([], 24)


async def test_a_slices_name_is_a_body_and_stays_text(api):
    name = "@team [x](http://a.example) \x1b[2J"
    board, _ = await recorded(api, by_language(name))
    await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["language"])
    path = f"/api/v1/runs/{(await run(api, board))['id']}/results"
    markdown = (await api.request("GET", f"{path}.md")).text
    assert "language `“@team` `[x](http://a.example)` `\ufffd[2J”` (-100 points on 12 rows).**" in markdown

    narrow = await api.as_role("dashboard")
    seen = await read_board(narrow, board, f"sliceFields slices {{ value }} {PARTS}")
    assert (seen["slices"], seen["sliceFields"]) == (None, None)
    assert seen["summaries"][1]["verdict"].endswith("But new is worse on a slice (-100 points on 12 rows).")
    for extension in ("md", "json"):
        exported = await narrow.request("GET", f"{path}.{extension}")
        assert "worse on a slice" in exported.text and "@team" not in exported.text
    rows = 'matchingRows(slice: {field: "language", value: "en"}) { totalCount }'
    with pytest.raises(Exception, match="read_body"):
        await read_board(narrow, board, rows)
    last = (await read_board(api, board, "rows(offset: 71) { nodes { id } }"))["rows"]["nodes"][0]["id"]
    shared = await api.mutate("shareBoard", "snapshot { payload }", boardId=board["id"], rowIds=[last])
    assert "@team" not in json.dumps(shared)


async def test_labels_are_read_as_the_scorer_gets_them(api):
    rows = [("yes", "Yes", '{"is": "I would say yes."}', None), ("no", "no", '{"is": "maybe"}', None)] * 3
    rows += [({"any_of": ["yes", "no"]}, "no", "no", None), (None, "no", "no", None)]
    scorer = ("choice", "choice", {"choices": ["yes", "no"]})
    board, _ = await recorded(api, rows, [scorer], extract={"json": "is"})
    classes = "classes { labels columns { matrix unknownAnswers { text count } } }"
    found = await read_board(api, board, f"slices {{ value isClass }} {classes}")
    assert [tuple(one.values()) for one in found["slices"]] == [
        ("no", True),
        ("yes", True),
        ("(several)", False),
    ]
    old, new = found["classes"]["columns"]
    assert (old["matrix"], new["matrix"]) == ([[3, 0, 0], [0, 3, 0]], [[0, 0, 3], [0, 3, 0]])
    assert new["unknownAnswers"] == [{"text": "maybe", "count": 3}]


async def test_more_slices_make_the_loss_of_a_class_doubtful_but_never_silent(api):
    rows = [("rare", "rare", "usual", {"shop": n}) for n in range(6)]
    board, done = await recorded(api, rows + [("usual", "usual", "usual", {"shop": n}) for n in range(6)])
    assert "worse on the class “rare” (-100 points on 6 rows)." in done["summaries"][1]["verdict"]
    await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["shop"])
    summary = (await read_board(api, board, PARTS))["summaries"][1]
    assert "may also be worse on the class “rare” (-100 points on 6 rows), though" in summary["verdict"]
    assert summary["comparisons"][0]["worseParts"] == []


async def test_a_field_with_too_many_values_pools_the_rarest(api):
    rows = [{"input": {"id": number}, "expectedOutput": "long " * 400} for number in range(205)]
    board = await make_board(api, rows=rows)
    found = await read_board(api, board, 'slices(by: ["id", "expected_output"]) { value rows isClass }')
    *_, pooled, expected = found["slices"]
    assert (len(found["slices"]), pooled["value"], pooled["rows"]) == (201, "(other)", 6)
    assert (len(expected["value"]), expected["isClass"]) == (199, False)


async def test_other_scorers_that_are_worse_are_named_as_surely_as_their_number_allows(api):
    rows = [(f"t{n}", f"t{n} a b", f"t{n}{' b' * (n > 4)}", None) for n in range(20)]
    words = [(name, "contains", {"value": value}) for name, value in (("main", "t"), ("x", "a"), ("y", "b"))]
    board, done = await recorded(api, rows, words, names=("same", "same"))
    assert done["summaries"][1]["verdict"] == (
        "same (B) scores the same as same (A) on all 20 rows: 0 points (-16 to +16); more rows could still "
        "show a difference. But same (B) is worse on the scorer “x” (-100 points on 20 rows). It may also be "
        "worse on the scorer “y” (-25 points on 20 rows), though among so many that could be chance."
    )
    [first, *_] = (await read_board(api, board, PARTS))["summaries"][1]["comparisons"]
    assert first["worseParts"] == [{"kind": "SCORER", "name": "x", "within": None}]
