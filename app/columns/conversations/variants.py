"""Prompt, target and function columns that hold a conversation. Each adds how it is asked for a reply."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

from app.access.callers import Caller
from app.calls.needs import Need, reservable, worst_of
from app.calls.sequence import CallSequence
from app.columns.asking import Asking
from app.columns.config import ColumnConfig
from app.columns.conversations.dialogue import Dialogue, Messages, Plan
from app.columns.conversations.settings import (
    DEFAULT_MAX_STEPS,
    DEFAULT_MAX_TURNS,
    as_part,
    target_column,
    tools_with,
    user_column,
)
from app.columns.conversations.tools import Toolbox, fill_with, resolve_tools, result_variables
from app.columns.conversations.users import scripted_turns, user_request
from app.columns.kinds.function import FunctionColumn
from app.columns.kinds.prompt import Prompt
from app.columns.kinds.target import Target
from app.columns.templating import names_in
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.models import Function, FunctionRole
from app.providers.wire.content import text_of
from app.providers.wire.messages import (
    ChatRequest,
    EndpointRequest,
    FunctionRequest,
    Route,
    TurnRequest,
)
from app.spend.ledger import CallPurpose
from proofboard.rendering.attachments import attach
from proofboard.rendering.templates import Bindings, MissingVariable

# What the estimate allows for the results of one step's tools.
_RESULT_TOKENS = 256


class Conversation(Variant):
    """`parties` has the simulated user's provider and model, and what `resolve_tools` gave."""

    checkpoints = True

    def reply(self, case: Case, messages: Messages, conversation_id: str) -> Need:
        """The call that gives the next reply."""
        raise NotImplementedError

    @classmethod
    def variables(cls, config: ColumnConfig) -> list[str]:
        turns = (
            [config.turns["from"]] if isinstance(config.turns, dict) else names_in(config, config.turns or ())
        )
        persona = Prompt.variables(user_column(config))
        return list(dict.fromkeys([*Prompt.variables(config), *turns, *persona, *result_variables(config)]))

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        own = await super().resolve(runtime, caller, config, hidden)
        parties: dict[str, Json] = {"tools": await resolve_tools(runtime, caller, own)}
        if config.user:
            if not config.user.get("prompt", "").strip():
                raise Invalid("The simulated user needs a `prompt`.", field=["user", "prompt"])
            user = user_column(config)
            if not user.provider_id:
                user = replace(user, provider_id=own.config.provider_id, model=user.model or own.config.model)
            with as_part("user"):
                user = (await Prompt.resolve(runtime, caller, user, hidden)).config
            parties["user"] = {"provider_id": user.provider_id, "model": user.model}
        return replace(own, parties=parties)

    @classmethod
    async def resolutions(
        cls, runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
    ) -> Sequence[str | None]:
        found, tools = [], Function.filter(organization_id=organization_id, role=FunctionRole.TOOL.value)
        for config, own in zip(
            configs, await super().resolutions(runtime, organization_id, configs), strict=True
        ):
            parts, user = [own], user_column(config)
            if config.user and (user.provider_id or not isinstance(cls(config), Prompt)):
                parts += await Prompt.resolutions(runtime, organization_id, [user])
            if targets := list(map(target_column, tools_with("target", config).values())):
                parts += await Target.resolutions(runtime, organization_id, targets)
            if names := list(tools_with("function", config).values()):
                shared = await tools.filter(shared=True, name__in=names).order_by("name")
                parts += [one.reuse_key or "" for one in shared]
            found.append(None if None in parts else jsontext.digest(*parts))
        return found

    @property
    def called(self) -> list[tuple[str, str]]:
        user = [(self._user.route_id or "", self._user.config.model or "")] if self._user else []
        return [*super().called, *user, *((tool["route_id"], "") for tool in self.parties["tools"].values())]

    @cached_property
    def _user(self) -> Prompt | None:
        resolved = self.parties.get("user")
        return Prompt(replace(user_column(self.config), **resolved), self.hidden) if resolved else None

    @cached_property
    def _opener(self) -> Prompt:
        return Prompt(self.config, self.hidden)

    def inspect(self, case: Case, limits: Limits) -> None:
        Variant.inspect(self, case, limits)
        self._opener.inspect(case, limits)
        plan = self._plan(case)
        if not (plan.turns or plan.user or (plan.opening and not plan.lists_user)):
            raise Invalid(
                "The user says nothing: there is no prompt, and `turns` is empty.", code="BAD_TURNS"
            )
        limits.check("turns", len(plan.turns), "turns")
        for turn in scripted_turns(self, case):
            limits.check("message_characters", len(turn), "characters in a message")
            if not turn.strip():
                raise Invalid("One of the user's messages in `turns` is empty.", code="BAD_TURNS")
        if plan.tools:
            plan.tools.inspect()
        plan.reply(self.messages(case), "")

    def messages(self, case: Case) -> list[dict[str, Json]]:
        plan = self._plan(case)
        return list(map(dict, [*plan.opening, *plan.turns[:1]]))

    def _plan(self, case: Case) -> Plan:
        config, opening = self.config, self._opener.texts(case)
        turns: list[dict[str, Json]] = [
            {"role": "user", "content": one} for one in scripted_turns(self, case)
        ]
        has_turns = bool(config.turns or config.user)
        if has_turns and opening and opening[-1]["role"] == "user":
            turns.insert(0, opening.pop())
        if config.attachments and turns:
            turns[:1] = attach(turns[:1], self._opener.files(case))
        elif config.attachments:
            opening = attach(opening, self._opener.files(case))
        user, most_turns = None, max(1, len(turns))
        if self._user:
            user = partial(
                _user_need, self._user.route_id or "", self._user.request(case.masked(config.attachments))
            )
            most_turns = max(most_turns, config.user.get("max_turns", DEFAULT_MAX_TURNS))
        tools = Toolbox(self, self.parties["tools"], case) if config.tool_results else None
        most_steps = (config.max_steps or DEFAULT_MAX_STEPS) if tools else 1
        return Plan(opening, turns, has_turns, partial(self.reply, case), user, tools, most_steps, most_turns)

    def needs(self, case: Case) -> list[Need]:
        """Later calls are taken together. On average each reads half of what all steps can add."""
        plan = self._plan(case)
        first = plan.reply([*plan.opening, *plan.turns[:1]], "")
        later = plan.reply([*plan.opening, *plan.turns], "")._replace(scored=False)
        reply_tokens, certain = first.reply_tokens, max(1, len(plan.turns))
        needs, user_turns, user_tokens = [first], plan.max_turns - len(plan.turns), 0
        if plan.user and user_turns:
            user = plan.user([*plan.opening, *plan.turns])
            user_tokens = user_turns * user.reply_tokens
            heard = (plan.max_turns - 1) * reply_tokens + user_tokens
            needs += [user] * (not plan.turns)
            needs.append(_repeated(user, user_turns - (not plan.turns), heard, optional=True))
        replies = plan.max_turns * plan.max_steps
        added = replies * (reply_tokens + (_RESULT_TOKENS if plan.tools else 0)) + user_tokens
        needs.append(
            _repeated(later, certain - 1, added, optional=False)._replace(unseen_replies=certain // 2)
        )
        needs.append(_repeated(later, replies - certain, added, optional=True))
        needs += plan.tools.possible_needs(replies - plan.max_turns) if plan.tools else ()
        return [need for need in needs if need.times]

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        reservation, needs = sequence.reservation, self.needs(case) if sequence.reservation.held else []
        worst, least = (
            worst_of(some, sequence.routes, reservation.markup_basis_points) for some in reservable(needs)
        )
        return Dialogue(sequence, self._plan(case), least if worst - reservation.held else worst)

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        """None with a tool that may have changed unseen: a target, or a function without a version."""
        own, config, bindings = super().reuse_key(routes, case), self.config, self.bindings(case)
        versions = [tool.get("reuse_key") for tool in self.parties["tools"].values()]
        route = routes.get(self._user.route_id or "") if self._user else None
        if own is None or None in versions:
            return None
        plan = self._plan(case)
        user = self._user and [route and route.kind, route and route.destination, self._user.config.model]
        read = [_if_defined(bindings, name) for name in self._variables] + [bindings["input"]] * bool(
            versions
        )
        settings = [config.tool_results, plan.max_steps, plan.max_turns, user, user_column(config).params]
        # One text gives another result as Jinja.
        settings += [config.template] if config.template else []
        said = [plan.opening, plan.turns, user_column(config).messages]
        return jsontext.digest(own, *versions, jsontext.dump([settings, said, read]))


def _if_defined(bindings: Bindings, name: str) -> list[Json]:
    try:
        return [bindings[name]]
    except MissingVariable:
        return []


def _user_need(route_id: str, persona: ChatRequest, messages: Messages) -> Need:
    return Need(CallPurpose.MODEL, route_id, user_request(persona, messages), scored=False, name="user")


def _repeated(need: Need, times: int, added_tokens: int, *, optional: bool) -> Need:
    return need._replace(times=times, unseen_tokens=added_tokens // 2, optional=optional)


class PromptConversation(Conversation, Prompt):
    def reply(self, case: Case, messages: Messages, conversation_id: str) -> Need:
        config = self.config
        request = TurnRequest(
            config.model or "", list(messages), config.params, config.tools, config.response_format
        )
        return Need(self.purpose, self.route_id or "", request)


class TargetConversation(Conversation, Target):
    """One conversation for each cell, in place of the trials."""

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        target = await super().resolve(runtime, caller, config, hidden)
        if target.resolved["conditions"][1:]:
            message = f"A conversation has one condition, and `{target.provider_name}` has several."
            raise Invalid(message, field=["target_id"])
        return target

    def reply(self, case: Case, messages: Messages, conversation_id: str) -> Need:
        talk = {
            "messages": list(messages),
            "last_message": text_of(messages[-1]) if messages else "",
            "conversation_id": conversation_id,
        }
        bindings = self.bindings(case, self.resolved["conditions"][0]["values"] | talk)
        body = fill_with(self.resolved["body"], bindings, "messages")
        return Need(self.purpose, self.route_id or "", EndpointRequest(body, self.resolved["reply_path"]))


class FunctionConversation(Conversation, FunctionColumn):
    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        function = await super().resolve(runtime, caller, config, hidden)
        if "messages" not in function.resolved["arguments"]:
            raise Invalid(
                f"The function `{function.provider_name}` has no argument `messages`, so it cannot hold a "
                "conversation.",
                field=["turns" if config.turns else "user"],
            )
        return function

    def reply(self, case: Case, messages: Messages, conversation_id: str) -> Need:
        [need] = FunctionColumn.needs(self, case)
        assert isinstance(need.request, FunctionRequest)
        return need._replace(
            request=replace(need.request, body=need.request.body | {"messages": list(messages)})
        )


KINDS = {"PROMPT": PromptConversation, "TARGET": TargetConversation, "FUNCTION": FunctionConversation}
