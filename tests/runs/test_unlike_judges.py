"""A judge's default model can change between two runs, under one version of its scorer."""

import json

from tests.support.editing import read_board
from tests.support.evidence import compare, save
from tests.support.fake_provider import Answer
from tests.support.reviewing import fair, judged_board, label_rows, start_review, verdicts
from tests.support.running import run, runnable_board

SUMMARIES = "summaries { verdict metrics { mixedJudges } comparisons { decision difference leftOut } }"


async def test_scores_of_an_old_and_a_new_judge_are_not_compared(api, fake):
    fake.respond = lambda call: Answer(json.dumps({"reasoning": "So.", "value": call.model == "large"}))
    prompts, scorers = ["{{input}}", "Say {{input}}"], [("judge", {"rubric": "Is kind."})]
    board = await runnable_board(api, fake, prompts, "abcdefghijkl", scorers)
    columns = (await read_board(api, board, "columns { id providerId }"))["columns"]
    for column in columns:
        await api.mutate("updateColumn", id=column["id"], column={"model": "small"})
    await run(api, board)
    await api.mutate("updateProvider", id=columns[0]["providerId"], defaultModel="large")
    await run(api, board, columnIds=[columns[1]["id"]])

    refusal = "Prompt 2 cannot be compared with Prompt 1, as different models judged their answers."
    found = await read_board(api, board, f"{SUMMARIES} matchingRows(onlyDifferences: true) {{ totalCount }}")
    assert found["summaries"][1] == {
        "verdict": refusal,
        "metrics": [{"mixedJudges": True}],
        "comparisons": [{"decision": "INCONCLUSIVE", "difference": None, "leftOut": 12}],
    }
    assert found["matchingRows"]["totalCount"] == 0
    summary = (await api.request("GET", f"/api/v1/boards/{board['id']}/results.md")).text
    assert refusal in summary and "Different models judged" in summary
    saved = await compare(api, *await save(api, board), "candidateSummary { verdict } counts { unscored }")
    assert saved == {"candidateSummary": {"verdict": refusal}, "counts": {"unscored": 12}}

    await run(api, board, "scoreBoard")
    mended = (await read_board(api, board, SUMMARIES))["summaries"][1]
    assert (mended["metrics"], mended["comparisons"][0]["difference"]) == ([{"mixedJudges": False}], 0)


async def test_labels_name_no_winner_over_the_scores_of_two_judges(api, fake):
    board = await judged_board(api, fake, 20, lambda row: False, lambda row: True, judge=fair)
    columns = (await read_board(api, board, "columns { id providerId }"))["columns"]
    for column in columns:
        await api.mutate("updateColumn", id=column["id"], column={"model": "small"})
    await label_rows(api, await start_review(api, board, await run(api, board)), 20)
    assert (await verdicts(api, "board", board["id"]))["correctedVerdict"].startswith("Prompt 2 is better")

    await api.mutate("updateProvider", id=columns[0]["providerId"], defaultModel="large")
    await run(api, board, columnIds=[columns[1]["id"]])
    mixed = await verdicts(api, "board", board["id"])
    assert mixed["correctedVerdict"] is None
    assert mixed["conclusion"].startswith("Prompt 2 cannot be compared with Prompt 1")
