"""Grading the tree of a row's scorers: transforms on the way down, and the groups' verdicts on the way up."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.core import jsontext
from app.core.errors import Problem, Refusal
from app.core.jsontext import Json
from app.providers.wire.messages import CallError, FunctionRequest, Reply, Request
from app.scorers.checks.base import FreeCheck, PaidCheck
from app.scorers.checks.grades import Ask, Failed, Grade, Scored, Skipped, Subject, verdict
from app.scorers.checks.scripts import THREW, returned, script_request
from app.scorers.kinds.row_members import GROUP, Member
from proofboard.functions.definitions import Script

NO_CHECKS = Skipped(Problem("NO_CHECKS", "The row has no scorers of its own."))


class Untransformable(Exception):
    """A transform threw on this output, or gave nothing. That fails the whole row."""


@dataclass(frozen=True, slots=True)
class Result:
    member: Member
    grade: Grade
    parts: Sequence["Result"] = ()

    @property
    def passed(self) -> bool:
        return isinstance(self.grade, Scored) and bool(self.grade.passed)

    @property
    def credit(self) -> float:
        if not isinstance(self.grade, Scored):
            return 0.0
        return float(self.passed) if self.grade.credit is None else self.grade.credit

    def of_metric(self, metric: str, weight: float = 1) -> Iterator[tuple["Result", float]]:
        """The results that count towards it, with their weights. One of 0 only keeps out of the verdict."""
        weight *= self.member.weight or 1
        if self.member.metric == metric:
            yield self, weight
        else:
            for part in self.parts:
                yield from part.of_metric(metric, weight)


def mean(weighted: Sequence[tuple[Result, float]]) -> float:
    # Not `sum`, which rounds differently from one version of Python to the next.
    credit = total = 0.0
    for result, weight in weighted:
        credit, total = credit + result.credit * weight, total + weight
    return credit / total if total else 0.0


def notes_on(parts: Sequence[Result]) -> list[str]:
    notes = []
    for part in parts:
        if not isinstance(part.grade, Scored):
            notes.append(f"`{part.member.name}` was not scored. {part.grade.problem.message}")
        elif not part.grade.passed:
            notes.append(f"`{part.member.name}` failed. {part.grade.reasoning or ''}".strip())
    return notes


def _via(request: Request, member: Member) -> str | None:
    return request.name if isinstance(request, FunctionRequest) else member.using


def _transform_request(script: Script, subject: Subject) -> FunctionRequest:
    return script_request(script, subject, prompt={"raw": subject.prompt, "label": subject.prompt})


@dataclass(frozen=True, slots=True)
class Grader:
    """Under `strict`, a scorer that is skipped keeps its row from passing, as one that broke does."""

    model: str
    strict: bool

    def foresee(self, member: Member, subject: Subject) -> Iterator[tuple[Request | Grade, str | None]]:
        """Each call with its `via`, and each grade that takes none, as if no transform changed anything."""
        for script in filter(None, (member.context_from, member.transform)):
            request = _transform_request(script, subject)
            yield request, request.name
        if member.context_from:
            subject = replace(subject, context="…")
        if isinstance(member.check, FreeCheck):
            yield member.check.grade(subject), None
        elif isinstance(member.check, PaidCheck):
            asked = member.check.request(subject, self.model)
            yield asked, None if isinstance(asked, Grade) else _via(asked, member)
        for inner in member.members:
            yield from self.foresee(inner, subject)

    def assemble(self, member: Member, grades: Iterator[Grade]) -> Result:
        """From what `foresee` gave, where that was no call."""
        if member.check:
            return Result(member, next(grades))
        return self._combined(member, [self.assemble(inner, grades) for inner in member.members])

    async def grade(self, member: Member, subject: Subject, ask: Ask, whole: Subject | None = None) -> Result:
        """`context_from` reads `whole`: the output after the transform of the tree's root alone."""
        try:
            if member.context_from:
                subject = replace(subject, context=await _run(member.context_from, whole or subject, ask))
            if member.transform:
                value = await _run(member.transform, subject, ask)
                is_json = not isinstance(value, str)
                text = jsontext.dump(value) if is_json else jsontext.storable(value)
                subject = replace(subject, output=text, is_json=is_json)
        except (CallError, Refusal) as error:
            if error.code == THREW:
                raise Untransformable(f"The transform of `{member.name}` failed. {error.message}") from None
            return Result(member, Failed(Problem(error.code, error.message)))

        async def ask_for_member(request: Request, via: str | None = None) -> Reply:
            return await ask(request, _via(request, member))

        if isinstance(member.check, FreeCheck):
            return Result(member, await asyncio.to_thread(member.check.grade, subject))
        if isinstance(member.check, PaidCheck):
            return Result(member, await member.check.grade(subject, self.model, ask_for_member))
        parts = [await self.grade(inner, subject, ask, whole or subject) for inner in member.members]
        return self._combined(member, parts)

    def is_broken(self, grade: Grade) -> bool:
        return isinstance(grade, Failed) or (self.strict and isinstance(grade, Skipped))

    def _combined(self, member: Member, parts: Sequence[Result]) -> Result:
        return Result(member, self._verdict(member, parts), parts)

    def _verdict(self, member: Member, parts: Sequence[Result]) -> Grade:
        """A scorer that broke leaves the result open, unless the others fail it whatever it would say."""
        group, notes = member.group, notes_on(parts)
        if not (parts or group):
            return NO_CHECKS
        if group is None and len(parts) == 1 and parts[0].member.name == GROUP:
            # A lone group without a name is only there to give the row a threshold or a transform.
            return parts[0].grade
        counted = [part for part in parts if part.member.weight]
        scored = [part for part in counted if isinstance(part.grade, Scored)]
        failed = [part for part in scored if not part.passed]
        passed = [part for part in scored if part.passed]
        broken = [part for part in counted if self.is_broken(part.grade)]
        credit = mean([(part, part.member.weight) for part in scored])
        summary = f"{len(passed)} of {len(counted)} passed."
        if group and group.threshold is not None:
            passes, is_open = credit >= group.threshold, bool(broken)
            summary = f"The weighted mean is {credit:.6g}; the threshold is {group.threshold:g}."
        elif group and group.match == "any":
            passes, is_open = bool(passed), bool(broken)
            credit = passed[0].credit if passed else max((part.credit for part in scored), default=0.0)
        else:
            # Negated, a failure would pass, and so decides nothing.
            passes, is_open = not failed, bool(broken) and (not failed or bool(group and group.negate))
        if is_open or (counted and not scored):
            first = (broken or counted)[0].grade
            assert not isinstance(first, Scored)
            return (Failed if broken else Skipped)(Problem(first.problem.code, "\n".join(notes)))
        if group and group.negate:
            passes, credit = not passes, 1 - credit
        label = ", ".join(part.member.name for part in failed)
        return verdict(passes, "\n".join([summary, *notes]), None if passes else label or None, credit)


async def _run(script: Script, subject: Subject, ask: Ask) -> Json:
    request = _transform_request(script, subject)
    if (value := returned(await ask(request, request.name))) is None:
        raise CallError(THREW, "It returned nothing.")
    return value
