"""A row with several acceptable answers is measured against each, and gets the best of those grades."""

from collections.abc import Sequence
from dataclasses import replace

from app.core.cases import Case
from app.core.jsontext import Json, as_text
from app.scorers.checks.grades import Failed, Grade, Scale, Scored, Subject


def one_by_one(subject: Subject) -> list[Subject]:
    """The subject once for each acceptable answer, with that as its expected output."""
    answers = subject.case.acceptable
    if answers is None:
        return [subject]
    return [replace(subject, case=replace(subject.case, expected_output=answer)) for answer in answers]


def shown_together(case: Case) -> Json:
    """The expected output for a judge, who reads all acceptable answers in one call."""
    if case.acceptable is None:
        return case.expected_output
    listed = "".join(f"\n- {as_text(answer)}" for answer in case.acceptable)
    return f"Any one of these answers is right:{listed}"


def is_unbeatable(grade: Grade, scale: Scale) -> bool:
    return isinstance(grade, Scored) and grade.value == (scale.high if scale.higher_is_better else scale.low)


def best(grades: Sequence[Grade], scale: Scale) -> Grade:
    """An answer that the scorer cannot use, such as `four` beside `4` for a number, is passed over."""
    scored = [grade for grade in grades if isinstance(grade, Scored)]
    if not scored:
        return next((grade for grade in grades if isinstance(grade, Failed)), grades[0])
    sign = 1 if scale.higher_is_better else -1
    return max(scored, key=lambda grade: (bool(grade.passed), sign * (grade.value or 0)))
