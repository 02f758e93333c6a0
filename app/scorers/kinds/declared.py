"""A scale that the user declares, and the `{"reasoning", "value"}` reply that is read against it."""

from contextlib import suppress
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json, as_text
from app.core.limits import Limits
from app.scorers.checks.asking import Unreadable, read_object, text_field
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.bounds import LISTED_VALUES
from app.scorers.checks.grades import Scale, Scored, ValueType, verdict

_LARGEST = 1e12


class DeclaredCheck(PaidCheck):
    type: Literal["boolean", "numeric", "categorical"] | None = Field(
        None,
        title="Type of value",
        description="Empty: categorical with `labels`, numeric with `min` or `max`, else boolean.",
    )
    min: float | None = Field(None, ge=-_LARGEST, title="Lowest value", description="Numeric; 0 by default.")
    max: float | None = Field(None, le=_LARGEST, title="Highest value", description="Numeric; 1 by default.")
    labels: list[str] | None = Field(
        None, max_length=LISTED_VALUES, title="Labels", description="Categorical: the possible answers."
    )
    worth: dict[str, Annotated[float, Field(ge=-_LARGEST, le=_LARGEST)]] | None = Field(
        None, title="Worth", description="Categorical: a number for each label, so that there is a mean."
    )

    @cached_property
    def value_type(self) -> ValueType:
        if self.type:
            return ValueType(self.type.upper())
        if self.labels or self.worth:
            return ValueType.CATEGORICAL
        return ValueType.BOOLEAN if self.min is None and self.max is None else ValueType.NUMERIC

    @cached_property
    def choices(self) -> list[str]:
        return self.labels or list(self.worth or ())

    @property
    def measured_scale(self) -> Scale:
        if self.worth:
            return Scale(self.value_type, min(self.worth.values()), max(self.worth.values()))
        return Scale(self.value_type, self.min or 0.0, 1.0 if self.max is None else self.max)

    def prepare(self, limits: Limits) -> None:
        owners = {ValueType.NUMERIC: ("min", "max"), ValueType.CATEGORICAL: ("labels", "worth")}
        for owner, keys in owners.items():
            for key in keys:
                if owner is not self.value_type and getattr(self, key) is not None:
                    raise Invalid(f"`{key}` is only for a {owner.lower()} scorer.", field=[key])
        if self.value_type is ValueType.CATEGORICAL:
            self._check_labels()
        scale = self.measured_scale
        if scale.low >= scale.high:
            if self.worth:
                raise Invalid("Every label has the same worth.", field=["worth"])
            raise Invalid(f"`max` ({scale.high:g}) must be over `min` ({scale.low:g}).", field=["max"])
        super().prepare(limits)

    def _check_labels(self) -> None:
        distinct = {label.strip().casefold() for label in self.choices} - {""}
        if len(distinct) < max(2, len(self.choices)):
            raise Invalid("`labels` needs two or more labels, none empty and no two alike.", field=["labels"])
        if not self.worth:
            if self.negate or self.threshold is not None:
                raise Invalid("Labels need a `worth` to be negated or given a threshold.", field=["worth"])
            return
        for label in self.worth:
            if label not in self.choices:
                raise Invalid(
                    f"`{label}` is not a label.{did_you_mean(label, self.choices)}", field=["worth"]
                )
        for label in self.choices:
            if label not in self.worth:
                raise Invalid(f"The label `{label}` has no worth.", field=["worth"])

    def worst(self, reasoning: str) -> Scored:
        if self.value_type is ValueType.CATEGORICAL and not self.worth:
            return Scored(None, reasoning=reasoning)
        return super().worst(reasoning)

    @cached_property
    def wanted(self) -> str:
        """What `value` must be, in words."""
        scale = self.measured_scale
        if scale.type is ValueType.BOOLEAN:
            return "true or false"
        if scale.type is ValueType.NUMERIC:
            return f"a number from {scale.low:g} to {scale.high:g}"
        return f"one of {as_text(self.choices)}"

    def read(self, text: str) -> Scored:
        reply = read_object(text)
        if reply.get("value") is None:
            raise Unreadable("The reply has no `value`.")
        if (scored := self._scored(reply["value"], text_field(reply, "reasoning") or None)) is None:
            raise Unreadable(f"The reply's `value` is not {self.wanted}.")
        return scored

    def _scored(self, value: Json, reasoning: str | None) -> Scored | None:
        if isinstance(value, dict | list):
            return None
        scale, word = self.measured_scale, as_text(value).strip().casefold()
        if scale.type is ValueType.BOOLEAN:
            return verdict(word == "true", reasoning) if word in ("true", "false") else None
        if scale.type is ValueType.NUMERIC:
            with suppress(ValueError):
                if scale.low <= (number := float(word)) <= scale.high:
                    return Scored(number, reasoning=reasoning)
            return None
        for label in self.choices:
            if label.strip().casefold() == word:
                return Scored(self.worth[label] if self.worth else None, label=label, reasoning=reasoning)
        return None
