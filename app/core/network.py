"""How this process reaches other hosts: through which proxy, and trusting which certificates."""

import ssl
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from pathlib import Path

from yarl import URL

from app.core.errors import Invalid


@dataclass(frozen=True, slots=True)
class Network:
    """`proxies` are by a URL's scheme, as they were given. `direct` has the entries of NO_PROXY."""

    proxies: Mapping[str, str] = field(default_factory=dict, repr=False)
    direct: tuple[str, ...] = ()
    proxy_checks_addresses: bool = False
    ca_bundle: Path | None = None

    def proxy_for(self, url: URL) -> str | None:
        """Never for this machine itself, which a proxy would take for its own."""
        proxy = self.proxies.get(url.scheme)
        host = (url.raw_host or "").rstrip(".")
        if not proxy or any(_covers(entry, host, url.port) for entry in (*_OWN_MACHINE, *self.direct)):
            return None
        return proxy

    def trusting(self, certificates: str | None) -> ssl.SSLContext:
        """The system's authorities, the bundle's and these. It reads files."""
        context = ssl.create_default_context()
        context.set_alpn_protocols(["http/1.1"])
        if self.ca_bundle:
            context.load_verify_locations(self.ca_bundle)
        if certificates:
            context.load_verify_locations(cadata=certificates)
        return context


_OWN_MACHINE = ("localhost", "127.0.0.0/8", "::1", "0.0.0.0")


def _covers(entry: str, host: str, port: int | None) -> bool:
    """As in curl and Go. The standard library's check knows no ranges, which clusters list."""
    with suppress(ValueError):
        return ip_address(host) in ip_network(entry.strip("[]"), strict=False)
    domain = f".{entry.lstrip('*.')}"
    names = (host, f"{host}:{port}", f"[{host}]:{port}")
    return entry == "*" or any(f".{name}".endswith(domain) for name in names)


def read_network(environment: Mapping[str, str]) -> Network:
    def usual(name: str) -> str:
        return environment.get(name, environment.get(name.upper(), "")).strip()

    checks = environment.get("PROOFBOARD_PROXY_CHECKS_ADDRESSES", "").strip().lower()
    if checks not in ("", "true", "false"):
        raise Invalid(f"PROOFBOARD_PROXY_CHECKS_ADDRESSES must be `true` or `false`, not `{checks}`.")
    named = environment.get("PROOFBOARD_CA_BUNDLE", "").strip()
    bundle = Path(named).expanduser().absolute() if named else None
    if bundle:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(bundle)
        except OSError as error:
            problem = "it holds no certificate in PEM" if isinstance(error, ssl.SSLError) else error.strerror
            raise Invalid(f"PROOFBOARD_CA_BUNDLE names `{bundle}`: {problem}.") from None
    return Network(
        {scheme: proxy for scheme in ("http", "https") if (proxy := usual(f"{scheme}_proxy"))},
        tuple(usual("no_proxy").lower().replace(",", " ").split()),
        checks == "true",
        bundle,
    )
