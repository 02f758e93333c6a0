"""The schema's own scalars."""

from decimal import Decimal, InvalidOperation
from typing import TYPE_CHECKING, Any, NewType, TypeAlias

import strawberry
from strawberry.types.scalar import ScalarDefinition

from app.core.money import dollars_text

if TYPE_CHECKING:
    ID: TypeAlias = str
    JSON: TypeAlias = Any
    Long: TypeAlias = int
else:
    ID = strawberry.ID
    JSON = strawberry.scalars.JSON
    Long = NewType("Long", int)


def dollars(nanos: int | None) -> Decimal | None:
    return None if nanos is None else Decimal(dollars_text(nanos))


def _parse_long(value: object) -> int:
    if type(value) is not int or abs(value) >= 2**53:
        raise ValueError("A Long is a whole number below 2^53, written as a JSON number.")
    return value


def _parse_decimal(value: object) -> Decimal:
    try:
        return Decimal(str(value))
    except InvalidOperation:
        raise ValueError('A Decimal is an amount in a string, such as "0.50".') from None


SCALARS: dict[object, ScalarDefinition] = {
    Long: strawberry.scalar(
        name="Long",
        description="A whole number that may need more than 32 bits, written as a JSON number.",
        serialize=int,
        parse_value=_parse_long,
    ),
    Decimal: strawberry.scalar(
        name="Decimal",
        description="US dollars as a decimal string. The cost of Proofboard's own calls includes any "
        "markup, except in `listCost`.",
        serialize=lambda amount: f"{amount:f}",
        parse_value=_parse_decimal,
    ),
}
