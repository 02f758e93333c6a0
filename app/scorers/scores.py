"""One scorer's result for one answer, as a cell stores it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from app import jsontext
from app.wire.messages import Usage


class Outcome(StrEnum):
    SCORED = "SCORED"
    SKIPPED = "SKIPPED"
    FAILED = "FAILED"


@dataclass
class Score:
    """The fields from `model` on are a paid check's. `digest` stands for all that it read.

    An `unreadable` score found nothing to read in the output, and has the scorer's worst value.
    A `pending` score waits for its judge. It already reads as skipped, which it is if the run is cancelled.
    """

    scorer_id: str
    scorer_name: str
    scorer_version: int
    outcome: str
    value: float | None = None
    passed: bool | None = None
    label: str | None = None
    reasoning: str | None = None
    unreadable: bool | None = None
    error_code: str | None = None
    error_message: str | None = None
    model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    usage_estimated: bool | None = None
    cost_nanos: int | None = None
    latency_ms: int | None = None
    digest: str | None = None
    pending: bool | None = None

    @property
    def usage(self) -> Usage | None:
        if self.input_tokens is None:
            return None
        return Usage(self.input_tokens, self.output_tokens or 0, estimated=bool(self.usage_estimated))


def dump_scores(scores: Sequence[Score]) -> str | None:
    stored = [{name: value for name, value in vars(score).items() if value is not None} for score in scores]
    return jsontext.dump(stored) if stored else None


def load_scores(text: str | None) -> list[Score]:
    return [Score(**stored) for stored in jsontext.load(text) or ()]
