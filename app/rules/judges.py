"""Which model judges a rule."""

from collections.abc import Iterable
from typing import NamedTuple

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import CallFailed, CreditExhausted, Refusal, within
from app.core.runtime import Runtime
from app.providers.catalog import known_models
from app.providers.folders import real_model
from app.providers.models import Provider
from app.providers.routes import choose_model, default_model_of, default_provider, find_provider
from app.providers.values import clean_model
from app.rules.models import Rule


class ModelChoice(NamedTuple):
    """`provider` is an id or a name. None stands for the default."""

    provider: str | None = None
    model: str | None = None

    def over(self, rule: Rule) -> "ModelChoice":
        """The rule's judge where this names none. The rule's model does not follow to another provider."""
        return self if self.provider else ModelChoice(rule.provider_id, self.model or rule.model)


DEFAULT = ModelChoice()


class Judge(NamedTuple):
    provider_id: str
    model: str


async def choose_judge(runtime: Runtime, caller: Caller, choice: ModelChoice) -> tuple[Provider, str]:
    """Refuses a provider or model that the caller may not call."""
    with within("provider_id"):
        provider = await find_provider(runtime, caller, choice.provider)
    with within("model"):
        model = clean_model(choice.model)
    return provider, choose_model(caller, provider, model and real_model(model, known_models(provider)))


def call_refusal(caller: Caller, code: str, message: str) -> Refusal:
    """A provider's words may quote the prompt, so they are a body."""
    if code == CreditExhausted.code:
        return CreditExhausted(message)
    return CallFailed(caller.detail(code, message), code=code)


async def present_judges(
    runtime: Runtime, organization_id: str, choices: Iterable[ModelChoice]
) -> dict[ModelChoice, Judge]:
    """What each choice comes to now. One that comes to no model is left out."""
    by_reference: dict[str | None, Provider | None] = {None: await default_provider(runtime, organization_id)}
    for stored in await Provider.filter(organization_id=organization_id):
        by_reference[stored.id] = stored
        if stored.file_path is None:
            by_reference[stored.name] = stored
    return {
        choice: Judge(provider.id, model)
        for choice in choices
        if (provider := by_reference.get(choice.provider))
        and (model := choice.model or default_model_of(provider))
    }


def rule_basis(rule: Rule, judge: Judge | None) -> str:
    return jsontext.digest(rule.statement, rule.modality, rule.severity, *(judge or ()))


def result_basis(of_rule: str, case_digest: str) -> str:
    """A result is stale once this is no longer what it was."""
    return jsontext.digest(of_rule, case_digest)
