"""One cell's conversation, step by step.

Given the same outcomes of its calls it takes the same steps. So work that is taken up again runs it from
the start, and gets the stored outcome in place of each call that had ended.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from app.calls.answers import Answer, answer_of, summed_usage
from app.calls.attempts import OnText
from app.calls.call import Call
from app.calls.needs import Need
from app.calls.reservation import Amount
from app.calls.sequence import CallSequence
from app.calls.steps import Step, StepKind
from app.columns.conversations.tools import BAD_ARGUMENTS, Toolbox
from app.columns.conversations.users import ends_the_talk
from app.core import jsontext
from app.core.errors import Invalid, LimitExceeded, Problem
from app.core.jsontext import Json, storable
from app.providers.wire.content import text_of
from app.providers.wire.messages import ECHO, IS_ERROR, CallError, ChatRequest, FinishReason, ToolCall
from proofboard.rendering.templates import MissingVariable

Messages = Sequence[Mapping[str, Json]]

_NO_FUNDS = ("BUDGET_EXHAUSTED", "CREDIT_EXHAUSTED")
# These are no failure of the tool, and the model could do nothing about them.
_ENDS_THE_CELL = (*_NO_FUNDS, "FUNCTION_GONE", "FUNCTION_CHANGED", "ADDRESS_REFUSED")


@dataclass(frozen=True, slots=True)
class Plan:
    """A row's conversation. `reply` and `user` give the call that goes on from the messages so far.

    `turns` are the user's messages that are known beforehand, and follow `opening`. With `lists_user` they
    are steps too. `max_turns` counts all of the user's messages, and `max_steps` the replies to one.
    """

    opening: Messages
    turns: Messages
    lists_user: bool
    reply: Callable[[Messages, str], Need]
    user: Callable[[Messages], Need] | None
    tools: Toolbox | None
    max_steps: int
    max_turns: int


class Dialogue:
    """An `Asking`. Its answer is the last reply, with every step, and the usage and cost of them all."""

    def __init__(self, sequence: CallSequence, plan: Plan, worst: Amount) -> None:
        self._sequence, self._plan, self._limits = sequence, plan, sequence.runtime.limits
        self._messages = list(plan.opening)
        self._bytes = 0
        self._steps: list[Step] = []
        self._last = Answer(False)
        self._on_text: OnText | None = None
        self._ended = False
        self._error: CallError | None = None
        self.worst = worst

    async def run(self, on_text: OnText | None = None) -> None:
        self._on_text = on_text
        try:
            for turn in range(self._plan.max_turns):
                if not (await self._hear_user(turn) and await self._reply()):
                    break
            self._ended = True
        except CallError as error:
            self._error = error
        except LimitExceeded as refusal:
            self._error = CallError(refusal.code, refusal.message)

    def answer(self) -> Answer:
        # It may have been stopped before it had replayed all that was stored.
        self._steps = max(self._steps, self._sequence.stored.steps, key=len)
        calls = [call for call in self._sequence.calls if call.receipt]
        # A target or a function without a price is free, but a model without one leaves the cost unknown.
        unpriced = any(
            isinstance(one.request, ChatRequest) and answer_of(one).cost_nanos is None for one in calls
        )
        costs = [step.cost_nanos for step in self._steps if step.cost_nanos is not None]
        # The time that the user takes says nothing about the column.
        times = [step.latency_ms for step in self._steps if step.kind is not StepKind.USER]
        answer = replace(
            self._last,
            whole=self._ended,
            steps=self._steps,
            step_count=len(self._steps),
            usage=summed_usage([step.usage for step in self._steps if step.usage]),
            cost_nanos=sum(costs) if costs and not unpriced else None,
            latency_ms=sum(filter(None, times)) if calls else None,
        )
        if error := self._error:
            answer.problem, answer.refused = Problem(error.code, storable(error.message)), error.refused
        if not answer.whole:
            answer.finish_reason = None
        return answer

    async def _hear_user(self, turn: int) -> bool:
        """Adds the user's next message. False where the user has no more to say."""
        plan = self._plan
        if turn < len(plan.turns):
            self._say(plan.turns[turn])
            if plan.lists_user:
                self._steps.append(Step(StepKind.USER, text_of(plan.turns[turn])))
        elif plan.user:
            call = await self._call(plan.user(self._messages), StepKind.USER)
            said = answer_of(call)
            if problem := said.problem:
                refused = said.refused
                raise CallError(problem.code, f"The simulated user: {problem.message}", refused=refused)
            if ends_the_talk(said.output or ""):
                if not turn:
                    raise CallError("EMPTY_OUTPUT", "The simulated user ended the talk before it began.")
                return False
            self._say({"role": "user", "content": said.output})
        return True

    async def _reply(self) -> bool:
        """Asks until the reply is text. False where the conversation cannot go on."""
        plan = self._plan
        for number in range(1, plan.max_steps + 1):
            call = await self._call(plan.reply(self._messages, self._sequence.name), StepKind.MODEL)
            reply = self._last
            if call.error:
                raise call.error
            if reply.problem or (reply.tool_calls and not plan.tools):
                return False
            if reply.tool_calls and number == plan.max_steps:
                break
            message = _assistant_message(call, len(self._messages))
            if reply.output or reply.tool_calls:
                self._say(message)
            if not reply.tool_calls:
                return True
            self._limits.check("tool_calls", len(reply.tool_calls), "tool calls in one reply")
            for asked, sent in zip(reply.tool_calls, message["tool_calls"], strict=True):
                step = await self._use_tool(asked)
                failed = {IS_ERROR: True} if step.problem else {}
                self._say({"role": "tool", "tool_call_id": sent["id"], "content": step.text, **failed})
        self._last.finish_reason = FinishReason.MAX_STEPS.value
        return False

    async def _use_tool(self, asked: ToolCall) -> Step:
        tools, step = self._plan.tools, Step(StepKind.TOOL, call=asked)
        assert tools
        step.problem = tools.unknown(asked) or await self._bad_arguments(tools, asked)
        try:
            result = "" if step.problem else await asyncio.to_thread(tools.result_or_need, asked)
        except MissingVariable as missing:
            result, step.problem = "", Problem(BAD_ARGUMENTS, f"`{missing.name}` is missing.")
        except Invalid as fault:
            result, step.problem = "", Problem(BAD_ARGUMENTS, fault.message)
        if isinstance(result, str):
            step.text = result
            self._steps.append(step)
        else:
            call = await self._call(result, StepKind.TOOL, asked)
            if call.error and call.error.code in _ENDS_THE_CELL:
                raise call.error
            step = self._steps[-1]
        if step.problem:
            # What follows the first line is a traceback, which is for the tool's author.
            step.text = "Error: " + step.problem.message.partition("\n")[0]
        return step

    async def _bad_arguments(self, tools: Toolbox, asked: ToolCall) -> Problem | None:
        """The check has a time limit, so a second one might end otherwise: a stored step's stands."""
        for stored in self._sequence.stored.steps[len(self._steps) :][:1]:
            return stored.problem if stored.error_code == BAD_ARGUMENTS else None
        return await tools.bad_arguments(asked)

    async def _call(self, need: Need, kind: StepKind, asked: ToolCall | None = None) -> Call:
        """Adds its step, also where it is cancelled."""
        self._limits.check("conversation_bytes", self._bytes, "bytes in a conversation")
        call = await self._sequence.add_after(self._steps, need)
        # A tool that failed may have acted all the same. Whether to try again is the model's decision.
        call.retries = kind is not StepKind.TOOL
        try:
            if not call.restored:
                await call.make(self._on_text if kind is StepKind.MODEL else None)
        finally:
            if call.receipt or (call.error and call.error.code not in _NO_FUNDS):
                self._add_step(answer_of(call), kind, asked)
        return call

    def _add_step(self, reply: Answer, kind: StepKind, asked: ToolCall | None) -> None:
        step = Step(kind, reply.output, call=asked, problem=reply.problem)
        step.usage = reply.usage if reply.usage and reply.usage.billed_tokens else None
        step.cost_nanos, step.latency_ms = reply.cost_nanos, reply.latency_ms
        if kind is not StepKind.TOOL:
            step.reasoning, step.tool_calls = reply.reasoning, reply.tool_calls
            step.model, step.finish_reason = reply.model, reply.finish_reason
        if kind is StepKind.MODEL:
            self._steps += reply.steps or ()
            self._last = reply
        self._steps.append(step)

    def _say(self, message: Mapping[str, Json]) -> None:
        self._messages.append(message)
        self._bytes += len(jsontext.dump(message).encode())


def _assistant_message(call: Call, place: int) -> dict[str, Json]:
    """`place` tells its tool calls from earlier ones, where the provider gave them no ids."""
    finished, text = call.attempt.finished, call.attempt.text()
    turn = (finished and finished.turn) or {}
    message: dict[str, Json] = {"role": "assistant", "content": text or None}
    if calls := turn.get("tool_calls"):
        ids = (one["id"] or f"call_{place}_{index}" for index, one in enumerate(calls))
        message["tool_calls"] = [one | {"id": name} for one, name in zip(calls, ids, strict=True)]
    return message | ({ECHO: turn[ECHO]} if turn.get(ECHO) else {})
