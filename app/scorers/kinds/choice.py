"""The `choice` kind."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field

from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import COMPARED_CHARACTERS, check_size
from app.scorers.checks.choices import ChoiceReader
from app.scorers.checks.grades import EMPTY_REFERENCE, Grade, Subject, unreadable, verdict
from app.scorers.checks.markup import plain
from app.scorers.checks.variables import EXPECTED_OUTPUT, named, render

_LETTERS = list("ABCDEFGHIJ")


class Choice(FreeCheck):
    """The option that the output finally chooses, such as B in "Answer: B", is the expected one."""

    kind = "choice"
    title = "Multiple choice"

    value: str = Field(
        EXPECTED_OUTPUT, title="Value", description="A choice or a template. By default the expected output."
    )
    choices: list[Annotated[str, Field(max_length=200)]] | None = Field(
        None,
        max_length=100,
        title="Choices",
        description="The options' letters or names, such as yes and no. Empty: the letters A to J.",
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)

    @cached_property
    def _reader(self) -> ChoiceReader:
        return ChoiceReader(self.choices or _LETTERS)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        distinct = {plain(choice).strip().casefold() for choice in self.choices or ()} - {""}
        if self.choices and len(distinct) < max(2, len(self.choices)):
            raise Invalid("`choices` needs two or more, none empty and no two alike.", field=["choices"])
        if not named(self.templates):
            with within("value"):
                self._reference(self.value)

    def _read(self, text: str) -> str | None:
        check_size(len(text), COMPARED_CHARACTERS, "characters")
        return self._reader.read(text)

    def _reference(self, text: str) -> str:
        if (choice := self._read(text)) is None:
            listed = ", ".join(self.choices or _LETTERS)[:200]
            raise Invalid(
                f"The value to compare with must be one of `choices` ({listed}), not `{text[:80]}`."
            )
        return choice

    def measure(self, subject: Subject) -> Grade:
        if not (reference := render(self.value, subject)).strip():
            return EMPTY_REFERENCE
        expected, chosen = self._reference(reference), self._read(subject.output)
        if chosen is None:
            return unreadable("The output settles on no one choice.")
        return verdict(chosen == expected, f"Read {chosen}.")
