"""A webhook, its deliveries and their attempts."""

from datetime import datetime
from enum import Enum

import strawberry
from strawberry import enum_value

from app.core import jsontext
from app.webhooks import attempts, models, webhooks
from schema.base import ID, JSON, Connection, Info, Wrapper, connection, field, from_record


@strawberry.enum(description="What a webhook is told of. Each description starts with the request's `type`.")
class WebhookEvent(Enum):
    RUN_ENDED = enum_value("run.ended", description="`run.ended`: a run completed, failed or was cancelled.")
    RUN_DECIDED = enum_value(
        "run.decided", description="`run.decided`: a run completed with a conclusive verdict."
    )
    BUDGET_EXHAUSTED = enum_value(
        "budget.exhausted", description="`budget.exhausted`: a budget or the credit stopped a run's cells."
    )
    PROMPT_LABEL_MOVED = enum_value(
        "prompt.label_moved", description="`prompt.label_moved`: a named prompt's label was moved."
    )
    TEST = enum_value(
        "webhook.test", description="`webhook.test`: sent by `testWebhook`, whichever events are chosen."
    )


@strawberry.enum(description="How far a delivery has got.")
class WebhookDeliveryStatus(Enum):
    PENDING = enum_value("PENDING", description="It is being sent, or waits for an attempt.")
    DELIVERED = enum_value("DELIVERED", description="The receiver answered with a 2xx status.")
    FAILED = enum_value("FAILED", description="It was given up, and can be redelivered.")


@strawberry.type(description="One request to a webhook's receiver.")
class WebhookAttempt(Wrapper[attempts.Attempt]):
    started_at: datetime = from_record("When it was sent.")
    latency_ms: int = from_record("Until the answer came, or it was given up.")
    status_code: int | None = from_record("The answer's HTTP status; null where none came.")
    error: str | None = from_record("Why it failed; null where it succeeded.")


@strawberry.type(description="One event for one webhook.")
class WebhookDelivery(Wrapper[models.WebhookDelivery]):
    id: ID = from_record("Also the header `webhook-id`, which is the same in every attempt.")
    event: WebhookEvent = from_record("What happened.")
    created_at: datetime = from_record("When it happened.")
    status: WebhookDeliveryStatus = from_record("How far it has got.")
    next_attempt_at: datetime | None = from_record("Null unless it is pending.", "due_at")
    payload: JSON = from_record("What the request holds.", convert=jsontext.load)

    @field("Its latest 20 attempts, oldest first.", name="attempts")
    def list_attempts(self) -> list[WebhookAttempt]:
        return WebhookAttempt.each(attempts.attempts_of(self.record))


@strawberry.type(description="A URL to which events are posted, signed as Standard Webhooks specifies.")
class Webhook(Wrapper[models.Webhook]):
    id: ID = from_record("The webhook's id.")
    name: str = from_record("Unique in the organization.")
    url: str = from_record("Where its requests are posted.")
    events: list[WebhookEvent] = from_record("What it is told of.", convert=jsontext.load)
    enabled: bool = from_record("While false, no events are recorded for it.")
    created_at: datetime = from_record("When it was made.")

    @field("Its deliveries, latest first.")
    async def deliveries(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        status: WebhookDeliveryStatus | None = None,
    ) -> Connection[WebhookDelivery]:
        wanted = models.DeliveryStatus[status.name] if status else None
        page = await webhooks.page_deliveries(info.runtime, info.caller, self.record, first, after, wanted)
        return connection(page, WebhookDelivery)
