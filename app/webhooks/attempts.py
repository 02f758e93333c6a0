"""One request to a receiver, and what follows from its result."""

import asyncio
import random
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from yarl import URL

from app.access.models import Organization
from app.core import jsontext
from app.core.runtime import Runtime
from app.providers.wire.failures import Rejection
from app.providers.wire.messages import CallError, Route
from app.providers.wire.registry import ENDPOINT
from app.webhooks.models import EventType, Webhook, WebhookDelivery
from app.webhooks.signing import signed_headers

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

TIMEOUT_SECONDS = 15
GONE = 410

_MINUTE, _HOUR = 60, 3_600
# After the first failure, the second, and so on. Together they come to about three days.
_WAITS_SECONDS = (5, 5 * _MINUTE, 30 * _MINUTE, *(hours * _HOUR for hours in (2, 5, 10, 14, 20, 24)))
_ATTEMPTS_KEPT = 20


@dataclass(frozen=True, slots=True)
class Attempt:
    """`error` is None where it succeeded. The receiver's answer is never kept: it could say anything."""

    started_at: datetime
    latency_ms: int
    status_code: int | None
    error: str | None


@dataclass(frozen=True, slots=True)
class Outcome:
    """`wait` is the time until the next attempt, and None where there is none."""

    attempt: Attempt
    wait: timedelta | None


def attempts_of(delivery: WebhookDelivery) -> list[Attempt]:
    """The oldest first."""
    return [Attempt(datetime.fromisoformat(at), *rest) for at, *rest in jsontext.load(delivery.attempts)]


def note_attempt(delivery: WebhookDelivery, attempt: Attempt) -> None:
    latest = [attempt.started_at.isoformat(), attempt.latency_ms, attempt.status_code, attempt.error]
    delivery.attempts = jsontext.dump([*jsontext.load(delivery.attempts), latest][-_ATTEMPTS_KEPT:])


async def send(
    runtime: Runtime, transport: "Transport", webhook: Webhook, delivery: WebhookDelivery
) -> Outcome:
    """The transport is that of providers' calls, so the same rules on addresses and proxies hold."""
    organization = await Organization.get(id=webhook.organization_id)
    route = Route(webhook.id, ENDPOINT, webhook.url, allow_private=organization.allow_private_addresses)
    body = delivery.payload.encode()
    headers = {"content-type": "application/json", "user-agent": "Proofboard"}
    headers |= signed_headers(runtime, webhook, delivery.id, body)
    started_at, start = runtime.now(), time.monotonic()
    status, error, asked_seconds, hopeless = None, None, None, False
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            response = await transport.open(route, URL(webhook.url), headers, body)
        status = response.status
        response.release()
    except TimeoutError:
        error = f"No answer within {TIMEOUT_SECONDS} s."
    except Rejection as rejection:
        status, asked_seconds = rejection.status, rejection.retry_after_seconds
        error, hopeless = _explained(status), status == GONE
    except CallError as failure:
        error, hopeless = jsontext.storable(failure.message), failure.code == "ADDRESS_REFUSED"
    except ValueError:
        error, hopeless = "The URL's host is malformed.", True
    attempt = Attempt(started_at, round((time.monotonic() - start) * 1_000), status, error)
    # Somebody is waiting for a test's result.
    if error is None or hopeless or delivery.event == EventType.TEST:
        return Outcome(attempt, None)
    return Outcome(attempt, _wait_after(delivery.failures, asked_seconds))


def _explained(status: int) -> str:
    if status == GONE:
        return f"The receiver answered {status}, which turns the webhook off."
    if status < 400:
        return f"The receiver answered {status}: a redirect, which is never followed. Use the final URL."
    return f"The receiver answered {status}."


def _wait_after(earlier_failures: int, asked_seconds: float | None) -> timedelta | None:
    if earlier_failures >= len(_WAITS_SECONDS):
        return None
    # Spread out, so that a receiver that comes back is not met by all of its backlog at once.
    seconds = _WAITS_SECONDS[earlier_failures] * random.uniform(1, 1.1)
    return timedelta(seconds=max(seconds, min(asked_seconds or 0, _WAITS_SECONDS[-1])))
