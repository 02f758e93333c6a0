"""Amazon Bedrock's Converse API."""

import base64
import configparser
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from yarl import URL

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.kinds import anthropic
from app.providers.wire import content
from app.providers.wire.adapter import MOST_DOCUMENT_BYTES, api_url, base_url, given_params
from app.providers.wire.bodies import encode, parse
from app.providers.wire.cloud import CloudAdapter, Grant, needing_extra, no_credentials
from app.providers.wire.failures import Rejection, bad_reply, reported_error, unsupported
from app.providers.wire.frames import FrameSplitter
from app.providers.wire.messages import ECHO, IS_ERROR, CallError, ChatRequest, FinishReason, Route, Usage
from app.providers.wire.prices import price_variant
from app.providers.wire.reader import AnswerReader, ToolCallDraft, join_surrogates, token_count
from app.providers.wire.registry import Kind, Regions
from proofboard.rendering.attachments import MEDIA_TYPES, PDF

if TYPE_CHECKING:
    from aiohttp import ClientResponse

_REGION = r"[a-z]{2}(-[a-z]+)+-\d+"
_MODEL_NAME = re.compile(r"\w[\w.:/-]*", re.ASCII)
_CLAUDE = re.compile(r"anthropic\.(claude.*?)(-v\d+(:\d+)?)?$")
_NO_SUCH_MODEL = re.compile("model identifier is invalid|on-demand throughput isn.t supported")
_REQUEST_FIELDS = {
    "guardrailConfig": "guardrailConfig",
    "guardrail_config": "guardrailConfig",
    "requestMetadata": "requestMetadata",
    "request_metadata": "requestMetadata",
}
# OpenAI's, which have no counterpart here.
_LEFT_OUT = ("seed", "store", "metadata", "parallel_tool_calls", *content.BOOKKEEPING_PARAMS)
_REASONS = {
    "end_turn": FinishReason.STOP,
    "stop_sequence": FinishReason.STOP,
    "max_tokens": FinishReason.LENGTH,
    "model_context_window_exceeded": FinishReason.LENGTH,
    "tool_use": FinishReason.TOOL_CALLS,
    "guardrail_intervened": FinishReason.FILTERED,
    "content_filtered": FinishReason.FILTERED,
    "refusal": FinishReason.FILTERED,
}
_STATUS_OF_EXCEPTION = {"validationException": 400, "throttlingException": 429}


class Bedrock(CloudAdapter):
    # The library's credentials, which renew themselves where they can.
    _found: Any = None

    def own_identity(self) -> Grant:
        with needing_extra("bedrock"):
            from botocore import exceptions
            from botocore.credentials import RefreshableCredentials
            from botocore.session import Session
        try:
            # Others are read anew, since a tool may have rewritten their file.
            if not isinstance(self._found, RefreshableCredentials):
                self._found = Session().get_credentials()
            if self._found is None:
                raise no_credentials("Run `aws sso login`, or set AWS_PROFILE or AWS_ACCESS_KEY_ID.")
            return Grant(tuple(filter(None, self._found.get_frozen_credentials()[:3])))
        except (exceptions.BotoCoreError, exceptions.ClientError) as error:
            passing = isinstance(error, exceptions.ConnectionError | exceptions.HTTPClientError)
            raise no_credentials(error, passing=passing) from None

    async def authorized(self, route: Route) -> Route:
        """A Bedrock API key has no colon. An access key is given as `ID:SECRET` or `ID:SECRET:TOKEN`."""
        if route.api_key and ":" in route.api_key:
            return replace(route, api_key=None, credentials=tuple(route.api_key.split(":", 2)))
        return await super().authorized(route)

    def vendor_headers(self, route: Route) -> dict[str, str]:
        return {"authorization": f"Bearer {route.api_key}"} if route.api_key else {}

    def reader(self) -> AnswerReader:
        return _Reader(self.limits)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        url, body = _url(route, request.model), encode(_body(request))
        try:
            return await self.transport.open(route, url, self._signed(route, url, body, request_id), body)
        except Rejection as rejection:
            if rejection.status == 400 and _NO_SUCH_MODEL.search(rejection.body):
                raise CallError("MODEL_NOT_FOUND", rejection.message, refused=True) from None
            raise

    async def list_models(self, route: Route) -> list[str]:
        """From another host than the one that answers calls, which is known only for AWS's own."""
        if base_url(route) != _regional_url(route.region or ""):
            return []
        root = URL(f"https://bedrock.{route.region}.amazonaws.com")

        async def listed(path: str, **query: str) -> Json:
            url = root.with_path(path).with_query(query)
            headers = self._signed(route, url)
            return parse(await self.transport.fetch(route, url, headers, None, MOST_DOCUMENT_BYTES))

        models = await listed("foundation-models", byInferenceType="ON_DEMAND", byOutputModality="TEXT")
        profiles = await listed("inference-profiles", maxResults="1000")
        return [
            *(model["modelId"] for model in models.get("modelSummaries") or ()),
            *(one["inferenceProfileId"] for one in profiles.get("inferenceProfileSummaries") or ()),
        ]

    def _signed(
        self, route: Route, url: URL, body: bytes | None = None, request_id: str | None = None
    ) -> dict[str, str]:
        headers = self.headers(route, request_id)
        if not route.credentials:
            return headers
        with needing_extra("bedrock"):
            from botocore.auth import SigV4Auth
            from botocore.awsrequest import AWSRequest
            from botocore.credentials import Credentials
        # The provider's own headers stay unsigned, since a gateway takes them off.
        request = AWSRequest("GET" if body is None else "POST", str(url), data=body)
        SigV4Auth(Credentials(*route.credentials), "bedrock", route.region).add_auth(request)
        return headers | {name.lower(): value for name, value in request.headers.items()}


def _url(route: Route, model: str) -> URL:
    """The name, which may be an ARN, is one step of the path. The signature covers how it is encoded."""
    if not _MODEL_NAME.fullmatch(model):
        raise CallError("MODEL_NOT_FOUND", f"`{model[:80]}` is not the id of a Bedrock model.", refused=True)
    url = api_url(base_url(route), "model")
    path = f"{url.raw_path}/{quote(model, safe='')}/converse-stream"
    return url.with_path(path, encoded=True, keep_query=True)


def _body(request: ChatRequest) -> dict[str, Json]:
    params = given_params(request)
    for name in _LEFT_OUT:
        params.pop(name, None)
    body = {theirs: params.pop(ours) for ours, theirs in _REQUEST_FIELDS.items() if ours in params}
    inference = {
        "maxTokens": request.max_tokens,
        "temperature": params.pop("temperature", None),
        "topP": params.pop("top_p", None),
        "stopSequences": content.stop_sequences(params.pop("stop", None)) or None,
    }
    if tier := params.pop("service_tier", None):
        if tier not in ("default", "flex", "auto"):
            raise unsupported("On Bedrock, `service_tier` may be `default` or `flex`.")
        body["serviceTier"] = {"type": "default" if tier == "auto" else tier}
    effort, choice = params.pop("reasoning_effort", None), params.pop("tool_choice", None)
    # Bedrock takes the same part of JSON Schema as Anthropic, and for Claude the same `thinking`.
    claude = _CLAUDE.search(request.model)
    asked = {
        "max_tokens": request.max_tokens,
        "reasoning_effort": effort if claude else None,
        "thinking": params.get("thinking"),
    }
    native = anthropic.request_body(
        ChatRequest(claude[1] if claude else "", [], asked, request.tools, request.response_format)
    )
    native_output = native.get("output_config", {})
    output = {"effort": native_output.get("effort") if claude else effort}
    if described := native_output.get("format"):
        schema = {"name": "answer", "schema": encode(described["schema"]).decode()}
        output["textFormat"] = {"type": "json_schema", "structure": {"jsonSchema": schema}}
    system = content.system_text(request)
    if content.wants_json(request) and not described:
        system = f"{system}\n\n{content.JSON_INSTRUCTION}".lstrip()
    own = content.object_param(params, "additionalModelRequestFields")
    numbers = count(1)
    optional = {
        "system": system and [{"text": system}],
        "messages": content.turns(request, "assistant", "content", lambda one: _blocks(one, numbers)),
        "inferenceConfig": _set(inference),
        "outputConfig": _set(output),
        "toolConfig": _tool_config(request, native.get("tools", ()), choice),
        "additionalModelRequestFields": _set({"thinking": native.get("thinking")}) | params | own,
    }
    return body | {name: value for name, value in optional.items() if value}


def _set(fields: Mapping[str, Json]) -> dict[str, Json]:
    return {name: value for name, value in fields.items() if value is not None}


def _tool_config(request: ChatRequest, tools: Json, choice: Json) -> Json:
    # There is no choice `none`, and a history with tool calls is refused without its tools.
    if not tools or (choice == "none" and not any(one.get("tool_calls") for one in request.messages)):
        return None
    specs = [
        {name: tool[name] for name in ("name", "description", "strict") if name in tool}
        | {"inputSchema": {"json": tool["input_schema"]}}
        for tool in tools
    ]
    config: dict[str, Json] = {"tools": [{"toolSpec": spec} for spec in specs]}
    if name := content.forced_tool(choice):
        config["toolChoice"] = {"tool": {"name": name}}
    elif choice == "required":
        config["toolChoice"] = {"any": {}}
    return config


def _blocks(message: Mapping[str, Json], numbers: Iterator[int]) -> list[Json]:
    if ECHO in message:
        return list(message[ECHO])
    blocks = [_block(part, numbers) for part in content.parts_of(message)]
    if message["role"] == "tool":
        result = {"toolUseId": message["tool_call_id"], "content": blocks}
        return [{"toolResult": result | {"status": "error"} if message.get(IS_ERROR) else result}]
    for call in message.get("tool_calls") or ():
        name, arguments = call["function"]["name"], content.call_arguments(call)
        blocks.append({"toolUse": {"toolUseId": call["id"], "name": name, "input": arguments}})
    return blocks


def _block(part: str | content.Image, numbers: Iterator[int]) -> Json:
    """A request's documents need names that differ."""
    if isinstance(part, str):
        return {"text": part}
    if part.data is None:
        raise CallError("BAD_REQUEST", "Bedrock fetches no image from a link. Attach the file itself.")
    source = {"bytes": part.data}
    if part.media_type == PDF:
        return {"document": {"format": "pdf", "name": f"document {next(numbers)}", "source": source}}
    image_format = str(part.media_type).removeprefix("image/").replace("jpg", "jpeg")
    return {"image": {"format": image_format, "source": source}}


class _Reader(AnswerReader):
    splitter = FrameSplitter

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._calls: dict[int, ToolCallDraft] = {}
        # By a block's index: the pieces of its text, reasoning, signature or redacted reasoning.
        self._pieces: dict[int, dict[str, list[str]]] = {}

    def read(self, event: Json) -> None:
        [(name, body)] = event.items()
        if name == "contentBlockDelta":
            self._read_delta(body["delta"], body["contentBlockIndex"])
        elif name == "contentBlockStart" and (use := body["start"].get("toolUse")):
            call = self._calls[body["contentBlockIndex"]] = self.start_tool_call()
            call.id = use["toolUseId"]
            self.extend_tool_call(call, use["name"], None)
        elif name == "messageStop":
            self.reason = _REASONS.get(body["stopReason"], FinishReason.OTHER)
            if body["stopReason"].startswith("malformed"):
                self.fail(bad_reply(f"The model gave up, with the reason `{body['stopReason'][:80]}`."))
        elif name == "metadata":
            self._read_usage(body.get("usage") or {}, (body.get("serviceTier") or {}).get("type"))
            self.done = self.reason is not None
        elif name.endswith("Exception"):
            status = body.get("originalStatusCode") or _STATUS_OF_EXCEPTION.get(name, 500)
            raise reported_error({"code": status, "message": body.get("message") or name})

    def echo(self) -> Json:
        blocks: list[Json] = []
        for index in sorted({*self._pieces, *self._calls}):
            pieces = self._pieces.get(index, {})
            texts = {name: join_surrogates("".join(added)) for name, added in pieces.items()}
            if call := self._calls.get(index):
                arguments = self.arguments(call)
                given = arguments if isinstance(arguments, dict) else {}
                blocks.append({"toolUse": {"toolUseId": call.id, "name": call.name, "input": given}})
            elif redacted := pieces.get("redactedContent"):
                whole = base64.b64encode(b"".join(map(base64.b64decode, redacted))).decode()
                blocks.append({"reasoningContent": {"redactedContent": whole}})
            elif "output" not in texts:
                blocks.append({"reasoningContent": {"reasoningText": {"text": "", **texts}}})
            elif texts["output"].strip():  # It refuses a blank text, also one of its own.
                blocks.append({"text": texts["output"]})
        return blocks

    def _read_delta(self, delta: Json, index: int) -> None:
        pieces = delta.get("reasoningContent") or {}
        if text := delta.get("text"):
            self.output.append(str(text))
            pieces = {"output": text}
        elif thought := pieces.get("text"):
            self.reasoning.append(str(thought))
        elif use := delta.get("toolUse"):
            self.extend_tool_call(self._calls[index], None, use.get("input"))
        for name, piece in pieces.items() if self.keeps_turn else ():
            self.count_echo(piece)
            self._pieces.setdefault(index, {}).setdefault(name, []).append(str(piece))

    def _read_usage(self, usage: Json, tier: Json) -> None:
        """Input leaves out what the cache served or stored."""
        fresh, cached, written, output = (
            token_count(usage.get(f"{name}Tokens"))
            for name in ("input", "cacheReadInput", "cacheWriteInput", "output")
        )
        if total := fresh + cached + written:
            self.usage = Usage(total, output, cached, written, price_variant=price_variant(tier))


def _regional_url(region: str) -> str:
    return f"https://bedrock-runtime.{region}.amazonaws.com"


def _profile_region(environment: Mapping[str, str]) -> str | None:
    """Read without botocore, which an API key does not need."""
    profile = environment.get("AWS_DEFAULT_PROFILE") or environment.get("AWS_PROFILE") or "default"
    home = environment.get("HOME") or environment.get("USERPROFILE")
    path = environment.get("AWS_CONFIG_FILE") or (home and f"{home}/.aws/config")
    config = configparser.RawConfigParser()
    try:
        config.read([Path(path).expanduser()] if path else [], "utf-8")
    except (configparser.Error, UnicodeError, RuntimeError):  # The last is for an unknown `~user`.
        return None
    names = {f"profile {profile}", f'profile "{profile}"', *({profile} & {"default"})}
    return next((config[name].get("region") for name in config if name in names), None)


KIND = Kind(
    Bedrock,
    key_variable="AWS_BEARER_TOKEN_BEDROCK",
    rank=11,
    media_types=tuple(MEDIA_TYPES.values()),
    regions=Regions(
        re.compile(_REGION),
        _regional_url,
        ("AWS_REGION", "AWS_DEFAULT_REGION"),
        "us-east-1",
        configured=_profile_region,
    ),
    access="the permission `bedrock:InvokeModelWithResponseStream`, and access to the model in this region",
    cloud_urls=re.compile(rf"https://bedrock-runtime(-fips)?\.{_REGION}\.amazonaws\.com/?"),
)
