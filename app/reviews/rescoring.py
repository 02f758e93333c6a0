"""Scoring a review's labelled answers again with the scorer as it is now, to compare the two judges."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.columns.variants import Variant
from app.core.cases import StoredCase
from app.core.errors import Conflict
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.reviews import queries
from app.reviews.grids import RunGrid
from app.reviews.labelling import Labelling, RatedAnswer, judge_agreement
from app.reviews.models import Review
from app.reviews.reviews import OpenReview, get_review, sees_results
from app.reviews.scales import LabelScale, is_human
from app.runs.models import Run, RunColumn, RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME, Budget, CellPlan, ColumnPlan, RowPlan, RunOptions, RunPlan
from app.runs.planning.starting import start_run
from app.runs.pruning import delete_runs
from app.runs.results.analysis import analyze_run
from app.runs.states import RunKind, Source
from app.scorers.frozen import FrozenScorer, freeze_scorer, load_scorers
from app.scorers.models import Scorer
from app.stats.agreement import Agreement


@dataclass(frozen=True, slots=True)
class Rescoring:
    """Over the answers that both judges scored. `fixed` agree only now, and `broken` only before."""

    run: Run
    labelling: Labelling
    before: Agreement
    after: Agreement
    fixed: int
    broken: int
    optimistic: bool


async def rescore_review(runtime: Runtime, caller: Caller, review_id: str, budget: Budget) -> OpenReview:
    """No board shows its run. The board's next run reuses the scores, and does not pay for them again."""
    caller.require(Permission.UPDATE, Permission.GET)
    review = await get_review(runtime, caller, review_id, "review_id")
    if is_human(review.scorer):
        raise Conflict("A `human` scorer has no judge to try.", code="NOTHING_TO_RUN", field=["review_id"])
    labelling = await Labelling.load(await review.grid(runtime), review.scorer)

    async def start() -> OpenReview:
        current = await get_review(runtime, caller, review_id, "review_id")
        earlier = await Run.get_or_none(id=current.record.rescoring_id or "")
        if earlier and not earlier.has_ended:
            raise Conflict("The labelled answers are being scored already.", code="RUN_IN_PROGRESS")
        scorer = await freeze_scorer(runtime, caller, await fetch(caller, Scorer, review.scorer.id, "scorer"))
        if LabelScale(scorer).key != review.scale.key:
            raise Conflict(
                f"`{scorer.name}` has another scale now, so these labels say nothing of it. "
                "Score the board again, and start a new review."
            )
        run = await start_run(runtime, caller, await _plan(review, labelling, scorer, budget))
        await Review.filter(id=review_id).update(rescoring_id=run.id)
        if earlier:
            await delete_runs(Run.filter(id=earlier.id))
        return await get_review(runtime, caller, review_id)

    return await write(caller.organization_id, start)


async def _plan(review: OpenReview, labelling: Labelling, scorer: FrozenScorer, budget: Budget) -> RunPlan:
    run = review.run
    rated_rows = {answer.labels[0].row for answer in labelling.rated.values()}
    if not rated_rows:
        raise Conflict("No answer has a label yet.", code="NOTHING_TO_RUN", field=["review_id"])
    # A pairwise judge needs the baseline's answers too, which have labels but no rating of their own.
    wanted = {one.cell_id for one in labelling.given} if review.scale.pairwise else labelling.rated
    cells: dict[int, list[CellPlan]] = {row: [] for row in sorted(rated_rows)}
    for cell in await queries.answered_cells(run, rated_rows):
        if cell.id in wanted:
            cells[cell.row].append(CellPlan(cell.column, cell.repeat, Source.REUSED, cell.answer_id))

    async def rows() -> AsyncIterator[list[RowPlan]]:
        ids = [run.part_id("rrow", row) for row in cells]
        for start in range(0, len(ids), ROWS_AT_A_TIME):
            some = (
                await RunRow.with_text()
                .filter(id__in=ids[start : start + ROWS_AT_A_TIME])
                .order_by("position")
            )
            yield [
                RowPlan(
                    StoredCase(row.text.input, row.text.expected_output, row.text.metadata, row.digest),
                    row.source_id,
                    row.source_index,
                    cells[row.position],
                )
                for row in some
            ]

    columns = [
        ColumnPlan(
            one.position,
            one.letter,
            one.name,
            Variant.load(one.variant),
            one.digest,
            one.source_id,
            one.resolution,
        )
        for one in await RunColumn.filter(run_id=run.id).order_by("position")
    ]
    options = RunOptions(run.repeats, budget, baseline=run.baseline, margin=run.margin, alpha=run.alpha)
    count = sum(map(len, cells.values()))
    return RunPlan(RunKind.SCORING, columns, [scorer], len(cells), rows, options, cell_count=count)


def _by_label(labelling: Labelling) -> dict[str, RatedAnswer]:
    """The two runs have other cells, but the same labels."""
    return {one.labels[0].id: one for one in labelling.rated.values() if one.judge is not None}


async def rescoring_of(
    runtime: Runtime, caller: Caller, review: OpenReview, first: Labelling
) -> Rescoring | None:
    """The latest, as far as it has got. `first` is the review's own labelling."""
    run = await Run.get_or_none(id=review.record.rescoring_id or "") if sees_results(caller) else None
    if run is None:
        return None
    second = await Labelling.load(
        RunGrid(await analyze_run(runtime, run), run.id), load_scorers(run.scorers)[0]
    )
    before, after = _by_label(first), _by_label(second)
    both = [(before[label], after[label]) for label in before.keys() & after.keys()]
    return Rescoring(
        run,
        second,
        before=judge_agreement(old for old, _ in both),
        after=judge_agreement(new for _, new in both),
        fixed=sum(new.agrees and not old.agrees for old, new in both),
        broken=sum(old.agrees and not new.agrees for old, new in both),
        optimistic=second.predates_judge(second.labels) or second.scorer.config != first.scorer.config,
    )
