"""From cells to a verdict: pairs, repeats, early stops and filters."""

import itertools
import threading

import pytest

from app.stats.sampling import shuffled
from tests.support.api import eventually
from tests.support.editing import prompt, read, read_board
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, quiz, run, runnable_board, shown, start


def comparison(run, column=1):
    return run["summaries"][column]["comparisons"][0]


async def test_a_run_gives_the_reference_interval_and_says_it_plainly(api, fake):
    done = await run(api, await quiz(api, fake, 100, lambda row: row >= 20, lambda row: not 20 <= row < 25))
    found = comparison(done)
    assert (found["wins"], found["losses"], found["ties"], found["decision"]) == (20, 5, 75, "BETTER")
    assert (found["low"], found["high"], found["pValue"]) == pytest.approx(
        (0.056169, 0.248824, 0.0027), abs=1e-6
    )
    assert done["summaries"][1]["verdict"].startswith(
        "Prompt 2 is better than Prompt 1: +15 points (+6 to +25), at about the same cost"
    )


async def test_a_margin_shows_not_worse_on_the_run_and_on_the_board(api, fake):
    board = await quiz(api, fake, 60, lambda row: row > 3, lambda row: row > 3)
    assert comparison(await run(api, board))["decision"] == "INCONCLUSIVE"
    assert comparison(await run(api, board, margin=0.1))["decision"] == "NOT_WORSE"
    assert comparison(await read_board(api, board, f"summaries {{ {SUMMARY} }}"))["decision"] == "NOT_WORSE"


async def test_no_winner_is_named_while_cells_arrive_and_a_cancelled_run_gets_wider_bounds(api, fake):
    board = await quiz(api, fake, 7, lambda row: False, lambda row: row < 6 or Answer(hang=True))
    run_id = await start(api, board)

    async def six_wins(field, identifier):
        found = await read(api, field, identifier, f"summaries {{ {SUMMARY} }}")
        return len(found["summaries"]) == 2 and comparison(found)["wins"] == 6 and comparison(found)

    for where in (("run", run_id), ("board", board["id"])):
        early = await eventually(lambda where=where: six_wins(*where))
        assert (early["decision"], early["low"] > 0) == ("INCONCLUSIVE", True)
    await api.mutate("cancelRun", runId=run_id)
    last = comparison(await ended(api, run_id))
    assert (last["decision"], last["anytime"], last["leftOut"]) == ("INCONCLUSIVE", True, 1)


async def test_failures_that_could_change_the_result_are_warned_of(api, fake):
    board = await quiz(api, fake, 20, lambda row: False, lambda row: row < 10 or Answer(status=400))
    verdict = (await run(api, board))["summaries"][1]["verdict"]
    assert verdict.endswith("10 rows were left out, and the failures could change the result.")


async def test_repeats_are_folded_by_row_and_unstable_rows_marked(api, fake):
    turns = itertools.cycle([True, False])
    board = await quiz(api, fake, 3, lambda row: True, lambda row: next(turns) if row == 1 else True)
    done = await run(api, board, repeats=2)

    [metric] = done["summaries"][1]["metrics"]
    assert (metric["n"], metric["unstable"], metric["mean"]) == (3, 1, pytest.approx(2.5 / 3))
    assert {cell["row"]["index"] for cell in await shown(api, board, "onlyUnstable: true")} == {1}


async def test_wins_follow_the_direction_of_the_scorer(api, fake):
    scorer = ("token_f1", {"negate": True})
    done = await run(
        api, await runnable_board(api, fake, ["{{input}}", "other"], [("same", "same")], [scorer])
    )
    found = comparison(done)
    assert (found["wins"], found["difference"]) == (1, -1)
    assert found["low"] <= found["difference"] < found["high"]


async def test_candidates_stop_once_decided_and_the_baseline_with_the_last(api, fake):
    board = await quiz(
        api, fake, 600, lambda row: row % 4 == 0, lambda row: True, lambda row: row % 2 == 0, concurrency=2
    )
    done = await run(api, board, stopWhenDecided=True, seed=7)

    assert (done["status"], done["stopReason"]) == ("COMPLETED", "DECIDED")
    assert [comparison(done, column)["decision"] for column in (1, 2)] == ["BETTER"] * 2
    baseline, quick, slow = (summary["metrics"][0]["n"] for summary in done["summaries"])
    assert quick < slow <= baseline < 200
    assert {int(call.prompt.split()[1]) for call in fake.calls} <= set(shuffled(600, 7)[: baseline + 1])
    assert {cell["error"]["code"] for cell in done["cells"] if cell["status"] == "SKIPPED"} == {"DECIDED"}
    assert (await read_board(api, board, f"summaries {{ {SUMMARY} }}"))["summaries"] == done["summaries"]


@pytest.mark.parametrize("cancelled", [False, True])
async def test_an_early_stop_counts_only_the_finished_start_of_its_order(api, fake, cancelled):
    gate, first = threading.Event(), shuffled(40, 3)[0]
    board = await quiz(api, fake, 40, lambda row: False, lambda row: row != first or Answer("yes", gate=gate))
    run_id = await start(api, board, stopWhenDecided=True, seed=3)

    async def others_done():
        found = await read(api, "run", run_id, f"progress {{ done }} summaries {{ {SUMMARY} }}")
        return found["progress"]["done"] == 79 and found

    assert comparison(await eventually(others_done))["decision"] == "INCONCLUSIVE"
    if cancelled:
        await api.mutate("cancelRun", runId=run_id)
    gate.set()
    assert comparison(await ended(api, run_id))["wins"] == (0 if cancelled else 9)


@pytest.mark.parametrize("source", ["board", "run"])
async def test_filtered_cells_come_in_pages(api, fake, source):
    board = await quiz(api, fake, 12, lambda row: row != 5, lambda row: row % 3 and row != 5)
    identifier = {"board": board["id"], "run": (await run(api, board))["id"]}[source]

    async def places(condition):
        found, after = [], "null"
        while after:
            fields = "totalCount pageInfo { hasNextPage endCursor } nodes { row { index } column { letter } }"
            page = (
                await read(
                    api, source, identifier, f"cells(first: 3, after: {after}, {condition}) {{ {fields} }}"
                )
            )["cells"]
            found += [(cell["row"]["index"], cell["column"]["letter"]) for cell in page["nodes"]]
            after = page["pageInfo"]["hasNextPage"] and f'"{page["pageInfo"]["endCursor"]}"'
        assert page["totalCount"] == len(found)
        return found

    for condition, rows in [
        ("", range(12)),
        ("onlyDifferences: true", [0, 3, 6, 9]),
        ("onlyFailures: true", [0, 3, 5, 6, 9]),
    ]:
        assert await places(condition) == list(itertools.product(rows, "AB"))


async def test_without_scorers_outputs_are_compared_until_their_column_is_edited(api, fake):
    board = await runnable_board(api, fake, ["{{input}}", "same"], ["same", "other"])
    await run(api, board)
    differing = "matchingRows(onlyDifferences: true) { nodes { id input } totalCount }"
    [row] = (await read_board(api, board, differing))["matchingRows"]["nodes"]
    assert row["input"] == "other"
    await api.mutate("updateRow", id=row["id"], row={"input": "being typed"})
    assert (await read_board(api, board, differing))["matchingRows"]["totalCount"] == 1
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("edited"))
    assert (await read_board(api, board, differing))["matchingRows"] == {"nodes": [], "totalCount": 0}


async def test_a_board_follows_its_rows_and_columns_as_they_are_now(api, fake):
    board = await quiz(api, fake, 3, lambda row: False, lambda row: True, lambda row: row > 0)
    await run(api, board)
    await api.mutate("removeColumn", id=board["columns"][0]["id"])
    await api.mutate("removeRows", boardId=board["id"], rowIds=[board["rows"]["nodes"][1]["id"]])

    assert [cell["output"] for cell in await shown(api, board)] == ["yes", "no", "yes", "yes"]
    now = await read_board(api, board, f"summaries {{ {SUMMARY} }}")
    assert [summary["column"]["letter"] for summary in now["summaries"]] == ["A", "B"]
    assert (comparison(now)["losses"], comparison(now)["ties"]) == (1, 1)
