from tortoise import fields

from app.boards.models import CaseFields
from app.runs.states import UNFINISHED, CellStatus, RunStatus
from app.store.fields import Owned, Record, child_of, id_field


class Run(Owned):
    """`seq` is the commit sequence number: each change of a cell takes the next one.

    `scorers` is a JSON list of frozen scorers. `ending` is the status that a cancelled or failed run
    takes once its open calls have closed. A run made `by_command` is left alone by servers' workers.
    A `kept` one never ran: it is a copy of a board's results. With `anytime`, an early stop chose those.
    """

    kind: str = id_field()
    board = child_of("Board", null=True, db_index=True)
    board_id: str | None
    status: str = id_field(default=RunStatus.QUEUED.value, db_index=True)
    ending: str | None = id_field(null=True)
    stop_reason: str | None = id_field(null=True)
    error: str | None = fields.TextField(null=True)
    by_command = fields.BooleanField(default=False)
    kept = fields.BooleanField(default=False)
    idempotency_digest: str | None = id_field(null=True, db_index=True)
    target_id: str | None = id_field(null=True)
    waiting_for_id: str | None = id_field(null=True)
    seq: int = fields.BigIntField(default=0)
    ended_at = fields.DatetimeField(null=True)

    column_count = fields.IntField()
    row_count = fields.IntField()
    repeats = fields.IntField()
    baseline = fields.IntField(default=0)
    seed: int = fields.BigIntField()
    stop_when_decided = fields.BooleanField(default=False)
    anytime = fields.BooleanField(default=False)
    margin = fields.FloatField(default=0.0)
    alpha = fields.FloatField(default=0.05)
    rerun = fields.BooleanField(default=False)
    judged = fields.BooleanField(default=False)
    scorers = fields.TextField()

    total = fields.IntField(default=0)
    done = fields.IntField(default=0)
    failed = fields.IntField(default=0)
    skipped = fields.IntField(default=0)
    cancelled = fields.IntField(default=0)
    unsettled = fields.IntField(default=0)
    # Cells of earlier turns have been offered their funds.
    funded_turn = fields.IntField(default=0)

    budget_tokens: int | None = fields.BigIntField(null=True)
    budget_nanos: int | None = fields.BigIntField(null=True)
    spent_nanos = fields.BigIntField(default=0)
    priced_calls = fields.IntField(default=0)
    unpriced_calls = fields.IntField(default=0)

    @property
    def confidence(self) -> float:
        return round(1 - self.alpha, 10)

    @property
    def has_ended(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def spent(self) -> int | None:
        """In nanos, over the calls whose price is known; None where there were calls and none is."""
        return None if self.unpriced_calls and not self.priced_calls else self.spent_nanos

    def part_id(self, prefix: str, number: int) -> str:
        """The id of one of its columns (`rcol`), rows (`rrow`) or cells (`cell`). They sort by number."""
        return f"{prefix}_{self.id.removeprefix('run_')}_{number:08d}"

    @property
    def shuffles(self) -> bool:
        """A run that may stop early takes its rows in random order, so that what ran is a fair sample."""
        return self.stop_when_decided or self.budget_tokens is not None or self.budget_nanos is not None

    def ordinal(self, row: int, column: int, repeat: int) -> int:
        return (row * self.column_count + column) * self.repeats + repeat

    class Meta:
        table = "run"


def run_id_of(part_id: str) -> str:
    return "run_" + part_id.partition("_")[2].partition("_")[0]


class RunColumn(Record):
    """`variant` is a `Variant` as JSON. `used_*` counts against the budget, lost attempts included."""

    run = child_of("Run")
    run_id: str
    position = fields.IntField()
    source_id: str | None = id_field(null=True)
    letter: str = id_field()
    name = fields.TextField()
    digest: str = id_field()
    stop_reason: str | None = id_field(null=True)
    refusals = fields.IntField(default=0)
    share_tokens: int | None = fields.BigIntField(null=True)
    used_tokens = fields.BigIntField(default=0)
    used_nanos = fields.BigIntField(default=0)
    held_tokens = fields.BigIntField(default=0)
    held_nanos = fields.BigIntField(default=0)
    variant = fields.TextField()

    class Meta:
        table = "run_column"
        indexes = (("run_id", "position"),)


class RunRow(CaseFields):
    """`source_index` is the row's place on its board or in its dataset."""

    run = child_of("Run")
    run_id: str
    source_id: str | None = id_field(null=True)
    source_index = fields.IntField()

    class Meta:
        table = "run_row"
        indexes = (("run_id", "position"),)


class Cell(Record):
    """Long texts come last, so that SQLite can read the rest without them."""

    run = child_of("Run")
    run_id: str
    ordinal = fields.IntField()
    column_position = fields.IntField()
    row_position = fields.IntField()
    repeat = fields.IntField()
    status: str = id_field(db_default=CellStatus.QUEUED.value)
    seq = fields.BigIntField(db_default=0)

    # The order of work: the cells of one row and repeat share a turn.
    turn = fields.IntField()
    lane: str = id_field()
    phase = fields.IntField()
    source: str = id_field()
    lease_id: str | None = id_field(null=True)
    held_tokens = fields.BigIntField(db_default=0)
    held_nanos = fields.BigIntField(db_default=0)

    # The board on which it is the latest result, its place there, and the last success at that place.
    shown_on: str | None = id_field(null=True)
    board_column_id: str | None = id_field(null=True)
    board_row_id: str | None = id_field(null=True)
    prior_id: str | None = id_field(null=True)

    request_digest: str | None = id_field(null=True)
    output_digest: str | None = id_field(null=True)
    model: str | None = fields.TextField(null=True)
    finish_reason: str | None = id_field(null=True)
    input_tokens: int | None = fields.BigIntField(null=True)
    output_tokens: int | None = fields.BigIntField(null=True)
    cached_tokens: int | None = fields.BigIntField(null=True)
    reasoning_tokens: int | None = fields.BigIntField(null=True)
    usage_estimated = fields.BooleanField(null=True)
    cost_nanos: int | None = fields.BigIntField(null=True)
    latency_ms: int | None = fields.IntField(null=True)
    first_token_ms: int | None = fields.IntField(null=True)
    answered_at: float | None = fields.FloatField(null=True)
    error_code: str | None = id_field(null=True)
    error_message: str | None = fields.TextField(null=True)
    scores: str | None = fields.TextField(null=True)
    tool_calls: str | None = fields.TextField(null=True)
    output: str | None = fields.TextField(null=True)
    reasoning: str | None = fields.TextField(null=True)
    trials: str | None = fields.TextField(null=True)

    class Meta:
        table = "cell"
        indexes = (("run_id", "seq"), ("run_id", "phase", "lane", "turn"), ("shown_on", "board_row_id"))
