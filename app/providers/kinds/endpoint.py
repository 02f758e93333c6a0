"""A user's own system, or a remote scorer: one JSON POST, one whole answer."""

from yarl import URL

from app.core.jsontext import Json, as_text
from app.providers.wire.adapter import Events, HttpAdapter
from app.providers.wire.bodies import encode, parse
from app.providers.wire.failures import bad_reply
from app.providers.wire.messages import Channel, EndpointRequest, Finished, FinishReason, Route, TextArrived
from app.providers.wire.registry import Kind
from proofboard.rendering import templates

# The reply may be a small part of the body, beside sources and traces, and JSON escapes lengthen it.
BODY_TO_OUTPUT_RATIO = 4


class Endpoint(HttpAdapter):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return {"authorization": f"Bearer {route.api_key}"} if route.api_key else {}

    async def post(self, route: Route, request: EndpointRequest, request_id: str) -> Events:
        reply = await self.transport.fetch(
            route,
            URL(route.base_url or ""),
            self.headers(route, request_id),
            encode(request.body),
            self.limits.output_bytes * BODY_TO_OUTPUT_RATIO,
        )
        if request.reply_path:
            reply = as_text(_value_at(parse(reply), request.reply_path))
        yield TextArrived(Channel.OUTPUT, reply)
        yield Finished(FinishReason.STOP, None)


def _value_at(value: Json, path: str) -> Json:
    try:
        found = templates.find(value, path)
    except KeyError:
        raise bad_reply(f"The answer has nothing at `{path}`.", as_text(value)) from None
    if found is None:
        raise bad_reply(f"The answer has null at `{path}`.", as_text(value))
    return found


KIND = Kind(Endpoint)
