"""Answers that a scorer cannot read, and expected values that it cannot use."""

import pytest

from tests.support.editing import fault, make_board, make_scorer, prompt, read
from tests.support.evidence import make_dataset, make_suite
from tests.support.running import make_lab, run, runnable_board

READ = "summaries { metrics { n unreadable mean } } cells { nodes { scores { passed unreadable } } }"
ESTIMATE = "estimate { refusal { code } }"


@pytest.mark.parametrize(
    ("scorer", "expected", "outputs"),
    [
        ("number", "4", ["4", "5", "no idea"]),
        (("json_match", {"path": "a"}), "4", ['{"a": 4}', '{"a": 5}', '{"b": 4}']),
        ("exact", {"a": 4}, ['{"a": 4}', '{"a": 5}', "a is 4"]),
        (("json_schema", {"schema": {"type": "object"}}), "4", ["{}", "[]", "{"]),
    ],
)
async def test_an_unreadable_answer_is_counted_apart_and_stays_in_the_mean(
    api, fake, scorer, expected, outputs
):
    board = await runnable_board(api, fake, rows=[(output, expected) for output in outputs], scorers=[scorer])
    found = await read(api, "run", (await run(api, board))["id"], READ)
    assert found["summaries"][0]["metrics"] == [{"n": 3, "unreadable": 1, "mean": pytest.approx(1 / 3)}]
    scores = [tuple(cell["scores"][0].values()) for cell in found["cells"]["nodes"]]
    assert scores == [(True, False), (False, False), (False, True)]


async def test_an_empty_extract_is_unreadable_in_exports_and_snapshots(api, fake):
    column = prompt(providerId=await make_lab(api, fake), extract={"regex": "is (.)"})
    pairs = [("is 4", "4"), ("is 5", "4"), ("eh", "4"), ("eh", "a word")]
    rows = [{"input": text, "expectedOutput": expected} for text, expected in pairs]
    board = await make_board(
        api, columns=[column], rows=rows, scorerIds=[await make_scorer(api, "sum", "number")]
    )
    await run(api, board)

    async def export(extension):
        return await api.request("GET", f"/api/v1/boards/{board['id']}/results.{extension}")

    shared = await api.mutate("shareBoard", "snapshot { payload }", boardId=board["id"])
    for results in ((await export("json")).json, shared["snapshot"]["payload"]):
        metric = results["summaries"][0]["metrics"][0]
        assert (metric["n"], metric["unreadable"], metric["failures"]) == (3, 1, 1)
    assert (await export("csv")).text.count("UNREADABLE") == 1
    assert "Could not be read, and so scored worst: 1 answer." in (await export("md")).text


async def test_a_board_whose_expected_values_all_miss_the_first_scorer_is_refused(api, fake):
    board = await runnable_board(api, fake, rows=["a", ("b", "Paris")], scorers=["number", "exact"])
    (error,) = await api.refused("runBoard", boardId=board["id"])
    assert error["code"] == "NO_REFERENCE"
    assert "`number`. Row 2: " in error["message"] and "`Paris`" in error["message"]
    assert await read(api, "board", board["id"], ESTIMATE) == {
        "estimate": {"refusal": {"code": "NO_REFERENCE"}}
    }
    assert not fake.calls


async def test_a_row_that_does_not_suit_runs_alone_where_another_suits(api, fake):
    board = await runnable_board(api, fake, rows=[("a", "Paris"), ("b", "4")], scorers=["number"])
    first = (await read(api, "board", board["id"], "rows { nodes { id } }"))["rows"]["nodes"][0]
    (cell,) = (await run(api, board, rowIds=[first["id"]]))["cells"]
    assert (cell["output"], cell["scores"][0]["outcome"]) == ("a", "FAILED")


@pytest.mark.parametrize(("rows", "scorers"), [(["a"], ["exact"]), ([("a", "Paris")], ["exact", "number"])])
async def test_no_expected_values_or_a_later_scorer_stop_no_board(api, fake, rows, scorers):
    board = await runnable_board(api, fake, rows=rows, scorers=scorers)
    assert (await run(api, board))["progress"]["done"] == 1


@pytest.mark.parametrize("rows", [["a"], [("a", "Paris")]])
async def test_a_suite_that_could_score_no_row_is_refused(api, fake, rows):
    await make_lab(api, fake)
    version = await make_suite(api, await make_dataset(api, rows), [await make_scorer(api, "sum", "number")])
    wanted = {"suiteVersionId": version, "variants": [prompt()], "budget": {"tokens": 99999}}
    assert (await fault(api, "runExperiment", **wanted))[0] == "NO_REFERENCE"
    assert not fake.calls
