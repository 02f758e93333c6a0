"""One scorer's result for one answer."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.providers.wire.messages import Usage


class Outcome(StrEnum):
    SCORED = "SCORED"
    SKIPPED = "SKIPPED"
    FAILED = "FAILED"


class ScoreSource(StrEnum):
    CHECK = "CHECK"
    # A model or a remote scorer, which has to be called.
    JUDGE = "JUDGE"
    PERSON = "PERSON"


@dataclass(slots=True)
class Score:
    """Two are equal where they say the same. The ids are None until it is stored.

    An `unreadable` score found nothing to read in the output, and has the scorer's worst value.
    A `pending` score waits for its judge. It already reads as skipped, which it is if the run is cancelled.
    A judge's score is reused while `reuse_key`, for all that it read, and `judge_key` stay the same.
    `other_answer_id` is the baseline's answer that a pairwise scorer compared this one with.
    `fields` is as a grade's.
    """

    scorer_id: str
    scorer_name: str = field(compare=False)
    scorer_version: int
    outcome: str
    value: float | None = None
    passed: bool | None = None
    label: str | None = None
    reasoning: str | None = None
    unreadable: bool = False
    error_code: str | None = None
    error_message: str | None = None
    source: str = ScoreSource.CHECK.value
    model: str | None = None
    usage: Usage | None = None
    cost_nanos: int | None = None
    latency_ms: int | None = None
    reuse_key: str | None = None
    judge_key: str | None = None
    pending: bool = False
    other_answer_id: str | None = None
    fields: dict[str, float] | None = None
    id: str | None = field(default=None, compare=False)
    answer_id: str | None = field(default=None, compare=False)

    @property
    def wrong_fields(self) -> list[str] | None:
        return None if self.fields is None else [name for name, share in self.fields.items() if share < 1]
