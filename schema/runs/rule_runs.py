"""Starting and listing the runs that test a rule, or write its test cases."""

import strawberry

from app.rules import generating, models, testing
from app.rules.generating import DEFAULT_COUNT
from app.rules.history import list_rule_runs
from app.rules.judges import DEFAULT, ModelChoice
from app.runs.planning.plans import Budget, RunOptions
from schema.base import ID, Connection, Info, connection, field
from schema.base.extend import extends
from schema.base.mutations import IDEMPOTENCY_KEY, mutation
from schema.rules.rules import ModelInput
from schema.rules.types import Rule
from schema.runs.enums import RunKind
from schema.runs.estimates import Estimate
from schema.runs.runs import BudgetInput, budget_of
from schema.runs.types import Run, RunPayload


@extends(Rule)
@strawberry.type
class RuleRuns:
    record: strawberry.Private[models.Rule]

    @field(
        "Its test runs and generation jobs, the latest first. Old ones are deleted. "
        "`onlyComparisons` keeps the runs that put each case to several judges."
    )
    async def runs(
        self,
        info: Info,
        first: int = 20,
        after: str | None = None,
        kind: RunKind | None = None,
        only_comparisons: bool = False,
    ) -> Connection[Run]:
        name = kind.name if kind else None
        page = await list_rule_runs(
            info.runtime, info.caller, self.record.id, first, after, name, only_comparisons
        )
        return connection(page, Run)


@strawberry.input(
    description="The run has a row for each test case and a column for each judge; without `judges`, "
    "each rule's own."
)
class RunRuleTestsInput:
    rule_ids: list[ID] = field("The rules.")
    judges: list[ModelInput] | None = field("The judges to compare.", default=None)
    repeats: int = field("How often each judge decides each case.", default=1)
    budget: BudgetInput | None = field("A hard cap.", default=None)
    only_reviewed: bool = field("Leave out the generated cases that nobody has accepted.", default=False)
    idempotency_key: str | None = field(IDEMPOTENCY_KEY, default=None)

    def wanted(self) -> testing.RuleTests:
        return testing.RuleTests(
            self.rule_ids,
            [judge.choice() for judge in self.judges or ()],
            RunOptions(self.repeats, budget_of(self.budget), idempotency_key=self.idempotency_key),
            only_reviewed=self.only_reviewed,
        )


@strawberry.input(description="What cases to have a model write.")
class GenerateRuleTestCasesInput:
    rule_id: ID = field("The rule.")
    count: int = field("How many; about half are to break the rule.", default=DEFAULT_COUNT)
    writer: ModelInput | None = field(
        "Without it, a Gemini provider's default model, else the rule's judge.", default=None
    )
    budget: BudgetInput | None = field("A hard cap.", default=None)

    def arguments(self) -> tuple[str, int, ModelChoice, Budget]:
        return (
            self.rule_id,
            self.count,
            self.writer.choice() if self.writer else DEFAULT,
            budget_of(self.budget),
        )


@strawberry.type
class Query:
    @field("What `runRuleTests` would cost. It needs the same permission, and calls nothing.")
    async def estimate_rule_tests(self, info: Info, input: RunRuleTestsInput) -> Estimate:
        return Estimate.of(await testing.estimate_rule_tests(info.runtime, info.caller, input.wanted()))

    @field("What `generateRuleTestCases` would cost. It needs the same permissions, and calls nothing.")
    async def estimate_case_generation(self, info: Info, input: GenerateRuleTestCasesInput) -> Estimate:
        estimate = await generating.estimate_generation(info.runtime, info.caller, *input.arguments())
        return Estimate.of(estimate)


@strawberry.type
class Mutation:
    @mutation("Has judges decide the rules' test cases, and returns at once. See `Run.ruleReport`.")
    async def run_rule_tests(self, info: Info, input: RunRuleTestsInput) -> RunPayload:
        return RunPayload(run=Run(await testing.run_rule_tests(info.runtime, info.caller, input.wanted())))

    @mutation("Starts a job of one cell that writes test cases. See `Run.generatedCases` once it has ended.")
    async def generate_rule_test_cases(self, info: Info, input: GenerateRuleTestCasesInput) -> RunPayload:
        record = await generating.generate_cases(info.runtime, info.caller, *input.arguments())
        return RunPayload(run=Run(record))
