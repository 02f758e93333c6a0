from tortoise import fields

from app.core.store.fields import Owned, Record, id_field

DEFAULT_ORGANIZATION = "default"


class Organization(Record):
    """`credit_nanos` is what is left of its credit, and None where it has no cap."""

    name = fields.TextField()
    markup_basis_points = fields.IntField(default=0)
    credit_nanos: int | None = fields.BigIntField(null=True)
    default_provider_id: str | None = id_field(null=True)
    allow_private_addresses = fields.BooleanField(default=False)
    capture_policy: str = id_field(default="FULL")
    created_at = fields.DatetimeField(auto_now_add=True)

    class Meta:
        table = "organization"


def credit_lock(organization_id: str) -> str:
    """The name of the lock that whoever changes or reserves the credit holds."""
    return f"credit of {organization_id}"


class ApiKey(Owned):
    name = fields.TextField()
    role = fields.TextField()
    secret_hash: str = id_field(unique=True)
    server_admin = fields.BooleanField(default=False)
    revoked_at = fields.DatetimeField(null=True)

    class Meta:
        table = "api_key"


class CustomRole(Owned):
    """`permissions` is a JSON list."""

    name = fields.TextField()
    permissions = fields.TextField()

    class Meta:
        table = "custom_role"
