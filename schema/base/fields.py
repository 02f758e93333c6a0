"""Declaring fields. Every field has a description, so it comes first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, Self, TypeAlias, TypeVar

import strawberry
from strawberry.extensions import FieldExtension

from app.core.errors import NotFound
from schema.base.context import Info

Record = TypeVar("Record")
Convert: TypeAlias = Callable[[Any], object]


@dataclass
class Wrapper(Generic[Record]):
    """The base of a type that shows one object of `app`. Resolvers read `self.record`, not other fields."""

    record: strawberry.Private[Record]

    @classmethod
    def or_none(cls, record: Record | None) -> Self | None:
        return None if record is None else cls(record)

    @classmethod
    def each(cls, records: Iterable[Record] | None) -> list[Self]:
        return [cls(record) for record in records or ()]


def field(description: str, **options: Any) -> Any:
    """`strawberry.field`, for an attribute or as a resolver's decorator."""
    return strawberry.field(description=description, **options)


def from_record(description: str, path: str = "", convert: Convert | None = None) -> Any:
    """A wrapper's field that shows its record's attribute of the same name, or that at the dotted `path`.

    `convert` is not given None. An enum's value needs no conversion, nor does an object that has the
    attributes of the field's type.
    """
    return field(description, default=_Attribute(attrgetter(path) if path else None, convert))


def body(description: str, path: str = "", convert: Convert | None = None) -> Any:
    """Like `from_record`, but null without `dataset.read_body`, and described as a body."""
    attribute = _Attribute(attrgetter(path) if path else None, convert)

    def resolve(root: Wrapper[object], info: Info) -> Any:
        return attribute.read(root.record, info.python_name) if info.caller.reads_bodies else None

    return field(f"{description} A body.", resolver=resolve)


def lookup(description: str) -> Any:
    """Decorates an async resolver whose field is null where it raises `NotFound`."""
    return field(description, extensions=[_NullIfNotFound()])


def read_field(source: Any, name: str) -> object:
    """The default resolver. Strawberry calls it at much less cost than a field's own resolver."""
    held = getattr(source, name)
    return held.read(source.record, name) if isinstance(held, _Attribute) else held


@dataclass(frozen=True, slots=True)
class _Attribute:
    getter: Convert | None
    convert: Convert | None

    def read(self, record: object, name: str) -> object:
        value = self.getter(record) if self.getter else getattr(record, name)
        return self.convert(value) if self.convert and value is not None else value


class _NullIfNotFound(FieldExtension):
    async def resolve_async(self, next_: Callable[..., Any], source: Any, info: Any, **arguments: Any) -> Any:
        try:
            return await next_(source, info, **arguments)
        except NotFound:
            return None
