"""HTTP requests that follow no redirect, keep no cookie and reach only the addresses that they may."""

import asyncio
import socket
import ssl
from collections.abc import Mapping
from contextvars import ContextVar
from functools import cached_property
from typing import Any
from weakref import WeakSet

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.connector import Connection
from yarl import URL

from app.core.network import Network
from app.providers.wire import guard
from app.providers.wire.failures import Rejection, stream_cut, too_large
from app.providers.wire.messages import CallError, Cause, Route
from app.providers.wire.proxies import Proxies, Proxy, parse_proxy
from app.providers.wire.rate_limits import tell_listener
from app.providers.wire.registry import ENDPOINT

CONNECT_TIMEOUT_SECONDS = 30
MOST_ERROR_BYTES = 64 * 1024
MOST_TLS_CONTEXTS = 64
_BROKEN_BODY = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError)

_PROXY_WANTS_PASSWORD = 407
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
    """`secrets` are those of the proxies. Reading a body that breaks off raises one of `broken_body`."""

    broken_body = _BROKEN_BODY

    def __init__(self, network: Network) -> None:
        self._network = network
        self._sessions: dict[tuple[bool, bool], aiohttp.ClientSession] = {}
        self._tls_contexts: dict[str | None, ssl.SSLContext] = {}
        proxies = filter(None, map(parse_proxy, network.proxies.values()))
        self.secrets = tuple(secret for proxy in proxies for secret in proxy.secrets)

    @cached_property
    def _proxies(self) -> Proxies:
        """Made on first use, since a resolver needs the event loop."""
        return Proxies(self._network, aiohttp.ThreadedResolver())

    async def open(
        self, route: Route, url: URL, headers: Mapping[str, str], body: bytes | None = None
    ) -> aiohttp.ClientResponse:
        """POST `body`, or GET without one. The caller releases the response, whose status is 2xx."""
        host = url.raw_host or ""
        if guard.is_literal(host) and (reason := guard.why_refused(host, allow_private=route.allow_private)):
            raise guard.address_refused(host, reason)
        proxy = self._proxies.proxy_for(url)
        _connection_was_reused.set(False)
        try:
            try:
                response = await self._send(route, url, headers, body, proxy, pooled=True)
            except _DROPPED:
                if not _connection_was_reused.get():
                    raise
                # The server closed an idle connection as we took it. Once only, and on a new one.
                response = await self._send(route, url, headers, body, proxy, pooled=False)
        except ValueError as error:
            if isinstance(error, aiohttp.ClientConnectionError):
                raise _unreachable(url, proxy, error) from None
            raise CallError(
                "BAD_REQUEST",
                "The URL, the key or a header holds characters that HTTP forbids.",
                refused=True,
            ) from None
        except (aiohttp.ClientError, OSError) as error:
            raise _unreachable(url, proxy, error) from None
        if proxy and response.status == _PROXY_WANTS_PASSWORD:
            response.release()
            raise _proxy_refusal(url, proxy, response.status)
        tell_listener(response.status, response.headers)
        if response.status >= 300:
            raise await _rejection(route, response)
        return response

    async def fetch(
        self, route: Route, url: URL, headers: Mapping[str, str], body: bytes | None, most_bytes: int
    ) -> str:
        """A whole answer, as text."""
        return await self.read_whole(await self.open(route, url, headers, body), most_bytes)

    async def read_whole(self, response: aiohttp.ClientResponse, most_bytes: int) -> str:
        received = bytearray()
        try:
            async for chunk in response.content.iter_any():
                received += chunk
                if len(received) > most_bytes:
                    raise too_large()
        except _BROKEN_BODY:
            raise stream_cut() from None
        finally:
            response.release()
        return received.decode(response.get_encoding() if response.charset else "utf-8-sig", "replace")

    async def close(self) -> None:
        self._proxies.close()
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def _send(
        self,
        route: Route,
        url: URL,
        headers: Mapping[str, str],
        body: bytes | None,
        proxy: Proxy | None,
        *,
        pooled: bool,
    ) -> aiohttp.ClientResponse:
        options: dict[str, Any] = {"headers": headers, "data": body, "allow_redirects": False}
        secure = url.scheme == "https"
        if (route.ca_certificate or self._network.ca_bundle) and (secure or proxy):
            options["ssl"] = await self._tls_context(route.ca_certificate)
        if proxy:
            target = await self._proxies.target(route, url)
            # Only a tunnel's opening has headers for the proxy alone.
            options.update(proxy=proxy.url, proxy_headers=proxy.headers)
            options["headers"] = {**headers, **({} if secure else proxy.headers)}
            if target != url:
                options["headers"]["host"] = url.host_port_subcomponent
                options["server_hostname"] = url.raw_host if secure else None
            url = target
        # Routes that may reach private addresses share no connection with those that may not. With a proxy,
        # the only address that is connected to is the operator's own.
        private = route.allow_private or proxy is not None
        session = self._sessions.get((private, pooled))
        if session is None:
            session = self._sessions[private, pooled] = aiohttp.ClientSession(
                connector=_Connector(allow_private=private, pooled=pooled),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_TIMEOUT_SECONDS),
            )
        return await session.request("GET" if body is None else "POST", url, **options)

    async def _tls_context(self, certificates: str | None) -> ssl.SSLContext:
        """Connections are pooled by context, so one provider's authority vouches for no other's server."""
        contexts = self._tls_contexts
        if certificates not in contexts:
            context = await asyncio.to_thread(self._network.trusting, certificates)
            if len(contexts) >= MOST_TLS_CONTEXTS:
                contexts.clear()
            contexts.setdefault(certificates, context)
        return contexts[certificates]


def _unreachable(url: URL, proxy: Proxy | None, error: Exception) -> CallError:
    # Never repr(error), nor the whole URL: the one holds the request's headers, the other may hold a token.
    if proxy and isinstance(error, aiohttp.ClientHttpProxyError):
        return _proxy_refusal(url, proxy, error.status)
    untrusted = isinstance(error, aiohttp.ClientConnectorCertificateError)
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        problem = getattr(error.certificate_error, "verify_message", None) or "it cannot be verified"
        reason = f"its certificate is not trusted ({problem.rstrip('.')})"
    elif isinstance(error, aiohttp.ClientResponseError):
        reason = "its answer is not HTTP"
    elif isinstance(error, TimeoutError):
        reason = f"no connection within {CONNECT_TIMEOUT_SECONDS} s"
    elif isinstance(error, aiohttp.ClientConnectorError):
        reason = error.os_error.strerror or str(error.os_error)
    else:
        reason = "it closed the connection"
    place, in_tls = url.host_port_subcomponent, isinstance(error, aiohttp.ClientSSLError)
    if proxy:
        place = f"{place} through the proxy {proxy.url.host_port_subcomponent}"
    return CallError(
        "CONNECTION_FAILED",
        f"No answer from {place}: {reason}.",
        retryable=not in_tls,
        refused=untrusted,
        cause=Cause.CERTIFICATE if untrusted else Cause.PROXY if proxy and not in_tls else Cause.ADDRESS,
    )


def _proxy_refusal(url: URL, proxy: Proxy, status: int) -> CallError:
    if status == _PROXY_WANTS_PASSWORD:
        problem = "refused its user name and password" if proxy.headers else "wants a user name and password"
    else:
        problem = f"{'refused' if status < 500 else 'failed'} to connect to {url.host_port_subcomponent}"
    passing = status >= 500 or status in (408, 429)
    return CallError(
        "CONNECTION_FAILED",
        f"The proxy {proxy.url.host_port_subcomponent} {problem} ({status}).",
        retryable=passing,
        refused=not passing,
        cause=Cause.PROXY,
    )


async def _rejection(route: Route, response: aiohttp.ClientResponse) -> Rejection:
    received = bytearray()
    try:
        while len(received) < MOST_ERROR_BYTES and (chunk := await response.content.readany()):
            received += chunk
    except _BROKEN_BODY:
        pass  # The status says enough.
    finally:
        response.release()
    body = received[:MOST_ERROR_BYTES].decode(errors="replace")
    return Rejection(response.status, response.headers, body, names_model=route.kind != ENDPOINT)
