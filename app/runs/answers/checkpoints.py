"""The steps of cells that have no answer yet, and the calls behind them."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from app.calls.sequence import Progress
from app.calls.steps import Step
from app.core import jsontext
from app.runs.answers.models import StoredCheckpoint
from app.runs.states import Phase


def checkpoint_record(
    cell_id: str, resume_key: str | None, before: Progress, news: Progress
) -> StoredCheckpoint:
    """`news` is what has happened since `before`, which is stored."""
    count, steps = len(before.steps) + len(news.steps), jsontext.dump([one.to_json() for one in news.steps])
    return StoredCheckpoint(
        id=f"{cell_id}_{count:06d}",
        cell_id=cell_id,
        resume_key=resume_key,
        step_count=count,
        size=len(steps),
        steps=steps,
        outcomes=jsontext.dump(news.outcomes),
    )


async def take_over(resume_keys: Mapping[str, str], *, afresh: bool) -> None:
    """Give these cells, by id, the steps that a crash left behind in runs which were then ended.

    Each cell's steps go to one cell. With `afresh` they are dropped, so that no later run finds them.
    """
    found = StoredCheckpoint.filter(resume_key__in=list(resume_keys.values()))
    rows = await found.values_list("resume_key", "cell_id", "cell__phase")
    left = {cell_id: key for key, cell_id, phase in rows if phase == Phase.SETTLED}
    begun = {cell_id for _, cell_id, _ in rows}
    for cell_id, key in resume_keys.items():
        earlier = next((name for name, theirs in left.items() if theirs == key), None)
        if earlier and cell_id not in begun:
            del left[earlier]
            steps = StoredCheckpoint.filter(cell_id=earlier)
            await (steps.delete() if afresh else steps.update(cell_id=cell_id))


async def stored_progress(cell_ids: Collection[str]) -> defaultdict[str, Progress]:
    """By the cell's id."""
    found = defaultdict[str, Progress](Progress)
    for record in (
        await StoredCheckpoint.filter(cell_id__in=list(cell_ids)).order_by("step_count") if cell_ids else ()
    ):
        found[record.cell_id].steps += map(Step.from_json, jsontext.load(record.steps))
        found[record.cell_id].outcomes += jsontext.load(record.outcomes)
    return found
