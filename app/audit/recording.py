"""Adding an entry to the audit log, in the same write as the change that it describes.

await record(caller, "role.updated", None, role.name, before={"permissions": old}, after={"permissions": new})
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from app.audit.models import AuditEntry, Source
from app.core import jsontext
from app.core.ids import new_id
from app.core.jsontext import Json

HIDDEN, TOO_LONG = "(hidden)", "(too long to show)"
MOST_VALUE_CHARACTERS = 10_000


class Actor(Protocol):
    """A `Caller` is one."""

    @property
    def organization_id(self) -> str: ...

    @property
    def key_id(self) -> str | None: ...

    @property
    def name(self) -> str: ...

    @property
    def email(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """The actor of a change that a process makes as it starts."""

    organization_id: str
    key_id: None = None
    name: str = "settings"
    email: None = None


@dataclass(frozen=True, slots=True)
class Hidden:
    """A secret or a body. The log says that it was set, changed or removed, and never what it is."""

    value: object = field(repr=False)


def with_address(name: str, email: str | None) -> str:
    """People may choose their names, and two may share one, so the log has the verified address too."""
    return name if email in (None, name) else f"{name} <{email}>"


def _shown(value: Json) -> Json:
    if isinstance(value, Hidden):
        return HIDDEN if value.value else None
    return value if len(jsontext.dump(value)) <= MOST_VALUE_CHARACTERS else TOO_LONG


def _changes(before: Mapping[str, Json], after: Mapping[str, Json]) -> list[Json]:
    changes = []
    for name in {**before, **after}:
        old, new = before.get(name), after.get(name)
        if old != new and (_shown(old), _shown(new)) != (None, None):
            changes.append({"field": name, "before": _shown(old), "after": _shown(new)})
    return changes


async def record(
    actor: Actor,
    action: str,
    subject_id: str | None,
    subject_name: str,
    *,
    before: Mapping[str, Json] | None = None,
    after: Mapping[str, Json] | None = None,
    organization_id: str | None = None,
) -> None:
    """Call inside the write. `action` is the subject's kind and a verb, such as `provider.updated`.

    `before` and `after` are the subject's fields as JSON values, with every secret wrapped in `Hidden`.
    Only those that differ are kept, and where both are given and none differs, nothing is recorded.
    `organization_id` is the subject's, where that is not the actor's.
    """
    changes = _changes(before or {}, after or {})
    if before is not None and after is not None and not changes:
        return
    keyless = Source.SETTINGS if isinstance(actor, ServerSettings) else Source.COMMAND
    await AuditEntry.create(
        id=new_id("audit"),
        organization_id=organization_id or actor.organization_id,
        source=(Source.API if actor.key_id else keyless).value,
        actor_id=actor.key_id,
        actor_name=with_address(actor.name, actor.email),
        action=action,
        subject_id=subject_id,
        subject_name=subject_name,
        changes=jsontext.dump(changes),
    )
