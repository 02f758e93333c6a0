"""The parts of a comparison that its mean can hide, and how the verdict names them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.stats.comparison import Decision
from app.stats.sentence import rows_text

_MOST_NAMED = 3
_NAME_CHARACTERS = 60


class PartKind(StrEnum):
    CLASS = "CLASS"
    SLICE = "SLICE"
    FIELD = "FIELD"
    SCORER = "SCORER"


@dataclass(frozen=True, slots=True)
class Part:
    """Some of a comparison's rows, one field of their answers, or another scorer's view of them.

    `within` is a slice's field, or the scorer that a field belongs to. `name` is None for a reader who may
    not see the rows. `rows` counts those compared. The figures are the candidate's mean minus the baseline's,
    on a scale whose range is `span`.
    """

    kind: PartKind
    name: str | None
    within: str | None
    rows: int
    difference: float | None
    low: float | None
    high: float | None
    span: float = 1

    @property
    def title(self) -> str:
        if self.name is None:
            return f"a {self.kind.lower()}"
        name = self.name if len(self.name) <= _NAME_CHARACTERS else f"{self.name[: _NAME_CHARACTERS - 1]}…"
        return (
            f"{self.within} “{name}”" if self.kind is PartKind.SLICE else f"the {self.kind.lower()} “{name}”"
        )


def by_loss(parts: Sequence[Part]) -> list[Part]:
    """The largest first, as a share of its range."""
    return sorted(parts, key=lambda part: -abs(part.difference or 0) / part.span)


def _with_loss(part: Part) -> str:
    size = (part.difference or 0) * (100 if part.span == 1 else 1)
    number = f"{size:+,.0f}" if abs(size) >= 10 else f"{size:+.2g}"
    unit = "" if part.span != 1 else " point" if number[1:] == "1" else " points"
    return f"{part.title} ({number}{unit} on {rows_text(part.rows)})"


def _listed(parts: Sequence[Part], describe: Callable[[Part], str]) -> str:
    names = [describe(part) for part in parts[:_MOST_NAMED]]
    if rest := len(parts) - len(names):
        names.append(f"{rest:,} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def with_parts(
    sentence: str,
    candidate: str,
    decision: Decision,
    worse: Sequence[Part],
    doubtful: Sequence[Part],
    unseen: Sequence[Part] = (),
) -> str:
    """`doubtful` parts are worse each by itself, but not once their number is allowed for."""
    sentences, worse_overall = [sentence], decision is Decision.WORSE
    if worse:
        opening = "It is also worse" if worse_overall else f"But {candidate} is worse"
        sentences.append(f"{opening} on {_listed(by_loss(worse), _with_loss)}.")
    if doubtful:
        subject = "It may also" if worse or worse_overall else f"But {candidate} may"
        losses = _listed(by_loss(doubtful), _with_loss)
        sentences.append(f"{subject} be worse on {losses}, though among so many that could be chance.")
    if unseen:
        seen = _listed(unseen, lambda part: f"{part.title} ({rows_text(part.rows)})")
        sentences.append(f"Too little was seen of {seen}.")
    return " ".join(sentences)
