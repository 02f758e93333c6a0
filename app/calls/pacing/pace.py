"""The queue in which one provider's calls wait until they may be sent."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Mapping

from app.calls.attempts import Attempt
from app.calls.pacing.buckets import ConfiguredBucket
from app.calls.pacing.concurrency import RisingConcurrency
from app.calls.pacing.inferred_rate import InferredRate
from app.calls.pacing.model_limits import ModelLimits
from app.calls.pacing.outages import is_fault
from app.calls.pacing.tickets import Ticket, Wait, WaitReason
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.providers.wire.messages import CallError, Route

_SHORTEST_DELAY = 0.001
_LONGEST_WAIT_SECONDS = 120.0
_REFUSING_EVERYTHING_SECONDS = 20.0


class Pace:
    """One for each provider in a process. Leases tell it of the other processes (`hear_of_others`).

    `share` is this process's part of the calls that hold the provider's slots, and so of its rate.
    """

    def __init__(self, settings: Settings) -> None:
        self.paused_until = 0.0
        self.share = 1.0
        self.rising = RisingConcurrency()
        self.models = defaultdict[str, ModelLimits](
            lambda: ModelLimits(InferredRate(settings.backoff_seconds))
        )
        self._settings = settings
        self._configured: dict[str, ConfiguredBucket] = {}
        self._risen_elsewhere = self._held_everywhere = self._open = 0
        self._queue: dict[Ticket, asyncio.Future[None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def concurrency(self, route: Route) -> int:
        """Over all processes."""
        risen = max(self.rising.calls, self._risen_elsewhere) if route.concurrency_rises else 0
        return max(route.concurrency, risen)

    def configured(self, route: Route, now: float) -> dict[str, ConfiguredBucket]:
        """The buckets of the limits that are set, by what they count."""
        for unit, limit in (("requests", route.requests_per_minute), ("tokens", route.tokens_per_minute)):
            if limit and (unit not in self._configured or self._configured[unit].size != limit):
                self._configured[unit] = ConfiguredBucket.of(limit, now)
            elif not limit:
                self._configured.pop(unit, None)
        return self._configured

    def longest_wait(self, ticket: Ticket) -> float:
        """That the provider may ask of this call."""
        return max(_LONGEST_WAIT_SECONDS, self._settings.outage_wait_seconds * ticket.sits_out_outages)

    def hear_of_others(self, held_here: int, held_elsewhere: int, risen: int, paused_until: float) -> None:
        self.share = max(held_here, 1) / (max(held_here, 1) + held_elsewhere)
        self._held_everywhere, self._risen_elsewhere = held_here + held_elsewhere, risen
        self.paused_until = max(self.paused_until, paused_until)
        self._admit()

    async def enter(self, ticket: Ticket) -> None:
        """Return once it may be sent; `leave` must follow. Raises `CallError` where it has waited enough."""
        outage, requester = self.models[ticket.model].outage, ticket.requester
        if (
            requester
            and requester.run_started_at > outage.failed_at > 0
            and not self._waits_for(ticket.model)
        ):
            # What an earlier run gave up on says nothing about now.
            outage.forget()
        ticket.queued_at, ticket.met_outage = time.time(), False
        self._queue[ticket] = turn = asyncio.get_running_loop().create_future()
        try:
            self._admit()
            await turn
        except asyncio.CancelledError:
            self._queue.pop(ticket, None)
            if ticket.is_open:
                self.leave(ticket, Attempt(), None)
            self._admit()
            raise
        finally:
            ticket.wait = None

    def hear(self, ticket: Ticket, status: int, headers: Mapping[str, str]) -> None:
        ticket.status = status
        self.models[ticket.model].hear(ticket, headers, self.share, time.time())
        self._admit()

    def leave(self, ticket: Ticket, attempt: Attempt, error: CallError | None) -> None:
        now, limits, usage = time.time(), self.models[ticket.model], attempt.usage
        self._open, ticket.is_open = self._open - 1, False
        limits.leave(ticket, usage.output_tokens if usage and attempt.finished else None)
        is_refused = error is not None and error.code == "RATE_LIMITED"
        if (tokens := self._configured.get("tokens")) and (usage or (error and not attempt.answered)):
            used = usage.billed_tokens if usage else 0
            tokens.take(used - ticket.cost("tokens", ticket.expected_output), self.share)
        if error and is_refused:
            self._slow_down(ticket, error, now)
        if attempt.finished:
            self._fit_concurrency(ticket, attempt, now)
        else:
            self.rising.failed(ticket, now, overloaded=bool(error and is_fault(error) and not is_refused))
        if error and is_fault(error) and not attempt.answered:
            if ticket.sits_out_outages:
                limits.outage.failed(ticket, error, self._settings, now)
        elif error or attempt.finished:
            was_down = limits.outage.since is not None
            limits.outage.answered(ticket)
            if was_down:
                for waiting in self._queue:
                    waiting.wait = None
        self._admit()

    def _fit_concurrency(self, ticket: Ticket, attempt: Attempt, now: float) -> None:
        if not ticket.route.concurrency_rises:
            return
        seconds = (attempt.first_token_ms or attempt.latency_ms or 0) / 1000
        # Twice as many calls could take twice as long, which must stay well within their time limit.
        has_time = seconds < self._settings.cell_timeout_seconds / 4
        most = self._settings.worker_calls // 2 if has_time else 0
        buckets = [*self._configured.items(), *self.models[ticket.model].reported_buckets]
        rates = (one.per_second / max(1, ticket.cost(unit, ticket.expected_output)) for unit, one in buckets)
        self.rising.answered(ticket, seconds, min(rates, default=0), most, now)

    def _slow_down(self, ticket: Ticket, error: CallError, now: float) -> None:
        limits = self.models[ticket.model]
        if limits.outage.since is not None and now - limits.outage.since > _REFUSING_EVERYTHING_SECONDS:
            # That says nothing about its rate once it is back.
            limits.inferred = InferredRate(self._settings.backoff_seconds)
        elif not ticket.headers_explain_refusal:
            limits.inferred.refused(ticket.sent_at, error.retry_after_seconds or 0, now)
        if requests := self._configured.get("requests"):
            requests.take(-1, self.share)
        # A call that is told to wait longer fails, and must not hold up the others.
        if error.retry_after_seconds and error.retry_after_seconds <= self.longest_wait(ticket):
            self.paused_until = max(self.paused_until, now + error.retry_after_seconds)

    def _waits_for(self, model: str) -> bool:
        return any(ticket.model == model for ticket in self._queue)

    def _rank(self, ticket: Ticket) -> tuple[int, bool, float]:
        """The best probe is a call that has not failed yet: the others' rows may be at fault."""
        is_suspected = self.models[ticket.model].outage.is_suspected
        return ticket.faults if is_suspected else 0, not ticket.is_urgent, ticket.arrived_at

    def _admit(self) -> None:
        """Let go every call that may, and set a timer for the next."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self._queue:
            return
        now, soonest = time.time(), math.inf
        for model, limits in self.models.items():
            if limits.outage.since is not None:
                soonest = min(soonest, self._wait_for_outage(model, now))
        # A call that does not fit is not overtaken by smaller ones, or it would wait for ever.
        held_models = set[str]()
        for ticket in sorted(self._queue, key=self._rank):
            limits = self.models[ticket.model]
            if ticket.model in held_models or limits.outage.holds(ticket, now) or self._queue[ticket].done():
                continue
            if self._open >= self._most_open(ticket.route):
                break
            shared, own = self._shared_delay(ticket, now), limits.delay(ticket, now)
            if own > self.longest_wait(ticket):
                self._queue.pop(ticket).set_exception(_spent(own))
            elif max(shared, own) < _SHORTEST_DELAY:
                self._send(ticket, now)
            else:
                ticket.wait = ticket.wait or Wait(WaitReason.RATE_LIMIT, ticket.route.name)
                held_models.add(ticket.model)
                soonest = min(soonest, max(shared, own))
                if shared >= own:
                    break
        for limits in self.models.values():
            if limits.outage.since is not None and limits.outage.probe_at > now:
                soonest = min(soonest, limits.outage.probe_at - now)
        if soonest < math.inf:
            self._timer = asyncio.get_running_loop().call_later(max(soonest, _SHORTEST_DELAY), self._admit)

    def _wait_for_outage(self, model: str, now: float) -> float:
        """Tell its calls what they wait for, and fail those whose time is up. How long until the next is."""
        outage, soonest = self.models[model].outage, math.inf
        for ticket, turn in list(self._queue.items()):
            if ticket.model != model or not ticket.sits_out_outages or turn.done():
                continue
            until = outage.waited_until(ticket, self._settings)
            wait = Wait(WaitReason.OUTAGE, ticket.route.name, model or None, outage.cause, until)
            if now >= until:
                self._queue.pop(ticket).set_exception(outage.given_up(ticket, self._settings))
                continue
            if ticket.requester and ticket.wait != wait:
                ticket.requester.wake()
            ticket.wait, soonest = wait, min(soonest, until - now)
        return soonest

    def _shared_delay(self, ticket: Ticket, now: float) -> float:
        delay = max(self.paused_until - now, self.rising.delay(now))
        output = self.models[ticket.model].expected_output(ticket)
        for unit, bucket in self._configured.items():
            is_exact = unit == "requests" and self.share == 1
            delay = max(delay, bucket.delay(ticket.cost(unit, output), now, with_reserve=not is_exact))
        return delay

    def _most_open(self, route: Route) -> int:
        """Leases keep most calls within the concurrency. A tool's or a simulated user's has no slot of its
        own, and the calls that waited for an outage to end have lent theirs."""
        most = self.concurrency(route)
        return max(1, int(most * self.share)) if self._held_everywhere > most else most

    def _send(self, ticket: Ticket, now: float) -> None:
        limits = self.models[ticket.model]
        ticket.is_open, ticket.sent_at, ticket.status, ticket.wait = True, now, None, None
        ticket.expected_output, ticket.headers_explain_refusal = limits.expected_output(ticket), False
        limits.take(ticket, self.share, now)
        for unit, bucket in self._configured.items():
            bucket.take(ticket.cost(unit, ticket.expected_output), self.share)
        if limits.outage.since is not None and ticket.sits_out_outages:
            limits.outage.probed(self._settings, now)
        self._open += 1
        if ticket.route.concurrency_rises:
            self.rising.sent(ticket, self._open / self.share / self.concurrency(ticket.route), now)
        self._queue.pop(ticket).set_result(None)


def pace_of(runtime: Runtime, route_id: str) -> Pace:
    if route_id not in runtime.paces:
        runtime.paces[route_id] = Pace(runtime.settings)
    pace: Pace = runtime.paces[route_id]
    return pace


def _spent(seconds: float) -> CallError:
    message = f"The provider's headers say that its limit is used up for {seconds / 60:,.0f} minutes."
    return CallError("RATE_LIMITED", message, refused=True)
