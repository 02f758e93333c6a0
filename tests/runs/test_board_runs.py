"""Running a board through the API: cells, reuse, staleness, cancelling and scoring."""

import threading
from decimal import Decimal

from tests.support.api import eventually
from tests.support.editing import fault, make_scorer, prompt, read_board
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, run, runnable_board, shown, start

TWO_PROMPTS = ["Oh {{input}}", "{{input}}"]


def outputs(cells):
    return [cell["output"] for cell in cells]


async def test_a_board_runs_and_is_scored(api, fake):
    board = await runnable_board(api, fake, TWO_PROMPTS, [("a", "a"), ("b", "b"), "c"], ["exact"])
    done = await run(api, board)

    assert (done["status"], done["stopReason"]) == ("COMPLETED", None)
    assert done["progress"] == {"total": 6, "done": 6, "failed": 0, "skipped": 0, "cancelled": 0}
    assert outputs(done["cells"]) == ["Oh a", "a", "Oh b", "b", "Oh c", "c"]
    assert [cell["scores"][0]["passed"] for cell in done["cells"]] == [False, True, False, True, None, None]
    assert done["cells"][-1]["scores"][0]["error"]["code"] == "NO_REFERENCE"
    millionths = sum(call.input_tokens + 2 * call.output_tokens for call in fake.calls)
    assert Decimal(done["spent"]) == Decimal(millionths) / 10**6
    baseline, candidate = done["summaries"]
    assert baseline["comparisons"] == []
    assert [(metric["n"], metric["unscored"], metric["mean"]) for metric in candidate["metrics"]] == [
        (2, 1, 1)
    ]
    [against] = candidate["comparisons"]
    assert (against["wins"], against["losses"], against["ties"], against["leftOut"]) == (2, 0, 0, 1)
    assert against["decision"] == "INCONCLUSIVE"
    assert await shown(api, board) == done["cells"]
    assert (await read_board(api, board, f"summaries {{ {SUMMARY} }}"))["summaries"] == done["summaries"]


async def test_a_run_narrows_down_to_one_cell_with_repeats(api, fake):
    board = await runnable_board(api, fake, TWO_PROMPTS)
    column, row = board["columns"][1], board["rows"]["nodes"][1]
    done = await run(api, board, columnIds=[column["id"]], rowIds=[row["id"]], repeats=3)

    assert [(cell["column"], cell["row"], cell["repeat"]) for cell in done["cells"]] == [
        ({"letter": "B", "sourceId": column["id"]}, {"index": 1, "sourceId": row["id"]}, repeat)
        for repeat in range(3)
    ]
    assert [call.prompt for call in fake.calls] == ["b"] * 3


async def test_an_edit_makes_cells_stale_and_the_next_run_pays_for_those_only(api, fake):
    board = await runnable_board(api, fake, TWO_PROMPTS)
    await run(api, board)
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("New {{input}}"))
    assert [cell["stale"] for cell in await shown(api, board)] == [False, True, False, True]
    assert len((await read_board(api, board, "summaries { cost }"))["summaries"]) == 1

    fake.calls.clear()
    again = await run(api, board)
    assert sorted(call.prompt for call in fake.calls) == ["New a", "New b"]
    assert [cell["reused"] for cell in again["cells"]] == [True, False, True, False]
    assert Decimal(again["spent"]) == Decimal(again["summaries"][1]["cost"])
    assert not any(cell["stale"] for cell in await shown(api, board))

    fake.calls.clear()
    assert (await run(api, board))["spent"] == "0"
    assert not fake.calls
    await run(api, board, rerun=True)
    assert len(fake.calls) == 4


async def test_running_again_retries_only_the_failed_cells(api, fake):
    fake.respond = lambda call: Answer(status=400) if call.prompt == "b" else Answer("fine")
    board = await runnable_board(api, fake)
    assert [cell["status"] for cell in (await run(api, board))["cells"]] == ["DONE", "FAILED"]

    fake.respond = lambda call: Answer("mended")
    assert outputs((await run(api, board))["cells"]) == ["fine", "mended"]


async def test_cancelling_closes_open_calls_and_keeps_what_finished(api, fake):
    fake.respond = lambda call: Answer("slow", hang=call.prompt not in ("0", "1"))
    board = await runnable_board(api, fake, rows=[str(row) for row in range(20)], concurrency=4)
    run_id = await start(api, board)
    await eventually(lambda: len(fake.calls) == 6)

    cancelled = (await api.mutate("cancelRun", "run { status }", runId=run_id))["run"]
    assert cancelled["status"] == "CANCELLED"
    assert (await ended(api, run_id))["progress"] == {
        "total": 20,
        "done": 2,
        "failed": 0,
        "skipped": 0,
        "cancelled": 18,
    }
    await eventually(lambda: fake.open == 0)
    assert len(fake.calls) == 6


async def test_a_cancelled_rerun_leaves_the_earlier_answers_on_the_board(api, fake):
    board = await runnable_board(api, fake, concurrency=1)
    await run(api, board)
    fake.respond = lambda call: Answer("slow", hang=True)
    run_id = await start(api, board, rerun=True)
    await eventually(lambda: fake.open)
    await api.mutate("cancelRun", runId=run_id)
    assert outputs(await shown(api, board)) == ["a", "b"]


async def test_a_run_that_overlaps_an_unfinished_one_is_refused(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("held", gate=gate)
    board = await runnable_board(api, fake, TWO_PROMPTS)
    first, second = ([column["id"]] for column in board["columns"])
    run_id = await start(api, board, columnIds=first, idempotencyKey="once")

    assert await start(api, board, columnIds=first, idempotencyKey="once") == run_id
    assert (await fault(api, "runBoard", boardId=board["id"]))[0] == "RUN_IN_PROGRESS"
    beside = await start(api, board, columnIds=second)
    gate.set()
    assert [(await ended(api, one))["status"] for one in (run_id, beside)] == ["COMPLETED"] * 2


async def test_a_missing_variable_is_refused_before_any_call_and_nothing_is_stored(api, fake):
    board = await runnable_board(api, fake, ["{{city}}"], [{"city": "Oslo"}, {"town": "Bergen"}])
    [error] = await api.refused("runBoard", boardId=board["id"])

    assert all(part in error["message"] for part in ("Column A", "row 2", "city"))
    assert not fake.calls
    assert (await api.query("{ runs { totalCount } }"))["runs"]["totalCount"] == 0
    estimate = (await read_board(api, board, "estimate { refusal { message } }"))["estimate"]
    assert estimate["refusal"]["message"] == error["message"]


async def test_scoring_a_board_generates_nothing(api, fake):
    board = await runnable_board(api, fake, TWO_PROMPTS, [("a", "a")], ["exact"])
    await run(api, board)
    added = await make_scorer(api, "oh", "contains", config={"value": "Oh"})
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[board["scorers"][0]["id"], added])
    scored = await run(api, board, "scoreBoard", scorerIds=[added])

    assert (scored["kind"], len(fake.calls)) == ("SCORING", 2)
    passed = [[score["passed"] for score in cell["scores"]] for cell in await shown(api, board)]
    assert passed == [[False, True], [True, False]]


async def test_a_judge_scores_in_a_job_of_its_own(api, fake):
    def respond(call):
        if call.model == "small":
            return Answer(call.prompt)
        return Answer("Let me think..." if "third" in call.prompt else '{"reasoning": "fine", "value": true}')

    fake.respond = respond
    judge = ("judge", {"rubric": "It is polite.", "model": "large"})
    done = await run(api, await runnable_board(api, fake, rows=["first", "second", "third"], scorers=[judge]))

    assert [cell["scores"][0]["outcome"] for cell in done["cells"]] == ["SCORED", "SCORED", "FAILED"]
    [metric] = done["summaries"][0]["metrics"]
    assert (metric["n"], metric["unscored"], metric["mean"]) == (2, 1, 1)


async def test_deleting_a_board_cancels_its_run_and_keeps_the_ledger(api, fake):
    fake.respond = lambda call: Answer("slow", hang=True)
    board = await runnable_board(api, fake)
    run_id = await start(api, board)
    await eventually(lambda: fake.open == 2)
    await api.mutate("deleteBoard", id=board["id"])

    left = await api.query("query($id: ID!) { run(id: $id) { id } spend { nodes { calls } } }", id=run_id)
    assert left == {"run": None, "spend": {"nodes": [{"calls": 2}]}}
