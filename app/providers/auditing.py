"""What the audit log shows of a provider and of an endpoint."""

from yarl import URL

from app.audit.recording import Hidden
from app.core import jsontext
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.core.runtime import Runtime
from app.providers.models import Endpoint, Provider
from app.providers.wire.registry import LOCAL

_PLAIN = (
    *("name", "kind", "origin", "file_path", "region", "project"),
    *("concurrency", "concurrency_rises", "requests_per_minute", "tokens_per_minute"),
)


def _secret(runtime: Runtime, sealed: str | None) -> Hidden:
    """Unsealed, since the same secret is sealed differently each time."""
    return Hidden(sealed and runtime.vault.unseal(sealed))


def audited_provider(runtime: Runtime, provider: Provider) -> dict[str, Json]:
    base_url, _, query = (provider.base_url or "").partition("?")
    models = {
        "default_model": provider.default_model,
        "enabled_models": jsontext.load(provider.enabled_models),
        "prices": jsontext.load(provider.prices),
    }
    if provider.kind == LOCAL:
        # They may name folders of the server, which only its admin is shown.
        models = {name: Hidden(value) for name, value in models.items()}
    return {
        **{name: getattr(provider, name) for name in _PLAIN},
        "base_url": base_url or None,
        "base_url_query": Hidden(query),
        "api_key": _secret(runtime, provider.sealed_key),
        "headers": _secret(runtime, provider.sealed_headers),
        "ca_certificate": Hidden(provider.ca_certificate),
        "roles": jsontext.load(provider.roles),
        **models,
    }


def audited_endpoint(runtime: Runtime, endpoint: Endpoint) -> dict[str, Json]:
    """The rest of its URL is often a secret, and its request is a body."""
    return {
        "name": endpoint.name,
        "purpose": endpoint.purpose,
        "host": URL(endpoint.url).host_port_subcomponent,
        "url": Hidden(endpoint.url),
        "headers": _secret(runtime, endpoint.sealed_headers),
        "concurrency": endpoint.concurrency,
        "call_price": known_dollars(endpoint.call_price_nanos),
        "body": Hidden(endpoint.body),
        "reply_path": endpoint.reply_path,
        "conditions": Hidden(endpoint.conditions),
    }
