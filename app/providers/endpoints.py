"""Targets and remote scorers' endpoints. Secret headers are never read back, nor follow a changed URL."""

from collections.abc import Mapping, Sequence

from app.access.callers import Caller, Permission, fetch, loader_of
from app.audit.recording import record
from app.core import jsontext
from app.core.errors import Conflict, Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.money import to_nanos
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.providers.auditing import audited_endpoint
from app.providers.models import Endpoint, Purpose
from app.providers.renaming import rename_in_scorers
from app.providers.values import clean_concurrency, clean_headers, clean_url, same_address

DEFAULT_CONCURRENCY = 4
DEFAULT_BODY = {"input": "{{input}}"}

_OF_TARGETS = ("body", "reply_path", "conditions")

endpoints_by_id = loader_of(Endpoint)


async def list_endpoints(runtime: Runtime, caller: Caller, purpose: Purpose | None) -> list[Endpoint]:
    caller.require(Permission.LIST)
    found = await Endpoint.filter(organization_id=caller.organization_id).order_by("created_at", "id")
    return [endpoint for endpoint in found if purpose in (None, endpoint.purpose)]


async def page_endpoints(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None
) -> Page[Endpoint]:
    caller.require(Permission.LIST)
    query = matching(Endpoint.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits, latest_first=False)


def shown_url(caller: Caller, endpoint: Endpoint) -> str | None:
    """A webhook's URL is often a secret itself."""
    return endpoint.url if Permission.MANAGE_ENDPOINTS in caller.permissions else None


def header_names(runtime: Runtime, caller: Caller, endpoint: Endpoint) -> list[str] | None:
    if Permission.MANAGE_ENDPOINTS not in caller.permissions:
        return None
    sealed = endpoint.sealed_headers
    return list(jsontext.load(runtime.vault.unseal(sealed))) if sealed else []


@atomic
async def create_endpoint(
    runtime: Runtime, caller: Caller, purpose: Purpose, fields: Mapping[str, Json]
) -> Endpoint:
    """`fields` has `name`, `url`, and any other key that `update_endpoint` takes."""
    caller.require(Permission.MANAGE_ENDPOINTS)
    endpoint = Endpoint(
        id=new_id("endp"), organization_id=caller.organization_id, purpose=purpose.value, name="", url=""
    )
    await _apply(runtime, endpoint, {"body": None, **fields})
    after = audited_endpoint(runtime, endpoint)
    await record(caller, "endpoint.created", endpoint.id, endpoint.name, after=after)
    return endpoint


@atomic
async def update_endpoint(
    runtime: Runtime, caller: Caller, endpoint_id: str, changes: Mapping[str, Json]
) -> Endpoint:
    """The keys are name, url, headers (pairs), concurrency, call_price, body, reply_path and conditions."""
    caller.require(Permission.MANAGE_ENDPOINTS)
    endpoint = await fetch(caller, Endpoint, endpoint_id, "endpoint", "id")
    old_name, before = endpoint.name, audited_endpoint(runtime, endpoint)
    await _apply(runtime, endpoint, changes)
    after = audited_endpoint(runtime, endpoint)
    await record(caller, "endpoint.updated", endpoint.id, endpoint.name, before=before, after=after)
    if endpoint.purpose == Purpose.SCORER:
        await rename_in_scorers(caller.organization_id, "endpoint", old_name, endpoint.name)
    return endpoint


@atomic
async def delete_endpoint(runtime: Runtime, caller: Caller, endpoint_id: str) -> str:
    caller.require(Permission.MANAGE_ENDPOINTS)
    endpoint = await fetch(caller, Endpoint, endpoint_id, "endpoint", "id")
    await endpoint.delete()
    before = audited_endpoint(runtime, endpoint)
    await record(caller, "endpoint.deleted", endpoint.id, endpoint.name, before=before)
    return endpoint.id


async def _apply(runtime: Runtime, endpoint: Endpoint, changes: Mapping[str, Json]) -> None:
    endpoint.name = clean_name(changes.get("name", endpoint.name) or "", runtime.limits)
    siblings = Endpoint.filter(organization_id=endpoint.organization_id, purpose=endpoint.purpose)
    if await siblings.filter(name=endpoint.name).exclude(id=endpoint.id).exists():
        raise Conflict(f"There is already an endpoint called `{endpoint.name}`.", field=["name"])
    with within("url"):
        url = clean_url(changes.get("url", endpoint.url) or "")
    if not same_address(url, endpoint.url) or "headers" in changes:
        with within("headers"):
            headers = clean_headers(changes.get("headers") or ())
        endpoint.sealed_headers = runtime.vault.seal(jsontext.dump(headers)) if headers else None
    endpoint.url = url
    if "concurrency" in changes:
        given = changes["concurrency"]
        endpoint.concurrency = clean_concurrency(
            DEFAULT_CONCURRENCY if given is None else given, runtime.limits
        )
    if "call_price" in changes:
        with within("call_price"):
            price = changes["call_price"]
            endpoint.call_price_nanos = None if price is None else to_nanos(price)
    if endpoint.purpose == Purpose.TARGET:
        _set_request(endpoint, changes, runtime.limits)
    elif stray := [name for name in _OF_TARGETS if changes.get(name)]:
        raise Invalid(
            "Only a target has this: a remote scorer's request and reply are fixed.", field=stray[:1]
        )
    await endpoint.save()


def _set_request(target: Endpoint, changes: Mapping[str, Json], limits: Limits) -> None:
    if "body" in changes:
        with within("body"):
            body = DEFAULT_BODY if changes["body"] is None else changes["body"]
            if not isinstance(body, dict | list):
                raise Invalid('The body is a JSON object or list, such as {"question": "{{input}}"}.')
            target.body = _bounded_json(body, limits)
    if "reply_path" in changes:
        with within("reply_path"):
            path = (changes["reply_path"] or "").strip()
            limits.check("name_characters", len(path), "characters in a path")
            target.reply_path = jsontext.storable(path) or None
    if "conditions" in changes:
        with within("conditions"):
            conditions = _clean_conditions(changes["conditions"] or [], limits)
            target.conditions = _bounded_json(conditions, limits) if conditions else None


def _clean_conditions(conditions: Sequence[Mapping[str, Json]], limits: Limits) -> list[Json]:
    limits.check("target_conditions", len(conditions), "conditions")
    by_name: dict[str, Json] = {}
    for place, condition in enumerate(conditions):
        with within(place):
            name = clean_name(condition["name"], limits)
            if name in by_name:
                raise Invalid(f"Two conditions are called `{name}`.", field=["name"])
            by_name[name] = {} if condition.get("values") is None else condition["values"]
            if not isinstance(by_name[name], dict):
                raise Invalid("A condition's values are an object, with a key for each.", field=["values"])
    return [{"name": name, "values": values} for name, values in by_name.items()]


def _bounded_json(value: Json, limits: Limits) -> str:
    jsontext.check_nesting(value, limits)
    text = jsontext.dump(value)
    limits.check("message_characters", len(text), "characters of JSON")
    return text
