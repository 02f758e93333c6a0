"""Scoring what a board shows, after edits, early stops and budgets."""

import pytest

from tests.support.editing import fault, make_board, make_scorer, read_board
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, quiz, run, runnable_board, shown

VERDICT = '{"reasoning": "fine", "value": true}'


async def summaries(api, board):
    return (await read_board(api, board, f"summaries {{ {SUMMARY} }}"))["summaries"]


async def add_judge(api, board, **config):
    judge = await make_scorer(api, "judge", "judge", config={"rubric": "It is good.", **config})
    scorer_ids = [*(scorer["id"] for scorer in board["scorers"]), judge]
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=scorer_ids)
    return judge


async def test_a_score_against_an_old_expected_output_is_not_carried_along(api, fake):
    board = await runnable_board(api, fake, rows=[("a", "a"), ("b", "b")], scorers=["exact", "contains"])
    await run(api, board)
    await api.mutate("updateRow", id=board["rows"]["nodes"][0]["id"], row={"expectedOutput": "other"})
    await run(api, board, "scoreBoard", scorerIds=[board["scorers"][1]["id"]])

    passed = [
        {one["scorerName"]: one["passed"] for one in cell["scores"]} for cell in await shown(api, board)
    ]
    assert passed == [{"contains": False}, {"exact": True, "contains": True}]


async def test_a_recorded_output_that_its_row_no_longer_holds_is_not_scored(api):
    rows = [{"input": "q", "expectedOutput": "old", "metadata": {"said": "old"}}]
    columns = [{"output": "{{metadata.said}}"}]
    board = await make_board(api, columns=columns, rows=rows, scorerIds=[await make_scorer(api)])
    await run(api, board)
    await api.mutate("updateRow", id=board["rows"]["nodes"][0]["id"], row={"metadata": {"said": "new"}})
    assert (await fault(api, "scoreBoard", boardId=board["id"]))[0] == "NOTHING_TO_RUN"


async def test_rows_that_an_early_stop_chose_keep_its_bounds_and_its_reason(api, fake):
    board = await quiz(api, fake, 60, lambda row: False, lambda row: True, concurrency=2)
    await run(api, board, stopWhenDecided=True)
    for _ in range(2):
        scored = await run(api, board, "scoreBoard")
        assert scored["summaries"][1]["comparisons"][0]["anytime"]
    candidate = (await summaries(api, board))[1]
    assert (candidate["stopReason"], candidate["comparisons"][0]["anytime"]) == ("DECIDED", True)

    await run(api, board)
    candidate = (await summaries(api, board))[1]
    assert (candidate["stopReason"], candidate["comparisons"][0]["anytime"]) == (None, False)


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_RUN_CELLS": "10"}], indirect=True)
async def test_the_limit_counts_the_cells_that_there_are(api, fake):
    board = await runnable_board(api, fake, rows=[(one, one) for one in "abcd"], scorers=["exact"])
    await run(api, board)
    await run(api, board, rowIds=[board["rows"]["nodes"][0]["id"]], repeats=5)
    assert (await run(api, board, "scoreBoard"))["progress"]["done"] == 8


async def test_a_judge_reserves_for_the_answer_that_there_is(api, fake):
    board = await runnable_board(api, fake, params={"max_tokens": 8000})
    await run(api, board)
    await add_judge(api, board, params={"max_tokens": 20})
    fake.respond = lambda call: Answer(VERDICT)
    scored = await run(api, board, "scoreBoard", budget={"tokens": 10_000})
    assert (scored["stopReason"], scored["progress"]["done"]) == (None, 2)


async def test_a_scorer_that_gives_labels_alone_has_scored_its_rows(api, fake):
    fake.respond = lambda call: Answer('{"reasoning": "so", "value": "warm"}')
    judge = ("judge", {"rubric": "Its tone.", "labels": ["warm", "cold"]})
    done = await run(api, await runnable_board(api, fake, scorers=[judge]))
    assert [cell["scores"][0]["label"] for cell in done["cells"]] == ["warm"] * 2
    [metric] = done["summaries"][0]["metrics"]
    assert (metric["n"], metric["unscored"], metric["mean"]) == (2, 0, None)
