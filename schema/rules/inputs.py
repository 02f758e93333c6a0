"""The inputs of the mutations of rules."""

from typing import Any

import strawberry
from strawberry import ID, UNSET

from app.rules.judges import ModelChoice
from schema.base.mutations import given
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
    provider_id: ID = strawberry.field(description="A provider's id or name.")
    model: str | None = strawberry.field(description="Null for the provider's default.", default=None)

    def choice(self) -> ModelChoice:
        return ModelChoice(self.provider_id, self.model)


@strawberry.input
class _RuleOptions:
    name: str | None = strawberry.field(description="Null for the start of its statement.", default=UNSET)
    provider_id: ID | None = strawberry.field(
        description="Its judge's provider, by id or name. Null for the default.", default=UNSET
    )
    model: str | None = strawberry.field(
        description="Its judge's model. Null for the provider's default.", default=UNSET
    )


@strawberry.input(description="A new rule.")
class CreateRuleInput(_RuleOptions):
    statement: str = strawberry.field(description="The requirement, in plain language.")
    modality: Modality = strawberry.field(description="How binding it is.", default=Modality.MUST)
    severity: Severity = strawberry.field(
        description="How much a violation matters.", default=Severity.MEDIUM
    )


@strawberry.input(description="An omitted field stays as it is.")
class UpdateRuleInput(_RuleOptions):
    id: ID = strawberry.field(description="The rule.")
    statement: str | None = strawberry.field(description="The requirement, in plain language.", default=UNSET)
    modality: Modality | None = strawberry.field(description="How binding it is.", default=UNSET)
    severity: Severity | None = strawberry.field(description="How much a violation matters.", default=UNSET)


@strawberry.input(description="Names the rule to delete.")
class DeleteRuleInput:
    id: ID = strawberry.field(description="The rule.")


@strawberry.input(description="A new test case.")
class CreateRuleTestCaseInput:
    rule_id: ID = strawberry.field(description="The rule that it tests.")
    name: str = strawberry.field(description="What tells it from the rule's other cases.")
    sample_input: str = strawberry.field(description="Code, a JSON object of facts, or a narrative.")
    input_type: RuleInputType = strawberry.field(
        description="What the sample is.", default=RuleInputType.CODE
    )
    expected_verdict: ExpectedVerdict = strawberry.field(description="The right answer.")
    replace: bool = strawberry.field(description=_REPLACE, default=False)


@strawberry.input(description="An omitted field stays as it is.")
class UpdateRuleTestCaseInput:
    id: ID = strawberry.field(description="The test case.")
    name: str | None = strawberry.field(description="What tells it from the others.", default=UNSET)
    sample_input: str | None = strawberry.field(description="Its sample.", default=UNSET)
    input_type: RuleInputType | None = strawberry.field(description="What the sample is.", default=UNSET)
    expected_verdict: ExpectedVerdict | None = strawberry.field(
        description="The right answer.", default=UNSET
    )
    reviewed: bool | None = strawberry.field(description="True accepts a generated case.", default=UNSET)


@strawberry.input(description="Names the test case to delete.")
class DeleteRuleTestCaseInput:
    id: ID = strawberry.field(description="The test case.")


@strawberry.input(description="Names the generated cases that a person has checked.")
class AcceptRuleTestCasesInput:
    ids: list[ID] = strawberry.field(description="The test cases.")


@strawberry.input(description="A cell that a `rule` scorer judged wrongly.")
class CreateRuleTestCaseFromCellInput:
    cell_id: ID = strawberry.field(description="The cell.")
    scorer_id: ID | None = strawberry.field(description="Needed where several rules scored it.", default=None)
    expected_verdict: ExpectedVerdict | None = strawberry.field(
        description="Without it, the opposite of what the judge said.", default=None
    )
    name: str | None = strawberry.field(description="Without it, the cell's column and row.", default=None)
    replace: bool = strawberry.field(description=_REPLACE, default=False)
