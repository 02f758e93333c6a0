"""A row's expected output, from the form that a published dataset has it in."""

import re

from app.core import jsontext
from app.core.cases import ANY_OF
from app.core.errors import Invalid, within
from app.core.jsontext import Json, as_text
from app.files.rows.mapping import HeaderMap, listed
from app.files.rows.paths import structured
from app.scorers.checks.extract import build_extractor
from proofboard.rendering.chats import is_chat, role_of

# What Hugging Face's datasets have in place of a label that they withhold.
_NO_LABEL = "-1"
_BOOLEANS = ("false", "true")
_PYTHON_LIST = re.compile(r"\s*\[\s*'.*\]\s*", re.DOTALL)
# Fine-tuning files add `weight`, and providers refuse keys that they do not know.
_MESSAGE_KEYS = ("role", "content", "name", "tool_calls", "tool_call_id", "function_call")


def split_chat(cell: Json, header: str) -> tuple[list[dict[str, Json]], Json]:
    """The messages before the assistant's last turn, and that turn. All of them where it has not replied."""
    if not is_chat(cell := structured(cell)):
        raise Invalid(f"`{header}` must be a list of messages, each with a `role` and a `content`.")
    # Parquet gives every message the keys that any has, as null or empty.
    messages = [
        {key: one[key] for key in _MESSAGE_KEYS if key in one and (key == "content" or one[key])}
        | {"role": role_of(one)}
        for one in cell
    ]
    if messages[-1]["role"] != "assistant":
        return messages, None
    if not messages[:-1]:
        raise Invalid(f"`{header}` has nothing before the assistant's answer.")
    return messages[:-1], _said(messages[-1])


def _said(message: dict[str, Json]) -> Json:
    """Tool calls take the form that `trajectory` reads."""
    try:
        content = message.get("content")
        parts = content if isinstance(content, list) else []
        calls = [call["function"] for call in message.get("tool_calls", ())]
        calls += filter(None, [message.get("function_call")])
        calls += [one | {"arguments": one.get("input")} for one in parts if one.get("type") == "tool_use"]
        if calls:
            return [{"name": one["name"], "arguments": structured(one.get("arguments"))} for one in calls]
        if isinstance(content, list):
            return "".join(part.get("text") or "" for part in content) or None
        return content
    except (TypeError, LookupError, AttributeError):
        raise Invalid("The assistant's last message is not in OpenAI's form.") from None


class ExpectedMaker:
    """`is_cell`: the value is a table's text, which cannot tell an empty answer from none."""

    def __init__(self, mapping: HeaderMap, *, any_of: bool, is_cell: bool) -> None:
        self._mapping, self._any_of, self._is_cell = mapping, any_of, is_cell
        with within("extract"):
            self._extract = None if mapping.extract is None else build_extractor(mapping.extract)
        if mapping.separator and not any_of:
            raise Invalid("`separator` splits a text into acceptable answers.", field=["separator"])

    def refuse_settings(self) -> None:
        """For a file in which no header is the expected output."""
        for key in ("extract", "labels", "separator", "any_of"):
            if getattr(self._mapping, key):
                raise Invalid(f"`{key}` needs an expected output. Map one as `expected_output`.", field=[key])

    def __call__(self, value: Json) -> Json:
        if value is None or (self._is_cell and isinstance(value, str) and not value.strip()):
            return None
        if not self._any_of:
            return self._answer(value)
        answers = (self._answer(one) for one in self._several(value) if one not in (None, ""))
        distinct = list({jsontext.dump(one): one for one in answers if one is not None}.values())
        return {ANY_OF: distinct} if distinct[1:] else next(iter(distinct), None)

    def _several(self, value: Json) -> list[Json]:
        if isinstance(value, str) and self._mapping.separator:
            return [part.strip() for part in value.split(self._mapping.separator)]
        if isinstance(value, str) and self._is_cell:
            if _PYTHON_LIST.fullmatch(value):
                raise Invalid(
                    f"`{value[:60]}` is a list as Python prints it. Save the file as JSON Lines or Parquet, "
                    "or write the list as JSON."
                )
            value = found if isinstance(found := structured(value), list) else value
        return value if isinstance(value, list) else [value]

    def _answer(self, value: Json) -> Json:
        if self._extract:
            text = as_text(value)
            if (value := self._extract(text)) is None:
                raise Invalid(f"`extract` finds nothing in the expected output, which ends `{text[-60:]}`.")
            value = value.strip()
        return self._label(as_text(value).strip()) if self._mapping.labels else value

    def _label(self, text: str) -> str | None:
        labels = self._mapping.labels or ()
        # pandas writes a column of whole numbers as `2.0` once one is missing.
        number = text.removesuffix(".0")
        if number.isdecimal() and len(number) < 10 and int(number) < len(labels):
            return labels[int(number)]
        if text in labels or number == _NO_LABEL:
            return text if text in labels else None
        if text.lower() in _BOOLEANS and len(labels) == len(_BOOLEANS):
            return labels[_BOOLEANS.index(text.lower())]
        raise Invalid(
            f"The expected output `{text[:60]}` is not a number from 0 to {len(labels) - 1}, which `labels` "
            f"names {listed(labels)}."
        )
