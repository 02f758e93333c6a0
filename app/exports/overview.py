"""The summary that a person reads, apart from how a terminal or Markdown lays it out."""

from dataclasses import dataclass, field

from app.core import jsontext
from app.exports.figures import counted, duration, money, one_line, score_text
from app.exports.notes import Note, notes_on
from app.exports.results import Entry, Results
from app.runs.results.filters import RowFilter
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.runs.states import CellStatus
from app.scorers.scores import Outcome
from app.stats.comparison import Decision

ROWS_SHOWN = 3
_NAME_CHARACTERS = 28
_DECISIONS = {
    Decision.BETTER: "better",
    Decision.WORSE: "worse",
    Decision.NOT_WORSE: "not worse",
    Decision.INCONCLUSIVE: "unclear",
}


@dataclass(frozen=True, slots=True)
class ShownAnswer:
    """`grade` is the first scorer's, and names any other that the answer failed."""

    letter: str
    grade: str
    text: str


@dataclass(slots=True)
class ShownRow:
    """`number` counts from 1."""

    number: int
    input: str
    expected: str | None
    answers: list[ShownAnswer] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Overview:
    """The first line of `table` is its header. Every text has been through `one_line`."""

    title: str
    size: str
    table: list[list[str]]
    notes: list[Note]
    rows: list[ShownRow]
    verdicts: list[str]

    @property
    def rows_heading(self) -> str:
        alone = all(len(row.answers) == 1 for row in self.rows)
        return "Some rows that did not pass" if alone else "Some rows where the columns differ"


async def overview_of(results: Results) -> Overview:
    run, summaries = results.run, results.summaries
    size = counted(len(summaries), "column")
    if run:
        size += f" × {counted(run.row_count, 'row')}" + (f" × {run.repeats} repeats" * (run.repeats > 1))
    return Overview(
        one_line(results.title),
        size,
        _table(results),
        await notes_on(results),
        await _rows_to_show(results) if results.caller.reads_bodies else [],
        [summary.verdict for summary in summaries if summary.verdict],
    )


def _mean(metric: Metric) -> str:
    if metric.mean is None or metric.low is None or metric.high is None:
        return "no scores"
    mean, low, high = (
        score_text(value, metric.scorer.check.scale) for value in (metric.mean, metric.low, metric.high)
    )
    return f"{mean} ({low.removesuffix('%')} to {high.removesuffix('%')})"


def _against(comparison: Comparison | None) -> list[str]:
    if comparison is None or comparison.difference is None:
        return ["", ""]
    return [f"{comparison.wins}/{comparison.losses}/{comparison.ties}", _DECISIONS[comparison.decision]]


def _price(summary: ColumnSummary, *, per_answer: bool) -> list[str]:
    latency = summary.mean_latency_ms
    nanos = summary.cost_per_answer_nanos if per_answer else summary.cost_nanos
    unknown = "unknown" if latency is not None else ""
    cost = unknown if nanos is None else money(nanos)
    return [cost, "" if latency is None else duration(latency)]


def _table(results: Results) -> list[list[str]]:
    """A line for each column and scorer. What no line has a value for is left out."""
    names = [one_line(scorer.name, _NAME_CHARACTERS) for scorer in results.scorers]
    baseline = next((one.column.letter for one in results.summaries if one.is_baseline), "A")
    mean = f"{names[0] if len(names) == 1 else 'Mean'} (95% CI)"
    # Totals over unlike numbers of answers cannot be compared.
    per_answer = len({one.done for one in results.summaries if one.cost_nanos is not None}) > 1
    cost = "Cost per answer" if per_answer else "Cost"
    lines = [["Column", "Scorer", mean, "Won/lost/tied", f"Against {baseline}", cost, "Latency"]]
    for summary in results.summaries:
        label = f"{summary.column.letter} {one_line(summary.column.name, _NAME_CHARACTERS)}"
        price = _price(summary, per_answer=per_answer)
        if not summary.metrics:
            lines.append([label, "", "", "", "", *price])
        for place, metric in enumerate(summary.metrics):
            against = _against(summary.comparisons[place] if summary.comparisons else None)
            scored = [names[place] if len(names) > 1 else "", _mean(metric), *against]
            lines.append(["", *scored, "", ""] if place else [label, *scored, *price])
    used = [place for place in range(len(lines[0])) if any(line[place] for line in lines[1:])]
    return [[line[place] for place in used] for line in lines] if used else []


def _grade(entry: Entry) -> str:
    if entry.cell.status != CellStatus.DONE:
        return "error" if entry.cell.status == CellStatus.FAILED else entry.cell.status.lower()
    if not entry.cell.scores:
        return ""
    first, *others = entry.cell.scores
    if first.outcome != Outcome.SCORED:
        grade = "unscored"
    elif first.unreadable:
        grade = "unreadable"
    elif first.passed is not None:
        grade = "pass" if first.passed else "fail"
    else:
        grade = one_line(first.label or f"{first.value or 0:.3g}", _NAME_CHARACTERS)
    failed = [one_line(score.scorer_name, _NAME_CHARACTERS) for score in others if score.passed is False]
    return f"{grade}, fails {failed[0]}" if failed and first.passed is not False else grade


async def _rows_to_show(results: Results) -> list[ShownRow]:
    """Those where the columns differ; for a lone column, those that it did not pass."""
    alone = len(results.summaries) == 1
    rows: list[ShownRow] = []
    async for entry in results.entries(RowFilter(differences=not alone, failures=alone)):
        if entry.case is None or entry.cell.repeat or entry.cell.stale:
            continue
        if not rows or rows[-1].number != entry.row + 1:
            if len(rows) == ROWS_SHOWN:
                break
            given, expected = entry.case.input, entry.case.expected_output
            shown = None if expected is None else one_line(jsontext.as_text(expected))
            rows.append(ShownRow(entry.row + 1, _input_text(given), shown))
        answer = entry.cell.answer
        text = answer.output or answer.tool_calls_text or answer.error_message or ""
        rows[-1].answers.append(ShownAnswer(entry.letter, _grade(entry), one_line(text)))
    return rows


def _input_text(given: jsontext.Json) -> str:
    """A row's short texts first, since a long context or history would crowd out the question."""
    if not isinstance(given, dict):
        return one_line(jsontext.as_text(given))
    fields = sorted(given.items(), key=lambda one: not (isinstance(one[1], str) and len(one[1]) < 200))
    return one_line("; ".join(f"{name}: {jsontext.as_text(value)}" for name, value in fields))
