"""What a reader must know beside the means: what was reused, cut off, left out or lost, and why."""

from collections.abc import Callable
from dataclasses import dataclass

from app.exports.figures import counted, money, one_line
from app.exports.results import Results
from app.runs.models import Run
from app.runs.results.queries import commonest_failure
from app.runs.results.summaries import ColumnSummary
from app.runs.states import RunStatus, StopReason

_REASON_CHARACTERS = 400
_STOPS: dict[str, str] = {
    StopReason.BUDGET_EXHAUSTED: "the budget ran out",
    StopReason.CREDIT_EXHAUSTED: "the credit ran out",
    StopReason.PROVIDER_REFUSED: "the provider kept refusing",
    StopReason.DECIDED: "the comparison was decided",
}


@dataclass(frozen=True, slots=True)
class Note:
    """`quote` is someone else's text, to follow `text`."""

    text: str
    quote: str = ""
    warns: bool = True


async def notes_on(results: Results) -> list[Note]:
    summaries, run = results.summaries, results.run

    def among(count: Callable[[ColumnSummary], int], noun: str) -> str:
        """Such as "5 answers (A 2, C 3)"; empty where there are none."""
        counts = {one.column.letter: count(one) for one in summaries if count(one)}
        parts = ", ".join(f"{letter} {number:,}" for letter, number in counts.items())
        where = f" in {next(iter(counts), '')}" if len(counts) == 1 else f" ({parts})"
        return counted(sum(counts.values()), noun) + where * (len(summaries) > 1) if counts else ""

    answers, reused = sum(one.done for one in summaries), sum(one.reused for one in summaries)
    notes = [Note(f"{counted(answers, 'answer')}, {reused:,} reused.{_spending(run)}", warns=False)]
    if judging := sum(one.judge_cost_nanos or 0 for one in summaries):
        notes.append(Note(f"Judging costs {money(judging)}, on top of the table's costs.", warns=False))
    if cut_off := among(lambda one: one.cut_off, "answer"):
        notes.append(Note(f"Cut off by max_tokens: {cut_off}."))
    for place, scorer in enumerate(results.scorers):
        if unread := among(lambda one: one.metrics[place].unreadable, "answer"):  # noqa: B023
            notes.append(
                Note(f"Could not be read, and so scored worst: {unread}. The scorer:", one_line(scorer.name))
            )
    if failed := among(lambda one: one.failed, "cell"):
        notes.append(
            Note(
                f"Failed: {failed}. The commonest reason:", await _commonest_failure(results, of_scores=False)
            )
        )
    if failed := among(lambda one: sum(metric.failures for metric in one.metrics), "score"):
        notes.append(
            Note(
                f"Failed: {failed}. The commonest reason:", await _commonest_failure(results, of_scores=True)
            )
        )
    for reason, why in _STOPS.items():
        stopped = {one.column.letter for one in summaries if one.column.stop_reason == reason}
        if left_out := among(lambda one: one.skipped * (one.column.letter in stopped), "cell"):  # noqa: B023
            notes.append(Note(f"Left out, as {why}: {left_out}.", warns=reason != StopReason.DECIDED))
    if unscored := among(_skipped_rows, "row"):
        notes.append(Note(f"Skipped by the first scorer: {unscored}. They may lack an expected output."))
    if unstable := among(lambda one: one.metrics[0].unstable if one.metrics else 0, "row"):
        notes.append(Note(f"Scored differently from one repeat to the next: {unstable}.", warns=False))
    if run and run.status != RunStatus.COMPLETED:
        notes.append(Note(_unfinished(run)))
    return notes


def _skipped_rows(summary: ColumnSummary) -> int:
    """Only where nothing else could explain them."""
    if not summary.metrics or summary.failed or summary.skipped or summary.metrics[0].failures:
        return 0
    first = summary.metrics[0]
    return first.unscored if summary.done >= first.n + first.unscored else 0


def _spending(run: Run | None) -> str:
    if run is None:
        return ""
    if run.spent is None:
        return f" No price is known for this run's {counted(run.unpriced_calls, 'call')}."
    unpriced = f", and made {counted(run.unpriced_calls, 'call')} with no known price"
    return f" This run spent {money(run.spent)}{unpriced if run.unpriced_calls else ''}."


def _unfinished(run: Run) -> str:
    if run.status == RunStatus.CANCELLED:
        return f"Cancelled with {counted(run.cancelled, 'cell')} to go. What finished is kept."
    return run.error or f"Still running, with {counted(run.unsettled, 'cell')} to go."


async def _commonest_failure(results: Results, *, of_scores: bool) -> str:
    which = ("c.run_id = ?", results.run.id) if results.run else ("c.shown_on = ?", results.board_id)
    code, message = await commonest_failure(*which, of_scores=of_scores) or ("", None)
    return one_line(
        f"{code}: {message}" if message and results.caller.reads_bodies else code, _REASON_CHARACTERS
    )
