"""Reading answers and scores back. Every cell passes through here, so it is plain SQL."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from app.calls.answers import Answer, Trial, read_extras
from app.core import jsontext
from app.core.errors import Problem
from app.core.store import sql
from app.providers.wire.messages import ToolCall, Usage
from app.runs.answers.models import CallSource
from app.scorers.scores import Score

# Of an answer with more characters than this, a preview has only the start of the output.
PREVIEW_CHARACTERS = 8_192

_WHOLE_TEXTS = "output, reasoning, tool_calls, extras"
_PREVIEW_TEXTS = (
    f"substr(output, 1, {PREVIEW_CHARACTERS}) AS output,"
    f" CASE WHEN size <= {PREVIEW_CHARACTERS} THEN reasoning END AS reasoning,"
    f" CASE WHEN size <= {PREVIEW_CHARACTERS} THEN tool_calls END AS tool_calls,"
    f" CASE WHEN size <= {PREVIEW_CHARACTERS} THEN extras END AS extras"
)


def usage_of(row: Any) -> Usage | None:
    """Of a row that has the columns of `Measured`."""
    if row["input_tokens"] is None:
        return None
    return Usage(
        row["input_tokens"],
        row["output_tokens"] or 0,
        cached_tokens=row["cached_tokens"] or 0,
        reasoning_tokens=row["reasoning_tokens"] or 0,
        estimated=bool(row["usage_estimated"]),
    )


async def answers_by_id(ids: Collection[str], *, previews: bool = False) -> dict[str, Answer]:
    rows = await sql.select_in(
        "SELECT id, output_digest, model, finish_reason, input_tokens, output_tokens, cached_tokens,"
        " reasoning_tokens, usage_estimated, cost_nanos, latency_ms, first_token_ms, error_code,"
        f" error_message, has_trials, step_count, size, {_PREVIEW_TEXTS if previews else _WHOLE_TEXTS}"
        " FROM answer WHERE id IN ({})",
        ids,
    )
    answers = {
        row["id"]: Answer(
            whole=row["output_digest"] is not None,
            output=row["output"],
            reasoning=row["reasoning"],
            tool_calls=[ToolCall(**call) for call in jsontext.load(row["tool_calls"]) or ()],
            model=row["model"],
            finish_reason=row["finish_reason"],
            usage=usage_of(row),
            cost_nanos=row["cost_nanos"],
            latency_ms=row["latency_ms"],
            first_token_ms=row["first_token_ms"],
            problem=row["error_code"] and Problem(row["error_code"], row["error_message"] or ""),
            trials=[] if row["has_trials"] else None,
            is_preview=previews and row["size"] > PREVIEW_CHARACTERS,
            step_count=row["step_count"] or 0,
            **read_extras(row["extras"]),
        )
        for row in rows
    }
    await _add_trials({name: one for name, one in answers.items() if one.trials == [] and not one.is_preview})
    return answers


async def _add_trials(answers: dict[str, Answer]) -> None:
    """A trial that was cancelled has neither a finish reason nor an error, and is left out."""
    for answer_id, *trial in await sql.select_in(
        "SELECT answer_id, name, CASE WHEN finish_reason IS NOT NULL THEN output END, latency_ms, cost_nanos,"
        f" error_code, error_message FROM call WHERE source || '' = '{CallSource.TARGET}'"
        " AND COALESCE(finish_reason, error_code) IS NOT NULL AND answer_id IN ({}) ORDER BY position",
        answers,
    ):
        answers[answer_id].trials = [*(answers[answer_id].trials or ()), Trial(*trial)]


def score_of(row: Any, scorer_name: str = "") -> Score:
    """From a row of the table `score`."""
    return Score(
        row["scorer_id"],
        scorer_name,
        row["scorer_version"],
        row["outcome"],
        value=row["value"],
        passed=None if row["passed"] is None else bool(row["passed"]),
        label=row["label"],
        reasoning=row["reasoning"],
        unreadable=bool(row["unreadable"]),
        error_code=row["error_code"],
        error_message=row["error_message"],
        source=row["source"],
        model=row["model"],
        usage=usage_of(row),
        cost_nanos=row["cost_nanos"],
        latency_ms=row["latency_ms"],
        reuse_key=row["reuse_key"],
        judge_key=row["judge_key"],
        pending=bool(row["pending"]),
        other_answer_id=row["other_answer_id"],
        fields=jsontext.load(row["field_results"]),
        id=row["id"],
        answer_id=row["answer_id"],
    )


async def scores_by_answer(answer_ids: Collection[str]) -> dict[str, list[Score]]:
    """Every score that these answers have had, the latest first, without their scorers' names."""
    scores = defaultdict(list)
    for row in await sql.select_in(
        "SELECT * FROM score WHERE answer_id IN ({}) ORDER BY created_at DESC", answer_ids
    ):
        scores[row["answer_id"]].append(score_of(row))
    return scores
