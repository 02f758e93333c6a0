"""What the actor `deliver` calls, and the sweep that makes up for lost messages and starts retries.

Each webhook has at most one task in a process, which sends its due deliveries one after another. No thread
and no lock is held while a receiver answers, so a slow one delays only its own events.
"""

import asyncio
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from app.core import jsontext
from app.core.chores import repeat
from app.core.faults import log_fault
from app.core.runtime import Runtime, Stage
from app.core.store.outages import as_outage
from app.core.store.writes import WORKER_IDLE_SECONDS, write
from app.webhooks.attempts import GONE, TIMEOUT_SECONDS, Outcome, note_attempt, send
from app.webhooks.models import DeliveryStatus, EventType, Webhook, WebhookDelivery
from app.webhooks.run_events import has_decision, verdicts_of
from app.webhooks.webhooks import turn_off_gone

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

_SWEEP_SECONDS = 1.0
_PRUNED_AT_A_TIME = 1_000
# An attempt whose result is not stored by then counts as lost, and is made again.
_CLAIM = timedelta(seconds=2 * TIMEOUT_SECONDS)
_CLOSING_SECONDS = 2.0


class Sender:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._transport: Transport | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def start(self, webhook_id: str) -> None:
        """The job ends here. What it starts is safe in the database, whatever becomes of this process."""
        if webhook_id not in self._tasks and not self._runtime.draining.is_set():
            self._tasks[webhook_id] = asyncio.create_task(self._send_due(webhook_id))

    async def keep_sweeping(self) -> None:
        """Until the process drains. Open attempts then get a moment to end."""
        await repeat(self._runtime, self._enqueue_due, "looking for webhooks' deliveries", _SWEEP_SECONDS)
        if tasks := list(self._tasks.values()):
            for task in (await asyncio.wait(tasks, timeout=_CLOSING_SECONDS))[1]:
                task.cancel()
            await asyncio.wait(tasks)
        if self._transport:
            await self._transport.close()

    async def _enqueue_due(self) -> None:
        due = WebhookDelivery.filter(due_at__lte=self._runtime.now())
        for (webhook_id,) in await due.distinct().values_list("webhook_id"):
            if webhook_id not in self._tasks:
                self._runtime.enqueue(Stage.DELIVERY, webhook_id, here=True)

    async def _send_due(self, webhook_id: str) -> None:
        # Imported here, so that a process starts without aiohttp.
        from app.providers.wire.transport import Transport

        runtime = self._runtime
        self._transport = self._transport or Transport(runtime.settings.network)
        locked = partial(write, webhook_id, idle_seconds=WORKER_IDLE_SECONDS)
        try:
            while not runtime.draining.is_set() and (
                claim := await locked(partial(_claim, runtime, webhook_id))
            ):
                webhook, delivery = claim
                if delivery.verdicts_of and not await _add_verdicts(runtime, delivery, delivery.verdicts_of):
                    continue
                outcome = await send(runtime, self._transport, webhook, delivery)
                await locked(partial(_store, runtime, delivery, outcome))
                if outcome.attempt.status_code == GONE:
                    await turn_off_gone(webhook)
        except Exception as fault:
            log_fault(as_outage(fault, "read") or fault, f"sending to the webhook {webhook_id}")
        finally:
            del self._tasks[webhook_id]


async def _claim(runtime: Runtime, webhook_id: str) -> tuple[Webhook, WebhookDelivery] | None:
    """The delivery that has been due for longest, which no other process now takes."""
    deliveries = WebhookDelivery.filter(webhook_id=webhook_id)
    if (webhook := await Webhook.get_or_none(id=webhook_id)) is None:
        # A run added these while the webhook was being deleted.
        await deliveries.delete()
        return None
    if (delivery := await deliveries.filter(due_at__lte=runtime.now()).order_by("due_at").first()) is None:
        return None
    delivery.due_at = runtime.now() + _CLAIM
    await delivery.save(update_fields=["due_at"])
    return webhook, delivery


async def _add_verdicts(runtime: Runtime, delivery: WebhookDelivery, run_id: str) -> bool:
    """Whether to send it now. They are stored once, so that every attempt has the same body."""
    payload = jsontext.load(delivery.payload)
    verdicts = payload["data"]["verdicts"] = await verdicts_of(runtime, run_id)
    delivery.payload = jsontext.dump(payload)
    unfinished = WebhookDelivery.filter(id=delivery.id, verdicts_of=run_id)

    async def store() -> bool:
        if delivery.event == EventType.RUN_DECIDED and not has_decision(verdicts):
            await unfinished.delete()
            return False
        return bool(await unfinished.update(payload=delivery.payload, verdicts_of=None))

    return await write(delivery.webhook_id, store, idle_seconds=WORKER_IDLE_SECONDS)


async def _store(runtime: Runtime, claimed: WebhookDelivery, outcome: Outcome) -> None:
    if (delivery := await WebhookDelivery.get_or_none(id=claimed.id)) is None:
        return
    note_attempt(delivery, outcome.attempt)
    succeeded = outcome.attempt.error is None
    # Otherwise it was sent again or given up meanwhile, and that stands.
    if delivery.due_at == claimed.due_at or (succeeded and delivery.due_at is None):
        delivery.failures += not succeeded
        delivery.due_at = runtime.now() + outcome.wait if outcome.wait else None
        if not outcome.wait:
            delivery.status = (DeliveryStatus.DELIVERED if succeeded else DeliveryStatus.FAILED).value
    await delivery.save()


async def prune_deliveries(runtime: Runtime) -> None:
    """Delete the old ones that wait for nothing, in short writes."""
    before = runtime.now() - timedelta(days=runtime.limits.delivery_days)
    old = WebhookDelivery.filter(created_at__lt=before, due_at=None)
    while not runtime.draining.is_set() and (ids := await old.limit(_PRUNED_AT_A_TIME).values_list("id")):
        await write("old deliveries", partial(_delete, [delivery_id for (delivery_id,) in ids]))


async def _delete(ids: list[str]) -> None:
    await WebhookDelivery.filter(id__in=ids, due_at=None).delete()
