"""The rule sandbox, stored rules and their test cases."""

from dataclasses import asdict

from pydantic import BaseModel

from app.core.jsontext import Json
from app.exports.fields import pick
from app.http.answers import problem_json
from app.http.rest import Call, route
from app.providers.folders import shown_model
from app.rules import cases, generating, rules, waiting
from app.rules.accuracy import Accuracy, track_records
from app.rules.judges import ModelChoice
from app.rules.models import RuleTestCase
from app.scorers.checks.rules.terms import Modality, RuleText, Severity
from app.scratch.sandbox import Question, evaluate_rule


class JudgeBody(BaseModel, extra="forbid"):
    provider_id: str | None = None
    model: str | None = None

    def choice(self) -> ModelChoice:
        return ModelChoice(self.provider_id or None, self.model or None)


class EvaluateBody(JudgeBody):
    rule_statement: str
    rule_modality: str | None = None
    rule_severity: str | None = None
    sample_code: str | None = None
    sample_facts: Json = None


class RuleBody(JudgeBody):
    statement: str
    name: str | None = None
    modality: str | None = None
    severity: str | None = None


class CaseBody(BaseModel, extra="forbid"):
    name: str
    sample_input: str
    input_type: str | None = None
    expected_verdict: str
    replace: bool | None = None


class GenerateBody(JudgeBody):
    count: int | None = None


async def evaluate(call: Call) -> Json:
    body = await call.body(EvaluateBody)
    rule = RuleText(
        rules.clean_text(body.rule_statement, call.runtime.limits, "rule_statement"),
        rules.one_of(Modality, body.rule_modality or Modality.MUST, "rule_modality"),
        rules.one_of(Severity, body.rule_severity or Severity.MEDIUM, "rule_severity"),
    )
    question = Question(rule, body.sample_code, body.sample_facts, body.choice())
    found = asdict((await evaluate_rule(call.runtime, call.caller, question))[0])
    shown = found if call.caller.reads_bodies else ("verdict", "confidence")
    return {name: value if name in shown else None for name, value in found.items()}


async def create_rule(call: Call) -> Json:
    fields = (await call.body(RuleBody)).model_dump(exclude_none=True)
    rule = await rules.create_rule(call.runtime, call.caller, fields)
    model = rule.model and shown_model(call.caller, rule.model)
    return {**pick(rule, "id name provider_id"), **asdict(rule.text), "model": model}


def _case(call: Call, case: RuleTestCase, *, stale: bool = False) -> Json:
    return {
        **pick(case, "id name expected_verdict last_result passing reviewed"),
        "sample_input": case.sample_input if call.caller.reads_bodies else None,
        "input_type": case.input_type.lower(),
        "last_run_at": case.last_run_at.isoformat() if case.last_run_at else None,
        "last_error": problem_json(call.caller, *case.last_error),
        "stale": stale,
        "origin": case.origin.lower(),
    }


async def create_case(call: Call) -> Json:
    fields = {"input_type": "code"} | (await call.body(CaseBody)).model_dump(exclude_none=True)
    return _case(call, await cases.create_case(call.runtime, call.caller, call.path("id"), fields))


async def list_cases(call: Call) -> Json:
    found = await cases.all_cases(call.runtime, call.caller, call.path("id"))
    records = (await track_records(call.runtime, call.caller, [call.path("id")])).values()
    return [_case(call, case, stale=any(case.id in one.stale_ids for one in records)) for case in found]


async def delete_case(call: Call) -> None:
    await cases.delete_case(call.runtime, call.caller, call.path("case_id"), call.path("id"))


async def run_cases(call: Call) -> Json:
    choice = (await call.body(JudgeBody)).choice()
    judged = await waiting.judged_cases(call.runtime, call.caller, call.path("id"), choice)
    found = Accuracy.over((case.expected_verdict, case.last_result) for case in judged)
    counts = pick(found, "total passing failing unjudged pass_rate")
    return counts | {"results": [_case(call, case) for case in judged]}


async def generate_cases(call: Call) -> Json:
    body = await call.body(GenerateBody)
    count = generating.DEFAULT_COUNT if body.count is None else body.count
    written = await waiting.written_cases(call.runtime, call.caller, call.path("id"), count, body.choice())
    return [_case(call, case) for case in written]


_CASES = "/api/v1/rules/{id}/test-cases"
ROUTES = [
    route("POST", "/api/v1/playground/evaluate", evaluate),
    route("POST", "/api/v1/rules", create_rule, status=201),
    route("POST", _CASES, create_case, status=201),
    route("GET", _CASES, list_cases),
    route("POST", _CASES + "/run", run_cases),
    route("POST", _CASES + "/generate", generate_cases, status=201),
    route("DELETE", _CASES + "/{case_id}", delete_case),
]
