import csv
import io
import json

import pytest

from tests.support.editing import read
from tests.support.reviewing import ADMIN, PROGRESS, judged_board, label_rows, start_review, verdicts


def half(row):
    return row % 2 == 0


async def imported(api, review, text, **input):
    selection = f"imported review {{ {PROGRESS} }}"
    return await api.mutate("importLabels", selection, reviewId=review, file={"text": text}, **input)


async def test_imported_labels_correct_a_verdict_only_if_stated_to_be_random(api, fake):
    board = await judged_board(api, fake, 60, half, half)
    review = await start_review(api, board)
    lines = [
        f"{row + 1},{column},{'pass' if half(row) else 'FAIL'},Kim" for row in range(5, 55) for column in "Ab"
    ]
    text = "\n".join(["Row,Column,Label,Author", *lines, "1,A,,"])

    picked = await imported(api, review, text)
    found = await verdicts(api, "board", board["id"])
    assert (picked["imported"], picked["review"]["countedRows"], found["correctedVerdict"]) == (100, 0, None)
    assert found["conclusion"].endswith(
        "(judge unchecked; so far it agrees with people on 75% of 100 answers)"
    )

    assert (await imported(api, review, text, random=True))["review"]["countedRows"] == 50
    found = await verdicts(api, "board", board["id"])
    assert (found["comparisons"][0]["decision"], found["comparisons"][0]["corrected"]["decision"]) == (
        "BETTER",
        "INCONCLUSIVE",
    )
    assert (await label_rows(api, review, 60))["completedRounds"] == 2


@pytest.mark.set_ups("embedded", "scaled")
async def test_exported_labels_come_back_without_counting_twice(api, fake):
    board = await judged_board(api, fake, 2, half, half)
    review = await start_review(api, board)
    await label_rows(api, review, 2)
    await imported(api, review, '{"row": 2, "column": "B", "label": true, "note": "=1+1", "author": "Kim"}')

    table, lines = [
        (await api.request("GET", f"/api/v1/reviews/{review}/labels.{end}")).text for end in ("csv", "jsonl")
    ]

    records = [json.loads(line) for line in lines.splitlines()]
    assert [(one["row"], one["column"], one["label"], one["judge"], one["author"]) for one in records] == [
        (1, "A", 1, 1, ADMIN),
        (1, "B", 1, 1, ADMIN),
        (2, "A", 0, 0, ADMIN),
        (2, "B", 0, 1, ADMIN),
        (2, "B", 1, 1, "Kim"),
    ]
    last = list(csv.DictReader(io.StringIO(table)))[-1]
    assert (last["note"], last["output"], last["random"]) == ("'=1+1", "wrong flowery 1", "false")
    assert [(await imported(api, review, text))["imported"] for text in (table, lines)] == [1, 1]
    assert await read(api, "review", review, "agreementBetweenPeople { n }") == {
        "agreementBetweenPeople": {"n": 1}
    }


async def test_bad_file_is_refused_with_its_line(api, fake):
    board = await judged_board(api, fake, 2, half, half)
    review = await start_review(api, board)

    for last, message in {
        "3,A,1,": "Line 3: The run has no row 3.",
        "x,A,1,": "Line 3: `row` must be a number from 1, not `x`.",
        "1,C,1,": "Line 3: The run has no column `C`.",
        "1,B,maybe,": "Line 3: `label` must be a number or one of `Pass`, `Fail`, not `maybe`.",
        "1,A,N,": "Line 3: Line 2 gives this answer another label.",
        '1,B,"0,5",': "Line 3: A label is 1 (Pass) or 0 (Fail), not 0.5.",
        "1,B,nan,": "Line 3: A label is 1 (Pass) or 0 (Fail), not nan.",
        "1,B,1,right plain 0": "Line 3: Its `output` is not the answer that this run has there.",
    }.items():
        file = {"text": f"row,column,label,output\n1,A,1,right plain 0\n{last}\n"}
        [refusal] = await api.refused("importLabels", reviewId=review, file=file)
        assert (refusal["message"][: len(message)], refusal["field"]) == (message, ["file"])

    [refusal] = await api.refused("importLabels", reviewId=review, file={"text": "row,grade\n1,1\n"})
    assert refusal["message"].startswith("The file needs the header `label`.")
    assert (await read(api, "review", review, "agreement { n }"))["agreement"] is None
