"""One logical call: its attempts, what they count against the budget, and its one receipt."""

import asyncio
import random
from dataclasses import replace
from functools import partial

from app.attachments.sending import with_contents
from app.calls.attempts import Attempt, OnText
from app.calls.pacing.pace import pace_of
from app.calls.pacing.tickets import Requester, Ticket
from app.calls.reservation import Amount, Reservation, at_worst
from app.calls.surcharges import note_cost, surcharge_of
from app.core import jsontext
from app.core.money import with_markup
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.providers.wire.bounds import estimated_usage, worst_usage
from app.providers.wire.messages import (
    CallError,
    Channel,
    ChatRequest,
    EndpointRequest,
    FunctionRequest,
    Request,
    Route,
    Usage,
)
from app.providers.wire.prices import cost_nanos, price_for
from app.providers.wire.rate_limits import on_response
from app.providers.wire.registry import FUNCTION, LOCAL
from app.spend.ledger import CallPurpose, Receipt

LONGEST_BACKOFF_SECONDS = 8.0
# The time that Anthropic's SDK expects an answer to take: an hour for 128,000 tokens.
SECONDS_PER_OUTPUT_TOKEN = 3_600 / 128_000


def model_of(request: Request) -> str:
    return "" if isinstance(request, EndpointRequest) else request.model


def timeout_of(request: Request, settings: Settings) -> float:
    """An answer that is broken off for time is paid for and lost, so a long one is given longer."""
    if settings.cell_timeout_grows and isinstance(request, ChatRequest):
        return max(settings.cell_timeout_seconds, round(request.max_tokens * SECONDS_PER_OUTPUT_TOKEN))
    return settings.cell_timeout_seconds


class Call:
    """After `make`, also a cancelled one, `attempt` is the last attempt that received anything.

    `name` tells it from the other calls of its answer, as a target's condition does. Without `retries` it
    is tried again only after a rate limit, and without `waits_out_limits` not even then. One that is
    `restored` was made earlier, and is not to be made.
    """

    def __init__(
        self,
        runtime: Runtime,
        reservation: Reservation,
        route: Route,
        request: Request,
        request_id: str,
        purpose: CallPurpose,
        requester: Requester | None = None,
    ) -> None:
        self._runtime = runtime
        self._reservation = reservation
        self._route = route
        self.request = request
        self._request_id = request_id
        self._purpose = purpose
        self.model = model_of(request)
        self._pace = pace_of(runtime, route.id)
        self._ticket = Ticket(route, self.model, request, requester)
        self.name: str | None = None
        self.retries = True
        self.waits_out_limits = True
        self.restored = False
        self._price = price_for(route, self.model)
        self._bound = worst_usage(request)
        self.attempt = Attempt()
        self.error: CallError | None = None
        self.receipt: Receipt | None = None

    @property
    def worst(self) -> Amount:
        """It rises where another call shows that the price is higher."""
        return self._at_worst(self._bound)

    def _at_worst(self, bound: Usage) -> Amount:
        markup = self._reservation.markup_basis_points
        return at_worst(bound, self._price, markup, surcharge_of(self._route, self.model))

    async def make(self, on_text: OnText | None = None) -> None:
        ticket, requester = self._ticket, self._ticket.requester
        if requester:
            requester.ticket = ticket
            is_remote = self._route.kind not in (FUNCTION, LOCAL)
            ticket.sits_out_outages = bool(
                self.retries and is_remote and self._runtime.settings.outage_wait_seconds
            )
        listening = on_response.set(partial(self._pace.hear, ticket))
        try:
            await self._runtime.wire.prepare(self._route, self.model)
            request, failures = await with_contents(self._route, self.request), 0
            while error := await self._try(request, on_text):
                if ticket.met_outage:
                    # Its next attempt waits in the provider's queue, and is not counted.
                    failures = 0
                else:
                    failures += 1
                    await self._back_off(error, failures)
        except CallError as error:
            self.error = error
        finally:
            on_response.reset(listening)
            if requester:
                requester.ticket = None
            if self.attempt.answered:
                self._write_receipt()

    async def _try(self, request: Request, on_text: OnText | None) -> CallError | None:
        timeout_seconds = timeout_of(request, self._runtime.settings)
        await self._reservation.cover(self.worst)
        self._reservation.open_worst = lambda: self.worst
        await self._pace.models[self.model].outage.look_up_history(self._ticket, self._runtime)
        await self._pace.enter(self._ticket)
        attempt, failure = Attempt(), None
        try:
            async with asyncio.timeout(
                None if isinstance(self.request, FunctionRequest) else timeout_seconds
            ):
                await attempt.receive(self._runtime.wire, self._route, request, self._request_id, on_text)
        except CallError as error:
            failure = error
        except TimeoutError:
            message = f"No whole answer came within {timeout_seconds:g} seconds (PROOFBOARD_CELL_TIMEOUT)."
            failure = CallError("TIMEOUT", message, retryable=True, billable=True)
        except asyncio.CancelledError:
            # The provider has the request, so a call that the caller cancels is charged.
            attempt.usage = attempt.usage or self._estimate(attempt)
            raise
        finally:
            self._reservation.open_worst = None
            self._pace.leave(self._ticket, attempt, None if attempt.finished else failure)
            if attempt.answered:
                self.attempt = attempt
            if attempt.finished or (failure and attempt.usage):
                note_cost(self._route, self.model, self._price, attempt.usage)
                self._reservation.used += self._settled(attempt)
            elif attempt.answered or (failure and failure.billable):
                self._reservation.used += self.worst
        return None if attempt.finished else failure

    async def _back_off(self, error: CallError, failures: int) -> None:
        """Wait for the next attempt, or raise `error` where there is to be none."""
        settings = self._runtime.settings
        delay = error.retry_after_seconds
        limited = error.code == "RATE_LIMITED"
        longest = self._pace.longest_wait(self._ticket)
        may_retry = self.waits_out_limits if limited else self.retries
        if not (error.retryable and may_retry) or (delay or 0) > longest:
            raise error
        if delay is None:
            backoff = min(settings.backoff_seconds * 2 ** (failures - 1), LONGEST_BACKOFF_SECONDS)
            delay = backoff * random.uniform(0.5, 1)
        # Being told to slow down says nothing against the request, so it is given longer.
        if failures >= settings.attempts * (2 if limited else 1):
            raise error
        # The provider's queue keeps a pause that it asked for, and says what the call waits for.
        if not (limited and error.retry_after_seconds):
            await asyncio.sleep(delay)

    def _produced(self, attempt: Attempt) -> str:
        calls = "".join(call.name + jsontext.as_text(call.arguments) for call in attempt.tool_calls)
        return attempt.text() + attempt.text(Channel.REASONING) + calls

    def _estimate(self, attempt: Attempt) -> Usage:
        return estimated_usage(self.request, self._produced(attempt))

    def _settled(self, attempt: Attempt) -> Amount:
        markup = self._reservation.markup_basis_points
        if usage := attempt.usage:
            nanos = with_markup(cost_nanos(self._price, usage) or 0, markup)
            return Amount(usage.input_tokens + usage.output_tokens, nanos)
        # An estimate may be too low, and the budget is a promise: count the most that this text can be.
        produced = min(len(self._produced(attempt).encode()) + 1, self._bound.output_tokens)
        return self._at_worst(replace(self._bound, output_tokens=produced))

    def _write_receipt(self) -> None:
        usage = self.attempt.usage or self._estimate(self.attempt)
        listed = cost_nanos(self._price, usage)
        billed = None if listed is None else with_markup(listed, self._reservation.markup_basis_points)
        self.receipt = Receipt(
            self._request_id, self._route.id, self.model or None, self._purpose, usage, listed, billed
        )
        self._reservation.receipts.append(self.receipt)
