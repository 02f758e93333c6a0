"""The column that writes a rule's test cases. A row has the rule's text, `count` and `existing` samples."""

from dataclasses import asdict

from app.columns.kinds.judge_case import RuleTask
from app.core import jsontext
from app.core.cases import Case
from app.providers.wire.messages import ChatRequest
from app.scorers.checks.grades import Ask
from app.scorers.checks.rules.generation import generate, generation_request


class WriteCases(RuleTask):
    def request(self, case: Case) -> ChatRequest:
        count, existing = case.input["count"], case.input["existing"]
        return generation_request(self.rule(case), count, existing, self.config.model or "")

    async def perform(self, case: Case, ask: Ask) -> str:
        count, existing = case.input["count"], case.input["existing"]
        cases = await generate(self.rule(case), count, existing, self.config.model or "", ask)
        return jsontext.dump({"cases": list(map(asdict, cases))})


KIND = WriteCases
