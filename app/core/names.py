"""The names that people give to boards, columns, providers and the rest."""

from app.core.errors import Invalid, within
from app.core.jsontext import storable
from app.core.limits import Limits


def clean_name(name: str, limits: Limits) -> str:
    with within("name"):
        limits.check("name_characters", len(name), "characters in a name")
        if not name.strip():
            raise Invalid("A name cannot be empty.")
    return storable(name.strip())


def column_letter(position: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    rest, last = divmod(position, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, else `name_2` and so on; it is added to `taken`."""
    unused, number = name, 1
    while unused in taken:
        number += 1
        unused = f"{name}_{number}"
    taken.add(unused)
    return unused
