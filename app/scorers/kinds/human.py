"""The `human` kind."""

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from app.core.errors import Invalid, Problem
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.grades import Grade, Scale, Skipped, Subject, ValueType

UNLABELLED = Skipped(Problem("UNLABELLED", "Nobody has labelled this answer yet."))
_LARGEST = 1e12


class Human(FreeCheck):
    """People grade the output, in a review or on its cell: pass or fail, or a number."""

    kind = "human"
    allowed_in_rows = False
    title = "People's labels"

    rubric: str | None = Field(
        None,
        title="Instructions",
        description="What a good output is. The people who label are shown this.",
        json_schema_extra={"format": "textarea"},
    )
    min: float | None = Field(
        None, ge=-_LARGEST, title="Lowest value", description="For a number; 0 by default."
    )
    max: float | None = Field(None, le=_LARGEST, title="Highest value", description="Empty: pass or fail.")
    threshold: SkipJsonSchema[None] = None

    @property
    def measured_scale(self) -> Scale:
        if self.min is None and self.max is None:
            return Scale()
        return Scale(ValueType.NUMERIC, self.min or 0.0, 1.0 if self.max is None else self.max)

    def prepare(self, limits: Limits) -> None:
        limits.check("message_characters", len(self.rubric or ""), "characters in a scorer's instructions")
        scale = self.measured_scale
        if scale.low >= scale.high:
            raise Invalid(f"`max` ({scale.high:g}) must be over `min` ({scale.low:g}).", field=["max"])
        super().prepare(limits)

    def measure(self, subject: Subject) -> Grade:
        return UNLABELLED
