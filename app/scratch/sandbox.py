"""Judging one sample against a rule that need not be stored."""

from dataclasses import dataclass

from app.access.callers import Caller, Permission
from app.calls.answers import Answer, summed_answer
from app.calls.scratch import scratch_calls
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.providers.wire.messages import CallError, Reply, Request
from app.rules.judges import DEFAULT, ModelChoice, call_refusal, choose_judge
from app.rules.rules import clean_text
from app.scorers.checks.rules.evaluation import evaluate
from app.scorers.checks.rules.terms import Evaluation, RuleText
from app.spend.ledger import CallPurpose


@dataclass(frozen=True, slots=True)
class Question:
    rule: RuleText
    sample_code: str | None = None
    sample_facts: Json = None
    judge: ModelChoice = DEFAULT


async def evaluate_rule(runtime: Runtime, caller: Caller, question: Question) -> tuple[Evaluation, Answer]:
    """The answer has the model, usage, cost and time of the calls that it took."""
    caller.require(Permission.UPDATE)
    rule, code, facts = _checked(runtime, question)
    provider, model = await choose_judge(runtime, caller, question.judge)
    async with scratch_calls(runtime, caller, [provider.id]) as sequence:

        async def ask(request: Request, via: str | None = None) -> Reply:
            return await sequence.ask(provider.id, request, CallPurpose.JUDGE)

        try:
            return await evaluate(rule, code, facts, model, ask), summed_answer(sequence.calls)
        except CallError as error:
            raise call_refusal(caller, error.code, error.message) from None


def _checked(runtime: Runtime, question: Question) -> tuple[RuleText, str, Json]:
    limits, rule, code = runtime.limits, question.rule, question.sample_code or ""
    statement = clean_text(rule.statement, limits, "statement").strip()
    with within("sample_code"):
        limits.check("message_characters", len(code), "characters of code")
    with within("sample_facts"):
        if not isinstance(question.sample_facts, dict | None):
            raise Invalid('Facts are a JSON object. Give prose as `{"narrative": "…"}`.')
        jsontext.check_nesting(question.sample_facts, limits)
        facts = jsontext.dump(question.sample_facts)
        limits.check("message_characters", len(facts), "characters of facts")
    return RuleText(statement, rule.modality, rule.severity), jsontext.storable(code), jsontext.load(facts)
