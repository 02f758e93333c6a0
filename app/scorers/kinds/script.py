"""The `script` kind."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Literal

from pydantic import Field

from app.core.errors import Invalid
from app.core.jsontext import Json, as_text, storable
from app.core.limits import Limits
from app.providers.wire.messages import CallError, FunctionRequest
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Ask, Grade, Scored, Subject, unreadable, verdict
from app.scorers.checks.jsonreading import parse
from app.scorers.checks.scripts import THREW, read_script, returned, script_request
from proofboard.functions.definitions import Script, scripts_name


def _is_number(value: Json) -> bool:
    return type(value) in (int, float) and abs(value) < 1e300 and math.isfinite(value)


class ScriptCheck(PaidCheck):
    """JavaScript or Python passes the output. It runs only from a board file, with --allow-code."""

    kind = "script"
    title = "Script"
    calls = "function"
    allowed_in_rows = True

    code: str | None = Field(
        None,
        title="Code",
        description="An expression or a function's body, which reads `output` and `context`.",
        json_schema_extra={"format": "textarea"},
    )
    language: Literal["javascript", "python"] = Field(
        "javascript", title="Language", description="Of the code."
    )
    file: str | None = Field(
        None, title="File", description="In place of code: `checks.js`, `checks.js:name` or `checks.py:name`."
    )
    min_score: float | None = Field(
        None, title="Lowest passing score", description="For a number that it returns. Empty: above 0."
    )
    config: Json = Field(None, title="Settings", description="Any JSON, which it gets as `context.config`.")

    @cached_property
    def script(self) -> Script:
        return read_script({"code": self.code, "file": self.file, "language": self.language})

    @property
    def function(self) -> str:
        return scripts_name(self.script.language)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.threshold is not None:
            raise Invalid("A script passes or fails. Use `min_score` for its number.", field=["threshold"])
        _ = self.script

    def compose(self, subject: Subject, model: str) -> FunctionRequest:
        return script_request(
            self.script, subject, **({} if self.config is None else {"config": self.config})
        )

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        try:
            value = returned(await ask(self.compose(subject, model)))
        except CallError as error:
            if error.code != THREW:
                raise
            # Mostly the output's fault, as with `JSON.parse(output)`, so it stays in the mean.
            return unreadable(f"The script threw. {storable(error.message)}")
        return self._read(value) or unreadable(
            f"The script returned {'nothing' if value is None else f'`{as_text(value)[:80]}`'}, and not true "
            "or false, a number, or an object with `pass`, `score` and `reason`."
        )

    def _read(self, value: Json) -> Scored | None:
        # A Python script's text may spell its result, and its object is held to `min_score` too.
        is_python, least = self.script.language == "python", self.min_score
        if is_python and isinstance(value, str):
            with suppress(ValueError):
                value = parse(value if value.startswith("{") else value.lower())
        if isinstance(value, bool):
            return verdict(value, f"It returned {as_text(value)}.")
        if _is_number(value):
            return verdict(
                value > 0 if least is None else value >= least, f"It returned {value:g}.", credit=value
            )
        if not isinstance(value, dict):
            return None
        passed, score, reason = value.get("pass", value.get("pass_")), value.get("score"), value.get("reason")
        if not (isinstance(passed, bool) and _is_number(score) and isinstance(reason, str)):
            return None
        assert score is not None
        too_low = is_python and least is not None and score < least
        return verdict(passed and not too_low, storable(reason), credit=score)

    def _conclude(self, grade: Grade) -> Grade:
        """A broken script fails under `negate` too. Its score has no known range, so it stays as it is."""
        if not (self.negate and isinstance(grade, Scored)) or grade.unreadable:
            return grade
        return replace(grade, value=float(not grade.passed), passed=not grade.passed)
