"""Saving a board, or one of its columns, as experiments."""

from collections.abc import Sequence
from dataclasses import dataclass

from app import jsontext
from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.columns import columns_of
from app.boards.models import Board, Column
from app.columns.config import ColumnConfig, ColumnKind
from app.errors import Conflict, NotFound
from app.experiments.assurance import output_assurance
from app.experiments.keeping import ShownColumn, keep_run, scorers_that_scored, shown_column
from app.experiments.models import Experiment
from app.ids import new_id
from app.names import clean_name
from app.runs.results.board_standing import BoardStanding, board_standing
from app.runtime import Runtime
from app.store.writes import write


@dataclass(frozen=True, slots=True)
class Saved:
    """`created` counts those of `experiments` that are new. `left_out` has the columns without results."""

    experiments: list[Experiment]
    created: int
    left_out: list[Column]


async def save_board(runtime: Runtime, caller: Caller, board_id: str, name: str | None = None) -> Saved:
    """`name` takes the place of the board's name in those of the experiments."""
    caller.require(Permission.GET, Permission.CREATE)
    return await _save(runtime, caller, board_id, None, name)


async def promote_column(runtime: Runtime, caller: Caller, column_id: str, name: str | None = None) -> Saved:
    caller.require(Permission.GET, Permission.CREATE)
    owned = Column.filter(board__organization_id=caller.organization_id)
    column = await owned.get_or_none(id=column_id) if may_be_id(column_id) else None
    if column is None:
        raise NotFound("column", jsontext.storable(column_id), field=["column_id"])
    return await _save(runtime, caller, column.board_id, column.id, name)


async def _save(
    runtime: Runtime, caller: Caller, board_id: str, column_id: str | None, name: str | None
) -> Saved:
    name = None if name is None else clean_name(name, runtime.limits)

    async def store() -> Saved | None:
        board = await fetch(caller, Board, board_id, "board", "board_id")
        if standing is None or standing.key != (board.version, board.showing):
            return None
        return await _store(runtime, board, standing, column_id, name)

    # A standing cannot be built inside a write, so an edit may come between the two.
    while True:
        await fetch(caller, Board, board_id, "board", "board_id")
        standing = await board_standing(runtime, board_id)
        if saved := await write(caller.organization_id, store):
            return saved


async def _store(
    runtime: Runtime, board: Board, standing: BoardStanding, column_id: str | None, name: str | None
) -> Saved:
    frozen = await standing.frozen_columns()
    wanted = [column for column in await columns_of(board.id) if column_id in (None, column.id)]
    chosen = [column for column in wanted if column.position in frozen]
    if not chosen:
        raise Conflict(
            f"The {'column' if column_id else 'board'} has no results, or only stale ones. Run it first.",
            code="NOTHING_TO_SAVE",
        )
    shown = [await shown_column(board, standing, frozen[column.position]) for column in chosen]
    kinds = [ColumnConfig.load(column.config).kind for column in chosen]
    baseline = kinds.index(ColumnKind.PROMPT) if ColumnKind.PROMPT in kinds else 0
    against = [None if place == baseline else shown[baseline].digest for place in range(len(shown))]
    kept = await _saved_before(board, shown, against, alone=column_id is not None)
    new = [place for place in range(len(shown)) if place not in kept]
    if new:
        keys = {key for column in shown for key in column.scored_by}
        scorers = await scorers_that_scored(board, standing, keys)
        run = await keep_run(runtime, board, standing, shown, baseline, scorers)
        # Lists have the latest first, which this makes the board's order.
        for place in reversed(new):
            own = [one for one in scorers if (one["id"], one["version"]) in shown[place].scored_by]
            full_name = name if name and column_id else f"{name or board.name}: {chosen[place].name}"
            kept[place] = await Experiment.create(
                id=new_id("exp"),
                organization_id=board.organization_id,
                run_id=run.id,
                position=place,
                name=full_name[: runtime.limits.name_characters],
                board_id=board.id,
                origin=board.name,
                results_digest=shown[place].digest,
                baseline_digest=against[place],
                output_assurance=output_assurance(kinds[place]).value,
                scorers=jsontext.dump(own),
            )
    for place, experiment in kept.items():
        if place != baseline:
            experiment.baseline_id = kept[baseline].id
            await experiment.save(update_fields=["baseline_id"])
    left_out = [column for column in wanted if column.position not in frozen]
    return Saved([kept[place] for place in sorted(kept)], len(new), left_out)


async def _saved_before(
    board: Board, shown: Sequence[ShownColumn], against: Sequence[str | None], *, alone: bool
) -> dict[int, Experiment]:
    """By place. The same results against another baseline are another experiment, unless `alone`."""
    digests = [column.digest for column in shown]
    earlier = await Experiment.filter(board_id=board.id, results_digest__in=digests).order_by("created_at")
    return {
        place: experiment
        for experiment in earlier
        for place in [digests.index(experiment.results_digest or "")]
        if alone or experiment.baseline_digest == against[place]
    }
