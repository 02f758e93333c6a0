"""The ledger: one entry for each logical call, taken from the organization's credit as it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from app.access.callers import Caller, Permission, may_be_id
from app.core.errors import Invalid
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, check_page_size, cursor_number
from app.providers.wire.messages import Usage


class CallPurpose(StrEnum):
    MODEL = "MODEL"
    JUDGE = "JUDGE"
    TARGET = "TARGET"


@dataclass(frozen=True, slots=True)
class Receipt:
    request_id: str
    route_id: str
    model: str | None
    purpose: CallPurpose
    usage: Usage
    list_nanos: int | None
    billed_nanos: int | None


_COLUMNS = (
    *("id", "organization_id", "day", "board_id", "run_id", "route_id", "model", "purpose"),
    *("input_tokens", "output_tokens", "estimated", "list_nanos", "billed_nanos"),
)


async def record(
    runtime: Runtime,
    organization_id: str,
    receipts: Sequence[Receipt],
    board_id: str | None = None,
    run_id: str | None = None,
) -> int:
    """Inside a write. Returns the nanos billed."""
    day = runtime.now().date().isoformat()
    entries = [
        (
            *(receipt.request_id, organization_id, day, board_id, run_id, receipt.route_id, receipt.model),
            *(receipt.purpose.value, receipt.usage.input_tokens, receipt.usage.output_tokens),
            *(receipt.usage.estimated, receipt.list_nanos, receipt.billed_nanos),
        )
        for receipt in receipts
    ]
    await sql.insert_many("ledger_entry", _COLUMNS, entries)
    if billed := sum(receipt.billed_nanos or 0 for receipt in receipts):
        await sql.execute(
            "UPDATE organization SET credit_nanos = CASE WHEN credit_nanos > ? THEN credit_nanos - ?"
            " ELSE 0 END"
            " WHERE id = ? AND credit_nanos IS NOT NULL",
            *(billed, billed, organization_id),
        )
    return billed


class Grouping(StrEnum):
    """Each value is a column of the ledger."""

    DAY = "day"
    BOARD = "board_id"
    RUN = "run_id"
    MODEL = "model"
    PURPOSE = "purpose"


@dataclass(frozen=True, slots=True)
class LedgerFilter:
    first_day: date | None = None
    last_day: date | None = None
    board_id: str | None = None
    run_id: str | None = None
    model: str | None = None


@dataclass(frozen=True, slots=True)
class Spend:
    """The amounts cover the calls whose price is known, and are None where there is no such call."""

    keys: dict[Grouping, str | None]
    calls: int
    unpriced_calls: int
    input_tokens: int
    output_tokens: int
    list_nanos: int | None
    billed_nanos: int | None


async def spend_by(
    runtime: Runtime,
    caller: Caller,
    groupings: Sequence[Grouping],
    only: LedgerFilter,
    first: int,
    after: str | None = None,
) -> Page[Spend]:
    """Totals for each combination of the groupings, in their order; with none, one total."""
    caller.require(Permission.READ_SPEND)
    check_page_size(first, runtime.limits)
    for identifier in (only.board_id, only.run_id):
        if identifier is not None and not may_be_id(identifier):
            raise Invalid("The ledger's filter holds something that is not an id.")
    conditions = {
        "organization_id = ?": caller.organization_id,
        "day >= ?": only.first_day and only.first_day.isoformat(),
        "day <= ?": only.last_day and only.last_day.isoformat(),
        "board_id = ?": only.board_id,
        "run_id = ?": only.run_id,
        "model = ?": only.model and storable(only.model),
    }
    given = {condition: value for condition, value in conditions.items() if value is not None}
    keys = list(dict.fromkeys(groupings))
    grouped = (
        f"SELECT {''.join(f'{key}, ' for key in keys)}COUNT(*) AS calls, COUNT(billed_nanos) AS priced,"
        " SUM(input_tokens) AS input_tokens, SUM(output_tokens) AS output_tokens,"
        " SUM(list_nanos) AS list_nanos, SUM(billed_nanos) AS billed_nanos"
        f" FROM ledger_entry WHERE {' AND '.join(given)}" + (f" GROUP BY {', '.join(keys)}" if keys else "")
    )
    order = f" ORDER BY {', '.join(f'{key} NULLS LAST' for key in keys)}" if keys else ""
    skipped = 0 if after is None else cursor_number(after)
    rows = await sql.select(f"{grouped}{order} LIMIT ? OFFSET ?", *given.values(), first + 1, skipped)

    async def count() -> int:
        return int((await sql.select(f"SELECT COUNT(*) FROM ({grouped}) AS totals", *given.values()))[0][0])

    totals = [
        Spend(
            {key: row[key.value] for key in keys},
            row["calls"],
            row["calls"] - row["priced"],
            int(row["input_tokens"] or 0),
            int(row["output_tokens"] or 0),
            *(None if row["calls"] and not row["priced"] else int(row[name] or 0) for name in _COLUMNS[-2:]),
        )
        for row in rows
    ]
    return Page.of(totals, first, lambda _: str(skipped + min(first, len(totals))), count)
