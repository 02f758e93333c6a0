import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofboard.conditions import ConditionError, parse_condition
from tests.support.board_files import write_board


def recorded_board(folder, fake, passes, rows=10, **keys):
    """Each column passes the first so many rows."""
    columns = [{"name": f"v1.{place}", "output": f"{{{{c{place}}}}}"} for place in range(len(passes))]
    cases = [
        {"input": {f"c{place}": "ny"[row < count] for place, count in enumerate(passes)}, "expected": "y"}
        for row in range(rows)
    ]
    return write_board(folder, fake, columns=columns, rows=cases, **keys)


def test_each_condition_is_judged_and_one_miss_gives_1(command, fake, tmp_path):
    scorers = ["exact", {"kind": "exact", "name": "is.n", "value": "n"}]
    path = recorded_board(tmp_path, fake, [0, 9, 1], scorers=scorers)
    met = [
        "B.exact>=0.9",
        " B.exact >= 90% ",
        "v1.1.is.n<=.1",
        "B>0.5",
        "A.exact==0",
        "B better",
        "B not-worse",
    ]
    missed = ["B.exact>0.9", "C better", "C not-worse", "B.is.n better", "A.exact<0"]
    assert command.run(path, *(f"--require={text}" for text in met)).status == 0
    done = command.run(path, "--json", *(f"--require={text}" for text in met + missed))
    assert done.status == 1
    assert [one["condition"] for one in done.json["requirements"] if not one["met"]] == missed
    assert "Not met: `B.exact>0.9`. The mean is 0.9 over 10 rows." in done.stderr


def test_a_tie_is_not_worse_only_within_a_margin(command, fake, tmp_path):
    strict = command.run(recorded_board(tmp_path, fake, [50, 50], 60), "--require", "B not-worse")
    assert strict.status == 1 and "Without a `margin`" in strict.stderr
    path = recorded_board(tmp_path, fake, [50, 50], 60, margin=0.1)
    assert command.run(path, "--require", "B not-worse").status == 0
    assert command.run(path, "--require", "B better").status == 1


def test_no_bound_is_met_without_scores(command, fake, tmp_path):
    path = recorded_board(tmp_path, fake, [1], scorers=["exact", {"kind": "latency", "max_ms": 5}])
    assert command.run(path, "--require", "A.latency<=1").status == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("B.exact", "in quotes"),
        ("B.exact=>0.9", "not a condition"),
        ("B.exact>=nan", "not a condition"),
        ("B.exact!=1", "not a condition"),
        ("C better", "A (wordy), B (plain)"),
        ("B.exat>=0.9", "Did you mean `exact`?"),
        ("A better", "baseline"),
        ("B.exact>=90", "are 0 to 1"),
    ],
)
def test_a_bad_condition_is_refused_before_any_call(command, fake, tmp_path, text, message):
    done = command.run(write_board(tmp_path, fake), "--require", text)
    assert (done.status, fake.calls) == (2, [])
    assert message in done.stderr


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*"B.<>=!%- 09é\n", "better", "not-worse"])).map("".join))
def test_any_text_is_refused_or_names_a_subject(text):
    try:
        condition = parse_condition(text)
    except ConditionError as error:
        assert "not a condition" in str(error)
    else:
        assert condition.subject and text.strip().startswith(condition.subject)
