"""What a call sent and got, put into OpenAI's form from the forms that instrumentations write."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json, as_text
from app.otlp.spans import first_of, structured
from app.providers.wire.messages import ToolCall
from app.traces.views import Content

_ROLES = {"human": "user", "ai": "assistant", "model": "assistant", "function": "tool"}
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")
_REASONING_PARTS = ("reasoning", "thinking", "redacted_thinking")
# What OpenInference writes in place of whatever it is told to hide.
_REDACTED = "__REDACTED__"

HIDDEN = "The instrumentation hid or lost a part of its messages."
NOT_TEXT_OR_IMAGE = "A part of its messages is neither text, an image nor a call of a function."
VENDORS_TOOL = "It offered a tool that is no function, such as a vendor's web search."
NO_TOOLS = "It used tools whose definitions were not recorded."


@dataclass(slots=True)
class _Parts:
    """Of one message. `results` are those of tools, each with the id of its call."""

    shown: list[Json] = field(default_factory=list)
    reasoning: list[str] = field(default_factory=list)
    calls: list[Json] = field(default_factory=list)
    results: list[tuple[Json, str]] = field(default_factory=list)

    @property
    def content(self) -> Json:
        if len(self.shown) == 1 and "text" in self.shown[0]:
            return self.shown[0]["text"]
        return self.shown or None

    @property
    def text(self) -> str:
        return "".join(part.get("text", "") for part in self.shown)


@dataclass(slots=True)
class Exchange:
    """It takes a message with GenAI's `parts`, or with a `content` as OpenAI or Anthropic have it.

    `incomplete` is as for `Content`.
    """

    messages: list[dict[str, Json]] = field(default_factory=list)
    params: dict[str, Json] = field(default_factory=dict)
    tools: list[Json] = field(default_factory=list)
    response_format: Json = None
    incomplete: str | None = None
    _reply: _Parts = field(default_factory=_Parts)
    _unanswered: deque[str] = field(default_factory=deque)

    def add_messages(self, messages: Iterable[Json]) -> None:
        for message in messages:
            role = str(message.get("role") or "user").lower()
            role, parts = _ROLES.get(role, role), self._read(message, _Parts())
            if role == "tool" and not parts.results:
                parts = _Parts(results=[(first_of(message, "tool_call_id", "id"), parts.text)])
            for call_id, result in parts.results:
                self._add_result(call_id, result)
            if role == "assistant":
                self._add_assistants(parts)
            elif parts.shown or not parts.results:
                self.incomplete = self.incomplete if parts.shown else HIDDEN
                self.messages.append({"role": role, "content": parts.content or ""})

    def add_reply(self, messages: Iterable[Json]) -> None:
        """Together they are the one answer."""
        for message in messages:
            self._read(message, self._reply)

    def add_tools(self, tools: Iterable[Json]) -> None:
        for tool in map(structured, tools):
            function = tool.get("function") or tool
            if tool.get("type") not in (None, "function"):
                self.incomplete = VENDORS_TOOL
                self.tools.append(tool)
                continue
            described = {
                "name": function["name"],
                "description": function.get("description"),
                "parameters": structured(first_of(function, "parameters", "input_schema")),
                "strict": function.get("strict"),
            }
            given = {key: value for key, value in described.items() if value is not None}
            self.tools.append({"type": "function", "function": given})

    def content(self, error: str | None, metadata: Json) -> Content:
        reply = self._reply
        used_tools = reply.calls or any("tool_calls" in message for message in self.messages)
        return Content(
            self.messages,
            self.params,
            self.tools or None,
            self.response_format,
            reply.text if reply.shown else None,
            "\n".join(reply.reasoning) or None,
            [ToolCall(call["name"], _parsed(call["arguments"])) for call in reply.calls],
            error,
            metadata=metadata,
            incomplete=self.incomplete or (NO_TOOLS if used_tools and not self.tools else None),
        )

    def _read(self, message: Json, parts: _Parts) -> _Parts:
        content = message.get("parts", message.get("content"))
        for part in content if isinstance(content, list) else [] if content is None else [content]:
            self._read_part(part if isinstance(part, dict) else {"text": part}, parts)
        parts.calls += map(_call, structured(message.get("tool_calls")) or ())
        return parts

    def _read_part(self, part: Json, parts: _Parts) -> None:
        kind = part.get("type") or ("text" if "text" in part else None)
        text = first_of(part, "content", "text", "thinking", "refusal")
        text = "" if text is None else as_text(text)
        if kind in _TEXT_PARTS:
            self.incomplete = HIDDEN if text == _REDACTED else self.incomplete
            parts.shown.append({"type": "text", "text": text})
        elif kind in _REASONING_PARTS:
            parts.reasoning += filter(None, [text])
        elif kind in ("tool_call", "tool_use"):
            parts.calls.append(_call(part))
        elif kind in ("tool_call_response", "tool_result"):
            result = first_of(part, "response", "result", "content")
            parts.results.append(
                (first_of(part, "id", "tool_use_id"), "" if result is None else as_text(result))
            )
        elif url := _image_url(part):
            parts.shown.append({"type": "image_url", "image_url": {"url": url}})
        else:
            self.incomplete = NOT_TEXT_OR_IMAGE
            parts.shown.append({"type": "text", "text": f"[{str(part.get('modality') or kind)[:40]}]"})

    def _add_assistants(self, parts: _Parts) -> None:
        if parts.shown:
            self.messages.append({"role": "assistant", "content": parts.content})
        elif parts.calls and not (self.messages and self.messages[-1]["role"] == "assistant"):
            self.messages.append({"role": "assistant", "content": None})
        # The Responses API has a message for each of a turn's calls, and chat APIs want them in one.
        for call in parts.calls:
            calls = self.messages[-1].setdefault("tool_calls", [])
            call_id = str(call["id"] or f"call_{len(self.messages)}_{len(calls)}")
            arguments = call["arguments"]
            written = arguments if isinstance(arguments, str) else jsontext.dump(arguments)
            calls.append(
                {"id": call_id, "type": "function", "function": {"name": call["name"], "arguments": written}}
            )
            self._unanswered.append(call_id)

    def _add_result(self, call_id: Json, result: str) -> None:
        """Without an id, as from Gemini, it answers the earliest call that has no result yet."""
        earliest = self._unanswered.popleft() if self._unanswered else ""
        answered = str(call_id or earliest)
        self.messages.append({"role": "tool", "content": result, "tool_call_id": answered})


def _call(call: Json) -> Json:
    function = call.get("function") or call
    arguments = first_of(function, "arguments", "input")
    return {
        "id": call.get("id"),
        "name": str(function["name"]),
        "arguments": {} if arguments is None else arguments,
    }


def _parsed(arguments: Json) -> Json:
    """As `ToolCall` has them. A model may write what is not JSON, such as NaN, and that stays text."""
    with suppress(ValueError, Invalid):
        jsontext.dump(parsed := structured(arguments))
        return parsed
    return arguments


def _image_url(part: Json) -> str | None:
    url = first_of(part, "image_url", "uri") if part.get("modality", "image") == "image" else None
    if part.get("type") == "blob" and str(part.get("mime_type")).startswith("image/"):
        url = f"data:{part['mime_type']};base64,{part['content']}"
    url = url.get("url") if isinstance(url, dict) else url
    return url if isinstance(url, str) and url.startswith(("http://", "https://", "data:image/")) else None
