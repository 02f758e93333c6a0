"""A host's connection to a server: a WebSocket that it opens, and opens again when it drops."""

import asyncio
import json
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from websockets.asyncio import client
from websockets.exceptions import WebSocketException

from proofboard.functions.background import BackgroundLoop
from proofboard.functions.definitions import FunctionError
from proofboard.functions.host import AnyHost

PATH = "/api/v1/functions/connect"
_PING_SECONDS = 5
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.1, 2.0
_OUTAGES = (OSError, EOFError, WebSocketException, json.JSONDecodeError)


class _Connect(client.connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """The key goes only to the server that it was given for."""
        return exc


class _TryAgain(OSError):
    pass


class Link:
    """`refused` gets the reason once the server will not have the host again, as when its key is revoked."""

    def __init__(self, host: AnyHost, server: str, key: str, say: Callable[[str], None]) -> None:
        address = urlsplit(server)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise FunctionError("The server's URL must start with `http://` or `https://`.")
        if not (key.isascii() and key.isprintable()):
            raise FunctionError("The key holds characters that no key has.")
        self._host, self._key, self._say = host, key, say
        self._server = address.netloc.rpartition("@")[2]
        self._url = f"ws{address.scheme[4:]}://{self._server}{address.path.rstrip('/')}{PATH}"
        self._is_local = address.hostname in ("localhost", "127.0.0.1", "::1")
        self.refused = Future[str]()

    async def open(self) -> None:
        try:
            socket = await self._offer()
        except (*_OUTAGES, ValueError) as error:
            raise FunctionError(f"Cannot connect to the server at {self._server}: {error}") from None
        self._staying = asyncio.create_task(self._stay_connected(socket))

    async def _offer(self) -> client.ClientConnection:
        socket = await _Connect(
            self._url,
            additional_headers={"authorization": f"Bearer {self._key}"},
            proxy=None if self._is_local else True,
            compression=None,
            max_size=None,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS * 2,
            close_timeout=1,
        )
        try:
            # A refusal of the key does not wait for the offer.
            with suppress(WebSocketException):
                await socket.send(json.dumps(self._host.offer))
            self._pass_on(await asyncio.wait_for(socket.recv(), 60))
        except BaseException:
            await socket.close()
            raise
        return socket

    def _pass_on(self, batch: str | bytes) -> None:
        if isinstance(batch, str) and batch.startswith('[{"type":"refused"'):
            refusal = json.loads(batch)[0]
            raise (_TryAgain if refusal["again"] else FunctionError)(refusal["message"])
        self._host.receive(batch)

    async def _stay_connected(self, socket: client.ClientConnection) -> None:
        try:
            while True:
                with suppress(*_OUTAGES):
                    await self._relay(socket)
                self._say(f"The connection to {self._server} was lost. Connecting again…")
                socket = await self._reconnect()
                self._say("Connected again.")
        except FunctionError as refusal:
            self._say(f"The server has ended the connection. {refusal.message}")
            self.refused.set_result(refusal.message)

    async def _reconnect(self) -> client.ClientConnection:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            await asyncio.sleep(pause)
            with suppress(*_OUTAGES):
                return await self._offer()
            pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)

    async def _relay(self, socket: client.ClientConnection) -> None:
        unsent = asyncio.Queue[bytes]()

        async def send() -> None:
            with suppress(WebSocketException):
                while True:
                    await socket.send(await unsent.get(), text=True)

        self._host.listen(partial(_put, asyncio.get_running_loop(), unsent))
        sending = asyncio.create_task(send())
        try:
            async for batch in socket:
                self._pass_on(batch)
        finally:
            self._host.listen(None)
            sending.cancel()
            await socket.close()


def _put(loop: asyncio.AbstractEventLoop, unsent: asyncio.Queue[bytes], batch: bytes) -> None:
    with suppress(RuntimeError):  # The link has been closed.
        loop.call_soon_threadsafe(unsent.put_nowait, batch)


@contextmanager
def connect(
    host: AnyHost, server: str, key: str, say: Callable[[str], None] = lambda _: None
) -> Iterator[Link]:
    """Waits until the server has accepted the host, or raises `FunctionError`. `say` is told of outages."""
    link, background = Link(host, server, key, say), BackgroundLoop("proofboard link")
    try:
        background.run(link.open())
        yield link
    finally:
        background.close()
