import time
from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, Record, id_field


class Origin(StrEnum):
    """Where a provider's key comes from. Only a stored provider's is in the database."""

    STORED = "STORED"
    # The vendor's own variables, such as OPENAI_API_KEY, which also decide the base URL.
    ENVIRONMENT = "ENVIRONMENT"
    # Declared in the board file `file_path`; the key is PROOFBOARD_KEY_<NAME>.
    FILE = "FILE"


class Provider(Owned):
    """`prices`, `enabled_models` and `roles` are JSON; None enables every model, or every role.

    `sealed_headers` is an encrypted JSON object. In a file's provider, a null value is read from a variable.
    """

    name = fields.TextField()
    kind: str = id_field()
    origin: str = id_field(default=Origin.STORED.value)
    file_path: str | None = fields.TextField(null=True)
    base_url: str | None = fields.TextField(null=True)
    sealed_key: str | None = fields.TextField(null=True)
    sealed_headers: str | None = fields.TextField(null=True)
    region: str | None = fields.TextField(null=True)
    project: str | None = fields.TextField(null=True)
    ca_certificate: str | None = fields.TextField(null=True)
    default_model: str | None = fields.TextField(null=True)
    concurrency = fields.IntField(default=8)
    # Version 0.1.0 did not record whether a concurrency had been set, so its providers keep theirs.
    concurrency_rises = fields.BooleanField(default=True, db_default=False)
    requests_per_minute: int | None = fields.IntField(null=True)
    tokens_per_minute: int | None = fields.IntField(null=True)
    prices: str | None = fields.TextField(null=True)
    enabled_models: str | None = fields.TextField(null=True)
    roles: str | None = fields.TextField(null=True)
    # A JSON list: what the vendor answered when it was last asked for its models.
    known_models: str | None = fields.TextField(null=True)

    class Meta:
        table = "provider"


class RateLevel(Record):
    """What was left of the limits per minute of the provider whose id this has, as JSON by unit."""

    levels = fields.TextField()
    counted_at = fields.FloatField()

    class Meta:
        table = "rate_level"


class Purpose(StrEnum):
    TARGET = "TARGET"
    SCORER = "SCORER"


class Endpoint(Owned):
    """A target or a remote scorer. `sealed_headers` is an encrypted JSON object.

    For a target, `body` is JSON whose strings are templates, and `conditions` is a JSON list of
    `{"name", "values"}`.
    """

    name = fields.TextField()
    purpose: str = id_field()
    url = fields.TextField()
    sealed_headers: str | None = fields.TextField(null=True)
    concurrency = fields.IntField(default=4)
    call_price_nanos: int | None = fields.BigIntField(null=True)
    body: str | None = fields.TextField(null=True)
    reply_path: str | None = fields.TextField(null=True)
    conditions: str | None = fields.TextField(null=True)

    class Meta:
        table = "endpoint"


class FunctionRole(StrEnum):
    COLUMN = "COLUMN"
    SCORER = "SCORER"
    TOOL = "TOOL"


class Function(Owned):
    """A user's function, as its host last offered it. One that is not `shared` serves that host's runs alone.

    `arguments` and `params` are JSON. `reuse_key` stands for its code, and is None without a `version`.
    """

    name = fields.TextField()
    role: str = id_field()
    shared = fields.BooleanField()
    host_id: str = id_field()
    key_id: str = id_field()
    connection_id: str = id_field()
    connected_until = fields.FloatField(default=0)
    version: str | None = fields.TextField(null=True)
    reuse_key: str | None = id_field(null=True)
    description: str | None = fields.TextField(null=True)
    arguments = fields.TextField()
    params = fields.TextField()
    concurrency = fields.IntField()

    @property
    def is_connected(self) -> bool:
        return self.connected_until > time.time()

    class Meta:
        table = "offered_function"


class Tool(Owned):
    """In the organization's library. `definition` is JSON, in OpenAI's form."""

    name = fields.TextField()
    definition = fields.TextField()

    class Meta:
        table = "tool"
