"""The parts of a shared board's payload. Each names what it copies, so no secret can come along."""

from dataclasses import asdict, dataclass, fields

from app.access.callers import Caller
from app.boards.models import Column, Row
from app.calls.answers import Answer, Trial
from app.columns.config import ColumnConfig
from app.columns.variants import column_kind
from app.core.cases import Case
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.core.names import column_letter
from app.providers.folders import shown_model
from app.providers.models import Endpoint, Provider
from app.providers.routes import default_model_of
from app.providers.wire.messages import Usage
from app.providers.wire.registry import LOCAL
from app.runs.results.cells import CellView
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Score

FORMAT = "proofboard.snapshot/1"
_OF_A_SCORE = "scorer_id scorer_name scorer_version outcome value passed label reasoning unreadable model"


@dataclass(frozen=True, slots=True)
class Copier:
    """`reader` is shown bodies, and no path of the server's. The default provider is under None."""

    reader: Caller
    providers: dict[str | None, Provider]
    endpoints: dict[str, Endpoint]

    def column(self, column: Column) -> Json:
        config = ColumnConfig.load(column.config)
        copy = {"letter": column_letter(column.position), "name": column.name, **asdict(config)}
        if not config.options:
            del copy["options"]
        has_provider = "provider_id" in column_kind(config.kind).fields
        provider = self.providers.get(config.provider_id) if has_provider else None
        target = self.endpoints.get(config.target_id or "")
        model = config.model or (provider and default_model_of(provider))
        return copy | {
            "provider_id": provider.id if provider else config.provider_id,
            "provider_name": provider.name if provider else None,
            "model": shown_model(self.reader, model, provider.kind if provider else LOCAL) if model else None,
            "target_name": target.name if target else None,
        }

    def result(self, cell: CellView, row: int, column: int) -> Json:
        cell = cell.seen_by(self.reader)
        answer = cell.answer
        return {
            "row": row,
            "column": column,
            **_named(cell, "repeat status stale"),
            **_named(answer, "output reasoning"),
            "tool_calls": [asdict(call) for call in answer.tool_calls],
            "trials": answer.trials
            and [
                _named(one, "condition output latency_ms") | {"error": _problem(one)} for one in answer.trials
            ],
            **_named(answer, "model finish_reason"),
            "usage": _usage(answer.usage),
            **_cost_time_and_error(answer),
            "scores": [_named(score, _OF_A_SCORE) | _cost_time_and_error(score) for score in cell.scores],
        }


def _named(holder: object, names: str) -> dict[str, Json]:
    return {name: getattr(holder, name) for name in names.split()}


def _cost_time_and_error(made: Answer | Score) -> dict[str, Json]:
    return {"cost": known_dollars(made.cost_nanos), "latency_ms": made.latency_ms, "error": _problem(made)}


def row_copy(row: Row) -> Json:
    return {"index": row.position, **_fields(row.stored().case())}


def scorer_copy(scorer: FrozenScorer) -> Json:
    scale = scorer.check.scale
    return {
        "id": scorer.id,
        "name": scorer.name,
        "kind": scorer.kind,
        "version": scorer.version,
        "value_type": scale.type,
        "low": scale.low,
        "high": scale.high,
        "higher_is_better": scale.higher_is_better,
    }


def summary_copy(summary: ColumnSummary, column: int) -> Json:
    plain = ("is_baseline", "done", "failed", "skipped", "mean_latency_ms", "verdict")
    return {"column": column, **{name: getattr(summary, name) for name in plain}} | {
        "usage": _usage(summary.usage),
        "cost": known_dollars(summary.cost_nanos),
        "cost_per_answer": known_dollars(summary.cost_per_answer_nanos),
        "judge_cost": known_dollars(summary.judge_cost_nanos),
        "metrics": [{"scorer_id": one.scorer.id, **_fields(one, "scorer")} for one in summary.metrics],
        "comparisons": [
            {"scorer_id": one.scorer.id, **_fields(one, "scorer")} for one in summary.comparisons
        ],
    }


def _fields(record: Case | Metric | Comparison, *left_out: str) -> dict[str, Json]:
    return {field.name: getattr(record, field.name) for field in fields(record) if field.name not in left_out}


def _usage(usage: Usage | None) -> Json:
    return usage and _named(usage, "input_tokens output_tokens estimated")


def _problem(made: Answer | Score | Trial) -> Json:
    return made.error_code and {"code": made.error_code, "message": made.error_message or made.error_code}
