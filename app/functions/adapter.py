"""Calling a function: the job's end of the exchange with a host.

The bus and the host's connection may both lose a message. So a call that has been silent for a second is
asked about, and the host repeats its result, says that it is working, or asks for the call again.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial

from pydantic import BaseModel, Field, ValidationError

from app.core import jsontext
from app.core.bus.local import Bus, Message
from app.core.jsontext import Json, as_text, storable
from app.core.money import to_nanos
from app.providers.wire.adapter import Adapter, Events
from app.providers.wire.messages import (
    CallError,
    Channel,
    EndpointRequest,
    Finished,
    FinishReason,
    FunctionRequest,
    Notice,
    Returned,
    Route,
    TextArrived,
    Usage,
)

_CHECK_SECONDS = 1.0
# A commit costs more than a call of a quick function, so its host is sent some turns of calls ahead.
# This bounds the work that waits there, ahead of other runs' calls.
_AHEAD_SECONDS, _MOST_TURNS = 0.25, 16
_HOST_CODES = ("FUNCTION_DIED", "TIMEOUT", "OUTPUT_TOO_LARGE", "LIMIT_EXCEEDED", "FUNCTION_CHANGED")


def replies_topic(function_id: str) -> str:
    """The function's id is itself the topic of its calls."""
    return f"replies of {function_id}"


class _Tokens(BaseModel, defer_build=True):
    input_tokens: int = Field(0, ge=0, lt=2**40)
    output_tokens: int = Field(0, ge=0, lt=2**40)


class _Result(BaseModel, defer_build=True):
    output: Json
    context: Json = None
    steps: list[Json] | None = None
    usage: _Tokens | None = None
    cost: Decimal | None = Field(None, ge=0, le=10_000)
    seconds: float | None = Field(None, ge=0)
    printed: str = ""


@dataclass(slots=True)
class _OpenCall:
    request: Message
    heard_at: float
    inbox: asyncio.Queue[Message] = field(default_factory=asyncio.Queue)


class _Line:
    """This process's open calls of one function. It ends once there have been none for a while."""

    def __init__(self, bus: Bus, function_id: str, wait_seconds: float, on_end: Callable[[], object]) -> None:
        self._bus, self._function_id, self._wait_seconds, self._on_end = (
            bus,
            function_id,
            wait_seconds,
            on_end,
        )
        self._check_seconds = min(_CHECK_SECONDS, wait_seconds / 4)
        self._unsent: list[Message] = []
        self._heard_at = time.monotonic()
        # A moving average.
        self.call_seconds: float | None = None
        self.calls: dict[str, _OpenCall] = {}
        # It starts, and so listens, before the first batch is sent.
        self.task = asyncio.create_task(self._watch())

    def send(self, message: Message) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(message)

    def _flush(self) -> None:
        messages, self._unsent = self._unsent, []
        self._bus.publish(self._function_id, {"messages": messages})

    def _hear(self, news: Message) -> None:
        self._heard_at = time.monotonic()
        for message in news["messages"]:
            if call := self.calls.get(message["id"]):
                call.heard_at = self._heard_at
                call.inbox.put_nowait(message)

    async def _watch(self) -> None:
        try:
            with self._bus.listening(replies_topic(self._function_id), self._hear):
                # Counted in checks, so that a pause of this process is not taken for the host's silence.
                silent_seconds = 0.0
                while True:
                    began = time.monotonic()
                    await asyncio.sleep(self._check_seconds)
                    if not self.calls:
                        return
                    silent_seconds = 0 if self._heard_at > began else silent_seconds + self._check_seconds
                    if not self._bus.connected:
                        # The host may be well, and holding a finished answer that has no way here.
                        silent_seconds = 0
                    self._check(began, silent_seconds)
        finally:
            self._on_end()

    def _check(self, since: float, silent_seconds: float) -> None:
        for name, call in self.calls.items():
            if call.heard_at < since:
                self.send({"type": "check", "id": name})
                if silent_seconds > self._check_seconds:
                    call.inbox.put_nowait(
                        {"type": "gone" if silent_seconds >= self._wait_seconds else "away"}
                    )


class FunctionAdapter(Adapter):
    """A call is never retried here: only its host knows whether the function ran."""

    def __init__(self, bus: Bus, wait_seconds: float) -> None:
        self._bus, self._wait_seconds = bus, wait_seconds
        self._lines: dict[str, _Line] = {}

    def calls_at_once(self, route: Route) -> int:
        """The host keeps to the function's own concurrency, and lets the rest wait."""
        line = self._lines.get(route.id)
        if line is None or line.call_seconds is None:
            return route.concurrency
        turns = int(_AHEAD_SECONDS / max(line.call_seconds, _AHEAD_SECONDS / _MOST_TURNS))
        return route.concurrency * max(1, turns)

    async def post(self, route: Route, request: EndpointRequest, request_id: str) -> Events:
        assert isinstance(request, FunctionRequest)
        if (line := self._lines.get(route.id)) is None:
            forget = partial(self._lines.pop, route.id)
            line = self._lines[route.id] = _Line(self._bus, route.id, self._wait_seconds, forget)
        started = time.monotonic()
        asked = {"arguments": request.body, "code_key": request.code_key or route.code_key}
        call = _OpenCall({"type": "call", "id": request_id, **asked}, started)
        line.calls[request_id] = call
        line.send(call.request)
        streamed, is_away, message = 0, False, Message()
        try:
            while (kind := (message := await call.inbox.get()).get("type")) not in (
                "result",
                "error",
                "gone",
            ):
                if is_away != (is_away := kind == "away"):
                    waiting = f"Waiting for the function `{request.name}` to connect."
                    yield Notice(waiting if is_away else "It is connected again.")
                text, offset = message.get("text"), message.get("offset")
                if kind == "unknown":
                    line.send(call.request)
                # After a lost piece the rest is left out, until the result brings the whole.
                elif (
                    isinstance(text, str)
                    and type(offset) is int
                    and 0 <= offset <= streamed < offset + len(text)
                ):
                    yield TextArrived(Channel.OUTPUT, text[streamed - offset :])
                    streamed = offset + len(text)
        finally:
            if line.calls.get(request_id) is call:
                del line.calls[request_id]
            if message.get("type") not in ("result", "error"):
                line.send({"type": "cancel", "id": request_id})
        result = self._result(request, message)
        if (seconds := result.seconds) is not None:
            line.call_seconds = (
                seconds if line.call_seconds is None else line.call_seconds * 0.9 + seconds * 0.1
            )
        yield Returned(
            storable(as_text(result.output)),
            not isinstance(result.output, str),
            _storable(result.context),
            _storable(result.steps),
            Usage(result.usage.input_tokens, result.usage.output_tokens) if result.usage else None,
            None if result.cost is None else to_nanos(result.cost),
            storable(result.printed) or None,
        )
        # The latency is the function's own, without its wait for a turn or a connection.
        waited = 0 if result.seconds is None else max(0, time.monotonic() - started - result.seconds)
        yield Finished(FinishReason.STOP, None, waited)

    def _result(self, request: FunctionRequest, message: Message) -> _Result:
        if message["type"] == "gone":
            raise CallError(
                "FUNCTION_GONE",
                f"The function `{request.name}` did not connect within {self._wait_seconds:g} seconds. "
                "Start its program again, and run again.",
                refused=True,
            )
        if message["type"] == "error":
            code = message["code"] if message.get("code") in _HOST_CODES else "FUNCTION_FAILED"
            raise CallError(code, as_text(message.get("message")))
        try:
            return _Result.model_validate(message)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            place = ".".join(map(str, first["loc"]))
            raise CallError("FUNCTION_FAILED", f"The answer's `{place}`: {first['msg']}.") from None

    async def close(self) -> None:
        for line in list(self._lines.values()):
            line.task.cancel()
            with suppress(asyncio.CancelledError):
                await line.task


def _storable(value: Json) -> Json:
    return jsontext.load(jsontext.dump_optional(value))
