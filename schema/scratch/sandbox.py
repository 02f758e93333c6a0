"""The rule sandbox."""

from dataclasses import asdict
from decimal import Decimal

import strawberry

from app.providers.folders import shown_model
from app.rules.judges import DEFAULT
from app.scorers.checks.rules import terms
from app.scratch.sandbox import Question, evaluate_rule
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import Payload, mutation
from schema.base.scalars import JSON, dollars
from schema.rules.enums import Modality, Severity, Verdict
from schema.rules.inputs import ModelInput
from schema.runs.answers import Usage


@strawberry.input(
    description="A rule and a sample. Code wins over facts; with neither, the context is empty."
)
class EvaluateRuleInput:
    statement: str = field("The requirement, in plain language.")
    modality: Modality = field("How binding it is.", default=Modality.MUST)
    severity: Severity = field("How much a violation matters.", default=Severity.MEDIUM)
    sample_code: str | None = field("A snippet or a unified diff.", default=None)
    sample_facts: JSON | None = field("An object, optionally with `narrative`.", default=None)
    judge: ModelInput | None = field("Without it, the default provider's default model.", default=None)


@strawberry.type(description="Lines of the sample: of a snippet from 1, of a diff as in the changed file.")
class CodeLocation:
    file_path: str = field("The file. It may be empty for a snippet.")
    start_line: int = field("The first line.")
    end_line: int = field("The last line.")


@strawberry.type(description="A judge's conclusion about one sample.")
class RuleEvaluation:
    verdict: Verdict = field("What it concluded.")
    confidence: float = field("From 0 to 1, by its own account.")
    reasoning: str | None = field("Why. A body.")
    issue_description: str | None = field("What is wrong; empty for ALLOW. A body.")
    fix_suggestion: str | None = field("How to comply, if it said. A body.")
    locations: list[CodeLocation] | None = field(
        "The places that it named and that are in the sample. A body."
    )
    model: str | None = field("The model that answered.")
    usage: Usage | None = field("Its tokens.")
    cost: Decimal | None = field("Its price. Null, not 0, where unknown.")
    latency_ms: int | None = field("How long it took.")


@strawberry.type(description="The result of judging a sample.")
class RuleEvaluationPayload(Payload):
    evaluation: RuleEvaluation | None = field("The conclusion.", default=None)


@strawberry.type
class Mutation:
    @mutation("Judges one sample and stores only the amount spent. An unreadable reply is UNREADABLE_REPLY.")
    async def evaluate_rule(self, info: Info, input: EvaluateRuleInput) -> RuleEvaluationPayload:
        context, judge = info.context, input.judge.choice() if input.judge else DEFAULT
        rule = terms.RuleText(
            input.statement, terms.Modality[input.modality.name], terms.Severity[input.severity.name]
        )
        question = Question(rule, input.sample_code, input.sample_facts, judge)
        found, answer = await evaluate_rule(context.runtime, context.caller, question)
        evaluation = RuleEvaluation(
            verdict=Verdict[found.verdict],
            confidence=found.confidence,
            reasoning=context.body(found.reasoning),
            issue_description=context.body(found.issue_description),
            fix_suggestion=context.body(found.fix_suggestion),
            locations=context.body([CodeLocation(**asdict(place)) for place in found.locations]),
            model=answer.model and shown_model(context.caller, answer.model),
            usage=Usage.of(answer.usage) if answer.usage else None,
            cost=dollars(answer.cost_nanos),
            latency_ms=answer.latency_ms,
        )
        return RuleEvaluationPayload(evaluation=evaluation)
