"""Applying scorers to an answer. One scorer's failure costs no other its verdict."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from statistics import fmean
from typing import TypeAlias

from app import jsontext
from app.calls.calling import Call
from app.calls.desk import Desk
from app.calls.replies import reply_to
from app.cases import Case
from app.checks.base import FreeCheck, PaidCheck
from app.checks.grades import Failed, Grade, Reply, Scored, Skipped, Subject
from app.columns.answers import Answer
from app.errors import Invalid, Problem
from app.faults import log_fault
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Outcome, Score
from app.spend.ledger import CallPurpose
from app.wire.messages import CallError, Request

Extractor: TypeAlias = Callable[[str], str | None]

REFUSALS_BEFORE_STOPPING = 3
_LONGEST_ON_THE_LOOP = 20_000
_BROKEN = Failed(Problem("INTERNAL", "The scorer broke on this output. The server's log has the cause."))
_UNJUDGED = Skipped(Problem("CANCELLED", "The run was cancelled before this was scored."))


@dataclass(frozen=True, slots=True)
class Exhibit:
    """What the scorers read: a subject for each reply, or None where `extract` found nothing in it."""

    case: Case
    subjects: list[Subject | None]

    @classmethod
    def of(
        cls, case: Case, answer: Answer, extract: Extractor | None, hidden: Sequence[str] = ()
    ) -> "Exhibit":
        replies = (
            [trial for trial in answer.trials if trial.output is not None] if answer.trials else [answer]
        )
        tool_calls = answer.tool_calls if answer.called and not answer.trials else None
        subjects: list[Subject | None] = []
        for reply in replies:
            text = extract(reply.output or "") if extract else reply.output or ""
            subjects.append(
                None
                if text is None
                else Subject(case, text, tool_calls, reply.latency_ms, reply.cost_nanos, hidden)
            )
        return cls(case, subjects)


def _unextracted(scorer: FrozenScorer, case: Case) -> Grade:
    """A row that the scorer cannot score counts in no column, whatever the output."""
    if problem := scorer.check.mismatch(case):
        return Failed(problem) if problem.code == Invalid.code else Skipped(problem)
    worst = scorer.check.worst("The column's `extract` found nothing in the output.")
    return scorer.check.inspect(case) or replace(worst, unreadable=True)


def _folded(grades: Sequence[Grade]) -> Grade:
    """The mean of the replies that decided it."""
    decided = [grade for grade in grades if isinstance(grade, Scored)]
    if len(grades) == 1 or not decided:
        return next((grade for grade in grades if isinstance(grade, Failed)), grades[-1])
    values = [grade.value for grade in decided if grade.value is not None]
    verdicts = {grade.passed for grade in decided}
    reasoning = f"The mean of the {len(decided)} of {len(grades)} replies that decided it."
    return Scored(
        fmean(values) if values else None,
        verdicts.pop() if len(verdicts) == 1 else None,
        Counter(grade.label for grade in decided).most_common(1)[0][0],
        f"{reasoning} The last: {decided[-1].reasoning}" if decided[-1].reasoning else reasoning,
        any(grade.unreadable for grade in decided),
    )


def _score(scorer: FrozenScorer, grade: Grade) -> Score:
    who = (scorer.id, scorer.name, scorer.version)
    if isinstance(grade, Scored):
        score = Score(*who, Outcome.SCORED.value, grade.value, grade.passed, grade.label, grade.reasoning)
        score.unreadable = grade.unreadable or None
        return score
    score = Score(
        *who, Outcome.FAILED.value, error_code=grade.problem.code, error_message=grade.problem.message
    )
    if isinstance(grade, Skipped):
        score.outcome, score.label, score.reasoning = Outcome.SKIPPED.value, grade.label, grade.reasoning
    return score


def _first_score(scorer: FrozenScorer, exhibit: Exhibit, earlier: Sequence[Score]) -> Score:
    check, case = scorer.check, exhibit.case
    if isinstance(check, FreeCheck):
        grades = [
            check.grade(subject) if subject else _unextracted(scorer, case) for subject in exhibit.subjects
        ]
        return _score(scorer, _folded(grades))
    assert isinstance(check, PaidCheck)
    steps = [
        check.request(subject, scorer.model) if subject else _unextracted(scorer, case)
        for subject in exhibit.subjects
    ]
    if len(known := [step for step in steps if isinstance(step, Grade)]) == len(steps):
        return _score(scorer, _folded(known))
    digest = jsontext.digest(
        scorer.id, str(scorer.version), scorer.lane, jsontext.dump(list(map(asdict, steps)))
    )
    for score in earlier:
        if score.digest == digest and not score.pending and score.outcome != Outcome.FAILED:
            score.scorer_name = scorer.name
            return score
    score = _score(scorer, _UNJUDGED)
    score.digest, score.pending = digest, True
    return score


async def first_scores(
    scorers: Sequence[FrozenScorer],
    case: Case,
    answer: Answer,
    extract: Extractor | None = None,
    earlier: Sequence[Score] = (),
    hidden: Sequence[str] = (),
) -> list[Score]:
    """Every score that needs no call, and the paid ones of `earlier` that hold. The rest are pending."""

    def grade() -> list[Score]:
        exhibit, scores = Exhibit.of(case, answer, extract, hidden), []
        for scorer in scorers:
            try:
                scores.append(_first_score(scorer, exhibit, earlier))
            except Exception as fault:
                log_fault(fault, f"applying the scorer {scorer.id}")
                scores.append(_score(scorer, _BROKEN))
        return scores

    heavy = any(isinstance(scorer.check, FreeCheck) and scorer.check.heavy for scorer in scorers)
    return (
        await asyncio.to_thread(grade)
        if heavy or len(answer.output or "") > _LONGEST_ON_THE_LOOP
        else grade()
    )


@dataclass(slots=True)
class Judging:
    """Makes paid checks' calls, and stops calling for a scorer whose provider keeps refusing."""

    _refusals: dict[str, list[CallError]] = field(default_factory=dict)

    async def complete(
        self, desk: Desk, scorers: Sequence[FrozenScorer], exhibit: Exhibit, scores: list[Score]
    ) -> None:
        """Replace each pending score in place, so that a cancelled job keeps those that it finished."""
        by_id = {scorer.id: scorer for scorer in scorers}
        for place, score in enumerate(scores):
            if score.pending and score.scorer_id in by_id:
                scores[place] = await self._judge(desk, by_id[score.scorer_id], exhibit)
                scores[place].digest = score.digest

    async def _judge(self, desk: Desk, scorer: FrozenScorer, exhibit: Exhibit) -> Score:
        check, calls = scorer.check, list[Call]()
        assert isinstance(check, PaidCheck)

        async def ask(request: Request) -> Reply:
            refusals = self._refusals.setdefault(scorer.id, [])
            if len(refusals) >= REFUSALS_BEFORE_STOPPING:
                raise CallError(refusals[-1].code, refusals[-1].message)
            calls.append(desk.call(scorer.lane or "", request, CallPurpose.JUDGE))
            try:
                reply = await reply_to(calls[-1])
            except CallError as error:
                refusals += [error] * error.refused
                raise
            refusals.clear()
            return reply

        try:
            grades = [
                await check.grade(subject, scorer.model, ask)
                if subject
                else _unextracted(scorer, exhibit.case)
                for subject in exhibit.subjects
            ]
        except Exception as fault:
            log_fault(fault, f"applying the scorer {scorer.id}")
            grades = [_BROKEN]
        return _with_costs(_score(scorer, _folded(grades)), calls)


def _with_costs(score: Score, calls: Sequence[Call]) -> Score:
    if receipts := [call.receipt for call in calls if call.receipt]:
        finished = calls[-1].attempt.finished
        costs = [receipt.billed_nanos for receipt in receipts if receipt.billed_nanos is not None]
        score.model = (finished.model if finished else None) or receipts[-1].model
        score.input_tokens = sum(receipt.usage.input_tokens for receipt in receipts)
        score.output_tokens = sum(receipt.usage.output_tokens for receipt in receipts)
        score.usage_estimated = any(receipt.usage.estimated for receipt in receipts)
        score.cost_nanos = sum(costs) if len(costs) == len(receipts) else None
        score.latency_ms = sum(call.attempt.latency_ms or 0 for call in calls)
    return score
