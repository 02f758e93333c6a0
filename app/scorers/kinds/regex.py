"""The `regex` kind."""

from functools import cached_property

from pydantic import Field

from app.core.errors import within
from app.core.limits import Limits
from app.scorers.checks.grades import FAIL, PASS, Grade, Subject
from app.scorers.checks.patterns import Pattern
from app.scorers.checks.words import composed
from app.scorers.kinds.text import TextCheck

_LIGHT_INSTRUCTIONS = 500


class Regex(TextCheck):
    """A regular expression matches somewhere in the output."""

    kind = "regex"
    title = "Regular expression"

    pattern: str = Field(
        title="Pattern", description="RE2 syntax, without lookaround. Use ^ and $ to match the whole output."
    )

    @cached_property
    def _compiled(self) -> Pattern:
        return Pattern(composed(self.pattern), ignore_case=self.ignore_case)

    @property
    def heavy(self) -> bool:
        return self._compiled.instructions > _LIGHT_INSTRUCTIONS

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        with within("pattern"):
            _ = self._compiled

    def measure(self, subject: Subject) -> Grade:
        return FAIL if self._compiled.find(composed(self.spaced(subject.output))) is None else PASS
