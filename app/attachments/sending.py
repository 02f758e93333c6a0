"""A request with its stored files in it. It lasts only as long as its call."""

from dataclasses import replace

from app.attachments.attachments import content_of
from app.core.jsontext import Json
from app.providers.models import Provider
from app.providers.wire.messages import CallError, ChatRequest, Request, Route
from proofboard.rendering.attachments import STORED, data_url, stored_file


async def with_contents(route: Route, request: Request) -> Request:
    if not isinstance(request, ChatRequest):
        return request
    if not any(isinstance(message.get("content"), list) for message in request.messages):
        return request
    messages = [
        {**message, "content": [await _filled(route, part) for part in message["content"]]}
        if isinstance(message.get("content"), list)
        else message
        for message in request.messages
    ]
    return replace(request, messages=messages)


async def _filled(route: Route, part: Json) -> Json:
    kind = part["type"]
    if kind == "text" or not (stored := STORED.match(part[kind]["url"])):
        return part
    provider = await Provider.get_or_none(id=route.id)
    if not (provider and (data := await content_of(provider.organization_id, stored[1]))):
        raise CallError("MISSING_ATTACHMENT", "An attachment is not stored here. Upload it again.")
    return {**part, kind: {**part[kind], "url": data_url(stored_file(stored[1]).media_type, data)}}
