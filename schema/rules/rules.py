"""Queries and mutations of rules and their test cases."""

import strawberry

from app.core.errors import NotFound
from app.rules import cases, corrections, rules
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import DeletedPayload, Payload, mutation
from schema.base.scalars import ID
from schema.rules import inputs
from schema.rules.inputs import fields_of
from schema.rules.types import Rule, RuleTestCase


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
    @field("One rule, or null where there is none with this id.")
    async def rule(self, info: Info, id: ID) -> Rule | None:
        try:
            return Rule.of(await rules.get_rule(info.runtime, info.caller, id))
        except NotFound:
            return None

    @field("The organization's rules, the latest first.", name="rules")
    async def list_rules(self, info: Info, first: int = 50, after: str | None = None) -> Connection[Rule]:
        return connection(await rules.list_rules(info.runtime, info.caller, first, after), Rule.of)


@strawberry.type
class Mutation:
    @mutation("Saves a rule.")
    async def create_rule(self, info: Info, input: inputs.CreateRuleInput) -> RulePayload:
        rule = await rules.create_rule(info.runtime, info.caller, fields_of(input))
        return RulePayload(rule=Rule.of(rule))

    @mutation("Changes a rule. Another text or judge makes its results stale and its scorers' next version.")
    async def update_rule(self, info: Info, input: inputs.UpdateRuleInput) -> RulePayload:
        rule = await rules.update_rule(info.runtime, info.caller, input.id, fields_of(input))
        return RulePayload(rule=Rule.of(rule))

    @mutation(
        "Deletes a rule with its test cases and runs. Refused with RULE_IN_USE while a scorer applies it."
    )
    async def delete_rule(self, info: Info, input: inputs.DeleteRuleInput) -> DeletedPayload:
        await rules.delete_rule(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)

    @mutation("Adds a test case to a rule.")
    async def create_rule_test_case(
        self, info: Info, input: inputs.CreateRuleTestCaseInput
    ) -> RuleTestCasePayload:
        case = await cases.create_case(info.runtime, info.caller, input.rule_id, fields_of(input))
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Makes a test case of a wrongly judged cell. A sample that the rule has is not added again.")
    async def create_rule_test_case_from_cell(
        self, info: Info, input: inputs.CreateRuleTestCaseFromCellInput
    ) -> RuleTestCasePayload:
        wanted = corrections.Correction(**fields_of(input))
        case = await corrections.case_from_cell(info.runtime, info.caller, wanted)
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Changes a test case. Another sample or expectation makes its last result stale.")
    async def update_rule_test_case(
        self, info: Info, input: inputs.UpdateRuleTestCaseInput
    ) -> RuleTestCasePayload:
        case = await cases.update_case(info.runtime, info.caller, input.id, fields_of(input))
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Marks generated cases as reviewed, so that they count towards their rule's accuracy.")
    async def accept_rule_test_cases(
        self, info: Info, input: inputs.AcceptRuleTestCasesInput
    ) -> RuleTestCasesPayload:
        accepted = await cases.accept_cases(info.runtime, info.caller, input.ids)
        return RuleTestCasesPayload(test_cases=list(map(RuleTestCase.of, accepted)))

    @mutation("Deletes a test case.")
    async def delete_rule_test_case(
        self, info: Info, input: inputs.DeleteRuleTestCaseInput
    ) -> DeletedPayload:
        await cases.delete_case(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)
