"""The base of what the client gives back. A record's fields are also its GraphQL selection."""

from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Record(BaseModel):
    """The fields are those of the GraphQL type, in snake case."""

    model_config = ConfigDict(
        alias_generator=to_camel, frozen=True, defer_build=True, protected_namespaces=()
    )


def _record_in(annotation: Any) -> type[Record] | None:
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)


@cache
def selection(kind: type[Record]) -> str:
    fields = []
    for name, field in kind.model_fields.items():
        inner = _record_in(field.annotation)
        fields.append(to_camel(name) + (f" {selection(inner)}" if inner else ""))
    return f"{{ {' '.join(fields)} }}"
