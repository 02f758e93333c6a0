import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest
from graphql import get_named_type

from tests.support.api import eventually
from tests.support.editing import make_board, make_scorer, read
from tests.support.fake_provider import Answer
from tests.support.reviewing import (
    ADMIN,
    ITEM,
    PROGRESS,
    dealt,
    judged_board,
    label_rows,
    labels_for,
    start_review,
    submit,
)
from tests.support.running import run, start
from tests.support.selections import everything, served


def half(row):
    return row % 2 == 0


def rows_of(items):
    return [item["row"]["index"] for item in items]


@pytest.mark.set_ups("embedded", "scaled")
async def test_reviewers_get_rows_of_their_own_and_lose_no_label(api, fake, runtime):
    board = await judged_board(api, fake, 12, half, half)
    review = await start_review(api, board)
    assert await start_review(api, board) == review
    ann, bob = [await api.with_permissions("review.label") for _ in range(2)]

    hers, his, other_tab = await asyncio.gather(
        dealt(ann, review, 3), dealt(bob, review, 3), dealt(bob, review, 3, 'session: "phone"')
    )
    assert len({*rows_of(hers), *rows_of(his), *rows_of(other_tab)}) == 9

    # A reload gives the same rows, with the label that was given before it.
    first = labels_for(hers)[0] | {"note": "Clear."}
    for _ in range(2):
        await ann.mutate("submitLabels", reviewId=review, labels=[first])
    reloaded = await dealt(ann, review, 3)
    assert rows_of(reloaded) == rows_of(hers)
    assert [(one["value"], one["note"]) for one in reloaded[0]["answers"]] == [
        (first["value"], "Clear."),
        (None, None),
    ]

    # Bob is gone for so long that Ann is dealt his rows. His labels still arrive, as a second opinion.
    await submit(ann, review, hers)
    runtime.now = lambda: datetime.now(UTC) + timedelta(minutes=6)
    assert (await label_rows(ann, review, 12))["countedRows"] == 12
    await submit(bob, review, his, lambda _: True)
    found = await read(api, "review", review, "agreement { n } agreementBetweenPeople { n rate }")
    right = sum(map(half, rows_of(his))) / 3
    assert found == {"agreement": {"n": 24}, "agreementBetweenPeople": {"n": 6, "rate": pytest.approx(right)}}
    assert set(rows_of(await dealt(bob, review, 12, "secondOpinion: true"))) == set(range(12)) - set(
        rows_of(his)
    )
    assert await dealt(ann, review, 12, "secondOpinion: true") == []


async def test_label_can_be_changed_and_undone_by_its_author_alone(api, fake):
    board = await judged_board(api, fake, 3, half)
    review = await start_review(api, board)
    [item] = await dealt(api, review, 1)
    answer, cell = item["answers"][0]["id"], board["run"]["cells"][item["row"]["index"]]["id"]
    await submit(api, review, [item], lambda _: True)
    await submit(api, review, [item], lambda _: False)
    other = await api.with_permissions("review.label")
    await other.mutate("removeLabels", reviewId=review, answerIds=[answer])

    [label] = (await read(api, "cell", cell, "labels { id value choice authorName source random }"))["labels"]
    assert list(label.values())[1:] == [0, "Fail", ADMIN, "REVIEW", True]
    assert await other.error_codes(
        f'mutation {{ deleteLabel(input: {{id: "{label["id"]}"}}) {{ deletedId }} }}'
    ) == ["FORBIDDEN"]
    [previous] = (await read(api, "review", review, f"previous {{ {ITEM} }}"))["previous"]
    assert (previous["row"], previous["answers"][0]["value"]) == (item["row"], 0)

    await api.mutate("removeLabels", reviewId=review, answerIds=[answer])
    assert await dealt(api, review, 1) == [item]


async def test_nothing_that_a_reviewer_can_ask_for_names_a_column_or_a_score(api, fake):
    await judged_board(api, fake, 1, half)
    rows = [
        {
            "input": {"question": f"q{row}", "ours": f"right plain {row}"},
            "metadata": {"theirs": f"wrong terse {row}"},
        }
        for row in range(40)
    ]
    columns = [
        {"name": "secret-a", "output": "{{ours}}"},
        {"name": "secret-b", "output": "{{metadata.theirs}}"},
    ]
    scorer = await make_scorer(api, "right", "judge", config={"rubric": "Is it right?"})
    board = await make_board(api, columns=columns, rows=rows, scorerIds=[scorer])
    ran = await run(api, board)
    review = await start_review(api, {"run": ran, "scorer": scorer})
    reviewer = await api.with_permissions("review.label")
    await label_rows(reviewer, review, 2)

    whole = everything(served().type_map["Review"])
    seen = await read(reviewer, "review", review, whole)
    items = await dealt(reviewer, review, 38)

    text = json.dumps(seen)
    assert [
        word for word in ("secret-", "ours", "theirs", "I read", "cell_", "rcol_", '"ans_') if word in text
    ] == []
    assert seen["instructions"] == "Is it right?"
    assert seen["next"][0]["row"]["input"] == {"question": f"q{seen['next'][0]['row']['index']}"}
    withheld = [seen[name] for name in ("run", "agreement", "summaries", "rescoring")]
    assert (withheld, seen["disagreements"]["totalCount"]) == ([None, None, [], None], 0)
    assert {get_named_type(one.type).name for one in served().type_map["ReviewItem"].fields.values()} == {
        "RunRow",
        "ReviewAnswer",
    }
    for order in (list, lambda answers: sorted(answers, key=lambda one: one["id"])):
        assert 4 < sum("plain" in order(item["answers"])[0]["output"] for item in items) < 34
    assert rows_of(items) != sorted(rows_of(items))
    for root in (
        f'run(id: "{ran["id"]}")',
        f'cell(id: "{ran["cells"][0]["id"]}")',
        f'board(id: "{board["id"]}")',
    ):
        assert await reviewer.error_codes(f"{{ {root} {{ id }} }}") == ["FORBIDDEN"]
    assert (await reviewer.request("GET", f"/api/v1/reviews/{review}/labels.csv")).status == 403


async def test_bad_labels_are_refused_with_their_place_and_none_is_stored(api, fake):
    board = await judged_board(api, fake, 2, half)
    review = await start_review(api, board)
    good, other = labels_for(await dealt(api, review, 2))

    for bad, code, field in [
        ({"value": 0.5}, "INVALID", ["labels", "1", "value"]),
        ({"note": "n" * 10_001}, "LIMIT_EXCEEDED", ["labels", "1", "note"]),
        ({"answerId": board["run"]["cells"][0]["id"]}, "NOT_FOUND", ["labels", "1"]),
        ({"answerId": "rans_x_999999999_0"}, "NOT_FOUND", ["labels", "1"]),
    ]:
        [refusal] = await api.refused("submitLabels", reviewId=review, labels=[good, other | bad])
        assert (refusal["code"], refusal["field"]) == (code, field)

    assert (await read(api, "review", review, PROGRESS))["labelledRows"] == 0
    [unknown] = await api.refused(
        "startReview", runId=board["run"]["id"], scorerId=await make_scorer(api, "x", "exact")
    )
    assert unknown["field"] == ["scorerId"]
    fake.respond = lambda _: Answer("and on", hang=True)
    [early] = await api.refused(
        "startReview", runId=await start(api, board, rerun=True), scorerId=board["scorer"]
    )
    assert early["code"] == "RUN_IN_PROGRESS"


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1"}], indirect=True)
async def test_pruning_keeps_reviews_labels_and_comments(api, fake, runtime):
    board = await judged_board(api, fake, 1, half)
    review = await start_review(api, board)
    await label_rows(api, review, 1)
    labelled, commented, bare = [await run(api, board, rerun=True) for _ in range(3)]
    await api.mutate("labelCell", cellId=labelled["cells"][0]["id"], value=0)
    await api.mutate("addComment", cellId=commented["cells"][0]["id"], text="Odd.")

    runtime.now = lambda: datetime.now(UTC) + timedelta(days=31)
    await run(api, board, rerun=True)

    async def pruned():
        return await read(api, "run", bare["id"], "id") is None

    await eventually(pruned)
    assert (await read(api, "review", review, PROGRESS))["labelledRows"] == 1
    assert await read(api, "cell", labelled["cells"][0]["id"], "labels { choice }") == {
        "labels": [{"choice": "Bad"}]
    }
    assert await read(api, "cell", commented["cells"][0]["id"], "comments { text }") == {
        "comments": [{"text": "Odd."}]
    }


async def test_label_on_a_recorded_output_does_not_follow_it_to_another_row(api):
    columns = [{"output": "{{said}}"}]
    boards = [await make_board(api, name, [{"q": name, "said": "yes"}], columns=columns) for name in "ab"]
    [cell] = (await run(api, boards[0]))["cells"]
    await api.mutate("labelCell", cellId=cell["id"], value=1)

    again, elsewhere = [(await run(api, board))["cells"][0]["id"] for board in boards]

    assert await read(api, "cell", again, "labels { value }") == {"labels": [{"value": 1}]}
    assert await read(api, "cell", elsewhere, "labels { value }") == {"labels": []}
