"""promptfoo's assertions as scorers. `test_assertions_against_promptfoo.py` has the real tool's verdicts."""

import json
import shutil

import jinja2
import pytest

from app.core.cases import Case
from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.boards.document import parse_document
from app.files.boards.folder import Folder
from app.files.promptfoo.assertions import Assertions, Graded, Grader, Placed
from app.scorers.checks.grades import Failed, Subject
from app.scorers.registry import build
from tests.promptfoo.assertion_cases import (
    VARIABLES,
    A,
    B,
    assert_set,
    of,
    with_code,
    without_code,
    write_files,
)
from tests.support.board_files import PRICES, Command, write_board
from tests.support.fake_provider import Answer


def render(source, variables):
    return jinja2.Template(source, keep_trailing_newline=True).render(variables) if "{" in source else source


def find_grader(provider, embeds):
    if provider == "nowhere":
        raise Invalid("No such provider.")
    return Grader("lab", provider or ("vectors" if embeds else "judge"), {"max_tokens": 50})


def placed(value):
    return None if value is None else Placed(value, "tests.csv, line 2")


def graded(asserts, variables=VARIABLES, **options):
    return Graded(list(map(placed, asserts)), variables, render, **{k: placed(v) for k, v in options.items()})


@pytest.fixture
def assertions(tmp_path):
    return Assertions(Folder(tmp_path, Limits()), find_grader)


def grade(assertions, test, output):
    case = Case(VARIABLES).with_scorers(assertions.row(test))
    config = {key: value for key, value in assertions.scorers()[0].items() if key not in ("kind", "name")}
    return build("checks", config).request(Subject(case, output), "")


@pytest.fixture
def run(assertions, environment, capsys, fake, tmp_path):
    """Runs pairs of a test and its prompt, which the provider echoes. Gives each cell's scores by name."""

    def run(tests, *flags, transforms=None, columns=None, scorer=None, **keys):
        rows = [
            {"input": {**test.variables, "say": say}, "scorers": assertions.row(test)} for test, say in tests
        ]
        scorers = assertions.scorers(transforms)
        scorers[0] |= scorer or {}
        prices = dict.fromkeys(("small", "judge", "other", "vectors"), PRICES["small"])
        lab = {"kind": "openai", "base_url": fake.url, "default_model": "small", "prices": prices}
        columns = columns or [{"name": "plain", "prompt": "{{say}}"}]
        path = write_board(
            tmp_path, fake, providers={"lab": lab}, columns=columns, rows=rows, scorers=scorers, **keys
        )
        run.done = Command(environment, capsys).run(path, "--json", *flags)
        if run.done.status == 2 or "--estimate" in flags:
            return None
        names = [one["name"] for one in scorers]
        return [dict(zip(names, cell["scores"], strict=False)) for cell in run.done.json["cells"]]

    return run


def passes(cells):
    return [cell["assertions"]["passed"] for cell in cells]


@pytest.fixture
def node():
    if not shutil.which("node"):
        pytest.skip("it needs Node.js")


def test_assertions_without_code(assertions):
    for asserts, threshold, output, passed in without_code():
        result = grade(assertions, graded(asserts, threshold=threshold), output)
        assert getattr(result, "passed", result) is passed, (asserts[:3], threshold, output, result)
    assert assertions.unhonoured == []


def test_assertions_with_code(run, assertions, tmp_path, node):
    write_files(tmp_path)
    cases = with_code()
    tests = [(graded(asserts), output) for asserts, _, output, _ in cases]
    assert run(tests) is None
    assert "checks.cjs" in run.done.stderr and "--allow-code" in run.done.stderr
    for case, cell in zip(cases, run(tests, "--allow-code"), strict=True):
        assert cell["assertions"]["passed"] is case[-1], (case, cell)
    assert assertions.unhonoured == []


def test_what_cannot_be_honoured_is_listed_by_line_and_never_passes(assertions):
    document = parse_document(
        """assert:
          - type: not-moderation
          - type: assert-set
            threshold: 0.1
            assert:
              - {type: contains, value: a}
              - {type: not-regex, value: "("}
          - {type: contians, value: a}
          - {type: equals, value: file://missing.txt}
          - {type: llm-rubric, value: Good, provider: nowhere}
          - {type: cost}
          - {type: contains, value: a, weight: -1}
          - {type: llm-rubric, rubricPrompt: "Grade {{output | upper}}"}
          - {type: python, value: "file://missing.py"}
          - just words
        """,
        "config.yaml",
        Limits(),
    )
    entries = [Placed.of(one, document, "assert", at) for at, one in enumerate(document.data["assert"])]
    for entry in entries * 2:
        test = Graded([entry, placed(A)], VARIABLES, render, threshold=placed(0.1))
        result = grade(assertions, test, "a")
        assert isinstance(result, Failed) and result.problem.code == "UNSUPPORTED", entry.value
    assert [(one.name, int(one.place.split()[-1])) for one in assertions.unhonoured] == [
        ("not-moderation", 2),
        ("not-regex", 7),
        ("contians", 8),
        ("equals", 9),
        ("llm-rubric", 10),
        ("cost", 11),
        ("contains", 12),
        ("llm-rubric", 13),
        ("python", 14),
        ("assert", 15),
    ]
    assert "Did you mean `contains`?" in assertions.unhonoured[2].reason
    # Another's failure decides without it, and a check that is skipped is no pass.
    assert grade(assertions, graded([of("ruby", "true"), B]), "a").passed is False
    assert isinstance(grade(assertions, graded([of("cost", threshold=1), A]), "a"), Failed)
    assert isinstance(grade(assertions, graded([A], scoring_function="file://a.js"), "a"), Failed)


def judging(call):
    if call.kind == "embeddings" or call.model == "small":
        return Answer(call.prompt)
    if call.prompt.startswith("Mine:"):
        return Answer(
            'Well. {"pass": "yes", "score": 0.2} So there.' if "good" in call.prompt else "(D) No.\nN"
        )
    good = "good" in call.prompt
    statements = [{"text": "a", "holds": True}, {"text": "b", "holds": good}, {"text": "c", "holds": False}]
    verdict = {"reason": "So.", "pass": good, "score": 0.8 if good else 0.3, "category": "B" if good else "D"}
    return Answer("Hm." if "garble" in call.prompt else json.dumps(verdict | {"statements": statements}))


def test_judges_and_embeddings(run, assertions, fake):
    fake.respond = judging
    rag = {"query": "Why?", "context": ["One.", "Two."]}
    own = [
        {"role": "system", "content": "Be {{city}}."},
        {"role": "user", "content": "Mine: {{rubric}} {{output}}"},
    ]
    cases = [
        (graded([of("llm-rubric", "Is about {{city}}")]), "good", True),
        (graded([of("llm-rubric", "Fair", threshold=0.9)]), "good", False),
        (graded([of("not-llm-rubric", "Fair", provider="other")]), "bad", True),
        (graded([of("not-llm-rubric", "Fair")]), "garble", None),
        (graded([of("llm-rubric", "Fair"), A], threshold=0.65), "bad", True),
        (graded([of("llm-rubric", "Fair"), A], threshold=0.66), "bad", False),
        (graded([of("llm-rubric", "Fair")], rubric_prompt=own), "good {{x}}", True),
        (graded([of("g-eval", ["Clear", "Short"])]), "good", True),
        (graded([of("g-eval", "Clear", threshold=0.3)]), "bad", True),
        (graded([of("factuality", "Paris")]), "good", True),
        (graded([of("factuality", "Paris")], factuality={"superset": 0}), "good", False),
        (graded([of("not-factuality", "Paris", rubricPrompt="Mine: {{input}} {{completion}}")]), "bad", True),
        (graded([of("not-model-graded-closedqa", "Fair", rubricPrompt="Mine: {{completion}}")]), "bad", True),
        (graded([of("answer-relevance")]), "bad", False),
        (graded([of("context-faithfulness")], rag), "good", True),
        (graded([of("context-relevance")], rag), "good", False),
        (graded([of("context-recall", "good")], rag), "bad", True),
        (graded([of("similar", ["red fox", "blue whale"])]), "whale blue", True),
        (graded([of("not-similar", ["red fox", "blue whale"])]), "whale blue", False),
        (graded([of("similar:dot", "red fox", threshold=1.5)]), "red red", True),
        (graded([of("similar:euclidean", "red fox", threshold=1.1)]), "red", True),
        (graded([of("similar:euclidean", "red fox", threshold=0.9)]), "red", False),
    ]
    assert passes(run([case[:2] for case in cases])) == [case[2] for case in cases]
    assert assertions.unhonoured == []
    assert {call.model for call in fake.calls} == {"small", "judge", "other", "vectors"}
    assert [call.body["messages"] for call in fake.calls if call.prompt.startswith("Mine: Fair")] == [
        [{"role": "system", "content": "Be Paris."}, {"role": "user", "content": "Mine: Fair good {{x}}"}]
    ]
    assert any("Is about Paris" in call.prompt for call in fake.calls)


def test_metrics_are_scores_that_cost_no_second_call_and_keep_the_budget(run, fake):
    fake.respond = judging
    asserts = [
        of("llm-rubric", "Fair", metric="tone", weight=3),
        assert_set(A | {"metric": "tone"}, B, metric="letters of {{city}}"),
        of("similar", "good", metric="near", weight=0),
    ]
    tests = [(graded(asserts), "good a"), (graded([A]), "a")]
    column = [{"name": "plain", "prompt": "{{say}}", "params": {"max_tokens": 20}}]
    run(tests, "--estimate", columns=column)
    assert run.done.json["total"]["calls"] == 4 and not fake.calls
    first, second = run(tests, columns=column)
    assert sorted(call.model for call in fake.calls) == ["judge", "small", "small", "vectors"]
    assert first["tone"]["value"] == pytest.approx((3 * 0.8 + 1) / 4)
    assert first["letters of Paris"]["value"] == 0.5
    assert first["near"]["value"] == pytest.approx(0.5**0.5, abs=0.02)
    assert (first["assertions"]["passed"], second["assertions"]["passed"]) == (False, True)
    assert second["tone"]["value"] is None
    run(tests, columns=column)
    assert len(fake.calls) == 4

    fake.calls.clear()
    many = [(graded(asserts), f"good a {number}") for number in range(40)]
    cells = run(many, columns=column, budget={"tokens": 3_000})
    assert 0 < sum(call.input_tokens + call.output_tokens for call in fake.calls) <= 3_000
    assert 0 < sum(call.model == "judge" for call in fake.calls) < len(many) and cells


def test_tool_calls_and_finish_reasons(run, fake):
    def respond(call):
        arguments = {"city": "Paris", "days": 2} if call.prompt == "right" else {"city": 7}
        return (
            Answer("Hi")
            if call.prompt == "none"
            else Answer(tool_calls=[{"name": "weather", "arguments": arguments}])
        )

    fake.respond = respond
    schema = {"type": "object", "properties": {"city": {"type": "string"}}}
    tools = [{"type": "function", "function": {"name": "weather", "parameters": schema}}]
    cases = [
        (of("is-valid-openai-tools-call"), ["right"], ["wrong", "none"]),
        (of("finish-reason", "TOOL_CALLS"), ["right"], ["none"]),
        (of("contains", '"name":"weather"'), ["right"], ["none"]),
        (of("tool-call-f1", ["weather"]), ["wrong"], ["none"]),
        (of("trajectory:tool-used", "Weath*"), ["right"], ["none"]),
        (of("not-trajectory:tool-used", ["weather", "pay"]), ["none"], ["right"]),
        (of("trajectory:tool-sequence", ["weather", "pay"]), [], ["right"]),
        (of("trajectory:step-count", {"type": "tool", "max": 0}), ["none"], ["right"]),
        (
            of("trajectory:tool-args-match", {"name": "weather", "args": {"city": "Paris"}}),
            ["right"],
            ["wrong"],
        ),
        (of("cost", threshold=0.001), ["none"], []),
        (of("not-latency", threshold=10**9), [], ["none"]),
    ]
    tests = [(graded([one]), say) for one, good, bad in cases for say in good + bad]
    cells = run(tests, columns=[{"name": "plain", "prompt": "{{say}}", "tools": tools}])
    assert passes(cells) == [say in good for _, good, bad in cases for say in good + bad]


def test_transforms_apply_in_order_and_a_broken_script_says_why(run, fake, node):
    fake.respond = judging
    columns = [{"name": name, "prompt": "{{say}}"} for name in ("marked", "plain")]
    faithful = of("context-faithfulness", contextTransform="'from ' + output")
    tests = [
        (graded([of("equals", "a123", transform="output + 3", metric="m")], transform="output + 2"), "a"),
        (graded([faithful], {"query": "Why?"}, transform="'good'"), "b"),
        (graded([of("javascript", "nothing.here")]), "a"),
        (graded([of("not-python", "[output]")]), "a"),
        (graded([A, B], transform="undefined", threshold=0), "a"),
        (graded([of("not-javascript", "process.exit(3)")]), "a"),
    ]
    cells = run(tests, "--allow-code", transforms={"marked": placed("output + 1")}, columns=columns)
    assert passes(cells) == [True, False, True, True, *[False] * 6, None, None]
    assert [cell["m"]["value"] for cell in cells[:2]] == [1, 0]
    assert sum("from b1\n" in call.prompt for call in fake.calls) == 1
    told = [json.dumps(cell["assertions"]) for cell in cells[4::2]]
    words = [
        "ReferenceError: nothing is not defined",
        "and not true or false",
        "returned nothing",
        "status 3",
    ]
    assert all(map(str.__contains__, told, words)), told


def test_a_script_that_hangs_fails_and_so_does_a_missing_node(run, environment, tmp_path, node):
    [cell] = run(
        [(graded([of("not-javascript", "for (;;);")]), "a")], "--allow-code", scorer={"timeout": 0.3}
    )
    assert (
        cell["assertions"]["error"]["code"] == "TIMEOUT" and "0.3 s" in cell["assertions"]["error"]["message"]
    )
    environment["PATH"] = str(tmp_path)
    assert run([(graded([of("javascript", "true")]), "a")], "--allow-code") is None
    assert "needs Node.js" in run.done.stderr
