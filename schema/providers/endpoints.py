"""Queries and mutations of targets and remote scorers' endpoints."""

from decimal import Decimal
from typing import Any

import strawberry
from strawberry import UNSET

from app.providers import endpoints
from app.providers.models import Purpose
from schema.base import ID, JSON, Connection, Info, connection, field
from schema.base.mutations import Payload, deletion, given, mutation
from schema.providers.types import Endpoint, EndpointPurpose


@strawberry.input(description="A secret HTTP header.")
class HeaderInput:
    name: str = field("Such as `Authorization`.")
    value: str = field("Stored encrypted and never shown.")


@strawberry.input(description="Named extra values for a target's body.")
class TargetConditionInput:
    name: str = field("Unique within the target.")
    values: JSON | None = field("An object of variables.", default=None)


@strawberry.input
class _EndpointOptions:
    headers: list[HeaderInput] | None = field(
        "Sent with each call, in place of any that it had.", default=UNSET
    )
    concurrency: int | None = field("The most calls open at once; 4 unless set.", default=UNSET)
    call_price: Decimal | None = field("What one call costs.", default=UNSET)
    body: JSON | None = field(
        'A target\'s request, whose strings are templates; `{"input": "{{input}}"}` unless set.',
        default=UNSET,
    )
    reply_path: str | None = field(
        "Where a target's answer holds the reply, such as `choices.0.text`.", default=UNSET
    )
    conditions: list[TargetConditionInput] | None = field(
        "A target runs each row 3 times under each of these.", default=UNSET
    )

    def changes(self) -> dict[str, Any]:
        found = given(self)
        if self.headers:
            found["headers"] = [(header.name, header.value) for header in self.headers]
        if self.conditions:
            found["conditions"] = [given(condition) for condition in self.conditions]
        return found


@strawberry.input(description="A new target or remote scorer endpoint.")
class CreateEndpointInput(_EndpointOptions):
    name: str = field("What a column or a scorer may call it.")
    purpose: EndpointPurpose = field("What it is called for. It cannot be changed.")
    url: str = field("Where its requests are posted.")


@strawberry.input(description="An omitted field stays as it is, but a new URL drops the headers.")
class UpdateEndpointInput(_EndpointOptions):
    id: ID = field("The endpoint.")
    name: str | None = field("What a column or a scorer may call it.", default=UNSET)
    url: str | None = field("Where its requests are posted.", default=UNSET)


@strawberry.type(description="The result of saving an endpoint.")
class EndpointPayload(Payload):
    endpoint: Endpoint | None = field("The endpoint as it is now.", default=None)


@strawberry.type
class Query:
    @field("The targets and remote scorer endpoints, oldest first.", name="endpoints")
    async def list_endpoints(self, info: Info, purpose: EndpointPurpose | None = None) -> list[Endpoint]:
        wanted = Purpose[purpose.name] if purpose else None
        return Endpoint.each(await endpoints.list_endpoints(info.runtime, info.caller, wanted))

    @field("`endpoints`, a page at a time. `search` takes words of the name.")
    async def endpoint_page(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Endpoint]:
        return connection(
            await endpoints.page_endpoints(info.runtime, info.caller, first, after, search), Endpoint
        )


@strawberry.type
class Mutation:
    @mutation("Registers a target or a remote scorer's endpoint.")
    async def create_endpoint(self, info: Info, input: CreateEndpointInput) -> EndpointPayload:
        record = await endpoints.create_endpoint(
            info.runtime, info.caller, Purpose[input.purpose.name], input.changes()
        )
        return EndpointPayload(endpoint=Endpoint(record))

    @mutation("Changes an endpoint. With a new URL it has only the headers given along with it.")
    async def update_endpoint(self, info: Info, input: UpdateEndpointInput) -> EndpointPayload:
        record = await endpoints.update_endpoint(info.runtime, info.caller, input.id, input.changes())
        return EndpointPayload(endpoint=Endpoint(record))

    delete_endpoint = deletion(
        "Endpoint",
        endpoints.delete_endpoint,
        "Deletes an endpoint. Results stay; columns and scorers that name it can no longer run.",
    )
