"""Running variants over a suite version."""

from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from app.access.callers import Caller, Permission, fetch
from app.columns.attaching import attached_fields
from app.columns.config import ColumnConfig
from app.columns.conversations.settings import user_column
from app.columns.validation import change_column, resolve_variant
from app.columns.variants import column_kind, recorded_fields
from app.core import jsontext
from app.core.errors import Conflict, Invalid, Refusal, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name, column_letter
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.datasets.holders import rows_of
from app.experiments.models import Experiment
from app.runs.models import Run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.idempotency import Idempotency, started_before
from app.runs.planning.plans import (
    ROWS_AT_A_TIME,
    Budget,
    ColumnPlan,
    RowPlan,
    RunOptions,
    RunPlan,
    fresh_cells,
)
from app.runs.planning.starting import start_run
from app.runs.states import RunKind
from app.suites.models import Suite, SuiteStage, SuiteVersion
from app.suites.suites import runnable_checks

MOST_VARIANTS = 6
MOST_MAX_TOKENS = 32_000


@dataclass(frozen=True, slots=True)
class SuiteRun:
    """Each of `variants` has what `change_column` takes, and may have a `name` and a `baseline` mark."""

    suite_version_id: str
    variants: Sequence[Mapping[str, Json]]
    repeats: int
    budget: Budget
    name: str | None = None
    idempotency_key: str | None = None


@atomic
async def run_suite(runtime: Runtime, caller: Caller, wanted: SuiteRun) -> tuple[Run, list[Experiment]]:
    """One experiment for each variant, in their order."""
    caller.require(Permission.RUN_EXPERIMENT)
    once = Idempotency.of(caller, wanted.idempotency_key, wanted)
    if earlier := await started_before(once):
        return earlier, await Experiment.filter(run_id=earlier.id).order_by("position")
    version = await fetch(caller, SuiteVersion, wanted.suite_version_id, "suite version", "suite_version_id")
    options = _options(version, wanted)
    if options.budget == Budget():
        raise Invalid(
            "An experiment needs a budget, and this suite version has no token budget. Give one.",
            code="BUDGET_REQUIRED",
            field=["budget"],
        )
    origin = f"{(await Suite.get(id=version.suite_id)).name} v{version.number}"
    name = origin if wanted.name is None else clean_name(wanted.name, runtime.limits)
    plan = await _plan(runtime, caller, version, wanted, options)
    with _naming_variants(caller):
        run = await start_run(runtime, caller, plan, once)
    ids = [new_id("exp") for _ in plan.columns]
    # Lists have the latest first, which this makes the variants' order.
    experiments = [
        await Experiment.create(
            id=ids[column.index],
            organization_id=caller.organization_id,
            run_id=run.id,
            position=column.index,
            name=f"{name}: {column.name}"[: runtime.limits.name_characters],
            baseline_id=None if column.index == run.baseline else ids[run.baseline],
            suite_id=version.suite_id,
            suite_version_id=version.id,
            origin=origin,
            output_assurance=column.variant.assurance.value,
            scorers=jsontext.dump([check.to_json() for check in plan.scorers]),
        )
        for column in reversed(plan.columns)
    ]
    return run, experiments[::-1]


async def estimate_suite(runtime: Runtime, caller: Caller, wanted: SuiteRun) -> Estimate:
    """Refuses whatever configuration `run_suite` would refuse, except that it needs no budget."""
    caller.require(Permission.RUN_EXPERIMENT)
    version = await fetch(caller, SuiteVersion, wanted.suite_version_id, "suite version", "suite_version_id")
    plan = await _plan(runtime, caller, version, wanted, _options(version, wanted))
    with _naming_variants(caller):
        return await estimate_plan(runtime, caller, plan)


async def _plan(
    runtime: Runtime, caller: Caller, version: SuiteVersion, wanted: SuiteRun, options: RunOptions
) -> RunPlan:
    options.check(runtime.limits)
    columns = await _columns(runtime, caller, wanted.variants)
    cells = fresh_cells(columns, options.repeats)

    async def rows() -> AsyncIterator[list[RowPlan]]:
        for start in range(0, version.row_count, ROWS_AT_A_TIME):
            some = rows_of(version).filter(position__gte=start).order_by("position").limit(ROWS_AT_A_TIME)
            yield [RowPlan(row.stored(), row.id, row.position, cells) for row in await some]

    checks = await runnable_checks(runtime, caller, version)
    return RunPlan(RunKind.EXPERIMENT, columns, checks, version.row_count, rows, options)


def _options(version: SuiteVersion, wanted: SuiteRun) -> RunOptions:
    if version.stage == SuiteStage.DRAFT:
        raise Conflict(
            f"Version {version.number} of this suite is a draft. Move it to review to run it.",
            code="SUITE_VERSION_DRAFT",
            field=["suite_version_id"],
        )
    budget = wanted.budget
    if budget.tokens is None:
        budget = replace(budget, tokens=version.token_budget)
    if not 1 <= len(wanted.variants) <= MOST_VARIANTS:
        raise Invalid(
            f"An experiment has 1 to {MOST_VARIANTS} variants, not {len(wanted.variants):,}.",
            field=["variants"],
        )
    marked = [place for place, variant in enumerate(wanted.variants) if variant.get("baseline")]
    if marked[1:]:
        raise Invalid("Only one variant can be the baseline.", field=["variants", marked[1], "baseline"])
    return RunOptions(
        repeats=wanted.repeats,
        budget=budget,
        margin=version.margin,
        alpha=round(1 - version.confidence, 10),
        baseline=marked[0] if marked else 0,
    )


async def _columns(
    runtime: Runtime, caller: Caller, variants: Sequence[Mapping[str, Json]]
) -> list[ColumnPlan]:
    configs: list[ColumnConfig] = []
    for place, changes in enumerate(variants):
        with within("variants", place, place=f"Variant {place + 1}"):
            _check_length(changes.get("params") or {})
            configs.append(await change_column(runtime, caller, changes))
            with within("user"):
                _check_length(user_column(configs[-1]).params)
            name, kind = configs[-1].kind, column_kind(configs[-1].kind)
            if kind.one_per_board and sum(config.kind == name for config in configs) > 1:
                raise Invalid(f"Only one variant can be a {name.lower()}.", field=kind.fields[:1])
    columns, hidden = [], recorded_fields(configs)
    for place, (changes, config) in enumerate(zip(variants, configs, strict=True)):
        with within("variants", place, place=f"Variant {place + 1}"):
            name = clean_name(changes.get("name") or f"Variant {place + 1}", runtime.limits)
            variant = await resolve_variant(runtime, caller, config, hidden, attached_fields(configs))
        columns.append(ColumnPlan(place, column_letter(place), name, variant, variant.config.digest()))
    return columns


def _check_length(params: Json) -> None:
    length = params.get("max_tokens") if isinstance(params, dict) else None
    if isinstance(length, int | float) and length > MOST_MAX_TOKENS:
        raise Invalid(
            f"`max_tokens` can be {MOST_MAX_TOKENS:,} at most in an experiment.",
            field=["params", "max_tokens"],
        )


@contextmanager
def _naming_variants(caller: Caller) -> Iterator[None]:
    """A plan's refusal names its columns and scorers, which the input does not have."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field[:1] in (("columns",), ("scorers",)):
            # A row was refused, and the reason may quote it.
            refusal.message = caller.detail(refusal.code, refusal.message)
            of_variant = refusal.field[0] == "columns"
            refusal.field = ("variants", *refusal.field[1:]) if of_variant else ("suite_version_id",)
        raise
