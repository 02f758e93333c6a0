"""What every scorer kind provides. A kind is a pydantic model of its configuration.

A kind states its `measured_scale` and the `templates` that it reads, and implements `measure`.
Negation, the threshold and the handling of failures are written here, once.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded, Problem, Refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.messages import CallError, Request
from app.scorers.checks import acceptable, variables
from app.scorers.checks.grades import (
    NO_REFERENCE,
    Ask,
    Assurance,
    Failed,
    Grade,
    Scale,
    Scored,
    Skipped,
    Subject,
    ValueType,
    verdict,
)


class Check(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    kind: ClassVar[str]
    title: ClassVar[str]
    assurance: ClassVar[Assurance] = Assurance.INDEPENDENTLY_OBSERVED
    listed: ClassVar[bool] = True
    # Whether a row may have it among its own scorers.
    allowed_in_rows: ClassVar[bool] = False

    negate: bool = Field(
        False, title="Negate", description="Swap pass and fail. For a number, the other end becomes the best."
    )
    threshold: float | None = Field(
        None, title="Pass threshold", description="Turn a number into pass or fail: this or better passes."
    )

    @classmethod
    def assurance_of(cls, config: Json) -> Assurance:
        """From the stored configuration, since lists show it for checks that they do not build."""
        return cls.assurance

    @property
    def measured_scale(self) -> Scale:
        """The scale of what `measure` returns."""
        return Scale()

    @property
    def templates(self) -> Sequence[str]:
        """Every template that this configuration renders."""
        return ()

    @property
    def sees_attachments(self) -> bool:
        """Whether its calls carry the row's images and PDFs."""
        return False

    @property
    def heavy(self) -> bool:
        """Such checks, and any check of a long output, are run off the event loop."""
        return False

    @property
    def paid(self) -> bool:
        """Whether this configuration makes calls."""
        return False

    @property
    def takes_answers_singly(self) -> bool:
        """Whether `measure` is given a row's acceptable answers one at a time, as its expected output."""
        return self._needs_reference

    def prepare(self, limits: Limits) -> None:
        """Compile what can be compiled, and raise `Invalid` for a configuration that cannot work."""
        for source in self.templates:
            limits.check("message_characters", len(source), "characters in a scorer's template")
        scale = self.measured_scale
        if self.threshold is not None and not scale.low <= self.threshold <= scale.high:
            raise Invalid(
                f"`threshold` must be from {scale.low:g} to {scale.high:g}, the range of this scorer, "
                f"not {self.threshold:g}.",
                field=["threshold"],
            )

    @cached_property
    def scale(self) -> Scale:
        """The scale of the grades that `grade` returns, after any negation or threshold."""
        measured = self.measured_scale
        if self.threshold is not None or measured.type is ValueType.BOOLEAN:
            return Scale()
        return replace(measured, higher_is_better=measured.higher_is_better != self.negate)

    def inspect(self, case: Case, *, may_have_context: bool = False) -> Skipped | None:
        """Before any call: why this row will be skipped, if it will. Raises `MissingVariable`.

        `may_have_context`: an answer can bring the `{{context}}` that its row lacks.
        """
        if self._lacks_reference(case):
            return NO_REFERENCE
        if self._variables:
            bindings = variables.bind(self._subjects(Subject(case, ""))[0])
            for name in self._variables:
                if not (may_have_context and name.partition(".")[0] == "context"):
                    bindings[name]
        return None

    def mismatch(self, case: Case) -> Problem | None:
        """Before any call: why this row's expected value lets no output be scored, if so."""
        return NO_REFERENCE.problem if self._lacks_reference(case) else None

    def check_rows(self, cases: Iterable[Case]) -> None:
        """Before a file's run: raise `Invalid` for a setting that fits none of its rows."""

    def fields_without_output(self, case: Case) -> dict[str, float] | None:
        """The `fields` of its `worst` grade, for a kind that grades each field."""
        return None

    def worst(self, reasoning: str) -> Scored:
        """The worst grade on the scale, for an output from which nothing could be extracted."""
        scale = self.scale
        if scale.type is ValueType.BOOLEAN:
            return verdict(False, reasoning)
        return Scored(scale.low if scale.higher_is_better else scale.high, reasoning=reasoning)

    @cached_property
    def _variables(self) -> tuple[str, ...]:
        """The variables whose presence depends on the row."""
        return tuple(name for name in variables.named(self.templates) if name not in variables.ALWAYS_BOUND)

    @cached_property
    def _needs_reference(self) -> bool:
        return any(name.partition(".")[0] == "expected_output" for name in variables.named(self.templates))

    def _lacks_reference(self, case: Case) -> bool:
        return case.expected_output is None and self._needs_reference

    def _subjects(self, subject: Subject) -> list[Subject]:
        return acceptable.one_by_one(subject) if self.takes_answers_singly else [subject]

    def _conclude(self, grade: Grade) -> Grade:
        """Apply the threshold and the negation. What was not scored stays as it is."""
        if (self.threshold is None and not self.negate) or not isinstance(grade, Scored):
            return grade
        passed, reasoning, credit = grade.passed, grade.reasoning, grade.credit
        if self.threshold is not None and grade.value is not None:
            scale = self.measured_scale
            rising, share = scale.higher_is_better, (grade.value - scale.low) / (scale.high - scale.low)
            if credit is None:
                credit = share if rising else 1 - share
            passed = grade.value >= self.threshold if rising else grade.value <= self.threshold
            measured = f"Measured {grade.value:.6g}; the threshold is {self.threshold:g}."
            reasoning = f"{measured} {reasoning}" if reasoning else measured
        if passed is None or (grade.unreadable and not self.negate):
            return grade
        if self.negate and credit is not None:
            credit = 1 - credit
        concluded = verdict(passed != self.negate, reasoning, grade.label, credit)
        return concluded if self.negate else replace(concluded, fields=grade.fields)


class FreeCheck(Check):
    """Needs no call."""

    allowed_in_rows = True

    def measure(self, subject: Subject) -> Grade:
        """The grade before negation and threshold. A `Refusal` fails the score."""
        raise NotImplementedError

    def mismatch(self, case: Case) -> Problem | None:
        """`measure` reads the row before the output, so an empty output shows what any would meet."""
        if "output" in variables.named(self.templates):
            return super().mismatch(case)
        grade = self.grade(Subject(case, ""))
        if isinstance(grade, Scored) or grade.problem.code not in (NO_REFERENCE.problem.code, Invalid.code):
            return None
        return grade.problem

    def grade(self, subject: Subject) -> Grade:
        """Never raises."""
        if self._lacks_reference(subject.case):
            return NO_REFERENCE
        if subject.case.acceptable is None:
            return self._conclude(self._measured(subject))
        grades = list(map(self._measured, self._subjects(subject)))
        return self._conclude(acceptable.best(grades, self.measured_scale))

    def _measured(self, subject: Subject) -> Grade:
        try:
            return self.measure(subject)
        except Refusal as refusal:
            return Failed(Problem(refusal.code, refusal.message))
        except RecursionError:
            return Failed(Problem(LimitExceeded.code, "The JSON is nested too deeply to be checked."))


class PaidCheck(Check):
    """Calls a provider, a registered endpoint or a connected function, in a scoring job.

    The configuration names it in `provider` and `model` (None: the default), `endpoint` or `function`.
    The engine resolves these, and passes the resolved `model` (empty without a provider).
    """

    calls: ClassVar[Literal["chat", "embedding", "endpoint", "function"]]
    # Scorers of such a kind make a call once for an answer, however many of them ask for it.
    shares_calls: ClassVar[bool] = False

    @property
    def paid(self) -> bool:
        return True

    @property
    def takes_answers_singly(self) -> bool:
        """A judge reads them all in one call. Functions and endpoints always get the expected output."""
        return self.calls != "chat" and (self.calls != "embedding" or self._needs_reference)

    @property
    def others(self) -> Mapping[str, Mapping[str, Json]]:
        """What else it calls, by names of its own: each a `provider` and `model`, or a `function`."""
        return {}

    @property
    def calls_its_own(self) -> bool:
        """False where it calls only its `others`."""
        return True

    def reads_steps(self, case: Case) -> bool:
        """Whether a call holds all of an answer's steps, and not its output alone."""
        return False

    def requests(self, subject: Subject, model: str) -> list[tuple[Request, str | None]]:
        """The calls to reserve for, each with its `via`."""
        asked = (self.request(one, model) for one in self._subjects(subject))
        return [(request, None) for request in asked if not isinstance(request, Grade)]

    def also_reads(self, subject: Subject, model: str) -> list[Json]:
        """What decides the grade beside the first call. A score is reused only while this is equal too."""
        return []

    def compose(self, subject: Subject, model: str) -> Request | Grade:
        """The first call, for a row that has what the check needs; or the grade, if that takes no call."""
        raise NotImplementedError

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        """The grade before negation and threshold. A `Refusal` or `CallError` fails the score."""
        raise NotImplementedError

    def request(self, subject: Subject, model: str) -> Request | Grade:
        """The first call that `grade` makes. A score is reused while it is equal."""
        if self._lacks_reference(subject.case):
            return NO_REFERENCE
        try:
            return self.compose(self._subjects(subject)[0], model)
        except Refusal as refusal:
            return Skipped(Problem(refusal.code, refusal.message))

    async def grade(self, subject: Subject, model: str, ask: Ask) -> Grade:
        """Never raises, cancellation aside: a `CallError` is a failed grade."""
        if self._lacks_reference(subject.case):
            return NO_REFERENCE
        grades = []
        try:
            for one in self._subjects(subject):
                grades.append(await self.measure(one, model, ask))
                if acceptable.is_unbeatable(grades[-1], self.measured_scale):
                    break
            return self._conclude(acceptable.best(grades, self.measured_scale))
        except (CallError, Refusal) as error:
            return Failed(Problem(error.code, error.message))


class ModelCheck(PaidCheck):
    """A paid check that calls a provider's model."""

    assurance = Assurance.MODEL_JUDGED

    provider: str | None = Field(
        None,
        title="Provider",
        description="A provider's name or id. Empty: the default provider.",
        json_schema_extra={"format": "provider"},
    )
    model: str | None = Field(
        None,
        title="Model",
        description="Empty: the provider's default model.",
        json_schema_extra={"format": "model"},
    )
