"""What a prompt sends for a row, and a column's own template that sends the same."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from app.core.errors import Invalid, Refusal
from app.core.jinja import rendering
from app.core.jsontext import Json, check_nesting
from app.core.limits import Limits
from app.files.boards.document import parse_document
from app.files.boards.scalars import as_setting
from app.files.promptfoo.environment import Environment
from app.files.promptfoo.nunjucks import VARIABLE, has_tags, with_strings
from app.providers.wire.validation import check_message
from app.scorers.checks.variables import strings_in
from proofboard.rendering import attachments, templates

Messages = list[dict[str, Json]]

_MESSAGE_KEYS = {"role", "content", "name", "tool_calls", "tool_call_id"}
_ROOT_NAME = re.compile(r"\{\{\s*+([A-Za-z_]\w*+)")
_DUMPED = re.compile(r"\{\{\s*+([\w.]++)\s*+\|\s*+dump\s*+\}\}")
_OPENINGS = {"{%": "%", "{{": "}", "{#": "#"}
_PART_TYPES = {"input_text": "text", "output_text": "text", "input_image": "image_url"}


def _as_json(text: str, limits: Limits) -> Json:
    """None for a text that is no JSON list or object."""
    try:
        value = json.loads(text) if text.lstrip().startswith(("[", "{")) else None
    except (ValueError, RecursionError):
        return None
    check_nesting(value, limits)
    return value


def _is_cut_off(text: str) -> bool:
    """Whether a tag is left open on its line. promptfoo then takes the whole text as it is."""
    if re.search(r"\{%\s*+raw\s*+%\}", text):
        return False
    lines = text.split("\n")
    return any(
        start in line and end not in line.rpartition(start)[2]
        for start, end in _OPENINGS.items()
        for line in lines
    )


def rendered(raw: str, variables: Mapping[str, Json], environment: Environment, limits: Limits) -> str:
    """In a JSON prompt each string is rendered. In any other the variables are rendered first."""
    if (value := _as_json(raw, limits)) is not None:
        filled = with_strings(value, lambda text: environment.render(text, variables))
        return json.dumps(filled, ensure_ascii=False, indent=2)

    def own(value: Json) -> Json:
        if not (isinstance(value, str) and has_tags(value)) or _is_cut_off(value):
            return value
        known = all(name in variables or name == "env" for name in _ROOT_NAME.findall(value))
        return environment.render(value, variables) if known else value

    if _is_cut_off(raw):
        return raw
    return environment.render(raw, {name: own(value) for name, value in variables.items()})


def without_images(value: Json) -> Json:
    """A variable holds an image's reference, which only a model's image part turns back into the image."""
    if any(map(attachments.STORED.search, strings_in(value))):
        raise Invalid("An image is sent only to a model, as the `url` of a message's `image_url` part.")
    return value


def _part(part: Json) -> Json:
    """In the form of OpenAI's chat, also from that of its Responses."""
    if not (isinstance(part, dict) and (kind := _PART_TYPES.get(str(part.get("type"))))):
        return part
    return {"type": kind, kind: part.get(kind) if kind == "text" else {"url": part.get(kind)}}


def chat_messages(text: str, limits: Limits) -> Messages:
    """A list of messages in JSON or YAML, or else the user's one message."""
    listed = _as_json(text, limits)
    if text.lstrip().startswith("- role:"):
        listed = as_setting(parse_document(text, "The rendered prompt", limits).data)
    elif listed is None and re.match(r'\s*+\[\s*+\{\s*+"', text) and text.rstrip().endswith("]"):
        raise Invalid("The rendered prompt is not valid JSON. Insert a variable as `{{ name | dump }}`.")
    if not (isinstance(listed, list) and listed and all(isinstance(one, dict) for one in listed)):
        listed = [{"role": "user", "content": text}]
    limits.check("messages", len(listed), "messages")
    for message in listed:
        if isinstance(message.get("content"), list):
            message["content"] = list(map(_part, message["content"]))
        check_message(message, limits)
        content = message.get("content")
        without_images([part.get("text") for part in content] if isinstance(content, list) else content)
    return list(listed)


def _changed(messages: Messages, pattern: re.Pattern[str], new: str) -> Messages:
    return list(with_strings(messages, lambda text: pattern.sub(new, text)))


def _candidates(messages: Messages) -> Iterator[tuple[Messages, bool]]:
    """Each with whether it is Jinja, the plainest first."""
    yield messages, False
    yield messages, True
    yield _changed(messages, VARIABLE, r'{{ \1 | default("") }}'), True


def _gives(messages: Messages, is_jinja: bool, variables: Json, wanted: Messages) -> bool:
    def content(text: Json) -> Json:
        if not isinstance(text, str):
            return text
        return rendering.render(text, bindings) if is_jinja else templates.parse(text).render(bindings)

    bindings = templates.Bindings(variables)
    try:
        return wanted == [one | {"content": content(one.get("content"))} for one in messages]
    except Refusal:
        return False


def column_template(
    raw: str,
    rows: Sequence[tuple[Json, Messages]],
    limits: Limits,
    *,
    system: str | None = None,
    plain: bool = False,
) -> dict[str, Json] | None:
    """A column's keys that give each row's messages from its variables. None where no template does.

    With `plain`, `raw` is one text that is not read as messages, and Jinja is not tried.
    """
    with suppress(Refusal), rendering.limited_together():
        if plain:
            messages: Messages = [{"role": "user", "content": raw}]
        else:
            is_json = raw.lstrip().startswith("[")
            messages = chat_messages(_DUMPED.sub(r'"{{ \1 }}"', raw) if is_json else raw, limits)
        messages = [{"role": "system", "content": system}] * bool(system) + messages
        for candidate, is_jinja in (
            _candidates(messages) if all(map(_MESSAGE_KEYS.issuperset, messages)) else ()
        ):
            if not (plain and is_jinja) and all(_gives(candidate, is_jinja, *row) for row in rows):
                only = candidate[0]["content"] if [one["role"] for one in candidate] == ["user"] else None
                is_short = isinstance(only, str) and len(candidate[0]) == 2
                keys = {"prompt": only} if is_short else {"messages": candidate}
                return {"template": "jinja", **keys} if is_jinja else keys
    return None
