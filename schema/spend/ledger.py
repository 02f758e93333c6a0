"""What the organization has spent."""

from datetime import date
from decimal import Decimal
from enum import Enum

import strawberry
from strawberry import enum_value

from app.boards.boards import boards_by_id
from app.providers.folders import shown_model
from app.spend import ledger
from app.spend.ledger import Grouping
from schema.base import ID, Connection, Info, Long, Wrapper, connection, dollars, field, from_record
from schema.boards.types import Board


@strawberry.enum(description="What the ledger's entries can be summed by.")
class SpendGrouping(Enum):
    DAY = enum_value("DAY", description="The day in UTC.")
    BOARD = enum_value("BOARD", description="The board, also a deleted one.")
    RUN = enum_value("RUN", description="The run, also a deleted one.")
    MODEL = enum_value("MODEL", description="The model that was asked for.")
    PURPOSE = enum_value("PURPOSE", description="Whether it answered or judged.")


@strawberry.enum(description="What a call was for.")
class CallPurpose(Enum):
    MODEL = enum_value("MODEL", description="A prompt column's answer.")
    JUDGE = enum_value("JUDGE", description="A score, or trying, testing or writing cases for a rule.")
    TARGET = enum_value("TARGET", description="A target column's answer.")
    FUNCTION = enum_value("FUNCTION", description="A user's function. What it spends itself is not charged.")


@strawberry.type(
    description="A sum of ledger entries, one for each call. A key that is not grouped by is null."
)
class Spend(Wrapper[ledger.Spend]):
    day: date | None = field("In UTC.")
    board_id: ID | None = field("Null for calls outside any board.")
    run_id: ID | None = field("Null for scratch calls.")
    model: str | None = field("Null for a target or a remote scorer.")
    purpose: CallPurpose | None = field("What the calls were for.")
    calls: Long = from_record("A call counts once, however often it was tried.")
    unpriced_calls: Long = from_record("Those whose price is unknown, and is in neither cost.")
    input_tokens: Long = from_record("Read by the models.")
    output_tokens: Long = from_record("Written by the models.")
    list_cost: Decimal | None = from_record(
        "At list price. Null where no price is known.", "list_nanos", dollars
    )
    cost: Decimal | None = from_record(
        "With the organization's markup: what was billed.", "billed_nanos", dollars
    )

    @field("Null once it has been deleted.")
    async def board(self, info: Info) -> Board | None:
        return Board.or_none(await info.load(boards_by_id, self.board_id))


def _spend(info: Info, total: ledger.Spend) -> Spend:
    day, board_id, run_id, model, purpose = (total.keys.get(grouping) for grouping in Grouping)
    return Spend(
        total,
        day=date.fromisoformat(day) if day else None,
        board_id=board_id,
        run_id=run_id,
        model=model and shown_model(info.caller, model),
        purpose=CallPurpose[purpose] if purpose else None,
    )


@strawberry.type
class Query:
    @field(
        "The ledger, summed for each combination of `groupBy` and sorted by it; without, one "
        "total. The other arguments narrow it, and both days are included."
    )
    async def spend(
        self,
        info: Info,
        group_by: list[SpendGrouping] | None = None,
        first_day: date | None = None,
        last_day: date | None = None,
        board_id: ID | None = None,
        run_id: ID | None = None,
        model: str | None = None,
        first: int = 100,
        after: str | None = None,
    ) -> Connection[Spend]:
        groupings = [Grouping[grouping.name] for grouping in group_by or ()]
        only = ledger.LedgerFilter(first_day, last_day, board_id, run_id, model)
        page = await ledger.spend_by(info.runtime, info.caller, groupings, only, first, after)
        return connection(page, lambda total: _spend(info, total))
