"""What a client sees of providers, endpoints and tools: never a key, a header's value or a local path."""

from datetime import datetime
from decimal import Decimal
from enum import Enum

import strawberry
from strawberry import enum_value

from app.core import jsontext
from app.providers import endpoints, models, providers
from app.providers.catalog import known_models
from app.providers.folders import shown_model
from app.providers.routes import default_model_of, key_of, usual_url_of
from schema.base import ID, JSON, Info, Wrapper, body, dollars, field, from_record


@strawberry.enum(description="Where a provider and its key come from.")
class ProviderOrigin(Enum):
    STORED = enum_value("STORED", description="Added by an admin; the key is stored encrypted.")
    ENVIRONMENT = enum_value("ENVIRONMENT", description="From the server's environment.")
    FILE = enum_value("FILE", description="Declared in a board file, and not listed.")


@strawberry.type(description="A kind of provider that can be added.")
class ProviderKind:
    kind: str = field("What `createProvider` takes as `kind`.")
    default_base_url: str | None = field("Where calls go without a `baseUrl`.")
    default_model: str | None = field("The model used without a `defaultModel`.")
    example_region: str | None = field("One of its regions. Null where it takes no `region`.")
    has_projects: bool = field("Whether it takes a `project`.")


@strawberry.type(description="One of a provider's models.")
class ProviderModel:
    name: str = field("What a column or a judge takes as `model`.")
    enabled: bool = field("A disabled model is refused with MODEL_DISABLED.")


@strawberry.type(description="A service, or a local runtime, that serves models.")
class Provider(Wrapper[models.Provider]):
    id: ID = from_record("The provider's id.")
    name: str = from_record("Unique among the organization's listed providers.")
    kind: str = from_record("One of `providerKinds`.")
    origin: ProviderOrigin = from_record("Where it and its key come from.")
    concurrency: int = from_record("The most calls open at once, over all runs and workers.")
    concurrency_rises: bool = from_record("Whether it rises from `concurrency` to what the provider bears.")
    requests_per_minute: int | None = from_record("The limit that calls are paced by, where one is set.")
    tokens_per_minute: int | None = from_record(
        "The limit on input and output tokens together, where one is set."
    )
    region: str | None = from_record("Its cloud's region, where one is set.")
    project: str | None = from_record("Its cloud's project, where one is set.")
    ca_certificate: str | None = from_record("The certificate authorities that it alone trusts, in PEM.")
    created_at: datetime = from_record("When it was added.")
    roles: list[str] | None = from_record(
        "The roles that may use it, beside admin. Null where every role may.", convert=jsontext.load
    )

    @field("Where its calls go. Null for a local provider.")
    def base_url(self, info: Info) -> str | None:
        return providers.shown_base_url(info.runtime, self.record)

    @field("Where its calls would go without a `baseUrl`: the vendor's own address, in its region.")
    def default_base_url(self, info: Info) -> str | None:
        return usual_url_of(info.runtime, self.record)

    @field("Its extra headers, by name alone. Null without `provider.manage`.")
    def header_names(self, info: Info) -> list[str] | None:
        return providers.header_names(info.runtime, info.caller, self.record)

    @field("Whether, having no key, it signs in to its cloud as the server.")
    async def uses_cloud_identity(self, info: Info) -> bool:
        return bool(await info.load(providers.identities_among, self.record.id))

    @field("Whether its calls carry a key. The key itself is never shown.")
    def has_key(self, info: Info) -> bool:
        return key_of(info.runtime, self.record) is not None

    @field("The model of a column or judge that names none.")
    def default_model(self, info: Info) -> str | None:
        model = default_model_of(self.record)
        return model and shown_model(info.caller, model, self.record.kind)

    @field("Its own prices by model, in dollars per million tokens.")
    def prices(self, info: Info) -> JSON | None:
        prices = jsontext.load(self.record.prices) or {}
        caller, kind = info.caller, self.record.kind
        return {shown_model(caller, model, kind): price for model, price in prices.items()} or None

    @field(
        "Those last listed by `refreshProviderModels`, and any enabled, priced or default one.", name="models"
    )
    def known_models(self, info: Info) -> list[ProviderModel]:
        return [
            ProviderModel(name=shown_model(info.caller, model, self.record.kind), enabled=enabled)
            for model, enabled in known_models(self.record).items()
        ]

    @field("The only models that may be called. Null where all may.")
    def enabled_models(self, info: Info) -> list[str] | None:
        enabled = jsontext.load(self.record.enabled_models)
        return enabled and [shown_model(info.caller, model, self.record.kind) for model in enabled]

    @field("True until an admin enables only some: any model may then be named.")
    def all_models_enabled(self) -> bool:
        return self.record.enabled_models is None

    @field("Whether `roles` admits the caller.")
    def usable(self, info: Info) -> bool:
        return info.caller.may_use(self.record.roles)

    @field("Whether it serves the columns and judges that name no provider.")
    async def is_default(self, info: Info) -> bool:
        return bool(await info.load(providers.defaults_among, self.record.id))


@strawberry.enum(description="What an endpoint is called for.")
class EndpointPurpose(Enum):
    TARGET = enum_value("TARGET", description="It answers rows, in a target column.")
    SCORER = enum_value("SCORER", description="It scores outputs, for a `remote` scorer.")


@strawberry.type(description="Named extra values for a target's body. Each row runs 3 times under each.")
class TargetCondition:
    name: str = field("Unique within the target.")
    values: JSON | None = field("Variables for the body's templates. A body.")


@strawberry.type(description="An HTTP endpoint that an admin registered: a target or a remote scorer.")
class Endpoint(Wrapper[models.Endpoint]):
    id: ID = from_record("The endpoint's id.")
    name: str = from_record("Unique among the organization's endpoints of that purpose.")
    purpose: EndpointPurpose = from_record("What it is called for.")
    concurrency: int = from_record("The most calls open at once.")
    call_price: Decimal | None = from_record(
        "What one call costs. Null where that is unknown.", "call_price_nanos", dollars
    )
    reply_path: str | None = from_record(
        "Where a target's answer holds the reply. Null takes the whole answer."
    )

    @field("Where its requests are posted. Null without `endpoint.manage`.")
    def url(self, info: Info) -> str | None:
        return endpoints.shown_url(info.caller, self.record)

    @field("Its secret headers, by name alone. Null without `endpoint.manage`.")
    def header_names(self, info: Info) -> list[str] | None:
        return endpoints.header_names(info.runtime, info.caller, self.record)

    @field("A target's request, whose strings are templates. A body.")
    def body(self, info: Info) -> JSON | None:
        return info.context.body(jsontext.load(self.record.body))

    @field("A target's conditions. With none, it has one without values.")
    def conditions(self, info: Info) -> list[TargetCondition]:
        return [
            TargetCondition(name=condition["name"], values=info.context.body(condition["values"]))
            for condition in jsontext.load(self.record.conditions) or ()
        ]


@strawberry.type(description="A tool in the organization's library, for columns to offer.")
class Tool(Wrapper[models.Tool]):
    id: ID = from_record("What a column's `libraryToolIds` takes.")
    name: str = from_record("The function's name, unique in the library.")
    definition: JSON | None = body("The tool in OpenAI's form.", convert=jsontext.load)
