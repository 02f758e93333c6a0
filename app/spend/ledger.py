"""The ledger: one entry for each logical call, taken from the organization's credit as it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any

from app.access.callers import Caller, Permission, may_be_id
from app.core.errors import Invalid
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, check_page_size, cursor_number
from app.providers.wire.messages import Usage
from app.spend import queries


class CallPurpose(StrEnum):
    MODEL = "MODEL"
    JUDGE = "JUDGE"
    TARGET = "TARGET"
    FUNCTION = "FUNCTION"


@dataclass(frozen=True, slots=True)
class Receipt:
    request_id: str
    route_id: str
    model: str | None
    purpose: CallPurpose
    usage: Usage
    list_nanos: int | None
    billed_nanos: int | None


async def record(
    runtime: Runtime,
    organization_id: str,
    receipts: Sequence[Receipt],
    board_id: str | None = None,
    run_id: str | None = None,
    *,
    takes_credit: bool = True,
) -> int:
    """Inside a write. Returns the nanos billed, which the caller must take unless it `takes_credit`."""
    day = runtime.now().date().isoformat()
    entries = [
        {
            "id": receipt.request_id,
            "organization_id": organization_id,
            "day": day,
            "board_id": board_id,
            "run_id": run_id,
            "route_id": receipt.route_id,
            "model": receipt.model,
            "purpose": receipt.purpose.value,
            "input_tokens": receipt.usage.input_tokens,
            "output_tokens": receipt.usage.output_tokens,
            "estimated": receipt.usage.estimated,
            "list_nanos": receipt.list_nanos,
            "billed_nanos": receipt.billed_nanos,
        }
        for receipt in receipts
    ]
    await sql.insert_records("ledger_entry", entries)
    billed = sum(receipt.billed_nanos or 0 for receipt in receipts)
    if billed and takes_credit:
        await queries.take_credit(organization_id, billed)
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
    keys = list(dict.fromkeys(groupings))
    totals = queries.LedgerTotals(
        keys,
        {
            "organization_id = ?": caller.organization_id,
            "day >= ?": only.first_day and only.first_day.isoformat(),
            "day <= ?": only.last_day and only.last_day.isoformat(),
            "board_id = ?": only.board_id,
            "run_id = ?": only.run_id,
            "model = ?": only.model and storable(only.model),
        },
    )
    skipped = 0 if after is None else cursor_number(after)
    found = [_spend(row, keys) for row in await totals.read(skipped, first + 1)]
    return Page.of(found, first, lambda _: str(skipped + min(first, len(found))), totals.count)


def _spend(total: Any, keys: Sequence[Grouping]) -> Spend:
    is_known = total["priced"] or not total["calls"]
    return Spend(
        {key: total[key.value] for key in keys},
        calls=total["calls"],
        unpriced_calls=total["calls"] - total["priced"],
        input_tokens=int(total["input_tokens"] or 0),
        output_tokens=int(total["output_tokens"] or 0),
        list_nanos=int(total["list_nanos"] or 0) if is_known else None,
        billed_nanos=int(total["billed_nanos"] or 0) if is_known else None,
    )
