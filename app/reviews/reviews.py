"""Starting, finding and deleting reviews, and how far one has got."""

from dataclasses import dataclass, replace
from functools import cached_property

from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.models import Board
from app.core import jsontext
from app.core.errors import Conflict, Invalid, NotFound
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic, write
from app.reviews import queries
from app.reviews.correcting import Correction
from app.reviews.grids import RunGrid
from app.reviews.labelling import Labelling, judge_agreement
from app.reviews.models import Review
from app.reviews.order import RowOrder, new_seed
from app.reviews.scales import LabelScale
from app.reviews.summaries import by_people
from app.runs.models import Run
from app.runs.pruning import delete_runs
from app.runs.results.analysis import analyze_run
from app.runs.results.run_results import run_summaries
from app.runs.results.summaries import ColumnSummary
from app.runs.states import UNFINISHED, RunKind
from app.scorers.frozen import FrozenScorer, load_scorers
from app.stats.agreement import Agreement
from app.stats.rounds import last_round


@dataclass(frozen=True)
class OpenReview:
    """A review with its run. `name` is its board's, where it has one."""

    record: Review
    run: Run
    name: str

    @cached_property
    def scorer(self) -> FrozenScorer:
        return scorer_of_run(self.run, self.record.scorer_id)

    @cached_property
    def scale(self) -> LabelScale:
        return LabelScale(self.scorer)

    @property
    def order(self) -> RowOrder:
        return RowOrder(self.record.seed, self.record.lead)

    @property
    def instructions(self) -> str | None:
        """A judge's rubric, or a rule's statement."""
        texts = (getattr(self.scorer.check, name, None) for name in ("instructions", "rubric", "statement"))
        return next(filter(None, texts), None)

    async def grid(self, runtime: Runtime) -> RunGrid:
        """Not for use inside a write."""
        return RunGrid(await analyze_run(runtime, self.run), self.run.id)


@dataclass(frozen=True, slots=True)
class Progress:
    """`counted_rows` is the finished start of the order, and `round_end` what the present round needs."""

    labelling: Labelling
    total_rows: int
    labelled_rows: int
    counted_rows: int
    completed_rounds: int
    round_end: int


def scorer_of_run(run: Run, scorer_id: str) -> FrozenScorer:
    for scorer in load_scorers(run.scorers):
        if scorer.id == scorer_id:
            return scorer
    raise Invalid(
        f"The scorer `{jsontext.storable(scorer_id[:80])}` did not score this run. Score it with that first.",
        code="NOT_FOUND",
        field=["scorer_id"],
    )


def _require_reading(caller: Caller, permission: Permission) -> None:
    if Permission.REVIEW not in caller.permissions:
        caller.require(permission)


async def _opened(records: list[Review]) -> list[OpenReview]:
    """Those whose runs are left."""
    runs = {run.id: run for run in await Run.filter(id__in=[one.run_id for one in records if one.run_id])}
    boards = Board.filter(id__in=[run.board_id for run in runs.values() if run.board_id])
    names = dict(await boards.values_list("id", "name"))
    return [
        OpenReview(record, run, names.get(run.board_id, "Experiment"))
        for record in records
        if (run := runs.get(record.run_id or ""))
    ]


async def get_review(runtime: Runtime, caller: Caller, review_id: str, field: str = "id") -> OpenReview:
    _require_reading(caller, Permission.GET)
    opened = await _opened([await fetch(caller, Review, review_id, "review", field)])
    if not opened:
        raise NotFound("review", review_id, field=[field])
    return opened[0]


async def list_reviews(
    runtime: Runtime, caller: Caller, first: int, after: str | None, board_id: str | None
) -> Page[OpenReview]:
    """The latest first."""
    _require_reading(caller, Permission.LIST)
    query = Review.filter(organization_id=caller.organization_id, run_id__isnull=False)
    if board_id is not None:
        query = query.filter(run__board_id=board_id if may_be_id(board_id) else "")
    page = await page_by_time(query, first, after, runtime.limits)
    return Page(await _opened(page.items), page.has_next, page.end_cursor, page.count)


async def start_review(runtime: Runtime, caller: Caller, run_id: str, scorer_id: str) -> OpenReview:
    """A run has one review for each scorer, so that nobody can draw samples until one suits them."""
    # It shows the run's texts to every reviewer, so whoever starts it must be allowed to read them.
    caller.require(Permission.REVIEW, Permission.GET, Permission.READ_BODY)
    run = await fetch(caller, Run, run_id, "run", "run_id")
    if run.kind in (RunKind.RULE_TESTS, RunKind.CASE_GENERATION):
        raise Invalid("A rule's run has its test cases in place of a review.", field=["run_id"])
    if not run.has_ended:
        raise Conflict(
            "The run has not ended. Wait for it, or cancel it.", code="RUN_IN_PROGRESS", field=["run_id"]
        )
    scorer = scorer_of_run(run, scorer_id)
    LabelScale(scorer).require_values()
    labelling = await Labelling.load(RunGrid(await analyze_run(runtime, run), run.id), scorer)
    if not labelling.rows:
        raise Conflict("The run has no answers to label.", code="NO_OUTPUT", field=["run_id"])
    order = await _order_to_carry_on(labelling) or RowOrder(new_seed())

    async def store() -> Review:
        await fetch(caller, Run, run_id, "run", "run_id")
        return await Review.get_or_none(run_id=run.id, scorer_id=scorer.id) or await Review.create(
            id=new_id("review"),
            organization_id=caller.organization_id,
            run_id=run.id,
            scorer_id=scorer.id,
            author_id=caller.key_id,
            seed=order.seed,
            lead=order.lead,
        )

    return await get_review(runtime, caller, (await write(caller.organization_id, store)).id)


async def _order_to_carry_on(labelling: Labelling) -> RowOrder | None:
    """That of an earlier review of the same answers.

    New answers get a new sample, since their prompt may have been fitted to the rows of the old one.
    """
    orders = await labelling.orders()
    done = {order: len(labelling.prefix(rows, labelling.columns)) for order, rows in orders.items()}
    if not labelling.labelled_rows or not done:
        return None
    return max(done, key=done.__getitem__)


@atomic
async def delete_review(runtime: Runtime, caller: Caller, review_id: str) -> None:
    """With the labels that were given in it."""
    caller.require(Permission.DELETE)
    review = await fetch(caller, Review, review_id, "review", "id")
    await delete_runs(Run.filter(id=review.rescoring_id or "").exclude(status__in=UNFINISHED))
    await review.delete()


async def progress_of(runtime: Runtime, review: OpenReview) -> Progress:
    labelling = await Labelling.load(await review.grid(runtime), review.scorer)
    dealt = await labelling.dealt(review.order)
    counted = len(labelling.prefix(dealt, labelling.columns))
    reached = last_round(counted, len(dealt))
    return Progress(
        labelling,
        len(dealt),
        len(labelling.labelled_rows),
        counted,
        reached.number,
        reached.next_end or len(dealt),
    )


def sees_results(caller: Caller) -> bool:
    """A key that may only review could work the judge's scores out from how the results move."""
    return Permission.GET in caller.permissions


def agreement_of(caller: Caller, progress: Progress, *, between_people: bool = False) -> Agreement | None:
    if not sees_results(caller):
        return None
    labelling = progress.labelling
    found = (
        labelling.agreement_between_people() if between_people else judge_agreement(labelling.rated.values())
    )
    return found if found.n else None


async def corrected_summaries(
    runtime: Runtime, caller: Caller, review: OpenReview, progress: Progress
) -> list[ColumnSummary]:
    """The run's, for the review's scorer alone, with the corrected figures in place of the judge's."""
    if not sees_results(caller):
        return []
    labelling = progress.labelling
    place = list(labelling.tally.scorers).index(review.scorer)
    correction = Correction(labelling, list((await labelling.orders()).values()))
    summaries = by_people(
        correction, dict(enumerate(await run_summaries(runtime, caller, review.run))), place
    )
    return [
        replace(one, metrics=[one.metrics[place]], comparisons=one.comparisons[place : place + 1])
        for one in summaries.values()
    ]


async def run_to_review(runtime: Runtime, caller: Caller, board: Board) -> Run | None:
    """The run that made every cell that the board shows, if one did."""
    caller.require(Permission.GET)
    shown = await queries.runs_shown(board.id)
    return await Run.get_or_none(id=shown[0]) if len(shown) == 1 else None
