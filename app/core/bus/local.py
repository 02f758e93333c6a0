"""The event bus within one process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from app.core.faults import log_fault
from app.core.jsontext import Json

Message: TypeAlias = dict[str, Json]
Listener: TypeAlias = Callable[[Message], None]


class Bus:
    """Publishing never waits. Listeners are called on the event loop, and must not wait either."""

    # Whether it reaches all the processes that it is meant to.
    connected = True

    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}

    def publish(self, topic: str, message: Message) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            try:
                listener(message)
            except Exception as fault:
                log_fault(fault, f"passing on news of {topic}")

    def may_be_heard(self, topic: str) -> bool:
        """False only where nobody can be listening, so that a costly message need not be built."""
        return topic in self._listeners

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        self._listeners.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]
