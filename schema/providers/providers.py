"""Queries and mutations of providers."""

from typing import Any

import strawberry
from strawberry import UNSET

from app.providers import catalog, providers
from app.providers.wire.registry import route_kinds
from schema.base import ID, JSON, Connection, Info, connection, field
from schema.base.mutations import Payload, deletion, given, mutation
from schema.providers.endpoints import HeaderInput
from schema.providers.types import Provider, ProviderKind


@strawberry.input
class _ProviderOptions:
    base_url: str | None = field("Null for the vendor's own.", default=UNSET)
    api_key: str | None = field("Stored encrypted and never shown. Null for none.", default=UNSET)
    headers: list[HeaderInput] | None = field(
        "Sent with each call, as a gateway may need, in place of any that it had.", default=UNSET
    )
    region: str | None = field("For bedrock and vertex. Null takes the server's own.", default=UNSET)
    project: str | None = field("For vertex. Null takes that of the credentials.", default=UNSET)
    ca_certificate: str | None = field(
        "Certificate authorities in PEM, trusted for this provider beside the server's.", default=UNSET
    )
    default_model: str | None = field("The model of a column or judge that names none.", default=UNSET)
    concurrency: int | None = field(
        "The most calls open at once. Unless set it starts at 8 and rises, or is 1 for local.", default=UNSET
    )
    concurrency_rises: bool | None = field(
        "Whether `concurrency` is only where it starts. Giving a `concurrency` alone turns this off.",
        default=UNSET,
    )
    requests_per_minute: int | None = field(
        "The account's limit. Null follows the provider's headers and refusals.", default=UNSET
    )
    tokens_per_minute: int | None = field(
        "The account's limit on input and output together. Null follows the provider's headers and refusals.",
        default=UNSET,
    )
    prices: JSON | None = field(
        "Dollars per million tokens, which win over list prices: "
        "`{MODEL: {input, output, cached_input, cache_write}}`, the last two optional.",
        default=UNSET,
    )
    enabled_models: list[str] | None = field(
        "The only models that may be called. Null enables all.", default=UNSET
    )
    roles: list[str] | None = field(
        "The roles that may use it, beside admin. Null admits all.", default=UNSET
    )

    def changes(self) -> dict[str, Any]:
        found = given(self)
        if self.headers:
            found["headers"] = [(header.name, header.value) for header in self.headers]
        return found


@strawberry.input(description="A new provider.")
class CreateProviderInput(_ProviderOptions):
    name: str = field("Unique in the organization.")
    kind: str = field("One of `providerKinds`. `openai` is also for compatible servers.")


@strawberry.input(
    description="An omitted field stays as it is, but a new URL, kind or certificate drops key and headers."
)
class UpdateProviderInput(_ProviderOptions):
    id: ID = field("The provider.")
    name: str | None = field("Unique in the organization.", default=UNSET)
    kind: str | None = field("One of `providerKinds`.", default=UNSET)


@strawberry.input(description="Names the provider to make the default.")
class SetDefaultProviderInput:
    id: ID = field("The provider.")


@strawberry.input(description="Names the provider to ask for its models.")
class RefreshProviderModelsInput:
    id: ID = field("The provider.")


@strawberry.type(description="The result of saving a provider.")
class ProviderPayload(Payload):
    provider: Provider | None = field("The provider as it is now.", default=None)


@strawberry.type
class Query:
    @field("The organization's providers, oldest first.", name="providers")
    async def list_providers(self, info: Info) -> list[Provider]:
        return Provider.each(await providers.list_providers(info.runtime, info.caller))

    @field("`providers`, a page at a time. `search` takes words of the name.")
    async def provider_page(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Provider]:
        return connection(
            await providers.page_providers(info.runtime, info.caller, first, after, search), Provider
        )

    @field("One provider, or null where there is none with this id.")
    async def provider(self, info: Info, id: ID) -> Provider | None:
        return Provider.or_none(await providers.get_provider(info.runtime, info.caller, id))

    @field("The kinds of provider. Only the server's admin is offered `local`.")
    def provider_kinds(self, info: Info) -> list[ProviderKind]:
        return [
            ProviderKind(
                kind=name,
                default_base_url=kind.default_base_url,
                default_model=kind.default_model,
                example_region=kind.regions.example if kind.regions else None,
                has_projects=kind.has_projects,
            )
            for name in providers.list_provider_kinds(info.runtime, info.caller)
            for kind in [route_kinds()[name]]
        ]


@strawberry.type
class Mutation:
    @mutation("Adds a provider. Only the server's admin may add a local one.")
    async def create_provider(self, info: Info, input: CreateProviderInput) -> ProviderPayload:
        record = await providers.create_provider(info.runtime, info.caller, input.changes())
        return ProviderPayload(provider=Provider(record))

    @mutation("Changes a provider. With a new URL, kind or certificate it has only the secrets given too.")
    async def update_provider(self, info: Info, input: UpdateProviderInput) -> ProviderPayload:
        record = await providers.update_provider(info.runtime, info.caller, input.id, input.changes())
        return ProviderPayload(provider=Provider(record))

    delete_provider = deletion(
        "Provider",
        providers.delete_provider,
        "Deletes a provider. Results stay; columns that name it cannot run until they name another.",
    )

    @mutation("Picks the provider of the columns and judges that name none.")
    async def set_default_provider(self, info: Info, input: SetDefaultProviderInput) -> ProviderPayload:
        record = await providers.set_default_provider(info.runtime, info.caller, input.id)
        return ProviderPayload(provider=Provider(record))

    @mutation("Asks the vendor for its models, which also tries the URL and key, and keeps the list.")
    async def refresh_provider_models(self, info: Info, input: RefreshProviderModelsInput) -> ProviderPayload:
        record = await catalog.refresh_models(info.runtime, info.caller, input.id)
        return ProviderPayload(provider=Provider(record))
