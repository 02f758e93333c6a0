"""Which rows of a tally are worth a look."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.access.callers import Permission
from app.runs.results.tally import SAME_SCORE, ColumnTally, FieldPattern, Tally, mixes_judges


@dataclass(frozen=True, slots=True)
class RowFilter:
    """A row must meet every condition that is set, in any column or in those at the places `columns`."""

    differences: bool = False
    failures: bool = False
    unstable: bool = False
    # A column has a worse first score than the first column.
    losses: bool = False
    columns: frozenset[int] | None = None
    # A slice's field and value. The analysis applies it.
    slice: tuple[str, str] | None = None
    # Rows that were chosen already, in order. No other condition applies then.
    rows: tuple[int, ...] | None = None

    def __bool__(self) -> bool:
        named = self.slice is not None or self.rows is not None
        return self.differences or self.failures or self.unstable or self.losses or named


def permissions_for(wanted: RowFilter | None) -> list[Permission]:
    """Whether a slice has any rows would give a value of theirs away."""
    return [Permission.GET, Permission.READ_BODY] if wanted and wanted.slice else [Permission.GET]


def matching_rows(tally: Tally, wanted: RowFilter) -> list[int]:
    rows = set(range(tally.rows))
    columns = tally.columns if wanted.columns is None else [tally.columns[at] for at in wanted.columns]
    if wanted.failures:
        rows &= {row for column in columns for row in column.failed | column.not_passed}
    if wanted.unstable:
        rows &= {row for column in columns for scores in column.scores for row in scores.unstable}
    if wanted.differences:
        rows &= _differing(columns, len(tally.scorers))
    if wanted.losses:
        rows &= _lost(tally)
    return sorted(rows)


def _lost(tally: Tally) -> set[int]:
    if not tally.scorers or mixes_judges(tally.columns, 0):
        return set()
    sign = 1 if tally.scorers[0].check.scale.higher_is_better else -1
    baseline, *others = (column.scores[0].means for column in tally.columns)
    return {
        row
        for means in others
        for row, (before, after) in enumerate(zip(baseline, means, strict=True))
        if before is not None and after is not None and sign * (before - after) > SAME_SCORE
    }


def _differing(columns: Sequence[ColumnTally], scorers: int) -> set[int]:
    """In a score or, without scorers, in the output. A missing score differs from none."""
    if not scorers:
        outputs = zip(*(column.outputs for column in columns), strict=True)
        return {row for row, across in enumerate(outputs) if len(set(across) - {None}) > 1}
    rows = set()
    for scorer in range(scorers):
        if mixes_judges(columns, scorer):
            continue
        scores = [column.scores[scorer] for column in columns]
        for row, across in enumerate(zip(*(one.means for one in scores), strict=True)):
            if len(distinct := set(across)) > 1:
                means = [mean for mean in distinct if mean is not None]
                if max(means) - min(means) > SAME_SCORE:
                    rows.add(row)
        patterns: dict[int, FieldPattern] = {}
        for one in scores:
            rows |= {row for row, its in one.fields.items() if {*patterns.setdefault(row, its)} != {*its}}
        labels: dict[int, str] = {}
        rows |= {
            row
            for one in scores
            for row, label in one.labels.items()
            if labels.setdefault(row, label) != label
        }
    return rows
