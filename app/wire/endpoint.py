"""A user's own system, or a remote scorer: one JSON POST, one whole answer."""

import re

from yarl import URL

from app.errors import did_you_mean
from app.jsontext import Json, as_text
from app.wire.adapter import Events, HttpAdapter, base_url
from app.wire.failures import bad_reply
from app.wire.messages import Channel, EndpointRequest, Finished, FinishReason, Route, TextArrived
from app.wire.transport import encode, parse

# The reply may be a small part of the body, beside sources and traces, and JSON escapes lengthen it.
BODY_TO_OUTPUT_RATIO = 4

_STEP = re.compile(r"[^.\[\]]+")


class Endpoint(HttpAdapter):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return {"authorization": f"Bearer {route.api_key}"} if route.api_key else {}

    async def post(self, route: Route, request: EndpointRequest, request_id: str) -> Events:
        reply = await self.transport.fetch(
            route,
            URL(base_url(route)),
            self.headers(route, request_id),
            encode(request.body),
            self.limits.output_bytes * BODY_TO_OUTPUT_RATIO,
        )
        if request.reply_path:
            reply = as_text(_value_at(parse(reply), request.reply_path))
        yield TextArrived(Channel.OUTPUT, reply)
        yield Finished(FinishReason.STOP, None)


def _value_at(value: Json, path: str) -> Json:
    """Follow `choices.0.text`, which may also be written `$.choices[0].text`."""
    for step in _STEP.findall(path.removeprefix("$.").removeprefix("$")):
        try:
            value = value[int(step)] if isinstance(value, list) else value[step]
        except (LookupError, TypeError, ValueError):
            hint = did_you_mean(step, list(value)[:200]) if isinstance(value, dict) else ""
            raise bad_reply(f"The answer has nothing at `{path}`: `{step}` is missing.{hint}") from None
    if value is None:
        raise bad_reply(f"The answer has null at `{path}`.")
    return value
