"""What people's labels add to a summary. `app.reviews` works it out."""

from dataclasses import dataclass

from app.stats.agreement import Agreement
from app.stats.comparison import Decision


@dataclass(frozen=True, slots=True)
class JudgeCheck:
    """`checked`: a round of labels is complete. `optimistic`: the judge was edited after they were given."""

    agreement: Agreement | None = None
    checked: bool = False
    optimistic: bool = False

    @property
    def text(self) -> str:
        found = self.agreement
        if found is None or found.rate is None:
            return "judge unchecked"
        # Only a judge that never disagreed reads 100%.
        percent = min(round(found.rate * 100), 100 if found.rate == 1 else 99)
        # Without a round, agreement alone would pass for a check of the verdict.
        subject = "judge" if self.checked else "judge unchecked; so far it"
        text = f"{subject} agrees with people on {percent}% of {found.n:,} answer{'s' * (found.n != 1)}"
        return (
            f"{text}, which is optimistic, as it was edited after they were labelled"
            if self.optimistic
            else text
        )


@dataclass(frozen=True, slots=True)
class CorrectedMean:
    """`rows` counts the labelled rows that it rests on."""

    rows: int
    mean: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class CorrectedComparison:
    """Wins, losses and ties are the people's. In `round` 0 it is a first look, which decides nothing."""

    round: int
    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    p_value: float | None
    labels_needed: int | None
    sentence: str
    failures_could_change: bool

    @property
    def rows(self) -> int:
        return self.wins + self.losses + self.ties


def conclusion(verdict: str, corrected: CorrectedComparison | None, check: JudgeCheck | None) -> str:
    """The corrected verdict leads, and the judge's own stands beside it."""
    own = f"{verdict} ({check.text})" if check else verdict
    if corrected is None:
        return own
    # A review's summaries have the corrected verdict in the place of the judge's.
    if verdict == corrected.sentence:
        return own
    if not corrected.round:
        return f"{corrected.sentence} The judge alone: {own}"
    rows = f"{corrected.rows:,} row{'s' * (corrected.rows != 1)}"
    return f"Corrected by labels on {rows}: {corrected.sentence} The judge alone: {own}"
