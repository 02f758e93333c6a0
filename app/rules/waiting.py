"""Testing a rule, or generating its cases, for a caller who waits for the end."""

from app.access.callers import Caller, Permission, fetch
from app.core.errors import Problem
from app.core.runtime import Runtime
from app.rules.generating import generate_cases, why_no_cases
from app.rules.judges import DEFAULT, ModelChoice, call_refusal, choose_judge
from app.rules.models import Rule, RuleTestCase
from app.rules.reports import Judgement, tested_cases
from app.rules.testing import RuleTests, run_rule_tests
from app.runs.live.waiting import wait_for_run
from app.runs.planning.plans import Budget


async def judged_cases(
    runtime: Runtime, caller: Caller, rule_id: str, choice: ModelChoice
) -> list[RuleTestCase]:
    """The rule's cases, each with this run's result in place of its last. Refuses if none got a verdict."""
    caller.require(Permission.UPDATE)
    rule = await fetch(caller, Rule, rule_id, "rule")
    if not await RuleTestCase.exists(rule_id=rule.id):
        return []
    judges = []
    if choice != DEFAULT:
        provider, model = await choose_judge(runtime, caller, choice.over(rule))
        judges.append(ModelChoice(provider.id, model))
    started = await run_rule_tests(runtime, caller, RuleTests([rule.id], judges))
    run = await wait_for_run(runtime, started.id)
    judgements: dict[str, Judgement] = {case.id: case.judgements[0] for case in await tested_cases(run.id)}
    if not any(judgement.answers for judgement in judgements.values()):
        problems = (judgement.problem for judgement in judgements.values() if judgement.problem)
        problem = next(problems, Problem(run.stop_reason or run.status, run.error or "No case was judged."))
        raise call_refusal(caller, problem.code, problem.message)
    cases = await RuleTestCase.filter(id__in=list(judgements)).order_by("position")
    for case in cases:
        case.update_from_dict(judgements[case.id].as_last_result(run))
    return cases


async def written_cases(
    runtime: Runtime, caller: Caller, rule_id: str, count: int, choice: ModelChoice
) -> list[RuleTestCase]:
    """Up to `count` new cases. Refuses if there is none."""
    started = await generate_cases(runtime, caller, rule_id, count, choice, Budget())
    run = await wait_for_run(runtime, started.id)
    if cases := await RuleTestCase.filter(source_id=run.id).order_by("position"):
        return cases
    problem = await why_no_cases(runtime, run)
    raise call_refusal(caller, problem.code, problem.message)
