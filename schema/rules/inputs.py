"""The inputs of the mutations of rules."""

from typing import Any

import strawberry
from strawberry import UNSET

from app.rules.judges import ModelChoice
from schema.base.fields import field
from schema.base.mutations import given
from schema.base.scalars import ID
from schema.rules.enums import ExpectedVerdict, Modality, RuleInputType, Severity

_REPLACE = (
    "Where a case has the same sample and the other verdict, give that case this verdict. "
    "Otherwise that is refused with CASE_CONFLICT."
)


def fields_of(source: Any) -> dict[str, Any]:
    """Every field that the client sent, with an enum's value as its name."""
    return {name: getattr(value, "name", value) for name, value in given(source, *vars(source)).items()}


@strawberry.input(description="A model to call.")
class ModelInput:
    provider_id: ID = field("A provider's id or name.")
    model: str | None = field("Null for the provider's default.", default=None)

    def choice(self) -> ModelChoice:
        return ModelChoice(self.provider_id, self.model)


@strawberry.input
class _RuleOptions:
    name: str | None = field("Null for the start of its statement.", default=UNSET)
    provider_id: ID | None = field(
        "Its judge's provider, by id or name. Null for the default.", default=UNSET
    )
    model: str | None = field("Its judge's model. Null for the provider's default.", default=UNSET)


@strawberry.input(description="A new rule.")
class CreateRuleInput(_RuleOptions):
    statement: str = field("The requirement, in plain language.")
    modality: Modality = field("How binding it is.", default=Modality.MUST)
    severity: Severity = field("How much a violation matters.", default=Severity.MEDIUM)


@strawberry.input(description="An omitted field stays as it is.")
class UpdateRuleInput(_RuleOptions):
    id: ID = field("The rule.")
    statement: str | None = field("The requirement, in plain language.", default=UNSET)
    modality: Modality | None = field("How binding it is.", default=UNSET)
    severity: Severity | None = field("How much a violation matters.", default=UNSET)


@strawberry.input(description="Names the rule to delete.")
class DeleteRuleInput:
    id: ID = field("The rule.")


@strawberry.input(description="A new test case.")
class CreateRuleTestCaseInput:
    rule_id: ID = field("The rule that it tests.")
    name: str = field("What tells it from the rule's other cases.")
    sample_input: str = field("Code, a JSON object of facts, or a narrative.")
    input_type: RuleInputType = field("What the sample is.", default=RuleInputType.CODE)
    expected_verdict: ExpectedVerdict = field("The right answer.")
    replace: bool = field(_REPLACE, default=False)


@strawberry.input(description="An omitted field stays as it is.")
class UpdateRuleTestCaseInput:
    id: ID = field("The test case.")
    name: str | None = field("What tells it from the others.", default=UNSET)
    sample_input: str | None = field("Its sample.", default=UNSET)
    input_type: RuleInputType | None = field("What the sample is.", default=UNSET)
    expected_verdict: ExpectedVerdict | None = field("The right answer.", default=UNSET)
    reviewed: bool | None = field("True accepts a generated case.", default=UNSET)


@strawberry.input(description="Names the test case to delete.")
class DeleteRuleTestCaseInput:
    id: ID = field("The test case.")


@strawberry.input(description="Names the generated cases that a person has checked.")
class AcceptRuleTestCasesInput:
    ids: list[ID] = field("The test cases.")


@strawberry.input(description="A cell that a `rule` scorer judged wrongly.")
class CreateRuleTestCaseFromCellInput:
    cell_id: ID = field("The cell.")
    scorer_id: ID | None = field("Needed where several rules scored it.", default=None)
    expected_verdict: ExpectedVerdict | None = field(
        "Without it, the opposite of what the judge said.", default=None
    )
    name: str | None = field("Without it, the cell's column and row.", default=None)
    replace: bool = field(_REPLACE, default=False)
