"""Slices, classes and fields as tables of text, for a terminal or Markdown. The JSON has all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from app.exports.figures import counted, one_line, score_text
from app.runs.results.classes import Classes, ColumnClasses
from app.runs.results.fields import FieldSummary
from app.runs.results.slices import SliceComparison, SliceResult, SliceSummary
from app.scorers.checks.grades import Scale
from app.stats.comparison import Decision

_MOST_LINES = 15
_MOST_MISTAKES = 5
_NAME_CHARACTERS = 24


@dataclass(frozen=True, slots=True)
class Table:
    """The first of `lines` is its header. Every text has been through `one_line`."""

    title: str
    lines: list[list[str]]


def _name(text: str) -> str:
    return one_line(text, _NAME_CHARACTERS)


def _percent(share: float | None) -> str:
    return "" if share is None else score_text(share, Scale())


def _by_first_scorer(one: SliceSummary) -> list[SliceResult]:
    return [result for result in one.results if result.scorer is one.results[0].scorer]


def _comparisons(one: SliceSummary) -> list[SliceComparison]:
    return [result.comparison for result in _by_first_scorer(one) if result.comparison]


def _worst_first(one: SliceSummary) -> tuple[bool, bool, int]:
    found = _comparisons(one)
    return (
        not any(its.decision is Decision.WORSE for its in found),
        not any(its.doubtful for its in found),
        min([0, *(its.wins - its.losses for its in found)]),
    )


def _rows(one: SliceSummary) -> str:
    """After an early stop or failed calls, the figures rest on fewer rows than the slice has."""
    compared = min((its.rows for its in _comparisons(one)), default=one.rows)
    return f"{compared:,} of {one.rows:,}" if compared < one.rows else f"{one.rows:,}"


def _slice_table(slices: Sequence[SliceSummary], among: int, noun: str = "slice") -> Table:
    """Of one field. The slices that are surely worse come first, and then those that lost most rows."""
    first = _by_first_scorer(slices[0])
    field = "class" if any(one.is_class for one in slices) else _name(slices[0].field)
    lines = [[field, "Rows"]]
    for result in first:
        lines[0] += [result.column.letter, *(["Won/lost/tied", "Outcome"] if result.comparison else [])]
    for one in sorted(slices, key=_worst_first)[:_MOST_LINES]:
        line = [_name(one.value), _rows(one)]
        for result in _by_first_scorer(one):
            line.append("" if result.mean is None else score_text(result.mean, result.scorer.check.scale))
            if found := result.comparison:
                line += [f"{found.wins}/{found.losses}/{found.ties}", found.outcome]
        lines.append(line)
    title = f"{_name(first[0].scorer.name)} by {field}"
    if len(slices) > _MOST_LINES:
        title += f", {'the worst ' * bool(first[1:])}{_MOST_LINES} of {len(slices)}"
    return Table(f"{title} (outcomes allow for {counted(among, noun)})" if first[1:] else title, lines)


def macro_f1_text(column: ColumnClasses) -> str:
    """A class whose calls all failed is not in the mean, which would then flatter the column."""
    covered, classes = sum(one.f1 is not None for one in column.per_class), len(column.per_class)
    return f"{column.macro_f1 or 0:.3f}" + f" over {covered} of {classes} classes" * (covered < classes)


def _class_table(labels: Sequence[str], column: ColumnClasses) -> Table:
    """The confusion matrix with each class's figures or, where it is too large, the weakest classes'."""
    title = f"{column.column.letter} {_name(column.column.name)}"
    title += f", macro-F1 {macro_f1_text(column)}, {counted(column.unknown, 'answer')} of no known label"
    whole = len(labels) <= _MOST_LINES
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    lines = [["Expected", *([*numbers, "none"] if whole else []), "Recall", "Precision"]]
    classes = list(zip(numbers, column.per_class, column.matrix, strict=True))
    for number, one, counts in (
        classes if whole else sorted(classes, key=lambda one: one[1].f1 or 0)[:_MOST_LINES]
    ):
        start = [f"{number} {_name(one.label)}", *map(str, counts)] if whole else [_name(one.label)]
        lines.append([*start, _percent(one.recall), _percent(one.precision)])
    return Table(f"Labels answered by {title}" if whole else f"The weakest classes of {title}", lines)


def _changes_table(column: ColumnClasses) -> Table:
    lines = [["Expected", "Answered", "Baseline", column.column.letter]]
    for one in column.changes[:_MOST_MISTAKES]:
        answered = "no known label" if one.answered is None else _name(one.answered)
        lines.append([_name(one.expected), answered, f"{one.baseline_count:,}", f"{one.count:,}"])
    return Table(f"Mistakes that changed most in {column.column.letter}", lines)


def slice_tables(slices: Sequence[SliceSummary], classes: Classes | None) -> list[Table]:
    tables = []
    if classes:
        answering = [one for one in classes.columns if one.macro_f1 is not None]
        tables += [_class_table(classes.labels, one) for one in answering]
        tables += [_changes_table(one) for one in answering if one.changes]
    scored = (one for one in slices if one.results)
    return tables + [
        _slice_table(list(some), len(slices)) for _, some in groupby(scored, lambda one: one.field)
    ]


def field_tables(fields: Sequence[FieldSummary]) -> list[Table]:
    """One for each scorer that has any."""
    lines = (SliceSummary("field", one.name, False, one.rows, one.results) for one in fields)
    by_scorer = groupby(lines, lambda one: one.results[0].scorer.id)
    return [_slice_table(list(some), len(fields), "field") for _, some in by_scorer]
