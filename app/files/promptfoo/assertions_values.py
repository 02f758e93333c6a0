"""One promptfoo assertion, and the forms that its `value` takes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.scorers.checks.jsonreading import parse
from proofboard.rendering.templates import literal

Scorer = dict[str, Json]

FILE = "file://"
_CODE_FILE = re.compile(r"file://[^:]*\.(?:[cm]?[jt]s|py|rb)(?::.*)?")
_ITEM = re.compile(r'[\s,]*+(?:"((?>[^"\\]|\\.|"")*+)"\s*+(?=,|\Z)|([^",][^,]*+)|\Z)', re.DOTALL)


def is_code_file(value: str) -> bool:
    return bool(_CODE_FILE.fullmatch(value))


def number(value: Json, key: str) -> float:
    with suppress(ValueError):
        value = parse(value) if isinstance(value, str) else value
    if type(value) not in (int, float) or abs(value) > 1e15:
        raise Invalid(f"`{key}` must be a number.")
    found: float = value
    return found


def js_text(value: Json) -> str:
    """As JavaScript writes it, where 1.0 is `1`."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e21:
        return str(int(value))
    if isinstance(value, list):
        return ",".join(map(js_text, value))
    return value if isinstance(value, str) else jsontext.dump(value)


def literal_json(value: Json) -> Json:
    """With each string as a template that stands for itself."""
    if isinstance(value, dict):
        return {key: literal_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(literal_json, value))
    return literal(value) if isinstance(value, str) else value


def _split_at_commas(text: str) -> list[str]:
    """An item in double quotes may hold commas."""
    items, at = [], 0
    while at < len(text):
        if not (found := _ITEM.match(text, at)):
            raise Invalid("An item of its `value` has a quote that is not closed before the comma.")
        if found[1] is not None:
            items.append(re.sub(r'\\(["\\])|"(")', r"\1\2", found[1]))
        elif found[2]:
            items.append(found[2].strip())
        at = found.end()
    return items


@dataclass(frozen=True, slots=True)
class Assertion:
    """`type` lacks any `not-`. `value` has been rendered, or read from its file. `keys` are all as given."""

    type: str
    negated: bool
    value: Json
    keys: Mapping[str, Json]

    def threshold(self, default: float | None = None) -> float:
        if "threshold" in self.keys:
            return number(self.keys["threshold"], "threshold")
        if default is None:
            raise Invalid("It needs a `threshold`.")
        return default

    def text(self) -> str:
        """As a template."""
        if self.value is None or isinstance(self.value, dict | list):
            raise Invalid("Its `value` must be text.")
        return literal(js_text(self.value))

    def texts(self, *, commas: bool = False) -> list[str]:
        """As templates. With `commas`, a text is a list."""
        items = _split_at_commas(self.value) if commas and isinstance(self.value, str) else self.value
        if items == []:
            raise Invalid("Its `value` is an empty list.")
        return [literal(js_text(item)) for item in items] if isinstance(items, list) else [self.text()]

    def fields(self) -> dict[str, Json]:
        if not isinstance(self.value, dict):
            raise Invalid("Its `value` must have keys and values.")
        return {key: item for key, item in self.value.items() if item is not None}
