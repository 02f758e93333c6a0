"""The `number` kind."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from pydantic import Field

from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import COMPARED_CHARACTERS, check_size
from app.scorers.checks.grades import EMPTY_REFERENCE, Grade, Subject, unreadable, verdict
from app.scorers.checks.markup import last_boxed, plain
from app.scorers.checks.numbers import Numbers, Quantity
from app.scorers.checks.variables import EXPECTED_OUTPUT, named, render

# As in "The total is **$1,250** for 3 months.", where the last number only qualifies the answer.
_BOLD_THEN_QUALIFIER = re.compile(
    r"""
    \*\*(?P<answer>[-−$€£¥₹]{0,2}\d[\d,.]{0,30}+[^\d*\n]{0,30}+)\*\*
    (?:[ ][a-z]{1,20}){0,2}[ ](?:for|in|after|over|per|across)
    [ ](?:the[ ]|all[ ])?\d{1,9}[^\d\n=*]{0,40}+\s*+\Z
    """,
    re.VERBOSE,
)
# As in "Let me know if you want step 2 explained.", whose number is no answer.
_OFFER = re.compile(r"\b(?:Let me know|Feel free|Would you like|Do you want me)\b(?>[^.!?:\n]|\.\d)*+")


def _numbers(text: str, *, marked_first: bool) -> Numbers:
    check_size(len(text), COMPARED_CHARACTERS, "characters")
    bold = _BOLD_THEN_QUALIFIER.search(text)
    # An answer that was stated earlier counts for more than bold type.
    if bold and re.search(r"\d", text[: bold.start()].lower().partition("answer")[2]):
        bold = None
    text = plain(text.replace("<answer>", "\nAnswer: ").replace("</answer>", "\n"))
    if not marked_first:
        return Numbers(text)
    if boxed := last_boxed(text):
        # A box may hold a sum with its result. Two equations are two answers.
        return Numbers(boxed.partition("=")[2] or boxed, one_answer=True)
    return Numbers(plain(bold["answer"]) if bold else _OFFER.sub("", text))


def _reference(text: str) -> tuple[Quantity, Fraction]:
    found = _numbers(text, marked_first=True)
    if len(found) != 1 or (value := found[0].value) is None:
        raise Invalid(f"The value to compare with must be one number, not `{text[:80]}`.")
    return found[0], value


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
        "last",
        title="Which number",
        description="Of several. `last` prefers a stated answer. With `only`, they fail.",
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
        if not (text := render(self.value, subject)).strip():
            return EMPTY_REFERENCE
        reference, expected = _reference(text)
        found = _numbers(subject.output, marked_first=self.pick == "last")
        if not found or (self.pick == "only" and len(found) > 1):
            return unreadable(f"The output holds {len(found) or 'no'} numbers.")
        picked = found.answer() if self.pick == "last" else found[0]
        if picked.value is None:
            return unreadable(
                f"Read {picked.text}, which is a bound, a range, a list, a formula or a denial."
            )
        allowed = max(Fraction(str(self.tolerance)), Fraction(str(self.relative_tolerance)) * abs(expected))
        near = any(abs(value - expected) <= allowed for value in picked.readings(reference))
        return verdict(near, f"Read {picked.text}.")
