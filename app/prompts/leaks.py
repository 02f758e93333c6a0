"""Keeps secrets out of published prompts, which cannot be edited and are copied to applications' disks."""

import re
from collections.abc import Iterator, Mapping

from app.access.callers import Caller
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.providers.models import Endpoint, Provider
from app.providers.routes import load_routes
from app.providers.wire.redaction import CREDENTIAL_HEADER, SHORTEST_SECRET, Secrets

# Each needs a digit or a fixed length, so that words and placeholders such as `sk-your-key-here` pass.
_KEY_FORMS = re.compile(
    r"\b(?:pb_[0-9a-f]{64}|sk-(?=[\w-]{0,200}\d)[\w-]{32}|AIza[\w-]{35}|(?:AKIA|ASIA)[A-Z0-9]{16}\b"
    r"|gh[pousr]_\w{36}|hf_[A-Za-z]{34}\b|whsec_[\w+/]{24})|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----",
    re.ASCII,
)
_CREDENTIAL_NAME = re.compile(
    r"(?:api|access|secret)[-_]?(?:key|token)\Z|(?:authorization|password|secret)\Z", re.IGNORECASE
)


async def refuse_secrets(runtime: Runtime, caller: Caller, parts: Mapping[str, Json]) -> None:
    """The refusal names the place, and never quotes the secret."""
    if not any(parts.values()):
        return
    known = await _stored_secrets(runtime, caller.organization_id)
    for path, text in _texts(parts, ()):
        if any(secret in text for secret in known):
            fault = "holds the key of one of the organization's providers or endpoints"
        elif _KEY_FORMS.search(text):
            fault = "holds what looks like a key"
        elif text and "params" in path[:2] and "properties" not in path and _CREDENTIAL_NAME.search(path[-1]):
            fault = "has a parameter that is named like a credential"
        else:
            continue
        # A deeper step may be a user's own key of an object, and so the secret itself.
        place = f"Message {int(path[1]) + 1}" if path[0] == "messages" else f"`{path[0]}`"
        raise Invalid(f"{place} {fault}. No secret may be published, so take it out.", code="HOLDS_SECRET")


def _texts(value: Json, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from _texts(item, (*path, str(place)))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            if path:
                yield (*path, ""), key
            yield from _texts(item, (*path, key))


async def _stored_secrets(runtime: Runtime, organization_id: str) -> list[str]:
    owned = (model.filter(organization_id=organization_id) for model in (Provider, Endpoint))
    ids = [route_id for query in owned for (route_id,) in await query.values_list("id")]
    keys = []
    for route in (await load_routes(runtime, organization_id, ids)).values():
        keys += [
            route.api_key or "",
            *(one for name, one in route.headers.items() if CREDENTIAL_HEADER.search(name)),
        ]
    return [form for form in Secrets(keys, ()).forms if len(form) >= SHORTEST_SECRET]
