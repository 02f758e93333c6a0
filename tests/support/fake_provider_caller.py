"""Makes single attempts at the fake provider with the real client, and gathers what came of each."""

from dataclasses import dataclass, field

from app.core.limits import Limits
from app.providers.wire.client import Client
from app.providers.wire.messages import (
    CallError,
    Channel,
    ChatRequest,
    Finished,
    Route,
    TextArrived,
    ToolCall,
    Usage,
)
from tests.support.fake_provider_formats import sse

KEY = "sk-Zq81mX7vLp42RtY9wKd3"
OUTPUT_BYTES = 10_000


def chat(prompt="Hello", model="small", **fields):
    return ChatRequest(model, [{"role": "user", "content": prompt}], **fields)


def openai_chunk(finish_reason=None, **delta):
    return sse({"choices": [{"delta": delta, "finish_reason": finish_reason}]})


@dataclass
class Outcome:
    events: list = field(default_factory=list)
    error: CallError | None = None

    def of(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]

    @property
    def text(self):
        return "".join(event.text for event in self.of(TextArrived) if event.channel is Channel.OUTPUT)

    @property
    def reasoning(self):
        return "".join(event.text for event in self.of(TextArrived) if event.channel is Channel.REASONING)

    @property
    def tool_calls(self):
        return [(call.name, call.arguments) for call in self.of(ToolCall)]

    @property
    def usage(self):
        return next(iter(self.of(Usage)), None)

    @property
    def reason(self):
        assert self.error is None
        assert self.of(Finished) == self.events[-1:]
        return self.events[-1].reason


class Caller:
    def __init__(self, fake, data_dir):
        self.fake = fake
        self.client = Client(data_dir, Limits(output_bytes=OUTPUT_BYTES))

    def route(self, kind="openai", **fields):
        url = getattr(self.fake, f"{kind}_url", self.fake.url)
        return Route("route", kind, **{"base_url": url, "api_key": KEY, "allow_private": True, **fields})

    async def call(self, answer=None, kind="openai", request=None, **route_fields):
        if answer:
            self.fake.respond = lambda _: answer
        outcome = Outcome()
        try:
            async for event in self.client.stream(
                self.route(kind, **route_fields), request or chat(), "req-1"
            ):
                outcome.events.append(event)
        except CallError as error:
            outcome.error = error
        return outcome
