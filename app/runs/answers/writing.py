"""Storing answers and scores, each with the calls that it took."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from app.calls.answers import Answer, answer_of
from app.calls.call import Call
from app.core import jsontext
from app.core.errors import Problem
from app.core.store import sql
from app.providers.wire.messages import ChatRequest, FunctionRequest, TurnRequest, Usage
from app.runs.answers.models import CallSource, StoredCall, trace_id_of
from app.scorers.scores import Score

Record = dict[str, object]

_COPIED = ", ".join(
    sorted(StoredCall._meta.db_fields - {"id", "cell_id", "answer_id", "score_id", "listed_at"})
)
_COPY_CALLS = (
    f"INSERT INTO call (id, cell_id, answer_id, score_id, {_COPIED})"
    " SELECT CAST(? AS TEXT) || '_copy' || position, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT),"
    f" {_COPIED} FROM call WHERE answer_id = ? AND score_id = ?"
)


def _measures(measured: Answer | Score) -> Record:
    usage: Usage | None = measured.usage
    return {
        "model": measured.model,
        "input_tokens": usage and usage.input_tokens,
        "output_tokens": usage and usage.output_tokens,
        "cached_tokens": usage and usage.cached_tokens,
        "reasoning_tokens": usage and usage.reasoning_tokens,
        "usage_estimated": usage and usage.estimated,
        "cost_nanos": measured.cost_nanos,
        "latency_ms": measured.latency_ms,
        "error_code": measured.error_code,
    }


@dataclass(slots=True)
class ResultWriter:
    """Gathers what one commit of a run stores. `listed_at` is as a call's."""

    organization_id: str
    board_id: str | None
    listed_at: int
    _now: float = field(default_factory=time.time)
    _answers: list[Record] = field(default_factory=list)
    _scores: list[Record] = field(default_factory=list)
    _calls: list[Record] = field(default_factory=list)
    _copies: list[tuple[object, ...]] = field(default_factory=list)

    def add_answer(self, answer_id: str, answer: Answer, reuse_key: str | None) -> None:
        tool_calls, extras = answer.tool_calls_text, answer.extras_text
        texts = (
            answer.output,
            answer.reasoning,
            tool_calls,
            extras,
            *(one.output for one in answer.trials or ()),
        )
        self._answers.append(
            {
                "id": answer_id,
                "organization_id": self.organization_id,
                "created_at": self._now,
                "reuse_key": reuse_key,
                "output_digest": jsontext.digest(answer.output, tool_calls) if answer.whole else None,
                "finish_reason": answer.finish_reason,
                "first_token_ms": answer.first_token_ms,
                "has_trials": answer.trials is not None,
                "step_count": answer.step_count or None,
                "has_tool_error": any(step.call and step.problem for step in answer.steps or ()),
                "size": sum(len(text) for text in texts if text),
                "error_message": answer.error_message,
                "tool_calls": tool_calls,
                "output": answer.output,
                "reasoning": answer.reasoning,
                "extras": extras,
                **_measures(answer),
            }
        )

    def add_score(self, score_id: str, answer_id: str, score: Score) -> None:
        """It takes the place of a stored score of that id, as when a pending one has been judged."""
        self._scores.append(
            {
                "id": score_id,
                "answer_id": answer_id,
                "other_answer_id": score.other_answer_id,
                "created_at": self._now,
                "source": score.source,
                "scorer_id": score.scorer_id,
                "scorer_version": score.scorer_version,
                "outcome": score.outcome,
                "value": score.value,
                "passed": score.passed,
                "unreadable": score.unreadable,
                "pending": score.pending,
                "reuse_key": score.reuse_key,
                "judge_key": score.judge_key,
                "label": score.label,
                "field_results": jsontext.dump_optional(score.fields),
                "error_message": score.error_message,
                "reasoning": score.reasoning,
                **_measures(score),
            }
        )

    def add_calls(
        self,
        calls: Sequence[Call],
        cell_id: str,
        answer_id: str,
        owner: Answer | Score,
        score_place: int | None = None,
    ) -> None:
        """`owner` is the answer or score that the calls were made for."""
        score_id = owner.id if isinstance(owner, Score) else None
        # A function's call is no trace, and its answer or score holds all that is known of it.
        made = [
            call
            for call in calls
            if (call.receipt or call.error) and not isinstance(call.request, FunctionRequest)
        ]
        # Neither request nor reply of a pairwise judge can be told from one answer and its score.
        pairwise = isinstance(owner, Score) and owner.other_answer_id is not None
        for position, call in enumerate(made):
            reply, chat = answer_of(call), isinstance(call.request, ChatRequest)
            if score_id:
                source = CallSource.JUDGE if chat else CallSource.SCORER
            else:
                source = CallSource.CELL if chat else CallSource.TARGET
            # Each of a target's trials stands by itself, whatever became of the others.
            final = call is made[-1] and source is not CallSource.TARGET
            final = final and not (pairwise and not owner.error_code)
            request = None
            if isinstance(call.request, TurnRequest):
                # A conversation's answer is no one call's reply.
                final, tool_calls = False, list(map(asdict, reply.tool_calls))
                request = asdict(call.request.portable()) | {"tool_calls": tool_calls}
            elif chat and (position or pairwise):
                request = asdict(call.request)
            if final and owner.error_code:
                reply.problem = Problem(owner.error_code, "")
            reply.model = reply.model or call.model or None
            self._calls.append(
                {
                    "id": trace_id_of(cell_id, score_place, position),
                    "organization_id": self.organization_id,
                    "source": source.value,
                    "created_at": self._now,
                    "listed_at": self.listed_at,
                    "board_id": self.board_id,
                    "cell_id": cell_id,
                    "answer_id": answer_id,
                    "score_id": score_id,
                    "position": position,
                    "final": final,
                    "finish_reason": reply.finish_reason,
                    "name": call.name,
                    "error_message": None if final else reply.error_message,
                    "output": None if final else reply.output,
                    "request": jsontext.dump_optional(request),
                    **_measures(reply),
                }
            )

    def copy_calls(self, original: Score, score_id: str, cell_id: str, answer_id: str, place: int) -> None:
        """For a score taken over from an equal answer, which keeps its traces. Copies are not listed."""
        self._copies.append(
            (trace_id_of(cell_id, place), cell_id, answer_id, score_id, original.answer_id, original.id)
        )

    async def save(self) -> None:
        await sql.insert_records("answer", self._answers)
        await sql.insert_records("score", self._scores, replacing=True)
        await sql.insert_records("call", self._calls)
        await sql.execute_many(_COPY_CALLS, self._copies)
