import threading

import pytest

from app.runs.live.run_lists import RunList
from app.runs.models import Run
from tests.support.editing import (
    fault,
    forbidden,
    make_board,
    make_endpoint,
    make_scorer,
    prompt,
    read,
    read_board,
)
from tests.support.evidence import compare, read_experiment, save, total
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, make_lab, run, runnable_board, start

ROWS = [("a", "a"), ("b", "b"), ("c", "Say c")]


@pytest.fixture
async def board(api, fake):
    board = await runnable_board(api, fake, ("{{input}}", "Say {{input}}"), ROWS, ["exact"])
    await run(api, board)
    return board


async def board_summaries(api, board):
    return (await read_board(api, board, f"summaries {{ {SUMMARY} }}"))["summaries"]


async def test_the_same_results_give_the_same_experiments_back(api, board):
    first, second = await save(api, board)
    assert (await read_experiment(api, second))["baseline"] == {"id": first}
    await run(api, board)
    assert await save(api, board) == [first, second]
    column = board["columns"][1]["id"]
    promoted = await api.mutate("promoteColumn", "created experiments { id }", columnId=column)
    assert promoted == {"created": 0, "experiments": [{"id": second}]}

    await api.mutate("updateColumn", id=column, column=prompt("Shout {{input}}"))
    await run(api, board)
    same, third = await save(api, board)
    assert same == first and third != second and await total(api, "experiments") == 3
    assert (await read_experiment(api, third))["summary"] == (await board_summaries(api, board))[1]
    assert (await compare(api, first, third, "counts { regressed }"))["counts"] == {"regressed": 2}


async def test_only_present_cells_are_kept_whichever_runs_made_them(api, board):
    rows = [row["id"] for row in board["rows"]["nodes"]]
    await api.mutate("updateRow", id=rows[0], row={"input": "edited"})
    await run(api, board, columnIds=[board["columns"][1]["id"]], rowIds=[rows[2]], repeats=2)
    await api.mutate("addColumn", boardId=board["id"], column={"name": "Never run"})
    saved = await api.mutate("saveBoard", "experiments { id } leftOut { name }", boardId=board["id"])
    kept = [await read_experiment(api, one["id"]) for one in saved["experiments"]]

    assert saved["leftOut"] == [{"name": "Never run"}]
    assert [[cell["output"] for cell in one["cells"]["nodes"]] for one in kept] == [
        ["b", "c"],
        ["Say b", "Say c", "Say c"],
    ]
    assert [one["summary"] for one in kept] == await board_summaries(api, board)
    paged, after = [], "null"
    for _ in range(3):
        inner = "nodes { id } totalCount pageInfo { endCursor hasNextPage }"
        fields = f"cells(first: 1, after: {after}) {{ {inner} }}"
        page = (await read_experiment(api, kept[1]["id"], fields))["cells"]
        paged, after = paged + page["nodes"], f'"{page["pageInfo"]["endCursor"]}"'
    assert paged == [{"id": cell["id"]} for cell in kept[1]["cells"]["nodes"]]
    assert (page["totalCount"], page["pageInfo"]["hasNextPage"]) == (3, False)


async def test_the_versions_that_scored_are_pinned_not_the_latest(api, board):
    before = await board_summaries(api, board)
    await api.mutate("updateScorer", id=board["scorers"][0]["id"], kind="contains")
    old = await read_experiment(api, (await save(api, board))[1])
    await run(api, board, "scoreBoard")
    new = await read_experiment(api, (await save(api, board))[1])

    assert [(one["version"], one["kind"]) for one in old["checks"] + new["checks"]] == [
        (1, "exact"),
        (2, "contains"),
    ]
    assert old["summary"] == before[1]
    assert await compare(
        api, old["id"], new["id"], "notes candidateSummary { verdict } counts { unchanged }"
    ) == {
        "notes": ["`exact` is not compared: version 1 scored the baseline, and version 2 the candidate."],
        "candidateSummary": {"verdict": None},
        "counts": {"unchanged": 3},
    }


async def test_saving_is_no_run_no_call_and_no_spend(api, runtime, admin, fake):
    fake.respond = lambda call: Answer(status=400) if call.prompt == "b" else Answer("fine")
    board = await runnable_board(api, fake)
    done = await run(api, board)
    traces = await total(api, "traces")
    [saved] = await save(api, board)
    assert (await read_experiment(api, saved, "run { spent status }"))["run"] == {
        "spent": "0",
        "status": "COMPLETED",
    }
    assert (await total(api, "runs"), await total(api, "traces")) == (1, traces)
    run_list = RunList(runtime, admin.organization_id)
    with run_list.inbox() as inbox:
        await run_list.start()
    assert list(inbox.news) == [done["id"]]


@pytest.mark.parametrize("patched", [False, True])
async def test_an_early_stop_keeps_its_bounds(api, fake, patched):
    rows = [(f"r{number}", f"r{number}") for number in range(80)]
    board = await runnable_board(api, fake, ("Say {{input}}", "{{input}}"), rows, ["exact"], concurrency=2)
    assert (await run(api, board, stopWhenDecided=True, seed=3))["stopReason"] == "DECIDED"
    if patched:
        await run(api, board, rowIds=[board["rows"]["nodes"][0]["id"]])
    ids = await save(api, board)
    summaries = [(await read_experiment(api, one))["summary"] for one in ids]
    assert summaries == await board_summaries(api, board)
    assert summaries[1]["comparisons"][0]["anytime"]
    turned = await compare(api, *ids[::-1], "candidateSummary { comparisons { anytime } }")
    assert turned["candidateSummary"]["comparisons"] == [{"anytime": True}]


async def test_nothing_is_saved_from_a_board_without_results_or_in_mid_run(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("late", gate=gate)
    board = await runnable_board(api, fake)
    assert (await fault(api, "saveBoard", boardId=board["id"]))[0] == "NOTHING_TO_SAVE"
    run_id = await start(api, board)
    assert (await fault(api, "saveBoard", boardId=board["id"]))[0] == "RUN_IN_PROGRESS"
    gate.set()
    await ended(api, run_id)
    assert await forbidden(await api.as_role("viewer"), "saveBoard", boardId=board["id"])
    stranger = await api.other_organization()
    assert (await fault(stranger, "promoteColumn", columnId=board["columns"][0]["id"]))[0] == "NOT_FOUND"
    assert await total(api, "experiments") == 0


@pytest.mark.parametrize(
    ("kind", "expected"),
    [("exact", "INDEPENDENTLY_OBSERVED"), ("judge", "MODEL_JUDGED"), ("remote", "SELF_REPORTED")],
)
async def test_each_kind_of_column_is_kept_with_the_weakest_assurance(api, fake, kind, expected):
    await make_lab(api, fake)
    target = await make_endpoint(api, url=fake.endpoint_url)
    await make_endpoint(api, "grader", "SCORER", fake.endpoint_url)
    config = {"judge": {"rubric": "Good."}, "remote": {"endpoint": "grader"}}.get(kind, {})
    board = await make_board(
        api,
        columns=[{"output": "{{answer}}"}, prompt(), {"targetId": target}],
        rows=[{"input": {"q": "a", "answer": "old"}, "expectedOutput": "a"}],
        scorerIds=[
            await make_scorer(api, "has", "contains"),
            await make_scorer(api, kind, kind, config=config),
        ],
    )
    await run(api, board)
    recorded, prompted, fetched = [await read_experiment(api, one) for one in await save(api, board)]
    assert [one["assurance"] for one in (recorded, prompted, fetched)] == [
        "SELF_REPORTED",
        expected,
        expected,
    ]
    assert (fetched["column"]["kind"], fetched["outputAssurance"]) == ("TARGET", "INDEPENDENTLY_OBSERVED")
    assert (prompted["baseline"], fetched["baseline"]) == (None, {"id": prompted["id"]})
    assert (await api.request("GET", f"/api/v1/experiments/{prompted['id']}")).json[
        "assurance"
    ] == "self_reported"

    for kept in (prompted, recorded):
        [cell] = kept["cells"]["nodes"]
        opened = await api.mutate(
            "openExperimentRow", "board { id }", experimentId=kept["id"], rowId=cell["row"]["id"]
        )
        assert (await run(api, opened["board"]))["cells"][0]["output"] == cell["output"]


async def test_a_row_opens_as_a_board_with_its_prompt_and_model(api, board):
    kept = await read_experiment(api, (await save(api, board))[1])
    await api.mutate("deleteBoard", id=board["id"])
    row = kept["cells"]["nodes"][2]["row"]["id"]
    opened = await api.mutate("openExperimentRow", "board { id }", experimentId=kept["id"], rowId=row)
    found = await read_board(api, opened["board"])
    [column], [only] = found["columns"], found["rows"]["nodes"]
    assert (column["letter"], column["model"], column["messages"]) == (
        "A",
        "small",
        kept["column"]["messages"],
    )
    assert (only["input"], only["expectedOutput"], found["scorers"]) == ("c", "Say c", board["scorers"])


async def test_the_cells_go_with_the_last_experiment(api, board):
    first, second = await save(api, board)
    before = await read_experiment(api, second)
    await api.mutate("deleteExperiment", id=first)
    assert await read(api, "experiment", first, "id") is None
    assert await read_experiment(api, second) == before | {"baseline": None}
    await api.mutate("deleteExperiment", id=second)
    assert not await Run.exists(kept=True)
