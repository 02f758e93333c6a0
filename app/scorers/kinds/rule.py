"""A stored rule as a scorer, and the check of its judge in a rule test run."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from app.core.errors import Invalid, Problem
from app.core.jsontext import Json
from app.providers.wire.messages import ChatRequest
from app.scorers.checks.base import FreeCheck, ModelCheck
from app.scorers.checks.grades import Ask, Assurance, Grade, Skipped, Subject, verdict
from app.scorers.checks.rules.evaluation import evaluate, read_evaluation, rule_request
from app.scorers.checks.rules.terms import Modality, RuleInputType, RuleText, Severity, Verdict, split_sample
from app.scorers.checks.variables import EXPECTED_OUTPUT

_UNDECIDED = Problem("NEEDS_CONFIRMATION", "The judge could not tell whether the output follows the rule.")
_ANY_CASE = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class Rule(ModelCheck):
    """A stored rule's judge reads the output: ALLOW passes, DENY fails, and doubt is left unscored."""

    kind = "rule"
    title = "Rule"
    calls = "chat"

    rule: str = Field(
        min_length=1, title="Rule", description="A rule's name or id.", json_schema_extra={"format": "rule"}
    )
    input_type: Annotated[Literal["facts", "code"], _ANY_CASE] = Field(
        "facts",
        title="The output is",
        description="facts: prose or a JSON object. code: a snippet or a diff.",
    )
    # The stored rule as it was when this version of the scorer was saved. The rest is filled in from it.
    pinned: SkipJsonSchema[Json] = None
    statement: SkipJsonSchema[str | None] = None
    modality: SkipJsonSchema[Modality] = Modality.MUST
    severity: SkipJsonSchema[Severity] = Severity.MEDIUM

    def _question(self, subject: Subject) -> tuple[RuleText, str | None, Json]:
        if self.statement is None:
            raise Invalid(f"The rule `{self.rule}` has not been looked up.")
        code, facts = split_sample(RuleInputType(self.input_type.upper()), subject.output)
        return RuleText(self.statement, self.modality, self.severity), code, facts

    def compose(self, subject: Subject, model: str) -> ChatRequest:
        return rule_request(*self._question(subject), model)

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        evaluation = await evaluate(*self._question(subject), model, ask)
        label, reasoning = evaluation.verdict.value, evaluation.reasoning or None
        if evaluation.verdict is Verdict.NEEDS_CONFIRMATION:
            return Skipped(_UNDECIDED, label, reasoning)
        return verdict(evaluation.verdict is Verdict.ALLOW, reasoning, label)


class RuleVerdict(FreeCheck):
    """The output is a judge's reply, and its verdict is the expected ALLOW or DENY."""

    kind = "rule_verdict"
    title = "Rule verdict"
    listed = False
    assurance = Assurance.MODEL_JUDGED

    @property
    def templates(self) -> Sequence[str]:
        return (EXPECTED_OUTPUT,)

    def measure(self, subject: Subject) -> Grade:
        evaluation = read_evaluation(subject.output, None)
        decided = evaluation.verdict is not Verdict.NEEDS_CONFIRMATION
        passed = decided and evaluation.verdict == subject.case.expected_output
        return verdict(passed, evaluation.reasoning or None, evaluation.verdict.value)
