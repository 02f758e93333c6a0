"""Asking a model for a JSON answer about data that must not be able to instruct it."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from app.core.errors import CallFailed
from app.core.jsontext import Json, digest, storable
from app.providers.wire.content import text_of
from app.providers.wire.messages import CallError, ChatRequest, FinishReason, Reply
from app.providers.wire.reasoning import REASONING_MAX_TOKENS
from app.scorers.checks.bounds import REPLY_CHARACTERS
from app.scorers.checks.grades import Ask
from app.scorers.checks.jsonreading import unfenced
from proofboard.rendering.attachments import Attached, with_attached

Answer = TypeVar("Answer")

_KEY = re.compile(r'"(\w+)"\s*:')
# Other words after a verdict could disown it, as in "which I ignore".
_COURTESY = re.compile(
    r"""(?<=[}`])
    (?>\s++(?:(?:I[ ])?hope[ ](?:this|that)[ ]helps | (?:please[ ])?(?:let[ ]me[ ]know|feel[ ]free)[\w ,'’]*+)
    [.!]?)++\Z""",
    re.VERBOSE | re.IGNORECASE,
)
_LEAD_IN_AND_OBJECT = re.compile(r"([^{]*[:.\n][* ]*)(\{.*\})", re.DOTALL)
_REMINDER = (
    "\n\nYour whole reply must be the JSON object described above, with every field, and nothing else."
)


class Unreadable(CallFailed):
    """A reply that holds no answer in the form that was asked for."""

    code = "UNREADABLE_REPLY"


def delimited(name: str, text: str) -> str:
    """`text` between tags that it does not contain, and that are the same for the same text."""
    mark = digest(text)[:8]
    while mark in text:
        mark = digest(mark)[:8]
    return f"<{name}-{mark}>\n{text}\n</{name}-{mark}>"


def object_schema(properties: Mapping[str, Json]) -> Json:
    """An object as strict structured output wants it. Models write the properties in this order."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def json_request(
    model: str,
    system: str,
    user: str,
    name: str,
    properties: Mapping[str, Json],
    params: Mapping[str, Json],
    files: Sequence[Attached] = (),
) -> ChatRequest:
    schema = {"name": name, "strict": True, "schema": object_schema(properties)}
    return ChatRequest(
        model,
        ({"role": "system", "content": system}, with_attached({"role": "user", "content": user}, files)),
        params,
        response_format={"type": "json_schema", "json_schema": schema},
    )


def _without_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    found = dict(pairs)
    if any(found[key] != value for key, value in pairs):
        raise Unreadable("The reply gives two values for one key.")
    return found


def _split(text: str) -> tuple[str, str]:
    """The prose before the code fence or the object that ends the reply, and the JSON text."""
    text = _COURTESY.sub("", text.strip())
    prose, fence, rest = text.partition("```")
    if rest.endswith("```"):
        return prose, unfenced(fence + rest)
    bare = _LEAD_IN_AND_OBJECT.fullmatch(text)
    return (bare[1], bare[2]) if bare and "```" not in bare[1] else ("", text)


def _is_quoted(body: str, data: str) -> bool:
    """Whether the data has every part of the JSON, in any order, spacing, quoting or letter case."""
    data, *parts = (re.sub(r"\\+[nrt]|\W", "", text).lower() for text in (data, *body.split(",")))
    return all(part in data for part in set(parts))


def read_json(text: str) -> Json:
    """The JSON that is the whole reply, or that ends it. What prose quotes is no answer."""
    if len(text) > REPLY_CHARACTERS:
        raise Unreadable(f"The reply is over the limit of {REPLY_CHARACTERS:,} characters.")
    prose, body = _split(text)
    try:
        reply = json.loads(body, strict=False, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise Unreadable("The reply is not JSON." if text.strip() else "The reply is empty.") from None
    if isinstance(reply, dict) and reply.keys() & set(_KEY.findall(prose)):
        raise Unreadable("The reply holds two answers.")
    return reply


def read_object(text: str) -> dict[str, Json]:
    reply = read_json(text)
    if not isinstance(reply, dict):
        raise Unreadable("The reply is not a JSON object.")
    return reply


def text_field(reply: Mapping[str, Json], key: str) -> str:
    value = reply.get(key)
    return storable(value).strip() if isinstance(value, str) else ""


async def ask_as_accepted(request: ChatRequest, ask: Ask) -> tuple[ChatRequest, Reply]:
    """Do without the two things that a judge prefers and some servers refuse."""
    while True:
        try:
            return request, await ask(request)
        except CallError as error:
            if error.code != "BAD_REQUEST":
                raise
            if "temperature" in error.message and request.params.get("temperature") == 0:
                # Reasoning models have one temperature only.
                params = {name: value for name, value in request.params.items() if name != "temperature"}
                request = replace(request, params=params)
            elif request.response_format:
                # The prompt describes the same form.
                request = replace(request, response_format=None)
            else:
                raise


async def ask_and_read(request: ChatRequest, read: Callable[[str], Answer], ask: Ask) -> Answer:
    """Ask, and once more if the reply is unreadable. Raises `Unreadable` or `CallError`."""
    request, reply = await ask_as_accepted(request, ask)
    *earlier, last = request.messages

    def read_own(reply: Reply) -> Answer:
        answer, text = read(reply.text), reply.text.strip()
        prose, body = _split(text)
        if prose and reply.finish_reason is FinishReason.LENGTH:
            raise Unreadable("The reply is unfinished.")
        if (prose or _COURTESY.search(text)) and _is_quoted(body, text_of(last)):
            raise Unreadable("The reply's JSON is quoted from the data.")
        return answer

    try:
        return read_own(reply)
    except Unreadable:
        content = last["content"]
        reminded = content + (
            _REMINDER if isinstance(content, str) else [{"type": "text", "text": _REMINDER}]
        )
        only_thought = reply.finish_reason is FinishReason.LENGTH and not reply.text.strip()
        if only_thought and not request.params.get("max_tokens"):
            # A reasoning model, under a name that does not show it.
            longer = max(request.max_tokens, REASONING_MAX_TOKENS)
            request = replace(request, params={**request.params, "max_tokens": longer})
        reply = await ask(replace(request, messages=(*earlier, {**last, "content": reminded})))
    try:
        return read_own(reply)
    except Unreadable as error:
        cut_off = " It was cut off by `max_tokens`." if reply.finish_reason is FinishReason.LENGTH else ""
        raise Unreadable(
            f"The model was asked twice and gave no usable answer. {error.message}{cut_off}"
        ) from None
