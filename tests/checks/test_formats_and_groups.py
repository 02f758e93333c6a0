"""What the cases in `tests/promptfoo` leave out: limits, refusals, and hand-written groups and scripts."""

import shutil

import pytest

from app.core.cases import Case
from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.boards.reader import read_board_file
from app.files.boards.writer import board_file_text
from app.scorers.checks.grades import Subject
from app.scorers.kinds.row_checks import checks_of
from proofboard.functions.definitions import FunctionError, Script
from proofboard.functions.scripts import ScriptRunner
from tests.support.checks import check, grade

A, B = ({"kind": "contains", "value": letter} for letter in "ab")
SKIPPED = {"kind": "exact"}
BROKEN = {"kind": "unsupported", "reason": "No."}


def group(*scorers, **keys):
    return {"kind": "group", "scorers": list(scorers), **keys}


@pytest.mark.parametrize(
    ("scorers", "config", "result"),
    [
        ([group(A, B, match="any")], {}, True),
        ([group(A, B, negate=True)], {}, True),
        ([group(A, SKIPPED, threshold=1)], {}, True),
        ([group(A, SKIPPED, threshold=0.5)], {"strict": True}, "NO_REFERENCE"),
        ([group(B, BROKEN, negate=True)], {}, "UNSUPPORTED"),
        ([group(A, BROKEN, match="any")], {}, "UNSUPPORTED"),
        ([A, BROKEN | {"weight": 0}], {}, True),
        ([A, BROKEN | {"metric": "m"}], {"metric": "m"}, "UNSUPPORTED"),
        ([A | {"using": None}], {"metric": "m"}, "NO_CHECKS"),
        ([{"kind": "script", "code": "true"}], {}, "INVALID"),
        ([{"kind": "judge", "rubric": "Fair", "using": "big"}], {}, "INVALID"),
    ],
)
def test_groups(scorers, config, result):
    graded = check("checks", **config).request(Subject(Case("q").with_scorers(scorers), "a"), "")
    assert (graded.problem.code if isinstance(result, str) else graded.passed) == result


@pytest.mark.parametrize(
    ("scorer", "field"),
    [
        (group(A, group(B | {"weight": -1})), "scorers.1.scorers.0.weight"),
        (group(A, treshold=1), "treshold"),
        ({"kind": "group"}, "scorers"),
        (A | {"using": "big"}, "using"),
        ({"kind": "similarity", "threshold": 0.5}, "using"),
        (A | {"transform": {"file": "a.rb"}}, "transform.file"),
        ({"kind": "script", "code": "1", "file": "a.js"}, "code"),
        ({"kind": "rubric", "messages": ["Grade it."]}, "messages"),
        ({"kind": "sql", "dialect": "english"}, "dialect"),
        ({"kind": "regex", "syntax": "javascript", "pattern": "(?i)a"}, "pattern"),
    ],
)
def test_a_wrong_scorer_is_refused_at_its_key(scorer, field):
    with pytest.raises(Invalid) as refused:
        checks_of(Case("q").with_scorers([scorer]), Limits())
    assert ".".join(map(str, refused.value.field)) == f"scorers.0.{field}"


@pytest.mark.parametrize(
    ("kind", "config", "output"),
    [
        ("contains_json", {"lenient": True}, "{" * 900_000),
        ("contains_json", {}, "{x" * 400_000),
        ("rouge", {"variant": "s", "value": "a " * 4_000}, "a " * 4_000),
        ("rouge", {"variant": "l", "value": "a " * 4_000}, "a " * 4_000),
        ("html", {}, "a" * 1_000_001),
        ("sql", {}, "a" * 100_001),
    ],
    ids=lambda value: value[:13] if isinstance(value, str) else "",
)
def test_too_much_work_fails_the_score(kind, config, output):
    assert grade(kind, output, **config).problem.code == "LIMIT_EXCEEDED"


def test_yaml_aliases_are_no_lenient_json():
    assert not grade("contains_json", "{a: &x [1], b: *x}", lenient=True).passed


def test_a_board_file_hosts_only_its_own_scripts_and_keeps_them(tmp_path):
    (tmp_path / "checks.py").write_text("import helpers")
    path = tmp_path / "board.yaml"
    path.write_text(
        """columns: [{name: a, prompt: x}]
scorers: [{kind: checks, transforms: {a: output.trim()}}, {kind: checks, name: m, metric: m}]
rows:
  - input: a
    scorers:
      - kind: group
        threshold: 0.50
        scorers: [{kind: contains, value: 1.10, metric: m}, {kind: script, file: "checks.py:f"}]
"""
    )
    board = read_board_file(path, Limits())
    assert board.cases[0].scorers[0]["scorers"][0]["value"] == "1.10"
    assert [scorer.config.get("languages") for scorer in board.scorers] == [["javascript", "python"], None]
    assert [(one.origin, one.version) for one in board.code] == [
        ("inline javascript", "inline"),
        ("checks.py:f", None),
    ]
    asked = {"language": "javascript", "code": "output.trim()", "file": None}
    assert board.code[0].code.allows(asked)
    assert not any(map(board.code[0].code.allows, (asked | {"code": "1"}, asked | {"code": []}, None)))
    path.write_text(board_file_text(board))
    assert read_board_file(path, Limits()) == board
    (tmp_path / "checks.py").unlink()
    with pytest.raises(Invalid, match=r"board.yaml, line \d+: .* no file `checks.py`"):
        read_board_file(path, Limits())


def test_a_script_can_be_called_outside_a_run(tmp_path):
    if not shutil.which("node"):
        pytest.skip("it needs Node.js")
    with ScriptRunner(Script("javascript", "(json, text) => json.a.b + text"), tmp_path) as runner:
        assert runner.call(json={"a": {"b": "x"}}, text="é") == "xé"
        with pytest.raises(FunctionError, match="TypeError: Cannot read properties of undefined"):
            runner.call(json={}, text="")
