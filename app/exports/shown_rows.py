"""Rows in brief, as a summary and `proofboard show` list them."""

from dataclasses import dataclass, field

from app.core import jsontext
from app.exports.figures import one_line
from app.exports.results import Entry, Results
from app.runs.results.filters import RowFilter
from app.runs.states import CellStatus
from app.scorers.checks.pairs import IS_BASELINE
from app.scorers.scores import Outcome
from proofboard.functions.definitions import RENDERED

_NAME_CHARACTERS = 28


@dataclass(frozen=True, slots=True)
class ShownAnswer:
    """`grade` is the first scorer's, and names any other that the answer failed.

    Where it was graded field by field, `text` and `more` have a line for each field that is wrong.
    """

    letter: str
    grade: str
    text: str
    more: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ShownRow:
    """`number` counts from 1. There is no `expected` where the answers' lines have its fields."""

    number: int
    input: str
    expected: str | None
    answers: list[ShownAnswer] = field(default_factory=list)


def _grade(entry: Entry) -> str:
    if entry.cell.status != CellStatus.DONE:
        return "error" if entry.cell.status == CellStatus.FAILED else entry.cell.status.lower()
    if not entry.cell.scores:
        return ""
    first, *others = entry.cell.scores
    if first.outcome != Outcome.SCORED:
        grade = "baseline" if first.error_code == IS_BASELINE.problem.code else "unscored"
    elif first.unreadable:
        grade = "unreadable"
    elif first.passed is not None:
        grade = "pass" if first.passed else "fail"
    else:
        grade = one_line(first.label or f"{first.value or 0:.3g}", _NAME_CHARACTERS)
    failed = [one_line(score.scorer_name, _NAME_CHARACTERS) for score in others if score.passed is False]
    return f"{grade}, fails {failed[0]}" if failed and first.passed is not False else grade


def own_input(given: jsontext.Json) -> jsontext.Json:
    """Without the finished prompts that the reading of a promptfoo file has put there."""
    if not isinstance(given, dict):
        return given
    return {name: value for name, value in given.items() if name != RENDERED}


def _input_text(given: jsontext.Json) -> str:
    """A row's short texts first, since a long context or history would crowd out the question."""
    if not isinstance(given, dict):
        return one_line(jsontext.as_text(given))
    own = own_input(given).items()
    fields = sorted(own, key=lambda one: not (isinstance(one[1], str) and len(one[1]) < 200))
    return one_line("; ".join(f"{name}: {jsontext.as_text(value)}" for name, value in fields))


def _field_lines(entry: Entry) -> list[str]:
    """Empty where no field was read, or where another scorer's failure is what there is to see."""
    scores = entry.cell.scores
    by_field = [score for score in scores if score.fields and not score.unreadable]
    failed = [score for score in by_field if score.wrong_fields]
    if not failed and (by_field[:1] != scores[:1] or any(score.passed is False for score in scores)):
        return []
    return [line for score in failed or by_field[:1] for line in (score.reasoning or "").split("\n")]


def add_entry(rows: list[ShownRow], entry: Entry, *, repeats: bool = False) -> None:
    """To its row, which is the last of `rows` or a new one. With `repeats`, its letter says which it is."""
    assert entry.case is not None
    if not rows or rows[-1].number != entry.row + 1:
        rows.append(ShownRow(entry.row + 1, _input_text(entry.case.input), None))
    answer, lines = entry.cell.answer, _field_lines(entry)
    if not lines and entry.case.expected_output is not None:
        rows[-1].expected = one_line(jsontext.as_text(entry.case.expected_output))
    text, *more = map(
        one_line, lines or [answer.output or answer.tool_calls_text or answer.error_message or ""]
    )
    letter = f"{entry.letter}{entry.cell.repeat + 1}" if repeats else entry.letter
    rows[-1].answers.append(ShownAnswer(letter, _grade(entry), text, more))


async def rows_to_show(results: Results, only: RowFilter, most: int) -> list[ShownRow]:
    rows: list[ShownRow] = []
    async for entry in results.entries(only):
        if entry.case is None or entry.cell.repeat or entry.cell.stale:
            continue
        if len(rows) == most and rows[-1].number != entry.row + 1:
            break
        add_entry(rows, entry)
    return rows
