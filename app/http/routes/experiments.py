"""Starting variants over a suite version, and reading their report."""

from typing import Literal

from pydantic import BaseModel, Field

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.experiments.report import report_of
from app.experiments.running import MOST_MAX_TOKENS, SuiteRun, run_suite
from app.http.experiment_reports import KIND, MODE, report_json
from app.http.rest import Call, route
from app.runs.planning.plans import Budget

DEFAULT_CASES = 50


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
    return report_json(call.caller, report)


ROUTES = [
    route("POST", "/api/v1/experiments", create_experiment, status=202),
    route("POST", "/evaluations/api/experiments/create", create_experiment, status=202),
    route("GET", "/api/v1/experiments/{id}", show_experiment),
    route("GET", "/evaluations/api/experiments/show", show_experiment),
]
