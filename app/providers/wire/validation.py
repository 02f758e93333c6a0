"""Checks of what a column sends, made when it is saved. Each refusal's `field` is inside its argument."""

import re
from collections.abc import Mapping

from app.core import jsontext
from app.core.errors import Invalid, LimitExceeded, did_you_mean, within
from app.core.jsontext import Json
from app.core.limits import Limits
from proofboard.rendering.attachments import STORED, stored_file

ROLES = ("system", "developer", "user", "assistant", "tool")
MOST_TOOLS = 128

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_IMAGE_URL = re.compile(r"https?://\S|data:image/[\w.+-]+;base64,|.*\{\{", re.IGNORECASE)
_NOT_A_LETTER = re.compile("[^a-z0-9]")
_RANGES = {
    "temperature": (0, 2),
    "top_p": (0, 1),
    "frequency_penalty": (-2, 2),
    "presence_penalty": (-2, 2),
}
# Names are compared in lower case without separators, which covers every vendor's spelling of one.
_RESERVED = {
    name: reason
    for reason, names in {
        "would change the model. Set the column's model instead": (
            "model models modelid modelname engine deployment deploymentid fallbacks fallbackmodels "
            "contextwindowfallbacks preset baseurl apibase"
        ),
        "would change the messages. Edit the column's messages instead": (
            "messages prompt contents input inputs system systeminstruction instructions chattemplate "
            "cachedcontent previousresponseid websearchoptions searchparameters plugins "
            "mcpservers datasources"
        ),
        "would change the number of answers. Use repeats instead": (
            "n ncmpl bestof candidatecount numgenerations numreturnsequences numcompletions"
        ),
        "would change the length that is reserved. Use `max_tokens` instead": (
            "maxtokens maxcompletiontokens maxoutputtokens maxnewtokens maxtokenstosample maxgenlen "
            "maxlength maxtokencount npredict numpredict prediction"
        ),
        "cannot be set: answers are always streamed": "stream streamoptions",
        "is not a parameter. Set the column's tools instead": "tools functions",
        "is not a parameter. Set the column's response format instead": "responseformat",
    }.items()
    for name in names.split()
}
# Inside these the keys are the user's own words, such as a schema's properties.
_OPAQUE = re.compile(r".*schema|guidedjson|structuredoutputs|format|metadata|labels|logitbias")
_PREMIUM = {
    "servicetier": ("priority", "fast", "ultrafast", "scale"),
    "speed": ("fast",),
    "ttl": ("1h", "12h"),
}


def check_params(params: Json, limits: Limits) -> None:
    """Unknown parameters pass, unless they could make a call cost more than was reserved for it."""
    if not isinstance(params, Mapping):
        raise Invalid('Parameters must be an object, such as {"temperature": 0}.')
    jsontext.check_nesting(params, limits)
    for name, value in params.items():
        if not isinstance(name, str):
            raise Invalid(f"A parameter's name must be text, not `{name}`.")
        if value is not None:
            with within(name):
                _check_param(name, value, limits)
    _check_reserved({name: value for name, value in params.items() if name != "max_tokens"})


def check_tools(tools: Json) -> None:
    if tools is None:
        return
    if not isinstance(tools, list | tuple):
        raise Invalid("Tools must be a list.")
    if len(tools) > MOST_TOOLS:
        raise LimitExceeded(f"{len(tools):,} tools is over the limit of {MOST_TOOLS}.")
    names = set()
    for index, tool in enumerate(tools):
        with within(index, place=f"Tool {index + 1}"):
            if not isinstance(tool, Mapping) or tool.get("type") != "function":
                raise Invalid('Expected {"type": "function", "function": {"name": …, "parameters": …}}.')
            function = _named(tool, "function")
            if function["name"] in names:
                raise Invalid(f"Another tool is named `{function['name']}`.", field=["function", "name"])
            names.add(function["name"])
            if not isinstance(function.get("description") or "", str):
                raise Invalid("`description` must be text.", field=["function", "description"])
            if not isinstance(function.get("parameters", {}), Mapping | None):
                raise Invalid("`parameters` must be a JSON Schema object.", field=["function", "parameters"])


def check_response_format(response_format: Json) -> None:
    if response_format is None:
        return
    kind = response_format.get("type") if isinstance(response_format, Mapping) else None
    if kind not in ("text", "json_object", "json_schema"):
        raise Invalid(
            "A response format is an object whose `type` is `text`, `json_object` or `json_schema`.",
            field=["type"],
        )
    if kind == "json_schema" and not isinstance(_named(response_format, kind).get("schema"), Mapping):
        raise Invalid("`json_schema.schema` must be a JSON Schema object.", field=[kind, "schema"])


def check_message(message: Json, limits: Limits) -> None:
    """One message in OpenAI's form. Its texts may still be templates."""
    if not isinstance(message, Mapping):
        raise Invalid("A message must be an object with `role` and `content`.")
    role, content, calls = message.get("role"), message.get("content"), message.get("tool_calls")
    if role not in ROLES:
        hint = did_you_mean(str(role), ROLES)
        raise Invalid(
            f"`role` must be one of {', '.join(ROLES)}, not `{str(role)[:40]}`.{hint}", field=["role"]
        )
    if role == "tool" and not _is_text(message.get("tool_call_id")):
        raise Invalid("A tool's result needs the `tool_call_id` that it answers.", field=["tool_call_id"])
    if calls:
        with within("tool_calls"):
            _check_tool_calls(role, calls)
    with within("content"):
        if isinstance(content, str):
            characters = len(content)
        elif isinstance(content, list | tuple) and content:
            characters = sum(_part_characters(role, index, part) for index, part in enumerate(content))
        elif content is None and calls:
            characters = 0
        else:
            raise Invalid("`content` must be text, or a list of text and image parts.")
        limits.check("message_characters", characters, "characters in a message")


def _check_param(name: str, value: Json, limits: Limits) -> None:
    shown = str(value)[:40]
    if name in _RANGES:
        least, most = _RANGES[name]
        if type(value) not in (int, float) or not least <= value <= most:
            raise Invalid(f"`{name}` must be a number from {least} to {most}, not `{shown}`.")
    elif name == "max_tokens":
        if type(value) is not int or value < 1:
            raise Invalid(
                f"`max_tokens` must be a whole number from 1 to {limits.max_tokens:,}, not `{shown}`."
            )
        if value > limits.max_tokens:
            raise Invalid(
                f"`max_tokens` must be at most {limits.max_tokens:,} (PROOFBOARD_LIMIT_MAX_TOKENS)."
            )
    elif name in ("seed", "top_k"):
        if type(value) is not int or abs(value) >= 2**63:
            raise Invalid(f"`{name}` must be a whole number, not `{shown}`.")
    elif name == "stop" and not all(map(_is_text, value if isinstance(value, list) else [value])):
        raise Invalid("`stop` must be a text or a list of texts, none of them empty.")


def _check_reserved(value: Json) -> None:
    if not isinstance(value, Mapping | list):
        return
    for name, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
        folded = _NOT_A_LETTER.sub("", str(name).casefold())
        with within(name):
            if inner is not None and folded in _RESERVED:
                raise Invalid(f"`{str(name)[:80]}` {_RESERVED[folded]}.")
            if isinstance(inner, str) and inner.casefold() in _PREMIUM.get(folded, ()):
                raise Invalid(f"`{name}: {inner}` is billed above the list price, so no budget would hold.")
            if not _OPAQUE.fullmatch(folded):
                _check_reserved(inner)


def _is_text(value: Json) -> bool:
    return isinstance(value, str) and bool(value)


def _named(holder: Mapping[str, Json], key: str) -> Mapping[str, Json]:
    inner = holder.get(key)
    if not isinstance(inner, Mapping):
        raise Invalid(f"`{key}` must be an object with a `name`.", field=[key])
    if not isinstance(inner.get("name"), str) or not _NAME.fullmatch(inner["name"]):
        raise Invalid(f"`{key}.name` must be 1 to 64 letters, digits, `_` or `-`.", field=[key, "name"])
    return inner


def _check_tool_calls(role: str, calls: Json) -> None:
    if role != "assistant" or not isinstance(calls, list | tuple):
        raise Invalid("`tool_calls` must be a list, in a message of the assistant.")
    for index, call in enumerate(calls):
        with within(index):
            if not isinstance(call, Mapping) or not _is_text(call.get("id")):
                raise Invalid("A tool call needs an `id` and a `function`.")
            if not isinstance(_named(call, "function").get("arguments"), str):
                raise Invalid(
                    "A tool call's `arguments` must be JSON in a string.", field=["function", "arguments"]
                )


def _part_characters(role: str, index: int, part: Json) -> int:
    kind = part.get("type") if isinstance(part, Mapping) else None
    if kind == "text" and isinstance(part.get("text"), str):
        return len(part["text"])
    # As in a trace that is opened as a board. It must be exact, since a PDF's pages bound its cost.
    stored = STORED.search(str(part)) if role == "user" else None
    if stored and part == stored_file(stored[1]).part():
        return 0
    if kind != "image_url":
        raise Invalid(
            'A part is {"type": "text", "text": …} or {"type": "image_url", "image_url": {"url": …}}.',
            field=[index],
        )
    if role not in ("user", "tool"):
        raise Invalid(f"A message of the role `{role}` cannot hold an image.", field=[index])
    url = part["image_url"].get("url") if isinstance(part.get("image_url"), Mapping) else None
    if not isinstance(url, str) or not _IMAGE_URL.match(url):
        raise Invalid(
            "An image's `url` must be an HTTP(S) URL or a base64 `data:image/…` URL.",
            field=[index, "image_url", "url"],
        )
    return 0
