"""The job that has a model write test cases: a run of one cell."""

from collections.abc import AsyncIterator
from contextlib import suppress
from decimal import Decimal

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Invalid, Problem, Refusal, within
from app.core.money import dollars_text
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.providers.models import Provider
from app.providers.routes import listed_providers
from app.rules.cases import add_case
from app.rules.history import start_rule_run
from app.rules.judges import DEFAULT, ModelChoice, choose_judge
from app.rules.models import Origin, Rule, RuleTestCase
from app.rules.testing import task_column, task_row
from app.runs.models import Run, RunColumn, part_id
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.plans import Budget, RowPlan, RunOptions, RunPlan, fresh_cells
from app.runs.results.cell_views import cells_by_id
from app.runs.states import CellStatus, RunKind
from app.scorers.checks.rules.generation import likeness_of

DEFAULT_COUNT = 6
# Of an existing sample, while the job runs. Whole samples are compared when its cases are stored.
_COMPARED_CHARACTERS = 4_000


async def _samples(rule: Rule) -> list[str]:
    cases = await RuleTestCase.filter(rule_id=rule.id).order_by("position").only("sample_input")
    return [case.sample_input for case in cases]


async def choose_writer(
    runtime: Runtime, caller: Caller, rule: Rule, choice: ModelChoice
) -> tuple[Provider, str]:
    """The chosen model, else a Gemini provider's that the caller may call, else the rule's judge."""
    for provider in await listed_providers(runtime, caller.organization_id) if choice == DEFAULT else ():
        if provider.kind == "gemini":
            own = rule.model if provider.id == rule.provider_id else None
            with suppress(Refusal):
                return await choose_judge(runtime, caller, ModelChoice(provider.id, own))
    return await choose_judge(runtime, caller, choice.over(rule))


@atomic
async def generate_cases(
    runtime: Runtime, caller: Caller, rule_id: str, count: int, choice: ModelChoice, budget: Budget
) -> Run:
    plan = await _plan(runtime, caller, rule_id, count, choice, budget)
    return await start_rule_run(runtime, caller, plan, [rule_id])


async def estimate_generation(
    runtime: Runtime, caller: Caller, rule_id: str, count: int, choice: ModelChoice, budget: Budget
) -> Estimate:
    return await estimate_plan(runtime, caller, await _plan(runtime, caller, rule_id, count, choice, budget))


async def _plan(
    runtime: Runtime, caller: Caller, rule_id: str, count: int, choice: ModelChoice, budget: Budget
) -> RunPlan:
    caller.require(Permission.CREATE, Permission.UPDATE)
    rule = await fetch(caller, Rule, rule_id, "rule", "rule_id")
    existing = [sample[:_COMPARED_CHARACTERS] for sample in await _samples(rule)]
    with within("count"):
        if count < 1:
            raise Invalid(f"`count` must be at least 1, not {count}.")
        runtime.limits.check("generated_cases", count, "cases to generate at once")
        runtime.limits.check("rule_test_cases", len(existing) + count, "test cases of a rule")
    columns = [task_column(0, "write_cases", *await choose_writer(runtime, caller, rule, choice))]

    async def rows() -> AsyncIterator[list[RowPlan]]:
        given = {"count": count, "existing": existing}
        yield [RowPlan(task_row(rule, given), rule.id, 0, fresh_cells(columns, 1))]

    return RunPlan(RunKind.CASE_GENERATION, columns, [], 1, rows, RunOptions(budget=budget))


async def store_cases(runtime: Runtime, run_id: str) -> None:
    """Inside the write that ends the job."""
    [cell] = await cells_by_id(runtime, [part_id(run_id, "cell", 0)], whole=True)
    rule = await Rule.get_or_none(id=cell.row_source_id)
    if rule is None or cell.status != CellStatus.DONE:
        return
    seen = set(map(likeness_of, await _samples(rule)))
    for fields in jsontext.load(cell.answer.output)["cases"]:
        if likeness_of(fields["sample_input"]) not in seen:
            # The run has to end even if the rule has filled up meanwhile. Its cell keeps every case.
            with suppress(Refusal):
                await add_case(runtime.limits, rule, fields, Origin.GENERATED, run_id)


async def budget_left(budget: Budget, run: Run) -> Budget:
    """After an ended job. A budget cannot be 0, so a spent one is the least, which covers no call."""
    column = await RunColumn.get(run_id=run.id)
    tokens, nanos = budget.tokens, budget.nanos
    return Budget(
        tokens and max(1, tokens - column.used_tokens),
        None if nanos is None else Decimal(dollars_text(max(1, nanos - column.used_nanos))),
    )


async def why_no_cases(runtime: Runtime, run: Run) -> Problem:
    """For an ended job that stored none."""
    [cell] = await cells_by_id(runtime, [run.part_id("cell", 0)])
    if cell.answer.problem:
        return cell.answer.problem
    if cell.status == CellStatus.DONE:
        return Problem("NO_NEW_CASES", "The model only repeated cases that the rule has already.")
    return Problem(run.status, run.error or "The job was cancelled.")
