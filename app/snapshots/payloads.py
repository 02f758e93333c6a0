"""The parts of a shared board's payload. Each names what it copies, so no secret can come along."""

from dataclasses import asdict, dataclass, fields

from app.access.callers import Caller
from app.boards.models import Column, Row
from app.cases import Case
from app.columns.config import ColumnConfig, ColumnKind
from app.jsontext import Json
from app.money import known_dollars
from app.names import column_letter
from app.providers.folders import shown_model
from app.providers.models import Endpoint, Provider
from app.providers.routes import default_model_of
from app.runs.models import Cell
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.runs.results.views import CellView
from app.runs.stored_answers import tool_calls_of, trials_of, usage_of
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Score
from app.wire.kinds import LOCAL
from app.wire.messages import Usage

FORMAT = "proofboard.snapshot/1"


@dataclass(frozen=True, slots=True)
class Copier:
    """`reader` is no server's admin, so it is shown no path. The default provider is under None."""

    reader: Caller
    providers: dict[str | None, Provider]
    endpoints: dict[str, Endpoint]

    def column(self, column: Column) -> Json:
        config = ColumnConfig.load(column.config)
        copy = {"letter": column_letter(column.position), "name": column.name, **asdict(config)}
        provider = self.providers.get(config.provider_id) if config.kind is ColumnKind.PROMPT else None
        target = self.endpoints.get(config.target_id or "")
        model = config.model or (provider and default_model_of(provider))
        return copy | {
            "provider_id": provider.id if provider else config.provider_id,
            "provider_name": provider.name if provider else None,
            "model": shown_model(self.reader, model, provider.kind if provider else LOCAL) if model else None,
            "target_name": target.name if target else None,
        }

    def result(self, view: CellView, cell: Cell, row: int, column: int) -> Json:
        trials = trials_of(cell.trials)
        return {
            "row": row,
            "column": column,
            "repeat": view.repeat,
            "status": view.status,
            "stale": bool(view.stale),
            "output": cell.output,
            "reasoning": cell.reasoning,
            "tool_calls": [
                {"name": one.name, "arguments": one.arguments} for one in tool_calls_of(cell.tool_calls)
            ],
            "trials": trials
            and [
                {
                    "condition": trial.condition,
                    "output": trial.output,
                    "latency_ms": trial.latency_ms,
                    "error": _problem(trial.error_code, trial.error_message),
                }
                for trial in trials
            ],
            "model": view.model and shown_model(self.reader, view.model),
            "finish_reason": view.finish_reason,
            "usage": _usage(usage_of(view)),
            "cost": known_dollars(view.cost_nanos),
            "latency_ms": view.latency_ms,
            "error": _problem(view.error_code, view.error_message),
            "scores": [self._score(score) for score in view.shown_scores],
        }

    def _score(self, score: Score) -> Json:
        plain = (
            "scorer_id",
            "scorer_name",
            "scorer_version",
            "outcome",
            "value",
            "passed",
            "label",
            "reasoning",
        )
        return {name: getattr(score, name) for name in plain} | {
            "unreadable": bool(score.unreadable),
            "model": score.model and shown_model(self.reader, score.model),
            "cost": known_dollars(score.cost_nanos),
            "latency_ms": score.latency_ms,
            "error": _problem(score.error_code, score.error_message),
        }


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
        "judge_cost": known_dollars(summary.judge_cost_nanos),
        "metrics": [{"scorer_id": one.scorer.id, **_fields(one, "scorer")} for one in summary.metrics],
        "comparisons": [
            {"scorer_id": one.scorer.id, **_fields(one, "scorer")} for one in summary.comparisons
        ],
    }


def _fields(record: Case | Metric | Comparison, *left_out: str) -> dict[str, Json]:
    return {field.name: getattr(record, field.name) for field in fields(record) if field.name not in left_out}


def _usage(usage: Usage | None) -> Json:
    names = ("input_tokens", "output_tokens", "estimated")
    return {name: getattr(usage, name) for name in names} if usage else None


def _problem(code: str | None, message: str | None) -> Json:
    return {"code": code, "message": message or code} if code else None
