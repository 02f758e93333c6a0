"""What a label may be for a scorer, and when it agrees with a score."""

from dataclasses import dataclass
from functools import cached_property

from app.core import jsontext
from app.core.errors import Invalid
from app.scorers.checks.grades import Scale, ValueType
from app.scorers.frozen import FrozenScorer

_MOST_WHOLE_STEPS = 10
_STEPS_OTHERWISE = 4


def is_pairwise(scorer: FrozenScorer) -> bool:
    return scorer.check.scale.pairwise


def is_human(scorer: FrozenScorer) -> bool:
    return scorer.kind == "human"


def is_judge(scorer: FrozenScorer) -> bool:
    """Whether a chat model's opinion gives its scores."""
    asks_a_model = scorer.check.paid and scorer.route_id not in scorer.function_ids
    return asks_a_model and getattr(scorer.check, "calls", None) == "chat"


@dataclass(frozen=True)
class LabelScale:
    """Without a scorer, a label says good or bad."""

    scorer: FrozenScorer | None

    @cached_property
    def scale(self) -> Scale:
        return self.scorer.check.scale if self.scorer else Scale()

    @property
    def pairwise(self) -> bool:
        return self.scorer is not None and is_pairwise(self.scorer)

    @cached_property
    def key(self) -> str:
        """Equal for the versions of a scorer under which a value means the same."""
        negated = self.scorer is not None and self.scorer.check.negate
        ends = float(self.scale.low), float(self.scale.high)
        return jsontext.digest(jsontext.dump([*ends, self.choices, negated, self.pairwise]))

    @cached_property
    def choices(self) -> dict[str, float]:
        """The values that have names. Where there are any, no other value is allowed."""
        if self.scorer is None:
            return {"Good": 1.0, "Bad": 0.0}
        if self.pairwise or self.scale.type is ValueType.NUMERIC:
            return {}
        if self.scale.type is ValueType.BOOLEAN:
            return {"Pass": 1.0, "Fail": 0.0}
        return dict(getattr(self.scorer.check, "worth", None) or {})

    @property
    def step(self) -> float:
        """A number agrees with those that round to the same step."""
        if self.pairwise:
            return 0.5
        span = float(self.scale.high - self.scale.low)
        return 1.0 if span.is_integer() and 1 < span <= _MOST_WHOLE_STEPS else span / _STEPS_OTHERWISE

    def category(self, value: float) -> float:
        if self.choices:
            return min(self.choices.values(), key=lambda choice: abs(choice - value))
        return int((value - self.scale.low) / self.step + 0.5)

    def name_of(self, value: float) -> str | None:
        return next((name for name, choice in self.choices.items() if choice == value), None)

    @property
    def has_values(self) -> bool:
        return self.scale.type is not ValueType.CATEGORICAL or bool(self.choices)

    def require_values(self) -> None:
        if not self.has_values:
            raise Invalid(
                "This scorer's choices have no values, so it cannot be labelled. Give each a `worth`.",
                field=["scorer_id"],
            )

    def check(self, value: float) -> None:
        if self.choices and value not in self.choices.values():
            allowed = " or ".join(f"{choice:g} ({name})" for name, choice in self.choices.items())
            raise Invalid(f"A label is {allowed}, not {value:g}.", field=["value"])
        if not self.scale.low <= value <= self.scale.high:
            raise Invalid(
                f"A label is from {self.scale.low:g} to {self.scale.high:g}, not {value:g}.", field=["value"]
            )
