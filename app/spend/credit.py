"""The terms on which an organization spends."""

from dataclasses import dataclass

from app.access.models import credit_lock
from app.core.errors import CreditExhausted
from app.core.store.writes import lock
from app.spend import queries

NO_CREDIT = "The organization's credit is used up. An admin can add more."


@dataclass(frozen=True, slots=True)
class Terms:
    """`credit_nanos` is None where the organization has no cap."""

    credit_nanos: int | None
    markup_basis_points: int

    def require_credit(self) -> None:
        if self.credit_nanos == 0:
            raise CreditExhausted(NO_CREDIT)


async def terms_of(organization_id: str) -> Terms:
    return Terms(*await queries.credit_and_markup(organization_id))


async def lock_credit(organization_id: str) -> Terms:
    """Inside a write: nobody else spends or reserves the credit until it commits."""
    terms = await terms_of(organization_id)
    if terms.credit_nanos is not None and await lock(credit_lock(organization_id)):
        return await terms_of(organization_id)
    return terms
