"""Test runs: a row for each test case, and a column for each judge."""

from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import asdict, dataclass, field

from app.access.callers import Caller, Permission, fetch
from app.columns.config import ColumnConfig
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.cases import StoredCase
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.providers.folders import shown_model
from app.providers.models import Provider
from app.rules.history import start_rule_run
from app.rules.judges import (
    DEFAULT,
    Judge,
    ModelChoice,
    choose_judge,
    present_judges,
    result_basis,
    rule_basis,
)
from app.rules.models import Rule, RuleTestCase
from app.runs.models import Run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.idempotency import Idempotency, started_before
from app.runs.planning.plans import ROWS_AT_A_TIME, CellPlan, ColumnPlan, RowPlan, RunOptions, RunPlan
from app.runs.states import RunKind, Source
from app.scorers.frozen import FrozenScorer
from app.scorers.registry import build

_VERDICT_KIND = "rule_verdict"


@dataclass(frozen=True, slots=True)
class RuleTests:
    """Without `judges`, each rule's own judges it. `case_ids` narrows the run."""

    rule_ids: Sequence[str]
    judges: Sequence[ModelChoice] = ()
    options: RunOptions = field(default_factory=RunOptions)
    case_ids: Collection[str] | None = None
    only_reviewed: bool = False


def task_column(place: int, kind: str, provider: Provider, model: str) -> ColumnPlan:
    config = ColumnConfig(provider_id=provider.id, model=model)
    # Everyone who reads the run sees the name, so it holds no path of the server's.
    name = f"{provider.name} / {shown_model(Caller('', '', frozenset()), model, provider.kind)}"
    variant = column_kind(kind)(config, provider_name=provider.name)
    return ColumnPlan(place, column_letter(place), name, variant, config.digest())


def task_row(rule: Rule, given: Json, expected: str | None = None, metadata: Json = None) -> StoredCase:
    """Its parts were checked when they were saved, and may together be over the limit of a row."""
    text = jsontext.dump({**asdict(rule.text), **given})
    expected, metadata = jsontext.dump_optional(expected), jsontext.dump_optional(metadata)
    return StoredCase(text, expected, metadata, jsontext.digest(text, expected, metadata))


def case_row(rule: Rule, case: RuleTestCase, metadata: Json = None) -> StoredCase:
    given = {"input_type": case.input_type, "sample_input": case.sample_input}
    return task_row(rule, given, case.expected_verdict, metadata)


async def _chosen_cases(rule: Rule, wanted: RuleTests) -> list[str]:
    query = RuleTestCase.filter(rule_id=rule.id).order_by("position")
    cases = await (query.filter(reviewed=True) if wanted.only_reviewed else query).only("id")
    return [case.id for case in cases if wanted.case_ids is None or case.id in wanted.case_ids]


@atomic
async def run_rule_tests(runtime: Runtime, caller: Caller, wanted: RuleTests) -> Run:
    caller.require(Permission.UPDATE)
    once = Idempotency.of(caller, wanted.options.idempotency_key, wanted)
    if earlier := await started_before(once):
        return earlier
    plan, rule_ids = await _plan(runtime, caller, wanted)
    return await start_rule_run(runtime, caller, plan, rule_ids, once)


async def estimate_rule_tests(runtime: Runtime, caller: Caller, wanted: RuleTests) -> Estimate:
    caller.require(Permission.UPDATE)
    plan, _ = await _plan(runtime, caller, wanted)
    return await estimate_plan(runtime, caller, plan)


async def _plan(runtime: Runtime, caller: Caller, wanted: RuleTests) -> tuple[RunPlan, list[str]]:
    """With the ids of the rules that have cases to run."""
    wanted.options.check(runtime.limits)
    with within("rule_ids"):
        runtime.limits.check("page_size", len(wanted.rule_ids), "rules in a run")
    with within("judges"):
        runtime.limits.check("columns", len(wanted.judges), "judges in a run")
    columns: dict[Judge, ColumnPlan] = {}

    async def column_of(choice: ModelChoice) -> int:
        provider, model = await choose_judge(runtime, caller, choice)
        new = task_column(len(columns), "judge_case", provider, model)
        column = columns.setdefault(Judge(provider.id, model), new)
        runtime.limits.check("columns", len(columns), "judges in a run")
        return column.index

    for place, choice in enumerate(wanted.judges):
        with within("judges", place):
            if await column_of(choice) != place:
                raise Invalid("This judge is listed twice.")
    rules, places, case_ids = dict[str, Rule](), dict[str, Sequence[int]](), list[str]()
    for place, rule_id in enumerate(wanted.rule_ids):
        rule = await fetch(caller, Rule, rule_id, "rule", "rule_ids", place)
        if rule.id in rules or not (chosen := await _chosen_cases(rule, wanted)):
            continue
        rules[rule.id] = rule
        case_ids += chosen
        with within("rule_ids", place, place=f"Rule `{rule.name}`"):
            places[rule.id] = range(len(wanted.judges)) or [await column_of(DEFAULT.over(rule))]
    if not case_ids:
        raise Invalid("There are no test cases to run. Add or generate some.", code="NOTHING_TO_RUN")
    own = await present_judges(runtime, caller.organization_id, map(DEFAULT.over, rules.values()))

    def row(index: int, case: RuleTestCase) -> RowPlan:
        rule = rules[case.rule_id]
        judge = own.get(DEFAULT.over(rule))
        metadata = {
            "rule": rule.name,
            "case": case.name,
            "reviewed": case.reviewed,
            "own_judge": columns[judge].index if judge in columns else None,
            "judges": list(places[rule.id]),
            "basis": result_basis(rule_basis(rule, judge), case.digest),
        }
        repeats = range(wanted.options.repeats)
        cells = [CellPlan(place, repeat, Source.CALL) for place in places[rule.id] for repeat in repeats]
        return RowPlan(case_row(rule, case, metadata), case.id, index, cells)

    async def rows() -> AsyncIterator[list[RowPlan]]:
        for start in range(0, len(case_ids), ROWS_AT_A_TIME):
            some = case_ids[start : start + ROWS_AT_A_TIME]
            found = {case.id: case for case in await RuleTestCase.filter(id__in=some)}
            yield [row(index, found[case_id]) for index, case_id in enumerate(some, start)]

    check = build(_VERDICT_KIND, {})
    scorer = FrozenScorer(f"scorer_{_VERDICT_KIND}", "expected verdict", 1, _VERDICT_KIND, {}, check)
    plan = RunPlan(RunKind.RULE_TESTS, list(columns.values()), [scorer], len(case_ids), rows, wanted.options)
    return plan, list(rules)
