"""Telling a model's outage from rows that fail, and timing the probes during one."""

from dataclasses import dataclass, field
from datetime import timedelta

from app.calls.pacing.tickets import Ticket
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.core.store.outages import as_outage
from app.providers.wire.failures import as_sentence
from app.providers.wire.messages import CallError
from app.spend.models import LedgerEntry

# An error that a row can cause, such as a 500, is an outage once this many rows have met it in a row.
_ROWS_THAT_SHOW_AN_OUTAGE = 3
# Fewer refusals of one call are part of finding the provider's rate, and no sign of an outage.
_REPEATED_REFUSALS = 3
_UNAVAILABLE_STATUSES = (503, 529)
_FAULTS = ("CONNECTION_FAILED", "PROVIDER_ERROR", "STREAM_CUT", "TIMEOUT", "RATE_LIMITED")
# As multiples of PROOFBOARD_BACKOFF, so 15 seconds each by default.
_LONGEST_PROBE_GAP = 30
_WAIT_FOR_A_FIRST_ANSWER = 30


def is_fault(error: CallError) -> bool:
    """Whether an outage could be its cause."""
    return error.retryable and error.code in _FAULTS


@dataclass(slots=True)
class Outage:
    """Of one model. `since` is None while there is none. `cause` holds nothing that the provider wrote."""

    since: float | None = None
    cause: str = ""
    error: CallError | None = None
    status: int | None = None
    probe_at: float = 0.0
    failed_at: float = 0.0
    # When the latest attempt that got its answer was sent.
    worked_at: float = 0.0
    _worked_url: str | None = None
    # By run: whether the store shows that the model has worked.
    _known_to: dict[str, bool] = field(default_factory=dict)
    _probes: int = 0
    _rows: dict[tuple[str, int], float] = field(default_factory=dict)

    @property
    def is_suspected(self) -> bool:
        return bool(self._rows) or self.since is not None

    def answered(self, ticket: Ticket) -> None:
        """An answer that was begun before the failures does not show that they are over."""
        self.worked_at, self._worked_url = max(self.worked_at, ticket.sent_at), ticket.route.base_url
        if self._rows:
            self._rows = {row: sent_at for row, sent_at in self._rows.items() if sent_at > self.worked_at}
        if self.since is not None and ticket.sent_at >= self.since:
            self.forget()

    def forget(self) -> None:
        self.since, self._probes, self._rows, self._known_to = None, 0, {}, {}

    def failed(self, ticket: Ticket, error: CallError, settings: Settings, now: float) -> None:
        assert ticket.requester
        ticket.faults += 1
        ticket.first_fault_at = ticket.first_fault_at or ticket.sent_at
        self.error, self.status, self.failed_at = error, ticket.status, now
        self.cause = _cause(error, ticket.status)
        ticket.may_show_outage = (
            error.code != "RATE_LIMITED" or ticket.faults >= _REPEATED_REFUSALS or self.is_suspected
        )
        if self.since is None and ticket.may_show_outage and self._shows_outage(ticket, error):
            self.since = now
            self.probed(settings, now)
        if self.since is not None and error.retry_after_seconds:
            asked = min(error.retry_after_seconds, settings.outage_wait_seconds)
            self.probe_at = max(self.probe_at, now + asked)
        ticket.met_outage = self.since is not None
        ticket.requester.wake()

    def _shows_outage(self, ticket: Ticket, error: CallError) -> bool:
        assert ticket.requester
        is_unavailable = error.code == "CONNECTION_FAILED" or ticket.status in _UNAVAILABLE_STATUSES
        if ticket.first_fault_at <= self.worked_at:
            # Others have been answered since it first failed, so its row may be the cause.
            return False
        self._rows[ticket.requester.run_id, ticket.requester.row] = ticket.first_fault_at
        is_sure = is_unavailable and (ticket.faults > 1 or bool(error.retry_after_seconds))
        return is_sure or len(self._rows) >= _ROWS_THAT_SHOW_AN_OUTAGE

    def holds(self, ticket: Ticket, now: float) -> bool:
        """Until the next probe is due."""
        return self.since is not None and ticket.sits_out_outages and now < self.probe_at

    def probed(self, settings: Settings, now: float) -> None:
        self.probe_at = now + settings.backoff_seconds * min(2 ** min(self._probes, 10), _LONGEST_PROBE_GAP)
        self._probes += 1

    def _has_worked(self, ticket: Ticket, seconds: float) -> bool:
        """At this address, in the ticket's run or the `seconds` before. Being told to retry counts too."""
        assert self.since is not None and ticket.requester
        lately = min(self.since, ticket.requester.run_started_at) - seconds
        is_told_to_retry = self.status == 429 or bool(self.error and self.error.retry_after_seconds)
        return is_told_to_retry or (self.worked_at >= lately and self._worked_url == ticket.route.base_url)

    async def look_up_history(self, ticket: Ticket, runtime: Runtime) -> None:
        """Whether the model has answered another process in this run.

        Where a server replies with errors its address is likely right, and any answer since yesterday counts.
        """
        requester = ticket.requester
        if self.since is None or not requester or requester.run_id in self._known_to:
            return
        if self._has_worked(ticket, runtime.settings.outage_wait_seconds):
            return
        known_to = self._known_to
        known_to[requester.run_id] = True
        entries = LedgerEntry.filter(
            organization_id=requester.organization_id,
            day__gte=(runtime.now() - timedelta(days=1)).date().isoformat(),
            route_id=ticket.route.id,
            model=ticket.model or None,
        )
        try:
            found = await (entries if self.status else entries.filter(run_id=requester.run_id)).exists()
        except Exception as error:
            if as_outage(error, "read") is None:
                raise
        else:
            known_to[requester.run_id] = found

    def waited_until(self, ticket: Ticket, settings: Settings) -> float:
        """When the ticket's run gives up."""
        assert self.since is not None and ticket.requester
        started_at, seconds = ticket.requester.run_started_at, settings.outage_wait_seconds
        if not (self._has_worked(ticket, seconds) or self._known_to.get(ticket.requester.run_id, True)):
            seconds = min(seconds, settings.backoff_seconds * _WAIT_FOR_A_FIRST_ANSWER)
        return max(self.since, started_at) + seconds

    def given_up(self, ticket: Ticket, settings: Settings) -> CallError:
        assert self.since is not None and self.error and ticket.requester
        seconds = self.waited_until(ticket, settings) - max(self.since, ticket.requester.run_started_at)
        if round(seconds, 3) < settings.outage_wait_seconds:
            remedy = (
                "Raise that limit if it needs longer" if self.error.code == "TIMEOUT" else "Check its address"
            )
            why = f"It has not answered lately, so the run waited only {seconds:.3g} s. {remedy}."
        else:
            why = f"The run waited {settings.outage_wait_seconds:g} seconds for it (PROOFBOARD_OUTAGE_WAIT)."
        return CallError(self.error.code, f"{as_sentence(self.error.message)} {why}", refused=True)


def _cause(error: CallError, status: int | None) -> str:
    if status and status >= 400:
        return f"answers {status}"
    if error.code == "TIMEOUT":
        return "does not answer in time"
    return "cannot be reached" if error.code == "CONNECTION_FAILED" else "breaks off its answers"
