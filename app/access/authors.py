"""The names behind stored `author_id`s."""

from collections.abc import Sequence

from app.access.callers import Caller
from app.access.models import ApiKey, Person
from app.audit.models import AuditEntry


async def author_names(runtime: object, caller: Caller, ids: Sequence[str]) -> dict[str, str]:
    """By id, among the authors of the caller's organization. One who has lost access keeps the name."""
    keys = await ApiKey.filter(organization_id=caller.organization_id, id__in=list(ids))
    people = await Person.filter(organization_id=caller.organization_id, id__in=list(ids))
    return {key.id: key.name for key in keys} | {person.id: person.name for person in people}


async def key_author_names(runtime: object, caller: Caller, key_ids: Sequence[str]) -> dict[str, str]:
    """Who made each key, as the audit log has it."""
    entries = await AuditEntry.filter(
        organization_id=caller.organization_id, action="key.created", subject_id__in=list(key_ids)
    )
    return {str(entry.subject_id): entry.actor_name for entry in entries}
