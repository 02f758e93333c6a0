"""What a run found about a column, copied so that it outlasts the run."""

from dataclasses import asdict, dataclass

from app.access.callers import Caller
from app.boards.columns import columns_of
from app.boards.models import Row
from app.boards.scorers import board_scorers
from app.core import jsontext
from app.core.runtime import Runtime
from app.runs.models import Run, RunColumn, RunRow
from app.runs.results.run_results import run_summaries
from app.runs.results.summaries import ColumnSummary, Comparison, Metric


@dataclass(frozen=True, slots=True)
class MeanScore:
    """Where people's labels have `corrected` a judge, the figures are the corrected ones."""

    scorer_name: str
    n: int
    mean: float | None
    low: float | None
    high: float | None
    corrected: bool
    is_rate: bool

    @staticmethod
    def of(metric: Metric) -> "MeanScore":
        found, scale = metric.corrected or metric, metric.scorer.check.scale
        figures, is_rate = (found.mean, found.low, found.high), (scale.low, scale.high) == (0, 1)
        return MeanScore(metric.scorer.name, metric.n, *figures, bool(metric.corrected), is_rate)


@dataclass(frozen=True, slots=True)
class Evidence:
    """`verdicts` are the run's own sentences: the column's, or for the baseline those of the others.

    After them comes whatever set the run apart from its board when this was copied.
    """

    run_id: str
    status: str
    stop_reason: str | None
    column_name: str
    baseline_name: str | None
    rows: int
    answers: int
    failed: int
    cost_per_answer_nanos: int | None
    decision: str | None
    has_caveats: bool
    verdicts: list[str]
    scores: list[MeanScore]

    def dump(self) -> str:
        return jsontext.dump(asdict(self))

    @staticmethod
    def load(text: str) -> "Evidence":
        stored = jsontext.load(text)
        return Evidence(**stored | {"scores": [MeanScore(**score) for score in stored["scores"]]})


async def evidence_of(runtime: Runtime, caller: Caller, run: Run, column: RunColumn) -> Evidence | None:
    """None where the column gave no answer. Not for use inside a write."""
    summaries = await run_summaries(runtime, caller, run)
    own = summaries[column.position]
    if not own.answers:
        return None
    deciding = own.comparisons[0] if own.comparisons else None
    verdicts = [one.conclusion for one in (summaries if own.is_baseline else [own]) if one.conclusion]
    gaps = await _gaps(run, own, summaries[run.baseline].column)
    return Evidence(
        run_id=run.id,
        status=run.status,
        stop_reason=own.column.stop_reason or run.stop_reason,
        column_name=column.name,
        baseline_name=None if own.is_baseline else summaries[run.baseline].column.name,
        rows=run.row_count,
        answers=own.answers,
        failed=own.failed,
        cost_per_answer_nanos=own.cost_per_answer_nanos,
        decision=(deciding.corrected or deciding).decision.value if deciding else None,
        has_caveats=bool(gaps or own.no_verdict or (deciding and _has_caveats(deciding))),
        verdicts=[*(verdicts or filter(None, [own.no_verdict])), *gaps],
        scores=[MeanScore.of(metric) for metric in own.metrics],
    )


def _has_caveats(one: Comparison) -> bool:
    return bool(one.worse_parts or one.doubtful_parts or one.unseen_parts or one.failures_could_change)


async def _gaps(run: Run, own: ColumnSummary, baseline: RunColumn) -> list[str]:
    """Why the board may now tell another story. A run beside it ran a file that it may lag behind."""
    if not (run.board_id and run.on_board):
        return []
    gaps = []
    ran = {digest for (digest,) in await RunRow.filter(run_id=run.id).values_list("digest")}
    rows = [digest for (digest,) in await Row.filter(board_id=run.board_id).values_list("digest")]
    if missing := sum(digest not in ran for digest in rows):
        gaps.append(f"The run lacks {missing:,} of the {len(rows):,} rows that its board had at publishing.")
    edited = [one.id for one in await columns_of(run.board_id) if one.digest != baseline.digest]
    if not own.is_baseline and baseline.source_id in edited:
        gaps.append(f"{baseline.name} was edited between the run and publishing.")
    scorers = [(one.id, one.version) for one in await board_scorers(run.board_id)]
    if scorers != [(one.scorer.id, one.scorer.version) for one in own.metrics]:
        gaps.append("The board's scorers changed between the run and publishing.")
    return gaps
