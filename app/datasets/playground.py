"""Rows on their way between datasets and boards."""

import secrets
from dataclasses import dataclass, replace

from app.access.callers import Caller, Permission
from app.boards import rows as board_rows
from app.core import jsontext
from app.core.cases import CASE_TEXTS, Case
from app.core.errors import Conflict, Invalid, NotFound
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.datasets.datasets import edit_dataset, fetch_holder
from app.datasets.holders import clean_split, count_chosen, rows_of
from app.datasets.models import Dataset, DatasetRow, RowSource
from app.datasets.rows import append_rows
from app.reviews.keeping import labels_of, people_approve, with_labels_noted
from app.runs.models import RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.results.run_results import find_cell
from app.runs.states import CellStatus
from app.stats.sampling import shuffled

DEFAULT_SAMPLE = 10


@dataclass(frozen=True, slots=True)
class Sample:
    """From a saved version if one is named, else from the current rows. Without a `seed`, one is drawn."""

    dataset_id: str | None = None
    version_id: str | None = None
    split: str | None = None
    count: int = DEFAULT_SAMPLE
    seed: int | None = None


@atomic
async def sample_into_board(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    sample: Sample,
    *,
    replacing: bool = False,
    if_version: int | None = None,
) -> tuple[board_rows.AddedRows, int]:
    """The rows come in the order of the draw, so a larger count extends a smaller. Also gives the seed."""
    caller.require(Permission.GET, Permission.UPDATE)
    if sample.count < 1:
        raise Invalid(f"`count` must be at least 1, not {sample.count}.", field=["count"])
    seed = secrets.randbelow(2**31) if sample.seed is None else sample.seed
    if seed < 0:
        raise Invalid(f"`seed` cannot be negative, and is {seed}.", field=["seed"])
    holder = await fetch_holder(caller, sample.dataset_id, sample.version_id)
    order = shuffled(await count_chosen(holder, sample.split), seed)[: sample.count]
    positions = await rows_of(holder, sample.split).order_by("position").values_list("position")
    drawn, cases = [positions[index][0] for index in order], {}
    for start in range(0, len(drawn), ROWS_AT_A_TIME):
        some = rows_of(holder).filter(position__in=drawn[start : start + ROWS_AT_A_TIME])
        for position, *texts in await some.values_list("position", *CASE_TEXTS):
            cases[position] = Case(*map(jsontext.load, texts))
    added = await board_rows.add_rows(
        runtime, caller, board_id, [cases[one] for one in drawn], replacing=replacing, if_version=if_version
    )
    return added, seed


@atomic
async def promote_cell(
    runtime: Runtime,
    caller: Caller,
    cell_id: str,
    dataset_id: str,
    split: str | None = None,
    expected_output: Json = None,
) -> tuple[Dataset, DatasetRow]:
    """The cell's row and labels, with its answer as the reference. The same case is not promoted twice."""
    caller.require(Permission.GET)
    dataset = await edit_dataset(runtime, caller, dataset_id)
    cell = await find_cell(runtime, caller, cell_id, whole=True)
    if cell is None:
        raise NotFound("cell", jsontext.storable(cell_id), field=["cell_id"])
    labels = await labels_of(caller.organization_id, cell)
    # An answer that people failed is no reference, so the row keeps the one that it has.
    failed = expected_output is None and await people_approve(cell, labels) is False
    if expected_output is None and not failed:
        expected_output = cell.answer.output or jsontext.load(cell.answer.tool_calls_text)
        if cell.status != CellStatus.DONE or not expected_output:
            raise Conflict(
                "This cell has no whole answer to keep as the reference. Give the expected output yourself.",
                code="NO_OUTPUT",
                field=["cell_id"],
            )
    row = (await RunRow.with_text().get(id=cell.row_id)).case()
    if labels:
        row = replace(row, metadata=with_labels_noted(row.metadata, cell.answer.output, labels))
    case = (row if failed else replace(row, expected_output=expected_output)).stored(runtime.limits)
    split = clean_split(split)
    same = rows_of(dataset).filter(digest=case.digest, source=RowSource.PLAYGROUND.value, split=split)
    if earlier := await same.first():
        return dataset, earlier
    await append_rows(runtime, dataset, [(case, split)], RowSource.PLAYGROUND, cell.id)
    return dataset, await rows_of(dataset).get(position=dataset.row_count - 1)
