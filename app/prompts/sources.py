"""The column that is to be published, and the run that ran exactly that."""

from dataclasses import dataclass

from app.access.callers import Caller, fetch, may_be_id
from app.boards.models import Board, Column, Row
from app.columns.config import DEFAULT_KIND, ColumnConfig
from app.columns.validation import resolve_variant
from app.columns.variants import Variant, resolutions_of
from app.core.errors import Conflict, Invalid, NotFound
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.prompts.evidence import Evidence, evidence_of
from app.runs.models import Run, RunColumn
from app.runs.states import UNFINISHED, RunKind, RunStatus

NOT_SUPPORTED = "RUN_MISMATCH"
_ANSWERING = (RunKind.BOARD.value, RunKind.EXPERIMENT.value)
_RUNS_CONSIDERED = 100


@dataclass(frozen=True, slots=True)
class Source:
    """`board_version` is None for a run's column, which cannot change."""

    variant: Variant
    evidence: Evidence | None
    board_id: str | None
    board_version: int | None = None


async def source_of(runtime: Runtime, caller: Caller, column_id: str, run_id: str | None) -> Source:
    """Of a board's column or a run's. Not for use inside a write."""
    run = None if run_id is None else await fetch(caller, Run, run_id, "run", "run_id")
    wanted, organization = column_id if may_be_id(column_id) else "", caller.organization_id
    # One query, so that the board's version is that of this state of the column.
    live = Column.filter(id=wanted, board__organization_id=organization).select_related("board")
    if column := await live.first():
        return await _from_board(runtime, caller, column.board, column, run)
    if frozen := await RunColumn.get_or_none(id=wanted, run__organization_id=organization):
        if run and run.id != frozen.run_id:
            raise Invalid("The column belongs to another run.", code=NOT_SUPPORTED, field=["run_id"])
        return await _from_run(runtime, caller, await fetch(caller, Run, frozen.run_id, "run"), frozen)
    raise NotFound("column", storable(column_id), field=["column_id"])


async def _from_run(runtime: Runtime, caller: Caller, run: Run, column: RunColumn) -> Source:
    variant = Variant.load(column.variant)
    _require_prompt(variant.config)
    if not run.has_ended:
        raise Conflict("The run has not ended, so its figures may still change.", field=["run_id"])
    evidence = await evidence_of(runtime, caller, run, column) if run.kind in _ANSWERING else None
    if evidence is None:
        message = f"`{column.name}` gave no answer in this run, so the run does not support it."
        raise Invalid(message, code=NOT_SUPPORTED, field=["run_id"])
    return Source(variant, evidence, run.board_id)


async def _from_board(
    runtime: Runtime, caller: Caller, board: Board, column: Column, run: Run | None
) -> Source:
    config = ColumnConfig.load(column.config)
    _require_prompt(config)
    # The digest leaves out what a default provider or model stands for, and the resolution has just that.
    [resolution] = await resolutions_of(runtime, caller.organization_id, [config])
    same = RunColumn.filter(digest=column.digest, resolution=resolution or "")
    if run:
        twins = await same.filter(run_id=run.id).order_by("position")
        if not twins:
            raise Invalid(
                f"This run did not run `{column.name}` as it is now: its settings, provider or model differ. "
                "Run it again, or publish the run's own column.",
                code=NOT_SUPPORTED,
                field=["run_id"],
            )
        frozen = next((one for one in twins if one.source_id == column.id), twins[0])
        source = await _from_run(runtime, caller, run, frozen)
        return Source(source.variant, source.evidence, board.id, board.version)
    ended = same.filter(
        source_id=column.id, run__board_id=board.id, run__kept=False, run__kind=RunKind.BOARD.value
    ).exclude(run__status__in=UNFINISHED)
    candidates = await ended.select_related("run").order_by("-run__created_at").limit(_RUNS_CONSIDERED)
    rows = await Row.filter(board_id=board.id).count()
    for frozen in sorted(candidates, key=lambda one: _weight(one.run, rows), reverse=True):
        if evidence := await evidence_of(runtime, caller, frozen.run, frozen):
            return Source(Variant.load(frozen.variant), evidence, board.id, board.version)
    return Source(await resolve_variant(runtime, caller, config), None, board.id, board.version)


def _weight(run: Run, board_rows: int) -> tuple[object, ...]:
    """The fullest run counts, and of equals the latest. Its outcome must play no part in the choice."""
    fair = run.status == RunStatus.COMPLETED and not run.picked
    return fair, min(run.row_count, board_rows), run.column_count > 1, run.created_at


def _require_prompt(config: ColumnConfig) -> None:
    if config.kind != DEFAULT_KIND:
        message = f"Only a prompt column can be published, and this is a {config.kind.lower()} column."
        raise Invalid(message, field=["column_id"])
    if not config.messages:
        raise Invalid("The column has no messages to publish.", code="NO_MESSAGES", field=["column_id"])
