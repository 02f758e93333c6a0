"""OpenAI's Chat Completions, as OpenAI, Azure and compatible servers speak it."""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from yarl import URL

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.kinds import responses
from app.providers.wire.adapter import api_url, base_url, given_params
from app.providers.wire.bodies import encode
from app.providers.wire.failures import Rejection, reported_error
from app.providers.wire.messages import ECHO, ChatRequest, FinishReason, Route, TurnRequest
from app.providers.wire.openai_api import OpenAIServer, is_azure, read_usage
from app.providers.wire.reader import AnswerReader, ToolCallDraft, join_surrogates
from app.providers.wire.reasoning import DEFAULT_MAX_TOKENS
from app.providers.wire.registry import Kind
from app.providers.wire.thinking import ThinkTags
from proofboard.rendering.attachments import MEDIA_TYPES, with_openai_files

if TYPE_CHECKING:
    from aiohttp import ClientResponse

    from app.providers.wire.transport import Transport

_WANTS_RESPONSES = re.compile(r"v1/responses|Responses API|not a chat model", re.IGNORECASE)
_TOO_LONG = re.compile(r"context (length|window)|too large|less than or equal", re.IGNORECASE)
_OTHER_LENGTH_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_NOT_UNDERSTOOD = re.compile(
    r"unsupported|not support|unrecogni[sz]ed|unknown|unexpected|extra|instead|deprecated"
    r"|not (permitted|allowed)|\buse\W+max_",
    re.IGNORECASE,
)
_REASONS = {
    "stop": FinishReason.STOP,
    "eos": FinishReason.STOP,
    "length": FinishReason.LENGTH,
    "model_length": FinishReason.LENGTH,
    "tool_calls": FinishReason.TOOL_CALLS,
    "function_call": FinishReason.TOOL_CALLS,
    "content_filter": FinishReason.FILTERED,
}
_FAILED_REASONS = ("error", "abort", "insufficient_system_resource")
# What OpenAI reports for a token that is all but impossible.
_LOWEST_LOGPROB = -9999


@dataclass(frozen=True, slots=True)
class _Dialect:
    length_name: str
    asks_for_usage: bool = True

    def after(self, rejection: Rejection) -> "_Dialect":
        """The dialect that the rejection asks for; this one if it is about something else."""
        if rejection.status not in (400, 422):
            return self
        if self.length_name in rejection.message and _NOT_UNDERSTOOD.search(rejection.message):
            return replace(self, length_name=_OTHER_LENGTH_NAME[self.length_name])
        if "stream_options" in rejection.body or "include_usage" in rejection.body:
            return replace(self, asks_for_usage=False)
        return self


class OpenAI(OpenAIServer):
    def __init__(self, transport: "Transport", data_dir: Path, limits: Limits) -> None:
        super().__init__(transport, data_dir, limits)
        self._dialects: dict[tuple[str, str, str], _Dialect] = {}
        self._sent_to_responses: set[tuple[object, ...]] = set()

    def reader(self) -> AnswerReader:
        return _Reader(self.limits)

    def reader_for(self, response: "ClientResponse") -> AnswerReader:
        return responses.ResponseReader(self.limits) if response.url.name == responses.PATH else self.reader()

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        """Some models require the Responses API, always or for tools with reasoning, and say so."""
        effort = str(request.params.get("reasoning_effort"))
        key = (route.id, base_url(route), request.model, bool(request.tools), effort)
        begun_there = any(responses.ITEMS in message.get(ECHO, ()) for message in request.messages)
        if begun_there or key in self._sent_to_responses:
            return await responses.open_response(self, route, request, request_id)
        try:
            return await self._open_chat(route, request, request_id)
        except Rejection as rejection:
            if rejection.status not in (400, 404) or not _WANTS_RESPONSES.search(rejection.message):
                raise
            try:
                response = await responses.open_response(self, route, request, request_id)
            except Rejection as second:
                # A gateway may not have that API. Then the first answer says what the model needs.
                raise (rejection if second.status in (404, 405) else second) from None
        self._sent_to_responses.add(key)
        return response

    async def _open_chat(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        base = base_url(route)
        url, headers = api_url(base, "chat/completions"), self.headers(route, request_id)
        key = (route.id, base, request.model)
        dialect = self._dialects.get(key) or _usual_dialect(base)
        length, tried = request.max_tokens, []
        while True:
            try:
                body = encode(_body(request, dialect, length))
                response = await self.transport.open(route, url, headers, body)
            except Rejection as rejection:
                too_long = rejection.status in (400, 413, 422) and _TOO_LONG.search(rejection.message)
                if too_long and length > DEFAULT_MAX_TOKENS and not request.params.get("max_tokens"):
                    # The default for a reasoning model may be more than a small server's context holds.
                    length = max(length // 2, DEFAULT_MAX_TOKENS)
                    continue
                tried.append(dialect)
                dialect = dialect.after(rejection)
                if dialect in tried:
                    raise
            else:
                if tried:
                    self._dialects[key] = dialect
                return response


@lru_cache(maxsize=256)
def _usual_dialect(base: str) -> _Dialect:
    # Some compatible servers ignore `max_completion_tokens` without a word, and would answer at any length.
    official = is_azure(base) or (URL(base).host or "").endswith(".openai.com")
    return _Dialect("max_completion_tokens" if official else "max_tokens")


def length_name(base: str) -> str:
    """What a server at this address is first sent `max_tokens` as."""
    return _usual_dialect(base).length_name


def _body(request: ChatRequest, dialect: _Dialect, length: int) -> dict[str, Json]:
    body = given_params(request)
    messages = _with_text_results(list(map(with_openai_files, _messages(request))))
    body.update(model=request.model, messages=messages, stream=True)
    body[dialect.length_name] = length
    if dialect.asks_for_usage:
        body["stream_options"] = {"include_usage": True}
    if request.tools:
        body["tools"] = list(request.tools)
    if request.response_format:
        body["response_format"] = request.response_format
    return body


def _messages(request: ChatRequest) -> list[Json]:
    if not isinstance(request, TurnRequest):
        return list(request.messages)
    pairs = zip(request.portable().messages, request.messages, strict=True)
    return [{**message, **marked.get(ECHO, {})} for message, marked in pairs]


def _with_text_results(messages: list[Json]) -> list[Json]:
    """A tool's message takes only text, so its images follow the results in a message of the user."""
    arranged = []
    for are_results, neighbours in groupby(messages, lambda message: message["role"] == "tool"):
        shown = []
        for message in neighbours:
            parts = message["content"] if are_results and isinstance(message["content"], list) else ()
            if media := [part for part in parts if part["type"] != "text"]:
                shown += [{"type": "text", "text": f"From tool call {message['tool_call_id']}:"}, *media]
                texts = [part for part in parts if part["type"] == "text"]
                message = {**message, "content": texts or "The result is in the next message."}
            arranged.append(message)
        if shown:
            arranged.append({"role": "user", "content": shown})
    return arranged


class _Reader(AnswerReader):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._tags = ThinkTags(self.output, self.reasoning)
        self._calls_by_index: dict[int, ToolCallDraft] = {}
        self._declined = False
        self._service_tier: Json = None
        self._thoughts: dict[str, list[str]] = {}
        self._details: list[dict[str, Json]] = []
        self._logprob_sum, self._logprob_count = 0.0, 0

    def read(self, event: Json) -> None:
        if not self.model:
            self.model = event.get("model")
        self._service_tier = event.get("service_tier") or self._service_tier
        if choices := event.get("choices"):
            choice = choices[0]
            # A server that cannot stream sends one whole `message`.
            if delta := choice.get("delta") or choice.get("message"):
                self._read_delta(delta)
            if logprobs := choice.get("logprobs"):
                self._read_logprobs(logprobs)
            if reason := choice.get("finish_reason"):
                if reason in _FAILED_REASONS:
                    self.fail(reported_error(choice.get("error") or f"the finish reason is `{reason}`"))
                self.reason = (
                    FinishReason.FILTERED if self._declined else _REASONS.get(reason, FinishReason.OTHER)
                )
        if usage := event.get("usage"):
            self.usage = read_usage(usage, self._service_tier) or self.usage
        elif groq := event.get("x_groq"):
            if groq.get("error"):
                raise reported_error(groq["error"])
            self.usage = read_usage(groq.get("usage") or {}) or self.usage

    def flush(self) -> None:
        self._tags.flush()

    def echo(self) -> Json:
        """Reasoning goes back under the name that it came by. Some servers refuse it unless tools follow."""
        if not self._calls_by_index:
            return None
        echo: dict[str, Json] = {
            name: join_surrogates("".join(text)) for name, text in self._thoughts.items()
        }
        return echo | ({"reasoning_details": self._details} if self._details else {})

    def _keep_reasoning(self, delta: Json) -> None:
        for name in ("reasoning_content", "reasoning"):
            if delta.get(name):
                self._thoughts.setdefault(name, []).append(str(delta[name]))
        # OpenRouter streams each signed block in pieces that share an index.
        for piece in delta.get("reasoning_details") or ():
            self.count_echo(piece)
            last = self._details[-1] if self._details else {}
            texts = [key for key in ("text", "summary") if key in last]
            if texts and all(piece.get(key) == last.get(key) for key in ("type", "index")):
                joined = {key: (last[key] or "") + (piece.get(key) or "") for key in texts}
                last.update({key: value for key, value in piece.items() if value} | joined)
            else:
                self._details.append(dict(piece))

    def _read_delta(self, delta: Json) -> None:
        content = delta.get("content")
        if type(content) is str:
            if content:
                self._tags.feed(content)
            if len(delta) == 1:
                return
        elif content:
            for part in content:
                self.reasoning += (str(thought["text"]) for thought in part.get("thinking") or ())
                if text := part.get("text"):
                    self._tags.feed(str(text))
        if reasoning := delta.get("reasoning_content") or delta.get("reasoning"):
            self.reasoning.append(str(reasoning))
        if self.keeps_turn:
            self._keep_reasoning(delta)
        if refusal := delta.get("refusal"):
            self._declined = True
            self.output.append(str(refusal))
        for piece in delta.get("tool_calls") or ():
            self._read_tool_call(piece)
        if legacy := delta.get("function_call"):
            self._read_tool_call({"function": legacy})

    def _read_logprobs(self, logprobs: Json) -> None:
        """Those in another form are passed over: they are no reason to lose the answer."""
        tokens = logprobs.get("content") if isinstance(logprobs, dict) else None
        for token in tokens if isinstance(tokens, list) else ():
            logprob = token.get("logprob") if isinstance(token, dict) else None
            if isinstance(logprob, int) or (isinstance(logprob, float) and not math.isnan(logprob)):
                self._logprob_sum += min(max(logprob, _LOWEST_LOGPROB), 0)
                self._logprob_count += 1
                self.mean_logprob = self._logprob_sum / self._logprob_count

    def _read_tool_call(self, piece: Json) -> None:
        index, call_id = piece.get("index") or 0, piece.get("id")
        call = self._calls_by_index.get(index)
        # Some servers give every call the index 0, and tell them apart only by id.
        if call is None or (call_id and call.id and call_id != call.id):
            call = self._calls_by_index[index] = self.start_tool_call()
        call.id = call.id or call_id
        if signed := piece.get("extra_content"):  # Gemini's signature, on its compatible API.
            call.extra["extra_content"] = signed
        function = piece.get("function") or {}
        self.extend_tool_call(call, function.get("name"), function.get("arguments"))


KIND = Kind(
    OpenAI,
    "https://api.openai.com/v1",
    vendor="openai",
    key_variable="OPENAI_API_KEY",
    url_variable="OPENAI_BASE_URL",
    rank=1,
    media_types=tuple(MEDIA_TYPES.values()),
)
