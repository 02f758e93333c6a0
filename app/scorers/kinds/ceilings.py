"""Bounds on an answer's length, time and cost."""

from decimal import Decimal
from functools import cached_property
from typing import Literal

from pydantic import Field

from app.core import money
from app.core.errors import Invalid, Problem
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.grades import Grade, Skipped, Subject, requires_trace, verdict
from app.scorers.checks.words import count_words

_UNKNOWN_COST = Skipped(Problem("UNKNOWN_COST", "The call's price is not known."))


class WordCount(FreeCheck):
    """The output has at least or at most so many words."""

    kind = "word_count"
    title = "Word count"

    max: int | None = Field(None, ge=0, title="At most", description="The most words that pass.")
    min: int | None = Field(None, ge=0, title="At least", description="The fewest words that pass.")
    split: Literal["words", "whitespace"] = Field(
        "words",
        title="Split",
        description="words: runs of letters and digits. whitespace: all between spaces.",
    )

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.min is None and self.max is None:
            raise Invalid("`word_count` needs `max`, `min` or both.", field=["max"])
        if self.max is not None and (self.min or 0) > self.max:
            raise Invalid(f"`min` ({self.min}) is over `max` ({self.max}).", field=["min"])

    def measure(self, subject: Subject) -> Grade:
        count = count_words(subject.output) if self.split == "words" else len(subject.output.split())
        passed = count >= (self.min or 0) and (self.max is None or count <= self.max)
        return verdict(passed, f"Words: {count:,}.")


class Latency(FreeCheck):
    """The call took no longer than a ceiling."""

    kind = "latency"
    title = "Latency ceiling"

    max_ms: int = Field(ge=0, title="At most (ms)", description="For the whole answer, in milliseconds.")

    def measure(self, subject: Subject) -> Grade:
        if subject.latency_ms is None:
            return requires_trace("latency")
        return verdict(subject.latency_ms <= self.max_ms, f"Took {subject.latency_ms:,} ms.")


class Cost(FreeCheck):
    """The call cost no more than a ceiling."""

    kind = "cost"
    title = "Cost ceiling"

    max_usd: float = Field(
        ge=0, le=money.MOST_DOLLARS, title="At most ($)", description="For one answer, in US dollars."
    )

    @cached_property
    def _max_nanos(self) -> int:
        return money.to_nanos(Decimal(str(self.max_usd)))

    def measure(self, subject: Subject) -> Grade:
        if subject.cost_nanos is None:
            return requires_trace("cost") if subject.latency_ms is None else _UNKNOWN_COST
        return verdict(
            subject.cost_nanos <= self._max_nanos, f"Cost ${money.dollars_text(subject.cost_nanos)}."
        )
