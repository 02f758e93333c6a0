"""One streamed answer, gathered from a vendor's events."""

import json
from dataclasses import dataclass, field

from pydantic_core import from_json

from app.core import jsontext
from app.core.errors import Refusal
from app.core.jsontext import Json
from app.core.limits import MEGABYTE, Limits
from app.providers.wire.failures import bad_reply, reported_error, stream_cut, too_large
from app.providers.wire.messages import (
    ECHO,
    CallError,
    Channel,
    Event,
    Finished,
    FinishReason,
    TextArrived,
    ToolCall,
    Usage,
)
from app.providers.wire.prices import with_cost
from app.providers.wire.sse import EventSplitter

MOST_REPORTED_TOKENS = 10**9
MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError)

_JSON_ESCAPE_BYTES = 6
_TOOL_CALL_BYTES = 32


def _decode(data: str) -> Json:
    """The quick parser takes a third of the time, but refuses a character that is cut between two events."""
    try:
        return from_json(data)
    except ValueError:
        return json.loads(data)


@dataclass(slots=True)
class ToolCallDraft:
    id: str | None = None
    name: str = ""
    fragments: list[str] = field(default_factory=list)
    # Keys of the vendor's own, which go back with it.
    extra: dict[str, Json] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return join_surrogates("".join(self.fragments))


class AnswerReader:
    """A vendor's subclass implements `read`, and sets `reason` only once the answer is whole.

    With `keeps_turn`, it also gathers the `echo` for a conversation that goes on.
    """

    splitter = EventSplitter

    def __init__(self, limits: Limits) -> None:
        self.output: list[str] = []
        self.reasoning: list[str] = []
        self.usage: Usage | None = None
        self.model: str | None = None
        self.reason: FinishReason | None = None
        self.detail: str | None = None
        self.mean_logprob: float | None = None
        # What the headers say that the call cost.
        self.cost_nanos: int | None = None
        self.done = False
        self._failure: CallError | None = None
        self.keeps_turn = False
        self._echo_size = 0
        self._limits = limits
        self._splitter = self.splitter(limits.output_bytes * _JSON_ESCAPE_BYTES + MEGABYTE)
        self._tool_calls: list[ToolCallDraft] = []
        self._tool_size = 0
        self._read_any = False

    def read(self, event: Json) -> None:
        raise NotImplementedError

    def fail(self, failure: CallError) -> None:
        """The model has ended without an answer. Reading goes on, for the usage that it is billed by."""
        self._failure, self.reason = self._failure or failure, FinishReason.OTHER

    def feed(self, chunk: bytes) -> bool:
        """Whether it brought text, usage or a finish reason, which a keep-alive does not."""
        before = self._size(), self.usage, self.reason
        for data in self._splitter.feed(chunk):
            if "[DONE]" in data and data.strip() == "[DONE]":
                self.done = True
                continue
            try:
                event = _decode(data)
            except (ValueError, RecursionError):
                if data.strip():
                    raise bad_reply("An event of the answer is not JSON.", data) from None
            else:
                self._read(event, data)
        return (self._size(), self.usage, self.reason) != before

    def take_text(self) -> list[TextArrived]:
        """The text since the last call: at most one event for each channel."""
        events = []
        if self.reasoning:
            events.append(TextArrived(Channel.REASONING, "".join(self.reasoning)))
            self.reasoning.clear()
        if self.output:
            events.append(TextArrived(Channel.OUTPUT, "".join(self.output)))
            self.output.clear()
        return events

    def take_rest(self) -> list[Event]:
        """What is left of a failed answer: its last text, and its usage if that is a total."""
        return [*self.take_text(), *(self._total() if self._failure else ())]

    def _total(self) -> list[Usage]:
        return [with_cost(self.usage, self.cost_nanos)] if self.usage else []

    def finish(self, idle_seconds: float = 0) -> list[Event]:
        """The closing events. Usage comes only here, so a count from mid-stream never passes for a total."""
        for data in self._splitter.finish():
            try:
                event = _decode(data)
            except (ValueError, RecursionError):
                if not self._read_any and not data.startswith(("{", "[")):
                    raise bad_reply("The answer is not an event stream. Check the base URL.", data) from None
            else:
                for one in event if isinstance(event, list) else [event]:
                    self._read(one, data)
        self.flush()
        if self._failure:
            raise self._failure
        if self.reason is None:
            raise stream_cut()
        events: list[Event] = [*self.take_text()]
        events += (ToolCall(call.name, self.arguments(call)) for call in self._tool_calls)
        events += self._total()
        called = self._tool_calls and self.reason is FinishReason.STOP
        model = self.model if isinstance(self.model, str) else None
        reason = FinishReason.TOOL_CALLS if called else self.reason
        turn = self._turn() if self.keeps_turn else None
        return [*events, Finished(reason, model, idle_seconds, turn, self.detail, self.mean_logprob)]

    def echo(self) -> Json:
        """What the vendor needs to see again of this answer, in its own form."""

    def count_echo(self, piece: Json) -> None:
        """Signatures are no output, so nothing else limits them."""
        self._echo_size += len(str(piece))
        if self._echo_size > self._limits.output_bytes * _JSON_ESCAPE_BYTES:
            raise too_large()

    def _turn(self) -> Json:
        calls = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.text or "{}"},
            }
            | call.extra
            for call in self._tool_calls
        ]
        return {"tool_calls": calls, ECHO: self.echo()}

    def flush(self) -> None:
        """Add any text that `read` held back."""

    def start_tool_call(self) -> ToolCallDraft:
        self._count_tool_bytes(_TOOL_CALL_BYTES)
        self._tool_calls.append(ToolCallDraft())
        return self._tool_calls[-1]

    def extend_tool_call(self, call: ToolCallDraft, name: Json, arguments: Json) -> None:
        if name and not call.name:
            call.name = jsontext.as_text(name)
            self._count_tool_bytes(len(call.name))
        if arguments:
            call.fragments.append(jsontext.as_text(arguments))
            self._count_tool_bytes(len(call.fragments[-1]))

    def _count_tool_bytes(self, count: int) -> None:
        self._tool_size += count
        if self._tool_size > self._limits.output_bytes:
            raise too_large()

    def _read(self, event: Json, data: str) -> None:
        self._read_any = True
        usage = self.usage
        size = usage and self._size()
        try:
            if error := event.get("error"):
                if not (event.get("usage") or event.get("usageMetadata")):
                    raise reported_error(error)
                self.fail(reported_error(error))
            self.read(event)
        except MALFORMED:
            raise bad_reply("An event of the answer is not in the provider's format.", data) from None
        if usage and self.usage is usage and self._size() != size:
            self.usage = None  # It was counted before this text.

    def _size(self) -> int:
        return len(self.output) + len(self.reasoning) + self._tool_size

    def arguments(self, call: ToolCallDraft) -> Json:
        text = call.text
        try:
            value = json.loads(text.strip() or "{}")
            jsontext.check_nesting(value, self._limits)
            return jsontext.load(jsontext.dump(value))
        except (ValueError, RecursionError, Refusal):
            return text


def join_surrogates(text: str) -> str:
    """Rejoin characters whose two halves came in separate JSON strings; a lone half becomes U+FFFD."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def token_count(value: Json) -> int:
    """A reported count, or 0 where it is absent or absurd."""
    return int(value) if isinstance(value, int | float) and 0 <= value <= MOST_REPORTED_TOKENS else 0
