"""Telling which calls are turns of one conversation, or steps of one agent's task."""

import hashlib
from collections import defaultdict

from app.core import jsontext
from app.core.jsontext import Json


class Conversations:
    """A call is an earlier turn of any call whose messages go on from its own, so show it the latest first.

    Calls that only begin alike, as with the same examples in their prompts, stay apart.
    """

    def __init__(self) -> None:
        # For each history, the conversations that went on from it and whose call of it is yet to come.
        self._waiting = defaultdict[bytes, list[str]](list)

    def of(self, call_id: str, messages: list[dict[str, Json]]) -> str:
        """The id of the latest call of its conversation."""
        history, answered = hashlib.sha256(), []
        for message in messages:
            if message["role"] == "assistant":
                answered.append(history.digest())
            # Instructions often change between turns, with the time or with what was retrieved.
            if message["role"] not in ("system", "developer"):
                history.update(jsontext.dump(message).encode())
        if waiting := self._waiting.get(history.digest()):
            return waiting.pop(0)
        for earlier in answered:
            self._waiting[earlier].append(call_id)
        return call_id
