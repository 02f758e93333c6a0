"""Reading OpenAI-form requests, for the kinds that must translate them."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import groupby

from app.core.jsontext import Json
from app.providers.wire.messages import CallError, ChatRequest
from proofboard.rendering.attachments import PDF

SYSTEM_ROLES = ("system", "developer")
JSON_INSTRUCTION = "Answer with one JSON object and nothing else."
# OpenAI's parameters that do not change an answer, and so can be left out for a vendor that lacks them.
BOOKKEEPING_PARAMS = ("user", "safety_identifier", "prompt_cache_key", "prompt_cache_retention")

_DATA_URL = re.compile(r"data:([\w.+/-]+);base64,", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Image:
    """Or a PDF. A link has no `data`: it goes to the provider as it is, and is never fetched here."""

    url: str
    media_type: str | None = None
    data: str | None = None
    detail: str | None = None


def parts_of(message: Mapping[str, Json]) -> list[str | Image]:
    """Without empty texts, which some vendors refuse."""
    content = message.get("content") or ()
    if isinstance(content, str):
        return [content]
    parts = (part["text"] if part["type"] == "text" else _image(part) for part in content)
    return [part for part in parts if part]


def text_of(message: Mapping[str, Json]) -> str:
    return "\n".join(part for part in parts_of(message) if isinstance(part, str))


def system_text(request: ChatRequest) -> str:
    return "\n\n".join(
        filter(None, (text_of(one) for one in request.messages if one["role"] in SYSTEM_ROLES))
    )


def turns(
    request: ChatRequest, assistant: str, key: str, translate: Callable[[Mapping[str, Json]], list[Json]]
) -> list[Json]:
    """Turns of `user` and `assistant` in alternation, each with its translated messages under `key`."""
    spoken = (message for message in request.messages if message["role"] not in SYSTEM_ROLES)
    return [
        {"role": role, key: [part for message in messages for part in translate(message)]}
        for role, messages in groupby(spoken, lambda one: assistant if one["role"] == "assistant" else "user")
    ]


def call_arguments(call: Json) -> dict[str, Json]:
    """The arguments of a tool call in the history, as the object that other vendors want."""
    try:
        arguments = json.loads(call["function"]["arguments"] or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        name = call["function"]["name"]
        raise CallError(
            "BAD_REQUEST", f"The arguments of the earlier call of `{name}` are not a JSON object."
        )
    return arguments


def wants_json(request: ChatRequest) -> bool:
    return bool(request.response_format) and request.response_format["type"] != "text"


def response_schema(request: ChatRequest) -> Json:
    described = wants_json(request) and request.response_format["type"] == "json_schema"
    return request.response_format["json_schema"]["schema"] if described else None


def stop_sequences(stop: Json) -> list[str]:
    return [stop] if isinstance(stop, str) else list(stop or ())


def forced_tool(tool_choice: Json) -> str | None:
    function = tool_choice.get("function") if isinstance(tool_choice, dict) else None
    return function.get("name") if isinstance(function, dict) else None


def object_param(params: dict[str, Json], name: str) -> dict[str, Json]:
    """Take a vendor's own group of parameters out of `params`, as a copy to add to."""
    value = params.pop(name, {})
    if not isinstance(value, dict):
        raise CallError("BAD_REQUEST", f"The parameter `{name}` must be an object.", refused=True)
    return dict(value)


def _image(part: Json) -> Image:
    url, detail = part[part["type"]]["url"], part[part["type"]].get("detail")
    if inline := _DATA_URL.match(url):
        return Image(url, inline[1].lower(), url[inline.end() :], detail)
    return Image(url, PDF if part["type"] == "file" else None, detail=detail)
