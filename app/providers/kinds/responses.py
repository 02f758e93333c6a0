"""OpenAI's Responses API. Each request carries the whole conversation, so the vendor need store nothing."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire import content
from app.providers.wire.adapter import api_url, base_url, given_params
from app.providers.wire.bodies import encode
from app.providers.wire.failures import Rejection, reported_error, unsupported
from app.providers.wire.messages import ECHO, CallError, ChatRequest, FinishReason, Route, TurnRequest
from app.providers.wire.openai_api import OpenAIServer, read_usage
from app.providers.wire.reader import AnswerReader
from app.providers.wire.reasoning import reasons
from app.providers.wire.registry import Kind
from proofboard.rendering.attachments import MEDIA_TYPES, PDF

if TYPE_CHECKING:
    from aiohttp import ClientResponse

PATH = "responses"
# The key of an `ECHO` that holds this API's output items.
ITEMS = "output_items"

_REFUSED_PARAMS = {
    "stop": "The Responses API has no stop sequences. Remove the parameter `stop`.",
    "conversation": "`conversation` would add stored messages, whose cost cannot be reserved. Remove it.",
}
_INCOMPLETE = {"max_output_tokens": FinishReason.LENGTH, "content_filter": FinishReason.FILTERED}
_ENDINGS = ("response.completed", "response.incomplete", "response.failed")
_THOUGHTS = ("response.reasoning_summary_text.delta", "response.reasoning_text.delta")


class Responses(OpenAIServer):
    def reader(self) -> AnswerReader:
        return ResponseReader(self.limits)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        return await open_response(self, route, request, request_id)


async def open_response(
    server: OpenAIServer, route: Route, request: ChatRequest, request_id: str
) -> "ClientResponse":
    url, headers = api_url(base_url(route), PATH), server.headers(route, request_id)
    body, model = _body(request), (route.id, request.model)
    if reasons(request.model, request.params) and model not in server.unsummarized:
        summarized = body | {"reasoning": {"summary": "auto", **body.get("reasoning", {})}}
        try:
            return await server.transport.open(route, url, headers, encode(summarized))
        except Rejection as rejection:
            # OpenAI shows summaries of reasoning only to organizations that it has verified.
            if rejection.status not in (400, 403) or "summar" not in rejection.body:
                raise
            server.unsummarized.add(model)
    return await server.transport.open(route, url, headers, encode(body))


def _body(request: ChatRequest) -> dict[str, Json]:
    body = {"store": False, **given_params(request)}
    for name, why in _REFUSED_PARAMS.items():
        if body.pop(name, None):
            raise unsupported(why)
    body.pop("seed", None)  # Best effort everywhere, and an error here.
    reasoning, text = content.object_param(body, "reasoning"), content.object_param(body, "text")
    if effort := body.pop("reasoning_effort", None):
        reasoning["effort"] = effort
    if verbosity := body.pop("verbosity", None):
        text["verbosity"] = verbosity
    if form := request.response_format:
        text["format"] = {"type": form["type"], **form.get("json_schema", {})}
    if forced := content.forced_tool(body.get("tool_choice")):
        body["tool_choice"] = {"type": "function", "name": forced}
    if isinstance(request, TurnRequest) and reasons(request.model, request.params):
        # OpenAI sends it unasked, but other servers of this API do not.
        body.setdefault("include", ["reasoning.encrypted_content"])
    tools = [_tool(tool["function"]) for tool in request.tools or ()]
    optional = {"reasoning": reasoning, "text": text, "tools": tools}
    body.update((name, value) for name, value in optional.items() if value)
    items = [item for message in request.messages for item in _items(message)]
    body.update(model=request.model, input=items, max_output_tokens=request.max_tokens, stream=True)
    return body


def _tool(function: Json) -> Json:
    """A tool is strict here unless it says otherwise, and in Chat Completions only if it says so."""
    tool = {"type": "function", "parameters": None, **function}
    return tool | {"strict": bool(function.get("strict"))}


def _items(message: Mapping[str, Json]) -> list[Json]:
    if ITEMS in message.get(ECHO, ()):
        return list(message[ECHO][ITEMS])
    if message["role"] == "tool":
        return [
            {"type": "function_call_output", "call_id": message["tool_call_id"], "output": _content(message)}
        ]
    said = content.text_of(message) if message["role"] == "assistant" else _content(message)
    calls = [
        {"type": "function_call", "call_id": call["id"], **call["function"]}
        for call in message.get("tool_calls") or ()
    ]
    return [{"role": message["role"], "content": said}, *calls] if said or not calls else calls


def _content(message: Mapping[str, Json]) -> Json:
    if isinstance(message.get("content"), str):
        return message["content"]
    return [_part(part) for part in content.parts_of(message)] or ""


def _part(part: str | content.Image) -> Json:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    if part.media_type != PDF:
        return {"type": "input_image", "image_url": part.url, "detail": part.detail or "auto"}
    if part.data is None:
        return {"type": "input_file", "file_url": part.url}
    return {"type": "input_file", "filename": "document.pdf", "file_data": part.url}


class ResponseReader(AnswerReader):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._items: list[Json] = []
        self._declined = False
        # Indexes of output items: those that remark on the work in hand, those whose text has been
        # streamed, and those that are whole.
        self._commentary: set[int] = set()
        self._streamed: set[int] = set()
        self._whole: set[int] = set()

    def read(self, event: Json) -> None:
        kind, index = event.get("type"), event.get("output_index", 0)
        if kind in ("response.output_text.delta", "response.refusal.delta"):
            self._streamed.add(index)
            self._add_text(index, event["delta"], declined=kind == "response.refusal.delta")
        elif kind in _THOUGHTS:
            self._streamed.add(index)
            self.reasoning.append(str(event["delta"]))
        elif kind == "response.reasoning_summary_part.added" and event.get("summary_index"):
            self.reasoning.append("\n\n")
        elif kind == "response.output_item.added" and event["item"].get("phase") == "commentary":
            self._commentary.add(index)
        elif kind == "response.output_item.done":
            self._read_item(index, event["item"])
        elif kind in _ENDINGS:
            self._read_ending(event["response"])
        elif kind == "error":
            raise reported_error(event)
        elif event.get("object") == "response":  # From a server that cannot stream.
            self._read_ending(event)

    def echo(self) -> Json:
        """Every item in order: a call is refused without the reasoning that led to it."""
        return {ITEMS: self._items} if self._items else None

    def _add_text(self, index: int, text: Json, *, declined: bool) -> None:
        self._declined |= declined
        if text:
            (self.reasoning if index in self._commentary else self.output).append(str(text))

    def _read_item(self, index: int, item: Json) -> None:
        if index in self._whole:
            return
        self._whole.add(index)
        if self.keeps_turn:
            self.count_echo(item)
            self._items.append(item)
        if item.get("phase") == "commentary":
            self._commentary.add(index)
        if item["type"] == "function_call":
            call = self.start_tool_call()
            call.id = item.get("call_id")
            self.extend_tool_call(call, item["name"], item.get("arguments"))
        elif item["type"] == "message" and index not in self._streamed:
            for part in item["content"]:
                self._add_text(index, part.get("text") or part.get("refusal"), declined="refusal" in part)
        elif item["type"] == "reasoning" and index not in self._streamed:
            thoughts = [part["text"] for part in item.get("summary") or item.get("content") or ()]
            self.reasoning += ["\n\n".join(thoughts)] if thoughts else []

    def _read_ending(self, response: Json) -> None:
        for index, item in enumerate(response.get("output") or ()):
            self._read_item(index, item)
        self.model, self.done = response.get("model"), True
        names = ("input_tokens", "output_tokens")
        self.usage = read_usage(response.get("usage") or {}, response.get("service_tier"), names)
        if response.get("status") == "failed":
            self.fail(reported_error(response.get("error") or "the response failed"))
        elif response.get("status") == "incomplete":
            why = str((response.get("incomplete_details") or {}).get("reason"))
            self.reason = _INCOMPLETE.get(why)
            if not self.reason:
                message = f"The provider left the answer incomplete, with the reason `{why[:80]}`."
                self.fail(CallError("STREAM_CUT", message, billable=True))
        else:
            self.reason = FinishReason.FILTERED if self._declined else FinishReason.STOP


# No variable sets it up: a second provider on OPENAI_API_KEY would escape what an admin allows on the first.
KIND = Kind(
    Responses,
    "https://api.openai.com/v1",
    vendor="openai",
    rank=4,
    media_types=tuple(MEDIA_TYPES.values()),
    takes_pdf_links=True,
)
