"""Anthropic's Messages API."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire import content
from app.providers.wire.adapter import MOST_MODEL_PAGES, StreamingAdapter, api_url, base_url, given_params
from app.providers.wire.bodies import encode
from app.providers.wire.claude_schemas import accepted_schema
from app.providers.wire.failures import bad_reply, unsupported
from app.providers.wire.messages import ECHO, IS_ERROR, ChatRequest, FinishReason, Route, Usage
from app.providers.wire.prices import price_variant, reported_cost_nanos
from app.providers.wire.reader import AnswerReader, ToolCallDraft, join_surrogates, token_count
from app.providers.wire.reasoning import thinking_budget
from app.providers.wire.registry import Kind
from proofboard.rendering.attachments import MEDIA_TYPES, PDF

if TYPE_CHECKING:
    from aiohttp import ClientResponse

# Later versions refuse `temperature` on every model.
API_VERSION = "2023-06-01"

_TOOL_CHOICES = {"auto": "auto", "none": "none", "required": "any"}
_REASONS = {
    "end_turn": FinishReason.STOP,
    "stop_sequence": FinishReason.STOP,
    "max_tokens": FinishReason.LENGTH,
    "model_context_window_exceeded": FinishReason.LENGTH,
    "tool_use": FinishReason.TOOL_CALLS,
    "refusal": FinishReason.FILTERED,
}
# Up to Claude 4.5, thinking takes a budget of tokens. Later models take an effort, and refuse a budget.
_TAKES_A_BUDGET = re.compile(r"claude-(3|[a-z]+-4(?![-.][6-9]))")
_LEAST_BUDGET = 1_024


class Anthropic(StreamingAdapter):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return {"anthropic-version": API_VERSION, **({"x-api-key": route.api_key} if route.api_key else {})}

    def reader(self) -> AnswerReader:
        return _Reader(self.limits)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        url = api_url(base_url(route), "messages", "v1")
        body = encode(request_body(request))
        return await self.transport.open(route, url, self.headers(route, request_id), body)

    async def list_models(self, route: Route) -> list[str]:
        url = api_url(base_url(route), "models", "v1").update_query(limit=1000)
        names: list[str] = []
        for _ in range(MOST_MODEL_PAGES):
            page = await self.fetch_json(route, url)
            names += (model["id"] for model in page["data"])
            if not page.get("has_more"):
                break
            url = url.update_query(after_id=page["last_id"])
        return names


def request_body(request: ChatRequest) -> dict[str, Json]:
    """Vertex and Bedrock build on it for the Claude models that they serve."""
    body = given_params(request)
    # Each is an error here. A seed is best effort everywhere.
    for name in ("seed", "store", *content.BOOKKEEPING_PARAMS):
        body.pop(name, None)
    if body.get("service_tier") == "default":
        body["service_tier"] = "standard_only"
    if stop := body.pop("stop", None):
        body["stop_sequences"] = content.stop_sequences(stop)
    output = content.object_param(body, "output_config")
    if effort := body.pop("reasoning_effort", None):
        if "thinking" not in body:
            body["thinking"] = _thinking(request, effort)
        if effort != "none" and not _TAKES_A_BUDGET.search(request.model):
            output["effort"] = "low" if effort == "minimal" else effort
    system = content.system_text(request)
    if schema := content.response_schema(request):
        output["format"] = {"type": "json_schema", "schema": accepted_schema(schema)}
    elif content.wants_json(request):
        system = f"{system}\n\n{content.JSON_INSTRUCTION}".lstrip()
    optional = {
        "system": system,
        "output_config": output,
        "tools": [_tool(tool["function"]) for tool in request.tools or ()],
        "tool_choice": _tool_choice(body.pop("tool_choice", None), body.pop("parallel_tool_calls", True)),
    }
    body.update((name, value) for name, value in optional.items() if value)
    turns = content.turns(request, "assistant", "content", _blocks)
    body.update(model=request.model, messages=turns, max_tokens=request.max_tokens, stream=True)
    return body


def _thinking(request: ChatRequest, effort: Json) -> Json:
    """An effort alone leaves thinking off. A model that always thinks refuses `none` in its own words."""
    if effort == "none":
        return {"type": "between_tools" if "sonnet-5-5" in request.model else "disabled"}
    if not _TAKES_A_BUDGET.search(request.model):
        return {"type": "adaptive", "display": "summarized"}
    if request.max_tokens <= _LEAST_BUDGET:
        raise unsupported(
            f"This model thinks for at least {_LEAST_BUDGET:,} tokens, which `max_tokens` must exceed. "
            "Raise `max_tokens`, or remove `reasoning_effort`."
        )
    return {"type": "enabled", "budget_tokens": thinking_budget(effort, request.max_tokens, _LEAST_BUDGET)}


def _blocks(message: Mapping[str, Json]) -> list[Json]:
    if ECHO in message:
        return list(message[ECHO])
    blocks = [_block(part) for part in content.parts_of(message)]
    if message["role"] == "tool":
        result = {"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": blocks}
        return [result | {"is_error": True} if message.get(IS_ERROR) else result]
    for call in message.get("tool_calls") or ():
        name, arguments = call["function"]["name"], content.call_arguments(call)
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return blocks


def _block(part: str | content.Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    kind = "document" if part.media_type == PDF else "image"
    if part.data is None:
        return {"type": kind, "source": {"type": "url", "url": part.url}}
    return {"type": kind, "source": {"type": "base64", "media_type": part.media_type, "data": part.data}}


def _tool(function: Json) -> Json:
    tool = {name: function[name] for name in ("name", "description", "strict") if function.get(name)}
    schema = function.get("parameters") or {"type": "object", "properties": {}}
    return {**tool, "input_schema": accepted_schema(schema) if "strict" in tool else schema}


def _tool_choice(choice: Json, parallel: Json) -> Json:
    if name := content.forced_tool(choice):
        choice = {"type": "tool", "name": name}
    elif isinstance(choice, str):
        choice = {"type": _TOOL_CHOICES.get(choice, choice)}
    if parallel is False and isinstance(choice, dict | None) and choice != {"type": "none"}:
        return {"type": "auto", **(choice or {}), "disable_parallel_tool_use": True}
    return choice


class _Reader(AnswerReader):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._calls_by_block: dict[int, ToolCallDraft] = {}
        self._counts: dict[str, Json] = {}
        # By index: each block as it started, and the pieces that were added to its texts.
        self._blocks: dict[int, tuple[Json, dict[str, list[str]]]] = {}

    def read(self, event: Json) -> None:
        kind = event.get("type")
        if self.keeps_turn and kind in ("content_block_start", "content_block_delta"):
            self._keep(event)
        if kind == "content_block_delta":
            self._read_content(event["delta"], event["index"])
        elif kind == "content_block_start":
            block = event["content_block"]
            if block["type"] == "tool_use":
                call = self._calls_by_block[event["index"]] = self.start_tool_call()
                call.id = block.get("id")
                self.extend_tool_call(call, block["name"], block.get("input"))
            self._read_content(block, event["index"])
        elif kind == "message_start":
            self.model = event["message"].get("model")
            self._read_usage(event["message"].get("usage") or {})
        elif kind == "message_delta":
            if reason := event["delta"].get("stop_reason"):
                if reason == "schema_enforcement_failed":
                    self.fail(bad_reply("The provider could not make the answer match the response format."))
                self.reason = _REASONS.get(reason, FinishReason.OTHER)
            if details := event["delta"].get("stop_details"):
                said = (details.get(name) for name in ("category", "explanation"))
                self.detail = ": ".join(str(part) for part in said if part) or None
            if usage := event.get("usage"):
                self._read_usage(usage)
        elif kind == "message_stop":
            self.reason = self.reason or FinishReason.OTHER
            self.done = True

    def _keep(self, event: Json) -> None:
        block, delta = event.get("content_block"), event.get("delta") or {}
        self.count_echo(block or delta.get("signature", ""))
        _, pieces = self._blocks.setdefault(event["index"], (block or {"type": "text"}, {}))
        for name in delta.keys() & {"text", "thinking", "signature"}:
            pieces.setdefault(name, []).append(str(delta[name]))

    def echo(self) -> Json:
        """Every block in order, since a signature covers the place of its thinking too."""
        blocks = []
        for index, (start, pieces) in self._blocks.items():
            block = start | {
                name: join_surrogates((start.get(name) or "") + "".join(added))
                for name, added in pieces.items()
            }
            if call := self._calls_by_block.get(index):
                arguments = self.arguments(call)
                block["input"] = arguments if isinstance(arguments, dict) else {}
            # It refuses a blank text, also one of its own.
            if block["type"] != "text" or block.get("text", "").strip():
                blocks.append(block)
        return blocks

    def _read_content(self, piece: Json, index: int) -> None:
        if text := piece.get("text"):
            self.output.append(str(text))
        elif thinking := piece.get("thinking"):
            self.reasoning.append(str(thinking))
        elif call := self._calls_by_block.get(index):
            self.extend_tool_call(call, None, piece.get("partial_json"))

    def _read_usage(self, usage: Json) -> None:
        """Counts are running totals, and input leaves out what the cache served or stored."""
        self._counts.update((name, value) for name, value in usage.items() if value is not None)
        fresh, cached, written, output = (
            token_count(self._counts.get(f"{name}_tokens"))
            for name in ("input", "cache_read_input", "cache_creation_input", "output")
        )
        thinking = token_count(self._counts.get("output_tokens_details", {}).get("thinking_tokens"))
        if total := fresh + cached + written:
            cost, region = reported_cost_nanos(self._counts), price_variant(self._counts.get("inference_geo"))
            self.usage = Usage(
                total, output, cached, written, min(thinking, output), cost, price_variant=region
            )


KIND = Kind(
    Anthropic,
    "https://api.anthropic.com/v1",
    vendor="anthropic",
    key_variable="ANTHROPIC_API_KEY",
    url_variable="ANTHROPIC_BASE_URL",
    rank=2,
    media_types=tuple(MEDIA_TYPES.values()),
    takes_pdf_links=True,
)
