"""HTTP requests that follow no redirect, keep no cookie and reach only the addresses that they may."""

import json
import socket
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any
from weakref import WeakSet

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.connector import Connection
from yarl import URL

from app.core import jsontext
from app.core.jsontext import Json
from app.providers.wire import guard
from app.providers.wire.failures import Rejection, bad_reply, stream_cut, too_large
from app.providers.wire.messages import CallError, Route
from app.providers.wire.registry import ENDPOINT

CONNECT_TIMEOUT_SECONDS = 30
MOST_ERROR_BYTES = 64 * 1024
BROKEN_BODY = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError)

_DROPPED = (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, aiohttp.ClientConnectionResetError)
_connection_was_reused = ContextVar("connection_was_reused", default=False)


class GuardedResolver(AbstractResolver):
    """Checks the very addresses that the connection then uses, so a second DNS answer cannot differ."""

    def __init__(self, resolver: AbstractResolver, *, allow_private: bool) -> None:
        self._resolver = resolver
        self._allow_private = allow_private

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = await self._resolver.resolve(host, port, family)
        reasons = [guard.why_refused(one["host"], allow_private=self._allow_private) for one in found]
        if reasons and all(reasons):
            raise guard.address_refused(host, str(reasons[0]))
        return [one for one, reason in zip(found, reasons, strict=True) if not reason]

    async def close(self) -> None:
        await self._resolver.close()


class _Connector(aiohttp.TCPConnector):
    """Tells the calling task whether its connection came from the pool; aiohttp's tracing costs more."""

    def __init__(self, *, allow_private: bool, pooled: bool) -> None:
        resolver = GuardedResolver(aiohttp.ThreadedResolver(), allow_private=allow_private)
        super().__init__(limit=0, resolver=resolver, force_close=not pooled)
        self._used: WeakSet[object] = WeakSet()

    async def connect(self, *arguments: Any, **options: Any) -> Connection:
        connection = await super().connect(*arguments, **options)
        _connection_was_reused.set(connection.protocol in self._used)
        self._used.add(connection.protocol)
        return connection


class Transport:
    def __init__(self) -> None:
        self._sessions: dict[tuple[bool, bool], aiohttp.ClientSession] = {}

    async def open(
        self, route: Route, url: URL, headers: Mapping[str, str], body: bytes | None = None
    ) -> aiohttp.ClientResponse:
        """POST `body`, or GET without one. The caller releases the response, whose status is 2xx."""
        host = url.raw_host or ""
        if guard.is_literal(host) and (reason := guard.why_refused(host, allow_private=route.allow_private)):
            raise guard.address_refused(host, reason)
        _connection_was_reused.set(False)
        try:
            try:
                response = await self._send(route, url, headers, body, pooled=True)
            except _DROPPED:
                if not _connection_was_reused.get():
                    raise
                # The server closed an idle connection as we took it. Once only, and on a new one.
                response = await self._send(route, url, headers, body, pooled=False)
        except ValueError as error:
            if isinstance(error, aiohttp.ClientConnectionError):
                raise _unreachable(url, error) from None
            raise CallError(
                "BAD_REQUEST",
                "The URL, the key or a header holds characters that HTTP forbids.",
                refused=True,
            ) from None
        except (aiohttp.ClientError, OSError) as error:
            raise _unreachable(url, error) from None
        if response.status >= 300:
            raise await _rejection(route, response)
        return response

    async def fetch(
        self, route: Route, url: URL, headers: Mapping[str, str], body: bytes | None, most_bytes: int
    ) -> str:
        """A whole answer, as text."""
        response = await self.open(route, url, headers, body)
        received = bytearray()
        try:
            async for chunk in response.content.iter_any():
                received += chunk
                if len(received) > most_bytes:
                    raise too_large()
        except BROKEN_BODY:
            raise stream_cut() from None
        finally:
            response.release()
        return received.decode(response.get_encoding() if response.charset else "utf-8-sig", "replace")

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def _send(
        self, route: Route, url: URL, headers: Mapping[str, str], body: bytes | None, *, pooled: bool
    ) -> aiohttp.ClientResponse:
        # Routes that may reach private addresses share no connection with those that may not.
        session = self._sessions.get((route.allow_private, pooled))
        if session is None:
            session = self._sessions[route.allow_private, pooled] = aiohttp.ClientSession(
                connector=_Connector(allow_private=route.allow_private, pooled=pooled),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_TIMEOUT_SECONDS),
            )
        method = "GET" if body is None else "POST"
        return await session.request(method, url, headers=headers, data=body, allow_redirects=False)


def encode(body: Json) -> bytes:
    return jsontext.dump(body).encode()


def parse(reply: str) -> Json:
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        raise bad_reply("The answer is not JSON.", reply) from None


def _unreachable(url: URL, error: Exception) -> CallError:
    # Never repr(error), nor the whole URL: the one holds the request's headers, the other may hold a token.
    if isinstance(error, aiohttp.ClientResponseError):
        cause = "its answer is not HTTP"
    elif isinstance(error, TimeoutError):
        cause = f"no connection within {CONNECT_TIMEOUT_SECONDS} s"
    elif isinstance(error, aiohttp.ClientConnectorError):
        cause = error.os_error.strerror or str(error.os_error)
    else:
        cause = "it closed the connection"
    untrusted = isinstance(error, aiohttp.ClientSSLError)
    return CallError(
        "CONNECTION_FAILED",
        f"No answer from {url.host_port_subcomponent}: {cause}.",
        retryable=not untrusted,
        refused=isinstance(error, aiohttp.ClientConnectorCertificateError),
    )


async def _rejection(route: Route, response: aiohttp.ClientResponse) -> Rejection:
    received = bytearray()
    try:
        while len(received) < MOST_ERROR_BYTES and (chunk := await response.content.readany()):
            received += chunk
    except BROKEN_BODY:
        pass  # The status says enough.
    finally:
        response.release()
    body = received[:MOST_ERROR_BYTES].decode(errors="replace")
    return Rejection(response.status, response.headers, body, names_model=route.kind != ENDPOINT)
