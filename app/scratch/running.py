"""Streaming one column's answer to one row."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import TypeAlias

from app.access.callers import Caller, Permission
from app.calls.answers import Answer
from app.calls.attempts import Attempt
from app.calls.scratch import scratch_calls
from app.columns.asking import Asking
from app.columns.attaching import check_taken
from app.columns.validation import change_column, kind_after, resolve_variant
from app.columns.variants import column_kind, variables_of
from app.core.cases import Case
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.providers.wire.messages import Channel
from proofboard.rendering.attachments import attached_in
from proofboard.rendering.templates import Bindings


@dataclass(frozen=True, slots=True)
class Rendered:
    messages: list[dict[str, Json]]


@dataclass(frozen=True, slots=True)
class Delta:
    """With `replace`, a retry has begun, and `text` is all of the channel's text so far."""

    channel: Channel
    text: str
    replace: bool


Event: TypeAlias = Rendered | Delta | Answer


async def scratch_run(
    runtime: Runtime, caller: Caller, column: Mapping[str, Json], case: Case | None, request_id: str | None
) -> AsyncGenerator[Event, None]:
    """The prompt, the deltas, then the answer. A refusal comes before them. Closing it ends the call."""
    caller.require(Permission.UPDATE)
    limits = runtime.limits
    with within("request_id"):
        limits.check("name_characters", len(request_id or ""), "characters in a request id")
        if request_id == "":
            raise Invalid("A request id cannot be empty.")
    with within("column"):
        if "messages" not in column_kind(kind_after(column)).fields:
            raise Invalid("Only a prompt column can be run outside a board.", field=["kind"])
        variant = await resolve_variant(runtime, caller, await change_column(runtime, caller, column))
    with within("row"):
        if case is None and (names := variables_of(variant.config)):
            raise Invalid(f"The column reads `{names[0]}`, so it needs a row.", code="MISSING_VARIABLE")
        case = (case or Case({})).stored(limits).case()
        await asyncio.to_thread(variant.check, case, limits)
    async with scratch_calls(
        runtime, caller, {route_id for route_id, _ in variant.called}, request_id
    ) as sequence:
        if fields := variant.config.attachments:
            attached = attached_in(Bindings(case.input, metadata=case.metadata), fields)
            check_taken(sequence.routes[variant.route_id or ""].kind, attached)
        yield Rendered(variant.messages(case) or [])
        asking = variant.asking(sequence, case)
        async with aclosing(_deltas(asking)) as deltas:
            async for delta in deltas:
                yield delta
    # After the lease has been given up: whoever has the answer finds its spend stored.
    yield asking.answer()


async def _deltas(asking: Asking) -> AsyncGenerator[Delta, None]:
    """A slow reader gets merged deltas, and never slows the call."""
    latest = shown = Attempt()
    sent, moved = dict.fromkeys(Channel, 0), asyncio.Event()

    def arrived(attempt: Attempt) -> None:
        nonlocal latest
        latest = attempt
        moved.set()

    calling = asyncio.create_task(asking.run(arrived))
    calling.add_done_callback(lambda _: moved.set())
    try:
        while True:
            await moved.wait()
            moved.clear()
            ended, retried, shown = calling.done(), latest is not shown, latest
            for channel in (Channel.REASONING, Channel.OUTPUT):
                pieces, replace = shown.pieces[channel], retried and sent[channel] > 0
                text, sent[channel] = "".join(pieces[0 if retried else sent[channel] :]), len(pieces)
                if text or replace:
                    yield Delta(channel, text, replace)
            if ended:
                calling.result()
                return
    finally:
        calling.cancel()
        await asyncio.wait([calling])
