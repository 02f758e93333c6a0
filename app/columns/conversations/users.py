"""The user's side of a conversation: messages written beforehand, and a model that plays the user."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from app.columns.variants import Variant
from app.core.cases import Case
from app.core.errors import Invalid
from app.core.jsontext import Json, storable
from app.providers.wire.content import text_of
from app.providers.wire.messages import ChatRequest, TurnRequest

_END = re.compile(r"\[END\]", re.IGNORECASE)
_INSTRUCTION = (
    "You play the user in a conversation with an assistant. Write only the user's next message. "
    "Once you have what you came for, or see that you will not get it, reply with only [END]."
)
# Providers want a message from the other side first, and none that is empty.
_GREETING, _SILENCE = "Hello! How can I help you?", "(no reply)"


def scripted_turns(variant: Variant, case: Case) -> list[str]:
    """The texts of `turns` for this row. Refuses a field that holds no such list."""
    turns, bindings = variant.config.turns or [], variant.bindings(case)
    if isinstance(turns, list):
        return [variant.render(turn, bindings) for turn in turns]
    listed = bindings[turns["from"]]
    if isinstance(listed, str) and listed.lstrip().startswith("["):
        # A table's cell holds a list as JSON text.
        with suppress(ValueError, RecursionError):
            listed = json.loads(listed)
    if isinstance(listed, list):
        texts = [one.get("content") if _is_users(one) else one for one in listed]
        if all(type(text) in (str, int, float) for text in texts):
            return [storable(str(text)) for text in texts]
    raise Invalid(
        f'The field `{turns["from"]}` must be a list of the user\'s messages, such as ["Hello", "Thanks"].',
        code="BAD_TURNS",
    )


def _is_users(message: Json) -> bool:
    return isinstance(message, dict) and message.get("role", "user") == "user"


def user_request(persona: ChatRequest, messages: Sequence[Mapping[str, Json]]) -> TurnRequest:
    """Asks for the user's next message. The roles are swapped, and it sees what a user would: no tools."""
    system = {"role": "system", "content": f"{text_of(persona.messages[0])}\n\n{_INSTRUCTION}"}
    seen = [{"role": "user", "content": _GREETING}]
    for message in messages:
        role = {"user": "assistant", "assistant": "user"}.get(message["role"])
        if role and (text := text_of(message).strip()):
            if seen[-1]["role"] == role:
                seen[-1]["content"] += f"\n\n{text}"
            else:
                seen.append({"role": role, "content": text})
    if seen[-1]["role"] != "user":
        seen.append({"role": "user", "content": _SILENCE})
    return TurnRequest(persona.model, [system, *seen], persona.params)


def ends_the_talk(text: str) -> bool:
    return not text.strip() or bool(_END.search(text))
