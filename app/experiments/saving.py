"""Saving a board, or one of its columns, as experiments."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from tortoise.expressions import Q, Subquery

from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.models import Board, Column
from app.columns.config import ColumnConfig
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.errors import Conflict, NotFound
from app.core.ids import new_id
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.experiments.keeping import ShownColumn, keep_run, scorers_that_scored, shown_column
from app.experiments.models import Experiment
from app.runs.models import Run
from app.runs.pruning import delete_runs
from app.runs.results.board_analysis import BoardAnalysis, analyze_board, board_state
from app.scorers.frozen import any_pairwise

_ATTEMPTS = 3
_LONGEST_SAVE = timedelta(hours=1)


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
    board, analysis, columns, shown = await _read(runtime, caller, board_id, column_id)
    chosen = [analysis.present.columns[one.frozen.source_id or ""] for one in shown]
    kinds = [column_kind(ColumnConfig.load(column.config).kind) for column in chosen]
    baseline = next((place for place, kind in enumerate(kinds) if "model" in kind.fields), 0)
    if any_pairwise(analysis.tally.scorers):
        # Its scores are against the first column, whatever kind that is.
        baseline = 0
    against = [None if place == baseline else shown[baseline].digest for place in range(len(shown))]
    scorers = await scorers_that_scored(
        board, analysis, {key for column in shown for key in column.scored_by}
    )
    saved_before = partial(_saved_before, board, shown, against, alone=column_id is not None)

    async def store(run: Run | None) -> Saved | None:
        """None where there is something new to save, and no run for it yet."""
        kept = await saved_before()
        new = [place for place in range(len(shown)) if place not in kept]
        # Lists have the latest first, which this makes the board's order.
        for place in reversed(new):
            if run is None:
                return None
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
                output_assurance=kinds[place].assurance.value,
                scorers=jsontext.dump(own),
            )
        for place, experiment in kept.items():
            if place != baseline:
                experiment.baseline_id = kept[baseline].id
                await experiment.save(update_fields=["baseline_id"])
        await _delete_unused_copies(runtime, board, run)
        return Saved(
            [kept[place] for place in sorted(kept)], len(new), [one for one in columns if one not in chosen]
        )

    run = None
    while (saved := await write(caller.organization_id, partial(store, run))) is None:
        run = await keep_run(runtime, board, analysis, shown, baseline, scorers)
    return saved


async def _read(
    runtime: Runtime, caller: Caller, board_id: str, column_id: str | None
) -> tuple[Board, BoardAnalysis, list[Column], list[ShownColumn]]:
    """The columns that are asked for, and the results of those that have any, as of one moment."""
    for _ in range(_ATTEMPTS):
        board = await fetch(caller, Board, board_id, "board", "board_id")
        analysis = await analyze_board(runtime, board)
        frozen = await analysis.frozen_columns()
        columns = [column for column in analysis.present.columns.values() if column_id in (None, column.id)]
        shown = [
            await shown_column(board, analysis, frozen[one.position])
            for one in columns
            if one.position in frozen
        ]
        if await board_state(board.id) != analysis.state:
            continue
        if not shown:
            raise Conflict(
                f"The {'column' if column_id else 'board'} has no results, or only stale ones. Run it first.",
                code="NOTHING_TO_SAVE",
            )
        return board, analysis, columns, shown
    raise Conflict("The board kept changing while it was read. Save it again.", field=["board_id"])


async def _delete_unused_copies(runtime: Runtime, board: Board, own: Run | None) -> None:
    """This one, if someone else saved the same meanwhile, and those that a failure left half made."""
    used = Subquery(Experiment.filter(organization_id=board.organization_id).values("run_id"))
    ended = Q(created_at__lt=runtime.now() - _LONGEST_SAVE) | Q(id=own.id if own else "")
    await delete_runs(
        Run.filter(ended, organization_id=board.organization_id, kept=True).exclude(id__in=used)
    )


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
