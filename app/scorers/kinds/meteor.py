"""METEOR of one output, by NLTK."""

from dataclasses import replace
from importlib.util import find_spec

from pydantic import Field

from app.core.errors import Invalid
from app.core.limits import Limits
from app.scorers.checks.grades import Grade, Scored, Subject
from app.scorers.kinds.ngrams import NgramCheck


class _NoSynonyms:
    """In place of WordNet, which NLTK would have to download. So every machine gives the same score."""

    def synsets(self, word: str) -> list[object]:
        return []


def _words(text: str) -> list[str]:
    return [word.rstrip(".") for word in text.split()]


class Meteor(NgramCheck):
    """METEOR over words and their English stems, without synonyms. The best reference decides."""

    kind = "meteor"
    title = "METEOR"

    alpha: float = Field(0.9, ge=0, le=1, title="Alpha", description="Recall's weight against precision.")
    beta: float = Field(3, ge=0, le=100, title="Beta", description="The exponent of the penalty for order.")
    gamma: float = Field(0.5, ge=0, le=1, title="Gamma", description="The largest penalty for order.")

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if find_spec("nltk") is None:
            raise Invalid("`meteor` needs NLTK: pip install 'proofboard[meteor]'.")

    def compare(self, output: str, references: list[str]) -> float:
        from nltk.stem.porter import PorterStemmer
        from nltk.translate.meteor_score import meteor_score

        score: float = meteor_score(
            list(map(_words, references)),
            _words(output),
            stemmer=PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS),
            wordnet=_NoSynonyms(),
            alpha=self.alpha,
            beta=self.beta,
            gamma=self.gamma,
        )
        # Rounding can take a perfect match just past 1.
        return min(score, 1.0)

    def measure(self, subject: Subject) -> Grade:
        grade = super().measure(subject)
        return replace(grade, reasoning="Synonyms do not match.") if isinstance(grade, Scored) else grade
