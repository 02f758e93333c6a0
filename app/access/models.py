from datetime import datetime

from tortoise import fields

from app.core.store.fields import Owned, Record, child_of, id_field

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


class Person(Owned):
    """A member of one organization, known by `issuer` and `subject`. `email` is verified, or None.

    `given_role` comes from an invitation or an admin, and `group_role` from the latest sign-in's claim.
    """

    issuer = fields.TextField()
    subject = fields.TextField()
    # A digest of the two, which may be too long for an index.
    identity: str = id_field(db_index=True)
    name = fields.TextField()
    email: str | None = fields.TextField(null=True)
    given_role: str | None = fields.TextField(null=True)
    group_role: str | None = fields.TextField(null=True)
    signed_in_at = fields.DatetimeField()
    removed_at: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "person"
        unique_together = (("organization_id", "identity"),)

    @property
    def role(self) -> str | None:
        return None if self.removed_at else self.given_role or self.group_role


class SignIn(Record):
    """One browser's. Its cookie holds the secret, and deleting it revokes it."""

    person: Person = child_of("Person", db_index=True)
    person_id: str
    secret_hash: str = id_field(unique=True)
    expires_at = fields.DatetimeField()

    class Meta:
        table = "sign_in"


class Invitation(Owned):
    """The first sign-in with this verified address uses it up. `email` is in lower case."""

    email = fields.TextField()
    role = fields.TextField()
    expires_at = fields.DatetimeField()

    class Meta:
        table = "invitation"
