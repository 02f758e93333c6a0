"""What the report's plots show. Where people's labels have corrected a figure, that is the one drawn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from app.core.money import NANOS_PER_DOLLAR
from app.exports.figures import counted, one_line, score_text
from app.exports.report.axes import Axis
from app.runs.models import RunColumn
from app.runs.results.fields import FieldSummary
from app.runs.results.slices import SliceResult, SliceSummary
from app.runs.results.summaries import ColumnSummary
from app.scorers.checks.grades import Scale, ValueType
from app.stats.comparison import Decision

MOST_LINES = 30
NAME_CHARACTERS = 80
# In percent of an axis: about the size of a letter.
_NEAR = 6
TONES = {
    Decision.BETTER: "good",
    Decision.NOT_WORSE: "good",
    Decision.WORSE: "bad",
    Decision.INCONCLUSIVE: "neutral",
}


class _Bounded(Protocol):
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


@dataclass(frozen=True, slots=True)
class Interval:
    value: float
    low: float
    high: float

    @staticmethod
    def of(value: float | None, bounds: _Bounded) -> "Interval | None":
        if value is None or bounds.low is None or bounds.high is None:
            return None
        return Interval(value, bounds.low, bounds.high)


@dataclass(frozen=True, slots=True)
class Line:
    """`detail` goes under `label`, and `outcome` under `figures`."""

    label: str
    detail: str
    interval: Interval | None
    figures: str
    outcome: str = ""
    tone: str = "info"


@dataclass(frozen=True, slots=True)
class IntervalPlot:
    """`ticks` has a text for each of the axis's. One of `differences` marks zero."""

    title: str
    caption: str
    lines: list[Line]
    axis: Axis
    ticks: list[str]
    differences: bool


@dataclass(frozen=True, slots=True)
class Point:
    letter: str
    x: float
    y: Interval


@dataclass(frozen=True, slots=True)
class ScatterPlot:
    title: str
    caption: str
    points: list[Point]
    x: Axis
    x_ticks: list[str]
    y: Axis
    y_ticks: list[str]

    @property
    def labels(self) -> list[tuple[float, float, list[str]]]:
        """Each with its place in percent. Points close together share one, so no letter is hidden."""
        labels: list[tuple[float, float, list[str]]] = []
        for point in sorted(self.points, key=lambda one: one.x):
            x, y = self.x.at(point.x), self.y.at(point.y.value)
            near = (one for one in labels if abs(one[0] - x) < _NEAR and abs(one[1] - y) < _NEAR)
            if shared := next(near, None):
                shared[2].append(point.letter)
            else:
                labels.append((x, y, [point.letter]))
        return labels


def column_title(column: RunColumn) -> str:
    return f"{column.letter} · {one_line(column.name, NAME_CHARACTERS)}"


def _plain(value: float) -> str:
    return f"{value:,.9f}".rstrip("0").rstrip(".")


def _score_tick(value: float, scale: Scale) -> str:
    return f"{_plain(value * 100)}%" if scale.type is ValueType.BOOLEAN else _plain(value)


def _in_points(scale: Scale) -> bool:
    """As in a verdict's sentence."""
    return scale.high - scale.low == 1


def _signed(value: float, scale: Scale) -> str:
    """Only zero itself reads 0, since an interval's sign is what decides."""
    shown = round(value * (100 if _in_points(scale) else 1), 9)
    return "0" if not shown else f"{shown:+,.0f}" if abs(shown) >= 10 else f"{shown:+.2g}"


def _direction(scale: Scale) -> str:
    return "Higher is better." if scale.higher_is_better else "Lower is better."


def _ends(intervals: Iterable[Interval | None]) -> list[float]:
    return [end for one in intervals if one for end in (one.low, one.value, one.high)]


def _plot(
    title: str, caption: str, lines: list[Line], scale: Scale, *, differences: bool = False
) -> list[IntervalPlot]:
    """One plot, or none where there is nothing to draw."""
    if not (ends := _ends(line.interval for line in lines)):
        return []
    axis = Axis.around([*ends, 0] if differences else ends, (scale.high - scale.low) / 25)
    ticks = [_signed(tick, scale) if differences else _score_tick(tick, scale) for tick in axis.ticks]
    return [IntervalPlot(title, f"{caption} {_direction(scale)}".strip(), lines, axis, ticks, differences)]


def _mean_line(label: str, rows: int, mean: Interval | None, scale: Scale) -> Line:
    if mean is None:
        return Line(label, counted(rows, "row"), None, "baseline" if scale.pairwise and rows else "no scores")
    value, low, high = (score_text(one, scale) for one in (mean.value, mean.low, mean.high))
    return Line(label, counted(rows, "row"), mean, value, f"{low} to {high}")


def _mean(summary: ColumnSummary, scorer: int) -> Interval | None:
    shown = summary.metrics[scorer].corrected or summary.metrics[scorer]
    return Interval.of(shown.mean, shown)


def mean_plots(summaries: Sequence[ColumnSummary]) -> list[IntervalPlot]:
    """One for each scorer."""
    plots = []
    for place, metric in enumerate(summaries[0].metrics if summaries else ()):
        scale = metric.scorer.check.scale
        lines = [
            _mean_line(column_title(one.column), one.metrics[place].n, _mean(one, place), scale)
            for one in summaries
        ]
        name = one_line(metric.scorer.name, NAME_CHARACTERS)
        plots += _plot(name, "Each column's mean, with its 95% interval.", lines, scale)
    return plots


def _change_line(name: str, result: SliceResult, baseline: SliceResult | None) -> Line:
    assert result.comparison
    found, scale = result.comparison, result.scorer.check.scale
    means = [score_text(one.mean, scale) for one in (baseline, result) if one and one.mean is not None]
    detail = " · ".join(filter(None, [counted(found.rows, "row"), " → ".join(means)]))
    change, figures = Interval.of(found.difference, found), ""
    if change:
        value, low, high = (_signed(one, scale) for one in (change.value, change.low, change.high))
        figures = f"{value} ({low} to {high})"
    return Line(
        name, detail, change, figures, found.outcome, "warn" if found.doubtful else TONES[found.decision]
    )


def _part_plots(title: str, parts: Sequence[tuple[str, Sequence[SliceResult]]]) -> list[IntervalPlot]:
    """Each part has a name, and one scorer's result in each column. A lone column gets its means."""
    plots, first = [], parts[0][1]
    scale = first[0].scorer.check.scale
    baseline = next((place for place, one in enumerate(first) if not one.comparison), None)
    for place, column in enumerate(first):
        if column.comparison:
            lines = [
                _change_line(name, results[place], None if baseline is None else results[baseline])
                for name, results in parts
            ]
            against = "the baseline" if baseline is None else first[baseline].column.letter
            caption = f"{column.column.letter} minus {against}{', in points' * _in_points(scale)}."
        elif len(first) == 1:
            lines = [_mean_line(name, one.n, Interval.of(one.mean, one), scale) for name, (one,) in parts]
            caption = "Means, with 95% intervals."
        else:
            continue
        sign = 1 if scale.higher_is_better else -1
        lines.sort(
            key=lambda one: (
                one.tone != "bad",
                one.tone != "warn",
                not one.interval,
                one.interval and sign * one.interval.value,
            )
        )
        if len(lines) > MOST_LINES:
            caption += f" The worst {MOST_LINES} of {len(lines):,}."
        heading = f"{title}: {column_title(column.column)}"
        plots += _plot(heading, caption, lines[:MOST_LINES], scale, differences=bool(column.comparison))
    return plots


def slice_plots(slices: Sequence[SliceSummary]) -> list[IntervalPlot]:
    """By the first scorer, for each field that the rows are split by."""
    plots = []
    for field, group in groupby((one for one in slices if one.results), lambda one: one.field):
        some = list(group)
        scorer = some[0].results[0].scorer
        parts = [
            (one_line(one.value, NAME_CHARACTERS), [its for its in one.results if its.scorer is scorer])
            for one in some
        ]
        by = "class" if any(one.is_class for one in some) else one_line(field, NAME_CHARACTERS)
        plots += _part_plots(f"{one_line(scorer.name, NAME_CHARACTERS)} by {by}", parts)
    return plots


def field_plots(fields: Sequence[FieldSummary]) -> list[IntervalPlot]:
    plots = []
    for _, group in groupby(fields, lambda one: one.results[0].scorer.id):
        parts = [(one_line(one.name, NAME_CHARACTERS), one.results) for one in group]
        plots += _part_plots(f"{one_line(parts[0][1][0].scorer.name, NAME_CHARACTERS)} by field", parts)
    return plots


def _scatter(
    summaries: Sequence[ColumnSummary],
    against: str,
    read: Callable[[ColumnSummary], int | None],
    tick: Callable[[float], str],
) -> list[ScatterPlot]:
    """One plot, or none where fewer than two columns have both figures, or every one of them is at zero."""
    found = [(one.column.letter, read(one), _mean(one, 0)) for one in summaries]
    points = [Point(letter, x, y) for letter, x, y in found if x is not None and y]
    if len(points) < 2 or not any(point.x for point in points):
        return []
    scorer = summaries[0].metrics[0].scorer
    scale = scorer.check.scale
    x = Axis.around([0, *(point.x for point in points)], 4)
    y = Axis.around(_ends(point.y for point in points), (scale.high - scale.low) / 25)
    caption = f"Best at the {'top' if scale.higher_is_better else 'bottom'} left."
    if unknown := [letter for letter, x, y in found if x is None or not y]:
        caption += f" Left out for want of a figure: {', '.join(unknown)}."
    title = f"{one_line(scorer.name, NAME_CHARACTERS)} against {against}"
    y_ticks = [_score_tick(one, scale) for one in y.ticks]
    return [ScatterPlot(title, caption, points, x, list(map(tick, x.ticks)), y, y_ticks)]


def trade_off_plots(summaries: Sequence[ColumnSummary]) -> list[ScatterPlot]:
    """The first scorer's means against cost, and against latency."""
    if not (summaries and summaries[0].metrics):
        return []
    return [
        *_scatter(
            summaries,
            "the cost of 1,000 answers",
            lambda one: one.cost_per_answer_nanos,
            lambda nanos: f"${_plain(1000 * nanos / NANOS_PER_DOLLAR)}",
        ),
        *_scatter(
            summaries,
            "mean latency",
            lambda one: one.mean_latency_ms,
            lambda milliseconds: f"{_plain(milliseconds / 1000)} s",
        ),
    ]
