"""Users' JSON as text. Stored that way it keeps its key order, its large integers and its strings."""

import hashlib
import json
import re
from typing import Any, TypeAlias

from app.core.errors import Invalid
from app.core.limits import Limits

Json: TypeAlias = Any

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def storable(text: str) -> str:
    """Replace U+0000 and lone surrogates, which the databases refuse, by U+FFFD."""
    if text.isascii() and "\x00" not in text:
        return text
    return _UNSTORABLE.sub("\ufffd", text)


def _storable_json(value: Json) -> Json:
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, dict):
        return {_storable_json(key): _storable_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_storable_json(item) for item in value]
    return value


def dump(value: Json) -> str:
    """Compact JSON in which every string is `storable`."""
    try:
        text = _compact(value)
    except ValueError:
        raise Invalid("JSON cannot hold NaN or an infinite number.") from None
    return _compact(_storable_json(value)) if "\\u0000" in text else storable(text)


def dump_optional(value: Json) -> str | None:
    return None if value is None else dump(value)


def load(text: str | None) -> Json:
    """Read what `dump` or `dump_optional` wrote."""
    return None if text is None else json.loads(text)


def as_text(value: Json) -> str:
    """A value as a prompt or a scorer reads it: text as it is, anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def digest(*parts: str | None) -> str:
    """A short fingerprint of texts, stable across releases."""
    joined = "\x00".join("\x01" if part is None else part for part in parts)
    return hashlib.sha256(joined.encode(errors="replace")).hexdigest()[:32]


def check_nesting(value: Json, limits: Limits) -> None:
    level, depth = [value], 0
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        limits.check("nesting", depth, "levels of nesting")
        level = [child for item in level for child in (item.values() if isinstance(item, dict) else item)]
