"""Reading the audit log. It is here because `app.audit` cannot import callers and their permissions."""

from dataclasses import dataclass
from datetime import UTC, datetime

from tortoise.expressions import Q

from app.access.callers import Caller, Permission, may_be_id
from app.audit.models import AuditEntry
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching


@dataclass(frozen=True, slots=True)
class AuditFilter:
    """`action` is a whole one, or a kind of subject. `actor` and `subject` are an id, or words of a name."""

    action: str | None = None
    actor: str | None = None
    subject: str | None = None
    since: datetime | None = None
    until: datetime | None = None


def _in_utc(moment: datetime) -> datetime:
    """SQLite compares times as text, so they must all be in one zone."""
    latest, earliest = datetime(9999, 1, 1, tzinfo=UTC), datetime.fromtimestamp(0, UTC)
    return max(earliest, min(latest, moment.replace(tzinfo=moment.tzinfo or UTC))).astimezone(UTC)


async def list_entries(
    runtime: Runtime, caller: Caller, only: AuditFilter, first: int, after: str | None = None
) -> Page[AuditEntry]:
    caller.require(Permission.READ_AUDIT)
    entries = AuditEntry.filter(organization_id=caller.organization_id)
    if only.action:
        action = storable(only.action)[:60]
        entries = entries.filter(Q(action=action) | Q(action__startswith=f"{action}."))
    for side, wanted in (("actor", only.actor), ("subject", only.subject)):
        by_id = {f"{side}_id": wanted}
        if wanted and may_be_id(wanted) and await entries.filter(**by_id).exists():
            entries = entries.filter(**by_id)
        else:
            entries = matching(entries, wanted, runtime.limits, f"{side}_name")
    if only.since:
        entries = entries.filter(created_at__gte=_in_utc(only.since))
    if only.until:
        entries = entries.filter(created_at__lt=_in_utc(only.until))
    return await page_by_time(entries, first, after, runtime.limits)
