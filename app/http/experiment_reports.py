"""An experiment's report as the REST routes write it."""

from collections import defaultdict

from app.access.callers import Caller
from app.core import jsontext
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.experiments.report import Report, ReportedVariant
from app.http.answers import problem_json, usage_json
from app.providers.folders import shown_model
from app.runs.models import Run, RunRow
from app.runs.results.cells import CellView
from app.runs.results.summaries import Comparison, Metric
from app.runs.states import CellStatus, RunStatus
from app.scorers.scores import Score

KIND, MODE = "playground", "managed_prompt"


def _fields(holder: object, *names: str) -> dict[str, Json]:
    return {name: getattr(holder, name) for name in names}


def _lower(word: str | None) -> str | None:
    return word and word.lower()


def _check(metric: Metric) -> Json:
    scorer = metric.scorer
    return {
        "scorer_id": scorer.id,
        **_fields(scorer, "name", "version"),
        **_fields(metric, "n", "unscored", "mean"),
        "interval": _fields(metric, "low", "high"),
        "assurance": scorer.check.assurance,
    }


def _comparison(comparison: Comparison) -> dict[str, Json]:
    return {
        "scorer_id": comparison.scorer.id,
        "name": comparison.scorer.name,
        "decision": comparison.decision.lower(),
        **_fields(comparison, "wins", "losses", "ties", "difference", "p_value", "left_out", "sentence"),
        "interval": _fields(comparison, "low", "high"),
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
        "usage": usage_json(summary.usage),
        "cost": known_dollars(summary.cost_nanos),
        "cost_per_answer": known_dollars(summary.cost_per_answer_nanos),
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
        **_fields(score, "value", "passed", "label", "reasoning"),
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
        "usage": usage_json(answer.usage),
        "latency_ms": answer.latency_ms,
        "error": problem_json(caller, answer.error_code, answer.error_message),
        "scores": [_score(caller, score) for score in cell.scores],
    }


def _case(caller: Caller, row: RunRow, cells: list[CellView]) -> Json:
    bodies = _fields(row.case(), "input", "expected_output", "metadata")
    return {
        "id": row.id,
        "index": row.source_index,
        **(bodies if caller.reads_bodies else dict.fromkeys(bodies)),
        "results": [_result(caller, cell) for cell in cells],
    }


def report_json(caller: Caller, report: Report) -> Json:
    run, rows, by_row = report.run, report.rows, defaultdict(list)
    for cell in report.cells:
        by_row[cell.row_position].append(cell.seen_by(caller))
    return {
        **_fields(report.experiment, "id", "name", "suite_version_id", "run_id"),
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
