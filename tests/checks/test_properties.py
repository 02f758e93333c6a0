import asyncio
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics import CHRF

from app.core.errors import Refusal
from app.core.jsontext import storable
from app.core.limits import Limits
from app.providers.wire.messages import Reply, ToolCall
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.extract import build_extractor
from app.scorers.checks.grades import Scored, ValueType
from app.scorers.registry import KINDS, build
from tests.support.checks import Script, check, grade, subject

quick = settings(max_examples=25, deadline=None, derandomize=True, database=None)
texts = st.text('ab 1.,-e\n`{}"é\u0301語\\w[]()', max_size=24)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=4)
outputs = (
    texts | values.map(json.dumps) | st.sampled_from(['"\\ud800\\u0000"', "1e999", "[" * 900 + "]" * 900])
)
replies = outputs | st.fixed_dictionaries({"value": values, "verdict": values, "reasoning": values}).map(
    json.dumps
)

NEEDED = {
    "regex": {"pattern": r"\w"},
    "json_schema": {"schema": {"type": "object"}},
    "tool_call": {"tool": "f", "arguments": {"a": "{{input}}"}},
    "steps": {"max": 1},
    "pairwise": {"rubric": "Which helps more?"},
    "word_count": {"max": 2},
    "latency": {"max_ms": 5},
    "cost": {"max_usd": 0},
    "judge": {"rubric": "{{input}}", "min": -3, "max": 3},
    "faithfulness": {"context": "{{input}}"},
    "rule": {"rule": "r", "statement": "s"},
    "python": {"function": "f"},
    "remote": {"endpoint": "e", "worth": {"a": 0, "b": 2}},
    "script": {"code": "true"},
    "edits": {"max": 2},
    "tool_f1": {"tools": ["f"]},
    "rubric": {"rubric": "{{input}}"},
    **{f"context_{one}": {"context": "c"} for one in ("faithfulness", "recall", "relevance")},
    "unsupported": {"reason": "r"},
}


@pytest.mark.parametrize("kind", KINDS)
@quick
@given(outputs, values, replies, st.booleans(), st.sampled_from([None, 0.5]))
def test_grading_never_raises_and_stays_on_its_scale(kind, output, expected, reply, negate, threshold):
    if kind in ("human", "pairwise"):
        negate, threshold = False, None
    if kind in ("script", "rubric", "factuality"):
        threshold = None
    scorer = check(kind, **NEEDED.get(kind, {}), negate=negate, threshold=threshold)
    graded = subject(
        output, expected, tool_calls=[ToolCall("f", expected)], latency_ms=len(output), cost_nanos=0
    )
    if isinstance(scorer, FreeCheck):
        result = scorer.grade(graded)
    else:
        answer = Reply(reply, vectors=[[1, len(output)], [-len(reply), 1]])
        result = asyncio.run(scorer.grade(graded, "m", Script(answer, answer)))
    for scored in (result, scorer.worst("")):
        if isinstance(scored, Scored):
            assert scorer.scale.low <= scored.value <= scorer.scale.high
            assert scored.passed == (bool(scored.value) if scorer.scale.type is ValueType.BOOLEAN else None)
            assert storable(scored.reasoning or "") == (scored.reasoning or "")


@pytest.mark.parametrize("kind", KINDS)
@quick
@given(data=st.data())
def test_any_configuration_is_refused_or_has_a_range(kind, data):
    keys = st.sampled_from([field.alias or name for name, field in KINDS[kind].model_fields.items()])
    config = {**NEEDED.get(kind, {}), **data.draw(st.dictionaries(keys, values, max_size=2))}
    with suppress(Refusal):
        scale = build(kind, config, Limits()).scale
        assert scale.low < scale.high


@settings(quick, max_examples=200)
@given(st.text("abc É語\n", max_size=30), st.text("abc É語\n", max_size=30))
def test_chrf_agrees_with_sacrebleu(output, reference):
    theirs = CHRF().sentence_score(output, [reference]).score / 100
    assert grade("chrf", output, reference).value == pytest.approx(theirs)


@quick
@given(texts, st.sampled_from(["{}", "```\n{}\n```", "Sure:\n```JSON\n{}\n```"]))
def test_extracted_field_is_the_text_that_was_written(text, wrapping):
    written = json.dumps({"a": text}).replace("`", "\\u0060")
    assert build_extractor({"json": "a"})(wrapping.format(written)) == text
