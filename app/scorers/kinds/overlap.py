"""How much of a reference text the output shares, from 0 to 1."""

from collections import Counter

from pydantic import Field
from rapidfuzz.distance import LCSseq, Levenshtein

from app.scorers.checks.bounds import COMPARED_CHARACTERS, check_size
from app.scorers.checks.grades import Grade, Scale, Scored, Subject, ValueType, verdict
from app.scorers.checks.variables import render
from app.scorers.checks.words import words
from app.scorers.kinds.text import ValueCheck

_CHRF_ORDERS = 6
_CHRF_BETA = 2


class OverlapCheck(ValueCheck):
    @property
    def heavy(self) -> bool:
        return True

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC)

    def compare(self, output: str, reference: str) -> float:
        raise NotImplementedError

    def measure(self, subject: Subject) -> Grade:
        return Scored(self.compared(subject))

    def compared(self, subject: Subject) -> float:
        reference = render(self.value, subject)
        check_size(len(subject.output), COMPARED_CHARACTERS, "characters of output")
        check_size(len(reference), COMPARED_CHARACTERS, "characters of reference")
        return self.compare(self.normal(subject.output), self.normal(reference))


class EditDistance(OverlapCheck):
    """The Levenshtein distance as a share of the longer text: 0 is identical, and lower is better."""

    kind = "edit_distance"
    title = "Edit distance"

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC, higher_is_better=False)

    def compare(self, output: str, reference: str) -> float:
        return Levenshtein.normalized_distance(output, reference)


class Edits(OverlapCheck):
    """The output is at most so many edits of one character away from a text (the Levenshtein distance)."""

    kind = "edits"
    title = "Edit ceiling"

    max: int = Field(ge=0, title="At most", description="Insertions, deletions and replacements.")

    @property
    def measured_scale(self) -> Scale:
        return Scale()

    def compare(self, output: str, reference: str) -> float:
        return Levenshtein.distance(output, reference)

    def measure(self, subject: Subject) -> Grade:
        edits = self.compared(subject)
        return verdict(edits <= self.max, f"Edits: {edits:,}.")


class WordOverlap(OverlapCheck):
    ignore_case: bool = Field(True, title="Ignore case", description="Treat upper and lower case alike.")

    def shared(self, output: list[str], reference: list[str]) -> int:
        raise NotImplementedError

    def compare(self, output: str, reference: str) -> float:
        written, wanted = words(output), words(reference)
        if not (written or wanted):
            return float(output == reference)
        return 2 * self.shared(written, wanted) / (len(written) + len(wanted))


class TokenF1(WordOverlap):
    """The F1 of the words that the output and the reference share, in any order."""

    kind = "token_f1"
    title = "Token F1"

    def shared(self, output: list[str], reference: list[str]) -> int:
        return (Counter(output) & Counter(reference)).total()


class RougeL(WordOverlap):
    """The F1 of the longest sequence of words that the output and the reference share in order."""

    kind = "rouge_l"
    title = "ROUGE-L"

    def shared(self, output: list[str], reference: list[str]) -> int:
        return LCSseq.similarity(output, reference)


def _grams(text: str, order: int) -> Counter[str]:
    return Counter(text[start : start + order] for start in range(len(text) - order + 1))


class Chrf(OverlapCheck):
    """The F-score of shared runs of 1 to 6 characters, with recall weighted twice. Suits translation."""

    kind = "chrf"
    title = "chrF"

    def compare(self, output: str, reference: str) -> float:
        output, reference = "".join(output.split()), "".join(reference.split())
        orders = min(_CHRF_ORDERS, len(output), len(reference))
        precision = recall = 0.0
        for order in range(1, orders + 1):
            shared = (_grams(output, order) & _grams(reference, order)).total()
            precision += shared / (len(output) - order + 1)
            recall += shared / (len(reference) - order + 1)
        if not precision:
            return 0.0
        weight = _CHRF_BETA**2
        return (1 + weight) * precision * recall / (weight * precision + recall) / orders
