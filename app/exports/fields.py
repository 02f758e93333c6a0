"""Cells, answers, scores and summaries as JSON. Each format lists its fields' names, and nothing else."""

from functools import cache
from typing import Any

from pydantic.alias_generators import to_snake

from app.core.jsontext import Json
from app.core.money import known_dollars

_attribute = cache(to_snake)


def pick(record: object, names: str, **nested: str) -> dict[str, Json]:
    """The attributes that `names` lists, in snake or camel case. `nested` has the names of inner records.

    `cost` is `cost_nanos` in dollars, and `error` holds `error_code` and `error_message`.
    """
    return {name: _value(record, _attribute(name), nested) for name in names.split()}


def _value(record: Any, name: str, nested: dict[str, str]) -> Json:
    if name == "error":
        return error_json(record.error_code, record.error_message)
    if "cost" in name:
        return known_dollars(getattr(record, f"{name}_nanos"))
    value = getattr(record, name)
    if value is None or name not in nested:
        return value
    if isinstance(value, list):
        return [pick(item, nested[name], **nested) for item in value]
    return pick(value, nested[name], **nested)


def error_json(code: str | None, message: str | None) -> Json:
    return {"code": code, "message": message or code} if code else None
