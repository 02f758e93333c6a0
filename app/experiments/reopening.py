"""A new board from one row of an experiment."""

from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.boards import new_board
from app.boards.columns import insert_column
from app.boards.models import Board
from app.boards.queries import insert_rows
from app.boards.scorers import link_scorers
from app.columns.variants import Variant
from app.core import jsontext
from app.core.errors import NotFound
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.experiments.models import Experiment
from app.runs.models import RunColumn, RunRow
from app.scorers.scorers import scorers_by_id


@atomic
async def open_board(
    runtime: Runtime,
    caller: Caller,
    experiment_id: str,
    row_id: str,
    name: str | None = None,
    column_id: str | None = None,
) -> Board:
    """Column A makes the same call. The board gets those of the scorers that are still there to be used.

    `column_id` is another column of the experiment's run, which need have no experiment there.
    """
    caller.require(Permission.GET, Permission.CREATE)
    experiment = await fetch(caller, Experiment, experiment_id, "experiment", "experiment_id")
    rows = RunRow.with_text().filter(run_id=experiment.run_id)
    row = await rows.get_or_none(id=row_id) if may_be_id(row_id) else None
    if row is None:
        raise NotFound("row in this experiment", jsontext.storable(row_id), field=["row_id"])
    columns = await RunColumn.filter(run_id=experiment.run_id).order_by("position")
    own = columns[experiment.position]
    column = own if column_id is None else next((one for one in columns if one.id == column_id), None)
    if column is None:
        raise NotFound(
            "column in this experiment's run", jsontext.storable(column_id or ""), field=["column_id"]
        )
    title = experiment.name if column is own else f"{experiment.origin}: {column.name}"
    variant, case = Variant.load(column.variant), row.case()
    ending = f", row {row.source_index + 1}"
    usual_name = title[: runtime.limits.name_characters - len(ending)] + ending
    board = await new_board(runtime, caller, usual_name if name is None else name)
    await insert_column(runtime, board, column.name, variant.config)
    await insert_rows(board.id, [(0, variant.alone(case).stored(runtime.limits))])
    ids = list(dict.fromkeys(scorer["id"] for scorer in jsontext.load(experiment.scorers)))
    live = await scorers_by_id(runtime, caller, ids)
    await link_scorers(board.id, [one for one in ids if one in live and caller.may_use(live[one].roles)])
    return board
