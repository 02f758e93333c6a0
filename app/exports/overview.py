"""The summary that a person reads, apart from how a terminal or Markdown lays it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from app.columns.variants import Variant
from app.exports.figures import counted, duration, money, one_line, score_text
from app.exports.results import Results
from app.exports.shown_rows import ShownRow, rows_to_show
from app.exports.slice_tables import Table, field_tables, slice_tables
from app.reviews.scales import is_human
from app.runs.models import Against, Cell, Run
from app.runs.results.analysis import analyze_run
from app.runs.results.fields import WRONG_FIELD
from app.runs.results.filters import RowFilter
from app.runs.results.queries import commonest_failure
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.runs.states import RunStatus, StopReason
from app.spend.ledger import CallPurpose
from app.stats.comparison import Decision
from app.stats.parts import PartKind

ROWS_SHOWN = 3
_WORSE_ROWS_SHOWN = 10
_FLIPS_LISTED = 20
_NAME_CHARACTERS = 28
_DECISIONS = {
    Decision.BETTER: "better",
    Decision.WORSE: "worse",
    Decision.NOT_WORSE: "not worse",
    Decision.INCONCLUSIVE: "unclear",
}
_REASON_CHARACTERS = 400
_STOPS: dict[str, str] = {
    StopReason.BUDGET_EXHAUSTED: "the budget ran out",
    StopReason.CREDIT_EXHAUSTED: "the credit ran out",
    StopReason.PROVIDER_REFUSED: "the provider kept refusing",
    StopReason.DECIDED: "the comparison was decided",
}
_OUT_OF_FUNDS = (StopReason.BUDGET_EXHAUSTED, StopReason.CREDIT_EXHAUSTED)
_RESERVATION = "Some may be left over: a call starts only if its worst case, at max_tokens, is covered."


@dataclass(frozen=True, slots=True)
class Note:
    """`quote` is someone else's text, to follow `text`."""

    text: str
    quote: str = ""
    warns: bool = True


@dataclass(frozen=True, slots=True)
class Overview:
    """The first line of `table` is its header. Every text has been through `one_line`."""

    title: str
    size: str
    table: list[list[str]]
    notes: list[Note]
    rows: list[ShownRow]
    verdicts: list[str]
    rows_got_worse: bool = False
    slice_tables: list[Table] = field(default_factory=list)
    failed_rows: int = 0
    differing_rows: int = 0

    @property
    def rows_heading(self) -> str:
        if self.rows_got_worse:
            return "Rows that got worse" if len(self.rows) < _WORSE_ROWS_SHOWN else "Some rows that got worse"
        alone = all(len(row.answers) == 1 for row in self.rows)
        return "Some rows that did not pass" if alone else "Some rows where the columns differ"


async def overview_of(results: Results) -> Overview:
    run, summaries = results.run, results.summaries
    size = counted(len(summaries), "column")
    if run:
        size += f" × {counted(run.row_count, 'row')}" + (f" × {run.repeats} repeats" * (run.repeats > 1))
    rows, worse = [], []
    if results.caller.reads_bodies:
        if run and run.against:
            worse = await rows_to_show(results, RowFilter(losses=True), _WORSE_ROWS_SHOWN)
        alone = len(summaries) == 1
        rows = worse or await rows_to_show(
            results,
            RowFilter(differences=not alone, failures=alone, slice=_worst_part(summaries)),
            ROWS_SHOWN,
        )
    failed = differing = 0
    if run:
        analysis = await analyze_run(results.runtime, run)
        failed = len(await analysis.matching(RowFilter(failures=True, columns=run.own_columns)))
        differing = len(await analysis.matching(RowFilter(differences=True)))
    verdicts = [one_line(summary.conclusion) for summary in summaries if summary.conclusion]
    return Overview(
        one_line(results.title),
        size,
        _table(results),
        await notes_on(results),
        rows,
        verdicts or list(filter(None, [results.no_verdict])),
        bool(worse),
        slice_tables(results.slices or (), results.classes) + field_tables(results.fields or ()),
        failed,
        differing,
    )


def _worst_part(summaries: Sequence[ColumnSummary]) -> tuple[str, str] | None:
    """The slice of rows that show why a verdict names a slice, a class or a field, if one does."""
    firsts = [first for one in summaries for first in one.comparisons[:1]]
    for part in (part for first in firsts for part in (*first.worse_parts, *first.doubtful_parts)):
        if part.name and part.within:
            return WRONG_FIELD if part.kind is PartKind.FIELD else part.within, part.name
    return None


def _mean(metric: Metric, *, interval: bool) -> str:
    shown = metric.corrected or metric
    if shown.mean is None or shown.low is None or shown.high is None:
        return "baseline" if metric.scorer.check.scale.pairwise and metric.n else "no scores"
    mean, low, high = (
        score_text(value, metric.scorer.check.scale) for value in (shown.mean, shown.low, shown.high)
    )
    return f"{mean} ({low.removesuffix('%')} to {high.removesuffix('%')})" if interval else mean


def _against(comparison: Comparison | None, *, decides: bool) -> list[str]:
    shown = (comparison.corrected or comparison) if comparison else None
    if shown is None or shown.difference is None:
        return ["", ""]
    same = shown.decision is Decision.INCONCLUSIVE and not (shown.wins or shown.losses)
    outcome = "the same" if same else _DECISIONS[shown.decision]
    if comparison and comparison.worse_parts and shown.decision is not Decision.WORSE:
        outcome += ", but worse in part"
    elif shown.failures_could_change and shown.decision in (Decision.BETTER, Decision.NOT_WORSE):
        outcome += ", but rows failed"
    elif comparison and comparison.doubtful_parts and shown.decision is not Decision.WORSE:
        outcome += ", but may be worse in part"
    return [f"{shown.wins}/{shown.losses}/{shown.ties}", outcome if decides else "no verdict"]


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
    decides = not results.no_verdict
    mean = f"{names[0] if len(names) == 1 else 'Mean'} ({'95% CI' if decides else 'picked rows'})"
    # Totals over unlike numbers of answers cannot be compared.
    per_answer = len({one.answers for one in results.summaries if one.cost_nanos is not None}) > 1
    cost = "Cost per answer" if per_answer else "Cost"
    lines = [["Column", "Scorer", mean, "Won/lost/tied", f"Against {baseline}", cost, "Latency"]]
    for summary in results.summaries:
        label = f"{summary.column.letter} {one_line(summary.column.name, _NAME_CHARACTERS)}"
        price = _price(summary, per_answer=per_answer)
        if not summary.metrics:
            lines.append([label, "", "", "", "", *price])
        for place, metric in enumerate(summary.metrics):
            against = _against(summary.comparisons[place] if summary.comparisons else None, decides=decides)
            scored = [names[place] if len(names) > 1 else "", _mean(metric, interval=decides), *against]
            lines.append(["", *scored, "", ""] if place else [label, *scored, *price])
    used = [place for place in range(len(lines[0])) if any(line[place] for line in lines[1:])]
    return [[line[place] for place in used] for line in lines] if used else []


async def notes_on(results: Results) -> list[Note]:
    summaries, run = results.summaries, results.run

    def among(count: Callable[[ColumnSummary], int], noun: str) -> str:
        """Such as "5 answers (A 2, C 3)"; empty where there are none."""
        counts = {one.column.letter: count(one) for one in summaries if count(one)}
        parts = ", ".join(f"{letter} {number:,}" for letter, number in counts.items())
        where = f" in {next(iter(counts), '')}" if len(counts) == 1 else f" ({parts})"
        return counted(sum(counts.values()), noun) + where * (len(summaries) > 1) if counts else ""

    answers, reused = sum(one.answers for one in summaries), sum(one.reused for one in summaries)
    spending = _spending(run)
    if spending and any(
        Variant.load(one.column.variant).purpose is CallPurpose.FUNCTION for one in summaries
    ):
        spending += " That leaves out what the functions spent by themselves."
    notes = [Note(f"{counted(answers, 'answer')}, {reused:,} reused.{spending}", warns=False)]
    if against := run and Against.of(run):
        notes += _baseline_notes(against)
    if judging := sum(one.judge_cost_nanos or 0 for one in summaries):
        notes.append(Note(f"Judging costs {money(judging)}, on top of the table's costs.", warns=False))
    notes += _label_notes(summaries)
    if cut_off := among(lambda one: one.cut_off, "answer"):
        notes.append(Note(f"Cut off by max_tokens: {cut_off}."))
    if unfinished := among(lambda one: one.out_of_steps, "answer"):
        notes.append(Note(f"Still calling tools at max_steps: {unfinished}."))
    if troubled := among(lambda one: one.with_tool_errors, "answer"):
        notes.append(Note(f"Got an error from a tool: {troubled}. Their steps say why."))
    for place, scorer in enumerate(results.scorers):
        if unread := among(lambda one: one.metrics[place].unreadable, "answer"):  # noqa: B023
            notes.append(
                Note(f"Could not be read, and so scored worst: {unread}. The scorer:", one_line(scorer.name))
            )
        if any(one.metrics[place].mixed_judges for one in summaries):
            notes.append(
                Note("Different models judged these answers. Score them again with:", one_line(scorer.name))
            )
    if failed := among(lambda one: one.failed, "cell"):
        commonest = await _commonest_failure(results, of_scores=False)
        notes.append(Note(f"Failed: {failed}. The commonest reason:", commonest))
    if failed := among(lambda one: sum(metric.failures for metric in one.metrics), "score"):
        commonest = await _commonest_failure(results, of_scores=True)
        notes.append(Note(f"Failed: {failed}. The commonest reason:", commonest))
    for reason, why in _STOPS.items():
        stopped = {one.column.letter for one in summaries if one.column.stop_reason == reason}
        if left_out := among(lambda one: one.skipped * (one.column.letter in stopped), "cell"):  # noqa: B023
            notes.append(Note(f"Left out, as {why}: {left_out}.", warns=reason != StopReason.DECIDED))
    if any(one.column.stop_reason in _OUT_OF_FUNDS for one in summaries):
        notes.append(Note(await _why_out_of_funds(run) or _RESERVATION, warns=False))
    if unscored := among(_skipped_rows, "row"):
        has_gaps = (summaries[0].metrics[0].scorer.config or {}).get("placeholder")
        cause = "be tests for other columns" if has_gaps else "lack an expected output"
        notes.append(Note(f"Skipped by the first scorer: {unscored}. They may {cause}."))
    if unstable := among(lambda one: one.metrics[0].unstable if one.metrics else 0, "row"):
        notes.append(Note(f"Scored differently from one repeat to the next: {unstable}.", warns=False))
    notes += [Note(_flips(one), warns=False) for one in summaries if one.unstable_rows]
    if run and run.status != RunStatus.COMPLETED:
        notes.append(Note(_unfinished(run)))
    return notes


async def _why_out_of_funds(run: Run | None) -> str | None:
    """A skipped cell's message says how much its row needed."""
    if run is None:
        return None
    cell = await Cell.filter(run_id=run.id, error_code__in=_OUT_OF_FUNDS).order_by("ordinal").first()
    return cell.error_message if cell else None


def _flips(summary: ColumnSummary) -> str:
    rows = summary.unstable_rows
    listed = ", ".join(str(row + 1) for row in rows[:_FLIPS_LISTED])
    rest = " and more" if len(rows) > _FLIPS_LISTED else ""
    return f"Between repeats, {summary.column.letter} flips on row{'s' * (len(rows) > 1)} {listed}{rest}."


def _baseline_notes(against: Against) -> list[Note]:
    commit = f" at commit {against.commit[:10]}" if against.commit else ""
    notes = [Note("A has the answers of:", one_line(against.source + commit), warns=False)]
    if against.new_rows:
        notes.append(Note(f"Not compared, as A has no answer for them: {counted(against.new_rows, 'row')}."))
    if against.missing_rows:
        gone = counted(against.missing_rows, "row")
        notes.append(Note(f"Not compared, as only the earlier run has them: {gone}."))
    return notes


def _label_notes(summaries: Sequence[ColumnSummary]) -> list[Note]:
    notes = []
    for place, metric in enumerate(summaries[0].metrics if summaries else ()):
        metrics, name = [summary.metrics[place] for summary in summaries], one_line(metric.scorer.name)
        if any(one.corrected for one in metrics):
            notes.append(Note("The table's figures are corrected by people's labels for:", name, warns=False))
        # The verdicts say it of the first scorer.
        if metric.judge_check and (place or len(summaries) == 1):
            notes.append(Note(f"{metric.judge_check.text.capitalize()}:", name, warns=False))
        if is_human(metric.scorer) and (waiting := sum(one.unscored for one in metrics)):
            notes.append(Note(f"Without a label so far: {counted(waiting, 'answer')}. The scorer:", name))
    return notes


def _skipped_rows(summary: ColumnSummary) -> int:
    """Only where nothing else could explain them."""
    if not summary.metrics or summary.failed or summary.skipped or summary.metrics[0].failures:
        return 0
    first = summary.metrics[0]
    return first.unscored if summary.done >= first.n + first.unscored and not is_human(first.scorer) else 0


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
    if message and code.startswith(("FUNCTION_", "TIMEOUT")):
        # The rest is the traceback, which each cell keeps.
        message = message.partition("\n")[0]
    return one_line(
        f"{code}: {message}" if message and results.caller.reads_bodies else code, _REASON_CHARACTERS
    )
