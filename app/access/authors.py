"""The names behind stored `author_id`s."""

from collections.abc import Sequence

from app.access.callers import Caller
from app.access.models import ApiKey, Person


async def author_names(runtime: object, caller: Caller, ids: Sequence[str]) -> dict[str, str]:
    """By id, among the authors of the caller's organization. One who has lost access keeps the name."""
    keys = await ApiKey.filter(organization_id=caller.organization_id, id__in=list(ids))
    people = await Person.filter(organization_id=caller.organization_id, id__in=list(ids))
    return {key.id: key.name for key in keys} | {person.id: person.name for person in people}
