"""A column that is ready to run: how it turns a row into requests, or into a recorded output."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property

from app.columns.config import PLACEHOLDER_ROLE, ColumnConfig, ColumnKind
from app.core import jsontext, templates
from app.core.cases import Case
from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.templates import Bindings, MissingVariable
from app.providers.wire.messages import ChatRequest, EndpointRequest, Request, Route
from app.providers.wire.validation import check_message
from app.scorers.checks.extract import build_extractor
from app.scorers.checks.rules.tasks import TASKS
from app.spend.ledger import CallPurpose

TRIALS_PER_CONDITION = 3


@dataclass(frozen=True, slots=True)
class Target:
    """`conditions` is a list of `{"name", "values"}`, with at least one entry."""

    body: Json
    reply_path: str | None
    conditions: list[dict[str, Json]]


@dataclass(frozen=True)
class Variant:
    """`config` has its provider and model resolved. `hidden` lists the fields that hold recorded outputs.

    With a `task`, which is a key of `TASKS`, the task writes the requests in place of `config`.
    """

    config: ColumnConfig
    hidden: Sequence[str] = field(default_factory=list)
    target: Target | None = None
    provider_name: str | None = None
    task: str | None = None

    @property
    def route_id(self) -> str | None:
        """The provider or target that it calls."""
        return self.config.provider_id or self.config.target_id

    @property
    def purpose(self) -> CallPurpose:
        """What the ledger files its calls under. A task tests a rule's judge, or writes cases for that."""
        if self.task:
            return CallPurpose.JUDGE
        return CallPurpose.TARGET if self.target else CallPurpose.MODEL

    def extractor(self) -> Callable[[str], str | None] | None:
        return build_extractor(self.config.extract) if self.config.extract else None

    def alone(self, case: Case) -> Case:
        """The row for a board without the recorded columns beside it, where nothing would be hidden."""
        if self.config.kind is ColumnKind.RECORDED:
            return case
        return replace(case, input=templates.without(case.input, self.hidden))

    def dump(self) -> str:
        target = asdict(self.target) if self.target else None
        stored = {"hidden": list(self.hidden), "target": target, "provider_name": self.provider_name}
        return jsontext.dump({"config": self.config.to_json(), **stored, "task": self.task})

    @classmethod
    def load(cls, text: str) -> "Variant":
        stored = jsontext.load(text)
        target = Target(**stored["target"]) if stored["target"] else None
        config = ColumnConfig.from_json(stored["config"])
        return cls(config, stored["hidden"], target, stored["provider_name"], stored["task"])

    def messages(self, case: Case) -> list[dict[str, Json]]:
        if self.task:
            return list(map(dict, TASKS[self.task].request(case.input, "").messages))
        bindings = self._bindings(case)
        rendered: list[dict[str, Json]] = []
        for message in self.config.messages:
            content = message.get("content")
            if message["role"] == PLACEHOLDER_ROLE:
                rendered += bindings[content or ""]
            elif isinstance(content, str):
                rendered.append({**message, "content": templates.parse(content).render(bindings)})
            else:
                rendered.append(message)
        return rendered

    def recorded_output(self, case: Case) -> str:
        return templates.parse(self.config.output or "").render(self._bindings(case))

    def requests(self, case: Case) -> list[tuple[str | None, Request]]:
        """One for a prompt column; for a target, one for each trial, with its condition's name."""
        config = self.config
        if self.task:
            return [(None, TASKS[self.task].request(case.input, config.model or ""))]
        if self.target:
            return [
                (condition["name"], EndpointRequest(body, self.target.reply_path))
                for condition in self.target.conditions
                for body in [_fill(self.target.body, self._bindings(case, condition["values"]))]
                for _ in range(TRIALS_PER_CONDITION)
            ]
        if config.kind is ColumnKind.RECORDED:
            return []
        messages = self.messages(case)
        return [
            (
                None,
                ChatRequest(
                    config.model or "", messages, config.params, config.tools, config.response_format
                ),
            )
        ]

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        """Equal where one answer can stand in for another. None for a target, which may change unseen."""
        if self.config.kind is ColumnKind.RECORDED:
            return jsontext.digest(self.recorded_output(case), None)
        if self.target:
            return None
        route = routes[self.route_id or ""]
        return jsontext.digest(
            route.kind, route.base_url, self._fixed_digest, jsontext.dump(self.messages(case))
        )

    def check(self, case: Case, limits: Limits) -> None:
        """Refuse a row that this column cannot be rendered with."""
        try:
            if self.target:
                self.requests(case)
                return
            bindings = self._bindings(case)
            for name in self._variables:
                bindings[name]
            for name in self._histories:
                _check_history(name, bindings[name], limits)
        except MissingVariable as missing:
            if templates.is_among(missing.name, self.hidden):
                reason = "it holds a recorded column's output, which other columns cannot read"
            elif missing.name == "expected_output":
                reason = "a column cannot read the expected output"
            else:
                raise
            raise Invalid(f"There is no variable `{missing.name}`: {reason}.", code=missing.code) from None

    @cached_property
    def _fixed_digest(self) -> str:
        config = self.config
        return jsontext.digest(
            jsontext.dump([config.model, sorted(config.params.items()), config.tools, config.response_format])
        )

    @cached_property
    def _variables(self) -> list[str]:
        return variables_of(self.config)

    @cached_property
    def _histories(self) -> list[str]:
        return [message["content"] for message in self.config.messages if message["role"] == PLACEHOLDER_ROLE]

    def _bindings(self, case: Case, extra: Mapping[str, Json] | None = None) -> Bindings:
        if self.config.kind is ColumnKind.RECORDED:
            return Bindings(case.input, None if case.metadata is None else {"metadata": case.metadata})
        return Bindings(case.input, extra, metadata=case.metadata, hidden=self.hidden)


def variables_of(config: ColumnConfig) -> list[str]:
    """The names that a prompt or recorded column reads from a row, in order of first use."""
    names = list(templates.parse(config.output or "").variables)
    for message in config.messages:
        if isinstance(content := message.get("content"), str):
            names += [content] if message["role"] == PLACEHOLDER_ROLE else templates.parse(content).variables
    return list(dict.fromkeys(names))


def recorded_fields(configs: Iterable[ColumnConfig]) -> list[str]:
    """The fields that the recorded columns among `configs` read."""
    names = {
        name for config in configs if config.kind is ColumnKind.RECORDED for name in variables_of(config)
    }
    return sorted(name.removeprefix("input.") for name in names - {"input"})


def _fill(body: Json, bindings: Bindings) -> Json:
    if isinstance(body, str):
        return templates.parse(body).render(bindings)
    if isinstance(body, dict):
        return {key: _fill(item, bindings) for key, item in body.items()}
    return [_fill(item, bindings) for item in body] if isinstance(body, list) else body


def _check_history(name: str, history: Json, limits: Limits) -> None:
    shape = f"The field `{name}` must be a list of messages, each with a `role` and a `content`"
    if not isinstance(history, list):
        raise Invalid(f"{shape}.", code="BAD_HISTORY")
    limits.check("messages", len(history), "messages in a history")
    for number, message in enumerate(history, 1):
        try:
            check_message(message, limits)
        except Refusal as refusal:
            raise Invalid(f"{shape}. In message {number}: {refusal.message}", code="BAD_HISTORY") from None
