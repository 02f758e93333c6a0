"""Queries and mutations of rules and their test cases."""

import strawberry
from strawberry import UNSET

from app.rules import cases, corrections, rules
from app.rules.judges import ModelChoice
from schema.base import ID, Connection, Info, connection, field, lookup
from schema.base.mutations import DeletedPayload, Payload, deletion, given, mutation
from schema.rules.types import ExpectedVerdict, Modality, Rule, RuleInputType, RuleTestCase, Severity

_REPLACE = (
    "Where a case has the same sample and the other verdict, give that case this verdict. "
    "Otherwise that is refused with CASE_CONFLICT."
)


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
    with_scorers: bool = field("Delete the scorers that apply it too.", default=False)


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


@strawberry.input(description="Names the generated cases that a person has checked.")
class AcceptRuleTestCasesInput:
    ids: list[ID] = field("The test cases.")


@strawberry.input(description="A cell that a `rule` scorer judged wrongly.")
class CreateRuleTestCaseFromCellInput:
    cell_id: ID = field("The cell.")
    scorer_id: ID | None = field("Needed where several rules scored it.", default=None)
    rule_id: ID | None = field(
        "A rule that need not have scored the cell. `scorerId` then picks the labels that count.",
        default=None,
    )
    expected_verdict: ExpectedVerdict | None = field(
        "Without it, what people's labels say, or else the opposite of what the judge said.", default=None
    )
    name: str | None = field("Without it, the cell's column and row.", default=None)
    replace: bool = field(_REPLACE, default=False)


@strawberry.type(description="The result of saving a rule.")
class RulePayload(Payload):
    rule: Rule | None = field("The rule as it is now.", default=None)


@strawberry.type(description="The result of saving a test case.")
class RuleTestCasePayload(Payload):
    test_case: RuleTestCase | None = field("The case as it is now.", default=None)


@strawberry.type(description="The result of accepting test cases.")
class RuleTestCasesPayload(Payload):
    test_cases: list[RuleTestCase] | None = field("As they are now.", default=None)


@strawberry.type
class Query:
    @lookup("One rule, or null where there is none with this id.")
    async def rule(self, info: Info, id: ID) -> Rule | None:
        return Rule(await rules.get_rule(info.runtime, info.caller, id))

    @field("The organization's rules, the latest first. `search` takes words of the name.", name="rules")
    async def list_rules(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Rule]:
        return connection(await rules.list_rules(info.runtime, info.caller, first, after, search), Rule)


@strawberry.type
class Mutation:
    @mutation("Saves a rule.")
    async def create_rule(self, info: Info, input: CreateRuleInput) -> RulePayload:
        return RulePayload(rule=Rule(await rules.create_rule(info.runtime, info.caller, given(input))))

    @mutation("Changes a rule. Another text or judge makes its results stale and its scorers' next version.")
    async def update_rule(self, info: Info, input: UpdateRuleInput) -> RulePayload:
        rule = await rules.update_rule(info.runtime, info.caller, input.id, given(input))
        return RulePayload(rule=Rule(rule))

    @mutation("Deletes a rule with its test cases and runs. RULE_IN_USE refuses to leave a scorer of it.")
    async def delete_rule(self, info: Info, input: DeleteRuleInput) -> DeletedPayload:
        await rules.delete_rule(info.runtime, info.caller, input.id, with_scorers=input.with_scorers)
        return DeletedPayload(deleted_id=input.id)

    @mutation("Adds a test case to a rule.")
    async def create_rule_test_case(self, info: Info, input: CreateRuleTestCaseInput) -> RuleTestCasePayload:
        case = await cases.create_case(info.runtime, info.caller, input.rule_id, given(input))
        return RuleTestCasePayload(test_case=RuleTestCase(case))

    @mutation("Makes a test case of a labelled or misjudged cell. The rule gets no sample twice.")
    async def create_rule_test_case_from_cell(
        self, info: Info, input: CreateRuleTestCaseFromCellInput
    ) -> RuleTestCasePayload:
        wanted = corrections.Correction(**given(input))
        case = await corrections.case_from_cell(info.runtime, info.caller, wanted)
        return RuleTestCasePayload(test_case=RuleTestCase(case))

    @mutation("Changes a test case. Another sample or expectation makes its last result stale.")
    async def update_rule_test_case(self, info: Info, input: UpdateRuleTestCaseInput) -> RuleTestCasePayload:
        case = await cases.update_case(info.runtime, info.caller, input.id, given(input))
        return RuleTestCasePayload(test_case=RuleTestCase(case))

    @mutation("Marks generated cases as reviewed, so that they count towards their rule's accuracy.")
    async def accept_rule_test_cases(
        self, info: Info, input: AcceptRuleTestCasesInput
    ) -> RuleTestCasesPayload:
        accepted = await cases.accept_cases(info.runtime, info.caller, input.ids)
        return RuleTestCasesPayload(test_cases=RuleTestCase.each(accepted))

    delete_rule_test_case = deletion(
        "RuleTestCase", cases.delete_case, "Deletes a test case.", noun="test case"
    )
