"""What a column of a rule run does with a row, where one request may not be the end of it."""

from dataclasses import asdict
from typing import Protocol

from app.core import jsontext
from app.core.jsontext import Json
from app.providers.wire.messages import ChatRequest
from app.scorers.checks.grades import Ask
from app.scorers.checks.rules.evaluation import evaluate, rule_request
from app.scorers.checks.rules.generation import generate, generation_request
from app.scorers.checks.rules.terms import Modality, RuleInputType, RuleText, Severity, split_sample

JUDGE_CASE, WRITE_CASES = "judge_case", "write_cases"


class Task(Protocol):
    def request(self, given: Json, model: str) -> ChatRequest:
        """The first call, for the row whose input is `given`."""

    async def perform(self, given: Json, model: str, ask: Ask) -> str:
        """The cell's output. Raises `Unreadable` or `CallError`."""


def _rule(given: Json) -> RuleText:
    return RuleText(given["statement"], Modality(given["modality"]), Severity(given["severity"]))


class _JudgeCase:
    """A row has the rule's text, `input_type` and `sample_input`."""

    def _question(self, given: Json) -> tuple[RuleText, str | None, Json]:
        return _rule(given), *split_sample(RuleInputType(given["input_type"]), given["sample_input"])

    def request(self, given: Json, model: str) -> ChatRequest:
        return rule_request(*self._question(given), model)

    async def perform(self, given: Json, model: str, ask: Ask) -> str:
        return jsontext.dump(asdict(await evaluate(*self._question(given), model, ask)))


class _WriteCases:
    """A row has the rule's text, `count` and the `existing` samples."""

    def request(self, given: Json, model: str) -> ChatRequest:
        return generation_request(_rule(given), given["count"], given["existing"], model)

    async def perform(self, given: Json, model: str, ask: Ask) -> str:
        cases = await generate(_rule(given), given["count"], given["existing"], model, ask)
        return jsontext.dump({"cases": list(map(asdict, cases))})


TASKS: dict[str, Task] = {JUDGE_CASE: _JudgeCase(), WRITE_CASES: _WriteCases()}
