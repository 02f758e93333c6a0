"""Applying scorers to an answer. One scorer's failure costs no other its verdict."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import cycle
from statistics import fmean
from typing import NamedTuple, TypeAlias

from app.calls.answers import Answer, summed_answer
from app.calls.sequence import CallSequence
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, Problem
from app.core.faults import log_fault
from app.core.ids import new_id
from app.core.jsontext import Json
from app.providers.wire.messages import CallError, FunctionRequest, Reply, Request, Route
from app.scorers.checks.base import FreeCheck, PaidCheck
from app.scorers.checks.grades import NO_ORIGIN, Failed, Grade, Origin, Scored, Skipped, Subject
from app.scorers.checks.pairs import ALONE
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Outcome, Score, ScoreSource
from app.spend.ledger import CallPurpose

Extractor: TypeAlias = Callable[[str], str | None]

REFUSALS_BEFORE_STOPPING = 3
_LONGEST_ON_THE_LOOP = 20_000
_BROKEN = Failed(Problem("INTERNAL", "The scorer broke on this output. The server's log has the cause."))
_UNJUDGED = Skipped(Problem("CANCELLED", "The run was cancelled before this was scored."))


class BaselineAnswer(NamedTuple):
    id: str
    graded: "Graded"


# What a pairwise scorer compares an answer with, or why it does not. None while that is yet to come.
Against: TypeAlias = BaselineAnswer | Skipped | None


@dataclass(frozen=True)
class Graded:
    """An answer as the scorers read it. `hidden` and `attached` are as a variant's.

    `replies` has what the scorers that share their calls have been told about it, by `call_key`.
    """

    case: Case
    answer: Answer
    extract: Extractor | None = None
    hidden: Sequence[str] = ()
    against: Against = ALONE
    attached: Sequence[str] = ()
    origin: Origin = NO_ORIGIN
    replies: dict[str, Reply | CallError] = field(default_factory=dict, compare=False)

    @cached_property
    def subjects(self) -> list[Subject | None]:
        """One for each reply, or None where `extract` found nothing in it."""
        answer = self.answer
        replies = (
            [trial for trial in answer.trials if trial.output is not None] if answer.trials else [answer]
        )
        tool_calls = answer.tool_calls if answer.called and not answer.trials else None
        subjects: list[Subject | None] = []
        for reply in replies:
            text = self.extract(reply.output or "") if self.extract else reply.output or ""
            subject = Subject(
                self.case,
                text or "",
                tool_calls,
                reply.latency_ms,
                reply.cost_nanos,
                self.hidden,
                answer.context,
                answer.steps,
                answer.is_json and not self.extract,
                attached=self.attached,
                finish_reason=answer.finish_reason,
                origin=self.origin,
                mean_logprob=answer.mean_logprob,
            )
            subjects.append(None if text is None else subject)
        return subjects

    def subjects_for(self, scorer: FrozenScorer) -> Sequence[Subject | None]:
        """A pairwise scorer gets the baseline's replies too, and takes one with nothing in it as empty."""
        if not (scorer.check.scale.pairwise and isinstance(self.against, BaselineAnswer)):
            return self.subjects
        empty = Subject(self.case, "", hidden=self.hidden, attached=self.attached)
        return [
            replace(ours or empty, other=theirs or empty)
            for ours, theirs in zip(self.subjects, cycle(self.against.graded.subjects))
        ]


def judge_key(scorer: FrozenScorer, routes: Mapping[str, Route]) -> str:
    """Stands for who gives a paid scorer's scores, which can change under one version of it."""
    keys = []
    for route_id, model in scorer.called:
        route = routes.get(route_id)
        if route_id in scorer.function_ids:
            # Code can change unseen, so without a version it is never taken for the same judge again.
            keys.append((route and route.code_key) or new_id("code"))
        else:
            keys.append(jsontext.digest(route_id, model, route.destination if route else None))
    return keys[0] if len(keys) == 1 else jsontext.digest(*keys)


def call_key(route_id: str, request: Request) -> str:
    return jsontext.digest(route_id, jsontext.dump(asdict(request)))


def _unextracted(scorer: FrozenScorer, case: Case) -> Grade:
    """A row that the scorer cannot score counts in no column, whatever the output."""
    if problem := scorer.check.mismatch(case):
        return Failed(problem) if problem.code == Invalid.code else Skipped(problem)
    worst = scorer.check.worst("The column's `extract` found nothing in the output.")
    worst = replace(worst, unreadable=True, fields=scorer.check.fields_without_output(case))
    return scorer.check.inspect(case, may_have_context=True) or worst


def _folded(grades: Sequence[Grade]) -> Grade:
    """The mean of the replies that decided it."""
    decided = [grade for grade in grades if isinstance(grade, Scored)]
    if len(grades) == 1 or not decided:
        return next((grade for grade in grades if isinstance(grade, Failed)), grades[-1])
    values = [grade.value for grade in decided if grade.value is not None]
    verdicts = {grade.passed for grade in decided}
    by_field = [grade.fields for grade in decided if grade.fields]
    names = dict.fromkeys(name for fields in by_field for name in fields)
    reasoning = f"The mean of the {len(decided)} of {len(grades)} replies that decided it."
    return Scored(
        fmean(values) if values else None,
        verdicts.pop() if len(verdicts) == 1 else None,
        Counter(grade.label for grade in decided).most_common(1)[0][0],
        f"{reasoning} The last: {decided[-1].reasoning}" if decided[-1].reasoning else reasoning,
        any(grade.unreadable for grade in decided),
        fields={name: fmean(one[name] for one in by_field if name in one) for name in names} or None,
    )


def _score(scorer: FrozenScorer, grade: Grade) -> Score:
    score = Score(scorer.id, scorer.name, scorer.version, Outcome.FAILED.value)
    if scorer.route_id:
        score.source = ScoreSource.JUDGE.value
    if isinstance(grade, Scored):
        score.outcome, score.value, score.passed = Outcome.SCORED.value, grade.value, grade.passed
        score.label, score.reasoning, score.unreadable = grade.label, grade.reasoning, grade.unreadable
        score.fields = grade.fields
        return score
    score.error_code, score.error_message = grade.problem.code, grade.problem.message
    if isinstance(grade, Skipped):
        score.outcome, score.label, score.reasoning = Outcome.SKIPPED.value, grade.label, grade.reasoning
    return score


def _first_score(scorer: FrozenScorer, graded: Graded, earlier: Sequence[Score], judge: str | None) -> Score:
    check, case = scorer.check, graded.case
    if isinstance(check, FreeCheck):
        grades = [
            check.grade(subject) if subject else _unextracted(scorer, case) for subject in graded.subjects
        ]
        return _score(scorer, _folded(grades))
    if not check.scale.pairwise:
        return _first_paid_score(scorer, graded, earlier, judge)
    if isinstance(graded.against, BaselineAnswer):
        return replace(_first_paid_score(scorer, graded, earlier, judge), other_answer_id=graded.against.id)
    return replace(_score(scorer, graded.against or _UNJUDGED), pending=graded.against is None)


def _first_paid_score(
    scorer: FrozenScorer, graded: Graded, earlier: Sequence[Score], judge: str | None
) -> Score:
    check, case = scorer.check, graded.case
    assert isinstance(check, PaidCheck)
    steps = [
        check.request(subject, scorer.model) if subject else _unextracted(scorer, case)
        for subject in graded.subjects_for(scorer)
    ]
    if len(known := [step for step in steps if isinstance(step, Grade)]) == len(steps):
        return _score(scorer, _folded(known))
    # A function gets a new id from each host that offers it. `judge` stands for its code.
    route_id = None if scorer.route_id in scorer.function_ids else scorer.route_id
    read: list[Json] = list(map(asdict, steps))
    read += (part for one in filter(None, graded.subjects) for part in check.also_reads(one, scorer.model))
    # Only the call for the first acceptable answer is among the steps.
    read += case.acceptable or ()
    key = jsontext.digest(scorer.id, str(scorer.version), route_id, jsontext.dump(read))
    for score in earlier:
        # A score of version 0.1.0 may lack its judge's key.
        same = score.reuse_key == key and score.judge_key in (judge, None)
        if same and not score.pending and score.outcome != Outcome.FAILED:
            return replace(score, scorer_name=scorer.name)
    return replace(_score(scorer, _UNJUDGED), reuse_key=key, pending=True)


async def first_scores(
    scorers: Sequence[FrozenScorer],
    graded: Graded,
    earlier: Sequence[Score] = (),
    judge_keys: Mapping[str, str] | None = None,
) -> list[Score]:
    """Every score that needs no call, and the paid ones of `earlier` that hold. The rest are pending.

    `judge_keys` is by the scorer's id.
    """

    def grade() -> list[Score]:
        scores = []
        for scorer in scorers:
            try:
                scores.append(_first_score(scorer, graded, earlier, (judge_keys or {}).get(scorer.id)))
            except Exception as fault:
                log_fault(fault, f"applying the scorer {scorer.id}")
                scores.append(_score(scorer, _BROKEN))
        return scores

    heavy = any(scorer.check.heavy for scorer in scorers) or graded.case.acceptable is not None
    long = len(graded.answer.output or "") > _LONGEST_ON_THE_LOOP
    return await asyncio.to_thread(grade) if heavy or long else grade()


@dataclass(slots=True)
class Judges:
    """Makes paid checks' calls, and stops calling for a scorer whose provider keeps refusing."""

    _refusals: dict[tuple[str, str], list[CallError]] = field(default_factory=dict)

    async def judge(
        self, sequence: CallSequence, scorer: FrozenScorer, graded: Graded, pending: Score
    ) -> Score:
        """The score that takes the place of `pending`."""
        check, earlier_calls = scorer.check, len(sequence.calls)
        assert isinstance(check, PaidCheck)

        async def ask(request: Request, via: str | None = None) -> Reply:
            route_id, request, purpose = scorer.addressed(request, via)
            if not check.shares_calls:
                return await call(route_id, request, purpose)
            if (key := call_key(route_id, request)) not in graded.replies:
                try:
                    graded.replies[key] = await call(route_id, request, purpose)
                except CallError as error:
                    graded.replies[key] = error
            if isinstance(reply := graded.replies[key], CallError):
                raise reply
            return reply

        async def call(route_id: str, request: Request, purpose: CallPurpose) -> Reply:
            refusals = self._refusals.setdefault((scorer.id, route_id), [])
            if len(refusals) >= REFUSALS_BEFORE_STOPPING:
                raise CallError(refusals[-1].code, refusals[-1].message)
            try:
                reply = await sequence.ask(route_id, request, purpose)
            except CallError as error:
                refusals += [error] * error.refused
                raise
            refusals.clear()
            return reply

        try:
            grades = [
                await check.grade(subject, scorer.model, ask)
                if subject
                else _unextracted(scorer, graded.case)
                for subject in graded.subjects_for(scorer)
            ]
        except Exception as fault:
            log_fault(fault, f"applying the scorer {scorer.id}")
            grades = [_BROKEN]
        made, route = sequence.calls[earlier_calls:], sequence.routes.get(scorer.route_id or "")
        # A function has no price, which must not make that of a judge beside it unknown.
        calls = summed_answer([one for one in made if not isinstance(one.request, FunctionRequest)] or made)
        return replace(
            _score(scorer, _folded(grades)),
            id=pending.id,
            reuse_key=pending.reuse_key,
            other_answer_id=pending.other_answer_id,
            judge_key=judge_key(scorer, sequence.routes),
            # Scores of two versions of a function are those of two judges, and are not compared.
            model=f"version {route.version}" if route and route.version else calls.model,
            usage=calls.usage,
            cost_nanos=calls.cost_nanos,
            latency_ms=calls.latency_ms,
        )
