from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, child_of, id_field
from app.datasets.models import RowHolder


class SuiteStage(StrEnum):
    """In the order in which a version moves through them."""

    DRAFT = "draft"
    REVIEW = "review"
    SHADOW = "shadow"
    CANARY = "canary"
    ACTIVE = "active"


class Suite(Owned):
    name = fields.TextField()
    version_count = fields.IntField(default=0)
    updated_at = fields.DatetimeField()

    class Meta:
        table = "suite"


class SuiteVersion(RowHolder):
    """Only `stage` ever changes. It has its own copy of the rows, so the `dataset_` fields only say whose.

    `checks` is a JSON list of frozen scorers, the deciding one first. `check_roles` has, by scorer id,
    the roles that each was restricted to, which hold once the scorer is gone.
    """

    suite = child_of("Suite")
    suite_id: str
    number = fields.IntField()
    stage: str = id_field(default=SuiteStage.DRAFT.value)
    dataset_id: str = id_field()
    dataset_name = fields.TextField()
    dataset_version_id: str = id_field()
    dataset_version_number = fields.IntField()
    split: str | None = fields.TextField(null=True)
    margin = fields.FloatField()
    confidence = fields.FloatField()
    token_budget: int | None = fields.BigIntField(null=True)
    check_roles = fields.TextField()
    checks = fields.TextField()

    class Meta:
        table = "suite_version"
        unique_together = (("suite", "number"),)
