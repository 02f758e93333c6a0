"""The event bus among processes: Redis's publish and subscribe, on top of the local one.

One RESP3 connection does both, so Redis sees a subscription before whatever this process publishes next.
"""

import asyncio
import json
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AuthenticationError

from app.core.bus.alarm import Alarm
from app.core.bus.local import Bus, Listener, Message
from app.core.errors import Invalid
from app.core.limits import MEGABYTE
from app.core.settings import bad_url

log = logging.getLogger(__name__)

# `{"topic": name}`: a process has begun to listen to that topic.
_JOINED = "joined"
_MOST_UNSENT_BYTES = 8 * MEGABYTE
_MOST_UNHEARD_TOPICS = 10_000
_CONNECT_SECONDS = 2.0
_RECONNECT_SECONDS = 0.5
_PING_SECONDS = 2.0
_SILENCE_SECONDS = 15.0
_FAREWELL_SECONDS = 1.0


class RedisBus(Bus):
    """While Redis is away, or too slow, messages reach this process's own listeners only."""

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            self._pool = ConnectionPool.from_url(url, protocol=3, socket_timeout=None)
            self._pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError):
            raise Invalid(bad_url("REDIS_URL", "redis://:PASSWORD@HOST:PORT/NUMBER")) from None
        # Redis's channels are common to all of its numbered databases.
        self._prefix = f"proofboard:{self._pool.connection_kwargs.get('db', 0)}:"
        self._name = secrets.token_hex(8).encode()
        self._unsent: list[tuple[str, bytes]] = []
        self._unsent_bytes = 0
        self._unanswered = deque[str]()
        self._unheard: set[str] = set()
        self._to_send = Alarm()
        self._tried = asyncio.Event()
        self.connected = False

    def publish(self, topic: str, message: Message) -> None:
        super().publish(topic, message)
        if self.connected and self._unsent_bytes < _MOST_UNSENT_BYTES:
            self._unsent.append((topic, payload := self._payload(message)))
            self._unsent_bytes += len(payload)
            self._to_send.ring()

    def may_be_heard(self, topic: str) -> bool:
        return super().may_be_heard(topic) or (self.connected and topic not in self._unheard)

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        try:
            with super().listening(topic, listener):
                self._to_send.ring()
                yield
        finally:
            self._to_send.ring()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        connecting = asyncio.create_task(self._stay_connected())
        try:
            with self.listening(_JOINED, lambda news: self._unheard.discard(news["topic"])):
                await self._tried.wait()
                yield
                # A command's last announcements.
                with suppress(TimeoutError):
                    async with asyncio.timeout(_FAREWELL_SECONDS):
                        while self._unsent or self._unanswered:
                            await asyncio.sleep(0.002)
        finally:
            connecting.cancel()
            await asyncio.wait([connecting])

    def _payload(self, message: Message) -> bytes:
        return self._name + json.dumps(message, separators=(",", ":")).encode()

    async def _stay_connected(self) -> None:
        while True:
            connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
            try:
                async with asyncio.timeout(_CONNECT_SECONDS):
                    await connection.connect()
                if self._tried.is_set():
                    log.warning("Redis is back.")
                self.connected = True
                self._tried.set()
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._keep_sending(connection))
                    both.create_task(self._keep_receiving(connection))
            except* Exception as failures:
                if self.connected or not self._tried.is_set():
                    refused = isinstance(failure := failures.exceptions[0], AuthenticationError)
                    log.warning(
                        "Redis (PROOFBOARD_REDIS_URL) %s. Runs go on more slowly, and without live text.",
                        "refuses the password" if refused else f"is out of reach ({type(failure).__name__})",
                    )
            finally:
                self.connected, self._unsent_bytes = False, 0
                for stale in (self._unsent, self._unanswered, self._unheard):
                    stale.clear()
                self._tried.set()
                await connection.disconnect(nowait=True)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _keep_sending(self, connection: AbstractConnection) -> None:
        subscribed: set[str] = set()
        while True:
            wanted = set(self._listeners)
            commands: list[Any] = [("UNSUBSCRIBE", self._prefix + topic) for topic in subscribed - wanted]
            commands += [("SUBSCRIBE", self._prefix + topic) for topic in wanted - subscribed]
            messages = [(_JOINED, self._payload({"topic": topic})) for topic in wanted - subscribed]
            messages += self._unsent
            subscribed, self._unsent, self._unsent_bytes = wanted, [], 0
            self._unanswered.extend(topic for topic, _ in messages)
            commands += [("PUBLISH", self._prefix + topic, payload) for topic, payload in messages]
            await connection.send_packed_command(connection.pack_commands(commands or [("PING",)]))
            await self._to_send.wait(_PING_SECONDS)

    async def _keep_receiving(self, connection: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(_SILENCE_SECONDS):
                reply = await connection.read_response(push_request=True)
            match reply:
                case int(receivers):
                    self._note_receivers(self._unanswered.popleft(), receivers)
                case [b"message", channel, payload] if not payload.startswith(self._name):
                    message = json.loads(payload[len(self._name) :])
                    super().publish(channel.decode().removeprefix(self._prefix), message)

    def _note_receivers(self, topic: str, receivers: int) -> None:
        if len(self._unheard) >= _MOST_UNHEARD_TOPICS:
            self._unheard.clear()
        if not receivers:
            self._unheard.add(topic)
