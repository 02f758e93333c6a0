"""The terms on which an organization spends."""

from dataclasses import dataclass

from app.errors import CreditExhausted
from app.store import sql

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
    rows = await sql.select(
        "SELECT credit_nanos, markup_basis_points FROM organization WHERE id = ?", organization_id
    )
    return Terms(*rows[0])
