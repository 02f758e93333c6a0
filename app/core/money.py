"""Amounts are integers of a billionth of a dollar ("nanos")."""

from decimal import ROUND_HALF_UP, Decimal

from app.core.errors import Invalid

NANOS_PER_DOLLAR = 10**9
MOST_DOLLARS = 10**9


def to_nanos(dollars: Decimal) -> int:
    if not dollars.is_finite() or not 0 <= dollars <= MOST_DOLLARS:
        raise Invalid(f"An amount must be from 0 to {MOST_DOLLARS:,} dollars, not {dollars}.")
    return int((dollars * NANOS_PER_DOLLAR).to_integral_value(ROUND_HALF_UP))


def dollars_text(nanos: int) -> str:
    """The exact amount, without an exponent or trailing zeros."""
    return f"{Decimal(nanos).scaleb(-9).normalize():f}"


def known_dollars(nanos: int | None) -> str | None:
    """An unknown price stays None."""
    return None if nanos is None else dollars_text(nanos)


def with_markup(amount: int, markup_basis_points: int) -> int:
    """The billed amount, rounded up."""
    return amount - (-amount * markup_basis_points // 10_000)
