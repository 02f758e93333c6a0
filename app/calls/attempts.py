"""What one attempt at a call has received so far."""

import time
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from app.providers.wire.client import Client
from app.providers.wire.messages import (
    Channel,
    ChatRequest,
    Embedded,
    Finished,
    Notice,
    Request,
    Returned,
    Route,
    TextArrived,
    ToolCall,
    Usage,
)
from app.providers.wire.thinking import split_unopened


@dataclass(slots=True, eq=False)
class Attempt:
    pieces: dict[Channel, list[str]] = field(
        default_factory=lambda: {Channel.OUTPUT: [], Channel.REASONING: []}
    )
    tool_calls: list[ToolCall] = field(default_factory=list)
    embedded: Embedded | None = None
    returned: Returned | None = None
    usage: Usage | None = None
    finished: Finished | None = None
    first_token_ms: int | None = None
    latency_ms: int | None = None

    @property
    def answered(self) -> bool:
        """Whether the provider sent anything at all."""
        return bool(self.first_token_ms is not None or self.usage or self.finished)

    def text(self, channel: Channel = Channel.OUTPUT) -> str:
        return "".join(self.pieces[channel])

    async def receive(
        self, wire: Client, route: Route, request: Request, request_id: str, on_text: "OnText | None"
    ) -> None:
        started = time.perf_counter()
        try:
            async with aclosing(wire.stream(route, request, request_id)) as events:
                async for event in events:
                    if self.first_token_ms is None and isinstance(event, TextArrived | ToolCall):
                        self.first_token_ms = round((time.perf_counter() - started) * 1000)
                    if isinstance(event, TextArrived):
                        self.pieces[event.channel].append(event.text)
                        if on_text:
                            on_text(self)
                    elif isinstance(event, Usage):
                        self.usage = event
                    elif isinstance(event, Finished):
                        self.finished = event
                    elif isinstance(event, ToolCall):
                        self.tool_calls.append(event)
                    elif isinstance(event, Returned):
                        self.returned, self.pieces[Channel.OUTPUT] = event, [event.output]
                        if on_text and self.first_token_ms is not None:
                            on_text(replace(self))
                    elif isinstance(event, Notice):
                        self.pieces[Channel.NOTICE] = [event.text]
                        if on_text:
                            on_text(replace(self))
                    else:
                        self.embedded = event
        finally:
            idle_seconds = self.finished.idle_seconds if self.finished else 0
            self.latency_ms = round((time.perf_counter() - started - idle_seconds) * 1000)
            if isinstance(request, ChatRequest):
                self._set_reasoning_apart(on_text)

    def _set_reasoning_apart(self, on_text: "OnText | None") -> None:
        """Only the text after a lone `</think>` shows that what came before it was no output."""
        if self.pieces[Channel.REASONING] or not (parts := split_unopened(self.text())):
            return
        self.pieces = {Channel.OUTPUT: [parts[1]], Channel.REASONING: [parts[0]]}
        if on_text:
            on_text(replace(self))  # As another attempt, it replaces what watchers have seen.


# Told that an attempt has more text. A retry is another attempt, whose text replaces the earlier one's.
OnText: TypeAlias = Callable[[Attempt], None]
