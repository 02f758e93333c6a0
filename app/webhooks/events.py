"""Recording an event inside the write that causes it, so that both are stored or neither is."""

from collections.abc import Mapping

from app.core import jsontext
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime, Stage
from app.core.store.writes import after_commit
from app.webhooks.models import EventType, Webhook, WebhookDelivery


async def record_event(
    runtime: Runtime,
    organization_id: str,
    event: EventType,
    data: Mapping[str, Json],
    *,
    verdicts_of: str | None = None,
) -> None:
    """Inside any write. `data` goes to other programs as it is, so it holds no body and no secret."""
    for webhook in await Webhook.filter(organization_id=organization_id, enabled=True):
        if event in jsontext.load(webhook.events):
            await add_delivery(runtime, webhook, event, data, verdicts_of)


async def add_delivery(
    runtime: Runtime,
    webhook: Webhook,
    event: EventType,
    data: Mapping[str, Json],
    verdicts_of: str | None = None,
) -> WebhookDelivery:
    now = runtime.now()
    enqueue_after_commit(runtime, webhook.id)
    return await WebhookDelivery.create(
        id=new_id("msg"),
        organization_id=webhook.organization_id,
        created_at=now,
        webhook_id=webhook.id,
        event=event.value,
        payload=jsontext.dump({"type": event.value, "timestamp": now.isoformat(), "data": data}),
        verdicts_of=verdicts_of,
        due_at=now,
    )


def enqueue_after_commit(runtime: Runtime, webhook_id: str) -> None:
    """A command must not wait for a receiver, so it leaves its events to a server on the same store."""
    if not runtime.by_command:
        after_commit(lambda: runtime.enqueue(Stage.DELIVERY, webhook_id))
