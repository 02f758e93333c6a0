"""Which URLs may be saved, and which addresses may be connected to."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from app.core.errors import Invalid
from app.providers.wire.messages import CallError

MOST_URL_CHARACTERS = 2_000

# Cloud metadata services that live outside the link-local ranges.
_METADATA = frozenset(map(ip_address, ("100.100.100.200", "168.63.129.16", "192.0.0.192", "fd20:ce::254")))
_METADATA_NETWORK = ip_network("fd00:ec2::/32")
_IPV4_IN_LAST_BITS = tuple(map(ip_network, ("::/96", "::ffff:0:0:0/96", "64:ff9b::/96", "64:ff9b:1::/48")))


def check_url(url: str) -> None:
    """Refuse a URL that no call could go to. It is never quoted: it may hold a password."""
    if len(url) > MOST_URL_CHARACTERS:
        raise Invalid(f"A URL may have at most {MOST_URL_CHARACTERS:,} characters.")
    if not url.isprintable() or " " in url or "\\" in url:
        raise Invalid("A URL cannot hold spaces, backslashes or control characters.")
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError:
        raise Invalid("The URL's host or port is malformed.") from None
    if parts.scheme not in ("http", "https") or not host:
        raise Invalid("A URL must start with http:// or https:// and name a host.")
    if "@" in parts.netloc:
        raise Invalid("A URL cannot hold a user name or password. Give a key or a secret header instead.")
    if is_literal(host) and (reason := why_refused(host, allow_private=True)):
        raise Invalid(f"The URL's host is {reason}.")


def is_literal(host: str) -> bool:
    """Whether an HTTP client would connect to `host` without asking a resolver."""
    return ":" in host or host.replace(".", "").isdigit()


@lru_cache(maxsize=1024)
def why_refused(address: str, *, allow_private: bool) -> str | None:
    """What kind of forbidden address this is, or None if it may be connected to."""
    try:
        ip = _innermost(ip_address(address.partition("%")[0]))
    except ValueError:
        return "not an IP address in its usual form"
    if ip.is_link_local or ip in _METADATA or ip in _METADATA_NETWORK:
        return "a link-local or cloud metadata address, which is never called"
    if ip.is_multicast or ip == IPv4Address(socket.INADDR_BROADCAST):
        return "a multicast or broadcast address, which is never called"
    if not allow_private and (not ip.is_global or (isinstance(ip, IPv6Address) and ip.is_site_local)):
        return "a loopback or private address, which only the server's admin can allow"
    return None


def address_refused(host: str, reason: str) -> CallError:
    return CallError("ADDRESS_REFUSED", f"`{host}` is {reason}.", refused=True)


def _innermost(ip: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(ip, IPv4Address) or ip.is_loopback:
        return ip
    if any(ip in network for network in _IPV4_IN_LAST_BITS):
        return IPv4Address(ip.packed[-4:])
    return ip.ipv4_mapped or ip.sixtofour or (ip.teredo[1] if ip.teredo else ip)
