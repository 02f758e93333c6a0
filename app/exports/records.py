"""Results as JSON and JSON Lines, under the names of the GraphQL schema."""

import json
from collections.abc import AsyncIterator
from dataclasses import asdict

from app.core.faults import INTERNAL
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.exports.breakdowns import classes_json, fields_json, slices_json
from app.exports.fields import error_json, pick
from app.exports.labels import OF_METRIC, of_comparison, remarks_json
from app.exports.results import Entry, Results
from app.runs.models import Against, Run
from app.runs.results.summaries import ColumnSummary, Metric

encode = json.JSONEncoder(ensure_ascii=False).encode


_USAGE = "inputTokens outputTokens billedTokens cachedTokens reasoningTokens estimated"
_ANSWER = (
    "output reasoning toolCalls trials model finishReason usage cost latencyMs firstTokenMs error"
    " isJson context steps stepCount printed"
)
_STEP = "kind text reasoning toolCalls call error model finishReason usage cost latencyMs given"
_CALL = "name arguments"
_TRIAL = "condition output latencyMs cost error"
_SCORE = (
    "scorerId scorerName scorerVersion outcome value passed label reasoning unreadable error"
    " model usage cost latencyMs fields wrongFields"
)
_TOTALS = (
    "usage cost costPerAnswer judgeCost meanLatencyMs done failed skipped reused cutOff outOfSteps"
    " withToolErrors"
)
_COMPARISON = (
    "wins losses ties difference low high decision pValue rowsNeeded leftOut failuresCouldChange anytime"
    " decidedByPosition sentence conclusion judgeCheck corrected same picked"
)
_PART = "kind name within title rows difference low high"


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


def cell_json(entry: Entry) -> dict[str, Json]:
    """It stands alone, so it has its row and its column's name too."""
    cell, case = entry.cell, entry.case
    answer = pick(
        cell.answer, _ANSWER, usage=_USAGE, tool_calls=_CALL, call=_CALL, trials=_TRIAL, steps=_STEP
    )
    return {
        **pick(cell, "id runId"),
        "column": entry.letter,
        "row": entry.row,
        **pick(cell, "repeat status settled stale reused"),
        "renderedMessages": _rendered_messages(entry),
        **(answer if entry.case else answer | {"toolCalls": None}),
        **pick(cell, "scores", scores=_SCORE, usage=_USAGE),
        "columnName": entry.name,
        "input": case and case.input,
        "expectedOutput": case and case.expected_output,
        "metadata": case and case.metadata,
        **remarks_json(entry),
    }


def _metric(metric: Metric) -> Json:
    scorer = metric.scorer
    return {
        "scorerId": scorer.id,
        "scorerName": scorer.name,
        "scorerVersion": scorer.version,
        "higherIsBetter": scorer.check.scale.higher_is_better,
        "scale": pick(scorer.check.scale, "type low high"),
        **pick(
            metric,
            "n unscored unstable failures unreadable mean low high mixedJudges judgeCheck corrected",
            **OF_METRIC,
        ),
    }


def summary_json(summary: ColumnSummary) -> Json:
    return {
        "column": summary.column.letter,
        "name": summary.column.name,
        "isBaseline": summary.is_baseline,
        "stopReason": summary.column.stop_reason,
        **pick(summary, _TOTALS, usage=_USAGE),
        "metrics": [_metric(metric) for metric in summary.metrics],
        "comparisons": [
            {
                "scorerId": one.scorer.id,
                "scorerName": one.scorer.name,
                **pick(one, _COMPARISON, **of_comparison(camel=True)),
                "worseParts": [pick(part, _PART) for part in one.worse_parts],
                "doubtfulParts": [pick(part, _PART) for part in one.doubtful_parts],
                "unseenParts": [pick(part, _PART) for part in one.unseen_parts],
            }
            for one in summary.comparisons
        ],
        **pick(summary, "verdict correctedVerdict conclusion unstableRows noVerdict"),
    }


def _run(run: Run) -> dict[str, Json]:
    return {
        **pick(run, "id status stopReason"),
        "error": error_json(run.error and INTERNAL, run.error),
        "progress": pick(run, "total done failed skipped cancelled"),
        "spent": known_dollars(run.spent),
        **pick(run, "unpricedCalls repeats margin seed label commit branch picked"),
        "sliceBy": run.slice_fields,
        "against": run.against and pick(Against.of(run), "source runId commit newRows missingRows"),
    }


async def as_json(results: Results) -> AsyncIterator[bytes]:
    head = {
        **(_run(results.run) if results.run else {}),
        "boardId": results.board_id,
        **({"url": results.url} if results.url else {}),
        "requirements": [asdict(finding) for finding in results.findings],
        "summaries": [summary_json(summary) for summary in results.summaries],
        "slices": slices_json(results.slices),
        "classes": classes_json(results.classes),
        "fields": fields_json(results.fields),
    }
    yield f'{encode(head)[:-1]}, "cells": ['.encode()
    separator = "\n"
    async for entry in results.entries():
        yield f"{separator}{_one_line(cell_json(entry) | _mark(results))}".encode()
        separator = ",\n"
    yield b"\n]}\n"


async def as_json_lines(results: Results) -> AsyncIterator[bytes]:
    async for entry in results.entries():
        yield f"{_one_line(cell_json(entry) | _mark(results))}\n".encode()


def _mark(results: Results) -> dict[str, Json]:
    """On every cell, since JSON Lines has nowhere else."""
    return {"noVerdict": results.no_verdict} if results.no_verdict else {}


def _one_line(value: Json) -> str:
    """Some readers break lines at these three, which JSON allows unescaped."""
    return encode(value).replace("\x85", r"\u0085").replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")
