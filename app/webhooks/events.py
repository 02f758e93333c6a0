"""Recording an event inside the write that causes it, so that both are stored or neither is."""

from collections.abc import Mapping

from app.core import jsontext
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.webhooks.models import EventType, Webhook, WebhookDelivery


async def record_event(
    runtime: Runtime, organization_id: str, event: EventType, data: Mapping[str, Json]
) -> None:
    """Inside any write. `data` goes to other programs as it is, so it holds no body and no secret."""
    for webhook in await listening_for(organization_id, event):
        await add_delivery(runtime, webhook, event, data)


async def listening_for(organization_id: str, *events: EventType) -> list[Webhook]:
    found = await Webhook.filter(organization_id=organization_id, enabled=True)
    return [webhook for webhook in found if set(events) & set(jsontext.load(webhook.events))]


async def add_delivery(
    runtime: Runtime, webhook: Webhook, event: EventType, data: Mapping[str, Json]
) -> WebhookDelivery:
    now = runtime.now()
    return await WebhookDelivery.create(
        id=new_id("msg"),
        organization_id=webhook.organization_id,
        created_at=now,
        webhook_id=webhook.id,
        event=event.value,
        payload=jsontext.dump({"type": event.value, "timestamp": now.isoformat(), "data": data}),
        due_at=now,
    )
