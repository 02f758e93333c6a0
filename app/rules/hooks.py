"""How rules take part in scoring and in runs. Each module is imported when it is first needed."""

from app.core.jsontext import Json
from app.core.runtime import Hooks, Runtime
from app.runs.states import RunKind


async def _complete_scorer(organization_id: str, config: Json) -> Json:
    from app.rules.scoring import complete_scorer

    return await complete_scorer(organization_id, config)


async def _record_results(runtime: Runtime, run_id: str) -> None:
    from app.rules.reports import record_results

    await record_results(runtime, run_id)


async def _store_cases(runtime: Runtime, run_id: str) -> None:
    from app.rules.generating import store_cases

    await store_cases(runtime, run_id)


def add_rule_hooks(hooks: Hooks) -> None:
    hooks.complete_scorer["rule"] = _complete_scorer
    hooks.run_ended[RunKind.RULE_TESTS] = _record_results
    hooks.run_ended[RunKind.CASE_GENERATION] = _store_cases
