"""The `checks` kind, which applies each row's own scorers."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache

from pydantic import Field

from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, Problem, Refusal, within
from app.core.jsontext import Json
from app.core.limits import NO_LIMITS, Limits
from app.core.names import unused_name
from app.providers.wire.messages import Request
from app.scorers.checks.base import Check, FreeCheck, ModelCheck, PaidCheck
from app.scorers.checks.grades import (
    Ask,
    Assurance,
    Failed,
    Grade,
    Scored,
    Skipped,
    Subject,
    ValueType,
    verdict,
)
from app.scorers.registry import KINDS, build

NO_CHECKS = Skipped(Problem("NO_CHECKS", "The row has no scorers of its own."))
# Rows often share a scorer, and compiling its pattern or schema is the slow part.
_CHECKS_KEPT = 256


@lru_cache(_CHECKS_KEPT)
def _built(kind: str, config: str, limits: Limits) -> Check:
    if kind in KINDS and not KINDS[kind].in_rows:
        raise Invalid(f"A row cannot have a `{kind}` scorer. Add it to the board.", field=["kind"])
    check = build(kind, jsontext.load(config), limits)
    if isinstance(check, ModelCheck) and (check.provider or check.model):
        key = "provider" if check.provider else "model"
        raise Invalid(f"The rows' judges share one `{key}`. Set it on the `checks` scorer.", field=[key])
    if check.scale.type is not ValueType.BOOLEAN:
        raise Invalid(f"A row's scorer must pass or fail. Give `{kind}` a `threshold`.", field=["threshold"])
    return check


def checks_of(case: Case, limits: Limits = NO_LIMITS) -> dict[str, Check]:
    """The row's own scorers, by name. A refusal's `field` starts with `scorers`."""
    entries = [] if case.scorers is None else case.scorers
    with within("scorers"):
        if not isinstance(entries, list):
            raise Invalid('A row\'s `scorers` is a list, such as [{"kind": "contains", "value": "Paris"}].')
        limits.check("scorers", len(entries), "scorers of a row")
    checks, taken = {}, set[str]()
    for place, entry in enumerate(entries):
        with within("scorers", place, place=f"The row's scorer {place + 1}"):
            config = dict(entry) if isinstance(entry, dict) else {"kind": entry}
            kind, name = config.pop("kind", None), config.pop("name", None)
            if not isinstance(kind, str):
                raise Invalid("A scorer is the name of a kind, or an object with a `kind`.")
            check = _built(kind, jsontext.dump(config), limits)
            checks[unused_name(jsontext.as_text(name or kind)[:80], taken)] = check
    return checks


def has_judge(case: Case) -> bool:
    """Also for a row whose scorers have not been checked yet."""
    entries = case.scorers if isinstance(case.scorers, list) else []
    kinds = (str(entry.get("kind") if isinstance(entry, dict) else entry) for entry in entries)
    return any(kind in KINDS and issubclass(KINDS[kind], PaidCheck) for kind in kinds)


def _combined(grades: Mapping[str, Grade]) -> Grade:
    """One failure decides. Without one, a check that broke leaves the result open."""
    scored = {name: grade for name, grade in grades.items() if isinstance(grade, Scored)}
    failed = [name for name, grade in scored.items() if not grade.passed]
    notes = [f"`{name}` failed. {scored[name].reasoning or ''}".strip() for name in failed]
    unscored = {name: grade for name, grade in grades.items() if not isinstance(grade, Scored)}
    notes += [f"`{name}` was not scored. {grade.problem.message}" for name, grade in unscored.items()]
    broken = [grade for grade in unscored.values() if isinstance(grade, Failed)]
    if not grades:
        return NO_CHECKS
    if not failed and (broken or not scored):
        first = [*broken, *unscored.values()][0]
        return type(first)(Problem(first.problem.code, "\n".join(notes)))
    summary = f"{len(scored) - len(failed)} of {len(grades)} passed."
    return verdict(not failed, "\n".join([summary, *notes]), ", ".join(failed) or None)


class RowChecks(ModelCheck):
    """Every scorer that the row itself has passes. Those that fail are named."""

    kind = "checks"
    title = "The rows' own checks"
    calls = "chat"

    judges: bool = Field(
        False, title="Rows may have judges", description="They all use this scorer's provider and model."
    )

    @classmethod
    def assurance_of(cls, config: Json) -> Assurance:
        return (ModelCheck if (config or {}).get("judges") else FreeCheck).assurance

    @property
    def paid(self) -> bool:
        return self.judges

    @property
    def heavy(self) -> bool:
        return True

    def inspect(self, case: Case, *, may_have_context: bool = False) -> Skipped | None:
        checks = self._checks(case)
        skips = [check.inspect(case, may_have_context=may_have_context) for check in checks.values()]
        return next(iter(skips), NO_CHECKS) if all(skips) else None

    def mismatch(self, case: Case) -> Problem | None:
        """The rows need not be alike, so one says nothing of the others."""
        return None

    def reads_steps(self, case: Case) -> bool:
        return any(isinstance(one, PaidCheck) and one.reads_steps(case) for one in self._members(case))

    def requests(self, subject: Subject, model: str) -> list[Request]:
        judges = (one for one in self._members(subject.case) if isinstance(one, PaidCheck))
        return [request for judge in judges for request in judge.requests(subject, model)]

    def compose(self, subject: Subject, model: str) -> Request | Grade:
        parts = self._parts(subject, model)
        grades = {name: part for name, part in parts.items() if isinstance(part, Grade)}
        asked = (part for part in parts.values() if not isinstance(part, Grade))
        return next(asked, None) or self._conclude(_combined(grades))

    def also_reads(self, subject: Subject, model: str) -> list[Json]:
        return [subject.case.scorers, *map(asdict, self._parts(subject, model).values())]

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        grades = {}
        for name, check in self._checks(subject.case).items():
            if isinstance(check, FreeCheck):
                grades[name] = await asyncio.to_thread(check.grade, subject)
            elif isinstance(check, PaidCheck):
                grades[name] = await check.grade(subject, model, ask)
        return _combined(grades)

    def _checks(self, case: Case) -> dict[str, Check]:
        checks = checks_of(case)
        if not self.judges and has_judge(case):
            raise Invalid("The row has a judge. Set `judges: true` on the `checks` scorer, to pay for it.")
        return checks

    def _members(self, case: Case) -> Sequence[Check]:
        """None of a row whose scorers are refused, for which no call is made."""
        try:
            return list(self._checks(case).values())
        except Refusal:
            return []

    def _parts(self, subject: Subject, model: str) -> dict[str, Request | Grade]:
        parts: dict[str, Request | Grade] = {}
        for name, check in self._checks(subject.case).items():
            if isinstance(check, FreeCheck):
                parts[name] = check.grade(subject)
            elif isinstance(check, PaidCheck):
                parts[name] = check.request(subject, model)
        return parts
