from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Record, child_of, id_field


class Measured(Record):
    """What a model call used and took, or several together. None is unknown, or that there was no call."""

    model: str | None = fields.TextField(null=True)
    input_tokens: int | None = fields.BigIntField(null=True)
    output_tokens: int | None = fields.BigIntField(null=True)
    cached_tokens: int | None = fields.BigIntField(null=True)
    reasoning_tokens: int | None = fields.BigIntField(null=True)
    usage_estimated = fields.BooleanField(null=True)
    cost_nanos: int | None = fields.BigIntField(null=True)
    latency_ms: int | None = fields.IntField(null=True)
    error_code: str | None = id_field(null=True)

    class Meta:
        abstract = True


class StoredAnswer(Measured):
    """What a column made of a row. It never changes, and lasts for as long as a cell points at it.

    `reuse_key` stands for its request, and is None where it must not be reused. `output_digest` is None
    unless the answer is whole. `size` counts the characters of its texts, trials included.
    """

    organization_id: str = id_field()
    created_at = fields.FloatField()
    reuse_key: str | None = id_field(null=True, db_index=True)
    output_digest: str | None = id_field(null=True)
    finish_reason: str | None = id_field(null=True)
    first_token_ms: int | None = fields.IntField(null=True)
    has_trials = fields.BooleanField()
    step_count: int | None = fields.IntField(null=True)
    has_tool_error = fields.BooleanField(null=True)
    size = fields.BigIntField()
    # Long texts come last, so that SQLite can read the rest without them.
    error_message: str | None = fields.TextField(null=True)
    tool_calls: str | None = fields.TextField(null=True)
    output: str | None = fields.TextField(null=True)
    reasoning: str | None = fields.TextField(null=True)
    # As `Answer.extras_text`.
    extras: str | None = fields.TextField(null=True)

    class Meta:
        table = "answer"


class StoredCheckpoint(Record):
    """Some steps of a cell that has no answer yet, with the outcomes of their calls. Its answer replaces it.

    `step_count` includes the cell's earlier steps, and `size` is the characters of `steps`.
    `resume_key` is equal for the cells of a board that can go on from these steps.
    """

    cell = child_of("Cell", db_index=True)
    cell_id: str
    resume_key: str | None = id_field(null=True, db_index=True)
    step_count = fields.IntField()
    size = fields.BigIntField()
    steps = fields.TextField()
    outcomes = fields.TextField()

    class Meta:
        table = "checkpoint"


class StoredScore(Measured):
    """A `Score` of an answer. `author_id` is for a person's, and `other_answer_id` for one of two answers."""

    answer = child_of("StoredAnswer", db_index=True)
    answer_id: str
    other_answer_id: str | None = id_field(null=True)
    author_id: str | None = id_field(null=True)
    created_at = fields.FloatField()
    source: str = id_field()
    scorer_id: str = id_field()
    scorer_version = fields.IntField()
    outcome: str = id_field()
    value: float | None = fields.FloatField(null=True)
    passed = fields.BooleanField(null=True)
    unreadable = fields.BooleanField()
    pending = fields.BooleanField()
    reuse_key: str | None = id_field(null=True)
    judge_key: str | None = id_field(null=True)
    label: str | None = fields.TextField(null=True)
    # As `Score.fields`, in JSON.
    field_results: str | None = fields.TextField(null=True)
    error_message: str | None = fields.TextField(null=True)
    reasoning: str | None = fields.TextField(null=True)

    class Meta:
        table = "score"


class CallSource(StrEnum):
    """The first four are requests to a chat model, and are shown as traces."""

    CELL = "CELL"
    JUDGE = "JUDGE"
    RECORDED = "RECORDED"
    IMPORTED = "IMPORTED"
    # One of a target's trials.
    TARGET = "TARGET"
    # An embedding or a remote scorer.
    SCORER = "SCORER"


def trace_id_of(cell_id: str, score_place: int | None = None, position: int = 0) -> str:
    """Of a call for a cell's answer or score. With the cell that made the call, it is the call's own id."""
    of_score = "" if score_place is None else f"_{score_place}"
    return f"trace_{cell_id.removeprefix('cell_')}{of_score}" + (f"_call{position + 1}" if position else "")


class StoredCall(Measured):
    """One request and its reply, made for an answer, for a score of that answer, or by an integration.

    `position` orders the calls of one answer or score, and the recorded calls of one organization.
    Texts that are stored elsewhere are left out. The `request` of a first call is rendered again from
    its cell, and a `final` call has its reply and its error's message in its answer or score.
    `listed_at`, in microseconds since the epoch, is the start of the run or when the call was reported.
    """

    organization_id: str = id_field()
    source: str = id_field()
    created_at = fields.FloatField()
    listed_at: int | None = fields.BigIntField(null=True)
    board_id: str | None = id_field(null=True)
    cell_id: str | None = id_field(null=True)
    answer = child_of("StoredAnswer", null=True, db_index=True)
    answer_id: str | None
    score_id: str | None = id_field(null=True)
    position: int = fields.BigIntField()
    final = fields.BooleanField()
    finish_reason: str | None = id_field(null=True)
    name: str | None = fields.TextField(null=True)
    provider: str | None = fields.TextField(null=True)
    service: str | None = fields.TextField(null=True)
    error_message: str | None = fields.TextField(null=True)
    output: str | None = fields.TextField(null=True)
    request: str | None = fields.TextField(null=True)

    class Meta:
        table = "call"
        indexes = (("organization_id", "source", "listed_at", "id"),)
