"""Setting up webhooks, and reading and repeating their deliveries. All of it needs `webhook.manage`."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, fetch
from app.audit import recording as audit
from app.core import jsontext
from app.core.errors import Conflict, Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic, lock, write
from app.providers.values import clean_url
from app.webhooks.events import add_delivery, enqueue_after_commit
from app.webhooks.models import DeliveryStatus, EventType, Webhook, WebhookDelivery
from app.webhooks.signing import give_new_secret

_SUBSCRIBABLE = [event for event in EventType if event is not EventType.TEST]


async def page_webhooks(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None
) -> Page[Webhook]:
    caller.require(Permission.MANAGE_WEBHOOKS)
    query = matching(Webhook.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits, latest_first=False)


async def get_webhook(runtime: Runtime, caller: Caller, webhook_id: str) -> Webhook:
    caller.require(Permission.MANAGE_WEBHOOKS)
    return await fetch(caller, Webhook, webhook_id, "webhook", "id")


@atomic
async def create_webhook(runtime: Runtime, caller: Caller, fields: Mapping[str, Json]) -> tuple[Webhook, str]:
    """With its secret. `fields` has `name`, `url`, and any other key that `update_webhook` takes."""
    caller.require(Permission.MANAGE_WEBHOOKS)
    count = await Webhook.filter(organization_id=caller.organization_id).count()
    runtime.limits.check("webhooks", count + 1, "webhooks")
    webhook = Webhook(
        id=new_id("hook"), organization_id=caller.organization_id, name="", url="", sealed_secrets=""
    )
    secret = give_new_secret(runtime, webhook)
    await _apply(runtime, webhook, {"events": None, **fields})
    await audit.record(caller, "webhook.created", webhook.id, webhook.name, after=_audited(webhook))
    return webhook, secret


@atomic
async def update_webhook(
    runtime: Runtime, caller: Caller, webhook_id: str, changes: Mapping[str, Json]
) -> Webhook:
    """The keys are name, url, events (None for all) and enabled."""
    webhook = await get_webhook(runtime, caller, webhook_id)
    before = _audited(webhook)
    await _apply(runtime, webhook, changes)
    if before["enabled"] and not webhook.enabled:
        await _give_up_pending(webhook.id)
    await audit.record(
        caller, "webhook.updated", webhook.id, webhook.name, before=before, after=_audited(webhook)
    )
    return webhook


async def turn_off_gone(called: Webhook) -> None:
    """Its receiver has answered that it wants no more, unless the webhook has another URL by now."""

    async def turn_off() -> None:
        if await Webhook.filter(id=called.id, url=called.url).update(enabled=False):
            await _give_up_pending(called.id)

    await write(called.organization_id, turn_off)


@atomic
async def rotate_secret(runtime: Runtime, caller: Caller, webhook_id: str) -> tuple[Webhook, str]:
    webhook = await get_webhook(runtime, caller, webhook_id)
    secret = give_new_secret(runtime, webhook)
    await webhook.save()
    await audit.record(caller, "webhook.secret_rotated", webhook.id, webhook.name)
    return webhook, secret


@atomic
async def delete_webhook(runtime: Runtime, caller: Caller, webhook_id: str) -> None:
    webhook = await get_webhook(runtime, caller, webhook_id)
    await lock(webhook.id)
    await WebhookDelivery.filter(webhook_id=webhook.id).delete()
    await webhook.delete()
    await audit.record(caller, "webhook.deleted", webhook.id, webhook.name, before=_audited(webhook))


async def page_deliveries(
    runtime: Runtime,
    caller: Caller,
    webhook: Webhook,
    first: int,
    after: str | None = None,
    status: DeliveryStatus | None = None,
) -> Page[WebhookDelivery]:
    """The latest first."""
    caller.require(Permission.MANAGE_WEBHOOKS)
    query = _shown(webhook).filter(status=status.value) if status else _shown(webhook)
    return await page_by_time(query, first, after, runtime.limits)


@atomic
async def send_test(runtime: Runtime, caller: Caller, webhook_id: str) -> WebhookDelivery:
    """Also to a webhook that is turned off."""
    webhook = await get_webhook(runtime, caller, webhook_id)
    data = {"webhook": {"id": webhook.id, "name": webhook.name}}
    return await add_delivery(runtime, webhook, EventType.TEST, data)


@atomic
async def redeliver(runtime: Runtime, caller: Caller, delivery_id: str) -> WebhookDelivery:
    """Now, with the same id and body, and with all of its retries before it again."""
    caller.require(Permission.MANAGE_WEBHOOKS)
    delivery = await fetch(caller, WebhookDelivery, delivery_id, "delivery", "delivery_id")
    await lock(delivery.webhook_id)
    delivery.status, delivery.due_at, delivery.failures = DeliveryStatus.PENDING.value, runtime.now(), 0
    await delivery.save(update_fields=["status", "due_at", "failures"])
    enqueue_after_commit(runtime, delivery.webhook_id)
    return delivery


def _shown(webhook: Webhook) -> QuerySet[WebhookDelivery]:
    """A `run.decided` is no event until its verdicts have been looked at."""
    is_event = Q(verdicts_of=None) | Q(event__not=EventType.RUN_DECIDED.value)
    return WebhookDelivery.filter(is_event, webhook_id=webhook.id)


async def _give_up_pending(webhook_id: str) -> None:
    await lock(webhook_id)
    pending = WebhookDelivery.filter(webhook_id=webhook_id, status=DeliveryStatus.PENDING.value)
    await pending.update(status=DeliveryStatus.FAILED.value, due_at=None)


async def _apply(runtime: Runtime, webhook: Webhook, changes: Mapping[str, Json]) -> None:
    webhook.name = clean_name(changes.get("name", webhook.name) or "", runtime.limits)
    namesakes = Webhook.filter(organization_id=webhook.organization_id, name=webhook.name)
    if await namesakes.exclude(id=webhook.id).exists():
        raise Conflict(f"There is already a webhook called `{webhook.name}`.", field=["name"])
    with within("url"):
        webhook.url = clean_url(changes.get("url", webhook.url) or "")
    if "events" in changes:
        webhook.events = jsontext.dump(_clean_events(changes["events"]))
    if changes.get("enabled") is not None:
        webhook.enabled = changes["enabled"]
    await webhook.save()


def _clean_events(events: Sequence[EventType] | None) -> list[str]:
    chosen = [event.value for event in _SUBSCRIBABLE if events is None or event in events]
    if not chosen:
        raise Invalid("Choose at least one event. A test needs no choosing.", field=["events"])
    return chosen


def _audited(webhook: Webhook) -> dict[str, Json]:
    """A URL's path is often a secret itself."""
    return {
        "name": webhook.name,
        "host": urlsplit(webhook.url).netloc,
        "url": audit.Hidden(webhook.url),
        "events": jsontext.load(webhook.events),
        "enabled": webhook.enabled,
    }
