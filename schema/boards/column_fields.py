"""What a live column and its frozen copies have in common."""

from collections.abc import Mapping
from enum import Enum

import strawberry
from strawberry import enum_value

from app.columns.config import ColumnConfig
from app.columns.conversations.settings import shown_user
from app.columns.variants import variables_of
from app.core.jsontext import Json
from app.providers.endpoints import endpoints_by_id
from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.providers.wire.registry import LOCAL
from schema.base import ID, JSON, Info, field
from schema.providers.types import Endpoint, Provider


@strawberry.enum(description="Where a column's outputs come from.")
class ColumnKind(Enum):
    PROMPT = enum_value("PROMPT", description="A model, called with the column's messages.")
    TARGET = enum_value("TARGET", description="The user's own system, over HTTP.")
    RECORDED = enum_value("RECORDED", description="The rows themselves; nothing is called.")
    OTHER = enum_value("OTHER", description="Any other of `columnKinds`; `kindName` says which.")


@strawberry.type(description="One message of a conversation, in OpenAI's form for every provider.")
class Message:
    role: str = field("system, developer, user, assistant or tool; in a column also placeholder.")
    content: JSON | None = field(
        "Text, or a list of text and image parts. For a placeholder, the name of a row's field."
    )
    name: str | None = field("The speaker's name, if it has one.")
    tool_calls: JSON | None = field("The calls that an assistant's message makes.")
    tool_call_id: str | None = field("The call that a tool's message answers.")

    @classmethod
    def of(cls, message: Mapping[str, Json]) -> "Message":
        names = ("role", "content", "name", "tool_calls", "tool_call_id")
        fields: dict[str, Json] = {name: message.get(name) for name in names}
        return cls(**fields)


@strawberry.type
class ColumnFields:
    """The fields that come from a column's configuration, for live columns and frozen copies alike."""

    @property
    def config(self) -> ColumnConfig:
        raise NotImplementedError

    @field("Where its outputs come from.")
    def kind(self) -> ColumnKind:
        return ColumnKind.__members__.get(self.config.kind, ColumnKind.OTHER)

    @field("Its kind, as `columnKinds` names it.")
    def kind_name(self) -> str:
        return self.config.kind.lower()

    @field("Its kind's own settings, as far as they were given. A body.")
    def options(self, info: Info) -> JSON | None:
        return info.context.body(self.config.options)

    @field("Null once deleted, and where a board's column uses the default provider.")
    async def provider(self, info: Info) -> Provider | None:
        return Provider.or_none(await info.load(providers_by_id, self.config.provider_id))

    @field("The id of its provider, also of a deleted one. Null for the default.")
    def provider_id(self) -> ID | None:
        return self.config.provider_id

    @field("Null where it calls none, or a board's column uses the default model.")
    async def model(self, info: Info) -> str | None:
        provider = await info.load(providers_by_id, self.config.provider_id)
        kind = provider.kind if provider else LOCAL
        return self.config.model and shown_model(info.caller, self.config.model, kind)

    @field("Its messages, whose texts are templates. A body.")
    def messages(self, info: Info) -> list[Message] | None:
        return info.context.body([Message.of(message) for message in self.config.messages])

    @field("Parameters such as `temperature` and `max_tokens`. A body.")
    def params(self, info: Info) -> JSON | None:
        return info.context.body(self.config.params)

    @field("The tools that it offers, in OpenAI's form. A body.")
    def tools(self, info: Info) -> JSON | None:
        return info.context.body(self.config.tools)

    @field("The form that answers must take, in OpenAI's form. A body.")
    def response_format(self, info: Info) -> JSON | None:
        return info.context.body(self.config.response_format)

    @field("What of an output the scorers read: `{json}` or `{regex}`. A body.")
    def extract(self, info: Info) -> JSON | None:
        return info.context.body(self.config.extract)

    @field("A recorded column's template, such as `{{answer}}`. A body.")
    def output(self, info: Info) -> str | None:
        return info.context.body(self.config.output)

    @field("A target column's endpoint, unless it has been deleted.")
    async def target(self, info: Info) -> Endpoint | None:
        return Endpoint.or_none(await info.load(endpoints_by_id, self.config.target_id))

    @field("The id of a target column's endpoint, also of a deleted one.")
    def target_id(self) -> ID | None:
        return self.config.target_id

    @field("`jinja`, or null where its templates have only plain variables.")
    def template(self) -> str | None:
        return self.config.template

    @field("The fields of a row that are sent as images or PDFs. A body.")
    def attachments(self, info: Info) -> list[str] | None:
        return info.context.body(self.config.attachments)

    @field("What answers each tool, by its name: a template, `{target: ID}` or `{function: NAME}`. A body.")
    def tool_results(self, info: Info) -> JSON | None:
        return info.context.body(self.config.tool_results)

    @field("The most model calls for one message of the user's. Null for 8.")
    def max_steps(self) -> int | None:
        return self.config.max_steps

    @field("The user's messages: a list of templates, or `{from: FIELD}` for the row's own. A body.")
    def turns(self, info: Info) -> JSON | None:
        return info.context.body(self.config.turns)

    @field("The model that plays the user: `{prompt, provider, model, max_turns, params}`. A body.")
    def user(self, info: Info) -> JSON | None:
        return info.context.body(shown_user(info.caller, self.config))

    @field("What its templates read from a row, in order of first use. A body.")
    def variables(self, info: Info) -> list[str] | None:
        return info.context.body(variables_of(self.config))
