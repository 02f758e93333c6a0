"""A version's scores: those of one of its runs, which are copied to it before that run is pruned."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple

from pydantic import TypeAdapter

from app.access.callers import Caller, Permission
from app.boards.models import Row
from app.core import jsontext
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.history.models import ColumnVersion
from app.runs.models import Run, RunColumn
from app.runs.results.run_results import run_summaries
from app.runs.results.summaries import ColumnSummary, Metric
from app.scorers.checks.grades import Scale

# A later run takes an earlier one's place if it answered at least this share as many rows.
_NEARLY_ALL = 0.9


@dataclass(frozen=True, slots=True)
class Score:
    scorer_id: str
    scorer_name: str
    scorer_version: int
    scale: Scale
    n: int
    mean: float | None
    low: float | None
    high: float | None
    corrected: bool


@dataclass(frozen=True, slots=True)
class Result:
    """`rows` is about how many rows the run answered, and `answers` counts those of this column."""

    run_id: str
    ran_at: datetime
    commit: str | None
    model: str | None
    rows: float
    answers: int
    failed: int
    cost_per_answer_nanos: int | None
    mean_latency_ms: int | None
    scores: list[Score]


class _Copy(NamedTuple):
    """A column in a run that is still stored."""

    run: Run
    position: int
    column_id: str | None

    @property
    def rows(self) -> float:
        return self.run.row_count * self.run.done / max(1, self.run.total)

    @property
    def ran_at(self) -> datetime:
        return self.run.created_at


@cache
def _as_json() -> TypeAdapter[Result]:
    return TypeAdapter(Result)


async def results_by_version(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Result]:
    """It leaves out a version without a run that has ended."""
    caller.require(Permission.GET)
    versions = await ColumnVersion.filter(id__in=list(ids), board__organization_id=caller.organization_id)
    return await _results(runtime, caller, await _choose(versions))


async def keep_results(runtime: Runtime, run_id: str) -> None:
    """For the versions whose scores are this run's. Not for use inside a write."""
    if (run := await Run.get_or_none(id=run_id)) is None:
        return
    digests = [digest for (digest,) in await RunColumn.filter(run_id=run.id).values_list("digest")]
    versions = await ColumnVersion.filter(board_id=run.board_id, digest__in=digests)
    chosen = await _choose([one for one in versions if not (kept := _kept(one)) or kept.run_id != run.id])
    own = {name: one for name, one in chosen.items() if isinstance(one, _Copy) and one.run.id == run.id}
    reader = Caller(run.organization_id, "", frozenset({Permission.GET}))

    async def store(version_id: str, result: Result) -> None:
        await ColumnVersion.filter(id=version_id).update(kept_result=_as_json().dump_json(result).decode())

    for version_id, result in (await _results(runtime, reader, dict(own))).items():
        await write(run.organization_id, partial(store, version_id, result))


def _kept(version: ColumnVersion) -> Result | None:
    return _as_json().validate_json(version.kept_result) if version.kept_result else None


async def _choose(versions: Sequence[ColumnVersion]) -> dict[str, _Copy | Result]:
    """For each, its latest run of nearly as many rows as any, so that trying one cell changes no score.

    Any column of the board with the same configuration counts. Picked rows are no fair sample, and do not.
    """
    chosen = dict[str, _Copy | Result]()
    for board_id in {version.board_id for version in versions}:
        runs = {
            run.id: run for run in await Run.filter(board_id=board_id, picked=None).exclude(ended_at=None)
        }
        board_rows = await Row.filter(board_id=board_id).count()
        copies: dict[str, list[_Copy]] = {one.digest: [] for one in versions if one.board_id == board_id}
        found = RunColumn.filter(run__board_id=board_id, digest__in=list(copies))
        for digest, run_id, *place in await found.values_list("digest", "run_id", "position", "source_id"):
            if run_id in runs:
                copies[digest].append(_Copy(runs[run_id], *place))
        for version in (one for one in versions if one.board_id == board_id):
            # Of two in one run, the first wins: the version's own column, and a stored run before its copy.
            own_first = sorted(copies[version.digest], key=lambda one: one.column_id != version.column_id)
            known: list[_Copy | Result] = [*own_first, *filter(None, [_kept(version)])]
            if known:
                most = max(one.rows for one in known)
                enough = [one for one in known if one.rows >= _NEARLY_ALL * min(most, board_rows or most)]
                chosen[version.id] = max(enough, key=lambda one: one.ran_at)
    return chosen


async def _results(runtime: Runtime, caller: Caller, chosen: dict[str, _Copy | Result]) -> dict[str, Result]:
    results, summaries = dict[str, Result](), dict[str, list[ColumnSummary]]()
    for version_id, one in chosen.items():
        if isinstance(one, Result):
            results[version_id] = one
            continue
        if one.run.id not in summaries:
            summaries[one.run.id] = await run_summaries(runtime, caller, one.run)
        # It has none where the run has just been pruned.
        for summary in summaries[one.run.id][one.position : one.position + 1]:
            results[version_id] = Result(
                one.run.id,
                one.ran_at,
                one.run.commit,
                jsontext.load(summary.column.variant)["config"].get("model"),
                one.rows,
                summary.answers,
                summary.failed,
                summary.cost_per_answer_nanos,
                summary.mean_latency_ms,
                # A pairwise score says how it did against whatever the baseline was then.
                [_score(metric) for metric in summary.metrics if not metric.scorer.check.scale.pairwise],
            )
    return results


def _score(metric: Metric) -> Score:
    scorer, figures = metric.scorer, metric.corrected or metric
    return Score(
        scorer.id,
        scorer.name,
        scorer.version,
        scorer.check.scale,
        metric.n,
        figures.mean,
        figures.low,
        figures.high,
        corrected=metric.corrected is not None,
    )
