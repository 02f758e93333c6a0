"""The providers that a server calls models through."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from proofboard.client.records import Record
from proofboard.client.transport import Transport


class Provider(Record):
    id: str
    name: str
    kind: str
    base_url: str | None
    region: str | None
    project: str | None
    has_key: bool
    uses_cloud_identity: bool
    header_names: list[str] | None
    ca_certificate: str | None
    default_model: str | None


class ProviderCheck(Record):
    ok: bool
    model: str | None
    cause: str | None
    message: str | None
    remedy: str | None
    latency_ms: int | None
    cost: Decimal | None


class Providers:
    """`fields` are those of `CreateProviderInput`, in snake case. `headers` is a mapping."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, provider_id: str) -> Provider:
        return self._transport.get("provider", provider_id, Provider)

    def create(self, kind: str, name: str | None = None, **fields: Any) -> Provider:
        given = _with_header_list(fields)
        return self._transport.mutate(
            "createProvider", "provider", Provider, name=name or kind, kind=kind, **given
        )

    def update(self, provider_id: str, **fields: Any) -> Provider:
        """What is None stays as it is. An empty text, or empty `headers`, removes what was there."""
        given = _with_header_list(fields)
        return self._transport.mutate("updateProvider", "provider", Provider, id=provider_id, **given)

    def delete(self, provider_id: str) -> None:
        self._transport.send("deleteProvider", id=provider_id)

    def check(self, provider_id: str, model: str | None = None) -> ProviderCheck:
        """Make one tiny call, which is paid for. A failure is the result, and raises nothing."""
        return self._transport.mutate("checkProvider", "check", ProviderCheck, id=provider_id, model=model)

    def list(self) -> Iterator[Provider]:
        return self._transport.pages("providerPage", Provider)


def _with_header_list(fields: Mapping[str, Any]) -> Mapping[str, Any]:
    if fields.get("headers") is None:
        return fields
    return {
        **fields,
        "headers": [{"name": name, "value": value} for name, value in fields["headers"].items()],
    }
