"""The pairwise judge, which needs two cells' answers for one score."""

import itertools
import threading

import pytest
from pytest import approx

from app.calls.models import StoredLease
from app.runs.engine.recovery import reclaim
from tests.support.api import eventually
from tests.support.comparing import RUBRIC, answers_in, contest, fair, judgements, picks
from tests.support.editing import fault, make_board, make_scorer, prompt, read, read_board
from tests.support.evidence import compare, make_dataset, make_suite, save
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.reviewing import dealt, start_review, submit, verdicts
from tests.support.running import SCORE, ended, make_lab, run, shown, start

pytestmark = pytest.mark.set_ups("embedded")
ON_BOTH = pytest.mark.set_ups("embedded", "scaled")

AGAINST = "wins losses ties leftOut decision decidedByPosition sentence"


def results(cells):
    """Each cell's label, or why it has none."""
    scores = [cell["scores"][0] for cell in cells if cell["scores"]]
    return [score["label"] or score["error"]["code"] for score in scores]


def tally(summary):
    return [summary["comparisons"][0][name] for name in ("wins", "losses", "ties")]


async def on_board(api, board):
    """Each candidate's comparison."""
    summaries = (await read_board(api, board, f"summaries {{ comparisons {{ {AGAINST} }} }}"))["summaries"]
    return [summary["comparisons"][0] for summary in summaries[1:]]


async def estimate(api, board, arguments="repeats: 1"):
    selection = f"estimate({arguments}) {{ models {{ calls }} judges {{ calls }} total {{ worstTokens }} }}"
    found = (await read_board(api, board, selection))["estimate"]
    return found["models"]["calls"], found["judges"]["calls"]


async def test_wins_and_losses_give_tangos_interval(api, fake):
    board = await contest(api, fake, 100, lambda row: 1, lambda row: 2 if row < 20 else 0 if row < 25 else 1)
    assert await estimate(api, board) == (200, 200)
    done = await run(api, board)
    baseline, candidate = done["summaries"]
    [found] = candidate["comparisons"]
    assert (tally(candidate), found["decision"]) == ([20, 5, 75], "BETTER")
    figures = [found[name] for name in ("difference", "low", "high", "pValue")]
    assert figures == approx([0.15, 0.056169, 0.248824, 0.0027], abs=1e-6)
    assert (baseline["metrics"][0]["mean"], candidate["metrics"][0]["mean"]) == (None, 0.575)
    assert results(done["cells"])[38:42] == ["baseline", "win", "baseline", "loss"]
    orders = {tuple(answers_in(call)) for call in judgements(fake)}
    assert len(judgements(fake)) == len(orders) == 200
    assert all((second, first) in orders for first, second in orders)
    assert not any(column["name"] in str(judgements(fake)[0].body) for column in board["columns"])


async def test_a_judge_that_always_says_first_ties_every_row_and_is_reported(api, fake):
    board = await contest(api, fake, 12, lambda row: 0, lambda row: 9, judge=lambda *_: picks("first"))
    assert set(results((await run(api, board))["cells"])) == {"baseline", "tie by position"}
    [found] = await on_board(api, board)
    assert (found["ties"], found["decision"], found["decidedByPosition"]) == (12, "INCONCLUSIVE", 1)
    assert "The judge decides by position" in found["sentence"]


async def test_equal_answers_failures_and_unreadable_replies(api, fake):
    def judge(first, second):
        if "for 3" in first:
            return picks("neither")
        return picks("first" if "by 1 for 4" in first else "tie")

    baseline = {0: Answer("same"), 1: Answer(status=400)}
    candidate = {0: Answer("same"), 2: Answer(status=400)}
    board = await contest(
        api, fake, 6, lambda row: baseline.get(row, 1), lambda row: candidate.get(row, 1), judge=judge
    )
    cells = [cell for cell in (await run(api, board))["cells"] if cell["column"]["letter"] == "B"]
    assert results(cells) == ["tie", "NO_BASELINE", "UNREADABLE_REPLY", "tie by position", "tie"]
    assert [cells[row]["scores"][0]["outcome"] for row in (1, 3)] == ["SKIPPED", "FAILED"]
    assert len(judgements(fake)) == 6
    [found] = await on_board(api, board)
    assert (found["ties"], found["leftOut"], found["decidedByPosition"]) == (3, 3, 0.5)


@ON_BOTH
async def test_a_cell_waits_for_the_baseline_and_a_cancellation_keeps_its_answer(api, fake):
    gate = threading.Event()
    slow = Answer("slow but 5", gate=gate)
    board = await contest(api, fake, 3, lambda row: 1 if row else slow, lambda row: 2)
    run_id = await start(api, board)

    async def the_other_rows_are_judged():
        return (await read(api, "run", run_id, "progress { settled }"))["progress"]["settled"] == 4

    await eventually(the_other_rows_are_judged)
    await api.mutate("cancelRun", runId=run_id)
    cancelled = await ended(api, run_id)
    assert (cancelled["cells"][1]["output"], results(cancelled["cells"])[0]) == ("by 1 for 0: 2", "CANCELLED")
    gate.set()
    assert tally((await run(api, board))["summaries"][1]) == [2, 1, 0]
    assert len(fake.calls) == 7 + 6


@ON_BOTH
async def test_only_the_pairs_that_changed_are_judged_again(api, fake):
    quality = [1, 2, 0]
    board = await contest(api, fake, 4, *(lambda row, at=at: quality[at] for at in range(3)))
    a, b, _ = (column["id"] for column in board["columns"])

    async def calls_of(mutation="runBoard", **input):
        fake.calls.clear()
        await run(api, board, mutation, **input)
        return len(fake.calls) - len(judgements(fake)), len(judgements(fake))

    async def wins():
        return [(one["wins"], one["losses"], one["leftOut"]) for one in await on_board(api, board)]

    assert await calls_of() == (12, 16)
    assert await estimate(api, board) == await calls_of() == await calls_of("scoreBoard") == (0, 0)
    # The same texts again need no new judgement.
    assert await calls_of(columnIds=[a], rerun=True) == (4, 0)
    assert await wins() == [(4, 0, 0), (0, 4, 0)]
    quality[0] = 3
    assert await estimate(api, board, f'columnIds: ["{a}"], rerun: true') == (4, 16)
    assert await calls_of(columnIds=[a], rerun=True) == (4, 16)
    assert await wins() == [(0, 4, 0), (0, 4, 0)]
    quality[1] = 4
    row_ids = [board["rows"]["nodes"][0]["id"]]
    assert await calls_of(columnIds=[b], rowIds=row_ids, rerun=True) == (1, 2)
    assert await wins() == [(1, 3, 0), (0, 4, 0)]
    assert await calls_of("scoreBoard", cellIds=[(await shown(api, board))[1]["id"]], rescore=True) == (0, 2)
    assert await wins() == [(1, 3, 0), (0, 4, 0)]


async def test_a_column_run_before_the_baseline_is_compared_once_that_has_run(api, fake):
    board = await contest(api, fake, 2, lambda row: 1, lambda row: 2)
    a, b = (column["id"] for column in board["columns"])
    assert results((await run(api, board, columnIds=[b]))["cells"]) == ["NO_BASELINE"] * 2
    assert await fault(api, "scoreBoard", boardId=board["id"]) == ("NOTHING_TO_RUN", "")
    await run(api, board, columnIds=[a])
    assert [one["wins"] for one in await on_board(api, board)] == [2]
    assert len(fake.calls) == 4 + 4


async def test_results_against_another_baseline_do_not_count(api, fake):
    board = await contest(api, fake, 3, lambda row: 1, lambda row: 3, lambda row: 2)
    a, b, c = (column["id"] for column in board["columns"])
    await run(api, board)
    first, second, third = await save(api, board)
    selection = f"candidateSummary {{ comparisons {{ {AGAINST} }} }}"
    assert tally((await compare(api, first, third, selection))["candidateSummary"]) == [3, 0, 0]
    assert tally((await compare(api, second, third, selection))["candidateSummary"]) == [0, 0, 0]

    await api.mutate("reorderColumns", boardId=board["id"], columnIds=[b, a, c])
    for found in await on_board(api, board):
        assert (found["wins"], found["losses"], found["leftOut"]) == (0, 0, 3)
        assert "not been judged against these answers of Prompt 2" in found["sentence"]
    assert results(await shown(api, board)) == ["OTHER_BASELINE"] * 9
    assert await estimate(api, board) == (0, 12)
    await run(api, board, "scoreBoard")
    assert [one["losses"] for one in await on_board(api, board)] == [3, 3]
    assert results(await shown(api, board))[:3] == ["baseline", "loss", "loss"]
    await api.mutate("reorderColumns", boardId=board["id"], columnIds=[a, b, c])
    fake.calls.clear()
    await run(api, board)
    assert ([one["wins"] for one in await on_board(api, board)], fake.calls) == ([3, 3], [])


async def test_labels_are_read_beside_the_baseline_that_was_judged(api, fake):
    board = await contest(api, fake, 1, lambda row: 1, lambda row: 3, lambda row: 2)
    done = await run(api, board)
    review = await start_review(api, board | {"scorer": board["scorers"][0]["id"]}, done)
    [refusal] = await api.refused("importLabels", reviewId=review, file={"text": "row,column,label\n1,B,1"})
    assert "needs a line for the baseline" in refusal["message"]
    await api.mutate("importLabels", reviewId=review, file={"text": "row,column,label\n1,A,1\n1,B,0\n1,C,1"})

    listed = await read(
        api, "review", review, "disagreements { nodes { baseline { output } labels { choice } } }"
    )
    assert listed["disagreements"]["nodes"] == [
        {"baseline": {"output": done["cells"][0]["output"]}, "labels": [{"choice": choice}]}
        for choice in ("loss", "tie")
    ]
    a, b, c = (column["id"] for column in board["columns"])
    await api.mutate("reorderColumns", boardId=board["id"], columnIds=[b, a, c])
    assert (await verdicts(api, "board", board["id"]))["metrics"][0]["judgeCheck"]["agreement"] is None


async def test_each_repeat_meets_the_same_repeat_of_the_baseline(api, fake):
    numbers = itertools.count()
    board = await contest(api, fake, 3, lambda row: next(numbers), lambda row: 100 + next(numbers))
    done = await run(api, board, repeats=2)
    outputs = {
        (one["row"]["index"], one["column"]["letter"], one["repeat"]): one["output"] for one in done["cells"]
    }
    pairs = {frozenset(outputs[row, letter, repeat] for letter in "AB") for row, _, repeat in outputs}
    assert {frozenset(answers_in(call)) for call in judgements(fake)} == pairs
    assert tally(done["summaries"][1]) == [3, 0, 0]


async def test_it_stops_when_decided(api, fake):
    board = await contest(api, fake, 200, lambda row: 1, lambda row: 2, concurrency=2)
    done = await run(api, board, stopWhenDecided=True)
    [found] = done["summaries"][1]["comparisons"]
    assert (done["stopReason"], found["decision"], found["wins"], found["anytime"]) == (
        "DECIDED",
        "BETTER",
        9,
        True,
    )
    assert len(judgements(fake)) < 60


async def test_a_budget_covers_both_calls_of_each_row_that_it_starts(api, fake):
    board = await contest(api, fake, 100, lambda row: 1, lambda row: 2, params={"max_tokens": 20})
    done = await run(api, board, budget={"usd": "0.012"})
    assert done["stopReason"] == "BUDGET_EXHAUSTED"
    assert 0 < sum(call.input_tokens + 2 * call.output_tokens for call in fake.calls) <= 12_000
    answered = [cell for cell in done["cells"] if cell["status"] == "DONE"]
    assert results(answered) == ["baseline", "win"] * (len(answered) // 2)


async def test_cells_that_wait_for_a_lost_baseline_call_are_judged_under_a_budget(api, fake, runtime):
    hanging = {0: Answer(hang=True), 1: Answer(hang=True)}
    board = await contest(api, fake, 8, lambda row: hanging.pop(row, 1), lambda row: 2, concurrency=3)
    run_id = await start(api, board, budget={"usd": "1"})

    async def only_the_hanging_calls_are_left():
        return (await read(api, "run", run_id, "progress { done }"))["progress"]["done"] >= 2 and not hanging

    await eventually(only_the_hanging_calls_are_left)
    await reclaim(runtime, (await StoredLease.get(run_id=run_id, stage="generation")).id)
    assert tally((await ended(api, run_id))["summaries"][1]) == [8, 0, 0]
    assert len(judgements(fake)) == 16


async def test_a_baseline_that_is_much_slower_holds_up_no_row_for_good(api, fake):
    gate = threading.Event()
    board = await contest(api, fake, 20, lambda row: 1, lambda row: 2, lambda row: 0)
    with FakeProvider(lambda call: Answer("slow 1", gate=gate)) as slow:
        slow_id = await make_lab(api, slow, name="slow", concurrency=2)
        await api.mutate("updateColumn", id=board["columns"][0]["id"], column={"providerId": slow_id})
        run_id = await start(api, board)
        await eventually(lambda: sum(call.completed for call in fake.calls) == 40)
        gate.set()
        done = await ended(api, run_id)
    assert list(map(tally, done["summaries"][1:])) == [[20, 0, 0], [0, 20, 0]]


async def test_peoples_picks_overturn_a_judge_that_favours_one_column(api, fake):
    def favours_b(first, second):
        return picks("first" if first.startswith("by 1") else "second")

    board = await contest(api, fake, 52, lambda row: row % 2, lambda row: 1 - row % 2, judge=favours_b)
    scorer = board["scorers"][0]["id"]
    review = await start_review(api, {"scorer": scorer}, await run(api, board))
    assert "judge unchecked" in (await verdicts(api, "board", board["id"]))["conclusion"]
    await submit(api, review, await dealt(api, review, 52), truth=lambda output: output.endswith("1"))
    [found] = (await verdicts(api, "board", board["id"]))["comparisons"]
    assert (found["decision"], found["difference"]) == ("BETTER", 1)
    assert (found["corrected"]["decision"], found["corrected"]["difference"]) == ("INCONCLUSIVE", 0)

    fake.respond = lambda call: fair(*answers_in(call))
    await api.mutate("updateScorer", id=scorer, config={"rubric": "Which number is higher?"})
    started = await api.mutate("rescoreReview", "review { rescoring { run { id } } }", reviewId=review)
    await ended(api, started["review"]["rescoring"]["run"]["id"])
    rescoring = await read(api, "review", review, "rescoring { before { rate } after { rate } fixed }")
    assert rescoring["rescoring"] == {"before": {"rate": 0.5}, "after": {"rate": 1}, "fixed": 26}


async def test_an_experiment_compares_with_its_marked_baseline(api, fake):
    board = await contest(api, fake, 1, lambda row: 1, lambda row: 2)
    version = await make_suite(api, await make_dataset(api, ["0", "1"]), [board["scorers"][0]["id"]])
    variants = [prompt("0 {{input}}"), prompt("1 {{input}}", baseline=True)]
    started = await api.mutate(
        "runExperiment", "run { id }", suiteVersionId=version, variants=variants, budget={"usd": "1"}
    )
    done = await ended(api, started["run"]["id"])
    assert (results(done["cells"]), tally(done["summaries"][0])) == (["loss", "baseline"] * 2, [0, 2, 0])


async def test_traces_show_both_orders_and_a_lone_output_is_skipped(api, fake):
    board = await contest(api, fake, 1, lambda row: 1, lambda row: 2)
    await run(api, board)
    listed = await api.query("{ traces(source: JUDGE) { nodes { output messages { content } } } }")
    traces = {(one["messages"][-1]["content"], one["output"]) for one in listed["traces"]["nodes"]}
    said = [picks("second").text, picks("first").text]
    assert traces == {(call.prompt, text) for call, text in zip(judgements(fake), said, strict=True)}
    scored = await api.mutate(
        "scratchScore",
        f"scores {{ {SCORE} }}",
        scorerIds=[board["scorers"][0]["id"]],
        row={"input": "x"},
        output="y",
    )
    assert scored["scores"][0]["error"]["code"] == "NO_BASELINE"


async def test_recorded_outputs_are_compared_without_the_judge_seeing_their_fields(api, fake):
    await make_lab(api, fake)
    fake.respond = lambda call: picks("first" if answers_in(call)[0] == "new" else "second")
    board = await make_board(
        api,
        rows=[{"input": {"question": "Why?", "before": "old", "after": after}} for after in ("new", "old")],
        columns=[{"output": "{{before}}"}, {"output": "{{after}}"}],
        scorerIds=[await make_scorer(api, "better", "pairwise", config=RUBRIC)],
    )
    assert await estimate(api, board) == (0, 2)
    assert tally((await run(api, board))["summaries"][1]) == [1, 0, 1]
    assert ["Why?" in call.prompt and "after" not in call.prompt for call in fake.calls] == [True, True]


async def test_a_configuration_that_makes_no_sense_is_refused(api):
    for key, value in (
        ("rubric", " "),
        ("rubric", "Is {{output}} best?"),
        ("negate", True),
        ("threshold", 1),
    ):
        refused = await fault(api, "createScorer", name="x", kind="pairwise", config=RUBRIC | {key: value})
        assert refused[1] == f"config.{key}"
