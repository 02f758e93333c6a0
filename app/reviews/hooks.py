"""How labels reach the summaries, cells and pruning of runs, which cannot import this feature."""

from collections.abc import Mapping

from app.core.runtime import Hooks, Runtime
from app.core.store import sql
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


async def _is_reviewed(run_id: str) -> bool:
    """Whether it has a review, or is the last run of an answer that has a label or a comment."""
    last_of = (
        "SELECT 1 FROM {} l JOIN cell c ON c.answer_id = l.answer_id WHERE c.run_id = ?"
        " AND NOT EXISTS (SELECT 1 FROM cell o WHERE o.answer_id = l.answer_id AND o.run_id <> c.run_id)"
    )
    found = ["SELECT 1 FROM review WHERE run_id = ?", last_of.format("label"), last_of.format("comment")]
    return bool(await sql.select(f"{' UNION ALL '.join(found)} LIMIT 1", run_id, run_id, run_id))


def add_review_hooks(hooks: Hooks) -> None:
    hooks.label_summaries = _label_summaries
    hooks.label_cells = fill_in_human_scores
    hooks.keeps_run.append(_is_reviewed)
