import pytest

from app.core.cases import Case
from app.core.children import Children
from app.core.errors import Invalid
from app.providers.wire.messages import ToolCall
from app.scorers.checks import bounds, schemas
from app.scorers.checks.extract import build_extractor
from app.scorers.checks.grades import Failed, Scale, Skipped, ValueType
from proofboard.rendering.templates import MissingVariable
from tests.support.checks import check, grade, subject

VERDICTS = [
    ("exact", " Paris\n", "Paris", {}, True),
    ("exact", "paris", "Paris", {}, False),
    ("exact", "STRASSE", "Straße", {"ignore_case": True}, True),
    ("exact", "Paris\n", "Paris", {"whitespace": "keep"}, False),
    ("exact", "a \n b", "a b", {"whitespace": "collapse"}, True),
    ("exact", "a b", "ab", {"whitespace": "ignore"}, True),
    ("exact", "cafe\u0301", "café", {}, True),
    ("exact", "0", 0, {}, True),
    ("exact", "false", False, {}, True),
    ("exact", "42", None, {"value": 42}, True),
    ("exact", '{"b":2,"a":1}', {"a": 1, "b": 2}, {}, True),
    ("exact", '{"a":1,"b":2}', {"a": 1}, {}, False),
    ("contains", "A refund is due", "refund", {}, True),
    ("contains", "a and b", ["a", "b"], {}, True),
    ("contains", "only x", None, {"values": ["x", "z"]}, False),
    ("contains", "only x", None, {"values": ["x", "z"], "match": "any"}, True),
    ("contains", "x q", None, {"values": ["x", "q", "z"], "threshold": 0.6}, True),
    ("contains", "x", None, {"values": ["x", "q", "z"], "threshold": 0.6}, False),
    ("starts_with", " Yes, it is", "Yes", {}, True),
    ("starts_with", "Oh yes", "yes", {}, False),
    ("regex", "billing\n", None, {"pattern": r"^\w+$"}, True),
    ("regex", "two words", None, {"pattern": r"^\w+$"}, False),
    ("regex", "हिन्दी-é", None, {"pattern": r"^[\w-]+$"}, True),
    ("regex", "é", None, {"pattern": r"\W"}, False),
    ("regex", r"\w", None, {"pattern": r"^\\w$"}, True),
    ("regex", "ÉTÉ", None, {"pattern": "été", "ignore_case": True}, True),
    ("regex", "a" * 100_000 + "!", None, {"pattern": "^(a+)+$"}, False),
    ("valid_json", " [1]\n", None, {}, True),
    ("valid_json", "NaN", None, {}, False),
    ("valid_json", "[" * 100_000, None, {}, False),
    ("valid_json", "```json\n{}\n```", None, {}, False),
    ("valid_json", "```json\n{}\n```", None, {"allow_fence": True}, True),
    ("json_schema", '{"a": 1}', None, {"schema": {"required": ["a"]}}, True),
    ("json_schema", '{"b": 1}', None, {"schema": '{"required": ["a"]}'}, False),
    ("json_schema", '"soon"', None, {"schema": {"format": "date"}}, False),
    ("json_schema", "[[[]]]", None, {"schema": {"type": "array", "items": {"$ref": "#"}}}, True),
    ("json_schema", f'"{"a" * 5000}!"', None, {"schema": {"pattern": "^(a+)+$"}}, False),
    ("json_match", '{"a": {"b": "x"}}', "x", {"path": "a.b"}, True),
    ("json_match", '{"a": 42}', "42", {"path": "a"}, True),
    ("json_match", '{"a": 42}', None, {"path": "a", "value": "42"}, False),
    ("json_match", '{"a": 7}', "007", {"path": "a"}, False),
    ("json_match", '{"a": true}', 1, {"path": "a"}, False),
    ("json_match", '{"a": null}', None, {"path": "a", "value": None}, True),
    ("json_match", '{"a": 1, "b": 2}', {"a": 1, "b": 3}, {"path": "a"}, True),
    ("json_match", '{"a": 1.0, "b": 2}', '{"a": 1}', {}, True),
    ("json_match", '{"a": 1, "b": 2}', {"a": 1}, {"allow_extra_keys": False}, False),
    ("json_match", "{}", "x", {"path": "a"}, False),
    ("number", "6 × 7 is 42.", 42, {}, True),
    ("number", "6 × 7 is 42.", 6, {"pick": "first"}, True),
    ("number", "6 × 7 is 42.", 42, {"pick": "only"}, False),
    ("number", "none", 0, {}, False),
    ("number", "$1,234.50", 1234.5, {}, True),
    ("number", "1.234,5 €", 1234.5, {}, True),
    ("number", "2.5", "2,5", {}, True),
    ("number", "0,125", ".125", {}, True),
    ("number", "It is −3", -3, {}, True),
    ("number", "pages 2-3", 3, {}, False),
    ("number", "1.5e3", 1500, {}, True),
    ("number", "9007199254740993", 9007199254740992, {}, False),
    ("number", "1.1", 1, {"tolerance": 0.1}, True),
    ("number", "1.11", 1, {"tolerance": 0.1}, False),
    ("number", "-101", -100, {"relative_tolerance": 0.01}, True),
    ("word_count", "It isn't 3.5 — no.", None, {"min": 4, "max": 4}, True),
    ("word_count", "मैं हिन्दी बोलता हूँ", None, {"min": 4, "max": 4}, True),
    ("word_count", "我爱北京 ok", None, {"min": 5, "max": 5}, True),
    ("word_count", "one two", None, {"max": 1}, False),
    ("word_count", "", None, {"min": 1}, False),
    ("edit_distance", "kitten", "sitting", {"threshold": 0.5}, True),
    ("edit_distance", "kitten", "sitting", {"threshold": 0.4}, False),
    ("token_f1", "a b", "a c", {"threshold": 0.5}, True),
]


@pytest.mark.parametrize(
    ("kind", "output", "expected", "config", "passed"), VERDICTS, ids=lambda v: str(v)[:20]
)
def test_verdict_and_its_negation(kind, output, expected, config, passed):
    plain, negated = (grade(kind, output, expected, **config, negate=negate) for negate in (False, True))
    assert (plain.passed, plain.value) == (passed, passed)
    assert (negated.passed, negated.value) == (not passed, not passed)


@pytest.mark.parametrize(
    ("kind", "output", "expected", "value"),
    [
        ("edit_distance", "kitten", "sitting", 3 / 7),
        ("edit_distance", "", "", 0),
        ("token_f1", "The cat sat.", "sat the cat down", 6 / 7),
        ("token_f1", "no no no", "no", 1 / 2),
        ("token_f1", "我爱北京", "我爱上海", 1 / 2),
        ("token_f1", "", "word", 0),
        ("token_f1", "👍", "👎", 0),
        # The worked example in Lin 2004, "ROUGE: A Package for Automatic Evaluation of Summaries".
        ("rouge_l", "police kill the gunman", "police killed the gunman", 3 / 4),
        ("rouge_l", "the gunman kill police", "police killed the gunman", 1 / 2),
        ("rouge_l", "Привет, мир", "привет мир", 1),
    ],
)
def test_reference_values(kind, output, expected, value):
    assert grade(kind, output, expected).value == pytest.approx(value)


def test_negating_a_number_turns_its_direction_and_its_worst_value():
    distance, negated = check("edit_distance"), check("edit_distance", negate=True)
    assert (distance.scale.higher_is_better, distance.worst("").value) == (False, 1)
    assert (negated.scale, negated.worst("").value) == (Scale(ValueType.NUMERIC), 0)
    assert check("edit_distance", threshold=0.2).scale == Scale()
    assert check("exact", negate=True).worst("").passed is False


@pytest.mark.parametrize("kind", ["exact", "contains", "starts_with", "number", "json_match", "chrf"])
def test_row_without_expected_output_is_skipped_even_when_negated(kind):
    scorer = check(kind, negate=True)
    skipped = scorer.grade(subject("1"))
    assert isinstance(skipped, Skipped) and skipped.problem.code == "NO_REFERENCE"
    assert scorer.inspect(Case("question")) == skipped
    assert scorer.inspect(Case("question", "1")) is None


@pytest.mark.parametrize("kind", ["contains", "starts_with"])
def test_blank_reference_is_no_free_pass(kind):
    assert grade(kind, "anything", " ").problem.code == "NO_REFERENCE"


def test_values_bind_the_row_and_its_metadata():
    scorer = check("exact", value="{{order.id}}/{{metadata.lang}}")
    assert scorer.grade(subject("A7/nb", row={"order": {"id": "A7"}}, metadata={"lang": "nb"})).passed
    with pytest.raises(MissingVariable):
        scorer.inspect(Case("text"))
    failed = scorer.grade(subject("A7/nb"))
    assert isinstance(failed, Failed) and failed.problem.code == "MISSING_VARIABLE"


@pytest.mark.parametrize(
    ("kind", "config"), [("latency", {"max_ms": 9}), ("cost", {"max_usd": 1}), ("tool_call", {"tool": "f"})]
)
def test_output_without_a_call_requires_a_trace(kind, config):
    assert grade(kind, "recorded", **config).problem.code == "REQUIRES_TRACE"


def test_ceilings_include_their_limit_and_unknown_cost_is_not_free():
    latency, cost = check("latency", max_ms=100), check("cost", max_usd=0.00028)
    assert [latency.grade(subject("", latency_ms=ms)).passed for ms in (0, 100, 101)] == [True, True, False]
    assert [cost.grade(subject("", cost_nanos=n)).passed for n in (0, 280_000, 280_001)] == [
        True,
        True,
        False,
    ]
    assert cost.grade(subject("", latency_ms=5)).problem.code == "UNKNOWN_COST"


@pytest.mark.parametrize(
    ("calls", "reasoning"),
    [
        ([ToolCall("book", {"seats": 1}), ToolCall("book", {"seats": 2, "row": "F"})], None),
        ([ToolCall("book", {"seats": 3})], "`seats` is 3, not 2."),
        ([ToolCall("book", '{"seats": 2')], 'The value is "{\\"seats\\": 2", not an object.'),
        ([ToolCall("search", {"seats": 2})], "The model called `search`, not `book`."),
        ([], "The model called no tool, not `book`."),
    ],
)
def test_tool_call_matches_name_and_arguments(calls, reasoning):
    scorer = check("tool_call", tool="book", arguments={"seats": "{{seats}}"})
    graded = scorer.grade(subject("", row={"seats": "2"}, tool_calls=calls))
    assert (graded.passed, graded.reasoning) == (reasoning is None, reasoning)


@pytest.mark.parametrize(
    ("kind", "config"),
    [
        ("edit_distance", {}),
        ("rouge_l", {}),
        ("chrf", {"negate": True}),
        ("number", {}),
        ("contains", {"values": ["c"] * 1000}),
        ("regex", {"pattern": "[ab]*a[ab]{900}c"}),
        ("exact", {"value": "{{output}}" * 1000}),
    ],
)
def test_work_past_a_bound_fails_that_score(kind, config):
    failed = grade(kind, "ab" * 2_000_000, "1", **config)
    assert isinstance(failed, Failed) and failed.problem.code == "LIMIT_EXCEEDED"


def test_schema_cannot_read_a_file(tmp_path):
    (tmp_path / "other.json").write_text('{"type": "string"}')
    with pytest.raises(Invalid, match=r"other\.json"):
        check("json_schema", schema={"$ref": (tmp_path / "other.json").as_uri()})


def test_runaway_schema_fails_one_score_and_the_next_is_graded(monkeypatch):
    monkeypatch.setattr(schemas, "_children", Children(schemas._PROGRAM, 1, bounds.SCHEMA_MEMORY_BYTES))
    scorer = check("json_schema", schema={"type": "array", "anyOf": [{"items": {"$ref": "#"}}] * 2})
    assert scorer.grade(subject("[" * 40 + "1" + "]" * 40)).problem.code == "LIMIT_EXCEEDED"
    monkeypatch.undo()
    assert scorer.grade(subject("[[]]")).passed


@pytest.mark.parametrize(
    ("config", "output", "extracted"),
    [
        ({"json": "category"}, '{"category": "billing"}', "billing"),
        ({"json": "a.0.b"}, 'Here:\n```json\n{"a": [{"b": {"ok": true}}]}\n```\nDone.', '{"ok": true}'),
        ({"json": "a"}, '```{"a": 1}```', "1"),
        ({"json": "a"}, '```json\r\n{"a": "use ``` here"}\r\n```', "use ``` here"),
        ({"json": "a"}, '{"a": ""}', ""),
        ({"json": "a"}, '{"b": 1}', None),
        ({"json": "a"}, '{"a": "cut', None),
        ({"regex": r"Answer: (\w+)$"}, "Answer: søt\n", "søt"),
        ({"regex": r"\d+"}, "about 12 or 13", "12"),
        ({"regex": r"\d+"}, "none", None),
    ],
)
def test_extraction(config, output, extracted):
    assert build_extractor(config)(output) == extracted


@pytest.mark.parametrize(
    "config", ["a", {}, {"jsn": "a"}, {"json": ""}, {"json": []}, {"regex": "("}, {"json": "a", "regex": "b"}]
)
def test_bad_extraction_is_refused(config):
    with pytest.raises(Invalid):
        build_extractor(config)
