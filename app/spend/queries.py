"""The SQL of spending: what every commit of a run does, and the ledger's totals."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.core.store import sql


async def credit_and_markup(organization_id: str) -> Any:
    statement = "SELECT credit_nanos, markup_basis_points FROM organization WHERE id = ?"
    return (await sql.select(statement, organization_id))[0]


async def take_credit(organization_id: str, nanos: int) -> None:
    """Down to 0 at most. The two databases have no function in common for the greater of two values."""
    await sql.execute(
        "UPDATE organization SET credit_nanos = CASE WHEN credit_nanos > ? THEN credit_nanos - ? ELSE 0 END"
        " WHERE id = ? AND credit_nanos IS NOT NULL",
        nanos,
        nanos,
        organization_id,
    )


class LedgerTotals:
    """For each combination of the columns `keys`. A condition whose value is None is left out."""

    def __init__(self, keys: Sequence[str], conditions: Mapping[str, object]) -> None:
        given = {condition: value for condition, value in conditions.items() if value is not None}
        self._values = list(given.values())
        self._statement = (
            f"SELECT {''.join(f'{key}, ' for key in keys)}COUNT(*) AS calls, COUNT(billed_nanos) AS priced,"
            " SUM(input_tokens) AS input_tokens, SUM(output_tokens) AS output_tokens,"
            " SUM(list_nanos) AS list_nanos, SUM(billed_nanos) AS billed_nanos"
            f" FROM ledger_entry WHERE {' AND '.join(given)}"
        )
        if keys:
            order = ", ".join(f"{key} NULLS LAST" for key in keys)
            self._statement += f" GROUP BY {', '.join(keys)} ORDER BY {order}"

    async def read(self, skipped: int, most: int) -> Sequence[Any]:
        return await sql.select(f"{self._statement} LIMIT ? OFFSET ?", *self._values, most, skipped)

    async def count(self) -> int:
        return int(
            (await sql.select(f"SELECT COUNT(*) FROM ({self._statement}) AS totals", *self._values))[0][0]
        )
