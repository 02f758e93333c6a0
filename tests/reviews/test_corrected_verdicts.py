import re

import pytest

from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.reviewing import (
    ADMIN,
    AGREEMENT,
    PROGRESS,
    dealt,
    fair,
    is_right,
    judged_board,
    label_rows,
    start_review,
    submit,
    verdicts,
)
from tests.support.running import ended, run


def half(row):
    return row % 2 == 0


@pytest.fixture(autouse=True)
def fixed_order(monkeypatch):
    """A sample can mislead by chance, which a test must not."""
    monkeypatch.setattr("app.reviews.reviews.new_seed", lambda: "seed of the tests")


async def test_judge_that_favours_a_style_names_a_winner_until_a_round_of_true_labels(api, fake):
    board = await judged_board(api, fake, 120, half, lambda row: row % 4 < 2)
    run_id = board["run"]["id"]
    alone = await verdicts(api, "run", run_id)
    assert alone["comparisons"][0]["decision"] == "BETTER"
    assert alone["conclusion"] == f"{alone['verdict']} (judge unchecked)"

    review = await start_review(api, board)
    assert (await label_rows(api, review, 49))["completedRounds"] == 0
    early = await verdicts(api, "run", run_id)
    assert (early["correctedVerdict"], early["metrics"][0]["corrected"]) == (None, None)
    assert (await verdicts(api, "review", review))["comparisons"][0]["decision"] == "INCONCLUSIVE"

    assert await label_rows(api, review, 1) == {
        "totalRows": 120,
        "labelledRows": 50,
        "countedRows": 50,
        "completedRounds": 1,
        "roundEnd": 100,
    }
    found = await verdicts(api, "run", run_id)
    [comparison], [metric] = found["comparisons"], found["metrics"]
    assert found["verdict"] == alone["verdict"]
    assert (comparison["decision"], metric["mean"]) == ("BETTER", 1)
    assert (comparison["corrected"]["decision"], comparison["corrected"]["rows"]) == ("INCONCLUSIVE", 50)
    assert metric["corrected"]["mean"] == pytest.approx(0.5, abs=0.15)
    agreement = (await read(api, "review", review, f"agreement {{ {AGREEMENT} }}"))["agreement"]
    assert agreement == metric["judgeCheck"]["agreement"]
    assert (agreement["n"], agreement["rate"]) == (100, pytest.approx(0.75, abs=0.1))
    assert found["conclusion"] == (
        f"Corrected by labels on 50 rows: {found['correctedVerdict']} The judge alone: {alone['verdict']} "
        f"(judge agrees with people on {agreement['rate']:.0%} of 100 answers)"
    )
    assert found["correctedVerdict"].startswith("There is no clear winner")
    of_review = await verdicts(api, "review", review)
    assert of_review["verdict"] == found["correctedVerdict"]
    assert "The judge alone" not in of_review["conclusion"]
    assert await verdicts(api, "board", board["id"]) == found

    # Between the ends of two rounds the verdict stands still.
    await label_rows(api, review, 20)
    assert (await verdicts(api, "run", run_id))["comparisons"] == found["comparisons"]

    # Labels stay with reused answers: in another run, in its review, and in an experiment.
    again = await run(api, board)
    assert (await verdicts(api, "run", again["id"]))["comparisons"] == found["comparisons"]
    carried_on = await read(api, "review", await start_review(api, board, again), PROGRESS)
    assert (carried_on["countedRows"], carried_on["completedRounds"]) == (70, 1)
    saved = await api.mutate(
        "saveBoard", "experiments { id summary { correctedVerdict } }", boardId=board["id"]
    )
    assert saved["experiments"][1]["summary"]["correctedVerdict"] == found["correctedVerdict"]

    # Compared the other way round, the two have no verdict of their own to go by.
    first, second = (one["id"] for one in saved["experiments"])
    summary = "candidateSummary { comparisons { corrected { rows difference } } }"
    compared = await api.query(
        f'{{ compareExperiments(baselineId: "{second}", candidateId: "{first}") {{ {summary} }} }}'
    )
    [turned] = compared["compareExperiments"]["candidateSummary"]["comparisons"]
    assert turned["corrected"] == {
        "rows": 50,
        "difference": pytest.approx(-comparison["corrected"]["difference"]),
    }

    # New answers have no labels, so nothing corrects them.
    column = {"messages": [{"role": "user", "content": "1 {{input}} now"}]}
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=column)
    edited = await run(api, board)
    unlabelled = await verdicts(api, "board", board["id"])
    assert unlabelled["correctedVerdict"] is None
    assert "(judge unchecked; so far it agrees" in unlabelled["conclusion"]
    assert (await read(api, "review", await start_review(api, board, edited), PROGRESS))["labelledRows"] == 0


async def test_changed_rows_do_not_hand_the_verdict_back_to_an_overruled_judge(api, fake):
    board = await judged_board(api, fake, 12, lambda _: False, lambda _: False)
    await label_rows(api, await start_review(api, board), 12)
    await api.mutate("addRows", boardId=board["id"], rows=[{"input": "12"}])
    longer = await run(api, board)

    for found in (await verdicts(api, "run", longer["id"]), await verdicts(api, "board", board["id"])):
        [comparison], [metric] = found["comparisons"], found["metrics"]
        assert (comparison["decision"], comparison["corrected"]["decision"]) == ("BETTER", "INCONCLUSIVE")
        assert (metric["mean"], metric["corrected"]["mean"], metric["judgeCheck"]["checked"]) == (1, 0, False)
        assert found["conclusion"].startswith(
            "No verdict yet on Prompt 2 against Prompt 1: the rows have changed since the review, "
            "so label 1 more of them. "
            "The judge alone: Prompt 2 is better"
        )

    await label_rows(api, await start_review(api, board, longer), 1)
    assert (await verdicts(api, "board", board["id"]))["conclusion"].startswith(
        "Corrected by labels on 13 rows"
    )


async def test_corrected_verdict_warns_of_failed_answers_and_allows_for_an_early_stop(api, fake):
    board = await judged_board(api, fake, 30, lambda _: False, lambda _: True)
    respond = fake.respond
    fake.respond = lambda call: Answer(status=400) if re.fullmatch(r"1 [12].", call.prompt) else respond(call)
    failing = await run(api, board, rerun=True)
    await label_rows(api, await start_review(api, board, failing), 30)
    verdict = (await verdicts(api, "run", failing["id"]))["correctedVerdict"]
    assert verdict.endswith("20 rows were left out, and the failures could change the result.")
    flags = await read(
        api, "run", failing["id"], "summaries { comparisons { corrected { failuresCouldChange } } }"
    )
    assert flags["summaries"][1]["comparisons"][0]["corrected"] == {"failuresCouldChange": True}

    # Reused answers bring their labels, so these two runs differ in nothing but the right to stop.
    fake.respond = respond
    few = [row["id"] for row in board["rows"]["nodes"][:8]]
    runs = [await run(api, board, rowIds=few, stopWhenDecided=stop) for stop in (False, True)]
    low = "summaries { comparisons { corrected { low } } }"
    fixed, stoppable = [
        (await read(api, "run", one["id"], low))["summaries"][1]["comparisons"][0]["corrected"]["low"]
        for one in runs
    ]
    assert stoppable < fixed - 0.1


async def test_corrected_verdict_finds_a_real_difference_that_the_judge_has_backwards(api, fake):
    board = await judged_board(api, fake, 70, lambda row: row % 5 > 0, lambda row: row % 5 == 1)
    review = await start_review(api, board)

    await label_rows(api, review, 50)

    [comparison] = (await verdicts(api, "run", board["run"]["id"]))["comparisons"]
    assert (comparison["decision"], comparison["corrected"]["decision"]) == ("BETTER", "WORSE")
    [corrected] = (await verdicts(api, "review", review))["comparisons"]
    assert corrected["low"] < -0.6 < corrected["high"] < 0


async def test_inconclusive_verdict_says_how_many_more_labels_would_settle_it(api, fake):
    board = await judged_board(
        api, fake, 200, half, lambda row: half(row) or row % 10 < 4, judge=lambda _: True
    )
    review = await start_review(api, board)
    items = await dealt(api, review, 50)
    # Whatever the sample, people prefer B in 8 rows of it.
    preferred = {one["output"] for item in items[:8] for one in item["answers"] if "flowery" in one["output"]}
    await submit(api, review, items[:8], preferred.__contains__)
    await submit(api, review, items[8:9], lambda output: "plain" in output)
    await submit(api, review, items[9:], lambda _: True)

    found = await verdicts(api, "run", board["run"]["id"])

    assert found["comparisons"][0]["corrected"]["labelsNeeded"] == 300
    assert found["correctedVerdict"].endswith("about 300 more labels would settle it.")


async def test_rows_after_a_gap_and_picked_cells_correct_nothing(api, fake):
    board = await judged_board(api, fake, 6, half, half)
    review = await start_review(api, board)
    skipped, *rest = await dealt(api, review, 6)

    progress = await submit(api, review, rest)
    for cell in board["run"]["cells"]:
        value = float(is_right(cell["output"]))
        await api.mutate("labelCell", cellId=cell["id"], scorerId=board["scorer"], value=value)

    assert (progress["labelledRows"], progress["countedRows"]) == (5, 0)
    found = await verdicts(api, "board", board["id"])
    assert (found["correctedVerdict"], found["metrics"][0]["judgeCheck"]["checked"]) == (None, False)
    assert found["metrics"][0]["judgeCheck"]["agreement"]["n"] == 10
    assert (await submit(api, review, [skipped]))["completedRounds"] == 1
    assert (await verdicts(api, "board", board["id"]))["comparisons"][0]["corrected"]["difference"] == 0


@pytest.mark.set_ups("embedded", "scaled")
async def test_disagreements_lead_to_a_better_rubric_whose_agreement_is_optimistic(api, fake):
    board = await judged_board(api, fake, 6, half, half)
    review = await start_review(api, board)
    await label_rows(api, review, 6)
    listed = "totalCount pageInfo { endCursor } "
    listed += "nodes { cell { output } score { value reasoning } labels { value } }"
    page = (await read(api, "review", review, f"disagreements(first: 2) {{ {listed} }}"))["disagreements"]
    after = f'after: "{page["pageInfo"]["endCursor"]}"'
    rest = (await read(api, "review", review, f"disagreements({after}) {{ {listed} }}"))["disagreements"]
    assert page["totalCount"] == 3
    assert page["nodes"] + rest["nodes"] == [
        {
            "cell": {"output": said},
            "score": {"value": 1, "reasoning": f"I read {said}."},
            "labels": [{"value": 0}],
        }
        for said in ("wrong flowery 1", "wrong flowery 3", "wrong flowery 5")
    ]

    await api.mutate("updateScorer", id=board["scorer"], config={"rubric": "Strictly: is it right?"})
    calls = len(fake.calls)
    for budget, made in (({"tokens": 1}, 0), (None, 12)):
        started = await api.mutate(
            "rescoreReview", "review { rescoring { run { id } } }", reviewId=review, budget=budget
        )
        await ended(api, started["review"]["rescoring"]["run"]["id"])
        assert len(fake.calls) == calls + made

    figures = "scorerVersion before { n rate } after { n rate } fixed broken optimistic"
    figures += " disagreements { totalCount }"
    assert (await read(api, "review", review, f"rescoring {{ {figures} }}"))["rescoring"] == {
        "scorerVersion": 2,
        "before": {"n": 12, "rate": 0.75},
        "after": {"n": 12, "rate": 1},
        "fixed": 3,
        "broken": 0,
        "optimistic": True,
        "disagreements": {"totalCount": 0},
    }
    await run(api, board, "scoreBoard")
    assert len(fake.calls) == calls + 12
    check = (await verdicts(api, "board", board["id"]))["metrics"][0]["judgeCheck"]
    assert check["optimistic"]
    assert check["text"].startswith("judge agrees with people on 100% of 12 answers, which is optimistic")

    await api.mutate(
        "updateScorer", id=board["scorer"], config={"rubric": "From 1 to 5.", "min": 1, "max": 5}
    )
    [refusal] = await api.refused("rescoreReview", reviewId=review)
    assert "another scale" in refusal["message"]
    assert (await verdicts(api, "board", board["id"]))["metrics"][0]["judgeCheck"][
        "text"
    ] == "judge unchecked"

    await api.mutate("deleteBoard", id=board["id"])
    assert await api.query("{ runs { totalCount } reviews { totalCount } }") == {
        "runs": {"totalCount": 0},
        "reviews": {"totalCount": 0},
    }


async def test_human_scorer_has_the_labels_as_its_scores(api, fake):
    board = await judged_board(api, fake, 20, lambda row: row < 4, lambda _: True, judge=fair, scorer="human")
    first = board["run"]["cells"][0]
    assert (first["scores"][0]["outcome"], first["scores"][0]["error"]["code"]) == ("SKIPPED", "UNLABELLED")
    assert len(fake.calls) == 40

    scores = "cell { scores { outcome passed reasoning } }"
    cell = await api.mutate(
        "labelCell", scores, cellId=first["id"], scorerId=board["scorer"], value=1, note="Yes"
    )
    assert cell["cell"]["scores"][0] == {"outcome": "SCORED", "passed": True, "reasoning": f"{ADMIN}: Yes"}
    review = await start_review(api, board)
    await label_rows(api, review, 19)
    waiting = await verdicts(api, "board", board["id"])
    assert (waiting["metrics"][0]["n"], waiting["comparisons"][0]["decision"]) == (19, "INCONCLUSIVE")

    await label_rows(api, review, 1)
    found = await verdicts(api, "run", board["run"]["id"])
    assert found["metrics"] == [{"n": 20, "mean": 1, "judgeCheck": None, "corrected": None}]
    assert found["comparisons"][0]["difference"] == pytest.approx(0.8)
    assert found["conclusion"].startswith("Prompt 2 is better than Prompt 1: +80 points")
    assert (await read(api, "review", review, "agreement { n }"))["agreement"] is None
