"""Finding the reviews that completed a round before the rows changed.

An added row, or a run on a part of the rows, can leave the labels short of a round. The verdict must not
then fall back to a judge that people may have overruled.
"""

from app.core.runtime import Runtime
from app.reviews.grids import RunGrid
from app.reviews.labelling import Labelling
from app.reviews.models import Review
from app.reviews.order import RowOrder
from app.runs.models import Run
from app.runs.results.analysis import analyze_run
from app.stats.rounds import last_round


async def reviews_with_a_round(runtime: Runtime, labelling: Labelling) -> set[str]:
    """The ids of those of its reviews that have a complete round on their own runs."""
    return {review.id for review in await labelling.reviews() if await _has_a_round(runtime, review)}


async def _has_a_round(runtime: Runtime, review: Review) -> bool:
    run = await Run.get_or_none(id=review.run_id or "")
    if run is None:
        return False
    grid = RunGrid(await analyze_run(runtime, run), run.id)
    scorer = next(one for one in grid.analysis.tally.scorers if one.id == review.scorer_id)
    labelling = await Labelling.load(grid, scorer)
    dealt = await labelling.dealt(RowOrder(review.seed, review.lead))
    return last_round(len(labelling.prefix(dealt, labelling.columns)), len(dealt)).number > 0
