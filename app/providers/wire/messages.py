"""What goes to a provider and what comes back, in no vendor's terms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from app.core.jsontext import Json
from app.providers.wire.reasoning import default_max_tokens
from app.providers.wire.registry import ENDPOINT

# Keys of a `TurnRequest`'s messages, beside OpenAI's.
ECHO, IS_ERROR = "echo", "is_error"
# The names of headers that hold a key.
KEY_HEADER = re.compile(r"(?:auth|authorization|key|token|secret|password)\Z", re.IGNORECASE)


def destination_of(base_url: str | None, headers: Mapping[str, str | None]) -> str | None:
    """Stands for who answers, and is only ever hashed. A gateway may pick the model by a header."""
    if not headers:
        return base_url
    routing = sorted(
        f"{name.lower()}: {value}" for name, value in headers.items() if not KEY_HEADER.search(name)
    )
    return "\n".join([base_url or "", *routing]) if routing else base_url


@dataclass(frozen=True, slots=True)
class Route:
    """Where a call goes. `id` is the id of the provider or endpoint, whose `concurrency` it counts in.

    `kind` is a provider kind, `endpoint` for a target or a remote scorer, or `function`.
    `prices` maps a model to its dollars per million tokens: `input`, `output`, `cached_input`.
    `code_key` stands for the code of a function that declares a `version`.
    With `uses_identity`, a cloud's kind without a key signs in as this process; `keyless_note` says why it
    may not. `credentials` are what the adapter got for one call.
    `surcharges` has a `Surcharge` for each model that has answered. The calls of a run share and update it.
    """

    id: str
    kind: str
    base_url: str | None
    api_key: str | None = field(default=None, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    concurrency: int = 8
    allow_private: bool = False
    region: str | None = field(default=None, kw_only=True)
    project: str | None = field(default=None, kw_only=True)
    ca_certificate: str | None = field(default=None, kw_only=True, repr=False)
    uses_identity: bool = field(default=False, kw_only=True)
    keyless_note: str | None = field(default=None, kw_only=True, repr=False)
    credentials: tuple[str, ...] = field(default=(), kw_only=True, repr=False)
    prices: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)
    call_price_nanos: int | None = None
    code_key: str | None = None
    version: str | None = None
    name: str = ""
    concurrency_rises: bool = False
    requests_per_minute: int | None = None
    tokens_per_minute: int | None = None
    surcharges: dict[str, tuple[float, int]] | None = field(default=None, kw_only=True)

    @property
    def destination(self) -> str | None:
        """An endpoint's headers count as its key."""
        return destination_of(self.base_url, {} if self.kind == ENDPOINT else self.headers)


@dataclass(frozen=True, slots=True)
class ChatRequest:
    """Messages, tools and the response format are in OpenAI's form for every provider."""

    model: str
    messages: Sequence[Mapping[str, Json]]
    params: Mapping[str, Json] = field(default_factory=dict)
    tools: Sequence[Json] | None = None
    response_format: Json = None

    @property
    def max_tokens(self) -> int:
        return int(self.params.get("max_tokens") or default_max_tokens(self.model, self.params))


@dataclass(frozen=True, slots=True)
class TurnRequest(ChatRequest):
    """One call of a conversation. Its answer's `Finished` has the `turn` to go on with.

    An assistant's message may have an `ECHO`, in its vendor's own form, and a tool's may have `IS_ERROR`.
    """

    def portable(self) -> ChatRequest:
        """Without those two."""
        messages = [{key: one[key] for key in one if key not in (ECHO, IS_ERROR)} for one in self.messages]
        return ChatRequest(self.model, messages, self.params, self.tools, self.response_format)


@dataclass(frozen=True, slots=True)
class EmbeddingRequest:
    model: str
    texts: Sequence[str]


@dataclass(frozen=True, slots=True)
class EndpointRequest:
    """A JSON POST. The answer's text is the value at `reply_path`, or without one the whole body."""

    body: Json
    reply_path: str | None = None


@dataclass(frozen=True, slots=True)
class FunctionRequest(EndpointRequest):
    """`body` has the arguments of the function `name`, whose host keeps the time limit.

    `code_key` is the version that must answer, where that is not simply the route's.
    """

    name: str = ""
    code_key: str | None = None


Request: TypeAlias = ChatRequest | EmbeddingRequest | EndpointRequest


class Channel(StrEnum):
    OUTPUT = "OUTPUT"
    REASONING = "REASONING"
    NOTICE = "NOTICE"


class FinishReason(StrEnum):
    STOP = "STOP"
    LENGTH = "LENGTH"
    TOOL_CALLS = "TOOL_CALLS"
    FILTERED = "FILTERED"
    OTHER = "OTHER"
    # A conversation's, never a provider's.
    MAX_STEPS = "MAX_STEPS"


@dataclass(frozen=True, slots=True)
class TextArrived:
    channel: Channel
    text: str


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A whole call. `arguments` is the parsed JSON, or the raw text where the model wrote invalid JSON."""

    name: str
    arguments: Json


@dataclass(frozen=True, slots=True)
class Embedded:
    vectors: Sequence[Sequence[float]]


@dataclass(frozen=True, slots=True)
class Usage:
    """Input includes cached tokens and output includes reasoning. A later report replaces an earlier one.

    `price_variant` is the service tier or the region that served the call, where that changes its price.
    """

    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0
    reported_cost_nanos: int | None = None
    estimated: bool = False
    price_variant: str | None = None

    @property
    def billed_tokens(self) -> int:
        return self.input_tokens + self.output_tokens


@dataclass(frozen=True, slots=True)
class Finished:
    """The last event of a whole answer. `model` is as the provider names it.

    `idle_seconds` were spent waiting for the provider to end its stream, and are no part of the latency.
    `turn` has the `tool_calls` as they were written, in OpenAI's form, and the `ECHO`.
    `detail` is what the provider said about why it filtered the answer.
    `mean_logprob` is the mean of the tokens' log probabilities, where the provider gave them.
    """

    reason: FinishReason
    model: str | None
    idle_seconds: float = 0
    turn: Json = None
    detail: str | None = None
    mean_logprob: float | None = None


@dataclass(frozen=True, slots=True)
class Notice:
    """Tells watchers what the call waits for. It replaces the last one, and is not stored."""

    text: str


@dataclass(frozen=True, slots=True)
class Returned:
    """A function's whole answer. `output` replaces what was streamed; with `is_json` it was not text.

    The usage and cost are the function's own spending: they are shown, and never charged.
    """

    output: str
    is_json: bool
    context: Json
    steps: list[Json] | None
    usage: Usage | None
    cost_nanos: int | None
    printed: str | None


Event: TypeAlias = TextArrived | ToolCall | Embedded | Usage | Notice | Returned | Finished


@dataclass(frozen=True, slots=True)
class Reply:
    """A whole answer to a check's call."""

    text: str
    finish_reason: FinishReason | None = None
    vectors: Sequence[Sequence[float]] = ()


class Cause(StrEnum):
    """What to put right when a provider cannot be called."""

    KEY = "KEY"
    MODEL = "MODEL"
    ADDRESS = "ADDRESS"
    PROXY = "PROXY"
    CERTIFICATE = "CERTIFICATE"
    QUOTA = "QUOTA"
    EXTRA = "EXTRA"
    OTHER = "OTHER"


class CallError(Exception):
    """One attempt failed. The message is fit to show: it holds no secret.

    `retryable`: the same request may succeed later, after `retry_after_seconds` if the provider said.
    `billable`: the provider accepted the request and may charge for it, as when a stream is cut off.
    `refused`: every further call of this column would fail too, as with a wrong key or a spent quota.
    `cause`: what to put right, where the code does not say.
    """

    def __init__(
        self,
        code: str,
        message: str,
        *,
        retryable: bool = False,
        retry_after_seconds: float | None = None,
        billable: bool = False,
        refused: bool = False,
        cause: Cause | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.retryable = retryable
        self.retry_after_seconds = retry_after_seconds
        self.billable = billable
        self.refused = refused
        self.cause = cause
