"""A trace as it is read, whoever made the call."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Problem
from app.core.jsontext import Json
from app.providers.wire.messages import ToolCall, Usage
from app.runs.results.cell_views import CellView
from app.scorers.scores import Score

NOT_CAPTURED = Problem("NOT_CAPTURED", "Only this trace's metadata was kept, so it has no prompt or answer.")


class TraceSource(StrEnum):
    CELL = "CELL"
    JUDGE = "JUDGE"
    RECORDED = "RECORDED"
    IMPORTED = "IMPORTED"

    @property
    def is_reported(self) -> bool:
        """An application made the call itself, so its texts are stored with it and not with a run."""
        return self in (TraceSource.RECORDED, TraceSource.IMPORTED)


@dataclass(frozen=True, slots=True)
class TraceFilter:
    """A trace must meet every condition that is set. Without a `source`, judges' calls are left out."""

    source: TraceSource | None = None
    failed: bool | None = None
    model: str | None = None
    board_id: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    search: str | None = None
    service: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Trace:
    """All but the texts. The stored call `call_id` is a trace of each cell that shows its result."""

    id: str
    source: TraceSource
    created_at: datetime
    name: str | None
    provider: str | None
    model: str | None
    usage: Usage | None
    cost_nanos: int | None
    latency_ms: int | None
    finish_reason: str | None
    error_code: str | None
    captured: bool
    call_id: str
    position: int
    service: str | None
    cell: CellView | None = None
    score: Score | None = None


@dataclass(frozen=True, slots=True)
class Content:
    """What was sent and what came back. Messages, tools and the response format are in OpenAI's form.

    `incomplete` says why this is not all that the model was sent or said, so that a replay would be unfair.
    """

    messages: list[dict[str, Json]]
    params: dict[str, Json] = field(default_factory=dict)
    tools: list[Json] | None = None
    response_format: Json = None
    output: str | None = None
    reasoning: str | None = None
    tool_calls: list[ToolCall] = field(default_factory=list)
    error_message: str | None = None
    expected_output: Json = None
    metadata: Json = None
    incomplete: str | None = None

    def to_json(self) -> dict[str, Json]:
        """Not `asdict`, which copies every value and would take most of the time of an import."""
        calls = [{"name": call.name, "arguments": call.arguments} for call in self.tool_calls]
        return {name: getattr(self, name) for name in self.__slots__} | {"tool_calls": calls}

    def dump(self) -> str:
        return jsontext.dump(self.to_json())

    @classmethod
    def load(cls, text: str) -> "Content":
        stored = jsontext.load(text)
        return cls(**stored | {"tool_calls": [ToolCall(**call) for call in stored["tool_calls"]]})

    @property
    def question_place(self) -> int | None:
        """Of the last user message, which stands for the row."""
        users = [place for place, message in enumerate(self.messages) if message["role"] == "user"]
        return users[-1] if users else None

    def case(self) -> Case:
        """Its input is the text of the last user message."""
        place = self.question_place
        asked = "" if place is None else self.messages[place]["content"]
        if not isinstance(asked, str):
            asked = "\n".join(part["text"] for part in asked if part["type"] == "text")
        return Case(asked, self.expected_output, self.metadata)
