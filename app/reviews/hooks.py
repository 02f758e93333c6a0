"""How labels reach the summaries and cells of runs, which cannot import this feature."""

from collections.abc import Mapping

from app.core.runtime import Hooks, Runtime
from app.reviews.grids import BoardGrid, RunGrid
from app.reviews.human_scores import fill_in_human_scores
from app.reviews.summaries import with_labels
from app.runs.results.analysis import Analysis
from app.runs.results.board_analysis import BoardAnalysis
from app.runs.results.summaries import ColumnSummary


async def _label_summaries(
    runtime: Runtime, owner_id: str, analysis: Analysis, summaries: Mapping[int, ColumnSummary]
) -> list[ColumnSummary]:
    on_board = isinstance(analysis, BoardAnalysis) and BoardGrid(analysis, owner_id)
    return await with_labels(runtime, on_board or RunGrid(analysis, owner_id), summaries)


def add_review_hooks(hooks: Hooks) -> None:
    hooks.label_summaries = _label_summaries
    hooks.label_cells = fill_in_human_scores
