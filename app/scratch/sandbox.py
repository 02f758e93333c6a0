"""Judging one sample against a rule that need not be stored."""

from dataclasses import dataclass

from app import jsontext
from app.access.callers import Caller, Permission
from app.calls.calling import Call
from app.calls.replies import reply_to
from app.calls.scratch import scratch_desk
from app.checks.grades import Reply
from app.checks.rules.evaluation import evaluate
from app.checks.rules.terms import Evaluation, RuleText
from app.columns.answers import Answer
from app.columns.performing import summed_answer
from app.errors import Invalid, within
from app.jsontext import Json
from app.rules.judges import DEFAULT, ModelChoice, call_refusal, choose_judge
from app.rules.rules import clean_text
from app.runtime import Runtime
from app.spend.ledger import CallPurpose
from app.wire.messages import CallError, Request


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
    calls: list[Call] = []
    async with scratch_desk(runtime, caller, [provider.id]) as desk:

        async def ask(request: Request) -> Reply:
            calls.append(desk.call(provider.id, request, CallPurpose.JUDGE))
            return await reply_to(calls[-1])

        try:
            return await evaluate(rule, code, facts, model, ask), summed_answer(calls)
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
