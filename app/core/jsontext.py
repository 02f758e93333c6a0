"""Users' JSON as text. Stored that way it keeps its key order, its large integers and its strings."""

import hashlib
import json

from app.core.errors import Invalid
from app.core.limits import Limits
from proofboard.rendering.values import Json as Json
from proofboard.rendering.values import as_text as as_text
from proofboard.rendering.values import storable as storable
from proofboard.rendering.values import storable_json

_compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def dump(value: Json) -> str:
    """Compact JSON in which every string is `storable`."""
    try:
        text = _compact(value)
    except ValueError:
        raise Invalid("JSON cannot hold NaN or an infinite number.") from None
    return _compact(storable_json(value)) if "\\u0000" in text else storable(text)


def dump_optional(value: Json) -> str | None:
    return None if value is None else dump(value)


def load(text: str | None) -> Json:
    """Read what `dump` or `dump_optional` wrote."""
    return None if text is None else json.loads(text)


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
