"""Keeps a route's key and secret headers out of errors and answers, even where a provider echoes them."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote

from app.core import jsontext
from app.core.jsontext import Json, storable
from app.providers.wire.failures import MOST_DETAIL_CHARACTERS, too_large
from app.providers.wire.messages import KEY_HEADER, Channel, Event, Finished, Route, TextArrived, ToolCall
from app.providers.wire.reader import join_surrogates

REDACTED = "[redacted]"
SHORTEST_SECRET = 8

_LONGEST_WORD = 15
# What people give a server that wants no key. Redacting these would change answers, and so their scores.
_PLACEHOLDER = re.compile(
    r".{0,3}|(.)\1+|12345?|true|false|none|null|empty|blank|token|local|localhost|ollama|vllm|llama|openai"
    r"|lm-?studio|anything|whatever|placeholder|unused|ignored|not?[-_ ]?(?:needed|required|used)"
    r"|(?:api|no|dummy|fake|test)[-_ ]?key|dummy|fake|test",
    re.IGNORECASE,
)
_PUBLIC_HEADERS = frozenset({"accept", "accept-language", "anthropic-version", "content-type", "user-agent"})
CREDENTIAL_HEADER = re.compile("auth|key|token|secret|pass|cookie|signature|credential", re.IGNORECASE)
_MASKED = re.compile(r"(?<![\w-])([\w-]*)(?:[*•]{2,}|\.{3,}|…| ending (?:in|with) )([\w-]*)")
MOST_MODEL_CHARACTERS = 200


class Secrets:
    """`keys` are secret at any length. Of `others`, a short part is more likely a setting than a secret."""

    def __init__(self, keys: Sequence[str], others: Sequence[str]) -> None:
        every = _with_tokens(keys) | _with_tokens(others)
        plain = {
            value
            for value in every
            if not _PLACEHOLDER.fullmatch(value)
            and (len(value) >= SHORTEST_SECRET or value in _with_tokens(keys))
        }
        # An error is not scored, so it loses the rest too, where they stand as words.
        self._words = sorted(every - plain, key=len, reverse=True)
        escaped = {json.dumps(value)[1:-1] for value in plain}
        forms = plain | escaped | {form.replace("/", "\\/") for form in escaped}
        forms |= {quote(value, safe="", errors="replace") for value in plain}
        self.forms = sorted(forms, key=len, reverse=True)

    def from_text(self, text: str) -> str:
        for secret in self.forms:
            text = text.replace(secret, REDACTED)
        return text

    def from_json(self, value: Json) -> Json:
        if isinstance(value, str):
            return self.from_text(storable(value))
        if isinstance(value, dict):
            return {self.from_json(key): self.from_json(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.from_json(item) for item in value]
        return value

    def from_error(self, message: str) -> str:
        """Also removes parts of a secret: providers quote a key's two ends, or cut it short."""
        message = _MASKED.sub(self._unless_masked_secret, self.from_text(storable(message)))
        for word in self._words:
            message = re.sub(rf"(?<![\w-]){re.escape(word)}(?![\w-])", REDACTED, message)
        hidden = [False] * len(message)
        for start in range(len(message) - SHORTEST_SECRET + 1):
            window = message[start : start + SHORTEST_SECRET]
            if any(window in secret for secret in self.forms):
                hidden[start : start + SHORTEST_SECRET] = [True] * SHORTEST_SECRET
        marked = "".join("\x00" if hide else letter for letter, hide in zip(message, hidden, strict=True))
        return re.sub("\x00+", REDACTED, marked)

    def _unless_masked_secret(self, match: re.Match[str]) -> str:
        head, tail = match.groups()
        for secret in self.forms:
            if (len(head) >= 3 and secret.startswith(head)) or (len(tail) >= 3 and secret.endswith(tail)):
                return REDACTED
        return match[0]


def _with_tokens(values: Sequence[str]) -> set[str]:
    """A header's value may be a scheme and a token, or cookies; a server may echo just the token."""
    tokens = {part for value in values for part in re.split(r"^\w+ +|(?:^|; *)[\w.-]+=(?=[^=])", value)}
    return {*values, *tokens} - {""}


def start_of_unfinished(text: str, words: Sequence[str]) -> int:
    """Where the longest suffix of `text` starts that could grow into one of `words`; else `len(text)`."""
    earliest = len(text)
    for word in words:
        start = text.find(word[0], max(0, len(text) - len(word) + 1), earliest)
        while start >= 0 and not word.startswith(text[start:]):
            start = text.find(word[0], start + 1, earliest)
        if start >= 0:
            earliest = start
    return earliest


def secrets_of(route: Route, of_proxies: tuple[str, ...] = ()) -> Secrets:
    return _secrets((route.api_key or "", *route.credentials), tuple(route.headers.items()), of_proxies)


@lru_cache(maxsize=256)
def _secrets(own: tuple[str, ...], headers: tuple[tuple[str, str], ...], others: tuple[str, ...]) -> Secrets:
    keys = [*own, *(value for name, value in headers if KEY_HEADER.search(name))]
    others += tuple(value.strip() for name, value in headers if _may_be_secret(name, value))
    return Secrets([key.strip() for key in keys], others)


def _may_be_secret(header: str, value: str) -> bool:
    """Redacting `X-Stage: production` would change every answer that uses the word, and so its scores."""
    if CREDENTIAL_HEADER.search(header):
        return True
    ordinary = len(value) < SHORTEST_SECRET or (value.isalpha() and len(value) <= _LONGEST_WORD)
    return header.lower() not in _PUBLIC_HEADERS and not ordinary


class AnswerFilter:
    """Makes one answer's events fit to store: no secret, no unstorable text, no more than the limit."""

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
        elif isinstance(event, Finished) and (event.model or event.turn or event.detail):
            model, turn, detail = self._secrets.from_json([event.model, event.turn, event.detail])
            detail = detail and detail[:MOST_DETAIL_CHARACTERS]
            event = replace(event, model=model and model[:MOST_MODEL_CHARACTERS], turn=turn, detail=detail)
        if self.overflowed:
            raise too_large()
        return event

    def _within_limit(self, text: str) -> str:
        room = self._bytes_left
        self._bytes_left -= len(text) if text.isascii() else len(text.encode())
        return text if self._bytes_left >= 0 else text.encode()[: max(room, 0)].decode(errors="ignore")
