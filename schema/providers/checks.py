"""Trying a provider."""

from decimal import Decimal
from enum import Enum

import strawberry
from strawberry import enum_value

from app.scratch import checking
from schema.base import ID, Info, Wrapper, dollars, field, from_record
from schema.base.mutations import Payload, mutation


@strawberry.enum(description="What to put right when a provider cannot be called.")
class ProviderFault(Enum):
    KEY = enum_value("KEY", description="The key, a header or the cloud identity is missing or refused.")
    MODEL = enum_value("MODEL", description="There is no such model, or none is named.")
    ADDRESS = enum_value("ADDRESS", description="The URL is wrong, out of reach, or may not be called.")
    PROXY = enum_value("PROXY", description="The proxy is out of reach, or refuses.")
    CERTIFICATE = enum_value("CERTIFICATE", description="The server's certificate is not trusted.")
    QUOTA = enum_value("QUOTA", description="The credit or a limit is used up.")
    EXTRA = enum_value("EXTRA", description="An extra of the package is not installed.")
    OTHER = enum_value("OTHER", description="Anything else, such as an outage.")


@strawberry.type(description="What came of one tiny call to a provider.")
class ProviderCheck(Wrapper[checking.Check]):
    model: str | None = from_record("The model that was tried. Null where none could be chosen.")
    cause: ProviderFault | None = from_record("Null where it answered.")
    message: str | None = from_record("What went wrong. Without `dataset.read_body`, only the error's code.")
    remedy: str | None = from_record("What to do about it.")
    latency_ms: int | None = from_record("How long the answer took.")
    cost: Decimal | None = from_record("What the answer cost, where that is known.", "cost_nanos", dollars)

    @field("Whether it answered.")
    def ok(self) -> bool:
        return self.record.cause is None


@strawberry.input(description="Names the provider to try.")
class CheckProviderInput:
    id: ID = field("The provider.")
    model: str | None = field("Null for its default model, or else a cheap one that it lists.", default=None)


@strawberry.type(description="The result of trying a provider.")
class CheckProviderPayload(Payload):
    check: ProviderCheck | None = field("Also of a call that failed, which is no user error.", default=None)


@strawberry.type
class Mutation:
    @mutation("Tries a provider with one call of at most 16 output tokens, which is recorded as spend.")
    async def check_provider(self, info: Info, input: CheckProviderInput) -> CheckProviderPayload:
        record = await checking.check_provider(info.runtime, info.caller, input.id, input.model)
        return CheckProviderPayload(check=ProviderCheck(record))
