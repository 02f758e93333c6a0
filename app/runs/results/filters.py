"""Which rows of a tally are worth a look."""

from dataclasses import dataclass

from app.runs.results.tally import SAME_SCORE, Tally


@dataclass(frozen=True, slots=True)
class RowFilter:
    """A row must meet every condition that is set."""

    differences: bool = False
    failures: bool = False
    unstable: bool = False
    # A column has a worse first score than the first column.
    losses: bool = False

    def __bool__(self) -> bool:
        return self.differences or self.failures or self.unstable or self.losses


def matching_rows(tally: Tally, wanted: RowFilter) -> list[int]:
    rows = set(range(tally.rows))
    if wanted.failures:
        rows &= {row for column in tally.columns for row in column.failed | column.not_passed}
    if wanted.unstable:
        rows &= {row for column in tally.columns for scores in column.scores for row in scores.unstable}
    if wanted.differences:
        rows &= _differing(tally)
    if wanted.losses:
        rows &= _lost(tally)
    return sorted(rows)


def _lost(tally: Tally) -> set[int]:
    if not tally.scorers:
        return set()
    sign = 1 if tally.scorers[0].check.scale.higher_is_better else -1
    baseline, *others = (column.scores[0].means for column in tally.columns)
    return {
        row
        for means in others
        for row, (before, after) in enumerate(zip(baseline, means, strict=True))
        if before is not None and after is not None and sign * (before - after) > SAME_SCORE
    }


def _differing(tally: Tally) -> set[int]:
    """In a score or, without scorers, in the output. A missing score differs from none."""
    if not tally.scorers:
        outputs = zip(*(column.outputs for column in tally.columns), strict=True)
        return {row for row, across in enumerate(outputs) if len(set(across) - {None}) > 1}
    rows = set()
    for scorer in range(len(tally.scorers)):
        scores = [column.scores[scorer] for column in tally.columns]
        for row, across in enumerate(zip(*(one.means for one in scores), strict=True)):
            if len(distinct := set(across)) > 1:
                means = [mean for mean in distinct if mean is not None]
                if max(means) - min(means) > SAME_SCORE:
                    rows.add(row)
        labels: dict[int, str] = {}
        rows |= {
            row
            for one in scores
            for row, label in one.labels.items()
            if labels.setdefault(row, label) != label
        }
    return rows
