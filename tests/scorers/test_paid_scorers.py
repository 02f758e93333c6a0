"""Judges, remote scorers and embeddings over real HTTP, both in a run and in a scratch score."""

import pytest

from tests.support.editing import make_board, make_endpoint, make_scorer
from tests.support.fake_provider import Answer
from tests.support.running import SCORE, make_lab, run

PASS = Answer('{"reasoning": "Fine.", "value": true}')


@pytest.fixture(autouse=True)
async def lab(api, fake):
    return await make_lab(api, fake)


async def run_over(api, scorer_ids, *outputs):
    rows = [
        {"input": {"said": output, "order": {"id": "A7"}}, "expectedOutput": "red lamp"} for output in outputs
    ]
    return await run(
        api, await make_board(api, rows=rows, columns=[{"output": "{{said}}"}], scorerIds=scorer_ids)
    )


@pytest.fixture(params=["run", "scratch"])
def score(api, request):
    async def score(kind, config, output="red lamp"):
        """An `exact` scorer comes after it, and must keep its verdict."""
        ids = [await make_scorer(api, kind, kind, config=config), await make_scorer(api)]
        if request.param == "run":
            scores = (await run_over(api, ids, output))["cells"][0]["scores"]
        else:
            row = {"input": {"order": {"id": "A7"}}, "expectedOutput": "red lamp"}
            scores = (
                await api.mutate(
                    "scratchScore", f"scores {{ {SCORE} }}", scorerIds=ids, row=row, output=output
                )
            )["scores"]
        assert scores[1]["passed"] is (output == "red lamp")
        return scores[0]

    return score


def failure(score):
    assert (score["outcome"], score["value"], score["passed"]) == ("FAILED", None, None)
    return score["error"]["code"]


@pytest.mark.parametrize("negate", [False, True])
async def test_a_reply_without_a_verdict_fails_the_score(score, fake, negate):
    fake.respond = lambda call: Answer('{"reasoning": "unclear"}')
    assert failure(await score("judge", {"rubric": "Polite.", "negate": negate})) == "UNREADABLE_REPLY"
    assert len(fake.calls) == 2


async def test_an_unscored_row_is_left_out_of_the_mean(api, fake):
    fake.respond = lambda call: Answer("Let me think...") if "third" in call.prompt else PASS
    judge = await make_scorer(api, "polite", "judge", config={"rubric": "Polite."})
    [metric] = (await run_over(api, [judge], "first", "second", "third"))["summaries"][0]["metrics"]
    assert (metric["n"], metric["unscored"], metric["mean"]) == (2, 1, 1)


async def test_a_judge_copes_with_a_fussy_server_and_odd_bytes(score, fake):
    def respond(call):
        if "max_tokens" in call.body:
            message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            return Answer(status=400, body={"error": {"message": message}})
        return Answer('```json\n{"reasoning": "a\\u0000b", "value": true}\n```')

    fake.respond = respond
    found = await score("judge", {"rubric": "Mentions {{order.id}} of {{order}}"})
    assert (found["passed"], found["reasoning"]) == (True, "a\ufffdb")
    assert 'Mentions A7 of {"id": "A7"}' in "".join(one["content"] for one in fake.calls[-1].body["messages"])


@pytest.mark.parametrize(
    ("environment", "answer", "code"),
    [
        ({"PROOFBOARD_CELL_TIMEOUT": "0.1"}, Answer(body={"value": True}, first_delay=30), "TIMEOUT"),
        ({}, Answer(body={"value": True, "reasoning": "x" * 5_000_000}), "OUTPUT_TOO_LARGE"),
        ({}, Answer(body="<html>Welcome</html>"), "UNREADABLE_REPLY"),
        ({}, Answer(body={"value": [1]}), "UNREADABLE_REPLY"),
    ],
    indirect=["environment"],
    ids=["slow", "oversized", "not JSON", "off the scale"],
)
async def test_a_remote_scorers_bad_answer_fails_that_score_alone(api, score, fake, answer, code):
    await make_endpoint(api, "grader", "SCORER", fake.endpoint_url)
    fake.respond = lambda call: answer
    assert failure(await score("remote", {"endpoint": "grader"})) == code


async def test_a_remote_scorer_gets_the_subject(api, score, fake):
    await make_endpoint(api, "grader", "SCORER", fake.endpoint_url)
    fake.respond = lambda call: Answer(body={"value": 3, "reasoning": "So-so."})
    found = await score("remote", {"endpoint": "grader", "min": 1, "max": 5}, "blue lamp")
    assert (found["value"], found["reasoning"]) == (3, "So-so.")
    assert (fake.calls[0].body["output"], fake.calls[0].body["expected_output"]) == ("blue lamp", "red lamp")


async def test_similarity_is_the_cosine_of_the_providers_embeddings(score, fake):
    fake.respond = lambda call: Answer(vectors=[[3, 4], [4, 3]])
    assert (await score("similarity", {"model": "embed"}, "blue lamp"))["value"] == pytest.approx(24 / 25)
    assert [(call.kind, call.model) for call in fake.calls] == [("embeddings", "embed")]
