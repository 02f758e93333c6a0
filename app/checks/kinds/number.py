"""The `number` kind."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from pydantic import Field

from app.checks.base import FreeCheck
from app.checks.bounds import COMPARED_CHARACTERS, check_size
from app.checks.grades import Grade, Subject, unreadable, verdict
from app.checks.variables import EXPECTED_OUTPUT, named, render
from app.errors import Invalid, within
from app.limits import Limits

_NUMBER = re.compile(
    r"(?P<minus>(?<![\w)%])[-−][$€£]?)?"
    r"(?:(?P<commas>(?!0)\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?)"
    r"|(?P<points>\d{1,3}(?:\.\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,}(?!\d))"
    r"|(?P<plain>\d+(?:[.,]\d+)?|(?<![\w.])\.\d+))"
    r"(?P<exponent>[eE][-+]?\d{1,3}(?!\d))?"
)


def _read(match: re.Match[str]) -> Decimal:
    if match["commas"]:
        digits = match["commas"].replace(",", "")
    else:
        digits = (match["plain"] or match["points"].replace(".", "")).replace(",", ".")
    return Decimal(f"{'-' if match['minus'] else ''}{digits}{match['exponent'] or ''}")


def _numbers(text: str) -> list[re.Match[str]]:
    check_size(len(text), COMPARED_CHARACTERS, "characters")
    return list(_NUMBER.finditer(text))


def _reference(text: str) -> Decimal:
    found = _numbers(text)
    if len(found) != 1:
        raise Invalid(f"The value to compare with must be one number, not `{text[:80]}`.")
    return _read(found[0])


class Number(FreeCheck):
    """A number in the output equals a value, within a tolerance."""

    kind = "number"
    title = "Number"

    value: str = Field(
        EXPECTED_OUTPUT, title="Value", description="A number or a template. By default the expected output."
    )
    tolerance: float = Field(0, ge=0, title="Tolerance", description="The largest difference that passes.")
    relative_tolerance: float = Field(
        0, ge=0, title="Relative tolerance", description="As a share of the value: 0.01 is 1%."
    )
    pick: Literal["last", "first", "only"] = Field(
        "last", title="Which number", description="Of several numbers in the output. With `only`, they fail."
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if not named(self.templates):
            with within("value"):
                _reference(self.value)

    def measure(self, subject: Subject) -> Grade:
        expected, found = _reference(render(self.value, subject)), _numbers(subject.output)
        if not found or (self.pick == "only" and len(found) > 1):
            return unreadable(f"The output holds {len(found) or 'no'} numbers.")
        match = found[0 if self.pick == "first" else -1]
        allowed = max(Decimal(str(self.tolerance)), Decimal(str(self.relative_tolerance)) * abs(expected))
        return verdict(abs(_read(match) - expected) <= allowed, f"Read {match[0][:80]}.")
