"""A column that sends each row to the user's own system, several times. It may change unseen: no reuse."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from app.access.callers import Caller
from app.calls.answers import Answer, Trial, answer_of
from app.calls.call import Call
from app.calls.needs import Need
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls
from app.columns.config import ColumnConfig
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.models import Endpoint, Purpose
from app.providers.routes import find_endpoint
from app.providers.wire.messages import EndpointRequest
from app.spend.ledger import CallPurpose
from proofboard.rendering import templates

TRIALS_PER_CONDITION = 3


class Target(Variant):
    """The user's own system, over HTTP."""

    title = "Target"
    fields = ("target_id", "turns", "user")
    purpose = CallPurpose.TARGET
    one_per_board = True
    uses_tokens = False

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        with within("target_id"):
            endpoint = await find_endpoint(caller, Purpose.TARGET, config.target_id or "")
        resolved = {
            "body": jsontext.load(endpoint.body),
            "reply_path": endpoint.reply_path,
            "conditions": jsontext.load(endpoint.conditions) or [{"name": "default", "values": {}}],
        }
        return cls(replace(config, target_id=endpoint.id), hidden, resolved, endpoint.name)

    @classmethod
    async def resolutions(
        cls, runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
    ) -> Sequence[str | None]:
        digests = {
            one.id: jsontext.digest(one.url, one.body, one.reply_path, one.conditions)
            for one in await Endpoint.filter(id__in=[config.target_id or "" for config in configs])
        }
        return [digests.get(config.target_id or "") for config in configs]

    def inspect(self, case: Case, limits: Limits) -> None:
        self.needs(case)

    def needs(self, case: Case) -> list[Need]:
        needs = []
        for condition in self.resolved["conditions"]:
            body = fill_body(self.resolved["body"], self.bindings(case, condition["values"]))
            request = EndpointRequest(body, self.resolved["reply_path"])
            trial = Need(self.purpose, self.route_id or "", request, name=condition["name"])
            needs += [trial] * TRIALS_PER_CONDITION
        return needs

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        return KnownCalls(sequence, self.needs(case), _answer_of_trials)


def fill_body(body: Json, bindings: templates.Bindings, as_json: str | None = None) -> Json:
    """A string that is only the variable `as_json`, or a part of it, becomes that value and not its text."""
    if isinstance(body, str):
        template = templates.parse(body)
        if template.texts == ("", "") and template.variables[0].partition(".")[0] == as_json:
            return bindings[template.variables[0]]
        return template.render(bindings)
    if isinstance(body, dict):
        return {key: fill_body(item, bindings, as_json) for key, item in body.items()}
    return [fill_body(item, bindings, as_json) for item in body] if isinstance(body, list) else body


def _answer_of_trials(calls: Sequence[Call]) -> Answer:
    """The last whole reply, with every trial and the cost of them all."""
    answers = [(call.name or "", answer_of(call)) for call in calls]
    shown = next((answer for _, answer in reversed(answers) if answer.whole), answers[-1][1])
    shown.trials = [_trial_of(name, answer) for name, answer in answers if answer.whole or answer.problem]
    costs = [answer.cost_nanos for _, answer in answers if answer.cost_nanos is not None]
    shown.cost_nanos = sum(costs) if costs else None
    shown.usage = None
    return shown


def _trial_of(condition: str, answer: Answer) -> Trial:
    output = answer.output if answer.whole else None
    return Trial(
        condition, output, answer.latency_ms, answer.cost_nanos, answer.error_code, answer.error_message
    )


KIND = Target
