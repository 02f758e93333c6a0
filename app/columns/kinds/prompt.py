"""A column that sends its messages to a model, and the base of those that go on from the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar, Self

from app.access.callers import Caller
from app.calls.attempts import OnText
from app.calls.needs import Need, worst_of
from app.calls.reservation import NOTHING
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls, Steps
from app.columns.config import CONVERSATION_FIELDS, DEFAULT_KIND, PLACEHOLDER_ROLE, ColumnConfig
from app.columns.templating import names_in
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.models import Provider
from app.providers.routes import (
    choose_model,
    default_model_of,
    default_provider,
    find_provider,
    stored_destination,
)
from app.providers.wire.messages import ChatRequest, Route
from app.providers.wire.reasoning import default_max_tokens, reasons
from app.providers.wire.registry import route_kinds
from app.providers.wire.validation import check_message, check_tools
from app.scorers.checks.grades import Ask
from proofboard.rendering.attachments import Attached, attach, attached_in
from proofboard.rendering.chats import awaiting_reply
from proofboard.rendering.messages import bad_history, is_whole_input, render_messages, tools_of_row
from proofboard.rendering.templates import Bindings


class Prompt(Variant):
    """A model, called with the column's messages."""

    title = "Prompt"
    fields: ClassVar[tuple[str, ...]] = (
        "provider_id",
        "model",
        "messages",
        "params",
        "tools",
        "response_format",
        "template",
        "attachments",
        *CONVERSATION_FIELDS,
    )

    @classmethod
    def variables(cls, config: ColumnConfig) -> list[str]:
        names: list[str] = []
        for message in config.messages:
            if isinstance(text := message.get("content"), str):
                names += [text] if message["role"] == PLACEHOLDER_ROLE else names_in(config, [text])
        return list(dict.fromkeys([*names, *config.attachments]))

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        if "messages" in cls.fields and not (config.messages or config.turns or config.user):
            raise Invalid("It has no messages to send.", code="NO_MESSAGES", field=["messages"])
        with within("provider_id"):
            provider = await find_provider(runtime, caller, config.provider_id)
        if config.tools and not route_kinds()[provider.kind].takes_tools:
            raise Invalid(
                f"A provider of the kind `{provider.kind}` has no tools. Choose another, or serve the model "
                "with an OpenAI-compatible server such as llama.cpp's.",
                code="UNSUPPORTED",
                field=["tools"],
            )
        model = choose_model(caller, provider, config.model)
        return cls(replace(config, provider_id=provider.id, model=model), hidden, None, provider.name)

    @classmethod
    async def resolutions(
        cls, runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
    ) -> Sequence[str | None]:
        owned = await Provider.filter(organization_id=organization_id)
        providers: dict[str | None, Provider | None] = {one.id: one for one in owned}
        if any(config.provider_id is None for config in configs):
            providers[None] = await default_provider(runtime, organization_id)
        # Not an address from the environment, which may differ between two processes that share a store.
        return [
            jsontext.digest(
                provider.id, config.model or default_model_of(provider), stored_destination(runtime, provider)
            )
            if (provider := providers.get(config.provider_id))
            else None
            for config in configs
        ]

    def inspect(self, case: Case, limits: Limits) -> None:
        super().inspect(case, limits)
        for name in self._histories:
            _check_history(name, self.bindings(case)[name], limits)
        may_be_chat = self._takes_chat and not isinstance(case.input, str)
        if may_be_chat and (chat := awaiting_reply(self.bindings(case)["input"])):
            _check_history("input", chat, limits)
            with within(place="The row's `tools`"):
                check_tools(self._row_tools(case))
        if self.config.template or self.config.attachments:
            self.messages(case)

    def messages(self, case: Case) -> list[dict[str, Json]]:
        return attach(self.texts(case), self.files(case)) if self.config.attachments else self.texts(case)

    def files(self, case: Case) -> list[Attached]:
        bindings = Bindings(case.input, metadata=case.metadata, hidden=self.hidden)
        return attached_in(bindings, self.config.attachments)

    def texts(self, case: Case) -> list[dict[str, Json]]:
        """Its messages, before the attachments are added."""
        return render_messages(self.config.messages, self.bindings(case), self.render)

    def request(self, case: Case) -> ChatRequest:
        config, messages = self.config, self.messages(case)
        tools = self._row_tools(case) or config.tools
        return ChatRequest(config.model or "", messages, config.params, tools, config.response_format)

    def needs(self, case: Case) -> list[Need]:
        return [Need(self.purpose, self.route_id or "", self.request(case))]

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        return KnownCalls(sequence, self.needs(case))

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        route, messages = routes[self.route_id or ""], jsontext.dump(self.messages(case))
        offered = [jsontext.dump(tools)] if (tools := self._row_tools(case)) else []
        return jsontext.digest(route.kind, route.destination, self._settings_digest, messages, *offered)

    def _row_tools(self, case: Case) -> Json:
        return None if self.config.tools else tools_of_row(self.config.messages, case.input)

    @cached_property
    def _takes_chat(self) -> bool:
        return any(map(is_whole_input, self.config.messages))

    @cached_property
    def _settings_digest(self) -> str:
        config = self.config
        settings = [config.model, sorted(config.params.items()), config.tools, config.response_format]
        if not config.params.get("max_tokens") and reasons(config.model or "", config.params):
            # An answer that a lower default cut off is not this request's.
            settings.append(default_max_tokens(config.model or "", config.params))
        if config.kind != DEFAULT_KIND:
            # A kind that builds on this one never takes a plain prompt's answer.
            settings += [config.kind, self.options.model_dump(mode="json")]
        return jsontext.digest(jsontext.dump(settings))

    @cached_property
    def _histories(self) -> list[str]:
        return [message["content"] for message in self.config.messages if message["role"] == PLACEHOLDER_ROLE]


class Stepwise(Prompt):
    """The base of a kind whose calls depend on earlier replies."""

    fields = tuple(name for name in Prompt.fields if name not in CONVERSATION_FIELDS)

    async def perform(self, case: Case, ask: Ask) -> str:
        """The output. Raises `Unreadable` or `CallError`. A call beyond `needs` reserves for itself."""
        raise NotImplementedError

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        async def perform(on_text: OnText | None) -> str:
            ask = partial(sequence.ask, self.route_id or "", purpose=self.purpose, on_text=on_text)
            return await self.perform(case, ask)

        held, markup = sequence.reservation.held, sequence.reservation.markup_basis_points
        worst = worst_of(self.needs(case), sequence.routes, markup) if held else NOTHING
        return Steps(sequence, worst, perform)


def _check_history(name: str, history: Json, limits: Limits) -> None:
    if not isinstance(history, list):
        raise bad_history(name)
    limits.check("messages", len(history), "messages in a history")
    for number, message in enumerate(history, 1):
        try:
            check_message(message, limits)
        except Refusal as refusal:
            raise bad_history(name, f"In message {number}: {refusal.message}") from None


KIND = Prompt
