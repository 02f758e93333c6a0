"""Rows that hold a conversation, as a list of messages in OpenAI's form."""

from proofboard.rendering.values import Json

# The field of a row's input that has them, as in OpenAI's fine-tuning files.
MESSAGES = "messages"
_SPEAKERS = ("system", "developer", "user", "assistant", "tool", "function")


def is_chat(value: Json) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_message, value))


def role_of(message: dict[str, Json]) -> str:
    return str(message.get("role")).strip().lower()


def _is_message(value: Json) -> bool:
    is_spoken = isinstance(value, dict) and role_of(value) in _SPEAKERS
    return is_spoken and ("content" in value or "tool_calls" in value)


def awaiting_reply(row_input: Json) -> list[dict[str, Json]] | None:
    """The conversation that an input is, or has as its `messages`, if it is the assistant's turn."""
    messages = row_input.get(MESSAGES) if isinstance(row_input, dict) else row_input
    return messages if is_chat(messages) and messages and role_of(messages[-1]) != "assistant" else None
