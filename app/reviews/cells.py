"""Labels and comments on any cell. They show and export, but correct nothing."""

from collections.abc import Sequence
from typing import TypeVar

from app.access.callers import Caller, Permission, may_be_id
from app.core import jsontext
from app.core.errors import Conflict, Forbidden, Invalid, NotFound, within
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.reviews.labels import Labeller, Target, clean_note, remarks_by_cell, store_labels
from app.reviews.models import Comment, Label, LabelSource, Remark
from app.reviews.reviews import scorer_of_run
from app.reviews.scales import LabelScale, is_human, is_judge
from app.runs.models import Run, RunRow
from app.runs.results.cell_views import CellView
from app.runs.results.run_results import find_cell, runs_by_id
from app.runs.states import CellStatus
from app.scorers.frozen import load_scorers

Kind = TypeVar("Kind", bound=Remark)


async def labels_of_cells(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, list[Label]]:
    caller.require(Permission.GET)
    return await remarks_by_cell(Label, caller.organization_id, ids)


async def comments_of_cells(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, list[Comment]]:
    caller.require(Permission.GET)
    return await remarks_by_cell(Comment, caller.organization_id, ids)


async def scales_of_runs(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, list[LabelScale]]:
    """Those that a run's cells can be labelled on: its judges' and `human` scorers', then good or bad."""
    scales = {}
    for run_id, run in (await runs_by_id(runtime, caller, ids)).items():
        scorers = [one for one in load_scorers(run.scorers) if is_judge(one) or is_human(one)]
        scales[run_id] = [
            one for one in map(LabelScale, [*scorers, None]) if one.has_values and not one.pairwise
        ]
    return scales


async def _answered(runtime: Runtime, caller: Caller, cell_id: str) -> tuple[CellView, Target]:
    caller.require(Permission.REVIEW, Permission.GET)
    cell = await find_cell(runtime, caller, cell_id)
    if cell is None:
        raise NotFound("cell", jsontext.storable(cell_id), field=["cell_id"])
    if cell.answer_id is None or cell.answer_size is None:
        raise Conflict("This cell has no answer. Run it first.", code="NO_OUTPUT", field=["cell_id"])
    row = await RunRow.get(id=cell.row_id)
    return cell, Target.of(cell.answer_id, cell.column.variant, row.digest)


@atomic
async def label_cell(
    runtime: Runtime, caller: Caller, cell_id: str, scorer_id: str | None, value: float, note: str | None
) -> CellView:
    """On the scale of one of its run's scorers, or without one as good or bad."""
    cell, target = await _answered(runtime, caller, cell_id)
    if cell.status != CellStatus.DONE:
        raise Conflict("This cell has no whole answer to label.", code="NO_OUTPUT", field=["cell_id"])
    scale = LabelScale(None if scorer_id is None else scorer_of_run(await Run.get(id=cell.run_id), scorer_id))
    if scale.pairwise:
        raise Invalid("A pairwise scorer compares two answers. Label them in a review.", field=["scorer_id"])
    scale.require_values()
    labeller = Labeller.of(runtime, caller, scale, LabelSource.CELL)
    await store_labels([labeller.label(target, value, note)])
    # Read again, since the label may be its score.
    return await find_cell(runtime, caller, cell_id) or cell


@atomic
async def add_comment(runtime: Runtime, caller: Caller, cell_id: str, text: str) -> Comment:
    _, target = await _answered(runtime, caller, cell_id)
    with within("text"):
        if not (cleaned := clean_note(text, runtime.limits)):
            raise Invalid("A comment cannot be empty.")
    earlier = await Comment.filter(answer_id=target.answer_id).count()
    runtime.limits.check("comments", earlier + 1, "comments on an answer")
    return await Comment.create(
        id=new_id("comment"),
        organization_id=caller.organization_id,
        answer_id=target.answer_id,
        row_digest=target.row_digest,
        author_id=caller.key_id,
        author=caller.name,
        created_at=runtime.now(),
        text=cleaned,
    )


async def _delete(caller: Caller, kind: type[Kind], identifier: str, what: str) -> None:
    caller.require(Permission.REVIEW)
    owned = kind.filter(
        id=identifier if may_be_id(identifier) else "", organization_id=caller.organization_id
    )
    remark = await owned.first()
    if remark is None:
        raise NotFound(what, jsontext.storable(identifier), field=["id"])
    if remark.author_id != caller.key_id and Permission.DELETE not in caller.permissions:
        raise Forbidden(f"Deleting another person's {what} needs the permission `{Permission.DELETE}`.")
    await remark.delete()


@atomic
async def delete_label(runtime: Runtime, caller: Caller, label_id: str) -> None:
    await _delete(caller, Label, label_id, "label")


@atomic
async def delete_comment(runtime: Runtime, caller: Caller, comment_id: str) -> None:
    await _delete(caller, Comment, comment_id, "comment")
