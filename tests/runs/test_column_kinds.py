"""Recorded and target columns, `extract`, and conversations from the row."""

import threading
from collections import Counter

import pytest

from tests.support.api import eventually
from tests.support.editing import make_board, make_endpoint, make_scorer, prompt, read
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab, run, start

TRIALS = "output trials { condition output error { code message } }"


async def target_board(api, fake, scorer_ids=(), **endpoint):
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply", **endpoint)
    rows = [{"input": "q", "expectedOutput": "yes"}]
    return await make_board(api, columns=[{"targetId": target}], rows=rows, scorerIds=scorer_ids)


async def test_a_recorded_answer_is_scored_without_a_call_and_shown_to_no_other_column_or_its_judge(
    api, fake
):
    fake.respond = lambda call: Answer(
        '{"reasoning": "", "value": true}' if call.model == "large" else "fresh"
    )
    await make_lab(api, fake)
    judge = await make_scorer(api, "relevant", "relevance", config={"model": "large"})
    rows = [{"input": {"question": "Why?", "answer": "recorded"}}]
    board = await make_board(api, columns=[{"output": "{{answer}}"}, prompt()], rows=rows, scorerIds=[judge])
    done = await run(api, board)

    assert [(cell["output"], cell["scores"][0]["passed"]) for cell in done["cells"]] == [
        ("recorded", True),
        ("fresh", True),
    ]
    assert (done["cells"][0]["usage"], done["summaries"][0]["cost"]) == (None, None)
    assert all("Why?" in call.prompt for call in fake.calls)
    assert sorted(call.prompt.count("recorded") for call in fake.calls) == [0, 0, 1]


async def test_extract_lets_a_json_column_share_a_scorer_and_scores_the_worst_where_it_fails(api, fake):
    await make_lab(api, fake)
    columns = [
        prompt('{"category": "{{input}}"}', extract={"json": "category"}),
        prompt(extract={"json": "category"}),
    ]
    rows = [{"input": "billing", "expectedOutput": "billing"}]
    done = await run(
        api, await make_board(api, columns=columns, rows=rows, scorerIds=[await make_scorer(api)])
    )
    assert [cell["scores"][0]["value"] for cell in done["cells"]] == [1, 0]


async def test_a_history_is_spliced_in_and_a_bad_one_refused_by_row(api, fake):
    await make_lab(api, fake)
    history = [{"role": "user", "content": "Hi {{x}}"}, {"role": "assistant", "content": "Hello"}]
    messages = [{"role": "placeholder", "content": "history"}, {"role": "user", "content": "{{question}}"}]
    rows = [{"input": {"history": one, "question": "Well?"}} for one in (history, "Hi")]
    board = await make_board(api, columns=[{"messages": messages}], rows=rows)

    [error] = await api.refused("runBoard", boardId=board["id"])
    assert (error["code"], "row 2" in error["message"], fake.calls) == ("BAD_HISTORY", True, [])
    await run(api, board, rowIds=[board["rows"]["nodes"][0]["id"]])
    assert fake.calls[0].body["messages"] == [*history, {"role": "user", "content": "Well?"}]


async def test_a_target_runs_three_times_under_each_condition_and_is_never_reused(api, fake):
    conditions = [{"name": tier, "values": {"tier": tier}} for tier in ("free", "paid")]
    body = {"question": "{{input}}", "tier": "{{tier}}"}
    board = await target_board(api, fake, body=body, conditions=conditions, callPrice="0.01")
    for _ in range(2):
        done = await run(api, board)
        assert (done["spent"], done["cells"][0]["cost"]) == ("0.06", "0.06")
    assert Counter(call.body["tier"] for call in fake.calls) == {"free": 6, "paid": 6}


@pytest.mark.parametrize(
    ("last", "value", "output"),
    [(Answer(status=400), 1, "yes"), (Answer(body={"other": 1}), 1, "yes"), (Answer("no"), 2 / 3, "no")],
)
async def test_a_score_is_the_mean_of_the_attempts_that_replied(api, fake, last, value, output):
    answers = [Answer("yes"), Answer("yes"), last]
    fake.respond = lambda call: answers.pop(0)
    [cell] = (await run(api, await target_board(api, fake, [await make_scorer(api)])))["cells"]

    assert (cell["status"], cell["output"], cell["scores"][0]["value"]) == (
        "DONE",
        output,
        pytest.approx(value),
    )
    trials = (await read(api, "cell", cell["id"], TRIALS))["trials"]
    assert [trial["error"] is None for trial in trials] == [True, True, output == "no"]


async def test_a_target_that_never_replies_fails_with_the_reason(api, fake):
    fake.respond = lambda call: Answer(body={"other": 1})
    [cell] = (await run(api, await target_board(api, fake, [await make_scorer(api)])))["cells"]
    assert (cell["status"], cell["scores"]) == ("FAILED", [])
    assert "reply" in cell["error"]["message"]


async def test_a_target_serves_one_run_at_a_time(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("yes", gate=gate)
    board = await target_board(api, fake)
    copy = (await api.mutate("copyBoard", "board { id }", id=board["id"]))["board"]
    first = await start(api, board)
    await eventually(lambda: fake.calls)
    second = await start(api, copy)

    assert await read(api, "run", second, "status waitingFor { id }") == {
        "status": "WAITING",
        "waitingFor": {"id": first},
    }
    gate.set()
    assert (await ended(api, second))["status"] == "COMPLETED"
    assert (len(fake.calls), fake.peak_open) == (6, 1)
