"""What a run is to do. Boards, suite experiments and rule tests each write one of these."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from app.columns.variants import Variant
from app.core.cases import StoredCase
from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.core.money import to_nanos
from app.runs.states import RunKind, Source
from app.scorers.frozen import FrozenScorer

ROWS_AT_A_TIME = 500


def check_token_budget(tokens: int | None) -> None:
    if tokens is not None and not 0 < tokens < 2**53:
        raise Invalid(f"A token budget must be above 0 and below 2^53, not {tokens}.")


@dataclass(frozen=True, slots=True)
class Budget:
    tokens: int | None = None
    dollars: Decimal | None = None

    @property
    def nanos(self) -> int | None:
        with within("budget", "usd"):
            return None if self.dollars is None else to_nanos(self.dollars)


@dataclass(frozen=True, slots=True)
class RunOptions:
    """`baseline` is a column's place in the plan. Without a `seed`, one is drawn.

    `rerun` reuses nothing, and `rescore` no judge's score.
    """

    repeats: int = 1
    budget: Budget = Budget()
    rerun: bool = False
    rescore: bool = False
    stop_when_decided: bool = False
    margin: float = 0.0
    alpha: float = 0.05
    baseline: int = 0
    seed: int | None = None
    idempotency_key: str | None = None

    def check(self, limits: Limits) -> None:
        with within("repeats"):
            if self.repeats < 1:
                raise Invalid(f"`repeats` must be at least 1, not {self.repeats}.")
            limits.check("repeats", self.repeats, "repeats")
        if not 0 <= self.margin < 1:
            raise Invalid(
                f"`margin` is a share of the range, from 0 to below 1, not {self.margin}.", field=["margin"]
            )
        with within("budget", "tokens"):
            check_token_budget(self.budget.tokens)
        if self.budget.nanos == 0:
            raise Invalid("A dollar budget must be above 0.", field=["budget", "usd"])
        if self.seed is not None and not 0 <= self.seed < 2**53:
            raise Invalid(f"`seed` must be from 0 to below 2^53, not {self.seed}.", field=["seed"])


@dataclass(frozen=True, slots=True)
class ColumnPlan:
    """`digest` is that of the column as it is saved, and `index` its place there, for error messages."""

    index: int
    letter: str
    name: str
    variant: Variant
    digest: str
    source_id: str | None = None
    resolution: str | None = None


class CellPlan(NamedTuple):
    """`column` is a place in the plan. `judged_already`: its paid scores can all be reused."""

    column: int
    repeat: int
    source: Source
    answer_id: str | None = None
    prior_id: str | None = None
    prior_is_current: bool = False
    judged_already: bool = False

    def reusing(self, answer_id: str) -> "CellPlan":
        # An answer that was read from the row cost nothing, so it does not count as reused.
        source = Source.REUSED if self.source is Source.CALL else self.source
        return self._replace(source=source, answer_id=answer_id)


@dataclass(frozen=True, slots=True)
class RowPlan:
    """`replaces` lists the cells that a board shows now, and will show no more.

    `displaces` lists those of any row whose answers go to another place, each by its id and its row's.
    """

    case: StoredCase
    source_id: str | None
    source_index: int
    cells: list[CellPlan]
    replaces: list[str] = field(default_factory=list)
    displaces: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class RunPlan:
    """`rows` yields exactly `row_count` rows, some hundreds at a time, to spare memory.

    `cell_count` is given where the cells do not fill the grid. With `anytime`, an early stop chose the rows.
    `on_board`, `against`, `slice_by` and `picked` are those of `Run`.
    """

    kind: RunKind
    columns: Sequence[ColumnPlan]
    scorers: Sequence[FrozenScorer]
    row_count: int
    rows: Callable[[], AsyncIterator[Sequence[RowPlan]]]
    options: RunOptions = field(default_factory=RunOptions)
    board_id: str | None = None
    cell_count: int | None = None
    anytime: bool = False
    on_board: bool = True
    against: str | None = None
    slice_by: str | None = None
    picked: str | None = None


def route_ids_of(columns: Sequence[ColumnPlan], scorers: Sequence[FrozenScorer]) -> set[str]:
    of_columns = {route_id for column in columns for route_id, _ in column.variant.called}
    return of_columns | {route_id for scorer in scorers for route_id, _ in scorer.called}


def fresh_cells(columns: Sequence[ColumnPlan], repeats: int) -> list[CellPlan]:
    """A row's cells where nothing is reused."""
    return [
        CellPlan(place, repeat, Source.CALL if column.variant.route_id else Source.ROW)
        for place, column in enumerate(columns)
        for repeat in range(repeats)
    ]
