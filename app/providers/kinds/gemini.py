"""Google's Gemini API."""

import mimetypes
import re
from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from yarl import URL

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire import content
from app.providers.wire.adapter import (
    MOST_MODEL_PAGES,
    Events,
    StreamingAdapter,
    api_url,
    base_url,
    embedded,
    given_params,
)
from app.providers.wire.bodies import encode
from app.providers.wire.failures import MOST_DETAIL_CHARACTERS, bad_reply
from app.providers.wire.messages import (
    ECHO,
    IS_ERROR,
    CallError,
    ChatRequest,
    EmbeddingRequest,
    Finished,
    FinishReason,
    Route,
    Usage,
)
from app.providers.wire.prices import price_variant
from app.providers.wire.reader import AnswerReader, join_surrogates, token_count
from app.providers.wire.reasoning import thinking_budget
from app.providers.wire.registry import Kind
from proofboard.rendering.attachments import PDF

if TYPE_CHECKING:
    from aiohttp import ClientResponse

# Gemini 3 refuses earlier tool calls that it did not sign itself, unless they carry this.
_UNSIGNED = "skip_thought_signature_validator"
_MODEL_NAME = re.compile(r"\w[\w.@-]*")
_REQUEST_FIELDS = ("safetySettings", "toolConfig", "labels", "serviceTier", "store", "cacheControl")
# OpenAI's, which have no counterpart here.
_LEFT_OUT = ("parallel_tool_calls", "metadata", *content.BOOKKEEPING_PARAMS)
_TOOL_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}
_USABLE_METHODS = {"generateContent", "embedContent"}
_FILTERS = (
    *("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "LANGUAGE", "ESCALATION"),
    *("MODEL_ARMOR", "IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
)
_REASONS = {
    "STOP": FinishReason.STOP,
    "MAX_TOKENS": FinishReason.LENGTH,
    **dict.fromkeys(_FILTERS, FinishReason.FILTERED),
}
# Flash-Lite's, which is the highest of Gemini 2.5's.
_LEAST_BUDGET = 512


class Gemini(StreamingAdapter):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return {"x-goog-api-key": route.api_key} if route.api_key else {}

    def reader(self) -> AnswerReader:
        return _Reader(self.limits)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        url = _url(route, f"{_resource(request.model)}:streamGenerateContent").update_query(alt="sse")
        body = encode(request_body(request))
        return await self.transport.open(route, url, self.headers(route, request_id), body)

    async def embed(self, route: Route, request: EmbeddingRequest, request_id: str) -> Events:
        model = _resource(request.model)
        body = {
            "requests": [{"model": model, "content": {"parts": [{"text": text}]}} for text in request.texts]
        }
        answer = await self.fetch_json(route, _url(route, f"{model}:batchEmbedContents"), body, request_id)
        yield embedded(request, [one["values"] for one in answer["embeddings"]])
        if usage := _usage(answer.get("usageMetadata") or {}):
            yield usage
        yield Finished(FinishReason.STOP, request.model)

    async def list_models(self, route: Route) -> list[str]:
        url = _url(route, "models").update_query(pageSize=1000)
        names: list[str] = []
        for _ in range(MOST_MODEL_PAGES):
            page = await self.fetch_json(route, url)
            for model in page.get("models") or ():
                if _USABLE_METHODS.intersection(model.get("supportedGenerationMethods") or ()):
                    names.append(model["name"].removeprefix("models/"))
            if not page.get("nextPageToken"):
                break
            url = url.update_query(pageToken=page["nextPageToken"])
        return names


def _url(route: Route, path: str) -> URL:
    return api_url(base_url(route), path, "v1beta")


def _resource(model: str) -> str:
    """The name becomes part of the URL, so it must not lead the key to any other path."""
    name = model.removeprefix("models/")
    if not _MODEL_NAME.fullmatch(name):
        raise CallError("MODEL_NOT_FOUND", f"`{model[:80]}` is not the name of a Gemini model.", refused=True)
    return f"models/{name}"


def _camel_case(name: str) -> str:
    return re.sub("_([a-z])", lambda match: match[1].upper(), name)


def request_body(request: ChatRequest) -> dict[str, Json]:
    """Vertex builds on it too."""
    given = given_params(request)
    params = {_camel_case(name): value for name, value in given.items() if name not in _LEFT_OUT}
    if params.get("serviceTier") in ("auto", "default"):
        params["serviceTier"] = "standard"
    body = {name: params.pop(name) for name in _REQUEST_FIELDS if name in params}
    if choice := params.pop("toolChoice", None):
        body["toolConfig"] = {"functionCallingConfig": _tool_choice(choice)}
    if stop := params.pop("stop", None):
        params["stopSequences"] = content.stop_sequences(stop)
    if effort := params.pop("reasoningEffort", None):
        params.setdefault("thinkingConfig", _thinking(request, effort))
    config = content.object_param(params, "generationConfig")
    config.update(params, maxOutputTokens=request.max_tokens)
    if content.wants_json(request):
        config["responseMimeType"] = "application/json"
    if schema := content.response_schema(request):
        config["responseJsonSchema"] = schema
    if system := content.system_text(request):
        body["systemInstruction"] = {"parts": [{"text": system}]}
    if request.tools:
        body["tools"] = [{"functionDeclarations": [_tool(tool["function"]) for tool in request.tools]}]
    calls: dict[str, Json] = {}
    turns = content.turns(request, "model", "parts", lambda message: _parts(message, calls))
    return {**body, "contents": turns, "generationConfig": config}


def _thinking(request: ChatRequest, effort: Json) -> Json:
    """Gemini 2.5 takes a budget of tokens, and later models a level."""
    if effort == "none":
        return {"thinkingBudget": 0}
    if "gemini-2.5" in request.model:
        budget = thinking_budget(effort, request.max_tokens, _LEAST_BUDGET)
        return {"thinkingBudget": budget, "includeThoughts": True}
    return {"thinkingLevel": "XHIGH" if effort == "max" else str(effort).upper(), "includeThoughts": True}


def _tool(function: Json) -> Json:
    names = {"name": "name", "description": "description", "parameters": "parametersJsonSchema"}
    return {theirs: function[ours] for ours, theirs in names.items() if function.get(ours)}


def _tool_choice(choice: Json) -> Json:
    if name := content.forced_tool(choice):
        return {"mode": "ANY", "allowedFunctionNames": [name]}
    return {"mode": _TOOL_MODES.get(str(choice), choice)}


def _parts(message: Mapping[str, Json], calls: dict[str, Json]) -> list[Json]:
    """`calls` has the earlier function calls, by the ids that the messages give them."""
    if message["role"] == "tool":
        call_id = message["tool_call_id"]
        if call_id not in calls:
            raise CallError("BAD_REQUEST", f"The tool result `{call_id[:80]}` answers no earlier tool call.")
        result = {key: calls[call_id][key] for key in ("id", "name") if key in calls[call_id]}
        result["response"] = {"error" if message.get(IS_ERROR) else "output": content.text_of(message)}
        images = [_part(part) for part in content.parts_of(message) if isinstance(part, content.Image)]
        return [{"functionResponse": result}, *images]
    if ECHO in message:
        made = (part["functionCall"] for part in message[ECHO] if "functionCall" in part)
        calls.update(zip((call["id"] for call in message.get("tool_calls") or ()), made, strict=False))
        return list(message[ECHO])
    parts = [_part(part) for part in content.parts_of(message)]
    for call in message.get("tool_calls") or ():
        name, arguments = call["function"]["name"], content.call_arguments(call)
        calls[call["id"]] = {"id": call["id"], "name": name, "args": arguments}
        parts.append({"functionCall": calls[call["id"]], "thoughtSignature": _UNSIGNED})
    return parts


def _part(part: str | content.Image) -> Json:
    if isinstance(part, str):
        return {"text": part}
    if part.data is not None:
        return {"inlineData": {"mimeType": part.media_type, "data": part.data}}
    media_type, _ = mimetypes.guess_type(part.url.partition("?")[0])
    return {"fileData": {"fileUri": part.url, "mimeType": part.media_type or media_type or "image/jpeg"}}


def _usage(counts: Json) -> Usage | None:
    prompt, tool_prompt, cached, answer, thoughts = (
        token_count(counts.get(f"{name}TokenCount"))
        for name in ("prompt", "toolUsePrompt", "cachedContent", "candidates", "thoughts")
    )
    if not prompt:
        return None
    tier = price_variant(counts.get("serviceTier") or counts.get("trafficType"))
    return Usage(
        prompt + tool_prompt, answer + thoughts, min(cached, prompt), 0, thoughts, price_variant=tier
    )


def _text_kind(part: Json) -> object:
    """Equal for neighbours that may be joined. A signature must stay on the part that it came on."""
    return bool(part.get("thought")) if part.keys() <= {"text", "thought"} else object()


class _Reader(AnswerReader):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._parts: list[Json] = []

    def echo(self) -> Json:
        parts = []
        for _, alike in groupby(self._parts, _text_kind):
            first, *rest = alike
            if rest:
                first = first | {"text": join_surrogates("".join(one["text"] for one in (first, *rest)))}
            parts.append(first)
        return parts

    def read(self, event: Json) -> None:
        self.model = event.get("modelVersion") or self.model
        if counts := event.get("usageMetadata"):
            self.usage = _usage(counts) or self.usage
        if blocked := (event.get("promptFeedback") or {}).get("blockReason"):
            self.reason, self.detail = FinishReason.FILTERED, f"the prompt was blocked: {blocked}"
        candidate = (event.get("candidates") or [{}])[0]
        for part in (candidate.get("content") or {}).get("parts") or ():
            if self.keeps_turn and (part.get("text") or part.keys() - {"text", "thought"}):
                self.count_echo(part)
                self._parts.append(part)
            if text := part.get("text"):
                (self.reasoning if part.get("thought") else self.output).append(str(text))
            elif call := part.get("functionCall"):
                draft = self.start_tool_call()
                draft.id = call.get("id")
                self.extend_tool_call(draft, call["name"], call.get("args"))
        if (reason := candidate.get("finishReason")) and reason != "FINISH_REASON_UNSPECIFIED":
            said = ": ".join(str(part) for part in (reason, candidate.get("finishMessage")) if part)
            if reason in _REASONS:
                self.reason, self.detail = _REASONS[reason], said if reason in _FILTERS else None
            else:
                self.fail(_failure(reason, said[:MOST_DETAIL_CHARACTERS]))


def _failure(reason: str, said: str) -> CallError:
    if reason == "PUP_LIMITED_DISABLED":
        message = f"Google has limited or disabled the account under its use policy ({said})."
        return CallError("UNAUTHORIZED", message, billable=True, refused=True)
    if reason == "CONTINUATION":
        # Going on would bill the prompt again, which nothing was reserved for.
        message = "The model reached Google's limit for one request before its answer was complete."
        return CallError("STREAM_CUT", message, billable=True)
    return bad_reply(f"The model gave up, with the reason `{said}`.")


KIND = Kind(
    Gemini,
    "https://generativelanguage.googleapis.com/v1beta",
    vendor="google",
    key_variable="GEMINI_API_KEY",
    url_variable="GOOGLE_GEMINI_BASE_URL",
    rank=3,
    media_types=("image/png", "image/jpeg", "image/webp", PDF),
    takes_pdf_links=True,
)
