"""A run's counters and funds, read at the start of a write and stored at its end."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, TypeVar

from app.access.models import credit_lock
from app.calls.leases import credit_held, take_spare_credit, wake_workers
from app.calls.models import CreditHold
from app.calls.reservation import NOTHING, Amount
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.sqlite import statements_on_event_loop
from app.core.store.writes import WORKER_IDLE_SECONDS, after_commit, lock, write
from app.runs.engine import queries
from app.runs.models import Run
from app.runs.states import OUT_OF_FUNDS, CellStatus, RunStatus, StopReason
from app.spend.credit import Terms, lock_credit, terms_of

Result = TypeVar("Result")

_CHANGING = [
    "status",
    "ending",
    "stop_reason",
    "error",
    "seq",
    "ended_at",
    "waiting_for_id",
    "waits",
    "surcharges",
    "funded_turn",
    "unsettled",
    "restored",
    "done",
    "failed",
    "skipped",
    "cancelled",
    "spent_nanos",
    "priced_calls",
    "unpriced_calls",
]
_changing_values = attrgetter(*_CHANGING)


async def write_run(runtime: Runtime, run: Run, work: Callable[[], Awaitable[Result]]) -> Result:
    """A write that changes the run. One whose end edits other things waits its turn among the edits."""
    scope = run.organization_id if run.kind in runtime.hooks.run_ended else run.id
    return await write(scope, work, idle_seconds=WORKER_IDLE_SECONDS)


def announce(runtime: Runtime, run: Run) -> None:
    """Inside a write: once it commits, tell the watchers that the run moved."""
    after_commit(lambda: runtime.bus.publish(run.id, {"run": run.id, "ended": run.has_ended}))
    after_commit(lambda: runtime.bus.publish(run.organization_id, {"run": run.id}))


@dataclass(slots=True)
class ColumnState:
    id: str
    stop_reason: str | None
    refusals: int
    share_tokens: int | None
    used: Amount
    held: Amount

    def values(self) -> tuple[object, ...]:
        used, held = self.used, self.held
        return self.stop_reason, self.refusals, used.tokens, used.nanos, held.tokens, held.nanos, self.id


class Shortfall(NamedTuple):
    """`column` is None where the whole run is short. Unless `final`, it passes as open calls settle.

    `wanted` is what could not be reserved.
    """

    reason: StopReason
    column: int | None
    final: bool
    wanted: Amount = NOTHING


class CreditRanShort(Exception):
    """Others took credit that a write had counted on. It must be made again, with the credit locked."""


class RunState:
    def __init__(self, runtime: Runtime, run: Run, columns: list[ColumnState], terms: Terms) -> None:
        self.runtime = runtime
        self.run = run
        self.columns = columns
        self.credit_nanos = terms.credit_nanos
        self.markup_basis_points = terms.markup_basis_points
        self.was_short_of_credit = False
        # What is still to be taken from the credit, where `settle_credit` has to end the write.
        self.owed_nanos: int | None = None
        # What the committing job's open calls may cost beyond their reservations.
        self.uncovered_nanos: Callable[[], int] = lambda: 0
        self._held_by_others: int | None = None
        self._held_as_read = self.held.nanos
        self._run_as_read = _changing_values(run)
        self._columns_as_read = {column.values() for column in columns}
        self._was_out_of_funds = self._out_of_funds() is not None

    @classmethod
    async def read(cls, runtime: Runtime, run_id: str, *, locks_late: bool = False) -> "RunState | None":
        """Inside `write_run`. None where the run has ended, or is gone.

        With `locks_late`, a credit that is far from used up stays unlocked until `settle_credit`.
        """
        run = await Run.get_or_none(id=run_id)
        if run is None or run.has_ended:
            return None
        columns = [
            ColumnState(name, stop_reason, refusals, share, Amount(*funds[:2]), Amount(*funds[2:]))
            for name, stop_reason, refusals, share, *funds in await queries.column_states(run_id)
        ]
        if locks_late and run.status == RunStatus.RUNNING and not sql.is_sqlite():
            state = cls(runtime, run, columns, await terms_of(run.organization_id))
            if state.credit_nanos is None:
                return state
            state._held_by_others = await credit_held(run.organization_id, except_by=run.id)
            if state.credit_nanos > 2 * (state.held.nanos + state._held_by_others):
                state.owed_nanos = 0
                return state
        return cls(runtime, run, columns, await lock_credit(run.organization_id))

    @property
    def late_locks(self) -> list[str]:
        """Those that it has yet to take, and that come before any provider's."""
        return [] if self.owed_nanos is None else [credit_lock(self.run.organization_id)]

    async def settle_credit(self) -> None:
        """The write's last step. Raises `CreditRanShort` unless the credit covers all that is reserved."""
        if self.owed_nanos is not None and (self.owed_nanos or self.held.nanos > self._held_as_read):
            run, held = self.run, self.held.nanos + self.uncovered_nanos()
            await lock(*self.late_locks)
            if not await take_spare_credit(run.organization_id, self.owed_nanos, run.id, held):
                raise CreditRanShort

    @property
    def capped(self) -> bool:
        return (self.run.budget_tokens, self.run.budget_nanos, self.credit_nanos) != (None, None, None)

    @property
    def held(self) -> Amount:
        return sum((column.held for column in self.columns), NOTHING)

    def _out_of_funds(self) -> str | None:
        reasons = (self.run.stop_reason, *(column.stop_reason for column in self.columns))
        return next((reason for reason in reasons if reason in OUT_OF_FUNDS), None)

    def next_seq(self) -> int:
        self.run.seq += 1
        return self.run.seq

    def count(self, status: CellStatus, cells: int = 1) -> None:
        counter = status.lower()
        setattr(self.run, counter, getattr(self.run, counter) + cells)

    def note_stop(self, place: int, reason: str) -> None:
        column = self.columns[place]
        column.stop_reason = column.stop_reason or reason
        # An early stop is a success, and must not hide a column that ran out of money.
        if self.run.stop_reason in (None, StopReason.DECIDED):
            self.run.stop_reason = reason

    async def shortfall(self, needs: Mapping[int, Amount]) -> Shortfall | None:
        """Why these further reservations, by column, cannot all be made; a final reason comes first."""
        found = []
        for place, need in needs.items():
            column = self.columns[place]
            if column.share_tokens is not None and need.tokens:
                left = column.share_tokens - column.used.tokens - need.tokens
                if left < column.held.tokens:
                    found.append(Shortfall(StopReason.BUDGET_EXHAUSTED, place, left < 0, need))
        wanted = sum(needs.values(), NOTHING)
        nanos, uncovered = wanted.nanos, self.uncovered_nanos()
        if self.run.budget_nanos is not None:
            left = self.run.budget_nanos - sum(column.used.nanos for column in self.columns) - nanos
            if left < self.held.nanos + uncovered:
                found.append(Shortfall(StopReason.BUDGET_EXHAUSTED, None, left < 0, wanted))
        if self.credit_nanos is not None:
            if self._held_by_others is None:
                self._held_by_others = await credit_held(self.run.organization_id, except_by=self.run.id)
            left = self.credit_nanos - nanos
            if not self.credit_nanos or left < self.held.nanos + uncovered + self._held_by_others:
                self.was_short_of_credit = True
                found.append(
                    Shortfall(StopReason.CREDIT_EXHAUSTED, None, not self.credit_nanos or left < 0, wanted)
                )
        return max(found, key=attrgetter("final"), default=None)

    async def save(self) -> bool:
        """Store what changed, and end the run if its last cell has settled. Whether anything changed."""
        runtime, run = self.runtime, self.run
        if not run.unsettled:
            run.status, run.ended_at = run.ending or RunStatus.COMPLETED.value, runtime.now()
            run.waiting_for_id = run.waits = None
        changed_columns = [
            one for column in self.columns if (one := column.values()) not in self._columns_as_read
        ]
        await queries.save_column_states(changed_columns)
        if changed_columns and self.credit_nanos is not None:
            hold = {"id": run.id, "organization_id": run.organization_id, "held_nanos": self.held.nanos}
            await sql.insert_records("credit_hold", [hold], replacing=True)
        if not self._was_out_of_funds and (reason := self._out_of_funds()):
            await runtime.hooks.out_of_funds(runtime, run, reason)
        if _changing_values(run) == self._run_as_read:
            return bool(changed_columns)
        await run.save(update_fields=_CHANGING)
        announce(runtime, run)
        if run.has_ended:
            await CreditHold.filter(id=run.id).delete()
            wake_workers(runtime, run.organization_id)
            if hook := runtime.hooks.run_ended.get(run.kind):
                with statements_on_event_loop(False):
                    await hook(runtime, run.id)
            await runtime.hooks.any_run_ended(runtime, run)
        return True
