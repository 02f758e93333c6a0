from dataclasses import dataclass

from tortoise import fields
from tortoise.models import Model
from tortoise.queryset import QuerySet

from app.core import jsontext
from app.core.cases import Case, StoredCase
from app.core.store.fields import Owned, Record, Uncommented, child_of, id_field
from app.runs.states import UNFINISHED, CellStatus, RunStatus, StopReason


class Run(Owned):
    """`seq` is the commit sequence number: each change of a cell takes the next one.

    `scorers` is a JSON list of frozen scorers. `ending` is the status that a cancelled or failed run
    takes once its open calls have closed. A run made `by_command` is left alone by servers' workers.
    A `kept` one never ran: it is a copy of a board's results. With `anytime`, an early stop chose those.
    `request_digest` stands for the input that came with the idempotency key. `restored` counts the cells
    that gave their places on the board back. A command moves `renewed_at` on for as long as it lives.
    One that is not `on_board` belongs to its board's history, but none of its cells shows there. `against`
    is an `Against` as JSON, and `slice_by` is as a board's.
    """

    kind: str = id_field()
    board = child_of("Board", null=True, db_index=True)
    board_id: str | None
    status: str = id_field(default=RunStatus.QUEUED.value, db_index=True)
    ending: str | None = id_field(null=True)
    stop_reason: str | None = id_field(null=True)
    error: str | None = fields.TextField(null=True)
    author_id: str | None = id_field(null=True)
    by_command = fields.BooleanField(default=False)
    kept = fields.BooleanField(default=False)
    idempotency_digest: str | None = id_field(null=True, db_index=True)
    request_digest: str | None = id_field(null=True)
    renewed_at: float | None = fields.FloatField(null=True)
    target_id: str | None = id_field(null=True)
    waiting_for_id: str | None = id_field(null=True)
    # JSON: what its jobs' calls wait for (`app.runs.waits`).
    waits: str | None = fields.TextField(null=True)
    # JSON: by provider and model, the `Surcharge` that a run under a budget or a credit has seen.
    surcharges: str | None = fields.TextField(null=True)
    seq: int = fields.BigIntField(default=0)
    ended_at = fields.DatetimeField(null=True)

    on_board = fields.BooleanField(default=True, db_default=True)
    against: str | None = fields.TextField(null=True)
    label: str | None = fields.TextField(null=True)
    commit: str | None = fields.TextField(null=True, source_field="git_commit")
    branch: str | None = fields.TextField(null=True, source_field="git_branch")

    column_count = fields.IntField()
    row_count = fields.IntField()
    repeats = fields.IntField()
    baseline = fields.IntField(default=0)
    seed: int = fields.BigIntField()
    stop_when_decided = fields.BooleanField(default=False)
    anytime = fields.BooleanField(default=False)
    margin = fields.FloatField(default=0.0)
    alpha = fields.FloatField(default=0.05)
    slice_by: str | None = fields.TextField(null=True)
    # A `Picked`, where its rows are no fair sample.
    picked: str | None = id_field(null=True)
    rescore = fields.BooleanField(default=False)
    judged = fields.BooleanField(default=False)
    scorers = fields.TextField()

    total = fields.IntField(default=0)
    done = fields.IntField(default=0)
    failed = fields.IntField(default=0)
    skipped = fields.IntField(default=0)
    cancelled = fields.IntField(default=0)
    unsettled = fields.IntField(default=0)
    restored = fields.IntField(default=0, db_default=0)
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
    def slice_fields(self) -> list[str]:
        return jsontext.load(self.slice_by) or []

    @property
    def has_ended(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def has_every_answer(self) -> bool:
        """But for those that an early stop left out."""
        unstopped = self.stop_reason in (None, StopReason.DECIDED)
        return self.status == RunStatus.COMPLETED and unstopped and not self.failed

    @property
    def spent(self) -> int | None:
        """In nanos, over the calls whose price is known; None where there were calls and none is."""
        return None if self.unpriced_calls and not self.priced_calls else self.spent_nanos

    @property
    def own_columns(self) -> frozenset[int]:
        """The places of all but the earlier answers that `against` put in front."""
        return frozenset(range(bool(self.against), self.column_count))

    def part_id(self, prefix: str, number: int) -> str:
        return part_id(self.id, prefix, number)

    @property
    def shuffles(self) -> bool:
        """A run that may stop early takes its rows in random order, so that what ran is a fair sample."""
        return self.stop_when_decided or self.budget_tokens is not None or self.budget_nanos is not None

    def ordinal(self, row: int, column: int, repeat: int) -> int:
        return (row * self.column_count + column) * self.repeats + repeat

    class Meta:
        table = "run"


@dataclass(frozen=True, slots=True)
class Against:
    """Whose answers a run's column A holds. `source` is a label, a run's id or a file's name.

    `new_rows` counts the run's rows that those lack, and `missing_rows` their rows that the run lacks.
    """

    source: str
    run_id: str | None
    commit: str | None
    new_rows: int
    missing_rows: int

    @staticmethod
    def of(run: Run) -> "Against | None":
        return Against(**jsontext.load(run.against)) if run.against else None


def part_id(run_id: str, prefix: str, number: int) -> str:
    """The id of a run's column (`rcol`), row (`rrow`), cell (`cell`) or answer (`ans`), in sort order."""
    return f"{prefix}_{run_id.removeprefix('run_')}_{number:08d}"


def run_id_of(part_id: str) -> str:
    return "run_" + part_id.partition("_")[2].partition("_")[0]


class RunColumn(Record):
    """`variant` is a `Variant` as JSON. `used_*` counts against the budget, lost attempts included.

    `digest` is that of the column as it was saved, and `resolution` of the model and address that it meant.
    """

    run = child_of("Run")
    run_id: str
    position = fields.IntField()
    source_id: str | None = id_field(null=True)
    letter: str = id_field()
    name = fields.TextField()
    digest: str = id_field()
    resolution: str | None = id_field(null=True)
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


class RowText(Record):
    """The texts of a row that was run, stored once for an organization. `row_text_id` gives its id."""

    expected_output: str | None = fields.TextField(null=True)
    metadata: str | None = fields.TextField(null=True)
    input = fields.TextField()

    class Meta:
        table = "row_text"


def row_text_id(organization_id: str, digest: str) -> str:
    return organization_id + digest


class RunRow(Record):
    """`source_index` is the row's place on its board or in its dataset."""

    run = child_of("Run")
    run_id: str
    position = fields.IntField()
    source_id: str | None = id_field(null=True)
    source_index = fields.IntField()
    digest: str = id_field()
    text: fields.ForeignKeyRelation[RowText] = fields.ForeignKeyField(
        "models.RowText", related_name=False, db_constraint=False, db_index=True
    )

    @classmethod
    def with_text(cls) -> QuerySet["RunRow"]:
        return cls.all().select_related("text")

    def case(self) -> Case:
        """Of a row from `with_text`."""
        return StoredCase(self.text.input, self.text.expected_output, self.text.metadata, self.digest).case()

    class Meta:
        table = "run_row"
        indexes = (("run_id", "position"),)


class Cell(Record):
    """A place in a run. `answer_id` is set once it has been worked on, or from the start to reuse one.

    The error is why it was skipped; any other is its answer's.
    """

    run = child_of("Run")
    run_id: str
    ordinal = fields.IntField()
    column_position = fields.IntField()
    row_position = fields.IntField()
    repeat = fields.IntField()
    status: str = id_field(db_default=CellStatus.QUEUED.value)
    seq = fields.BigIntField(db_default=0)
    source: str = id_field()
    answer_id: str | None = id_field(null=True)

    # The order of work: the cells of one row and repeat share a turn.
    turn = fields.IntField()
    phase = fields.IntField()
    # The provider or endpoint that it waits for; empty where it needs none.
    route_id: str = id_field()
    lease_id: str | None = id_field(null=True)
    held_tokens = fields.BigIntField(db_default=0)
    held_nanos = fields.BigIntField(db_default=0)

    # The board on which it is the latest result, its place there, and the last success at that place.
    shown_on: str | None = id_field(null=True)
    board_column_id: str | None = id_field(null=True)
    board_row_id: str | None = id_field(null=True)
    prior_id: str | None = id_field(null=True)
    prior_is_current = fields.BooleanField(db_default=False)

    error_code: str | None = id_field(null=True)
    error_message: str | None = fields.TextField(null=True)

    class Meta:
        table = "cell"
        indexes = (
            ("run_id", "seq"),
            ("run_id", "phase", "route_id", "turn"),
            ("shown_on", "board_row_id"),
            ("answer_id",),
        )


class StoredTally(Record):
    """The counts of a large run's cells up to `seq`, as compressed JSON. Its id is the run's."""

    run = child_of("Run", db_index=True)
    format: str = id_field()
    seq = fields.BigIntField()
    counts = fields.BinaryField()

    class Meta:
        table = "tally"


class CellScore(Model, metaclass=Uncommented):
    """One of its answer's scores that a cell shows, under the name that the scorer had then."""

    id = fields.BigIntField(primary_key=True)
    cell = child_of("Cell", db_index=True)
    position = fields.IntField()
    score_id: str = id_field()
    scorer_name = fields.TextField()

    class Meta:
        table = "cell_score"
