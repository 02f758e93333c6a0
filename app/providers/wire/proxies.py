"""Sending a request through a proxy, without letting the proxy lead it to an address that is refused."""

import asyncio
import socket
import time
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from aiohttp.abc import AbstractResolver
from yarl import URL

from app.core.network import Network
from app.providers.wire import guard
from app.providers.wire.messages import CallError, Cause, Route
from app.providers.wire.registry import is_vendor_host

LOOKUP_SECONDS = 5
LOOKUP_KEPT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Proxy:
    """`url` has no password. `secrets` are that, and the header's form of it."""

    url: URL
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)


@lru_cache(maxsize=8)
def parse_proxy(given: str) -> Proxy | None:
    """None for what is no HTTP proxy's URL."""
    try:
        url = URL(given if "://" in given else f"http://{given}")
        if url.scheme not in ("http", "https") or not url.host or url.path_qs != "/" or url.fragment:
            return None
    except ValueError:
        return None
    if not (url.user or url.password):
        return Proxy(url.origin())
    token = b64encode(f"{url.user or ''}:{url.password or ''}".encode()).decode()
    return Proxy(url.origin(), {"proxy-authorization": f"Basic {token}"}, (token, url.password or ""))


class Proxies:
    def __init__(self, network: Network, resolver: AbstractResolver) -> None:
        self._network = network
        self._resolver = resolver
        # By host: the lookup of its addresses, and until when it holds.
        self._lookups: dict[str, tuple[asyncio.Future[list[str]], float]] = {}

    def proxy_for(self, url: URL) -> Proxy | None:
        given = self._network.proxy_for(url)
        proxy = parse_proxy(given) if given else None
        if given and not proxy:
            raise CallError(
                "CONNECTION_FAILED",
                f"{url.scheme.upper()}_PROXY is not of the form `http://[USER:PASSWORD@]HOST:PORT`. SOCKS is "
                "not supported. Write `@`, `/` and `#` in a password as `%40`, `%2F` and `%23`.",
                refused=True,
                cause=Cause.PROXY,
            )
        return proxy

    async def target(self, route: Route, url: URL) -> URL:
        """What to ask the proxy for. It looks a name up anew, so it is given the address that was checked.

        A name is safe with TLS, which no metadata service speaks, if it may be private or is a vendor's.
        """
        host = url.raw_host or ""
        if guard.is_literal(host):
            return url
        addresses = await self._addresses(host)
        reasons = [guard.why_refused(one, allow_private=route.allow_private) for one in addresses]
        if reason := next(filter(None, reasons), None):
            raise guard.address_refused(host, reason)
        if self._network.proxy_checks_addresses or (
            url.scheme == "https" and (route.allow_private or is_vendor_host(route.kind, route.region, host))
        ):
            return url
        if not addresses:
            raise CallError(
                "CONNECTION_FAILED",
                f"`{host}` cannot be looked up here, so its address cannot be checked. If the proxy itself "
                "refuses internal addresses, the server's operator can set "
                "PROOFBOARD_PROXY_CHECKS_ADDRESSES=true.",
                retryable=True,
                cause=Cause.ADDRESS,
            )
        # More proxies reach IPv4.
        return url.with_host(min(addresses, key=lambda address: ":" in address))

    def close(self) -> None:
        while self._lookups:
            self._lookups.popitem()[1][0].cancel()

    async def _addresses(self, host: str) -> list[str]:
        now = time.monotonic()
        self._lookups = {name: kept for name, kept in self._lookups.items() if kept[1] > now}
        if host not in self._lookups:
            self._lookups[host] = asyncio.ensure_future(self._look_up(host)), now + LOOKUP_KEPT_SECONDS
        return await asyncio.shield(self._lookups[host][0])

    async def _look_up(self, host: str) -> list[str]:
        """Where only the proxy reaches the internet, no outside name may be known."""
        with suppress(OSError, UnicodeError):
            async with asyncio.timeout(LOOKUP_SECONDS):
                return [one["host"] for one in await self._resolver.resolve(host, 0, socket.AF_UNSPEC)]
        return []
