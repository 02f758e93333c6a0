"""The URLs to which a server posts events."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from proofboard.client.records import Record, selection
from proofboard.client.transport import Transport


class Webhook(Record):
    id: str
    name: str
    url: str
    events: list[str]
    enabled: bool


class Attempt(Record):
    started_at: datetime
    latency_ms: int
    status_code: int | None
    error: str | None


class Delivery(Record):
    id: str
    event: str
    created_at: datetime
    status: str
    next_attempt_at: datetime | None
    payload: Any
    attempts: list[Attempt]


class Webhooks:
    """`events` are values of `WebhookEvent`, such as `RUN_ENDED`."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, webhook_id: str) -> Webhook:
        return self._transport.get("webhook", webhook_id, Webhook)

    def create(self, name: str, url: str, events: Sequence[str] | None = None) -> tuple[Webhook, str]:
        """With its signing secret, which is given only once. Without `events` it is told of all."""
        fields = f"secret webhook {selection(Webhook)}"
        made = self._transport.send("createWebhook", fields, name=name, url=url, events=events)
        return Webhook.model_validate(made["webhook"]), made["secret"]

    def update(self, webhook_id: str, **fields: Any) -> Webhook:
        """`fields` are any of `name`, `url`, `events` and `enabled`."""
        return self._transport.mutate("updateWebhook", "webhook", Webhook, id=webhook_id, **fields)

    def delete(self, webhook_id: str) -> None:
        self._transport.send("deleteWebhook", id=webhook_id)

    def rotate_secret(self, webhook_id: str) -> str:
        """The new secret. The old one signs beside it for 24 hours."""
        return str(self._transport.send("rotateWebhookSecret", "secret", id=webhook_id)["secret"])

    def test(self, webhook_id: str) -> Delivery:
        """It is only queued. `deliveries` has its result."""
        return self._transport.mutate("testWebhook", "delivery", Delivery, id=webhook_id)

    def redeliver(self, delivery_id: str) -> Delivery:
        return self._transport.mutate("redeliverWebhook", "delivery", Delivery, delivery_id=delivery_id)

    def deliveries(self, webhook_id: str, status: str | None = None) -> Iterator[Delivery]:
        """The latest first. `status` is PENDING, DELIVERED or FAILED."""
        of = ("webhook", webhook_id)
        return self._transport.pages("deliveries", Delivery, of, status=("WebhookDeliveryStatus", status))

    def list(self) -> Iterator[Webhook]:
        return self._transport.pages("webhooks", Webhook)
