"""An answer as the fields of a cell, and back."""

from dataclasses import asdict

from app import jsontext
from app.columns.answers import Answer, Trial
from app.errors import Problem
from app.runs.models import Cell
from app.runs.results.views import CellView
from app.wire.messages import ToolCall, Usage

ANSWER_FIELDS = (
    *("input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens", "usage_estimated"),
    *("error_code", "error_message", "model", "finish_reason", "cost_nanos", "latency_ms", "first_token_ms"),
    *("output_digest", "output", "reasoning", "tool_calls", "trials"),
)


def answer_values(answer: Answer) -> tuple[object, ...]:
    """In the order of `ANSWER_FIELDS`."""
    usage, problem = answer.usage, answer.problem
    counts: tuple[object, ...] = (None,) * 5
    if usage:
        counts = (
            usage.input_tokens,
            usage.output_tokens,
            usage.cached_tokens,
            usage.reasoning_tokens,
            usage.estimated,
        )
    tool_calls = jsontext.dump([asdict(call) for call in answer.tool_calls]) if answer.tool_calls else None
    return (
        *counts,
        *((problem.code, problem.message) if problem else (None, None)),
        *(answer.model, answer.finish_reason, answer.cost_nanos, answer.latency_ms, answer.first_token_ms),
        jsontext.digest(answer.output, tool_calls) if answer.whole else None,
        *(answer.output, answer.reasoning, tool_calls),
        jsontext.dump([asdict(trial) for trial in answer.trials]) if answer.trials else None,
    )


def tool_calls_of(stored: str | None) -> list[ToolCall]:
    return [ToolCall(**call) for call in jsontext.load(stored) or ()]


def trials_of(stored: str | None) -> list[Trial] | None:
    return None if stored is None else [Trial(**trial) for trial in jsontext.load(stored)]


def usage_of(cell: Cell | CellView) -> Usage | None:
    if cell.input_tokens is None:
        return None
    return Usage(
        cell.input_tokens,
        cell.output_tokens or 0,
        cached_tokens=cell.cached_tokens or 0,
        reasoning_tokens=cell.reasoning_tokens or 0,
        estimated=bool(cell.usage_estimated),
    )


def stored_answer(cell: Cell) -> Answer:
    """Of a cell that is done."""
    return Answer(
        whole=True,
        output=cell.output,
        reasoning=cell.reasoning,
        tool_calls=tool_calls_of(cell.tool_calls),
        model=cell.model,
        finish_reason=cell.finish_reason,
        usage=usage_of(cell),
        cost_nanos=cell.cost_nanos,
        latency_ms=cell.latency_ms,
        first_token_ms=cell.first_token_ms,
        problem=Problem(cell.error_code, cell.error_message or "") if cell.error_code else None,
        trials=trials_of(cell.trials),
    )
