"""2,000 tickets in 12 classes: the new prompt is as good on the whole, and misses every `security` ticket."""

import random

import pytest

from tests.support.editing import make_board, read, read_board
from tests.support.fake_provider import Answer
from tests.support.running import runnable_board, start

COMMON = [f"topic {number}" for number in range(10)] + ["login"]
UNKNOWN = "I cannot tell"
FOUND = """
    stopReason progress { done }
    summaries { verdict comparisons { decision worseParts { kind name rows } unseenParts { name rows } } }
    slices { field value rows results { mean comparison { decision settled outcome } } }
"""
CLASSES = """classes { labels columns {
    matrix macroF1 unknown unknownAnswers { text count } perClass { precision recall f1 support }
    changes { expected answered baselineCount count }
} }"""


def tickets():
    """The expected labels, and the answers of the two prompts."""
    draw = random.Random(1)
    expected = ["security"] * 10 + draw.choices(COMMON, k=1990)
    today = ["security"] * 9 + ["login"]
    today += [label if draw.random() < 0.9 else draw.choice([*COMMON, UNKNOWN]) for label in expected[10:]]
    new = ["login"] * 10
    new += [right if draw.random() < 0.05 else old for right, old in zip(expected, today, strict=True)][10:]
    return expected, today, new


async def finished(api, board, fields=FOUND, **options):
    run_id = await start(api, board, margin=0.02, seed=1, **options)
    async for _ in api.subscribe("subscription($id: ID!) { runFrames(runId: $id) { cursor } }", id=run_id):
        pass
    return await read(api, "run", run_id, f"id {fields}")


def security(found):
    today, new = next(one for one in found["slices"] if one["value"] == "security")["results"]
    return today["mean"], new["mean"], new["comparison"]


async def test_the_lost_class_shows_with_and_without_an_early_stop(api, fake):
    from sklearn import metrics

    expected, *answers = tickets()
    fake.respond = lambda call: Answer(answers[int(call.prompt[0])][int(call.prompt[2:])])
    rows = [(str(row), label) for row, label in enumerate(expected)]
    board = await runnable_board(api, fake, ["0 {{input}}", "1 {{input}}"], rows, ["exact"])
    for column, name in zip(board["columns"], ("today", "new"), strict=True):
        await api.mutate("updateColumn", id=column["id"], column={"name": name})

    early = await finished(api, board, stopWhenDecided=True)
    [comparison] = early["summaries"][1]["comparisons"]
    assert (early["stopReason"], comparison["decision"]) == ("DECIDED", "NOT_WORSE")
    assert comparison["unseenParts"][0]["name"] == "security" and not comparison["worseParts"]
    assert "Too little was seen of the class “security” (" in early["summaries"][1]["verdict"]
    assert security(early)[2] == {
        "decision": "INCONCLUSIVE",
        "settled": False,
        "outcome": "too few rows to tell",
    }

    # The same answers, read from the rows, which spares 3,000 calls.
    board = await make_board(
        api,
        columns=[{"name": name, "output": f"{{{{{name}}}}}"} for name in ("today", "new")],
        rows=[
            {"input": {"today": today, "new": new}, "expectedOutput": label}
            for label, today, new in zip(expected, *answers, strict=True)
        ],
        scorerIds=[(await read_board(api, board, "scorers { id }"))["scorers"][0]["id"]],
    )
    unstopped = await finished(api, board, stopWhenDecided=True)
    assert all(one["results"][1]["comparison"]["settled"] for one in unstopped["slices"])
    whole = await finished(api, board, f"{FOUND} {CLASSES}")
    for found in (unstopped, whole):
        assert len(found["slices"]) == 12
        assert security(found) == (0.9, 0, {"decision": "WORSE", "settled": True, "outcome": "worse"})
        summary = found["summaries"][1]
        assert summary["comparisons"][0]["worseParts"] == [{"kind": "CLASS", "name": "security", "rows": 10}]
        assert summary["verdict"].startswith("new is not worse than today, within a margin of 2 points")
        assert summary["verdict"].endswith(
            "But new is worse on the class “security” (-90 points on 10 rows)."
        )

    labels = whole["classes"]["labels"]
    for said, column in zip(answers, whole["classes"]["columns"], strict=True):
        assert (
            column["matrix"]
            == metrics.confusion_matrix(expected, said, labels=[*labels, UNKNOWN])[:-1].tolist()
        )
        theirs = metrics.precision_recall_fscore_support(expected, said, labels=labels, zero_division=0)
        for name, figures in zip(("precision", "recall", "f1", "support"), theirs, strict=True):
            assert [one[name] or 0 for one in column["perClass"]] == pytest.approx(list(figures))
        assert column["macroF1"] == pytest.approx(
            metrics.f1_score(expected, said, labels=labels, average="macro")
        )
        assert column["unknownAnswers"] == [{"text": UNKNOWN, "count": said.count(UNKNOWN)}]
    change = {"expected": "security", "answered": "login", "baselineCount": 1, "count": 10}
    assert whole["classes"]["columns"][1]["changes"][0] == change

    rows = 'matchingRows(slice: {field: "expected_output", value: "security"}) { totalCount }'
    on_board = await read_board(api, board, f"summaries {{ verdict }} {rows}")
    assert on_board["summaries"][1]["verdict"] == whole["summaries"][1]["verdict"]
    assert on_board["matchingRows"]["totalCount"] == 10
