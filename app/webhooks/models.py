from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, id_field


class EventType(StrEnum):
    RUN_ENDED = "run.ended"
    RUN_DECIDED = "run.decided"
    BUDGET_EXHAUSTED = "budget.exhausted"
    PROMPT_LABEL_MOVED = "prompt.label_moved"
    TEST = "webhook.test"


class DeliveryStatus(StrEnum):
    PENDING = "PENDING"
    DELIVERED = "DELIVERED"
    FAILED = "FAILED"


class Webhook(Owned):
    """`events` is a JSON list of event types. `app.webhooks.signing` reads `sealed_secrets`."""

    name = fields.TextField()
    url = fields.TextField()
    events = fields.TextField()
    enabled = fields.BooleanField(default=True)
    sealed_secrets = fields.TextField()

    class Meta:
        table = "webhook"


class WebhookDelivery(Owned):
    """One event for one webhook. `payload` is the request's body, and `attempts` a JSON list of results.

    `due_at` is the time of the next attempt, and None once there is none. An attempt moves it on as it
    starts, so that a crash leads to another. `failures` counts those since it was last sent by hand.
    `verdicts_of` names a run whose verdicts the payload still lacks.
    """

    # No foreign key: a run's commit must not fail because the webhook is being deleted just then.
    webhook_id: str = id_field()
    event: str = id_field()
    payload = fields.TextField()
    verdicts_of: str | None = id_field(null=True)
    status: str = id_field(default=DeliveryStatus.PENDING.value)
    due_at = fields.DatetimeField(null=True, db_index=True)
    failures = fields.IntField(default=0)
    attempts = fields.TextField(default="[]")

    class Meta:
        table = "webhook_delivery"
        indexes = (("webhook_id", "created_at"),)
