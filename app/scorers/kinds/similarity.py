"""The `similarity` kind."""

import math
from collections.abc import Sequence

from pydantic import Field

from app.providers.wire.messages import EmbeddingRequest
from app.scorers.checks.asking import Unreadable
from app.scorers.checks.base import ModelCheck
from app.scorers.checks.grades import EMPTY_REFERENCE, Ask, Grade, Scale, Scored, Subject, ValueType
from app.scorers.checks.variables import EXPECTED_OUTPUT, render


class Similarity(ModelCheck):
    """The cosine of the output's and a reference's embeddings, from 0 to 1. It can miss a negation."""

    kind = "similarity"
    title = "Embedding similarity"
    calls = "embedding"

    value: str = Field(
        EXPECTED_OUTPUT, title="Reference", description="A template. By default the row's expected output."
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC)

    def compose(self, subject: Subject, model: str) -> EmbeddingRequest:
        return EmbeddingRequest(model, (subject.output, render(self.value, subject)))

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        request = self.compose(subject, model)
        if not request.texts[1].strip():
            return EMPTY_REFERENCE
        if not subject.output.strip():
            # Providers refuse to embed nothing, and failing would drop the worst answers from the mean.
            return Scored(0.0, reasoning="The output is empty.")
        vectors = (await ask(request)).vectors
        norms = [math.hypot(*vector) for vector in vectors]
        if (
            len(vectors) != 2
            or len(vectors[0]) != len(vectors[1])
            or not all(0 < n < math.inf for n in norms)
        ):
            raise Unreadable("The provider did not return two embeddings of one size and a usable length.")
        cosine = math.fsum(a / norms[0] * (b / norms[1]) for a, b in zip(*vectors, strict=True))
        return Scored(min(1.0, max(0.0, round(cosine, 12))))
