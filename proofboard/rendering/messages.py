"""A prompt's messages, filled in with a row."""

import re
from collections.abc import Callable, Mapping, Sequence

from proofboard.rendering.chats import awaiting_reply
from proofboard.rendering.refusals import Invalid
from proofboard.rendering.templates import Bindings
from proofboard.rendering.values import Json

PLACEHOLDER_ROLE = "placeholder"
_WHOLE_INPUT = re.compile(r"\s*\{\{\s*input\s*\}\}\s*")


def render_messages(
    messages: Sequence[dict[str, Json]], bindings: Bindings, render: Callable[[str, Bindings], str]
) -> list[dict[str, Json]]:
    """`render` fills in one template, in the prompt's language."""
    rendered: list[dict[str, Json]] = []
    for message in messages:
        content = message.get("content")
        if message["role"] == PLACEHOLDER_ROLE:
            history = bindings[content or ""]
            if not isinstance(history, list) or not all(
                isinstance(one, dict) and "role" in one for one in history
            ):
                raise bad_history(content or "")
            rendered += history
        elif is_whole_input(message) and (chat := awaiting_reply(bindings["input"])):
            rendered += chat
        elif isinstance(content, str):
            rendered.append({**message, "content": render(content, bindings)})
        else:
            rendered.append(message)
    return rendered


def bad_history(name: str, detail: str = "") -> Invalid:
    shape = f"The field `{name}` must be a list of messages, each with a `role` and a `content`."
    return Invalid(f"{shape} {detail}".rstrip(), code="BAD_HISTORY")


def tools_of_row(messages: Sequence[Mapping[str, Json]], row_input: Json) -> Json:
    """Those that a fine-tuning record has beside its messages, for a prompt that has none."""
    if not (isinstance(row_input, dict) and "tools" in row_input and any(map(is_whole_input, messages))):
        return None
    return row_input["tools"] if awaiting_reply(row_input) else None


def is_whole_input(message: Mapping[str, Json]) -> bool:
    """A user's message that is only `{{input}}` stands for all messages of a row that is a conversation."""
    content = message.get("content")
    return message["role"] == "user" and isinstance(content, str) and bool(_WHOLE_INPUT.fullmatch(content))
