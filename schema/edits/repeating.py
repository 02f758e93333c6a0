"""A payload as a receipt keeps it: the ids of its records, which a second answer reads again."""

from typing import Any

from tortoise import Tortoise
from tortoise.models import Model

from app.core.jsontext import Json
from schema.base.execution import Schema
from schema.base.fields import Wrapper


def to_receipt(value: Any) -> Json:
    """A record that has no table of its own, which is a role, is left out."""
    if isinstance(value, list):
        return list(map(to_receipt, value))
    if isinstance(value, Wrapper) and isinstance(value.record, Model):
        return {"type": type(value).__name__, "model": type(value.record).__name__, "id": value.record.pk}
    return value if isinstance(value, str | int) else None


async def from_receipt(schema: Schema, kept: Json) -> Any:
    """A record that has been deleted since is None, or is missing from its list."""
    if isinstance(kept, list):
        return [found for item in kept if (found := await from_receipt(schema, item)) is not None]
    if not isinstance(kept, dict):
        return kept
    assert Tortoise.apps
    record = await Tortoise.apps["models"][kept["model"]].get_or_none(pk=kept["id"])
    return schema.wrapper_of(kept["type"]).or_none(record)
