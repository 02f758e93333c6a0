"""How sure a model was of its own answer."""

import math

from pydantic import Field

from app.core.errors import Invalid, Problem
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.grades import Grade, Scale, Scored, Skipped, Subject, ValueType, verdict

# A very unlikely token may be reported as -9999, which would overflow.
HIGHEST = 1e300
_NONE_GIVEN = Skipped(
    Problem(
        "NO_LOGPROBS",
        "The answer came without log probabilities. Ask for them with the column's parameter "
        "`logprobs: true`. That needs OpenAI's chat API or one like it, and a model that gives them.",
    )
)


class Perplexity(FreeCheck):
    """How sure the model was of its tokens. The column needs the parameter `logprobs: true`."""

    kind = "perplexity"
    title = "Perplexity"

    max: float | None = Field(
        None,
        ge=0,
        title="At most",
        description="The highest perplexity that passes. Without it, the score is 1 / (1 + perplexity).",
    )

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC) if self.max is None else Scale()

    def prepare(self, limits: Limits) -> None:
        if self.max is None and (self.threshold or 0) > 1:
            raise Invalid(
                "`threshold` is for the score, 1 / (1 + perplexity). To bound the perplexity, use `max`.",
                field=["threshold"],
            )
        super().prepare(limits)

    def measure(self, subject: Subject) -> Grade:
        if subject.mean_logprob is None:
            return _NONE_GIVEN
        perplexity = math.exp(-subject.mean_logprob) if -subject.mean_logprob < math.log(HIGHEST) else HIGHEST
        reasoning = f"The perplexity is {perplexity:.6g}."
        if self.max is None:
            return Scored(1 / (1 + perplexity), reasoning=reasoning)
        return verdict(perplexity <= self.max, reasoning)
