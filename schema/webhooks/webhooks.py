"""Queries and mutations of webhooks."""

from typing import Any

import strawberry
from strawberry import UNSET

from app.webhooks import webhooks
from app.webhooks.models import EventType
from schema.base import ID, Connection, Info, connection, field, lookup
from schema.base.mutations import Payload, deletion, given, mutation
from schema.webhooks.types import Webhook, WebhookDelivery, WebhookEvent


@strawberry.input
class _WebhookOptions:
    events: list[WebhookEvent] | None = field("What it is told of; all of them unless set.", default=UNSET)
    enabled: bool | None = field("False also gives up its pending deliveries.", default=UNSET)

    def changes(self) -> dict[str, Any]:
        found = given(self)
        if self.events:
            found["events"] = [EventType[event.name] for event in self.events]
        return found


@strawberry.input(description="A new webhook.")
class CreateWebhookInput(_WebhookOptions):
    name: str = field("Says who receives it.")
    url: str = field("Where its requests are posted.")


@strawberry.input(description="An omitted field stays as it is.")
class UpdateWebhookInput(_WebhookOptions):
    id: ID = field("The webhook.")
    name: str | None = field("Says who receives it.", default=UNSET)
    url: str | None = field("Where its requests are posted, the pending ones too.", default=UNSET)


@strawberry.input(description="Names the webhook that gets a new secret.")
class RotateWebhookSecretInput:
    id: ID = field("The webhook.")


@strawberry.input(description="Names the webhook to test.")
class TestWebhookInput:
    id: ID = field("The webhook.")


@strawberry.input(description="Names the delivery to send again.")
class RedeliverWebhookInput:
    delivery_id: ID = field("The delivery.")


@strawberry.type(description="The result of saving a webhook.")
class WebhookPayload(Payload):
    webhook: Webhook | None = field("The webhook as it is now.", default=None)
    secret: str | None = field("A new signing secret, shown once.", default=None)


@strawberry.type(description="A delivery that has been queued. Read the webhook's deliveries for its result.")
class WebhookDeliveryPayload(Payload):
    delivery: WebhookDelivery | None = field("The delivery as it is now.", default=None)


@strawberry.type
class Query:
    @field(
        "The webhooks, oldest first. `search` takes words of the name. Needs `webhook.manage`.",
        name="webhooks",
    )
    async def list_webhooks(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Webhook]:
        return connection(
            await webhooks.page_webhooks(info.runtime, info.caller, first, after, search), Webhook
        )

    @lookup("One webhook. Needs `webhook.manage`.")
    async def webhook(self, info: Info, id: ID) -> Webhook | None:
        return Webhook(await webhooks.get_webhook(info.runtime, info.caller, id))


@strawberry.type
class Mutation:
    @mutation("Makes a webhook and its signing secret. Needs `webhook.manage`.")
    async def create_webhook(self, info: Info, input: CreateWebhookInput) -> WebhookPayload:
        record, secret = await webhooks.create_webhook(info.runtime, info.caller, input.changes())
        return WebhookPayload(webhook=Webhook(record), secret=secret)

    @mutation("Changes a webhook, or turns it on or off. Needs `webhook.manage`.")
    async def update_webhook(self, info: Info, input: UpdateWebhookInput) -> WebhookPayload:
        record = await webhooks.update_webhook(info.runtime, info.caller, input.id, input.changes())
        return WebhookPayload(webhook=Webhook(record))

    @mutation("Makes a new secret. The old one signs beside it for 24 hours. Needs `webhook.manage`.")
    async def rotate_webhook_secret(self, info: Info, input: RotateWebhookSecretInput) -> WebhookPayload:
        record, secret = await webhooks.rotate_secret(info.runtime, info.caller, input.id)
        return WebhookPayload(webhook=Webhook(record), secret=secret)

    @mutation("Queues a `webhook.test` event, which is tried once. Needs `webhook.manage`.")
    async def test_webhook(self, info: Info, input: TestWebhookInput) -> WebhookDeliveryPayload:
        record = await webhooks.send_test(info.runtime, info.caller, input.id)
        return WebhookDeliveryPayload(delivery=WebhookDelivery(record))

    @mutation("Sends a delivery again now, with the same id and payload. Needs `webhook.manage`.")
    async def redeliver_webhook(self, info: Info, input: RedeliverWebhookInput) -> WebhookDeliveryPayload:
        record = await webhooks.redeliver(info.runtime, info.caller, input.delivery_id)
        return WebhookDeliveryPayload(delivery=WebhookDelivery(record))

    delete_webhook = deletion(
        "Webhook", webhooks.delete_webhook, "Deletes a webhook and its deliveries. Needs `webhook.manage`."
    )
