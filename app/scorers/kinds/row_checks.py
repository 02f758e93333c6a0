"""The `checks` kind, which applies each row's own scorers."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from typing import Literal

from pydantic import Field

from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, Problem, Refusal, did_you_mean, within
from app.core.jsontext import Json
from app.core.limits import NO_LIMITS, Limits
from app.providers.wire.messages import Request
from app.scorers.checks.base import FreeCheck, ModelCheck, PaidCheck
from app.scorers.checks.bounds import OTHER_MODELS, check_size
from app.scorers.checks.grades import (
    NOT_ASKED,
    Ask,
    Assurance,
    Failed,
    Grade,
    Scale,
    Scored,
    Skipped,
    Subject,
    ValueType,
    unreadable,
)
from app.scorers.checks.jsonreading import parse
from app.scorers.checks.scripts import read_script
from app.scorers.checks.variables import render
from app.scorers.kinds.row_grading import NO_CHECKS, Grader, Result, Untransformable, mean, notes_on
from app.scorers.kinds.row_members import Member, entries_in, read_members
from app.scorers.registry import KINDS
from proofboard.functions.definitions import Script, scripts_name
from proofboard.rendering.templates import MissingVariable


def checks_of(case: Case, limits: Limits = NO_LIMITS) -> Member:
    """The row's own scorers, as one group. A refusal's `field` starts with `scorers`."""
    entries = [] if case.scorers is None else case.scorers
    with within("scorers"):
        if not isinstance(entries, list):
            raise Invalid('A row\'s `scorers` is a list, such as [{"kind": "contains", "value": "Paris"}].')
        limits.check("scorers", len(entries), "scorers of a row")
    return Member("the column", members=read_members(entries, limits, "The row's scorer"))


def has_judge(case: Case, metric: str | None = None) -> bool:
    """One that calls the model of `checks` itself. Also for a row whose scorers have not been checked yet."""
    kinds = (str(entry.get("kind")) for entry in entries_in(case.scorers, metric) if not entry.get("using"))
    return any(kind in KINDS and issubclass(KINDS[kind], ModelCheck) for kind in kinds)


def _as_reply(subject: Subject) -> Subject:
    """The output as a client library gives it: tool calls, and text that was asked for as JSON, are data."""
    request, value = subject.origin.request, None
    if request is None:
        # A function or an endpoint tells nothing of tools or of why it stopped, unless it reports steps.
        subject = replace(subject, finish_reason=None, tool_calls=subject.tool_calls or None)
    if subject.tool_calls:
        calls = [
            {"type": "function", "function": {"name": call.name, "arguments": _text(call.arguments)}}
            for call in subject.tool_calls
        ]
        value = (
            {"role": "assistant", "content": subject.output, "tool_calls": calls} if subject.output else calls
        )
    elif subject.is_json or (request and (request.response_format or {}).get("type") == "json_schema"):
        with suppress(ValueError):
            value = parse(subject.output)
    return (
        subject
        if value is None
        else replace(subject, output=_text(value), is_json=not isinstance(value, str))
    )


def _text(value: Json) -> str:
    return value if isinstance(value, str) else jsontext.dump(value)


class RowChecks(ModelCheck):
    """Every scorer that the row itself has passes. Those that fail are named."""

    kind = "checks"
    title = "The rows' own checks"
    calls = "chat"
    shares_calls = True

    judges: bool = Field(
        False, title="Rows may have judges", description="They use this scorer's provider and model."
    )
    metric: str | None = Field(
        None, title="Metric", description="Give the mean of the rows' scorers that have this `metric`."
    )
    strict: bool = Field(
        False, title="Strict", description="A row does not pass if one of its scorers is skipped."
    )
    reads: Literal["text", "reply"] = Field(
        "text", title="Reads", description="With `reply`, tool calls and structured output are read as JSON."
    )
    models: dict[str, dict[str, str | None]] | None = Field(
        None,
        title="Other models",
        description='{"NAME": {"provider": …, "model": …}}. A row\'s scorer names one with `using`.',
    )
    transforms: dict[str, Json] | None = Field(
        None, title="Transforms", description="By a column's name, a script that rewrites its output first."
    )
    prompts: dict[str, str] | None = Field(
        None, title="Prompts", description="By a column's name, a template for its {{sent_prompt}}."
    )
    placeholder: str | None = Field(
        None,
        title="Placeholder",
        description="An output that is exactly this text is no answer, and is skipped.",
    )
    languages: list[Literal["javascript", "python"]] | None = Field(
        None, title="Languages of scripts", description="A board file that has scripts fills this in."
    )

    @classmethod
    def assurance_of(cls, config: Json) -> Assurance:
        given = config or {}
        return (ModelCheck if given.get("judges") or given.get("models") else FreeCheck).assurance

    @property
    def paid(self) -> bool:
        return self.judges or bool(self.others)

    @property
    def calls_its_own(self) -> bool:
        return self.judges

    @property
    def others(self) -> Mapping[str, Mapping[str, Json]]:
        functions = map(scripts_name, self.languages or ())
        return {**(self.models or {}), **{name: {"function": name} for name in functions}}

    @property
    def heavy(self) -> bool:
        return True

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC) if self.metric else Scale()

    @cached_property
    def _transforms(self) -> dict[str, Script]:
        scripts = {}
        for column, given in (self.transforms or {}).items():
            with within("transforms", column):
                scripts[column] = read_script(given)
        return scripts

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        check_size(len(self.models or ()), OTHER_MODELS, "other models")
        for name, other in (self.models or {}).items():
            if not other.get("model") or other.keys() - {"provider", "model"}:
                raise Invalid(
                    f"`{name[:80]}` needs a `model`, and may have a `provider`.", field=["models", name]
                )
        for script in self._transforms.values():
            self._check_hosted(script)

    def inspect(self, case: Case, *, may_have_context: bool = False) -> Skipped | None:
        def skips(member: Member, has_context: bool) -> list[Skipped | None]:
            has_context |= member.context_from is not None
            if member.check:
                return [member.check.inspect(case, may_have_context=has_context)]
            inner = [skip for one in member.members for skip in skips(one, has_context)]
            return inner or [None] * bool(member.group)

        found = skips(self._tree(case), may_have_context)
        return next(iter(found), NO_CHECKS) if all(found) else None

    def mismatch(self, case: Case) -> Problem | None:
        """The rows need not be alike, so one says nothing of the others."""
        return None

    def reads_steps(self, case: Case) -> bool:
        with suppress(Refusal):
            checks = (member.check for member in self._tree(case).walk())
            return any(isinstance(one, PaidCheck) and one.reads_steps(case) for one in checks)
        return False

    def requests(self, subject: Subject, model: str) -> list[tuple[Request, str | None]]:
        """None of a row whose scorers are refused, for which no call is made."""
        if subject.output == self.placeholder:
            return []
        with suppress(Refusal):
            foreseen = Grader(model, self.strict).foresee(*self._start(subject))
            return [(part, via) for part, via in foreseen if not isinstance(part, Grade)]
        return []

    def compose(self, subject: Subject, model: str) -> Request | Grade:
        if subject.output == self.placeholder:
            return NOT_ASKED
        grader, (tree, subject) = Grader(model, self.strict), self._start(subject)
        grades = []
        for part, _ in grader.foresee(tree, subject):
            if not isinstance(part, Grade):
                return part
            grades.append(part)
        return self._conclude(self._reported(grader, grader.assemble(tree, iter(grades))))

    def also_reads(self, subject: Subject, model: str) -> list[Json]:
        foreseen = Grader(model, self.strict).foresee(*self._start(subject))
        return [subject.case.scorers, *(asdict(part) for part, _ in foreseen)]

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        grader = Grader(model, self.strict)
        try:
            return self._reported(grader, await grader.grade(*self._start(subject), ask))
        except Untransformable as error:
            failed = unreadable(jsontext.storable(str(error)))
            return replace(failed, passed=None) if self.metric else failed

    def _reported(self, grader: Grader, result: Result) -> Grade:
        if not self.metric:
            return result.grade
        counted = list(result.of_metric(self.metric))
        scored = [(part, weight) for part, weight in counted if isinstance(part.grade, Scored)]
        notes = "\n".join(notes_on([part for part, _ in counted])) or None
        for part, _ in counted:
            if grader.is_broken(part.grade) and not isinstance(part.grade, Scored):
                return Failed(Problem(part.grade.problem.code, notes or ""))
        if not scored:
            return result.grade if isinstance(result.grade, Failed) else NO_CHECKS
        return Scored(min(1.0, max(0.0, mean(scored))), reasoning=notes)

    def _start(self, subject: Subject) -> tuple[Member, Subject]:
        tree = self._tree(subject.case)
        if tree.members:
            tree = replace(tree, transform=self._transforms.get(subject.origin.name))
        if template := (self.prompts or {}).get(subject.origin.name):
            # A row that brings its own output was given no prompt.
            with suppress(MissingVariable):
                subject = replace(subject, origin=replace(subject.origin, prompt=render(template, subject)))
        return tree, _as_reply(subject) if self.reads == "reply" else subject

    def _tree(self, case: Case) -> Member:
        """Refuses a row that would make a call which this scorer was not set up for."""
        tree = checks_of(case).of_metric(self.metric) if self.metric else checks_of(case)
        for member in tree.walk():
            if member.using and member.using not in (self.models or ()):
                hint = did_you_mean(member.using, self.models or ())
                raise Invalid(f"The `models` of the `checks` scorer have no `{member.using[:80]}`.{hint}")
            if isinstance(member.check, ModelCheck) and not (member.using or self.judges):
                raise Invalid(
                    "The row has a judge. Set `judges: true` on the `checks` scorer, to pay for it."
                )
            for script in member.scripts:
                self._check_hosted(script)
        return tree

    def _check_hosted(self, script: Script) -> None:
        if script.language not in (self.languages or ()):
            raise Invalid("Scripts run only from a board file: `proofboard run FILE --allow-code`.")
