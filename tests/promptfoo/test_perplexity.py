"""`assert-perplexity.yaml` has the verdicts that are compared with promptfoo's."""

import math

import pytest

from app.core.errors import Invalid
from app.core.limits import Limits
from app.providers.kinds.openai import _Reader
from tests.support.checks import check, subject
from tests.support.fake_provider_formats import sse
from tests.support.promptfoo import grades_in

ASKING = "providers: [{id: openai:small, config: {passthrough: {logprobs: true}}}]"


def test_a_reused_answer_keeps_its_perplexity(config, proofboard, simulator):
    def run(most):
        tests = f"tests: [{{vars: {{text: hello}}, assert: [{{type: perplexity, threshold: {most}}}]}}]"
        return proofboard("run", config(f"{ASKING}\n{tests}"), "--json")

    passed, failed = run(2.72), run(2.71)

    assert (grades_in(passed.json), grades_in(failed.json), len(simulator.calls)) == (["P"], ["F"], 1)
    assert "The perplexity is 2.71828." in failed.json["cells"][0]["scores"][0]["reasoning"]
    assert "not honoured" not in passed.stderr


def test_a_column_that_does_not_ask_is_named_before_any_call(config, proofboard, simulator):
    path = config("tests: [{vars: {text: hello}, assert: [{type: not-perplexity, threshold: 2}]}]")

    said = proofboard("run", path, "--estimate").stderr

    assert simulator.calls == []
    assert (
        "line 1: `not-perplexity` is not honoured. No log probabilities are asked of `openai:small`" in said
    )
    [cell] = proofboard("run", path, "--json").json["cells"]
    assert cell["scores"][0]["passed"] is None
    assert "`logprobs: true`" in cell["scores"][0]["error"]["message"]


@pytest.mark.parametrize(
    ("logprobs", "mean"),
    [
        ({"content": [{"logprob": 0}]}, 0),
        ({"content": [{"logprob": -1}, {"logprob": None}, {"logprob": -2.0}, "a"]}, -1.5),
        ({"content": [{"logprob": -(10**400)}]}, -9999),
        ({"content": None, "refusal": []}, None),
        ([-1], None),
    ],
)
def test_no_form_of_log_probabilities_loses_the_answer(logprobs, mean):
    reader = _Reader(Limits())
    reader.feed(
        sse({"choices": [{"delta": {"content": "a"}, "logprobs": logprobs, "finish_reason": "stop"}]})
    )

    text, finished = reader.finish()

    assert (text.text, finished.mean_logprob) == ("a", mean)


@pytest.mark.parametrize(("mean", "score"), [(0.0, 0.5), (-math.log(3), 0.25), (-9999, 0)])
def test_without_a_ceiling_it_is_a_number(mean, score):
    assert check("perplexity").grade(subject("a", mean_logprob=mean)).value == pytest.approx(score)


def test_a_ceiling_given_as_threshold_is_pointed_to_max():
    with pytest.raises(Invalid, match="use `max`"):
        check("perplexity", threshold=1.5)
