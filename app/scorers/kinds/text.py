"""Checks that compare the output with a text."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from app.core.errors import Invalid
from app.core.jsontext import as_text
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import LISTED_VALUES, SEARCH_STEPS, check_size
from app.scorers.checks.grades import (
    EMPTY_REFERENCE,
    FAIL,
    PASS,
    Grade,
    Scale,
    Scored,
    Subject,
    ValueType,
    unreadable,
    verdict,
)
from app.scorers.checks.jsonreading import difference, parse_fenced
from app.scorers.checks.variables import EXPECTED_OUTPUT, render
from app.scorers.checks.words import composed


class TextCheck(FreeCheck):
    ignore_case: bool = Field(False, title="Ignore case", description="Treat upper and lower case alike.")
    whitespace: Literal["trim", "collapse", "ignore", "keep"] = Field(
        "trim",
        title="Whitespace",
        description="trim: ignore it at both ends. collapse: also treat every run as one space. "
        "ignore: remove all of it. keep: compare it as it is.",
    )
    unicode: Literal["NFC", "NFD", "NFKC", "NFKD", "keep"] = Field(
        "NFC",
        title="Unicode form",
        description="The normal form in which text is compared. keep: none, and `ß` is not `ss`.",
    )

    def formed(self, text: str) -> str:
        return text if self.unicode == "keep" else composed(text, self.unicode)

    def spaced(self, text: str) -> str:
        if self.whitespace == "trim":
            return text.strip()
        if self.whitespace == "keep":
            return text
        return (" " if self.whitespace == "collapse" else "").join(text.split())

    def normal(self, text: str) -> str:
        text = self.formed(self.spaced(text))
        if not self.ignore_case:
            return text
        return text.lower() if self.unicode == "keep" else text.casefold()


class ValueCheck(TextCheck):
    value: str = Field(
        EXPECTED_OUTPUT, title="Value", description="A template. By default the row's expected output."
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)


class Exact(ValueCheck):
    """The output equals a text."""

    kind = "exact"
    title = "Exact match"

    def measure(self, subject: Subject) -> Grade:
        if self.normal(subject.output) == self.normal(render(self.value, subject)):
            return PASS
        expected = subject.case.expected_output
        if self.value == EXPECTED_OUTPUT and isinstance(expected, dict | list):
            # An expected object has no one spelling: spacing and key order are not part of it.
            try:
                departure = difference(expected, parse_fenced(subject.output), extra_keys=False)
            except ValueError as error:
                return unreadable(f"The output is not JSON: {error}.")
            return verdict(departure is None, departure)
        return FAIL


class StartsWith(ValueCheck):
    """The output begins with a text."""

    kind = "starts_with"
    title = "Starts with"

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if not self.normal(self.value):
            raise Invalid("`value` is empty, so every output would pass.", field=["value"])

    def measure(self, subject: Subject) -> Grade:
        prefix = self.normal(render(self.value, subject))
        if not prefix:
            return EMPTY_REFERENCE
        return PASS if self.normal(subject.output).startswith(prefix) else FAIL


class Contains(ValueCheck):
    """The output contains a text, or all or any of several."""

    kind = "contains"
    title = "Contains"

    values: list[str] | None = Field(
        None,
        title="Values",
        description="Several templates, in place of `value`.",
        min_length=1,
        max_length=LISTED_VALUES,
    )
    match: Literal["all", "any"] = Field(
        "all",
        title="Match",
        description="How many of the values must occur. With `all`, a threshold is the share that must.",
    )

    @property
    def templates(self) -> Sequence[str]:
        return self.values or (self.value,)

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC) if self._counts else Scale()

    @property
    def _counts(self) -> bool:
        return self.threshold is not None and self.match == "all"

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.values and self.value != EXPECTED_OUTPUT:
            raise Invalid("Give `value` or `values`, not both.", field=["values"])
        for place, source in enumerate(self.templates):
            if not self.normal(source):
                field = ["values", str(place)] if self.values else ["value"]
                raise Invalid("A value is empty, so every output would contain it.", field=field)

    def _wanted(self, subject: Subject) -> list[str]:
        expected = subject.case.expected_output
        if isinstance(expected, list) and not self.values and self.value == EXPECTED_OUTPUT:
            check_size(len(expected), LISTED_VALUES, "expected values")
            return [as_text(item) for item in expected]
        return [render(source, subject) for source in self.templates]

    def measure(self, subject: Subject) -> Grade:
        wanted = [text for text in map(self.normal, self._wanted(subject)) if text]
        if not wanted:
            return EMPTY_REFERENCE
        output = self.normal(subject.output)
        check_size(len(output) * len(wanted), SEARCH_STEPS, "steps (characters × values)")
        if self.match == "any":
            found = next((text for text in wanted if text in output), None)
            return FAIL if found is None else verdict(True, f"Found `{found[:80]}`.")
        missing = [text for text in wanted if text not in output]
        if not missing:
            return PASS
        if len(wanted) == 1:
            return FAIL
        reasoning = f"Missing: {', '.join(f'`{text[:80]}`' for text in missing[:10])}."
        if self._counts:
            return Scored((len(wanted) - len(missing)) / len(wanted), reasoning=reasoning)
        return verdict(False, reasoning)
