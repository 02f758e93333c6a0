"""The `regex` kind."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from app.core.errors import within
from app.core.limits import Limits
from app.scorers.checks.grades import FAIL, PASS, Grade, Subject
from app.scorers.checks.patterns import JavaScriptPattern, Pattern
from app.scorers.kinds.text import TextCheck

_LIGHT_INSTRUCTIONS = 500


class Regex(TextCheck):
    """A regular expression matches somewhere in the output."""

    kind = "regex"
    title = "Regular expression"

    pattern: str = Field(title="Pattern", description="Use ^ and $ to match the whole output.")
    syntax: Literal["re2", "javascript"] = Field(
        "re2", title="Syntax", description="RE2 is quicker. JavaScript's has lookaround and backreferences."
    )

    @cached_property
    def _compiled(self) -> Pattern | JavaScriptPattern:
        engine = Pattern if self.syntax == "re2" else JavaScriptPattern
        return engine(self.formed(self.pattern), ignore_case=self.ignore_case)

    @property
    def heavy(self) -> bool:
        return not isinstance(self._compiled, Pattern) or self._compiled.instructions > _LIGHT_INSTRUCTIONS

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        with within("pattern"):
            _ = self._compiled

    def measure(self, subject: Subject) -> Grade:
        return PASS if self._compiled.matches(self.formed(self.spaced(subject.output))) else FAIL
