"""A run's counters and funds, read at the start of a write and stored at its end."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from tortoise.expressions import F

from app.boards.models import Board
from app.calls.leases import credit_held, wake_workers
from app.calls.models import CreditHold
from app.calls.purse import NOTHING, Amount
from app.runs.models import Run
from app.runs.states import CellStatus, RunStatus, StopReason
from app.runtime import Runtime
from app.spend.credit import Terms, terms_of
from app.store import sql
from app.store.writes import after_commit

_RUN_FIELDS = (
    *("status", "ending", "stop_reason", "error", "seq", "ended_at", "funded_turn", "unsettled"),
    *("done", "failed", "skipped", "cancelled", "spent_nanos", "priced_calls", "unpriced_calls"),
)
_run_state = attrgetter(*_RUN_FIELDS)


@dataclass(slots=True)
class Account:
    """One column's part of the books."""

    id: str
    stop_reason: str | None
    refusals: int
    share_tokens: int | None
    used: Amount
    held: Amount

    def state(self) -> tuple[object, ...]:
        funds = (self.used.tokens, self.used.nanos, self.held.tokens, self.held.nanos)
        return (self.stop_reason, self.refusals, *funds, self.id)


class Shortfall(NamedTuple):
    """`column` is None where the whole run is short. Unless `final`, it passes as open calls settle."""

    reason: StopReason
    column: int | None
    final: bool


def announce(runtime: Runtime, run: Run) -> None:
    """Inside a write: once it commits, tell the watchers that the run moved."""
    news = {"run": run.id}
    for topic in (run.id, run.organization_id):
        after_commit(lambda topic=topic: runtime.bus.publish(topic, news))  # type: ignore[misc]


class Books:
    def __init__(self, runtime: Runtime, run: Run, accounts: list[Account], terms: Terms) -> None:
        self.runtime = runtime
        self.run = run
        self.accounts = accounts
        self.credit_nanos = terms.credit_nanos
        self.markup_basis_points = terms.markup_basis_points
        self.shows_other_cells = False
        self._held_by_others: int | None = None
        self._run_as_read = _run_state(run)
        self._accounts_as_read = [account.state() for account in accounts]

    @classmethod
    async def open(cls, runtime: Runtime, run_id: str) -> "Books | None":
        """None where the run has ended, or is gone."""
        run = await Run.get_or_none(id=run_id)
        if run is None or run.has_ended:
            return None
        rows = await sql.select(
            "SELECT id, stop_reason, refusals, share_tokens, used_tokens, used_nanos, held_tokens, held_nanos"
            " FROM run_column WHERE run_id = ? ORDER BY position",
            run_id,
        )
        accounts = [
            Account(name, stop_reason, refusals, share, Amount(*funds[:2]), Amount(*funds[2:]))
            for name, stop_reason, refusals, share, *funds in rows
        ]
        return cls(runtime, run, accounts, await terms_of(run.organization_id))

    @property
    def capped(self) -> bool:
        return (self.run.budget_tokens, self.run.budget_nanos, self.credit_nanos) != (None, None, None)

    def next_seq(self) -> int:
        self.run.seq += 1
        return self.run.seq

    def count(self, status: CellStatus, cells: int = 1) -> None:
        counter = status.lower()
        setattr(self.run, counter, getattr(self.run, counter) + cells)

    async def shortfall(self, needs: Mapping[int, Amount]) -> Shortfall | None:
        """Why these further reservations, by column, cannot all be made; a final reason comes first."""
        found = []
        for column, need in needs.items():
            account = self.accounts[column]
            if account.share_tokens is not None and need.tokens:
                left = account.share_tokens - account.used.tokens - need.tokens
                if left < account.held.tokens:
                    found.append(Shortfall(StopReason.BUDGET_EXHAUSTED, column, left < 0))
        nanos = sum(need.nanos for need in needs.values())
        if self.run.budget_nanos is not None:
            left = self.run.budget_nanos - sum(account.used.nanos for account in self.accounts) - nanos
            if left < self._held.nanos:
                found.append(Shortfall(StopReason.BUDGET_EXHAUSTED, None, left < 0))
        if self.credit_nanos is not None:
            if self._held_by_others is None:
                self._held_by_others = await credit_held(self.run.organization_id, except_by=self.run.id)
            left = self.credit_nanos - nanos
            if not self.credit_nanos or left < self._held.nanos + self._held_by_others:
                found.append(Shortfall(StopReason.CREDIT_EXHAUSTED, None, not self.credit_nanos or left < 0))
        return max(found, key=attrgetter("final"), default=None)

    async def close(self) -> bool:
        """Store what changed, and end the run if its last cell has settled. Whether anything changed."""
        run = self.run
        if not run.unsettled:
            run.status, run.ended_at = run.ending or RunStatus.COMPLETED.value, self.runtime.now()
        states = zip((account.state() for account in self.accounts), self._accounts_as_read, strict=True)
        changed_accounts = [state for state, as_read in states if state != as_read]
        await sql.execute_many(
            "UPDATE run_column SET stop_reason = ?, refusals = ?, used_tokens = ?, used_nanos = ?,"
            " held_tokens = ?, held_nanos = ? WHERE id = ?",
            changed_accounts,
        )
        if changed_accounts and self.credit_nanos is not None:
            await sql.execute(
                "INSERT INTO credit_hold (id, organization_id, held_nanos) VALUES (?,?,?)"
                " ON CONFLICT (id) DO UPDATE SET held_nanos = excluded.held_nanos",
                *(run.id, run.organization_id, self._held.nanos),
            )
        if self.shows_other_cells and run.board_id:
            await Board.filter(id=run.board_id).update(showing=F("showing") + 1)
        if _run_state(run) == self._run_as_read:
            return bool(changed_accounts)
        await run.save(update_fields=_RUN_FIELDS)
        announce(self.runtime, run)
        if run.has_ended:
            await self._wind_up()
        return True

    @property
    def _held(self) -> Amount:
        return sum((account.held for account in self.accounts), NOTHING)

    async def _wind_up(self) -> None:
        run = self.run
        await CreditHold.filter(id=run.id).delete()
        if run.target_id:
            await self._pass_target_on()
        wake_workers(self.runtime, run.organization_id)
        if hook := self.runtime.hooks.run_ended.get(run.kind):
            await hook(self.runtime, run.id)

    async def _pass_target_on(self) -> None:
        await Run.filter(id=self.run.id).update(waiting_for_id=None)
        self.run.waiting_for_id = None
        waiting = await Run.filter(status=RunStatus.WAITING.value, waiting_for_id=self.run.id).order_by(
            "created_at"
        )
        for run in waiting:
            if run is waiting[0]:
                run.status, run.waiting_for_id = RunStatus.QUEUED.value, None
            else:
                run.waiting_for_id = waiting[0].id
            await run.save(update_fields=("status", "waiting_for_id"))
            announce(self.runtime, run)
