"""Precision, recall and F1 from a confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, slots=True)
class ClassFigures:
    """`support` counts the answers that should have been the label. A share of nothing is None."""

    label: str
    support: int
    predicted: int
    correct: int

    @property
    def precision(self) -> float | None:
        return self.correct / self.predicted if self.predicted else None

    @property
    def recall(self) -> float | None:
        return self.correct / self.support if self.support else None

    @property
    def f1(self) -> float | None:
        return 2 * self.correct / both if (both := self.support + self.predicted) else None


def class_figures(labels: Sequence[str], matrix: Sequence[Sequence[int]]) -> list[ClassFigures]:
    """`matrix` has a line for each expected label. Counts past the last label are of other answers."""
    return [
        ClassFigures(label, sum(matrix[at]), sum(line[at] for line in matrix), matrix[at][at])
        for at, label in enumerate(labels)
    ]


def macro_f1(figures: Sequence[ClassFigures]) -> float | None:
    """Over the classes that were expected or answered at least once."""
    known = [one.f1 for one in figures if one.f1 is not None]
    return fmean(known) if known else None
