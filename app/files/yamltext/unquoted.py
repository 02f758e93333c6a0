"""What an unquoted YAML value means. That depends on where it stands, so the loader keeps its text."""

import json
import math
import re
from collections.abc import Callable

from app.core.jsontext import Json

NULLS = ("", "~", "null", "Null", "NULL")
_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,4000})")
_DECIMAL = re.compile(r"[-+]?((0|[1-9][0-9]*+)(\.[0-9]*+)?|\.[0-9]++)([eE][-+]?[0-9]++)?")


class Unquoted(str):
    """A value that was typed without quotes, and so may be meant as a number, a boolean or null."""

    __slots__ = ()


def meaning(text: str) -> Json:
    """As in YAML 1.2, so `yes` and dates are text; so are numbers with a leading zero."""
    if text in NULLS:
        return None
    if text in _BOOLEANS:
        return _BOOLEANS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text) and math.isfinite(number := float(text)):
        return number
    return text


def _lossless_meaning(text: str) -> Json:
    value = meaning(text)
    return value if isinstance(value, str) or json.dumps(value) == text else text


def resolved(value: Json, resolve: Callable[[str], Json]) -> Json:
    if isinstance(value, dict):
        return {key: resolved(item, resolve) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item, resolve) for item in value]
    return resolve(str(value)) if isinstance(value, Unquoted) else value


def as_typed(value: Json) -> Json:
    """Plain JSON that renders as it was typed: `42` is a number, but `1.10` and `True` are text."""
    return resolved(value, _lossless_meaning)
