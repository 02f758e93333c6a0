"""Which functions are connected. A shared one keeps its record, so that its runs outlast a restart of it."""

import time
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Conflict, Invalid, did_you_mean, within
from app.core.ids import new_id
from app.core.jsontext import Json, storable
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.providers.models import Function, FunctionRole

RENEW_SECONDS = 5.0
# Covers the death of the process that held the connection.
_CONNECTED_SECONDS = RENEW_SECONDS * 3
_PRIVATE_KEPT_SECONDS = 24 * 3600

Short = Annotated[str, Field(max_length=2_000)]
Argument = Literal[
    "input", "params", "messages", "output", "expected_output", "metadata", "context", "steps", "arguments"
]


class Offered(BaseModel):
    name: str
    role: Literal["column", "scorer", "tool"]
    arguments: list[Argument]
    origin: Annotated[str, Field(max_length=200_000)] = ""
    version: Short | None = None
    description: Short | None = None
    concurrency: int = Field(8, ge=1)
    params: dict[str, Json] = Field(default_factory=dict)


class Offer(BaseModel):
    """A host's first message."""

    host: str = Field(pattern=r"^host_[a-z0-9]{16,40}$")
    shared: bool = False
    scope: Annotated[str, Field(max_length=10_000)] = ""
    functions: list[Offered] = Field(min_length=1)


@atomic
async def register(runtime: Runtime, caller: Caller, offer: Offer, connection_id: str) -> list[Function]:
    """The records, in the offer's order. A host that connects again takes over from its last connection."""
    caller.require(Permission.CONNECT_FUNCTIONS)
    limits, now = runtime.limits, time.time()
    limits.check("functions", len(offer.functions), "functions of one host")
    ours = Function.filter(organization_id=caller.organization_id)
    await ours.filter(shared=False, connected_until__lt=now - _PRIVATE_KEPT_SECONDS).delete()
    if await ours.filter(host_id=offer.host).exclude(key_id=caller.key_id or "").exists():
        raise Conflict("Another key has connected a host with this id.")
    candidates = ours.filter(shared=True) if offer.shared else ours.filter(shared=False, host_id=offer.host)
    known = {(record.role, record.name): record for record in await candidates}
    records: list[Function] = []
    for offered in offer.functions:
        role, name = offered.role.upper(), clean_name(offered.name, limits)
        record = known.setdefault(
            (role, name),
            Function(
                id=new_id("func"),
                organization_id=caller.organization_id,
                role=role,
                name=name,
                host_id=offer.host,
            ),
        )
        if record in records:
            raise Invalid(f"Two {offered.role}s are called `{name}`.")
        if record.host_id != offer.host and record.is_connected:
            raise Conflict(
                f"Another program has connected a {offered.role} called `{name}`. Choose another name."
            )
        with within(place=f"The {offered.role} `{name}`"):
            limits.check("concurrency", offered.concurrency, "calls at once")
            limits.check(
                "message_characters", len(params := jsontext.dump(offered.params)), "characters of params"
            )
        identity = (str(offer.shared), offer.scope, role, name, offered.origin, offered.version)
        record.update_from_dict(
            {
                "shared": offer.shared,
                "host_id": offer.host,
                "key_id": caller.key_id or "",
                "connection_id": connection_id,
                "connected_until": now + _CONNECTED_SECONDS,
                "version": offered.version and storable(offered.version),
                "reuse_key": jsontext.digest(*identity) if offered.version else None,
                "description": storable(offered.description or "") or None,
                "arguments": jsontext.dump(list(dict.fromkeys(offered.arguments))),
                "params": params,
                "concurrency": offered.concurrency,
            }
        )
        await record.save()
        records.append(record)
    if offer.shared:
        limits.check("functions", len(known), "shared functions of an organization")
    return records


@atomic
async def renew(runtime: Runtime, caller: Caller, connection_id: str, *, connected: bool = True) -> bool:
    """False where another connection has taken over."""
    until = time.time() + (_CONNECTED_SECONDS if connected else 0)
    own = Function.filter(organization_id=caller.organization_id, connection_id=connection_id)
    return bool(await own.update(connected_until=until))


async def find_function(caller: Caller, role: FunctionRole, name: str) -> Function:
    """That of the caller's own host, else the shared one. It need not be connected just now."""
    ours = Function.filter(organization_id=caller.organization_id, role=role.value)
    candidates = await ours.filter(shared=True)
    if caller.host_id:
        own = ours.filter(shared=False, key_id=caller.key_id or "")
        candidates[:0] = await own.filter(host_id=storable(caller.host_id)[:64])
    for record in candidates:
        if record.name == name:
            return record
    hint = did_you_mean(name, [record.name for record in candidates])
    command = "proofboard connect FILE:FUNCTION --name NAME" + " --tool" * (role is FunctionRole.TOOL)
    raise Invalid(
        f"No {role.lower()} function called `{storable(name)[:80]}` has been connected.{hint} "
        f"Run the board from its file or script, or use `{command}`.",
        code="NO_FUNCTION",
    )


async def list_functions(runtime: Runtime, caller: Caller) -> Sequence[Function]:
    """The shared ones."""
    caller.require(Permission.LIST)
    return await Function.filter(organization_id=caller.organization_id, shared=True).order_by("name", "role")


@atomic
async def delete_function(runtime: Runtime, caller: Caller, function_id: str) -> str:
    caller.require(Permission.CONNECT_FUNCTIONS)
    record = await fetch(caller, Function, function_id, "function", "id")
    if record.is_connected:
        raise Conflict(f"The function `{record.name}` is connected. Stop its program first.")
    await record.delete()
    return record.id
