"""What a client sees of boards. A field that is called a body is null without `dataset.read_body`."""

from collections.abc import Mapping
from datetime import datetime
from enum import Enum
from functools import cached_property

import strawberry

from app import jsontext
from app.boards import models
from app.boards.columns import columns_by_board
from app.boards.rows import list_rows, row_counts
from app.boards.scorers import scorers_by_board
from app.columns.config import ColumnConfig
from app.columns.variants import variables_of
from app.jsontext import Json
from app.names import column_letter
from app.providers.endpoints import endpoints_by_id
from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.wire.kinds import LOCAL
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.mutations import Payload
from schema.base.scalars import JSON
from schema.providers.types import Endpoint, Provider
from schema.runs.board_results import BoardResults
from schema.scorers.types import Scorer


@strawberry.enum(description="Where a column's outputs come from.")
class ColumnKind(Enum):
    PROMPT = strawberry.enum_value("PROMPT", description="A model, called with the column's messages.")
    TARGET = strawberry.enum_value("TARGET", description="The user's own system, over HTTP.")
    RECORDED = strawberry.enum_value("RECORDED", description="The rows themselves; nothing is called.")


@strawberry.type(description="One message of a conversation, in OpenAI's form for every provider.")
class Message:
    role: str = strawberry.field(
        description="system, developer, user, assistant or tool; in a column also placeholder."
    )
    content: JSON | None = strawberry.field(
        description="Text, or a list of text and image parts. For a placeholder, the name of a row's field."
    )
    name: str | None = strawberry.field(description="The speaker's name, if it has one.")
    tool_calls: JSON | None = strawberry.field(description="The calls that an assistant's message makes.")
    tool_call_id: str | None = strawberry.field(description="The call that a tool's message answers.")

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

    @strawberry.field(description="Where its outputs come from.")
    def kind(self) -> ColumnKind:
        return ColumnKind[self.config.kind]

    @strawberry.field(description="Null where it uses the default provider, or its own has been deleted.")
    async def provider(self, info: Info) -> Provider | None:
        record = await info.context.load(providers_by_id, self.config.provider_id or "")
        return Provider(record=record) if record else None

    @strawberry.field(description="The id of its provider, also of a deleted one. Null for the default.")
    def provider_id(self) -> strawberry.ID | None:
        return strawberry.ID(self.config.provider_id) if self.config.provider_id else None

    @strawberry.field(description="Null where it uses the provider's default model.")
    async def model(self, info: Info) -> str | None:
        provider = await info.context.load(providers_by_id, self.config.provider_id or "")
        kind = provider.kind if provider else LOCAL
        return self.config.model and shown_model(info.context.caller, self.config.model, kind)

    @strawberry.field(description="Its messages, whose texts are templates. A body.")
    def messages(self, info: Info) -> list[Message] | None:
        return info.context.body([Message.of(message) for message in self.config.messages])

    @strawberry.field(description="Parameters such as `temperature` and `max_tokens`. A body.")
    def params(self, info: Info) -> JSON | None:
        return info.context.body(self.config.params)

    @strawberry.field(description="The tools that it offers, in OpenAI's form. A body.")
    def tools(self, info: Info) -> JSON | None:
        return info.context.body(self.config.tools)

    @strawberry.field(description="The form that answers must take, in OpenAI's form. A body.")
    def response_format(self, info: Info) -> JSON | None:
        return info.context.body(self.config.response_format)

    @strawberry.field(description="What of an output the scorers read: `{json}` or `{regex}`. A body.")
    def extract(self, info: Info) -> JSON | None:
        return info.context.body(self.config.extract)

    @strawberry.field(description="A recorded column's template, such as `{{answer}}`. A body.")
    def output(self, info: Info) -> str | None:
        return info.context.body(self.config.output)

    @strawberry.field(description="A target column's endpoint, unless it has been deleted.")
    async def target(self, info: Info) -> Endpoint | None:
        record = await info.context.load(endpoints_by_id, self.config.target_id or "")
        return Endpoint(record=record) if record else None

    @strawberry.field(description="What its templates read from a row, in order of first use. A body.")
    def variables(self, info: Info) -> list[str] | None:
        return info.context.body(variables_of(self.config))


@strawberry.type(description="One variant on a board.")
class Column(ColumnFields):
    record: strawberry.Private[models.Column]

    @cached_property
    def config(self) -> ColumnConfig:
        return ColumnConfig.load(self.record.config)

    @strawberry.field(description="The column's id.")
    def id(self) -> strawberry.ID:
        return strawberry.ID(self.record.id)

    @strawberry.field(description="Its place, from A. A is the baseline.")
    def letter(self) -> str:
        return column_letter(self.record.position)

    @strawberry.field(description="What people call it.")
    def name(self) -> str:
        return self.record.name

    @strawberry.field(description="Equal for equal configurations, whatever the column's name or place.")
    def digest(self) -> str:
        return self.record.digest


@strawberry.type(description="One case on a board.")
class Row:
    record: strawberry.Private[models.Row]

    @strawberry.field(description="The row's id.")
    def id(self) -> strawberry.ID:
        return strawberry.ID(self.record.id)

    @strawberry.field(description="From 0.")
    def index(self) -> int:
        return self.record.position

    @strawberry.field(description="Text, or an object with a field for each variable. A body.")
    def input(self, info: Info) -> JSON | None:
        return info.context.body(jsontext.load(self.record.input))

    @strawberry.field(description="The reference that scorers compare with. A body.")
    def expected_output(self, info: Info) -> JSON | None:
        return info.context.body(jsontext.load(self.record.expected_output))

    @strawberry.field(description="Anything else about the row; no model is shown it. A body.")
    def metadata(self, info: Info) -> JSON | None:
        return info.context.body(jsontext.load(self.record.metadata))


@strawberry.type(description="The drafting surface: columns by rows, and the scorers chosen for them.")
class Board(BoardResults):
    @strawberry.field(description="The board's id.")
    def id(self) -> strawberry.ID:
        return strawberry.ID(self.record.id)

    @strawberry.field(description="What people call it.")
    def name(self) -> str:
        return self.record.name

    @strawberry.field(description="Rises with each edit.")
    def version(self) -> int:
        return self.record.version

    @strawberry.field(description="When it was made.")
    def created_at(self) -> datetime:
        return self.record.created_at

    @strawberry.field(description="When it was last edited.")
    def updated_at(self) -> datetime:
        return self.record.updated_at

    @strawberry.field(description="True for a board file's board. Running the file undoes edits made here.")
    def from_file(self) -> bool:
        return self.record.file_path is not None

    @strawberry.field(description="Its columns, from A.")
    async def columns(self, info: Info) -> list[Column]:
        found = await info.context.load(columns_by_board, self.record.id)
        return [Column(record=record) for record in found or ()]

    @strawberry.field(description="Its rows in order. `offset` lets a grid jump to any row.")
    async def rows(
        self, info: Info, first: int = 100, after: str | None = None, offset: int | None = None
    ) -> Connection[Row]:
        page = await list_rows(info.context.runtime, info.context.caller, self.record, first, after, offset)
        return connection(page, lambda record: Row(record=record))

    @strawberry.field(description="How many rows it has.")
    async def row_count(self, info: Info) -> int:
        return await info.context.load(row_counts, self.record.id) or 0

    @strawberry.field(description="Its scorers, at their latest versions. The first one decides.")
    async def scorers(self, info: Info) -> list[Scorer]:
        found = await info.context.load(scorers_by_board, self.record.id)
        return [Scorer(record=record) for record in found or ()]


@strawberry.type(description="The result of saving a board.")
class BoardPayload(Payload):
    board: Board | None = strawberry.field(description="The board as it is now.", default=None)
