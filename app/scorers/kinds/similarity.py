"""The `similarity` kind."""

import math
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from app.core.errors import Invalid
from app.core.limits import Limits
from app.providers.wire.messages import EmbeddingRequest
from app.scorers.checks.asking import Unreadable
from app.scorers.checks.base import ModelCheck
from app.scorers.checks.grades import EMPTY_REFERENCE, Ask, Grade, Scale, Scored, Subject, ValueType
from app.scorers.checks.variables import EXPECTED_OUTPUT, render

_LARGEST = 1e12


class Similarity(ModelCheck):
    """The cosine of the output's and a reference's embeddings, from 0 to 1. It can miss a negation."""

    kind = "similarity"
    title = "Embedding similarity"
    calls = "embedding"
    allowed_in_rows = True

    value: str = Field(
        EXPECTED_OUTPUT, title="Reference", description="A template. By default the row's expected output."
    )
    measure_by: Literal["cosine", "dot", "euclidean"] = Field(
        "cosine",
        title="Measure",
        description="dot is the dot product, and needs a threshold. euclidean gives 1 / (1 + the distance).",
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)

    @property
    def measured_scale(self) -> Scale:
        return (
            Scale(ValueType.NUMERIC, -_LARGEST, _LARGEST)
            if self.measure_by == "dot"
            else Scale(ValueType.NUMERIC)
        )

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.measure_by == "dot" and self.threshold is None:
            raise Invalid("A dot product has no range, so it needs a `threshold`.", field=["threshold"])

    def compose(self, subject: Subject, model: str) -> EmbeddingRequest:
        return EmbeddingRequest(model, (subject.output, render(self.value, subject)))

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        request = self.compose(subject, model)
        if not request.texts[1].strip():
            return EMPTY_REFERENCE
        if not subject.output.strip():
            # Providers refuse to embed nothing, and failing would drop the worst answers from the mean.
            return Scored(0.0, reasoning="The output is empty.", credit=0.0)
        vectors = (await ask(request)).vectors
        norms = [math.hypot(*vector) for vector in vectors]
        if (
            len(vectors) != 2
            or len(vectors[0]) != len(vectors[1])
            or not all(0 < n < math.inf for n in norms)
        ):
            raise Unreadable("The provider did not return two embeddings of one size and a usable length.")
        if self.measure_by == "euclidean":
            return Scored(1 / (1 + math.dist(*vectors)))
        cosine = math.fsum(a / norms[0] * (b / norms[1]) for a, b in zip(*vectors, strict=True))
        if self.measure_by == "dot":
            product = min(_LARGEST, max(-_LARGEST, round(cosine * norms[0] * norms[1], 12)))
            return Scored(product, credit=product)
        return Scored(min(1.0, max(0.0, round(cosine, 12))))
