"""The `fields` kind."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from pydantic import Field, ValidationError

from app.core.cases import Case
from app.core.errors import Invalid, did_you_mean, within
from app.core.forms import form_refusal
from app.core.jsontext import Json, storable
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import check_size
from app.scorers.checks.grades import EMPTY_REFERENCE, Grade, Scale, Scored, Subject, ValueType
from app.scorers.checks.jsonreading import parse_fenced
from app.scorers.checks.matching import FieldRule, Matcher, extra_keys, member
from app.scorers.checks.variables import EXPECTED_OUTPUT

MOST_FIELDS = 1_000
EXTRA_KEYS = "(extra keys)"
_NAME_CHARACTERS = 200
_QUOTED_CHARACTERS = 120
_MOST_DESCRIBED = 30
_MISSING = object()


class _Pair(NamedTuple):
    """`actual` may be `_MISSING`. A key that was not expected has that as `expected`."""

    path: str
    expected: Json
    actual: Json


def _expected_object(expected: Json) -> dict[str, Json]:
    if isinstance(expected, str):
        with suppress(ValueError):
            expected = parse_fenced(expected)
    if not isinstance(expected, dict):
        raise Invalid(
            f"The expected output must be a JSON object, not {_quoted(expected)}. "
            "Several columns of a table make one: `expected_output: [number, total]`."
        )
    return expected


def _pairs(expected: dict[str, Json], actual: Json, start: str = "") -> Iterator[_Pair]:
    """An object's members are fields of their own. A list is one field."""
    for key, wanted in expected.items():
        try:
            found = member(actual, key)
        except KeyError:
            found = _MISSING
        if isinstance(wanted, dict) and wanted:
            yield from _pairs(wanted, found, f"{start}{key}.")
        else:
            yield _Pair(start + key, wanted, found)
    for key in extra_keys(expected, actual):
        yield _Pair(start + key, _MISSING, actual[key])


def _paths(value: Json, start: str = "") -> Iterator[str]:
    """Every path that a rule could name."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{", "`")):
        with suppress(ValueError):
            value = parse_fenced(value)
    for item in value if isinstance(value, list) else ():
        yield from _paths(item, start)
    for key, item in value.items() if isinstance(value, dict) else ():
        yield start + key.partition(".")[0]
        yield start + key
        yield from _paths(item, f"{start}{key}.")


def _name(path: str) -> str:
    return storable(path[:_NAME_CHARACTERS])


def _quoted(value: Json) -> str:
    text = "missing" if value is _MISSING else storable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…"


def _described(wrong: Sequence[_Pair]) -> str:
    lines = [
        f"`{_name(path)}` is not expected."
        if expected is _MISSING
        else f"`{_name(path)}` is {_quoted(actual)}, not {_quoted(expected)}."
        for path, expected, actual in wrong[:_MOST_DESCRIBED]
    ]
    rest = len(wrong) - len(lines)
    return "\n".join([*lines, f"{rest:,} more differ."] if rest else lines)


class Fields(FreeCheck):
    """The output's JSON has each field of the expected object. Every field gets its own result."""

    kind = "fields"
    title = "JSON fields"

    fields: dict[str, Json] | None = Field(
        None,
        title="Rules for single fields",
        description='Such as {"total": {"tolerance": 0.01}}. A rule has `tolerance`, `relative_tolerance`, '
        "`ignore_case`, `ignore_order` or `ignore`.",
    )
    ignore_case: bool = Field(False, title="Ignore case", description="In every field.")
    ignore_order: bool = Field(False, title="Ignore the order of lists", description="In every field.")
    allow_extra_keys: bool = Field(
        True, title="Allow extra keys", description="Objects may have keys that the expected output lacks."
    )
    partial_credit: bool = Field(
        False, title="Partial credit", description="Score the share of fields that match, not all or nothing."
    )

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC) if self.partial_credit else Scale()

    @property
    def templates(self) -> Sequence[str]:
        return (EXPECTED_OUTPUT,)

    @property
    def heavy(self) -> bool:
        return self.ignore_order or any(rule.ignore_order for rule in self._rules.values())

    @cached_property
    def _rules(self) -> dict[str, FieldRule]:
        rules = {}
        for path, given in (self.fields or {}).items():
            with within("fields", path):
                if not isinstance(given, dict | None):
                    raise Invalid(
                        f"The rule for `{path[:80]}` must be an object, such as {{tolerance: 0.01}}."
                    )
                try:
                    rules[path] = FieldRule.model_validate(given or {})
                except ValidationError as error:
                    raise form_refusal(f"fields.{path[:80]}", FieldRule, error.errors()) from None
        return rules

    @cached_property
    def _rule_at(self) -> Callable[[str], FieldRule]:
        @lru_cache(MOST_FIELDS)
        def rule_at(path: str) -> FieldRule:
            settings = {"ignore_case": self.ignore_case, "ignore_order": self.ignore_order}
            for name in sorted(name for name in self._rules if f"{path}.".startswith(f"{name}.")):
                settings |= self._rules[name].model_dump(exclude_none=True)
            return FieldRule.model_validate(settings)

        return rule_at

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        check_size(len(self._rules), MOST_FIELDS, "rules")

    def check_rows(self, cases: Iterable[Case]) -> None:
        # `ignore` may be meant for a key that only the answers have.
        unused, seen = {path for path, rule in self._rules.items() if not rule.ignore}, set[str]()
        for case in cases:
            if not unused:
                return
            seen.update(paths := set(_paths(case.acceptable or case.expected_output)))
            unused -= paths
        if unused and seen:
            path = min(unused)
            hint = did_you_mean(path, sorted(seen)[:MOST_FIELDS])
            raise Invalid(f"No expected output has a field `{path[:80]}`.{hint}", field=["fields", path])

    def measure(self, subject: Subject) -> Grade:
        expected, fault = _expected_object(subject.case.expected_output), None
        try:
            actual = parse_fenced(subject.output)
        except ValueError as error:
            actual, fault = None, f"The output is not JSON: {error}."
        if not (fault or isinstance(actual, dict)):
            fault = f"The output is {_quoted(actual)}, not an object."
        matcher = Matcher(self._rule_at, allow_extra_keys=self.allow_extra_keys)
        results, wrong = dict[str, float](), list[_Pair]()
        for pair in _pairs(expected, actual):
            if pair.expected is _MISSING:
                wrong += [] if self.allow_extra_keys or self._rule_at(pair.path).ignore else [pair]
            elif not self._rule_at(pair.path).ignore:
                found = None if pair.actual is _MISSING else pair.actual
                matches = not fault and matcher.matches(pair.expected, found, pair.path)
                results[_name(pair.path)] = min(results.get(_name(pair.path), 1), int(matches))
                wrong += [] if matches else [pair]
                check_size(len(results), MOST_FIELDS, "fields")
        if not results:
            return EMPTY_REFERENCE
        if not self.allow_extra_keys:
            results[EXTRA_KEYS] = int(not fault and all(pair.expected is not _MISSING for pair in wrong))
        share = sum(results.values()) / len(results)
        reasoning = fault or _described(wrong) or "Every field matches."
        value = share if self.partial_credit else float(not wrong)
        return Scored(value, not wrong, reasoning=reasoning, unreadable=bool(fault), fields=results)

    def fields_without_output(self, case: Case) -> dict[str, float] | None:
        grade = self.grade(Subject(case, ""))
        return grade.fields if isinstance(grade, Scored) else None
