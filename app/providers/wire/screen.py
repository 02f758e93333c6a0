"""Makes one answer's events fit to store and show: no secret, no unstorable text, no more than the limit."""

from dataclasses import replace

from app.core import jsontext
from app.providers.wire.failures import too_large
from app.providers.wire.messages import Channel, Event, Finished, TextArrived, ToolCall
from app.providers.wire.reader import join_surrogates
from app.providers.wire.redaction import REDACTED, SHORTEST_SECRET, Secrets, start_of_unfinished

MOST_MODEL_CHARACTERS = 200


class Screen:
    def __init__(self, secrets: Secrets, most_bytes: int) -> None:
        self._secrets = secrets
        self._bytes_left = most_bytes
        self._held: dict[Channel, str] = {}

    @property
    def overflowed(self) -> bool:
        return self._bytes_left < 0

    def text(self, event: TextArrived) -> TextArrived | None:
        """The part that is safe to show now. What may be the start of a secret or of a character waits."""
        text = self._held.pop(event.channel, "") + event.text
        held = ""
        if not text.isascii():
            if "\ud800" <= text[-1] <= "\udbff":
                text, held = text[:-1], text[-1]
            text = join_surrogates(text)
        text = jsontext.storable(text)
        if self._secrets.forms:
            text = self._secrets.from_text(text)
            unsafe = start_of_unfinished(text, self._secrets.forms)
            text, held = text[:unsafe], text[unsafe:] + held
        if held:
            self._held[event.channel] = held
        text = self._within_limit(text)
        if not text:
            return None
        return event if text == event.text else TextArrived(event.channel, text)

    def release(self) -> list[TextArrived]:
        """The text held back, now that no more will come."""
        events = []
        for channel, held in self._held.items():
            text = self._within_limit(REDACTED if len(held) >= SHORTEST_SECRET else jsontext.storable(held))
            if text:
                events.append(TextArrived(channel, text))
        self._held.clear()
        return events

    def whole(self, event: Event) -> Event:
        """Any event but text."""
        if isinstance(event, ToolCall):
            name, arguments = self._secrets.from_json([event.name, event.arguments])
            self._bytes_left -= len(name.encode()) + len(jsontext.dump(arguments).encode())
            event = ToolCall(name, arguments)
        elif isinstance(event, Finished) and event.model:
            event = replace(event, model=self._secrets.from_json(event.model)[:MOST_MODEL_CHARACTERS])
        if self.overflowed:
            raise too_large()
        return event

    def _within_limit(self, text: str) -> str:
        room = self._bytes_left
        self._bytes_left -= len(text) if text.isascii() else len(text.encode())
        return text if self._bytes_left >= 0 else text.encode()[: max(room, 0)].decode(errors="ignore")
