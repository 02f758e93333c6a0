"""A value of a promptfoo file that knows its line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json
from app.files.boards.document import Document
from app.files.promptfoo.assertions import Placed

# The `field` of a refusal whose message already starts with its place.
_PLACED = ("promptfoo",)


@dataclass(frozen=True, slots=True)
class Entry:
    """`value` is plain JSON. It is None for a key that the file lacks, whose place is its parent's."""

    value: Json
    document: Document
    path: tuple[str, ...] = ()

    @classmethod
    def on_line(cls, value: Json, file_name: str, line: int) -> "Entry":
        return cls(value, Document(file_name, None, {(): line}))

    @property
    def place(self) -> str:
        return self.document.place(self.path)

    @property
    def placed(self) -> Placed:
        return Placed.of(self.value, self.document, *self.path)

    def __bool__(self) -> bool:
        return self.value is not None

    def holding(self, value: Json) -> "Entry":
        return Entry(value, self.document, self.path)

    def __getitem__(self, key: str) -> "Entry":
        return Entry(self._object().get(key), self.document, (*self.path, key))

    def fields(self) -> dict[str, "Entry"]:
        return {key: self[key] for key in self._object()}

    def listed(self) -> list["Entry"]:
        """A list's items. Any other value is a list of one."""
        if not isinstance(self.value, list):
            return [self] if self else []
        return [Entry(one, self.document, (*self.path, str(at))) for at, one in enumerate(self.value)]

    def text(self) -> str:
        """Empty where there is none."""
        if isinstance(self.value, dict | list):
            raise self.refusal(f"{self._name} must be text.")
        return "" if self.value is None else str(self.value)

    def count(self, default: int) -> int:
        if self and (type(self.value) is not int or self.value < 1):
            raise self.refusal(f"{self._name} must be a whole number from 1 up.")
        return int(self.value or default)

    def refusal(self, message: str, code: str | None = None) -> Invalid:
        return Invalid(f"{self.place}: {message}", code=code, field=_PLACED)

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Gives its place to a refusal that has none yet."""
        try:
            yield
        except Refusal as refusal:
            if refusal.field != _PLACED:
                refusal.message, refusal.field = f"{self.place}: {refusal.message}", _PLACED
                refusal.args = (refusal.message,)
            raise

    def _object(self) -> dict[str, Json]:
        if not isinstance(self.value, dict | None):
            raise self.refusal(f"{self._name} must be keys and values.")
        return self.value or {}

    @property
    def _name(self) -> str:
        key = next((step for step in reversed(self.path) if not step.isdecimal()), None)
        if key is None:
            return "This"
        return f"`{key[:80]}`" if key == self.path[-1] else f"Each entry of `{key[:80]}`"


class Unsupported(Exception):
    """What promptfoo does with `entry` cannot be done here. Whatever needs it is left out, and listed."""

    def __init__(self, name: str, entry: Entry, reason: str) -> None:
        super().__init__(reason)
        self.name, self.entry, self.reason = name, entry, reason
