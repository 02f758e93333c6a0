"""The steps of cells that have no answer yet, and the calls behind them."""

from collections import defaultdict
from collections.abc import Collection

from app.calls.sequence import Progress
from app.calls.steps import Step
from app.core import jsontext
from app.runs.answers.models import StoredCheckpoint


def checkpoint_record(cell_id: str, before: Progress, news: Progress) -> StoredCheckpoint:
    """`news` is what has happened since `before`, which is stored."""
    count, steps = len(before.steps) + len(news.steps), jsontext.dump([one.to_json() for one in news.steps])
    return StoredCheckpoint(
        id=f"{cell_id}_{count:06d}",
        cell_id=cell_id,
        step_count=count,
        size=len(steps),
        steps=steps,
        outcomes=jsontext.dump(news.outcomes),
    )


async def stored_progress(cell_ids: Collection[str]) -> defaultdict[str, Progress]:
    """By the cell's id."""
    found = defaultdict[str, Progress](Progress)
    for record in (
        await StoredCheckpoint.filter(cell_id__in=list(cell_ids)).order_by("id") if cell_ids else ()
    ):
        found[record.cell_id].steps += map(Step.from_json, jsontext.load(record.steps))
        found[record.cell_id].outcomes += jsontext.load(record.outcomes)
    return found
