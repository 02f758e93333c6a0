"""GraphQL's `extend type`, so that two types can refer to each other while only one imports the other."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from strawberry.types import get_object_definition
from strawberry.types.field import StrawberryField

Extension = TypeVar("Extension")

ADDED_FIELDS: defaultdict[type, list[StrawberryField]] = defaultdict(list)


def extends(target: type) -> Callable[[type[Extension]], type[Extension]]:
    """Adds a Strawberry type's fields to `target`. Their resolvers get an instance of `target` as `self`."""

    def add(extension: type[Extension]) -> type[Extension]:
        ADDED_FIELDS[target] += get_object_definition(extension, strict=True).fields
        return extension

    return add
