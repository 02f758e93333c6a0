"""Passing open cells' text to the bus. It never reaches the database, and only its worker keeps it."""

import asyncio
from dataclasses import dataclass, field

from app.calls.attempts import Attempt
from app.core.bus.local import Bus
from app.core.ids import new_id
from app.providers.wire.messages import Channel

_GATHER_SECONDS = 0.02


@dataclass(slots=True)
class _Stream:
    """`sent` is, for each channel, the pieces and the characters that have been published."""

    attempt: Attempt
    name: str
    sent: dict[Channel, tuple[int, int]] = field(default_factory=dict)


class TextRelay:
    def __init__(self, bus: Bus, run_id: str) -> None:
        self._bus = bus
        self._run_id = run_id
        self._name = new_id("try")[-6:]
        self._attempts = 0
        self._streams: dict[str, _Stream] = {}
        self._unsent: set[str] = set()
        self._timer: asyncio.Handle | None = None
        self._sent_at = 0.0

    def arrived(self, cell_id: str, attempt: Attempt) -> None:
        stream = self._streams.get(cell_id)
        if stream is None or stream.attempt is not attempt:
            self._attempts += 1
            self._streams[cell_id] = _Stream(attempt, f"{self._name}{self._attempts}")
        if cell_id not in self._unsent and self._bus.may_be_heard(self._run_id):
            self._unsent.add(cell_id)
            if self._timer is None:
                # After a quiet spell that time has passed, so a first delta goes out at once.
                self._timer = asyncio.get_running_loop().call_at(self._sent_at + _GATHER_SECONDS, self.flush)

    def recap(self) -> None:
        """Publish each open cell's whole text again, for a watcher that has just come or has missed some."""
        for stream in self._streams.values():
            stream.sent.clear()
        self._unsent.update(self._streams)
        self.flush()

    def forget(self, cell_id: str) -> None:
        self._streams.pop(cell_id, None)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, texts = None, []
        for cell_id in self._unsent & self._streams.keys():
            stream = self._streams[cell_id]
            for channel, pieces in stream.attempt.pieces.items():
                count, offset = stream.sent.get(channel, (0, 0))
                if text := "".join(pieces[count:]):
                    stream.sent[channel] = (len(pieces), offset + len(text))
                    texts.append([cell_id, channel.value, stream.name, offset, text])
            if not stream.sent:
                # An attempt that has said nothing yet wipes the earlier one's text.
                texts.append([cell_id, Channel.OUTPUT.value, stream.name, 0, ""])
        self._unsent.clear()
        if texts:
            self._sent_at = asyncio.get_running_loop().time()
            self._bus.publish(self._run_id, {"text": texts})
