"""Results as JSON and JSON Lines, under the names of the GraphQL schema."""

import json
from collections.abc import AsyncIterator
from dataclasses import asdict

from app.calls.answers import Trial
from app.core.faults import INTERNAL
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.exports.results import Entry, Results
from app.providers.wire.messages import Usage
from app.runs.models import Run
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.scorers.scores import Score

encode = json.JSONEncoder(ensure_ascii=False).encode


def _camel_case(holder: object, *names: str) -> dict[str, Json]:
    return {name[0] + name.title().replace("_", "")[1:]: getattr(holder, name) for name in names}


def _problem(code: str | None, message: str | None) -> Json:
    return {"code": code, "message": message or code} if code else None


def _usage(usage: Usage | None) -> Json:
    return usage and {
        "inputTokens": usage.input_tokens,
        "outputTokens": usage.output_tokens,
        "billedTokens": usage.input_tokens + usage.output_tokens,
        "cachedTokens": usage.cached_tokens,
        "reasoningTokens": usage.reasoning_tokens,
        "estimated": usage.estimated,
    }


def _score(score: Score) -> Json:
    return {
        "scorerId": score.scorer_id,
        "scorerName": score.scorer_name,
        "scorerVersion": score.scorer_version,
        "outcome": score.outcome,
        "value": score.value,
        "passed": score.passed,
        "label": score.label,
        "reasoning": score.reasoning,
        "unreadable": score.unreadable,
        "error": _problem(score.error_code, score.error_message),
        "model": score.model,
        "usage": _usage(score.usage),
        "cost": known_dollars(score.cost_nanos),
        "latencyMs": score.latency_ms,
    }


def _rendered_messages(entry: Entry) -> Json:
    messages = entry.cell.column.variant.messages(entry.case) if entry.case else None
    if messages is None:
        return None
    return [
        {
            "role": message["role"],
            "content": message.get("content"),
            "name": message.get("name"),
            "toolCalls": message.get("tool_calls"),
            "toolCallId": message.get("tool_call_id"),
        }
        for message in messages
    ]


def _trials(trials: list[Trial] | None) -> Json:
    return trials and [
        {
            **_camel_case(trial, "condition", "output", "latency_ms"),
            "cost": known_dollars(trial.cost_nanos),
            "error": _problem(trial.error_code, trial.error_message),
        }
        for trial in trials
    ]


def _cell(entry: Entry) -> dict[str, Json]:
    cell, answer = entry.cell, entry.cell.answer
    calls = [{"name": call.name, "arguments": call.arguments} for call in answer.tool_calls]
    return {
        "id": cell.id,
        "runId": cell.run_id,
        "column": entry.letter,
        "row": entry.row,
        "repeat": cell.repeat,
        "status": cell.status,
        "settled": cell.settled,
        "stale": cell.stale,
        "reused": cell.reused,
        "renderedMessages": _rendered_messages(entry),
        "output": answer.output,
        "reasoning": answer.reasoning,
        "toolCalls": calls if entry.case else None,
        "trials": _trials(answer.trials),
        "model": answer.model,
        "finishReason": answer.finish_reason,
        "usage": _usage(answer.usage),
        "cost": known_dollars(answer.cost_nanos),
        "latencyMs": answer.latency_ms,
        "firstTokenMs": answer.first_token_ms,
        "error": _problem(answer.error_code, answer.error_message),
        "scores": [_score(score) for score in cell.scores],
    }


def _metric(metric: Metric) -> Json:
    scorer = metric.scorer
    return {
        "scorerId": scorer.id,
        "scorerName": scorer.name,
        "scorerVersion": scorer.version,
        "higherIsBetter": scorer.check.scale.higher_is_better,
        "scale": _camel_case(scorer.check.scale, "type", "low", "high"),
        **_camel_case(metric, "n", "unscored", "unstable", "failures", "unreadable", "mean", "low", "high"),
    }


def _comparison(comparison: Comparison) -> Json:
    names = [name for name in Comparison.__slots__ if name != "scorer"]
    scorer = comparison.scorer
    return {"scorerId": scorer.id, "scorerName": scorer.name, **_camel_case(comparison, *names)}


def _summary(summary: ColumnSummary) -> Json:
    return {
        "column": summary.column.letter,
        "name": summary.column.name,
        "isBaseline": summary.is_baseline,
        "stopReason": summary.column.stop_reason,
        "usage": _usage(summary.usage),
        "cost": known_dollars(summary.cost_nanos),
        "costPerAnswer": known_dollars(summary.cost_per_answer_nanos),
        "judgeCost": known_dollars(summary.judge_cost_nanos),
        **_camel_case(summary, "mean_latency_ms", "done", "failed", "skipped", "reused", "cut_off"),
        "metrics": [_metric(metric) for metric in summary.metrics],
        "comparisons": [_comparison(comparison) for comparison in summary.comparisons],
        "verdict": summary.verdict,
    }


def _run(run: Run) -> dict[str, Json]:
    return {
        **_camel_case(run, "id", "status", "stop_reason"),
        "error": _problem(run.error and INTERNAL, run.error),
        "progress": _camel_case(run, "total", "done", "failed", "skipped", "cancelled"),
        "spent": known_dollars(run.spent),
        **_camel_case(run, "unpriced_calls", "repeats", "margin", "seed"),
    }


async def as_json(results: Results) -> AsyncIterator[bytes]:
    head = {
        **(_run(results.run) if results.run else {}),
        "boardId": results.board_id,
        "requirements": [asdict(finding) for finding in results.findings],
        "summaries": [_summary(summary) for summary in results.summaries],
    }
    yield f'{encode(head)[:-1]}, "cells": ['.encode()
    separator = "\n"
    async for entry in results.entries():
        yield f"{separator}{_one_line(_cell(entry))}".encode()
        separator = ",\n"
    yield b"\n]}\n"


async def as_json_lines(results: Results) -> AsyncIterator[bytes]:
    """Each line stands alone, so it has its row and its column's name too."""
    async for entry in results.entries():
        case = entry.case
        context = {
            "columnName": entry.name,
            "input": case and case.input,
            "expectedOutput": case and case.expected_output,
            "metadata": case and case.metadata,
        }
        yield f"{_one_line(_cell(entry) | context)}\n".encode()


def _one_line(value: Json) -> str:
    """Some readers break lines at these three, which JSON allows unescaped."""
    return encode(value).replace("\x85", r"\u0085").replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")
