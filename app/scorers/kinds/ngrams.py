"""ROUGE, BLEU and GLEU of one output. They ignore case."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import Literal

from pydantic import Field

from app.core.errors import Invalid
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import COMPARED_CHARACTERS, COMPARED_PAIRS, LISTED_VALUES, check_size
from app.scorers.checks.grades import Grade, Scale, Scored, Subject, ValueType
from app.scorers.checks.variables import EXPECTED_OUTPUT, render

_ORDERS = range(1, 5)
# In place of a precision of 0, whose logarithm does not exist.
_SMOOTHED = 1e-7
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[\"'(\[]?\w)|(?<=[.!?][\"')\]]) ")
_ABBREVIATION = re.compile(r"\b(?:mrs?|ms|dr|prof|[js]r|st|vs|gen|gov|rev|[a-z](?:\.[a-z])+)\.$")
# The Penn Treebank's conventions, in the order in which they apply.
_TREEBANK = [
    (re.compile(pattern), spaced)
    for pattern, spaced in (
        (r'(?:^|(?<=[ (\[{<]))"(?=.)|``', " `` "),
        (r"\"|''", " '' "),
        (r"\.\.\.|--|[:,](?!\d)|[;@#$%&]", r" \g<0> "),
        (r"(?<=[^.])(?<!\b[a-z]\.[a-z])\.(?=[\])}>' ]*+$)", " ."),
        (r"[?!\][(){}<>]", r" \g<0> "),
        (r"(?<=[^'])'(?= |$)|(?:'(?:[smd]|ll|re|ve)|n't)(?= |$)", r" \g<0> "),
        (r"\b(can(?=not\b)|(?:gim|lem)(?=me\b)|(?:gon|wan)(?=na\b)|got(?=ta\b))", r"\1 "),
    )
]


def _treebank(text: str) -> list[str]:
    for pattern, spaced in _TREEBANK:
        text = pattern.sub(spaced, text)
    return text.split()


def _sentences(text: str) -> list[list[str]]:
    sentences: list[list[str]] = []
    for piece in _SENTENCE_END.split(text):
        if sentences and _ABBREVIATION.search(sentences[-1][-1][-20:]):
            sentences[-1].append(piece)
        else:
            sentences.append([piece])
    return [_treebank(" ".join(pieces)) for pieces in sentences]


def _grams(words: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[start : start + order]) for start in range(len(words) - order + 1))


def _f1(shared: int, written: int, wanted: int) -> float:
    return 2 * shared / (written + wanted) if shared else 0.0


def _common_places(written: list[str], wanted: list[str]) -> Iterator[int]:
    """Of a longest common subsequence in `wanted`. Which of equally long ones affects the score."""
    lengths = [[0] * (len(wanted) + 1)]
    for token in written:
        above, row = lengths[-1], [0]
        for at, other in enumerate(wanted):
            row.append(above[at] + 1 if token == other else max(above[at + 1], row[at]))
        lengths.append(row)
    ours, theirs = len(written), len(wanted)
    while ours and theirs:
        if written[ours - 1] == wanted[theirs - 1]:
            ours, theirs = ours - 1, theirs - 1
            yield theirs
        elif lengths[ours - 1][theirs] > lengths[ours][theirs - 1]:
            ours -= 1
        else:
            theirs -= 1


def _union_lcs(output: list[list[str]], reference: list[list[str]]) -> int:
    """The reference's words that lie on a longest common subsequence with any sentence of the output."""
    check_size(sum(map(len, output)) * sum(map(len, reference)), COMPARED_PAIRS, "pairs of words")
    on_any = Counter[str]()
    for wanted in reference:
        on_any.update(
            wanted[at] for at in {at for written in output for at in _common_places(written, wanted)}
        )
    return (on_any & Counter(chain(*output))).total()


class NgramCheck(FreeCheck):
    value: str = Field(
        EXPECTED_OUTPUT, title="Reference", description="A template. By default the row's expected output."
    )
    values: list[str] | None = Field(
        None,
        title="References",
        description="Several templates, in place of `value`.",
        min_length=1,
        max_length=LISTED_VALUES,
    )

    @property
    def templates(self) -> Sequence[str]:
        return self.values or (self.value,)

    @property
    def heavy(self) -> bool:
        return True

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.values and self.value != EXPECTED_OUTPUT:
            raise Invalid("Give `value` or `values`, not both.", field=["values"])

    def compare(self, output: str, references: list[str]) -> float:
        """None of them is empty. Each is in lower case, with single spaces."""
        raise NotImplementedError

    def measure(self, subject: Subject) -> Grade:
        texts = [subject.output, *(render(source, subject) for source in self.templates)]
        check_size(len(subject.output), COMPARED_CHARACTERS, "characters of output")
        check_size(sum(map(len, texts[1:])), COMPARED_CHARACTERS, "characters of reference")
        check_size(len(subject.output) * len(texts), COMPARED_PAIRS, "steps (characters × references)")
        output, *references = (" ".join(text.lower().split()) for text in texts)
        references = list(filter(None, references))
        return Scored(self.compare(output, references) if output and references else 0.0)


class Rouge(NgramCheck):
    """ROUGE's F1 over Penn Treebank tokens, in which punctuation counts. The best reference decides."""

    kind = "rouge"
    title = "ROUGE"

    variant: Literal["n", "l", "s"] = Field(
        "n",
        title="Variant",
        description="n: runs of tokens. l: common subsequences of sentences. s: pairs at any distance.",
    )
    n: int = Field(1, ge=1, le=10, title="Length of runs", description="For the variant n.")

    def compare(self, output: str, references: list[str]) -> float:
        return max(self._against(output, reference) for reference in references)

    def _against(self, output: str, reference: str) -> float:
        if self.variant == "n":
            ours, theirs = (_grams(_treebank(text), self.n) for text in (output, reference))
            return _f1((ours & theirs).total(), ours.total(), theirs.total())
        sentences = _sentences(output), _sentences(reference)
        written, wanted = (list(chain(*text)) for text in sentences)
        if self.variant == "l":
            return _f1(_union_lcs(*sentences), len(written), len(wanted))
        common = set(written) & set(wanted)
        kept = [[token for token in tokens if token in common] for tokens in (written, wanted)]
        check_size(sum(math.comb(len(tokens), 2) for tokens in kept), COMPARED_PAIRS, "pairs of words")
        shared = Counter(combinations(kept[0], 2)) & Counter(combinations(kept[1], 2))
        return _f1(shared.total(), math.comb(len(written), 2), math.comb(len(wanted), 2))


class Bleu(NgramCheck):
    """Sentence BLEU over runs of 1 to 4 words between spaces, or as many as a short output has."""

    kind = "bleu"
    title = "BLEU"

    def compare(self, output: str, references: list[str]) -> float:
        written, wanted = output.split(), [reference.split() for reference in references]
        logs = []
        for order in _ORDERS[: len(written)]:
            ours = _grams(written, order)
            shared = max((ours & _grams(words, order)).total() for words in wanted)
            logs.append(math.log(shared / ours.total() or _SMOOTHED))
        nearest = min(map(len, wanted), key=lambda length: (abs(length - len(written)), length))
        return math.exp(min(0, 1 - nearest / len(written)) + sum(logs) / len(logs))


class Gleu(NgramCheck):
    """Google's BLEU for sentences: the lower of precision and recall over runs of 1 to 4 words."""

    kind = "gleu"
    title = "GLEU"

    def compare(self, output: str, references: list[str]) -> float:
        def runs(text: str) -> Counter[tuple[str, ...]]:
            words = [word.rstrip(".") for word in text.split()]
            return sum((_grams(words, order) for order in _ORDERS if any(words)), Counter())

        ours = runs(output)
        return max((ours & one).total() / max(ours.total(), one.total(), 1) for one in map(runs, references))
