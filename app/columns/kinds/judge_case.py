"""The column of a rule's test run. A row has the rule's text, `input_type` and `sample_input`."""

from dataclasses import asdict

from app.columns.kinds.prompt import Stepwise
from app.core import jsontext
from app.core.cases import Case
from app.core.jsontext import Json
from app.providers.wire.messages import ChatRequest
from app.scorers.checks.grades import Ask
from app.scorers.checks.rules.evaluation import evaluate, rule_request
from app.scorers.checks.rules.terms import Modality, RuleInputType, RuleText, Severity, split_sample
from app.spend.ledger import CallPurpose


class RuleTask(Stepwise):
    """The base of a kind that writes its own `request`, from the rule in the row."""

    listed = False
    purpose = CallPurpose.JUDGE

    def messages(self, case: Case) -> list[dict[str, Json]]:
        return list(map(dict, self.request(case).messages))

    def rule(self, case: Case) -> RuleText:
        given = case.input
        return RuleText(given["statement"], Modality(given["modality"]), Severity(given["severity"]))


class JudgeCase(RuleTask):
    def request(self, case: Case) -> ChatRequest:
        return rule_request(*self._question(case), self.config.model or "")

    async def perform(self, case: Case, ask: Ask) -> str:
        return jsontext.dump(asdict(await evaluate(*self._question(case), self.config.model or "", ask)))

    def _question(self, case: Case) -> tuple[RuleText, str | None, Json]:
        given = case.input
        return self.rule(case), *split_sample(RuleInputType(given["input_type"]), given["sample_input"])


KIND = JudgeCase
