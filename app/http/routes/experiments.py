"""Starting variants over a suite version, and reading their report."""

from collections import defaultdict
from typing import Literal

from pydantic import BaseModel, Field

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.experiments.report import Report, ReportedVariant, report_of
from app.experiments.running import MOST_MAX_TOKENS, SuiteRun, run_suite
from app.exports.fields import pick
from app.exports.labels import OF_METRIC, of_comparison
from app.http.answers import USAGE, problem_json
from app.http.rest import Call, route
from app.providers.folders import shown_model
from app.runs.models import Run, RunRow
from app.runs.planning.plans import Budget
from app.runs.results.cell_views import CellView
from app.runs.results.summaries import Comparison, Metric
from app.runs.states import CellStatus, RunStatus
from app.scorers.scores import Score

DEFAULT_CASES = 50
KIND, MODE = "playground", "managed_prompt"


class VariantBody(BaseModel, extra="forbid"):
    prompt_template: str = Field(min_length=1)
    name: str | None = None
    baseline: bool | None = None
    system_prompt: str | None = None
    provider_id: str | None = None
    model: str | None = None
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1, le=MOST_MAX_TOKENS)
    params: dict[str, Json] | None = None
    response_format: Json = None

    def changes(self) -> dict[str, Json]:
        system = [{"role": "system", "content": self.system_prompt}] if self.system_prompt else []
        named = self.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        return {
            **self.model_dump(include={"name", "baseline", "provider_id", "model", "response_format"}),
            "messages": [*system, {"role": "user", "content": self.prompt_template}],
            "params": (self.params or {}) | named,
        }


class ExperimentBody(BaseModel, extra="forbid"):
    kind: Literal["playground"]
    suite_version_id: str
    variants: list[VariantBody]
    repeats: int | None = None
    token_budget: int | None = None
    name: str | None = None
    idempotency_key: str | None = None
    # Accepted and ignored: there is only one mode.
    execution_mode: str | None = None


async def create_experiment(call: Call) -> Json:
    body = await call.body(ExperimentBody)
    variants, repeats = [one.changes() for one in body.variants], 1 if body.repeats is None else body.repeats
    wanted = SuiteRun(
        body.suite_version_id, variants, repeats, Budget(body.token_budget), body.name, body.idempotency_key
    )
    run, experiments = await run_suite(call.runtime, call.caller, wanted)
    return {
        "id": experiments[run.baseline].id,
        "kind": KIND,
        "execution_mode": MODE,
        "status": run.status.lower(),
        "run_id": run.id,
    }


async def show_experiment(call: Call) -> Json:
    query = call.request.query_params
    if not (experiment_id := call.request.path_params.get("id") or query.get("id")):
        raise Invalid("Name the experiment with `?id=`.")
    limit = query.get("limit", str(DEFAULT_CASES))
    if not (limit.isdecimal() and len(limit) < 10):
        raise Invalid("`limit` must be a whole number of cases, such as 50.")
    report = await report_of(call.runtime, call.caller, experiment_id, int(limit), query.get("after"))
    return _report(call.caller, report)


def _lower(word: str | None) -> str | None:
    return word and word.lower()


def _check(metric: Metric) -> Json:
    scorer = metric.scorer
    return {
        "scorer_id": scorer.id,
        **pick(scorer, "name version"),
        **pick(metric, "n unscored mean"),
        "interval": pick(metric, "low high"),
        **pick(metric, "judge_check corrected", **OF_METRIC),
        "assurance": scorer.check.assurance_of(scorer.config),
    }


def _comparison(comparison: Comparison) -> dict[str, Json]:
    corrected = pick(comparison, "corrected", **of_comparison(camel=False))["corrected"]
    return {
        "scorer_id": comparison.scorer.id,
        "name": comparison.scorer.name,
        "decision": comparison.decision.lower(),
        **pick(comparison, "wins losses ties difference p_value left_out sentence"),
        "interval": pick(comparison, "low high"),
        "conclusion": comparison.conclusion,
        "corrected": corrected and corrected | {"decision": corrected["decision"].lower()},
    }


def _variant(caller: Caller, run: Run, reported: ReportedVariant) -> Json:
    summary, tally, model = reported.summary, reported.tally, reported.variant.config.model
    ended = (CellStatus.DONE, CellStatus.FAILED, CellStatus.SKIPPED, CellStatus.CANCELLED)
    comparisons = [_comparison(comparison) for comparison in summary.comparisons]
    is_through = not (tally.unsettled or run.has_ended or run.ending)
    return {
        "id": reported.experiment_id,
        "name": summary.column.name,
        "baseline": summary.is_baseline,
        "model": model and shown_model(caller, model),
        "config_digest": summary.column.digest,
        "status": _lower(RunStatus.COMPLETED if is_through else run.status),
        "progress": {
            "total": tally.statuses.total() + tally.unsettled,
            **{status.lower(): tally.statuses[status] for status in ended},
        },
        "stop_reason": _lower(summary.column.stop_reason),
        **pick(summary, "usage cost cost_per_answer", usage=USAGE),
        "output_assurance": reported.variant.assurance,
        "assurance": reported.assurance,
        "checks": [_check(metric) for metric in summary.metrics],
        "comparison": {**comparisons[0], "checks": comparisons} if comparisons else None,
    }


def _score(caller: Caller, score: Score) -> Json:
    return {
        "scorer_id": score.scorer_id,
        "name": score.scorer_name,
        "status": score.outcome.lower(),
        **pick(score, "value passed label reasoning"),
        "error": problem_json(caller, score.error_code, score.error_message),
    }


def _result(caller: Caller, cell: CellView) -> Json:
    answer = cell.answer
    return {
        "cell_id": cell.id,
        "variant": cell.column.record.position,
        "repeat": cell.repeat,
        "status": cell.status.lower(),
        "output": answer.output,
        "tool_calls": jsontext.load(answer.tool_calls_text),
        **pick(answer, "usage latency_ms", usage=USAGE),
        "error": problem_json(caller, answer.error_code, answer.error_message),
        "scores": [_score(caller, score) for score in cell.scores],
    }


def _case(caller: Caller, row: RunRow, cells: list[CellView]) -> Json:
    bodies = pick(row.case(), "input expected_output metadata")
    return {
        "id": row.id,
        "index": row.source_index,
        **(bodies if caller.reads_bodies else dict.fromkeys(bodies)),
        "results": [_result(caller, cell) for cell in cells],
    }


def _report(caller: Caller, report: Report) -> Json:
    run, rows, by_row = report.run, report.rows, defaultdict(list)
    for cell in report.cells:
        by_row[cell.row_position].append(cell.seen_by(caller))
    return {
        **pick(report.experiment, "id name suite_version_id run_id"),
        "kind": KIND,
        "execution_mode": MODE,
        "status": run.status.lower(),
        "stop_reason": _lower(run.stop_reason),
        "repeats": run.repeats,
        "token_budget": run.budget_tokens,
        "margin": run.margin,
        "confidence": run.confidence,
        "assurance": report.assurance,
        "variants": [_variant(caller, run, variant) for variant in report.variants],
        "cases": [_case(caller, row, by_row[row.position]) for row in rows.items],
        "total_cases": run.row_count,
        "next_cursor": rows.end_cursor if rows.has_next else None,
    }


ROUTES = [
    route("POST", "/api/v1/experiments", create_experiment, status=202),
    route("POST", "/evaluations/api/experiments/create", create_experiment, status=202),
    route("GET", "/api/v1/experiments/{id}", show_experiment),
    route("GET", "/evaluations/api/experiments/show", show_experiment),
]
