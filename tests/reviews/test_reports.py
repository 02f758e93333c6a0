"""Labels, agreement and both verdicts in conditions, exports, snapshots and the Python API."""

import asyncio
import csv
import io
import json

import pytest

import proofboard
from proofboard.conditions import ConditionError, check, parse_condition
from tests.support.editing import read
from tests.support.reviewing import (
    ADMIN,
    is_right,
    judged_board,
    label_rows,
    likes_flowery,
    respond_with,
    start_review,
)
from tests.support.running import make_lab


async def test_exports_snapshots_and_conditions_have_both_verdicts(api, fake):
    board = await judged_board(api, fake, 12, lambda _: False, lambda _: False)

    async def exported(extension, client=api):
        return (await client.request("GET", f"/api/v1/runs/{board['run']['id']}/results.{extension}")).text

    async def met():
        summaries = json.loads(await exported("json"))["summaries"]
        conditions = ["B better", "B.judge>=0.9", "judge checked", "B checked", "B<0.1"]
        with pytest.raises(ConditionError, match="no scorer `jugde`"):
            check(parse_condition("jugde checked"), summaries, 0)
        return [text for text in conditions if check(parse_condition(text), summaries, 0).met]

    assert await met() == ["B better", "B.judge>=0.9"]
    assert "(judge unchecked)**" in await exported("md")
    review = await start_review(api, board)
    await label_rows(api, review, 11)
    assert await met() == ["B better", "B.judge>=0.9"]
    await label_rows(api, review, 1)
    cell = board["run"]["cells"][1]["id"]
    await api.mutate("labelCell", cellId=cell, value=0, note="Made up")
    await api.mutate("addComment", cellId=cell, text="Ask legal")
    assert await met() == ["judge checked", "B checked", "B<0.1"]

    whole = json.loads(await exported("json"))
    summary = whole["summaries"][1]
    assert summary["verdict"].startswith("Prompt 2 is better than Prompt 1")
    assert summary["correctedVerdict"] == summary["comparisons"][0]["corrected"]["sentence"]
    assert summary["metrics"][0]["judgeCheck"]["agreement"]["rate"] == 0.5
    said = [(one["scorerName"], one["choice"], one["note"]) for one in whole["cells"][1]["labels"]]
    assert said == [("judge", "Fail", None), (None, "Bad", "Made up")]
    line = list(csv.DictReader(io.StringIO(await exported("csv"))))[1]
    assert (line["labels"], line["comments"]) == (
        f"{ADMIN}: judge: Fail\n{ADMIN}: Bad: Made up",
        f"{ADMIN}: Ask legal",
    )
    markdown = await exported("md")
    assert f"**{summary['conclusion']}**" in markdown
    assert "| 0/0/12 | the same |" in markdown
    without_bodies = await api.as_role("dashboard")
    for extension in ("json", "csv"):
        text = await exported(extension, without_bodies)
        assert "Bad" in text and "Made up" not in text and "Ask legal" not in text

    shared = await api.mutate("shareBoard", "snapshot { id }", boardId=board["id"])
    payload = (await read(api, "snapshot", shared["snapshot"]["id"], "payload"))["payload"]
    [comparison] = payload["summaries"][1]["comparisons"]
    assert (comparison["decision"], comparison["corrected"]["decision"]) == ("BETTER", "INCONCLUSIVE")
    assert comparison["conclusion"] == summary["conclusion"]


async def test_python_api_gates_on_a_checked_judge(api, fake):
    await make_lab(api, fake)
    fake.respond = respond_with([lambda _: False] * 2, likes_flowery)
    client = proofboard.Client(api.url, api.key)

    def compare():
        columns = {"plain": "0 {{input}}", "flowery": "1 {{input}}"}
        rows, judge = [{"input": str(row)} for row in range(12)], {"kind": "judge", "rubric": "Right?"}
        return proofboard.run("styles", columns, rows, [judge], server=api.url, key=api.key)

    def journey():
        first = compare()
        first.require("B better")
        assert first.agreement == {"judge": None}
        assert "judge unchecked" in str(first)
        with pytest.raises(AssertionError, match="No round of a review is complete"):
            first.require("judge checked")

        review = client.reviews.start(first.id, client.runs.summaries(first.id)[0].metrics[0].scorer_id)
        items = client.reviews.next(review.id, 11)
        labels = {one.id: is_right(one.output) for item in items for one in item.answers}
        assert client.reviews.submit(review.id, labels).counted_rows == 11
        [last] = set(range(12)) - {item.row.index for item in items}
        lines = [{"row": last + 1, "column": column, "label": "fail"} for column in "AB"]
        assert client.reviews.import_labels(review.id, lines, random=True).agreement.rate == 0.5
        assert [one.id for one in client.reviews.list()] == [review.id]
        assert client.reviews.summaries(review.id)[1].comparisons[0].decision == "INCONCLUSIVE"
        [comparison] = client.runs.summaries(first.id)[1].comparisons
        assert (comparison.decision, comparison.corrected.decision) == ("BETTER", "INCONCLUSIVE")
        assert {label.value for cell in client.runs.cells(first.id) for label in cell.labels} == {0}

        second = compare()
        second.require("judge checked")
        assert second.agreement["judge"]["n"] == 24
        assert second.verdict.startswith("Corrected by labels on 12 rows")
        with pytest.raises(AssertionError, match="The judge alone: flowery is better"):
            second.require("B better")

    await asyncio.to_thread(journey)
