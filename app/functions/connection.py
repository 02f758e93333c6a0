"""A host's connection, whatever carries it. It only passes messages between the host and the bus."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

from pydantic import ValidationError

from app.access.callers import Caller
from app.core.bus.local import Message
from app.core.errors import Invalid
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.outages import StoreUnavailable
from app.functions.adapter import replies_topic
from app.functions.offers import RENEW_SECONDS, Offer, register, renew
from app.providers.models import Function

Send = Callable[[list[Message]], None]


class Connection:
    """A host names its functions by their place in its offer, so it can answer for no others."""

    def __init__(self, runtime: Runtime, functions: Sequence[Function]) -> None:
        self._bus = runtime.bus
        self._topics = [replies_topic(function.id) for function in functions]

    def hear(self, batch: Json) -> None:
        by_function = defaultdict(list)
        for message in batch if isinstance(batch, list) else [{}]:
            place = message.get("function") if isinstance(message, dict) else None
            if (
                type(place) is not int
                or not 0 <= place < len(self._topics)
                or type(message.get("id")) is not str
            ):
                raise Invalid(
                    "A host sends lists of messages, each with a `function` of its offer and an `id`."
                )
            by_function[place].append(message)
        for place, messages in by_function.items():
            self._bus.publish(self._topics[place], {"messages": messages})


@asynccontextmanager
async def connected(runtime: Runtime, caller: Caller, offer: Json, send: Send) -> AsyncIterator[Connection]:
    """`send` takes a batch for the host, and must not wait."""
    connection_id, limits = new_id("conn"), runtime.limits
    functions = await register(runtime, caller, _checked(offer), connection_id)

    def pass_on(place: int, news: Message) -> None:
        function, batch = functions[place], []
        for message in news["messages"]:
            addressed = {**message, "function": place}
            if addressed.pop("code_key", None) in (None, function.reuse_key):
                batch.append(addressed)
            else:
                # Its answer would be stored, and later reused, as the earlier version's.
                text = f"The function `{function.name}` has changed its version during the run. Run again."
                error = {"type": "error", "id": message["id"], "code": "FUNCTION_CHANGED", "message": text}
                runtime.bus.publish(replies_topic(function.id), {"messages": [error]})
        send(batch)

    with ExitStack() as listening:
        most_bytes = min(limits.output_bytes, limits.request_bytes // 4 - 2)
        send([{"type": "accepted", "bytes": most_bytes, "nesting": limits.nesting}])
        for place, function in enumerate(functions):
            listening.enter_context(runtime.bus.listening(function.id, partial(pass_on, place)))

        async def keep_renewing() -> None:
            while True:
                await asyncio.sleep(RENEW_SECONDS)
                with suppress(StoreUnavailable):
                    if not await renew(runtime, caller, connection_id):
                        # Two hosts must not both make a call.
                        listening.close()
                        send([{"type": "refused", "message": "Another connection took over.", "again": True}])
                        return

        renewing = asyncio.create_task(keep_renewing())
        try:
            yield Connection(runtime, functions)
        finally:
            renewing.cancel()
            listening.close()
            with suppress(StoreUnavailable):
                await renew(runtime, caller, connection_id, connected=False)


def _checked(offer: Json) -> Offer:
    try:
        return Offer.model_validate(offer)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        raise Invalid(f"The offer's `{'.'.join(map(str, first['loc']))[:200]}`: {first['msg']}.") from None
