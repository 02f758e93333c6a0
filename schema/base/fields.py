"""Declaring fields. Every field has a description, so it comes first."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import strawberry


def field(description: str, **options: Any) -> Any:
    """`strawberry.field`, for an attribute or as a resolver's decorator."""
    return strawberry.field(description=description, **options)


def from_record(description: str, path: str = "", convert: Callable[[Any], object] | None = None) -> Any:
    """A field that shows an attribute of `self.record`, the object of `app` that its type wraps.

    That is the attribute of the same name, or the one at the dotted `path`. `convert` is not given None.
    An enum's value needs no conversion, nor does an object whose attributes match the field's type.
    """
    return field(description, default=_FromRecord(attrgetter(path) if path else None, convert))


@dataclass(frozen=True, slots=True)
class _FromRecord:
    read: Callable[[object], object] | None
    convert: Callable[[Any], object] | None


def read_field(source: Any, name: str) -> object:
    """The default resolver. Strawberry calls it at much less cost than a field's own resolver."""
    held = getattr(source, name)
    if not isinstance(held, _FromRecord):
        return held
    value = held.read(source.record) if held.read else getattr(source.record, name)
    return held.convert(value) if held.convert and value is not None else value
