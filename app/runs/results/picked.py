"""A run of picked rows gives no verdict. Rows that failed do better the next time by chance alone."""

from collections.abc import Sequence
from dataclasses import replace

from app.runs.models import Run
from app.runs.results.summaries import ColumnSummary, Comparison, column_names
from app.runs.states import Picked
from app.stats.comparison import Decision


def no_verdict(run: Run) -> str | None:
    """None unless its rows were picked."""
    if run.picked is None:
        return None
    rows = "this row was" if run.row_count == 1 else f"these {run.row_count:,} rows were"
    return f"No verdict: {rows} picked {'for failing' if run.picked == Picked.FAILURES else 'by hand'}."


def without_verdicts(run: Run, summaries: Sequence[ColumnSummary]) -> list[ColumnSummary]:
    """The counts and means stay, since they show whether a fix worked on these rows."""
    names = column_names({place: one.column for place, one in enumerate(summaries)}, run.baseline)

    def undecided(place: int, one: Comparison) -> Comparison:
        counts = f"won {one.wins:,}, lost {one.losses:,} and tied {one.ties:,}"
        return replace(
            one,
            decision=Decision.INCONCLUSIVE,
            p_value=None,
            rows_needed=None,
            failures_could_change=False,
            corrected=None,
            picked=True,
            worse_parts=[],
            doubtful_parts=[],
            unseen_parts=[],
            sentence=f"{no_verdict(run)} Against {names[run.baseline]}, {names[place]} {counts}.",
        )

    return [
        replace(
            summary,
            no_verdict=no_verdict(run),
            comparisons=[undecided(place, one) for one in summary.comparisons],
        )
        for place, summary in enumerate(summaries)
    ]
