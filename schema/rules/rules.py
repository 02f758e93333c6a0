"""Queries and mutations of rules and their test cases."""

import strawberry
from strawberry import ID

from app.errors import NotFound
from app.rules import cases, corrections, generating, rules, testing
from app.rules.judges import DEFAULT
from app.runs.planning.plans import RunOptions
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.mutations import DeletedPayload, Payload, mutation
from schema.rules import inputs
from schema.rules.inputs import fields_of
from schema.rules.types import Rule, RuleTestCase
from schema.runs.runs import budget_of
from schema.runs.types import Run, RunPayload


@strawberry.type(description="The result of saving a rule.")
class RulePayload(Payload):
    rule: Rule | None = strawberry.field(description="The rule as it is now.", default=None)


@strawberry.type(description="The result of saving a test case.")
class RuleTestCasePayload(Payload):
    test_case: RuleTestCase | None = strawberry.field(description="The case as it is now.", default=None)


@strawberry.type(description="The result of accepting test cases.")
class RuleTestCasesPayload(Payload):
    test_cases: list[RuleTestCase] | None = strawberry.field(description="As they are now.", default=None)


@strawberry.type
class Query:
    @strawberry.field(description="One rule, or null where there is none with this id.")
    async def rule(self, info: Info, id: ID) -> Rule | None:
        try:
            return Rule.of(await rules.get_rule(info.context.runtime, info.context.caller, id))
        except NotFound:
            return None

    @strawberry.field(name="rules", description="The organization's rules, the latest first.")
    async def list_rules(self, info: Info, first: int = 50, after: str | None = None) -> Connection[Rule]:
        return connection(
            await rules.list_rules(info.context.runtime, info.context.caller, first, after), Rule.of
        )


@strawberry.type
class Mutation:
    @mutation("Saves a rule.")
    async def create_rule(self, info: Info, input: inputs.CreateRuleInput) -> RulePayload:
        rule = await rules.create_rule(info.context.runtime, info.context.caller, fields_of(input))
        return RulePayload(rule=Rule.of(rule))

    @mutation("Changes a rule. Another text or judge makes its results stale and its scorers' next version.")
    async def update_rule(self, info: Info, input: inputs.UpdateRuleInput) -> RulePayload:
        rule = await rules.update_rule(info.context.runtime, info.context.caller, input.id, fields_of(input))
        return RulePayload(rule=Rule.of(rule))

    @mutation(
        "Deletes a rule with its test cases and runs. Refused with RULE_IN_USE while a scorer applies it."
    )
    async def delete_rule(self, info: Info, input: inputs.DeleteRuleInput) -> DeletedPayload:
        await rules.delete_rule(info.context.runtime, info.context.caller, input.id)
        return DeletedPayload(deleted_id=input.id)

    @mutation("Adds a test case to a rule.")
    async def create_rule_test_case(
        self, info: Info, input: inputs.CreateRuleTestCaseInput
    ) -> RuleTestCasePayload:
        case = await cases.create_case(
            info.context.runtime, info.context.caller, input.rule_id, fields_of(input)
        )
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Makes a test case of a wrongly judged cell. A sample that the rule has is not added again.")
    async def create_rule_test_case_from_cell(
        self, info: Info, input: inputs.CreateRuleTestCaseFromCellInput
    ) -> RuleTestCasePayload:
        wanted = corrections.Correction(**fields_of(input))
        case = await corrections.case_from_cell(info.context.runtime, info.context.caller, wanted)
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Changes a test case. Another sample or expectation makes its last result stale.")
    async def update_rule_test_case(
        self, info: Info, input: inputs.UpdateRuleTestCaseInput
    ) -> RuleTestCasePayload:
        case = await cases.update_case(info.context.runtime, info.context.caller, input.id, fields_of(input))
        return RuleTestCasePayload(test_case=RuleTestCase.of(case))

    @mutation("Marks generated cases as reviewed, so that they count towards their rule's accuracy.")
    async def accept_rule_test_cases(
        self, info: Info, input: inputs.AcceptRuleTestCasesInput
    ) -> RuleTestCasesPayload:
        accepted = await cases.accept_cases(info.context.runtime, info.context.caller, input.ids)
        return RuleTestCasesPayload(test_cases=list(map(RuleTestCase.of, accepted)))

    @mutation("Deletes a test case.")
    async def delete_rule_test_case(
        self, info: Info, input: inputs.DeleteRuleTestCaseInput
    ) -> DeletedPayload:
        await cases.delete_case(info.context.runtime, info.context.caller, input.id)
        return DeletedPayload(deleted_id=input.id)

    @mutation("Has judges decide the rules' test cases, and returns at once. See `Run.ruleReport`.")
    async def run_rule_tests(self, info: Info, input: inputs.RunRuleTestsInput) -> RunPayload:
        wanted = testing.RuleTests(
            input.rule_ids,
            [judge.choice() for judge in input.judges or ()],
            RunOptions(input.repeats, budget_of(input.budget)),
            only_reviewed=input.only_reviewed,
        )
        record = await testing.run_rule_tests(info.context.runtime, info.context.caller, wanted)
        return RunPayload(run=Run(record=record))

    @mutation("Starts a job of one cell that writes test cases. See `Run.generatedCases` once it has ended.")
    async def generate_rule_test_cases(
        self, info: Info, input: inputs.GenerateRuleTestCasesInput
    ) -> RunPayload:
        context, writer = info.context, input.writer.choice() if input.writer else DEFAULT
        record = await generating.generate_cases(
            context.runtime, context.caller, input.rule_id, input.count, writer, budget_of(input.budget)
        )
        return RunPayload(run=Run(record=record))
