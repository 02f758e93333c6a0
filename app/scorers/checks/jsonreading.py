"""JSON as models write it, and the comparison of JSON values."""

import json
import math
from contextlib import suppress

from app.core.jsontext import Json, storable

_FENCE = "```"


class RowText(str):
    """Text from a row. A table's cells are all text, so it also equals the JSON that it spells."""


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:40]} is not a finite number")
    return number


strict_decoder = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)


def unfenced(text: str) -> str:
    """The content of the code fence that is the whole of `text`; any other text, stripped."""
    text = text.strip()
    if not (text.startswith(_FENCE) and text.endswith(_FENCE) and len(text) > 2 * len(_FENCE)):
        return text
    inside = text.strip("`")
    language, line_break, rest = inside.partition("\n")
    if line_break and rest.strip() and language.strip().isalnum():
        return rest
    return inside[4:] if inside[:4].lower() == "json" else inside


def parse(text: str) -> Json:
    """Strict JSON: no NaN and no infinity. Raises ValueError, with a reason fit to show."""
    try:
        return strict_decoder.decode(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def parse_fenced(text: str) -> Json:
    """JSON that is the whole text, or fills the text's only code fence. Raises ValueError."""
    try:
        return parse(unfenced(text))
    except ValueError:
        if text.count(_FENCE) != 2:
            raise
    return parse(unfenced(text[text.find(_FENCE) : text.rfind(_FENCE) + len(_FENCE)]))


def difference(expected: Json, actual: Json, *, extra_keys: bool, path: str = "") -> str | None:
    """Where `actual` first departs from `expected`. 1 equals 1.0, but true does not equal 1."""
    if isinstance(expected, RowText) and not isinstance(actual, str):
        with suppress(ValueError):
            expected = parse(expected)
    if isinstance(expected, dict) and isinstance(actual, dict):
        if missing := [key for key in expected if key not in actual]:
            return f"`{path}{missing[0]}` is missing."
        if not extra_keys and (extra := [key for key in actual if key not in expected]):
            return f"`{path}{storable(extra[0][:80])}` is not expected."
        pairs = [(key, item, actual[key]) for key, item in expected.items()]
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        pairs = list(zip(range(len(actual)), expected, actual, strict=True))
    elif expected == actual and isinstance(expected, bool) == isinstance(actual, bool):
        return None
    else:
        place = f"`{path[:-1]}`" if path else "The value"
        return f"{place} is {_brief(actual)}, not {_brief(expected)}."
    for key, wanted, found in pairs:
        if departure := difference(wanted, found, extra_keys=extra_keys, path=f"{path}{key}."):
            return departure
    return None


def _brief(value: Json) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else f"a list of {len(value)}"
    text = storable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= 80 else f"{text[:80]}…"
